package server

import (
	"crypto/rand"
	"crypto/subtle"
	"encoding/base64"
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"remit/internal/clob"
	"remit/internal/exchange"
	"remit/internal/store"
)

// skew is how far a request's timestamp may be from the server's clock.
const skew = 5 * time.Minute

var (
	errWallet = &refusal{http.StatusUnauthorized, "Invalid L1 Request headers"}
	errKey    = &refusal{http.StatusUnauthorized, "Unauthorized/Invalid api key"}
)

func (s *Server) timely(timestamp string) bool {
	seconds, err := strconv.ParseInt(timestamp, 10, 40)
	return err == nil && s.Clock.Now().Sub(time.Unix(seconds, 0)).Abs() <= skew
}

// byWallet admits a request that a wallet signed (level 1).
func (s *Server) byWallet(serve func(r *request, nonce uint64) (any, error)) endpoint {
	return func(r *request) (any, error) {
		timestamp := r.Header.Get(clob.HeaderTimestamp)
		nonce, err := strconv.ParseUint("0"+r.Header.Get(clob.HeaderNonce), 10, 63)
		if err != nil || !s.timely(timestamp) {
			return nil, errWallet
		}
		r.trader = common.HexToAddress(r.Header.Get(clob.HeaderAddress))
		signer, err := exchange.Recover(clob.WalletDigest(s.Chain.ChainID, r.trader, timestamp, nonce), common.FromHex(r.Header.Get(clob.HeaderSignature)))
		if err != nil || signer != r.trader {
			return nil, errWallet
		}
		return serve(r, nonce)
	}
}

// byKey admits a request that an API key signed (level 2).
func (s *Server) byKey(serve endpoint) endpoint {
	return func(r *request) (any, error) {
		r.trader, r.apiKey = common.HexToAddress(r.Header.Get(clob.HeaderAddress)), r.Header.Get(clob.HeaderAPIKey)
		timestamp := r.Header.Get(clob.HeaderTimestamp)
		if !plain(r.apiKey) || !s.timely(timestamp) {
			return nil, errKey
		}
		found, err := s.credentials(r, `api_key = $2`, r.apiKey)
		if err != nil {
			return nil, err
		}
		if len(found) == 0 {
			return nil, errKey
		}
		want, err := found[0].Sign(timestamp, r.Method, r.URL.Path, r.body)
		if err != nil {
			return nil, err
		}
		if !same(want, r.Header.Get(clob.HeaderSignature)) || !same(found[0].Passphrase, r.Header.Get(clob.HeaderPassphrase)) {
			return nil, errKey
		}
		return serve(r)
	}
}

func same(a, b string) bool { return subtle.ConstantTimeCompare([]byte(a), []byte(b)) == 1 }

func (s *Server) credentials(r *request, where string, arg any) ([]clob.Credentials, error) {
	return store.All(r.Context(), s.DB, func(row store.Row) (c clob.Credentials, err error) {
		err = row.Scan(&c.APIKey, &c.Secret, &c.Passphrase)
		return c, err
	}, `SELECT api_key, secret, passphrase FROM api_keys WHERE wallet = $1 AND `+where, r.trader.Hex(), arg)
}

func (s *Server) createKey(r *request, nonce uint64) (any, error) {
	secret := make([]byte, 32)
	rand.Read(secret)
	made := clob.Credentials{APIKey: strings.ToLower(rand.Text()), Secret: base64.URLEncoding.EncodeToString(secret), Passphrase: rand.Text()}
	result, err := s.DB.ExecContext(r.Context(),
		`INSERT INTO api_keys (api_key, wallet, nonce, secret, passphrase) VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING`,
		made.APIKey, r.trader.Hex(), nonce, made.Secret, made.Passphrase)
	if err != nil {
		return nil, err
	}
	if added, err := result.RowsAffected(); err != nil || added == 1 {
		return made, err
	}
	return nil, &clob.Rejection{Text: "Could not create api key"}
}

func (s *Server) deriveKey(r *request, nonce uint64) (any, error) {
	found, err := s.credentials(r, `nonce = $2`, nonce)
	if err != nil {
		return nil, err
	}
	if len(found) == 0 {
		return nil, &clob.Rejection{Text: "Could not derive api key!"}
	}
	return found[0], nil
}
