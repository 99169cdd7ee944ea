// Package exchange wraps the exchange contract: its signed orders, and the calls that settle them.
package exchange

import (
	"crypto/rand"
	"encoding/binary"
	"errors"
	"math/big"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"

	"remit/internal/bindings"
	"remit/market"
)

var (
	domainType = crypto.Keccak256([]byte("EIP712Domain(string name,string version,uint256 chainId,address verifyingContract)"))
	orderType  = crypto.Keccak256([]byte("Order(uint256 salt,address maker,address signer,uint256 tokenId,uint256 makerAmount," +
		"uint256 takerAmount,uint8 side,uint8 signatureType,uint256 timestamp,bytes32 metadata,bytes32 builder)"))
)

// Order is an order in Polymarket's V2 format. The maker amount is what it gives, and the taker amount what it asks.
type Order = bindings.Order

// The signature types that the exchange accepts.
const (
	KeySignature    uint8 = 0
	WalletSignature uint8 = 3
)

// Domain is the EIP-712 domain separator of one exchange.
type Domain common.Hash

// NewDomain is the domain of the exchange at an address.
func NewDomain(chainID uint64, exchange common.Address) Domain {
	return Domain(crypto.Keccak256Hash(domainType,
		crypto.Keccak256([]byte("Polymarket CTF Exchange")), crypto.Keccak256([]byte("2")), Word(chainID), pad(exchange[:])))
}

// Digest is what is signed for a struct's hash.
func (d Domain) Digest(structHash []byte) common.Hash {
	return crypto.Keccak256Hash([]byte{0x19, 0x01}, d[:], structHash)
}

// Hash is an order's id, and what its maker signs.
func (d Domain) Hash(o Order) common.Hash { return d.Digest(structHash(o)) }

func structHash(o Order) []byte {
	return crypto.Keccak256(orderType,
		pad(o.Salt.Bytes()), pad(o.Maker[:]), pad(o.Signer[:]), pad(o.TokenId.Bytes()), pad(o.MakerAmount.Bytes()), pad(o.TakerAmount.Bytes()),
		Word(uint64(o.Side)), Word(uint64(o.SignatureType)), pad(o.Timestamp.Bytes()), o.Metadata[:], o.Builder[:])
}

// Word is a number as EIP-712 encodes it.
func Word(n uint64) []byte { return binary.BigEndian.AppendUint64(make([]byte, 24, 32), n) }

func pad(b []byte) []byte { return common.LeftPadBytes(b, 32) }

// NewOrder makes an unsigned order for a plain key.
func NewOrder(maker common.Address, m market.Market, o market.Order, now time.Time) Order {
	gives, asks := o.Cash().Units(), o.Shares.Units()
	if o.Side == market.Sell {
		gives, asks = asks, gives
	}
	// The salt travels as a JSON number, which JavaScript reads exactly only below 2^53.
	salt, _ := rand.Int(rand.Reader, big.NewInt(1<<53)) // the system's randomness cannot fail
	return Order{
		Salt: salt, Maker: maker, Signer: maker, TokenId: TokenID(m.Tokens[o.Outcome]), MakerAmount: gives, TakerAmount: asks,
		Side: uint8(o.Side), Timestamp: big.NewInt(now.UnixMilli()),
	}
}

// TokenID reads one of a listed market's token ids.
func TokenID(text string) *big.Int {
	id, ok := new(big.Int).SetString(text, 10)
	if !ok {
		panic("exchange: a listed market has the token id " + text)
	}
	return id
}

// Recover gives the address that signed a digest, accepting just the signatures that the contract accepts.
func Recover(digest common.Hash, signature []byte) (common.Address, error) {
	if len(signature) != crypto.SignatureLength {
		return common.Address{}, errors.New("a signature has 65 bytes")
	}
	raw := append([]byte(nil), signature...)
	raw[crypto.RecoveryIDOffset] -= 27
	r, s := new(big.Int).SetBytes(raw[:32]), new(big.Int).SetBytes(raw[32:64])
	if !crypto.ValidateSignatureValues(raw[crypto.RecoveryIDOffset], r, s, true) {
		return common.Address{}, errors.New("the signature is not in canonical form")
	}
	public, err := crypto.SigToPub(digest[:], raw)
	if err != nil {
		return common.Address{}, err
	}
	return crypto.PubkeyToAddress(*public), nil
}
