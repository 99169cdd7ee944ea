package server

import (
	"context"
	"crypto/rand"
	"encoding/base64"
	"slices"
	"sync"

	"github.com/ethereum/go-ethereum/common"
	"github.com/google/uuid"

	"remit/internal/clob"
	"remit/internal/store"
)

// maxKeys bounds one wallet's API keys.
const maxKeys = 32

// login is a wallet, and the nonce that tells its keys apart.
type login struct {
	wallet common.Address
	nonce  uint64
}

type key struct {
	clob.Credentials
	login
	signers sync.Pool
}

// signature is the one that a request of this key's must carry.
func (k *key) signature(timestamp string, r *request) (_ string, err error) {
	signer, _ := k.signers.Get().(*clob.Signer)
	if signer == nil {
		if signer, err = k.Signer(); err != nil {
			return "", err
		}
	}
	defer k.signers.Put(signer)
	return signer.Sign(timestamp, r.Method, r.URL.Path, r.body), nil
}

// keyring holds every API key in memory, over its table.
type keyring struct {
	// changing is held while the table is written, and mu only while the maps are.
	changing sync.Mutex
	mu       sync.RWMutex
	byID     map[string]*key
	byWallet map[common.Address][]*key
	// pulses has the keys whose heartbeats are expected.
	pulses map[*key]pulse
}

func (s *Server) loadKeys(ctx context.Context) error {
	ring := &s.keys
	ring.byID, ring.byWallet, ring.pulses = map[string]*key{}, map[common.Address][]*key{}, map[*key]pulse{}
	return store.Each(ctx, s.db, func(row store.Row) error {
		var k key
		var wallet string
		var beating bool
		err := row.Scan(&k.APIKey, &wallet, &k.nonce, &k.Secret, &k.Passphrase, &beating)
		k.wallet = common.HexToAddress(wallet)
		if ring.add(&k); beating {
			ring.pulses[&k] = pulse{due: s.clock.Now().Add(silence)}
		}
		return err
	}, `SELECT api_key, wallet, nonce, secret, passphrase, beating FROM api_keys ORDER BY nonce`)
}

func (r *keyring) add(k *key) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.byID[k.APIKey], r.byWallet[k.wallet] = k, append(r.byWallet[k.wallet], k)
}

func (r *keyring) remove(k *key) {
	r.mu.Lock()
	defer r.mu.Unlock()
	delete(r.byID, k.APIKey)
	delete(r.pulses, k)
	r.byWallet[k.wallet] = slices.DeleteFunc(r.byWallet[k.wallet], func(other *key) bool { return other == k })
	if len(r.byWallet[k.wallet]) == 0 {
		delete(r.byWallet, k.wallet)
	}
}

func (r *keyring) find(id string) *key {
	r.mu.RLock()
	defer r.mu.RUnlock()
	return r.byID[id]
}

func (r *keyring) of(wallet common.Address) []*key {
	r.mu.RLock()
	defer r.mu.RUnlock()
	return slices.Clone(r.byWallet[wallet])
}

func (s *Server) createKey(r *request, l login) (any, error) {
	s.keys.changing.Lock()
	defer s.keys.changing.Unlock()
	held := s.keys.of(l.wallet)
	if slices.ContainsFunc(held, func(k *key) bool { return k.login == l }) {
		return nil, invalid("Could not create api key")
	}
	if len(held) >= maxKeys {
		return nil, invalid("Could not create api key: a wallet can have %d", maxKeys)
	}
	secret := make([]byte, 32)
	rand.Read(secret)
	k := &key{Credentials: clob.Credentials{APIKey: uuid.NewString(), Secret: base64.URLEncoding.EncodeToString(secret), Passphrase: rand.Text()}, login: l}
	// A row that is there already is from a write that reported an error, and nobody was given its key.
	if _, err := s.db.ExecContext(context.WithoutCancel(r.Context()), `
		INSERT INTO api_keys (api_key, wallet, nonce, secret, passphrase) VALUES ($1, $2, $3, $4, $5)
		ON CONFLICT (wallet, nonce) DO UPDATE SET api_key = $1, secret = $4, passphrase = $5`,
		k.APIKey, l.wallet.Hex(), l.nonce, k.Secret, k.Passphrase); err != nil {
		return nil, err
	}
	s.keys.add(k)
	return k.Credentials, nil
}

func (s *Server) deriveKey(_ *request, l login) (any, error) {
	for _, k := range s.keys.of(l.wallet) {
		if k.login == l {
			return k.Credentials, nil
		}
	}
	return nil, invalid("Could not derive api key!")
}

// listKeys gives ids alone: one key must not lead to another's secret.
func (s *Server) listKeys(r *request) (any, error) {
	ids := []string{}
	for _, k := range s.keys.of(r.key.wallet) {
		ids = append(ids, k.APIKey)
	}
	return map[string][]string{"apiKeys": ids}, nil
}

func (s *Server) deleteKey(r *request) (any, error) {
	s.keys.changing.Lock()
	defer s.keys.changing.Unlock()
	ctx := context.WithoutCancel(r.Context())
	// Its heartbeats stop with it.
	if err := s.stopBeating(ctx, r.key); err != nil {
		return nil, err
	}
	if _, err := s.db.ExecContext(ctx, `DELETE FROM api_keys WHERE api_key = $1`, r.key.APIKey); err != nil {
		return nil, err
	}
	s.keys.remove(r.key)
	s.hub.evict(r.key)
	return "OK", nil
}
