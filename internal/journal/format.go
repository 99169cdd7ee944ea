package journal

import (
	"bytes"
	"encoding/json"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"

	"remit/agent"
	"remit/internal/durable"
)

const (
	rowVersion  = 1
	workVersion = 1
)

// body is a row as it is stored and hashed. Its book and evidence are named by their own hashes.
type body struct {
	durable.Format
	Agent common.Address `json:"agent"`
	// Prev is the hash of the row before, or for the first row, of the network's genesis block.
	Prev string `json:"prev"`
	agent.Row
	Book     string   `json:"book,omitempty"`
	Evidence []string `json:"evidence,omitempty"`
}

type storedWork struct {
	durable.Format
	agent.Work
}

// canonical is JSON with sorted keys and no spaces, so that one value has one spelling.
func canonical(value any) (string, error) {
	first, err := json.Marshal(value)
	if err != nil {
		return "", err
	}
	decoder := json.NewDecoder(bytes.NewReader(first))
	decoder.UseNumber()
	var tree any
	if err := decoder.Decode(&tree); err != nil {
		return "", err
	}
	sorted, err := json.Marshal(tree)
	return string(sorted), err
}

func hashOf(text string) string { return crypto.Keccak256Hash([]byte(text)).Hex() }

// blobs collects books and evidence by hash.
type blobs map[string]string

func (b blobs) add(value any) (string, error) {
	text, err := canonical(value)
	hash := hashOf(text)
	b[hash] = text
	return hash, err
}

// encode gives a row's stored text, and adds what it names to the blobs.
func (b blobs) encode(wallet common.Address, prev string, row agent.Row) (text string, err error) {
	row.Hash = ""
	stored := body{Format: durable.Format{Version: rowVersion}, Agent: wallet, Prev: prev, Row: row}
	if row.Book != nil {
		if stored.Book, err = b.add(row.Book); err != nil {
			return "", err
		}
	}
	for _, item := range row.Evidence {
		hash, err := b.add(item)
		if err != nil {
			return "", err
		}
		stored.Evidence = append(stored.Evidence, hash)
	}
	return canonical(stored)
}

func decode(text string) (stored body, err error) {
	err = durable.Decode("a journal row", []byte(text), rowVersion, &stored)
	return stored, err
}
