package feed

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/big"
	"math/rand/v2"
	"net"
	"net/http"
	"net/url"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common/hexutil"

	"remit/internal/chain"
	"remit/internal/clock"
	"remit/internal/fault"
	"remit/internal/web"
)

// Kind is where a feed's prices come from.
type Kind string

// The kinds of source.
const (
	Synthetic Kind = "synthetic"
	Chainlink Kind = "chainlink"
	JSON      Kind = "json"
)

// Source is what a feed of ours copies. Its URL may hold a secret, so only the host is ever shown, and no error
// quotes the URL or the server's answer.
type Source struct {
	Kind Kind
	URL  string
	// Locator is the Chainlink feed's address, or the path to the price in the document, such as data.0.price.
	Locator string
}

// Quote is a source's price, in units of Decimals.
type Quote struct {
	Price *big.Int
	// Round changes when the source has news. A document has no rounds, so its price stands for one: that way a
	// source that freezes goes stale.
	Round string
}

// A redirect would hand the URL to another server, as its referrer.
var client = &http.Client{Timeout: 10 * time.Second, CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}

// variable admits one family of names, so that a URL cannot send out the process's other secrets.
var variable = regexp.MustCompile(`\$\{REMIT_FEED_\w+\}`)

// Check refuses a source that could never be read.
func (s Source) Check() error {
	if s.Kind == Synthetic {
		return nil
	}
	if s.host() == "" {
		return fault.BadRequest.Errorf("the source's URL is not an http or https address")
	}
	if s.Kind == Chainlink {
		_, err := chain.ParseAddress(s.Locator)
		return err
	}
	return nil
}

func (s Source) host() string {
	u, err := url.Parse(variable.ReplaceAllLiteralString(s.URL, "x"))
	if err != nil || u.Scheme != "http" && u.Scheme != "https" {
		return ""
	}
	return u.Host
}

// String is the source for people, and its feed's description on chain.
func (s Source) String() string {
	switch s.Kind {
	case Chainlink:
		return "mirror of the Chainlink feed " + s.Locator + " through " + s.host()
	case JSON:
		return "mirror of JSON from " + s.host()
	}
	return string(Synthetic) + ": a random walk, not a real price"
}

// Next gives the price that follows the last one. It refuses a round from before oldest, which a copy would
// pass off as new.
func (s Source) Next(ctx context.Context, last *big.Int, oldest time.Time) (quote Quote, err error) {
	switch s.Kind {
	case Chainlink:
		quote, err = s.latestRound(ctx, oldest)
	case JSON:
		quote.Price, err = s.pick(ctx)
		quote.Round = quote.Price.String()
	default:
		const million, reach = 1_000_000, 1_000 // a step of up to 0.1%
		step := new(big.Int).Mul(last, big.NewInt(rand.Int64N(2*reach+1)-reach))
		quote.Price = step.Add(step.Quo(step, big.NewInt(million)), last)
	}
	if err != nil {
		return Quote{}, fault.Unavailable.Errorf("the price source at %s: %w", s.host(), err)
	}
	return quote, nil
}

// isNews reports whether a round follows the one that was last copied. A node that lags can answer with an
// earlier one, which a copy would pass off as the latest price.
func (s Source) isNews(round, copied string) bool {
	if s.Kind != Chainlink {
		return s.Kind == Synthetic || round != copied
	}
	var next, last [2]uint64
	_, err1 := fmt.Sscanf(round, "%d:%d", &next[0], &next[1])
	_, err2 := fmt.Sscanf(copied, "%d:%d", &last[0], &last[1])
	return err1 == nil && err2 == nil && slices.Compare(next[:], last[:]) > 0
}

