package keys_test

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/common"

	"remit/internal/catalog"
	"remit/internal/fault"
	"remit/internal/keys"
)

// The first of Hardhat's public test accounts.
const (
	secret  = "ac0974bec39a17e36ba4a6b4d238ff944bacb478cbed5efcae784d7bf4f2ff80"
	address = "0xf39Fd6e51aad88F6F4ce6aB8827279cffFb92266"
)

var network = common.Hash{1}

func newRing(t *testing.T) *keys.Ring {
	return keys.NewRing(filepath.Join(t.TempDir(), "keys"), network)
}

func run(t *testing.T, ring *keys.Ring, name string, in any) (keys.KeyInfo, error) {
	verb, _ := catalog.Find(keys.Verbs(ring), name)
	out, err := verb.Run(t.Context(), in)
	info, _ := out.(keys.KeyInfo)
	return info, err
}

func file(t *testing.T, text string, mode os.FileMode) string {
	path := filepath.Join(t.TempDir(), "key")
	if os.WriteFile(path, []byte(text), mode) != nil || os.Chmod(path, mode) != nil {
		t.Fatal("cannot write", path)
	}
	return path
}

func stored(version int, network common.Hash, secret string) string {
	return fmt.Sprintf(`{"version":%d,"network":%q,"address":%q,"private_key":%q}`, version, network.Hex(), address, secret)
}

func TestAKeyImportsAsEditorsSaveIt(t *testing.T) {
	ring := newRing(t)
	for i, text := range []string{secret, "0x" + secret + "\n", "\uFEFF0X" + strings.ToUpper(secret) + "\r\n", stored(1, network, secret)} {
		want := keys.KeyInfo{Name: fmt.Sprint("key-", i+1), Address: address}
		got, err := run(t, ring, "key import", &keys.ImportKey{File: file(t, text, 0o600)})
		if shown, _ := run(t, ring, "key address", &keys.ShowKey{Name: want.Name}); err != nil || got != want || shown != want {
			t.Errorf("%q gave %v and %v, %v", text, got, shown, err)
		}
	}
}

func TestABadImportSaysWhyAndNeverQuotesTheSecret(t *testing.T) {
	type refusal struct {
		path, says string
		code       fault.Code
	}
	cases := []refusal{
		{secret, "cannot open", fault.BadRequest},
		{file(t, secret[1:], 0o600), "64 hex digits", fault.BadRequest},
		{file(t, strings.Repeat("0", 64), 0o600), "64 hex digits", fault.BadRequest},
		{file(t, `{"version":3,"crypto":{"ciphertext":"`+secret+`"}}`, 0o600), "64 hex digits", fault.BadRequest},
		{file(t, stored(1, network, secret)[:190], 0o600), "damaged", fault.BadRequest},
		{file(t, stored(1, network, secret[:63]+"1"), 0o600), "not that of " + address, fault.BadRequest},
		{file(t, stored(2, network, secret), 0o600), "format 2, and this remit knows up to 1; upgrade remit", fault.BadRequest},
		{file(t, stored(1, common.Hash{2}, secret), 0o600), "made for the network", fault.Refused},
	}
	if runtime.GOOS != "windows" {
		cases = append(cases, refusal{file(t, secret, 0o640), "other users", fault.BadRequest})
	}
	for _, c := range cases {
		ring := newRing(t)
		_, err := run(t, ring, "key import", &keys.ImportKey{File: c.path})
		if names, _ := ring.Names(); err == nil || len(names) > 0 {
			t.Errorf("imported a key, and should have said %q", c.says)
		} else if got := err.Error() + "; " + fault.Of(err).Fix; !strings.Contains(got, c.says) || strings.Contains(got, secret[4:20]) || fault.Of(err).Code != c.code {
			t.Errorf("want %q, got %s: %s", c.says, fault.Of(err).Code, got)
		}
	}
}

func TestAKeyIsNeverOverwritten(t *testing.T) {
	ring := newRing(t)
	first, err := run(t, ring, "key new", &keys.NewKey{Name: keys.Owner})
	if _, again := run(t, ring, "key new", &keys.NewKey{Name: keys.Owner}); err != nil || again == nil {
		t.Fatal(err, again)
	}
	if kept, err := run(t, ring, "key address", &keys.ShowKey{}); err != nil || kept != first {
		t.Errorf("%v became %v, %v", first, kept, err)
	}
}

func TestANameCannotLeaveTheFolderOrEchoASecret(t *testing.T) {
	ring := newRing(t)
	for _, name := range []string{"", "../owner", "a/b", ".hidden", "Owner", "a\n", secret} {
		_, loading := ring.Load(name)
		for _, err := range []error{ring.Save(name, keys.Generate()), loading} {
			if err == nil || fault.Of(err).Code != fault.BadRequest || strings.Contains(err.Error(), secret) {
				t.Errorf("%q gave %v", name, err)
			}
		}
	}
}

func TestARingRefusesAnotherNetworksKeys(t *testing.T) {
	dir := t.TempDir()
	if err := keys.NewRing(dir, network).Save("a", keys.Generate()); err != nil {
		t.Fatal(err)
	}
	other := keys.NewRing(dir, common.Hash{2})
	names, _ := other.Names()
	if _, err := other.Load("a"); err == nil || fault.Of(err).Code != fault.Refused || !slices.Equal(names, []string{"a"}) {
		t.Errorf("among %q: %v", names, err)
	}
}

func TestPrintingAKeyShowsItsAddressAlone(t *testing.T) {
	key := keys.Generate()
	for _, verb := range []string{"%v", "%+v", "%#v", "%s", "%x", "%d"} {
		if got := fmt.Sprintf(verb, key); got != key.Address.Hex() {
			t.Errorf("%s gave %s", verb, got)
		}
	}
}
