package keys

import (
	"context"
	"path/filepath"
	"slices"
	"strconv"

	"remit/internal/catalog"
	"remit/internal/fault"
)

// Verbs are the key commands.
func Verbs(r *Ring) []catalog.Verb {
	return []catalog.Verb{
		catalog.Define(catalog.Spec{
			Name: "key new", Summary: "Make a key", Access: catalog.Owner, Place: catalog.Signing,
			Help:    "The key belongs to this home's network. Use it as an agent's owner with agent add --owner. Off the embedded chain, it is kept under a passphrase.",
			Example: "remit key new treasury",
		}, r.create),
		catalog.Define(catalog.Spec{
			Name: "key import", Summary: "Import a key from a file", Access: catalog.Owner, Place: catalog.Signing,
			Help:    "The file holds 64 hex digits, or off the embedded chain a keystore, and has mode 0600. A key is never taken from an argument.",
			Example: "remit key import ./treasury.key --name treasury",
		}, r.adopt),
		catalog.Define(catalog.Spec{
			Name: "key address", Summary: "Show a key's address", Access: catalog.Owner,
			Example: "remit key address operator",
		}, r.address),
	}
}

// NewKey asks for a random key.
type NewKey struct {
	Name string `json:"name" arg:"NAME" help:"its name; key-1, key-2 and so on when left out"`
}

// ImportKey asks for a key to be read from a file.
type ImportKey struct {
	File string `json:"file" arg:"FILE" is:"required,path" help:"the file that holds the key"`
	Name string `json:"name" help:"its name; key-1, key-2 and so on when left out"`
}

// ShowKey asks for a key's address.
type ShowKey struct {
	Name string `json:"name" arg:"NAME" default:"owner" help:"the key"`
}

// KeyInfo is what is public about a key.
type KeyInfo struct {
	Name    string `json:"name"`
	Address string `json:"address"`
}

// Show implements catalog.Output.
func (k KeyInfo) Show(p catalog.Printer) { p.Field(k.Name, "%s", k.Address) }

func (r *Ring) create(_ context.Context, in NewKey) (KeyInfo, error) {
	return r.add(in.Name, Generate())
}

// Import reads a key from a user's file, and stores nothing.
func (r *Ring) Import(path string) (*Key, error) {
	return r.read(path, filepath.Base(path), fault.BadRequest)
}

func (r *Ring) adopt(_ context.Context, in ImportKey) (KeyInfo, error) {
	key, err := r.Import(in.File)
	if err != nil {
		return KeyInfo{}, err
	}
	return r.add(in.Name, key)
}

func (r *Ring) add(name string, key *Key) (KeyInfo, error) {
	taken, err := r.Names()
	if err != nil {
		return KeyInfo{}, err
	}
	for n := 1; name == ""; n++ {
		if next := "key-" + strconv.Itoa(n); !slices.Contains(taken, next) {
			name = next
		}
	}
	if err := r.SaveOwned(name, key); err != nil {
		return KeyInfo{}, err
	}
	return KeyInfo{Name: name, Address: key.Address.Hex()}, nil
}

func (r *Ring) address(_ context.Context, in ShowKey) (KeyInfo, error) {
	address, err := r.Address(in.Name)
	if err != nil {
		return KeyInfo{}, err
	}
	return KeyInfo{Name: in.Name, Address: address.Hex()}, nil
}