func (s Source) latestRound(ctx context.Context, oldest time.Time) (Quote, error) {
	decimals, err := call(ctx, s, contract.PackDecimals(), contract.UnpackDecimals)
	if err != nil {
		return Quote{}, err
	}
	latest, err := call(ctx, s, contract.PackLatestRoundData(), contract.UnpackLatestRoundData)
	if err != nil {
		return Quote{}, err
	}
	if updated := chain.Unix(latest.UpdatedAt.Uint64()); updated.Before(oldest) {
		return Quote{}, fmt.Errorf("its latest round, of %s, is older than the series' max-age", clock.Stamp(updated))
	}
	price, err := scaleDown(latest.Answer, unit(decimals))
	return Quote{price, RoundName(latest.RoundId)}, err
}

// call is eth_call, made by hand because go-ethereum's client reads any amount and quotes it in its errors.
func call[T any](ctx context.Context, s Source, data []byte, unpack func([]byte) (T, error)) (value T, err error) {
	request := fmt.Appendf(nil, `{"jsonrpc":"2.0","id":1,"method":"eth_call","params":[{"to":%q,"data":"%#x"},"latest"]}`, s.Locator, data)
	var answer struct {
		Result hexutil.Bytes
		Error  *struct{ Code int }
	}
	if err := s.fetch(ctx, http.MethodPost, request, &answer); err != nil {
		return value, err
	}
	if answer.Error != nil {
		return value, fmt.Errorf("eth_call failed with code %d", answer.Error.Code)
	}
	if value, err = unpack(answer.Result); err != nil {
		return value, fmt.Errorf("%s does not answer as a Chainlink feed", s.Locator)
	}
	return value, nil
}

func (s Source) pick(ctx context.Context) (*big.Int, error) {
	var value any
	if err := s.fetch(ctx, http.MethodGet, nil, &value); err != nil {
		return nil, err
	}
	for name := range strings.FieldsFuncSeq(s.Locator, func(r rune) bool { return r == '.' }) {
		object, _ := value.(map[string]any)
		list, _ := value.([]any)
		if i, err := strconv.Atoi(name); err == nil && i >= 0 && i < len(list) {
			value = list[i]
		} else if value = object[name]; value == nil {
			return nil, fmt.Errorf("its document has no %q on the path %q", name, s.Locator)
		}
	}
	switch value.(type) {
	case string, json.Number:
		return ParseDown(fmt.Sprint(value))
	}
	return nil, fmt.Errorf("the path %q leads to neither a number nor text", s.Locator)
}

func (s Source) fetch(ctx context.Context, method string, body []byte, into any) (err error) {
	address := variable.ReplaceAllStringFunc(s.URL, func(reference string) string {
		name := strings.Trim(reference, "${}")
		if os.Getenv(name) == "" {
			err = fmt.Errorf("its URL names %s, which is not set where the venue runs", name)
		}
		return os.Getenv(name)
	})
	if err != nil {
		return err
	}
	request, err := http.NewRequestWithContext(ctx, method, address, bytes.NewReader(body))
	if err != nil {
		return errors.New("its URL is malformed")
	}
	request.Header.Set("Accept", "application/json")
	if body != nil {
		request.Header.Set("Content-Type", "application/json")
	}
	response, err := client.Do(request)
	if err != nil {
		return unreached(err)
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return fmt.Errorf("it answered with status %d", response.StatusCode)
	}
	decoder := json.NewDecoder(io.LimitReader(response.Body, web.MaxBody))
	decoder.UseNumber()
	if decoder.Decode(into) != nil {
		return errors.New("its answer is not the expected JSON, of at most 1 MiB")
	}
	return nil
}

// unreached says why a request failed, and not in the error's own words, which can repeat the URL.
func unreached(err error) error {
	if late, ok := errors.AsType[net.Error](err); ok && late.Timeout() {
		return errors.New("it did not answer in time")
	}
	if _, ok := errors.AsType[*net.DNSError](err); ok {
		return errors.New("its name could not be looked up")
	}
	if failed, ok := errors.AsType[*os.SyscallError](err); ok {
		return failed
	}
	return errors.New("the connection or its TLS handshake failed")
}
