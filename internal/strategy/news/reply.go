package news

import (
	"encoding/json"
	"errors"
	"fmt"
	"math/big"
	"slices"
	"strings"

	"remit/agent"
	"remit/internal/evidence"
	"remit/internal/model"
	"remit/money"
)

// How much of a model's text reaches a journal row, in bytes.
const (
	maxReasoning = 2000
	maxQuoted    = 200
	maxValue     = 40
)

var replyFields = []string{"probability", "reason", "items"}

// view is a reply that can be traded on.
type view struct {
	probability money.Price
	reason      string
	cited       []agent.Evidence
}

// readReply repairs nothing: a model that ignores the format may have ignored the question too.
func readReply(reply model.Reply, items []evidence.NewsItem) (v view, err error) {
	if reply.Unfinished != "" {
		return view{}, errors.New(reply.Unfinished)
	}
	fields, err := fieldsOf(reply.Text)
	if err != nil {
		return view{}, err
	}
	if v.probability, err = probabilityOf(string(fields["probability"])); err != nil {
		return view{}, err
	}
	if json.Unmarshal(fields["reason"], &v.reason) != nil || strings.TrimSpace(v.reason) == "" {
		return view{}, errors.New("it gives no reason")
	}
	v.reason = strings.TrimSpace(v.reason)
	var ids []string
	if json.Unmarshal(fields["items"], &ids) != nil || len(ids) == 0 {
		return view{}, errors.New("it cites no item by its id")
	}
	for _, id := range ids {
		at := slices.IndexFunc(items, func(item evidence.NewsItem) bool { return item.ID == id })
		if at < 0 {
			return view{}, errors.New("it cites an item that it was not shown")
		}
		if !slices.Contains(v.cited, items[at].Evidence) {
			v.cited = append(v.cited, items[at].Evidence)
		}
	}
	return v, nil
}

// fieldsOf reads key by key, since Unmarshal would take the last of two probabilities without a word.
func fieldsOf(text string) (map[string]json.RawMessage, error) {
	decoder := json.NewDecoder(strings.NewReader(text))
	if opening, _ := decoder.Token(); opening != json.Delim('{') || !json.Valid([]byte(text)) {
		return nil, errors.New("it is not one JSON object")
	}
	fields := map[string]json.RawMessage{}
	for decoder.More() {
		token, _ := decoder.Token() // the text is valid, so this is a key
		key, _ := token.(string)
		if !slices.Contains(replyFields, key) {
			return nil, errors.New("it has a field that was not asked for")
		}
		if fields[key] != nil {
			return nil, fmt.Errorf("it has %q twice", key)
		}
		var value json.RawMessage
		if err := decoder.Decode(&value); err != nil {
			return nil, err
		}
		fields[key] = value
	}
	for _, key := range replyFields {
		if fields[key] == nil {
			return nil, fmt.Errorf("it has no %q", key)
		}
	}
	return fields, nil
}

// probabilityOf reads a JSON value, to the nearest millionth.
func probabilityOf(value string) (money.Price, error) {
	// Bounding the digits and the exponent bounds the arithmetic.
	const mostDigits, mostExponent = 100, len("-999")
	if _, exponent, _ := strings.Cut(strings.ToLower(value), "e"); len(value) <= mostDigits && len(exponent) <= mostExponent {
		if p, ok := new(big.Rat).SetString(value); ok && p.Sign() >= 0 && p.Cmp(big.NewRat(1, 1)) <= 0 {
			return money.Parse[money.Price](p.FloatString(6))
		}
	}
	return 0, fmt.Errorf("its probability %s is not a number from 0 to 1", clip(value, maxValue))
}
