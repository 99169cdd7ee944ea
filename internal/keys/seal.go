package keys

import (
	"errors"

	"github.com/ethereum/go-ethereum/accounts/keystore"

	"remit/internal/fault"
)

// SaveOwned stores a person's key: under a passphrase, if the ring seals.
func (r *Ring) SaveOwned(name string, key *Key) error {
	if !r.Sealing {
		return r.Save(name, key)
	}
	passphrase, err := r.passphrase(name, true)
	if err != nil {
		return err
	}
	sealed, err := keystore.EncryptKey(&keystore.Key{Address: key.Address, PrivateKey: key.secret}, passphrase, keystore.StandardScryptN, keystore.StandardScryptP)
	if err != nil {
		return err
	}
	return r.save(name, keyFile{Address: key.Address, Keystore: sealed})
}

func (r *Ring) passphrase(name string, fresh bool) (string, error) {
	if !r.Sealing {
		return "", fault.BadRequest.Errorf("%s is a keystore, and the embedded chain takes only 64 hex digits", name).
			WithFix("a key that holds real money does not belong on it")
	}
	if r.Passphrase == nil {
		return "", fault.Refused.Errorf("key %q is under a passphrase, which this command never takes", name)
	}
	return r.Passphrase(name, fresh)
}

func (r *Ring) unseal(sealed []byte, name string) (*Key, error) {
	passphrase, err := r.passphrase(name, false)
	if err != nil {
		return nil, err
	}
	opened, err := keystore.DecryptKey(sealed, passphrase)
	if errors.Is(err, keystore.ErrDecrypt) {
		return nil, fault.Refused.Errorf("that is not the passphrase of key %q", name)
	} else if err != nil {
		return nil, fault.NotConfigured.Errorf("the keystore of key %q cannot be read: %w", name, err)
	}
	return wrap(opened.PrivateKey), nil
}
