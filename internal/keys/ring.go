package keys

import (
	"encoding/hex"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"sync"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"

	"remit/internal/durable"
	"remit/internal/fault"
)

// The keys that every embedded network starts with.
const (
	Owner    = "owner"
	Operator = "operator"
	Maker    = "maker"
)

const (
	formatVersion = 1
	extension     = ".json"
)

var validName = regexp.MustCompile(`^[a-z0-9][a-z0-9._-]{0,59}$`)

type keyFile struct {
	durable.Format
	Network common.Hash    `json:"network"`
	Address common.Address `json:"address"`
	Secret  string         `json:"private_key"`
}

// Ring is the named keys of one network.
type Ring struct {
	dir     string
	network common.Hash
	saving  sync.Mutex
}

// NewRing uses a folder for the keys of the network with this genesis hash.
func NewRing(dir string, network common.Hash) *Ring { return &Ring{dir: dir, network: network} }

func (r *Ring) path(name string) (string, error) {
	if !validName.MatchString(name) {
		// The value is not quoted: it may be a secret typed in the wrong place.
		return "", fault.BadRequest.Errorf("a key's name is up to 60 lower-case letters, digits, dots, dashes and underscores")
	}
	return filepath.Join(r.dir, name+extension), nil
}

// Save stores a key under a new name. It never overwrites one.
func (r *Ring) Save(name string, key *Key) error {
	path, err := r.path(name)
	if err != nil {
		return err
	}
	r.saving.Lock()
	defer r.saving.Unlock()
	if _, err := os.Stat(path); err == nil {
		return fault.BadRequest.Errorf("there is already a key named %q, and keys are never overwritten", name).
			WithFix("choose another name")
	}
	if err := os.MkdirAll(r.dir, 0o700); err != nil {
		return err
	}
	return durable.Write(path, keyFile{
		Format: durable.Format{Version: formatVersion}, Network: r.network, Address: key.Address,
		Secret: hex.EncodeToString(crypto.FromECDSA(key.secret)),
	})
}

// Load reads a key by name.
func (r *Ring) Load(name string) (*Key, error) {
	path, err := r.path(name)
	if err != nil {
		return nil, err
	}
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		return nil, fault.BadRequest.Errorf("there is no key named %q", name).WithFix("make one with: remit key new %s", name)
	}
	return r.read(path, fault.NotConfigured)
}

// Address is a key's address.
func (r *Ring) Address(name string) (common.Address, error) {
	key, err := r.Load(name)
	if err != nil {
		return common.Address{}, err
	}
	return key.Address, nil
}

// Names lists the ring's keys in order.
func (r *Ring) Names() ([]string, error) {
	paths, err := fs.Glob(os.DirFS(r.dir), "*"+extension)
	for i, path := range paths {
		paths[i] = strings.TrimSuffix(path, extension)
	}
	return paths, err
}

// read takes one of Remit's key files, or 64 hex digits. No error quotes the file's contents.
func (r *Ring) read(path string, code fault.Code) (*Key, error) {
	text, err := readSecret(path)
	if err != nil {
		return nil, code.Errorf("%w", err).WithFix("a key comes from a file that only you can read (chmod 600)")
	}
	var file keyFile
	// Other programs' JSON, such as a keystore, has versions of its own, and must not pass for a newer Remit's.
	if strings.HasPrefix(text, "{") && strings.Contains(text, `"network"`) {
		if err := durable.Decode(path, []byte(text), formatVersion, &file); err != nil {
			return nil, code.Errorf("%w", err).WithFix("%s", fault.Of(err).Fix)
		}
		if file.Secret != "" && file.Network != r.network {
			return nil, fault.Refused.Errorf("the key in %s was made for the network with genesis %s, not this one (%s)",
				path, file.Network, r.network).WithFix("use one key per network: a signature for one can be replayed on the other")
		}
		text = file.Secret
	}
	secret, err := crypto.HexToECDSA(strings.TrimPrefix(strings.ToLower(text), "0x"))
	if err != nil {
		return nil, code.Errorf("%s does not hold a private key of 64 hex digits", path)
	}
	key := wrap(secret)
	if file.Secret != "" && file.Address != key.Address {
		return nil, code.Errorf("%s is damaged: its private key is not that of %s", path, file.Address).WithFix("restore it from a backup")
	}
	return key, nil
}

func readSecret(path string) (string, error) {
	const limit = 4 << 10
	file, err := os.Open(path)
	if err != nil {
		// The path is not quoted: it may be the key itself, typed in place of a file's name.
		return "", errors.New("cannot open the key's file: " + errors.Unwrap(err).Error())
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return "", err
	}
	if info.Mode().Perm()&0o077 != 0 && runtime.GOOS != "windows" {
		return "", errors.New(path + " can be read by other users")
	}
	data, err := io.ReadAll(io.LimitReader(file, limit))
	return strings.Trim(string(data), "\uFEFF \t\r\n"), err
}
