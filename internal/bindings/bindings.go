// Code generated via abigen V2 - DO NOT EDIT.
// This file is a generated binding and any manual changes will be lost.

package bindings

import (
	"bytes"
	"errors"
	"math/big"

	"github.com/ethereum/go-ethereum/accounts/abi"
	"github.com/ethereum/go-ethereum/accounts/abi/bind/v2"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
)

// Reference imports to suppress errors if they are not otherwise used.
var (
	_ = bytes.Equal
	_ = errors.New
	_ = big.NewInt
	_ = common.Big1
	_ = types.BloomLookup
	_ = abi.ConvertType
)

// MandateState is an auto generated low-level Go binding around an user-defined struct.
type MandateState struct {
	Id        [32]byte
	Terms     MandateTerms
	GrantedAt uint64
	Revoked   bool
	Drawn     *big.Int
	DrawnEver *big.Int
	Drawable  *big.Int
}

// MandateTerms is an auto generated low-level Go binding around an user-defined struct.
type MandateTerms struct {
	Delegate  common.Address
	Recipient common.Address
	Token     common.Address
	Cap       *big.Int
	Expiry    uint64
	PeriodCap *big.Int
	Period    uint32
}

// MarketRecord is an auto generated low-level Go binding around an user-defined struct.
type MarketRecord struct {
	Creator    common.Address
	Closes     uint64
	Oracle     common.Address
	QuestionId [32]byte
	YesToken   *big.Int
	NoToken    *big.Int
}

// MarketSpec is an auto generated low-level Go binding around an user-defined struct.
type MarketSpec struct {
	Oracle   common.Address
	Closes   uint64
	Question string
	Rules    string
	Labels   []string
}

// Match is an auto generated low-level Go binding around an user-defined struct.
type Match struct {
	ConditionId [32]byte
	Taker       Order
	Makers      []Order
	Shares      []*big.Int
	Fee         *big.Int
}

// Order is an auto generated low-level Go binding around an user-defined struct.
type Order struct {
	Salt          *big.Int
	Maker         common.Address
	Signer        common.Address
	TokenId       *big.Int
	MakerAmount   *big.Int
	TakerAmount   *big.Int
	Side          uint8
	SignatureType uint8
	Timestamp     *big.Int
	Metadata      [32]byte
	Builder       [32]byte
	Signature     []byte
}

// ExchangeMetaData contains all meta data concerning the Exchange contract.
var ExchangeMetaData = bind.MetaData{
	ABI: "[{\"type\":\"constructor\",\"inputs\":[{\"name\":\"registry_\",\"type\":\"address\",\"internalType\":\"contractMarketRegistry\"},{\"name\":\"operator_\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"basketFilled\",\"inputs\":[{\"name\":\"basket\",\"type\":\"bytes20\",\"internalType\":\"bytes20\"}],\"outputs\":[{\"name\":\"\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"cancel\",\"inputs\":[{\"name\":\"orders\",\"type\":\"tuple[]\",\"internalType\":\"structOrder[]\",\"components\":[{\"name\":\"salt\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"maker\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"signer\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"tokenId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"makerAmount\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"takerAmount\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"side\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"signatureType\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"timestamp\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"metadata\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"builder\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"signature\",\"type\":\"bytes\",\"internalType\":\"bytes\"}]}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"cancelThrough\",\"inputs\":[{\"name\":\"timestamp\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"cancelledThrough\",\"inputs\":[{\"name\":\"maker\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"collateral\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"contractIERC20\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"eip712Domain\",\"inputs\":[],\"outputs\":[{\"name\":\"fields\",\"type\":\"bytes1\",\"internalType\":\"bytes1\"},{\"name\":\"name\",\"type\":\"string\",\"internalType\":\"string\"},{\"name\":\"version\",\"type\":\"string\",\"internalType\":\"string\"},{\"name\":\"chainId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"verifyingContract\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"salt\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"extensions\",\"type\":\"uint256[]\",\"internalType\":\"uint256[]\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"filled\",\"inputs\":[{\"name\":\"orderHash\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}],\"outputs\":[{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"filledBatch\",\"inputs\":[{\"name\":\"orderHashes\",\"type\":\"bytes32[]\",\"internalType\":\"bytes32[]\"}],\"outputs\":[{\"name\":\"amounts\",\"type\":\"uint256[]\",\"internalType\":\"uint256[]\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"hashOrder\",\"inputs\":[{\"name\":\"order\",\"type\":\"tuple\",\"internalType\":\"structOrder\",\"components\":[{\"name\":\"salt\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"maker\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"signer\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"tokenId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"makerAmount\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"takerAmount\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"side\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"signatureType\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"timestamp\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"metadata\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"builder\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"signature\",\"type\":\"bytes\",\"internalType\":\"bytes\"}]}],\"outputs\":[{\"name\":\"\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"isCancelled\",\"inputs\":[{\"name\":\"order\",\"type\":\"tuple\",\"internalType\":\"structOrder\",\"components\":[{\"name\":\"salt\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"maker\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"signer\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"tokenId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"makerAmount\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"takerAmount\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"side\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"signatureType\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"timestamp\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"metadata\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"builder\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"signature\",\"type\":\"bytes\",\"internalType\":\"bytes\"}]}],\"outputs\":[{\"name\":\"\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"matchBasket\",\"inputs\":[{\"name\":\"legs\",\"type\":\"tuple[]\",\"internalType\":\"structMatch[]\",\"components\":[{\"name\":\"conditionId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"taker\",\"type\":\"tuple\",\"internalType\":\"structOrder\",\"components\":[{\"name\":\"salt\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"maker\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"signer\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"tokenId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"makerAmount\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"takerAmount\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"side\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"signatureType\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"timestamp\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"metadata\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"builder\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"signature\",\"type\":\"bytes\",\"internalType\":\"bytes\"}]},{\"name\":\"makers\",\"type\":\"tuple[]\",\"internalType\":\"structOrder[]\",\"components\":[{\"name\":\"salt\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"maker\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"signer\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"tokenId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"makerAmount\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"takerAmount\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"side\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"signatureType\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"timestamp\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"metadata\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"builder\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"signature\",\"type\":\"bytes\",\"internalType\":\"bytes\"}]},{\"name\":\"shares\",\"type\":\"uint256[]\",\"internalType\":\"uint256[]\"},{\"name\":\"fee\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"matchOrders\",\"inputs\":[{\"name\":\"trade\",\"type\":\"tuple\",\"internalType\":\"structMatch\",\"components\":[{\"name\":\"conditionId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"taker\",\"type\":\"tuple\",\"internalType\":\"structOrder\",\"components\":[{\"name\":\"salt\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"maker\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"signer\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"tokenId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"makerAmount\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"takerAmount\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"side\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"signatureType\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"timestamp\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"metadata\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"builder\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"signature\",\"type\":\"bytes\",\"internalType\":\"bytes\"}]},{\"name\":\"makers\",\"type\":\"tuple[]\",\"internalType\":\"structOrder[]\",\"components\":[{\"name\":\"salt\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"maker\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"signer\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"tokenId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"makerAmount\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"takerAmount\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"side\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"signatureType\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"timestamp\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"metadata\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"builder\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"signature\",\"type\":\"bytes\",\"internalType\":\"bytes\"}]},{\"name\":\"shares\",\"type\":\"uint256[]\",\"internalType\":\"uint256[]\"},{\"name\":\"fee\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"onERC1155BatchReceived\",\"inputs\":[{\"name\":\"sender\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"\",\"type\":\"uint256[]\",\"internalType\":\"uint256[]\"},{\"name\":\"\",\"type\":\"uint256[]\",\"internalType\":\"uint256[]\"},{\"name\":\"\",\"type\":\"bytes\",\"internalType\":\"bytes\"}],\"outputs\":[{\"name\":\"\",\"type\":\"bytes4\",\"internalType\":\"bytes4\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"onERC1155Received\",\"inputs\":[{\"name\":\"sender\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"\",\"type\":\"bytes\",\"internalType\":\"bytes\"}],\"outputs\":[{\"name\":\"\",\"type\":\"bytes4\",\"internalType\":\"bytes4\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"operator\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"outcomeTokens\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"contractIConditionalTokens\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"registry\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"contractMarketRegistry\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"supportsInterface\",\"inputs\":[{\"name\":\"interfaceId\",\"type\":\"bytes4\",\"internalType\":\"bytes4\"}],\"outputs\":[{\"name\":\"\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"walletAccepts\",\"inputs\":[{\"name\":\"wallet\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"digest\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"signature\",\"type\":\"bytes\",\"internalType\":\"bytes\"}],\"outputs\":[{\"name\":\"\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"stateMutability\":\"view\"},{\"type\":\"event\",\"name\":\"EIP712DomainChanged\",\"inputs\":[],\"anonymous\":false},{\"type\":\"event\",\"name\":\"OrderCancelled\",\"inputs\":[{\"name\":\"maker\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"orderHash\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"OrderFilled\",\"inputs\":[{\"name\":\"orderHash\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"},{\"name\":\"maker\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"taker\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"side\",\"type\":\"uint8\",\"indexed\":false,\"internalType\":\"uint8\"},{\"name\":\"tokenId\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"},{\"name\":\"makerAmountFilled\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"},{\"name\":\"takerAmountFilled\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"},{\"name\":\"fee\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"},{\"name\":\"builder\",\"type\":\"bytes32\",\"indexed\":false,\"internalType\":\"bytes32\"},{\"name\":\"metadata\",\"type\":\"bytes32\",\"indexed\":false,\"internalType\":\"bytes32\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"OrdersCancelledThrough\",\"inputs\":[{\"name\":\"maker\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"timestamp\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"}],\"anonymous\":false},{\"type\":\"error\",\"name\":\"BasketAlreadyFilled\",\"inputs\":[{\"name\":\"basket\",\"type\":\"bytes20\",\"internalType\":\"bytes20\"}]},{\"type\":\"error\",\"name\":\"Cancelled\",\"inputs\":[{\"name\":\"orderHash\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}]},{\"type\":\"error\",\"name\":\"EmptyBasket\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"Expired\",\"inputs\":[{\"name\":\"orderHash\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"expiry\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"FeeTooHigh\",\"inputs\":[{\"name\":\"fee\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"maxFee\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"InvalidShortString\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"InvalidSide\",\"inputs\":[{\"name\":\"orderHash\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"side\",\"type\":\"uint8\",\"internalType\":\"uint8\"}]},{\"type\":\"error\",\"name\":\"InvalidSignature\",\"inputs\":[{\"name\":\"orderHash\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}]},{\"type\":\"error\",\"name\":\"LegNotWhole\",\"inputs\":[{\"name\":\"orderHash\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"shares\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"required\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"LengthMismatch\",\"inputs\":[{\"name\":\"makers\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"shares\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"MarketResolved\",\"inputs\":[{\"name\":\"conditionId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}]},{\"type\":\"error\",\"name\":\"MixedBasket\",\"inputs\":[{\"name\":\"maker\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"other\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"NoMakers\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"NotACounterparty\",\"inputs\":[{\"name\":\"orderHash\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"side\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"tokenId\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"NotMaker\",\"inputs\":[{\"name\":\"caller\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"maker\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"NotOperator\",\"inputs\":[{\"name\":\"caller\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"Overfilled\",\"inputs\":[{\"name\":\"orderHash\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"requested\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"remaining\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"PaymentRefused\",\"inputs\":[{\"name\":\"from\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"to\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"PriceAboveOne\",\"inputs\":[{\"name\":\"orderHash\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"cash\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"shares\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"ReentrancyGuardReentrantCall\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"SafeCastOverflowedUintDowncast\",\"inputs\":[{\"name\":\"bits\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"value\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"SafeERC20FailedOperation\",\"inputs\":[{\"name\":\"token\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"SelfTrade\",\"inputs\":[{\"name\":\"orderHash\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}]},{\"type\":\"error\",\"name\":\"SharesRefused\",\"inputs\":[{\"name\":\"trader\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"SignerNotMaker\",\"inputs\":[{\"name\":\"orderHash\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"signer\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"maker\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"StringTooLong\",\"inputs\":[{\"name\":\"str\",\"type\":\"string\",\"internalType\":\"string\"}]},{\"type\":\"error\",\"name\":\"TokenNotInMarket\",\"inputs\":[{\"name\":\"conditionId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"tokenId\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"Unfunded\",\"inputs\":[{\"name\":\"trader\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"UnsolicitedShares\",\"inputs\":[{\"name\":\"sender\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"UnsupportedSignatureType\",\"inputs\":[{\"name\":\"orderHash\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"signatureType\",\"type\":\"uint8\",\"internalType\":\"uint8\"}]},{\"type\":\"error\",\"name\":\"WatermarkNotRaised\",\"inputs\":[{\"name\":\"requested\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"current\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"WorsePrice\",\"inputs\":[{\"name\":\"orderHash\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"received\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"required\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"WrongBasket\",\"inputs\":[{\"name\":\"orderHash\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}]},{\"type\":\"error\",\"name\":\"ZeroAmount\",\"inputs\":[{\"name\":\"orderHash\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}]},{\"type\":\"error\",\"name\":\"ZeroOperator\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"ZeroShares\",\"inputs\":[{\"name\":\"orderHash\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}]}]",
	ID:  "Exchange",
	Bin: "0x6101e080604052346104015760408161422b8038038091610020828561046a565b8339810103126104015780516001600160a01b038116918282036104015760200151906001600160a01b0382168083036104015760405161006260408261046a565b6017815260208101907f506f6c796d61726b6574204354462045786368616e676500000000000000000082526040519161009d60408461046a565b600183526020830191601960f91b83526100b6816104a1565b610120526100c3846104a1565b61014052519020918260e05251902080610100524660a0526040519060208201927f8b73c3c69bb8fe3d512ecc4cf759cc79239f7b179b0ffacaa9a75d522b39400f8452604083015260608201524660808201523060a082015260a0815261012c60c08261046a565b5190206080523060c0521561045b5761016052604051630b9a4e8160e41b8152602081600481865afa90811561040d575f91610418575b506101805260405163d8dfeb4560e01b815291602090839060049082905afa91821561040d575f926103c5575b506101a08290526101c0526101805160405163095ea7b360e01b5f9081526001600160a01b0392831660048190525f19602452929093169260209060448180875af19060015f51148216156103b6575b604052156102e7575b604051613d1e908161050d823960805181612858015260a0518161290f015260c05181612829015260e051816128a7015261010051816128cd01526101205181611c8b01526101405181611cb7015261016051818181610280015281816112340152611d7f0152610180518181816102f501528181610951015281816109de01528181610df5015281816112a401528181611766015281816117f30152818161306d015261374701526101a0518181816109a901528181610d00015281816117be015281816130d801528181613a1a0152613aa501526101c051818181610136015281816108da0152818161106501528181611e5a01526131b80152f35b60405163095ea7b360e01b5f52816004525f60245260205f60448180875af19060015f511482161561039e575b6040521561038b576040519063095ea7b360e01b5f526004525f1960245260205f60448180865af19060015f511482161561036a575b6040521561035857806101e9565b635274afe760e01b5f5260045260245ffd5b90600181151661038257823b15153d1516169061034a565b503d5f823e3d90fd5b50635274afe760e01b5f5260045260245ffd5b90600181151661038257833b15153d15161690610314565b90833b15153d151616906101e0565b9091506020813d602011610405575b816103e16020938361046a565b8101031261040157516001600160a01b038116810361040157905f610190565b5f80fd5b3d91506103d4565b6040513d5f823e3d90fd5b90506020813d602011610453575b816104336020938361046a565b8101031261040157516001600160a01b0381168103610401576004610163565b3d9150610426565b6389961e9160e01b5f5260045ffd5b601f909101601f19168101906001600160401b0382119082101761048d57604052565b634e487b7160e01b5f52604160045260245ffd5b601f8151116104cc5760208151910151602082106104bd571790565b5f198260200360031b1b161790565b604460209160405192839163305a27a960e01b83528160048401528051918291826024860152018484015e5f828201840152601f01601f19168101030190fdfe60808060405260033611610011575f80fd5b5f905f3560e01c90816301ffc9a714612015575080631fa8f03614611fea57806325b067d314611f1f578063288cdc9114611ed45780633415dcca14611e9c5780633d861a4d14611e7e578063570ca73514611e3b5780637aa4a25014611da35780637b10399914611d6057806384b0196e14611c735780638570be251461101e578063a97dded314610faa578063aa58b6fa14610e5f578063ab651ab914610e19578063b9a4e81014610dd6578063bc197c8114610d24578063d8dfeb4514610ce1578063f23a6e6114610c5f5763f56aabb0146100ee575f80fd5b34610a85576020600319360112610a855767ffffffffffffffff60043511610a855760a060031960043536030112610a8557610128612733565b61015d336001600160a01b037f000000000000000000000000000000000000000000000000000000000000000016331461234d565b610171602460043501600435600401612403565b906101866044600435016004356004016127a7565b905015610c37576101a16044600435016004356004016127a7565b90506101b76064600435016004356004016127a7565b90506101cd6044600435016004356004016127a7565b9190506101e46064600435016004356004016127a7565b93905003610c09575050604051916101fb836121e5565b5f83525f60208401525f60408401525f60608401525f60808401525f60a08401525f60c08401525f60e08401525f6101008401525f61012084015260606101408401526040517f9db22f710000000000000000000000000000000000000000000000000000000081526004356004013560048201526040816024816001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000165afa908115610a7a575f905f92610bcf575b506040517fdd34de670000000000000000000000000000000000000000000000000000000081526004356004013560048201526020816024816001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000165afa908115610a7a575f91610b9d575b50610b6b5780606084013514808015610b5e575b15610b24576004356004013586526001600160a01b0361035b60208601612436565b1660208701526060840135604087015215610b1d57505b60608401526103815f82612d4d565b916103966044600435016004356004016127a7565b9050601f196103bd6103a783612225565b926103b56040519485612202565b808452612225565b015f5b818110610b065750506101408501525f5b61014085015151811015610742576103eb60c084016125f3565b9061040a816104046044600435016004356004016127a7565b90612543565b610428826104226064600435016004356004016127a7565b906122fc565b356104316127fb565b5061043b82612a7a565b9361044860208401612436565b6001600160a01b038060208c0151169116146107165761046a60c084016125f3565b94606084013560ff831660ff8816145f1461070c5760608b01515b61049160c087016125f3565b9082036106d657505082156106ab5760209060ff6104b160c087016125f3565b16610682576104e3848c6001600160a01b036104d660a08a013560808b01358561361f565b95869201511688856132b4565b83821161064e5750610507836105026104fc8483612f0f565b84612f1c565b612f2f565b600a8101809111610621576064900492600a840293808504600a14901517156106215760019660ff806105c060208f998a61054b8d9b6101206106039e0151612f66565b61012082015261055f886080830151612f66565b60808201528685168a86160361060a5761058661057c8a8a612f0f565b60a0830151612f66565b60a08201526105a26105988a8a612f0f565b60e0830151612f66565b60e082015260c06105b68982840151612f66565b9101525b01612436565b956001600160a01b03604051976105d68961219c565b16875216911614602084015260408301526060820152610140890151906105fd8383612339565b52612339565b50016103d1565b60a06106198a82840151612f66565b9101526105ba565b7f4e487b71000000000000000000000000000000000000000000000000000000005f52601160045260245ffd5b9091507f35465efc000000000000000000000000000000000000000000000000000000005f5260045260245260445260645ffd5b6106a68b856001600160a01b03610699828a61328b565b95869301511688856132b4565b6104e3565b7f5c013cd3000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b60ff91927f11ae55d8000000000000000000000000000000000000000000000000000000005f526004521660245260445260645ffd5b60408b0151610485565b847f6a6e3887000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b50929160846004350135610120840151808211610ad7575061010084015260ff61076e60c084016125f3565b16610ac75760a08301516080840151905b610789818561328b565b808310610a945750926107ae6107c69360c09360ff9661010089015192853091613481565b836107ba8383016125f3565b16610a8f575b016125f3565b166107fa576107d490612fa9565b807f9b779b17422d0df92223018b32b4d1fa46e071723d6817e2486d003becc55f005d80f35b90610100820151155f14610a89576001600160a01b036020830151165b5f5b6101408401519081518110156108965761083581600193612339565b5160208101511561086857806001600160a01b03610862925116906040606089015191015191309061373a565b01610819565b806001600160a01b03610891925116856001600160a01b0360208a01511660408a0151926136dc565b610862565b50505060c082015180610917575b5090610100816108d66001600160a01b0360206108fe950151168383015180155f14610903575060e0830151906139c9565b01517f00000000000000000000000000000000000000000000000000000000000000006139c9565b6107d4565b6109119060a0850151612f0f565b906139c9565b610936906001600160a01b03602085015116604085015190309061373a565b815161094061398f565b9060c0840151916001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000163b15610a85575f916109d160405194859384937f9e7212ad0000000000000000000000000000000000000000000000000000000085527f000000000000000000000000000000000000000000000000000000000000000060048601612f73565b0381836001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000165af18015610a7a57610a67575b50805b6101408301518051821015610a5c5790610a2a81600193612339565b516020810151610a3c575b5001610a0e565b8060606001600160a01b03610a56935116910151906139c9565b5f610a35565b5061010090506108a4565b610a7391505f90612202565b5f5f610a0b565b6040513d5f823e3d90fd5b5f80fd5b30610817565b6107c0565b82847f8c3e8c9e000000000000000000000000000000000000000000000000000000005f5260045260245260445260645ffd5b608083015160a08401519061077f565b907fe757126a000000000000000000000000000000000000000000000000000000005f5260045260245260445ffd5b602090610b116127fb565b828286010152016103c0565b9050610372565b6060847fea6f851e000000000000000000000000000000000000000000000000000000005f5260043560040135600452013560245260445ffd5b5082606085013514610339565b7fe9146184000000000000000000000000000000000000000000000000000000005f526004356004013560045260245ffd5b90506020813d602011610bc7575b81610bb860209383612202565b81010312610a8557515f610325565b3d9150610bab565b9150506040813d604011610c01575b81610beb60409383612202565b81010312610a855760208151910151905f6102b2565b3d9150610bde565b7fab8b67c6000000000000000000000000000000000000000000000000000000005f5260045260245260445ffd5b7f2448ac26000000000000000000000000000000000000000000000000000000005f5260045ffd5b34610a855760a0600319360112610a8557610c7861214b565b610c80612161565b506084359067ffffffffffffffff8211610a8557610ca5610cb79236906004016122b6565b50306001600160a01b0382161461255d565b60206040517ff23a6e61000000000000000000000000000000000000000000000000000000008152f35b34610a85575f600319360112610a855760206040516001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000168152f35b34610a855760a0600319360112610a8557610d3d61214b565b610d45612161565b5060443567ffffffffffffffff8111610a8557610d6690369060040161223d565b5060643567ffffffffffffffff8111610a8557610d8790369060040161223d565b506084359067ffffffffffffffff8211610a8557610ca5610dac9236906004016122b6565b60206040517fbc197c81000000000000000000000000000000000000000000000000000000008152f35b34610a85575f600319360112610a855760206040516001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000168152f35b34610a85576020600319360112610a85576004356bffffffffffffffffffffffff198116809103610a85575f526003602052602060ff60405f2054166040519015158152f35b34610a85576020600319360112610a855760043567ffffffffffffffff8111610a8557610e909036906004016120e7565b905f5b828110610e9c57005b6001600160a01b03610eb460206105ba848787612543565b163314610ec760206105ba848787612543565b9015610f71575080610ef3610eee610ee26001948787612543565b61012081013590612601565b6126f2565b805f52600460205260405f207f01000000000000000000000000000000000000000000000000000000000000007effffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff825416179055337f35974c4230d53fb4c6e8553fd900c88ba92747dbc689a79bcd6ba755cb9369855f80a301610e93565b6001600160a01b03907f6268081b000000000000000000000000000000000000000000000000000000005f52336004521660245260445ffd5b34610a85576060600319360112610a8557610fc361214b565b60443567ffffffffffffffff8111610a855736602382011215610a8557806004013567ffffffffffffffff8111610a85573660248284010111610a855760209260246110149301906024359061244a565b6040519015158152f35b34610a85576020600319360112610a855760043567ffffffffffffffff8111610a855761104f9036906004016120e7565b611057612733565b61108c336001600160a01b037f000000000000000000000000000000000000000000000000000000000000000016331461234d565b8015611c4b575f905f5b818110611a5557506bffffffffffffffffffffffff1982165f52600360205260ff60405f205416611a1a576bffffffffffffffffffffffff1982165f52600360205260405f2060017fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff008254161790555f925b818410611134575f7f9b779b17422d0df92223018b32b4d1fa46e071723d6817e2486d003becc55f005d005b61113f8483836123c3565b9361114d6020860186612403565b9161115b60408701876127a7565b905015610c375761116f60408701876127a7565b905061117e60608801886127a7565b905061118d60408901896127a7565b91905061119d60608a018a6127a7565b93905003610c09575050604051936111b4856121e5565b5f85525f60208601525f60408601525f60608601525f60808601525f60a08601525f60c08601525f60e08601525f6101008601525f61012086015260606101408601526040517f9db22f71000000000000000000000000000000000000000000000000000000008152873560048201526040816024816001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000165afa908115610a7a575f905f926119e1575b506040517fdd34de67000000000000000000000000000000000000000000000000000000008152893560048201526020816024816001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000165afa908115610a7a575f916119b0575b506119835780606087013514808015611976575b1561194157893588526001600160a01b0361130560208901612436565b166020890152606087013560408901521561193a57505b606086015261133a6bffffffffffffffffffffffff19871685612d4d565b9161134860408901896127a7565b9050601f196113596103a783612225565b015f5b8181106119235750506101408701525f5b6101408701515181101561156f5761138760c087016125f3565b906113998161040460408d018d6127a7565b6113aa8261042260608e018e6127a7565b35906113b46127fb565b506113be81612a7a565b938a6001600160a01b038060206113d6818701612436565b93015116911614610716576113ed60c083016125f3565b94606083013560ff831660ff8816145f146115655760608d01515b61141460c086016125f3565b9082036106d657505083156106ab576020908c8560ff61143660c088016125f3565b1661153c57611467916001600160a01b0361145a60a089013560808a01358561361f565b95869201511687856132b4565b8482116115085750611480846105026104fc8483612f0f565b600a8101809111610621576064900493600a850294808604600a14901517156106215760019660ff808f60208a988261054b6115019c6101206114c4960151612f66565b956001600160a01b03604051976114da8961219c565b168752169116146020840152604083015260608201526101408b0151906105fd8383612339565b500161136d565b8492507f35465efc000000000000000000000000000000000000000000000000000000005f5260045260245260445260645ffd5b90816001600160a01b03611553611560948961328b565b95869301511687856132b4565b611467565b60408d0151611408565b50966080909593949291950135610120840151808211610ad7575061010084015260ff61159e60c084016125f3565b166119145760a083015160808401515b6115b8828561328b565b8082106118e15750906115d49161010086015191308686613481565b60ff6115e260c084016125f3565b166118d65760a0820135905b6bffffffffffffffffffffffff198716801591906118c6575b608085015191156118955750505061162360c060ff92016125f3565b1661163b5790611634600192612fa9565b0192611108565b9391610100859492940151155f1461188e576001600160a01b03602086015116925b5f5b61014087015180518210156116dc579061167b81600193612339565b516020810151156116ae57806001600160a01b036116a892511690604060608c015191015191309061373a565b0161165f565b806001600160a01b036116d7925116886001600160a01b0360208d01511660408d0151926136dc565b6116a8565b5050939091925060c085015180611729575b50611724610100866108d66001600160a01b03602060019798999a0151168383015180155f14610903575060e0830151906139c9565b611634565b61174b906001600160a01b03602088979497015116604088015190309061373a565b845161175561398f565b9060c0870151916001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000163b15610a85575f916117e660405194859384937f9e7212ad0000000000000000000000000000000000000000000000000000000085527f000000000000000000000000000000000000000000000000000000000000000060048601612f73565b0381836001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000165af18015610a7a5761187e575b505f5b6101408601518051821015611871579061183f81600193612339565b516020810151611851575b5001611823565b8060606001600160a01b0361186b935116910151906139c9565b8761184a565b50909390506117246116ee565b5f61188891612202565b85611820565b309261165d565b7fb421e11e000000000000000000000000000000000000000000000000000000005f5260045260245260445260645ffd5b9050816080850151101590611607565b6080820135906115ee565b90837f8c3e8c9e000000000000000000000000000000000000000000000000000000005f5260045260245260445260645ffd5b608083015160a08401516115ae565b60209061192e6127fb565b8282860101520161135c565b905061131c565b6060878b7fea6f851e000000000000000000000000000000000000000000000000000000005f5235600452013560245260445ffd5b50826060880135146112e8565b887fe9146184000000000000000000000000000000000000000000000000000000005f523560045260245ffd5b90506020813d82116119d9575b816119ca60209383612202565b81010312610a8557518a6112d4565b3d91506119bd565b9150506040813d8211611a12575b816119fc60409383612202565b81010312610a8557602081519101519089611266565b3d91506119ef565b6bffffffffffffffffffffffff19827fe03bf793000000000000000000000000000000000000000000000000000000005f521660045260245ffd5b91611a6e611a648484876123c3565b6020810190612403565b60208101611a7b81612436565b6001600160a01b0380611a9f60206105ba611a968a8d61238a565b82810190612403565b16911614611ab560206105ba611a96888b61238a565b611abe83612436565b9115611c1057505090611ad360019392612436565b90611be4611ae360408301612436565b926001600160a01b03604051948160208701937fbb86318a2138f5fa8ae32fbe8e659f8fcf13cc6ae4014a707893055433818589855286356040890152166060870152166080850152606083013560a085015260a08452611b4560c085612202565b6020611b5360c085016125f3565b610140611b6260e087016125f3565b9560ff6040519781868a01956080850135875260a085013560408c01521660608a015216608088015261010081013560a08801525f60c0880152013560e086015260e08552611bb361010086612202565b60405194859383850197518091895e840190838201905f8252519283915e01015f815203601f198101835282612202565b5190206040519060208201928352604082015260408152611c06606082612202565b5190209201611096565b906001600160a01b0380927fae9cb40c000000000000000000000000000000000000000000000000000000005f52166004521660245260445ffd5b7f38f6c555000000000000000000000000000000000000000000000000000000005f5260045ffd5b34610a85575f600319360112610a8557611d2e611caf7f0000000000000000000000000000000000000000000000000000000000000000612935565b611d5c611cdb7f0000000000000000000000000000000000000000000000000000000000000000612935565b611d3c60405191611ced602084612202565b5f83525f3681376040519586957f0f00000000000000000000000000000000000000000000000000000000000000875260e0602088015260e0870190612177565b908582036040870152612177565b904660608501523060808501525f60a085015283820360c0850152612118565b0390f35b34610a85575f600319360112610a855760206040516001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000168152f35b34610a85576020600319360112610a8557335f908152600260205260409020546004359080821115611e0c5750335f5260026020528060405f20556040519081527f4c4814fd61c5541e2dd9518f0ebc7e719b3390aae073e597cf1855af0b2393cd60203392a2005b907f066a7b52000000000000000000000000000000000000000000000000000000005f5260045260245260445ffd5b34610a85575f600319360112610a855760206040516001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000168152f35b34610a85576020611e94610eee610ee2366120b3565b604051908152f35b34610a85576020600319360112610a85576001600160a01b03611ebd61214b565b165f526002602052602060405f2054604051908152f35b34610a85576020600319360112610a85576004355f52600460205260207effffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff60405f205416604051908152f35b34610a85576020600319360112610a855760043567ffffffffffffffff8111610a8557611f509036906004016120e7565b90611f5a82612225565b91611f686040519384612202565b808352601f19611f7782612225565b013660208501375f5b818110611f9d5760405160208082528190611d5c90820187612118565b80611fab60019284866122fc565b355f5260046020527effffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff60405f205416611fe38287612339565b5201611f80565b34610a85576020611014611ffd366120b3565b61200f610eee61012083013583612601565b9061259a565b34610a85576020600319360112610a8557600435907fffffffff000000000000000000000000000000000000000000000000000000008216809203610a8557817f4e2312e00000000000000000000000000000000000000000000000000000000060209314908115612089575b5015158152f35b7f01ffc9a70000000000000000000000000000000000000000000000000000000091501483612082565b6020600319820112610a85576004359067ffffffffffffffff8211610a85576003198261018092030112610a855760040190565b9181601f84011215610a855782359167ffffffffffffffff8311610a85576020808501948460051b010111610a8557565b90602080835192838152019201905f5b8181106121355750505090565b8251845260209384019390920191600101612128565b600435906001600160a01b0382168203610a8557565b602435906001600160a01b0382168203610a8557565b90601f19601f602080948051918291828752018686015e5f8582860101520116010190565b6080810190811067ffffffffffffffff8211176121b857604052565b7f4e487b71000000000000000000000000000000000000000000000000000000005f52604160045260245ffd5b610160810190811067ffffffffffffffff8211176121b857604052565b90601f601f19910116810190811067ffffffffffffffff8211176121b857604052565b67ffffffffffffffff81116121b85760051b60200190565b9080601f83011215610a8557813561225481612225565b926122626040519485612202565b81845260208085019260051b820101928311610a8557602001905b82821061228a5750505090565b813581526020918201910161227d565b67ffffffffffffffff81116121b857601f01601f191660200190565b81601f82011215610a85578035906122cd8261229a565b926122db6040519485612202565b82845260208383010111610a8557815f926020809301838601378301015290565b919081101561230c5760051b0190565b7f4e487b71000000000000000000000000000000000000000000000000000000005f52603260045260245ffd5b805182101561230c5760209160051b010190565b156123555750565b6001600160a01b03907f76c6c93a000000000000000000000000000000000000000000000000000000005f521660045260245ffd5b901561230c578035907fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff6181360301821215610a85570190565b919081101561230c5760051b810135907fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff6181360301821215610a85570190565b9035907ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe8181360301821215610a85570190565b356001600160a01b0381168103610a855790565b905f936124b860848695601f19601f8560405196879460208601997f1626ba7e000000000000000000000000000000000000000000000000000000008b526024870152604060448701528160648701528686013789858286010152011681010301601f198101835282612202565b51916207a120fa3d1561253c573d6124cf8161229a565b906124dd6040519283612202565b81523d5f602083013e5b8161252e575b816124f6575090565b9050602081805181010312610a8557602001517f1626ba7e000000000000000000000000000000000000000000000000000000001490565b9050602081511015906124ed565b60606124e7565b9082101561230c5761255a9160051b810190612403565b90565b156125655750565b6001600160a01b03907fd0ad4b9d000000000000000000000000000000000000000000000000000000005f521660045260245ffd5b6001600160a01b036125ae60208301612436565b165f52600260205260405f2054915f52600460205260405f205460f81c9182156125d757505090565b801515925090826125e757505090565b61010001351115905090565b3560ff81168103610a855790565b906126ec61261160208401612436565b602061261f60408601612436565b946001600160a01b036040519681848901957fbb86318a2138f5fa8ae32fbe8e659f8fcf13cc6ae4014a7078930554338185898752843560408b0152166060890152166080870152606081013560a087015260a0865261268060c087612202565b61014061268f60c083016125f3565b9161269c60e082016125f3565b9660ff6040519881878b01966080860135885260a086013560408d01521660608b015216608089015261010082013560a089015260c0880152013560e086015260e08552611bb361010086612202565b51902090565b6042906126fd61281f565b90604051917f19010000000000000000000000000000000000000000000000000000000000008352600283015260228201522090565b7f9b779b17422d0df92223018b32b4d1fa46e071723d6817e2486d003becc55f005c61277f5760017f9b779b17422d0df92223018b32b4d1fa46e071723d6817e2486d003becc55f005d565b7f3ee5aeb5000000000000000000000000000000000000000000000000000000005f5260045ffd5b9035907fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe181360301821215610a85570180359067ffffffffffffffff8211610a8557602001918160051b36038313610a8557565b604051906128088261219c565b5f6060838281528260208201528260408201520152565b6001600160a01b037f00000000000000000000000000000000000000000000000000000000000000001630148061290c575b1561287a577f000000000000000000000000000000000000000000000000000000000000000090565b60405160208101907f8b73c3c69bb8fe3d512ecc4cf759cc79239f7b179b0ffacaa9a75d522b39400f82527f000000000000000000000000000000000000000000000000000000000000000060408201527f000000000000000000000000000000000000000000000000000000000000000060608201524660808201523060a082015260a081526126ec60c082612202565b507f00000000000000000000000000000000000000000000000000000000000000004614612851565b60ff811690601f82116129645760405191612951604084612202565b6020808452838101919036833783525290565b7fb3512b0c000000000000000000000000000000000000000000000000000000005f5260045ffd5b156129945750565b7f01802671000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b9035907fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe181360301821215610a85570180359067ffffffffffffffff8211610a8557602001918136038313610a8557565b15612a185750565b7f666b7cba000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b60041115612a4d57565b7f4e487b71000000000000000000000000000000000000000000000000000000005f52602160045260245ffd5b90610120820135612a8e610eee8285612601565b9260c08101612aab600160ff612aa3846125f3565b1611916125f3565b90612d1a5750608081013515158481612d0c575b612ac89161298c565b6040810191612ad683612436565b9060208301916001600160a01b0380612aee85612436565b16911614612afb85612436565b612b0484612436565b9115612ccd575050612b16868461259a565b612ca157612b23906131e3565b9080158015612c98575b15612c6957506bffffffffffffffffffffffff1916612c3d5760e0820190600360ff612b58846125f3565b1614612c085750612b7560ff612b6d836125f3565b1615916125f3565b9015612bd55750612bb391612b9a612b9383610160889501906129bf565b9084613257565b50612ba481612a43565b159182612bb5575b5050612a10565b565b6001600160a01b03919250612bca8291612436565b169116145f80612bac565b60ff90857f1fdf3616000000000000000000000000000000000000000000000000000000005f526004521660245260445ffd5b61255a9350612c3891509480949592612c30612c248395612436565b916101608101906129bf565b92909161244a565b612a10565b847fe707dd5d000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b867f95fc3df7000000000000000000000000000000000000000000000000000000005f5260045260245260445ffd5b50804210612b2d565b857fbaa1eb22000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b906001600160a01b038092897fd2f414ac000000000000000000000000000000000000000000000000000000005f52600452166024521660445260645ffd5b60a083013515159150612abf565b60ff90857f96cceb1e000000000000000000000000000000000000000000000000000000005f526004521660245260445ffd5b919061012083013592612d63610eee8583612601565b9360c08201612d78600160ff612aa3846125f3565b90612edc5750608082013515158581612ece575b612d959161298c565b6040820192612da384612436565b9160208401926001600160a01b0380612dbb86612436565b16911614612dc886612436565b612dd185612436565b9115612e8f575050612de3878561259a565b612e6357612df0906131e3565b919080158015612e5a575b15612e2b57506bffffffffffffffffffffffff19809116911603612c3d5760e0820190600360ff612b58846125f3565b877f95fc3df7000000000000000000000000000000000000000000000000000000005f5260045260245260445ffd5b50804210612dfb565b867fbaa1eb22000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b906001600160a01b0380928a7fd2f414ac000000000000000000000000000000000000000000000000000000005f52600452166024521660445260645ffd5b60a084013515159150612d8c565b60ff90867f96cceb1e000000000000000000000000000000000000000000000000000000005f526004521660245260445ffd5b9190820391821161062157565b8181029291811591840414171561062157565b8115612f39570490565b7f4e487b71000000000000000000000000000000000000000000000000000000005f52601260045260245ffd5b9190820180921161062157565b9493926080926001600160a01b03612fa4931687525f6020880152604087015260a0606087015260a0860190612118565b930152565b5f9161014082019190835b835180518210156130275790612fcc81600193612339565b51602081015115612ff9578060606001600160a01b03612ff3935116910151903090613aa0565b01612fb4565b613022906001600160a01b036020870151166001600160a01b03825116806040890151926136dc565b612ff3565b505092610100820151806131a4575b5060c082019081511561317f5760208301916130636001600160a01b0384511660e0860151903090613aa0565b6001600160a01b037f000000000000000000000000000000000000000000000000000000000000000016845161309761398f565b91835190803b15610a8557613100935f8094604051968795869485937f72ce42750000000000000000000000000000000000000000000000000000000085527f000000000000000000000000000000000000000000000000000000000000000060048601612f73565b03925af18015610a7a57613185575b506001600160a01b0361312e929351169060408501519051913061373a565b825190815181101561317f5761314681600193612339565b516020810151613158575b500161312e565b806001600160a01b036131799251169060406060870151910151913061373a565b5f613151565b50505050565b61312e92505f61319491612202565b6001600160a01b035f925061310f565b6131dd906001600160a01b036020850151167f000000000000000000000000000000000000000000000000000000000000000090613aa0565b5f613036565b5f915f917f72656d69742f31000000000000000000000000000000000000000000000000007fffffffffffffff000000000000000000000000000000000000000000000000008216146132335750565b60a081901c64ffffffffff16935060601b6bffffffffffffffffffffffff19169150565b90604183036132815761327a9250602081013591604082359201355f1a90613c9c565b9192909190565b50505f9160029190565b608060a08201359101356132a081838561361f565b918115612f395761255a9309151590612f66565b91906132c28385151561298c565b825f5260046020527effffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff60405f205416608082013561330b826133038184612f0f565b881192612f0f565b9061344e57508461331b91612f66565b7effffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff811161341e576001600160a01b037fd543adfd945773f1a62f74f0ee55a5e3b9b1a28262980ba90b1a89f2ea84d8ee9361012060e0948394885f5260046020527effffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff60405f2091167fff000000000000000000000000000000000000000000000000000000000000008254161790556133d460208201612436565b996133e160c083016125f3565b9960ff6040519b168b52606083013560208c015260408b015260608a01525f60808a015261014081013560a08a0152013560c088015216951693a4565b7f6dfcc650000000000000000000000000000000000000000000000000000000005f5260f860045260245260445ffd5b85857ffa3f0b71000000000000000000000000000000000000000000000000000000005f5260045260245260445260645ffd5b9293946134908486151561298c565b835f5260046020527effffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff60405f20541660808301356134d9826134d18184612f0f565b891192612f0f565b906135ec5750856134e991612f66565b7effffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff811161341e577fd543adfd945773f1a62f74f0ee55a5e3b9b1a28262980ba90b1a89f2ea84d8ee9361012060e0946001600160a01b03948594895f5260046020527effffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff60405f2091167fff000000000000000000000000000000000000000000000000000000000000008254161790556135a360208301612436565b9a6135b060c084016125f3565b9a60ff6040519c168c52606084013560208d015260408c015260608b015260808a015261014081013560a08a0152013560c088015216951693a4565b86867ffa3f0b71000000000000000000000000000000000000000000000000000000005f5260045260245260445260645ffd5b90917fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff83830992808302928380861095039480860395146136cf57848311156136b75790829109815f0382168092046002816003021880820260020302808202600203028082026002030280820260020302808202600203028091026002030293600183805f03040190848311900302920304170290565b82634e487b715f52156003026011186020526024601cfd5b50509061255a9250612f2f565b909291612bb3946136f560409260608301519085613aa0565b01519261373a565b156137055750565b6001600160a01b03907fa057d980000000000000000000000000000000000000000000000000000000005f521660045260245ffd5b9093926001600160a01b037f000000000000000000000000000000000000000000000000000000000000000016803b15610a8557604051937ff242432a0000000000000000000000000000000000000000000000000000000085525f956001600160a01b0380861698896004890152169586602482015282604482015284606482015260a060848201525f60a48201525f8160c48183886207a120f1908161397a575b5061397057503087149687156138ca575b8761382a575b60248787613802888c6136fd565b7f307aec21000000000000000000000000000000000000000000000000000000008252600452fd5b60209293975060449060405194859384927efdd58e000000000000000000000000000000000000000000000000000000008452600484015260248301525afa9081156138bf57849161388a575b509390931015928060246138025f6137f4565b9190506020823d6020116138b7575b816138a660209383612202565b81010312610a855790516024613877565b3d9150613899565b6040513d86823e3d90fd5b6040517fe985e9c50000000000000000000000000000000000000000000000000000000081526001600160a01b0386166004820152306024820152909750602081604481865afa908115613965578791613926575b50966137ee565b90506020813d60201161395d575b8161394160209383612202565b8101031261395957518015158103613959575f61391f565b8680fd5b3d9150613934565b6040513d89823e3d90fd5b9650505050505050565b6139879198505f90612202565b5f965f6137dd565b60405161399d606082612202565b6002815260208101604036823781516001101561230c576002604083015281511561230c576001905290565b908015908115613a16575b50156139dd5750565b6001600160a01b03907feae5b46f000000000000000000000000000000000000000000000000000000005f52306004521660245260445ffd5b90507f0000000000000000000000000000000000000000000000000000000000000000604051917fa9059cbb000000000000000000000000000000000000000000000000000000005f526001600160a01b03841660045260245260205f60448180855af19060015f5114821615613a93575b50906040525f6139d4565b3b15153d1516165f613a88565b9190917f000000000000000000000000000000000000000000000000000000000000000091604051927f23b872dd000000000000000000000000000000000000000000000000000000005f526001600160a01b0380841695866004521695866024528260445260205f60648180865af160015f5114811615613c8f575b856040525f606052613c8657506001600160a01b0316927f70a08231000000000000000000000000000000000000000000000000000000008152846004820152602081602481875afa8015610a7a5782915f91613c51575b5010159081613bb8575b50613b8a92506136fd565b7feae5b46f000000000000000000000000000000000000000000000000000000005f5260045260245260445ffd5b6040517fdd62ed3e0000000000000000000000000000000000000000000000000000000081526001600160a01b038416600482015230602482015293909150602090849060449082905afa8015610a7a575f90613c1d575b613b8a935010155f613b7f565b506020833d602011613c49575b81613c3760209383612202565b81010312610a8557613b8a9251613c10565b3d9150613c2a565b9150506020813d602011613c7e575b81613c6d60209383612202565b81010312610a85578190515f613b75565b3d9150613c60565b95505050505050565b823b15153d151616613b1d565b91907f7fffffffffffffffffffffffffffffff5d576e7357a4501ddfe92f46681b20a08411613d13579160209360809260ff5f9560405194855216868401526040830152606082015282805260015afa15610a7a575f516001600160a01b03811615613d0957905f905f90565b505f906001905f90565b5050505f916003919056",
}

// Exchange is an auto generated Go binding around an Ethereum contract.
type Exchange struct {
	abi abi.ABI
}

// GetABI returns the ABI associated with this contract binding.
func (c *Exchange) GetABI() abi.ABI {
	return c.abi
}

// NewExchange creates a new instance of Exchange.
func NewExchange() *Exchange {
	parsed, err := ExchangeMetaData.ParseABI()
	if err != nil {
		panic(errors.New("invalid ABI: " + err.Error()))
	}
	return &Exchange{abi: *parsed}
}

// Instance creates a wrapper for a deployed contract instance at the given address.
// Use this to create the instance object passed to abigen v2 library functions Call, Transact, etc.
func (c *Exchange) Instance(backend bind.ContractBackend, addr common.Address) *bind.BoundContract {
	return bind.NewBoundContract(addr, c.abi, backend, backend, backend)
}

// PackConstructor is the Go binding used to pack the parameters required for
// contract deployment.
//
// Solidity: constructor(address registry_, address operator_) returns()
func (exchange *Exchange) PackConstructor(registry_ common.Address, operator_ common.Address) []byte {
	enc, err := exchange.abi.Pack("", registry_, operator_)
	if err != nil {
		panic(err)
	}
	return enc
}

// PackBasketFilled is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xab651ab9.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function basketFilled(bytes20 basket) view returns(bool)
func (exchange *Exchange) PackBasketFilled(basket [20]byte) []byte {
	enc, err := exchange.abi.Pack("basketFilled", basket)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackBasketFilled is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xab651ab9.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function basketFilled(bytes20 basket) view returns(bool)
func (exchange *Exchange) TryPackBasketFilled(basket [20]byte) ([]byte, error) {
	return exchange.abi.Pack("basketFilled", basket)
}

// UnpackBasketFilled is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xab651ab9.
//
// Solidity: function basketFilled(bytes20 basket) view returns(bool)
func (exchange *Exchange) UnpackBasketFilled(data []byte) (bool, error) {
	out, err := exchange.abi.Unpack("basketFilled", data)
	if err != nil {
		return *new(bool), err
	}
	out0 := *abi.ConvertType(out[0], new(bool)).(*bool)
	return out0, nil
}

// PackCancel is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xaa58b6fa.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function cancel((uint256,address,address,uint256,uint256,uint256,uint8,uint8,uint256,bytes32,bytes32,bytes)[] orders) returns()
func (exchange *Exchange) PackCancel(orders []Order) []byte {
	enc, err := exchange.abi.Pack("cancel", orders)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackCancel is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xaa58b6fa.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function cancel((uint256,address,address,uint256,uint256,uint256,uint8,uint8,uint256,bytes32,bytes32,bytes)[] orders) returns()
func (exchange *Exchange) TryPackCancel(orders []Order) ([]byte, error) {
	return exchange.abi.Pack("cancel", orders)
}

// PackCancelThrough is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x7aa4a250.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function cancelThrough(uint256 timestamp) returns()
func (exchange *Exchange) PackCancelThrough(timestamp *big.Int) []byte {
	enc, err := exchange.abi.Pack("cancelThrough", timestamp)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackCancelThrough is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x7aa4a250.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function cancelThrough(uint256 timestamp) returns()
func (exchange *Exchange) TryPackCancelThrough(timestamp *big.Int) ([]byte, error) {
	return exchange.abi.Pack("cancelThrough", timestamp)
}

// PackCancelledThrough is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x3415dcca.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function cancelledThrough(address maker) view returns(uint256)
func (exchange *Exchange) PackCancelledThrough(maker common.Address) []byte {
	enc, err := exchange.abi.Pack("cancelledThrough", maker)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackCancelledThrough is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x3415dcca.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function cancelledThrough(address maker) view returns(uint256)
func (exchange *Exchange) TryPackCancelledThrough(maker common.Address) ([]byte, error) {
	return exchange.abi.Pack("cancelledThrough", maker)
}

// UnpackCancelledThrough is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x3415dcca.
//
// Solidity: function cancelledThrough(address maker) view returns(uint256)
func (exchange *Exchange) UnpackCancelledThrough(data []byte) (*big.Int, error) {
	out, err := exchange.abi.Unpack("cancelledThrough", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackCollateral is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xd8dfeb45.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function collateral() view returns(address)
func (exchange *Exchange) PackCollateral() []byte {
	enc, err := exchange.abi.Pack("collateral")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackCollateral is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xd8dfeb45.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function collateral() view returns(address)
func (exchange *Exchange) TryPackCollateral() ([]byte, error) {
	return exchange.abi.Pack("collateral")
}

// UnpackCollateral is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xd8dfeb45.
//
// Solidity: function collateral() view returns(address)
func (exchange *Exchange) UnpackCollateral(data []byte) (common.Address, error) {
	out, err := exchange.abi.Unpack("collateral", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackEip712Domain is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x84b0196e.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function eip712Domain() view returns(bytes1 fields, string name, string version, uint256 chainId, address verifyingContract, bytes32 salt, uint256[] extensions)
func (exchange *Exchange) PackEip712Domain() []byte {
	enc, err := exchange.abi.Pack("eip712Domain")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackEip712Domain is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x84b0196e.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function eip712Domain() view returns(bytes1 fields, string name, string version, uint256 chainId, address verifyingContract, bytes32 salt, uint256[] extensions)
func (exchange *Exchange) TryPackEip712Domain() ([]byte, error) {
	return exchange.abi.Pack("eip712Domain")
}

// Eip712DomainOutput serves as a container for the return parameters of contract
// method Eip712Domain.
type Eip712DomainOutput struct {
	Fields            [1]byte
	Name              string
	Version           string
	ChainId           *big.Int
	VerifyingContract common.Address
	Salt              [32]byte
	Extensions        []*big.Int
}

// UnpackEip712Domain is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x84b0196e.
//
// Solidity: function eip712Domain() view returns(bytes1 fields, string name, string version, uint256 chainId, address verifyingContract, bytes32 salt, uint256[] extensions)
func (exchange *Exchange) UnpackEip712Domain(data []byte) (Eip712DomainOutput, error) {
	out, err := exchange.abi.Unpack("eip712Domain", data)
	outstruct := new(Eip712DomainOutput)
	if err != nil {
		return *outstruct, err
	}
	outstruct.Fields = *abi.ConvertType(out[0], new([1]byte)).(*[1]byte)
	outstruct.Name = *abi.ConvertType(out[1], new(string)).(*string)
	outstruct.Version = *abi.ConvertType(out[2], new(string)).(*string)
	outstruct.ChainId = abi.ConvertType(out[3], new(big.Int)).(*big.Int)
	outstruct.VerifyingContract = *abi.ConvertType(out[4], new(common.Address)).(*common.Address)
	outstruct.Salt = *abi.ConvertType(out[5], new([32]byte)).(*[32]byte)
	outstruct.Extensions = *abi.ConvertType(out[6], new([]*big.Int)).(*[]*big.Int)
	return *outstruct, nil
}

// PackFilled is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x288cdc91.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function filled(bytes32 orderHash) view returns(uint256)
func (exchange *Exchange) PackFilled(orderHash [32]byte) []byte {
	enc, err := exchange.abi.Pack("filled", orderHash)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackFilled is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x288cdc91.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function filled(bytes32 orderHash) view returns(uint256)
func (exchange *Exchange) TryPackFilled(orderHash [32]byte) ([]byte, error) {
	return exchange.abi.Pack("filled", orderHash)
}

// UnpackFilled is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x288cdc91.
//
// Solidity: function filled(bytes32 orderHash) view returns(uint256)
func (exchange *Exchange) UnpackFilled(data []byte) (*big.Int, error) {
	out, err := exchange.abi.Unpack("filled", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackFilledBatch is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x25b067d3.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function filledBatch(bytes32[] orderHashes) view returns(uint256[] amounts)
func (exchange *Exchange) PackFilledBatch(orderHashes [][32]byte) []byte {
	enc, err := exchange.abi.Pack("filledBatch", orderHashes)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackFilledBatch is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x25b067d3.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function filledBatch(bytes32[] orderHashes) view returns(uint256[] amounts)
func (exchange *Exchange) TryPackFilledBatch(orderHashes [][32]byte) ([]byte, error) {
	return exchange.abi.Pack("filledBatch", orderHashes)
}

// UnpackFilledBatch is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x25b067d3.
//
// Solidity: function filledBatch(bytes32[] orderHashes) view returns(uint256[] amounts)
func (exchange *Exchange) UnpackFilledBatch(data []byte) ([]*big.Int, error) {
	out, err := exchange.abi.Unpack("filledBatch", data)
	if err != nil {
		return *new([]*big.Int), err
	}
	out0 := *abi.ConvertType(out[0], new([]*big.Int)).(*[]*big.Int)
	return out0, nil
}

// PackHashOrder is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x3d861a4d.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function hashOrder((uint256,address,address,uint256,uint256,uint256,uint8,uint8,uint256,bytes32,bytes32,bytes) order) view returns(bytes32)
func (exchange *Exchange) PackHashOrder(order Order) []byte {
	enc, err := exchange.abi.Pack("hashOrder", order)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackHashOrder is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x3d861a4d.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function hashOrder((uint256,address,address,uint256,uint256,uint256,uint8,uint8,uint256,bytes32,bytes32,bytes) order) view returns(bytes32)
func (exchange *Exchange) TryPackHashOrder(order Order) ([]byte, error) {
	return exchange.abi.Pack("hashOrder", order)
}

// UnpackHashOrder is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x3d861a4d.
//
// Solidity: function hashOrder((uint256,address,address,uint256,uint256,uint256,uint8,uint8,uint256,bytes32,bytes32,bytes) order) view returns(bytes32)
func (exchange *Exchange) UnpackHashOrder(data []byte) ([32]byte, error) {
	out, err := exchange.abi.Unpack("hashOrder", data)
	if err != nil {
		return *new([32]byte), err
	}
	out0 := *abi.ConvertType(out[0], new([32]byte)).(*[32]byte)
	return out0, nil
}

// PackIsCancelled is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x1fa8f036.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function isCancelled((uint256,address,address,uint256,uint256,uint256,uint8,uint8,uint256,bytes32,bytes32,bytes) order) view returns(bool)
func (exchange *Exchange) PackIsCancelled(order Order) []byte {
	enc, err := exchange.abi.Pack("isCancelled", order)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackIsCancelled is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x1fa8f036.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function isCancelled((uint256,address,address,uint256,uint256,uint256,uint8,uint8,uint256,bytes32,bytes32,bytes) order) view returns(bool)
func (exchange *Exchange) TryPackIsCancelled(order Order) ([]byte, error) {
	return exchange.abi.Pack("isCancelled", order)
}

// UnpackIsCancelled is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x1fa8f036.
//
// Solidity: function isCancelled((uint256,address,address,uint256,uint256,uint256,uint8,uint8,uint256,bytes32,bytes32,bytes) order) view returns(bool)
func (exchange *Exchange) UnpackIsCancelled(data []byte) (bool, error) {
	out, err := exchange.abi.Unpack("isCancelled", data)
	if err != nil {
		return *new(bool), err
	}
	out0 := *abi.ConvertType(out[0], new(bool)).(*bool)
	return out0, nil
}

// PackMatchBasket is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x8570be25.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function matchBasket((bytes32,(uint256,address,address,uint256,uint256,uint256,uint8,uint8,uint256,bytes32,bytes32,bytes),(uint256,address,address,uint256,uint256,uint256,uint8,uint8,uint256,bytes32,bytes32,bytes)[],uint256[],uint256)[] legs) returns()
func (exchange *Exchange) PackMatchBasket(legs []Match) []byte {
	enc, err := exchange.abi.Pack("matchBasket", legs)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackMatchBasket is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x8570be25.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function matchBasket((bytes32,(uint256,address,address,uint256,uint256,uint256,uint8,uint8,uint256,bytes32,bytes32,bytes),(uint256,address,address,uint256,uint256,uint256,uint8,uint8,uint256,bytes32,bytes32,bytes)[],uint256[],uint256)[] legs) returns()
func (exchange *Exchange) TryPackMatchBasket(legs []Match) ([]byte, error) {
	return exchange.abi.Pack("matchBasket", legs)
}

// PackMatchOrders is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xf56aabb0.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function matchOrders((bytes32,(uint256,address,address,uint256,uint256,uint256,uint8,uint8,uint256,bytes32,bytes32,bytes),(uint256,address,address,uint256,uint256,uint256,uint8,uint8,uint256,bytes32,bytes32,bytes)[],uint256[],uint256) trade) returns()
func (exchange *Exchange) PackMatchOrders(trade Match) []byte {
	enc, err := exchange.abi.Pack("matchOrders", trade)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackMatchOrders is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xf56aabb0.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function matchOrders((bytes32,(uint256,address,address,uint256,uint256,uint256,uint8,uint8,uint256,bytes32,bytes32,bytes),(uint256,address,address,uint256,uint256,uint256,uint8,uint8,uint256,bytes32,bytes32,bytes)[],uint256[],uint256) trade) returns()
func (exchange *Exchange) TryPackMatchOrders(trade Match) ([]byte, error) {
	return exchange.abi.Pack("matchOrders", trade)
}

// PackOnERC1155BatchReceived is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xbc197c81.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function onERC1155BatchReceived(address sender, address , uint256[] , uint256[] , bytes ) view returns(bytes4)
func (exchange *Exchange) PackOnERC1155BatchReceived(sender common.Address, arg1 common.Address, arg2 []*big.Int, arg3 []*big.Int, arg4 []byte) []byte {
	enc, err := exchange.abi.Pack("onERC1155BatchReceived", sender, arg1, arg2, arg3, arg4)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackOnERC1155BatchReceived is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xbc197c81.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function onERC1155BatchReceived(address sender, address , uint256[] , uint256[] , bytes ) view returns(bytes4)
func (exchange *Exchange) TryPackOnERC1155BatchReceived(sender common.Address, arg1 common.Address, arg2 []*big.Int, arg3 []*big.Int, arg4 []byte) ([]byte, error) {
	return exchange.abi.Pack("onERC1155BatchReceived", sender, arg1, arg2, arg3, arg4)
}

// UnpackOnERC1155BatchReceived is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xbc197c81.
//
// Solidity: function onERC1155BatchReceived(address sender, address , uint256[] , uint256[] , bytes ) view returns(bytes4)
func (exchange *Exchange) UnpackOnERC1155BatchReceived(data []byte) ([4]byte, error) {
	out, err := exchange.abi.Unpack("onERC1155BatchReceived", data)
	if err != nil {
		return *new([4]byte), err
	}
	out0 := *abi.ConvertType(out[0], new([4]byte)).(*[4]byte)
	return out0, nil
}

// PackOnERC1155Received is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xf23a6e61.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function onERC1155Received(address sender, address , uint256 , uint256 , bytes ) view returns(bytes4)
func (exchange *Exchange) PackOnERC1155Received(sender common.Address, arg1 common.Address, arg2 *big.Int, arg3 *big.Int, arg4 []byte) []byte {
	enc, err := exchange.abi.Pack("onERC1155Received", sender, arg1, arg2, arg3, arg4)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackOnERC1155Received is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xf23a6e61.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function onERC1155Received(address sender, address , uint256 , uint256 , bytes ) view returns(bytes4)
func (exchange *Exchange) TryPackOnERC1155Received(sender common.Address, arg1 common.Address, arg2 *big.Int, arg3 *big.Int, arg4 []byte) ([]byte, error) {
	return exchange.abi.Pack("onERC1155Received", sender, arg1, arg2, arg3, arg4)
}

// UnpackOnERC1155Received is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xf23a6e61.
//
// Solidity: function onERC1155Received(address sender, address , uint256 , uint256 , bytes ) view returns(bytes4)
func (exchange *Exchange) UnpackOnERC1155Received(data []byte) ([4]byte, error) {
	out, err := exchange.abi.Unpack("onERC1155Received", data)
	if err != nil {
		return *new([4]byte), err
	}
	out0 := *abi.ConvertType(out[0], new([4]byte)).(*[4]byte)
	return out0, nil
}

// PackOperator is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x570ca735.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function operator() view returns(address)
func (exchange *Exchange) PackOperator() []byte {
	enc, err := exchange.abi.Pack("operator")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackOperator is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x570ca735.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function operator() view returns(address)
func (exchange *Exchange) TryPackOperator() ([]byte, error) {
	return exchange.abi.Pack("operator")
}

// UnpackOperator is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x570ca735.
//
// Solidity: function operator() view returns(address)
func (exchange *Exchange) UnpackOperator(data []byte) (common.Address, error) {
	out, err := exchange.abi.Unpack("operator", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackOutcomeTokens is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xb9a4e810.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function outcomeTokens() view returns(address)
func (exchange *Exchange) PackOutcomeTokens() []byte {
	enc, err := exchange.abi.Pack("outcomeTokens")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackOutcomeTokens is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xb9a4e810.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function outcomeTokens() view returns(address)
func (exchange *Exchange) TryPackOutcomeTokens() ([]byte, error) {
	return exchange.abi.Pack("outcomeTokens")
}

// UnpackOutcomeTokens is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xb9a4e810.
//
// Solidity: function outcomeTokens() view returns(address)
func (exchange *Exchange) UnpackOutcomeTokens(data []byte) (common.Address, error) {
	out, err := exchange.abi.Unpack("outcomeTokens", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackRegistry is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x7b103999.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function registry() view returns(address)
func (exchange *Exchange) PackRegistry() []byte {
	enc, err := exchange.abi.Pack("registry")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackRegistry is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x7b103999.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function registry() view returns(address)
func (exchange *Exchange) TryPackRegistry() ([]byte, error) {
	return exchange.abi.Pack("registry")
}

// UnpackRegistry is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x7b103999.
//
// Solidity: function registry() view returns(address)
func (exchange *Exchange) UnpackRegistry(data []byte) (common.Address, error) {
	out, err := exchange.abi.Unpack("registry", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackSupportsInterface is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x01ffc9a7.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function supportsInterface(bytes4 interfaceId) view returns(bool)
func (exchange *Exchange) PackSupportsInterface(interfaceId [4]byte) []byte {
	enc, err := exchange.abi.Pack("supportsInterface", interfaceId)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSupportsInterface is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x01ffc9a7.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function supportsInterface(bytes4 interfaceId) view returns(bool)
func (exchange *Exchange) TryPackSupportsInterface(interfaceId [4]byte) ([]byte, error) {
	return exchange.abi.Pack("supportsInterface", interfaceId)
}

// UnpackSupportsInterface is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x01ffc9a7.
//
// Solidity: function supportsInterface(bytes4 interfaceId) view returns(bool)
func (exchange *Exchange) UnpackSupportsInterface(data []byte) (bool, error) {
	out, err := exchange.abi.Unpack("supportsInterface", data)
	if err != nil {
		return *new(bool), err
	}
	out0 := *abi.ConvertType(out[0], new(bool)).(*bool)
	return out0, nil
}

// PackWalletAccepts is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xa97dded3.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function walletAccepts(address wallet, bytes32 digest, bytes signature) view returns(bool)
func (exchange *Exchange) PackWalletAccepts(wallet common.Address, digest [32]byte, signature []byte) []byte {
	enc, err := exchange.abi.Pack("walletAccepts", wallet, digest, signature)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackWalletAccepts is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xa97dded3.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function walletAccepts(address wallet, bytes32 digest, bytes signature) view returns(bool)
func (exchange *Exchange) TryPackWalletAccepts(wallet common.Address, digest [32]byte, signature []byte) ([]byte, error) {
	return exchange.abi.Pack("walletAccepts", wallet, digest, signature)
}

// UnpackWalletAccepts is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xa97dded3.
//
// Solidity: function walletAccepts(address wallet, bytes32 digest, bytes signature) view returns(bool)
func (exchange *Exchange) UnpackWalletAccepts(data []byte) (bool, error) {
	out, err := exchange.abi.Unpack("walletAccepts", data)
	if err != nil {
		return *new(bool), err
	}
	out0 := *abi.ConvertType(out[0], new(bool)).(*bool)
	return out0, nil
}

// ExchangeEIP712DomainChanged represents a EIP712DomainChanged event raised by the Exchange contract.
type ExchangeEIP712DomainChanged struct {
	Raw *types.Log // Blockchain specific contextual infos
}

const ExchangeEIP712DomainChangedEventName = "EIP712DomainChanged"

// ContractEventName returns the user-defined event name.
func (ExchangeEIP712DomainChanged) ContractEventName() string {
	return ExchangeEIP712DomainChangedEventName
}

// UnpackEIP712DomainChangedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event EIP712DomainChanged()
func (exchange *Exchange) UnpackEIP712DomainChangedEvent(log *types.Log) (*ExchangeEIP712DomainChanged, error) {
	event := "EIP712DomainChanged"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != exchange.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(ExchangeEIP712DomainChanged)
	if len(log.Data) > 0 {
		if err := exchange.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range exchange.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// ExchangeOrderCancelled represents a OrderCancelled event raised by the Exchange contract.
type ExchangeOrderCancelled struct {
	Maker     common.Address
	OrderHash [32]byte
	Raw       *types.Log // Blockchain specific contextual infos
}

const ExchangeOrderCancelledEventName = "OrderCancelled"

// ContractEventName returns the user-defined event name.
func (ExchangeOrderCancelled) ContractEventName() string {
	return ExchangeOrderCancelledEventName
}

// UnpackOrderCancelledEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event OrderCancelled(address indexed maker, bytes32 indexed orderHash)
func (exchange *Exchange) UnpackOrderCancelledEvent(log *types.Log) (*ExchangeOrderCancelled, error) {
	event := "OrderCancelled"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != exchange.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(ExchangeOrderCancelled)
	if len(log.Data) > 0 {
		if err := exchange.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range exchange.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// ExchangeOrderFilled represents a OrderFilled event raised by the Exchange contract.
type ExchangeOrderFilled struct {
	OrderHash         [32]byte
	Maker             common.Address
	Taker             common.Address
	Side              uint8
	TokenId           *big.Int
	MakerAmountFilled *big.Int
	TakerAmountFilled *big.Int
	Fee               *big.Int
	Builder           [32]byte
	Metadata          [32]byte
	Raw               *types.Log // Blockchain specific contextual infos
}

const ExchangeOrderFilledEventName = "OrderFilled"

// ContractEventName returns the user-defined event name.
func (ExchangeOrderFilled) ContractEventName() string {
	return ExchangeOrderFilledEventName
}

// UnpackOrderFilledEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event OrderFilled(bytes32 indexed orderHash, address indexed maker, address indexed taker, uint8 side, uint256 tokenId, uint256 makerAmountFilled, uint256 takerAmountFilled, uint256 fee, bytes32 builder, bytes32 metadata)
func (exchange *Exchange) UnpackOrderFilledEvent(log *types.Log) (*ExchangeOrderFilled, error) {
	event := "OrderFilled"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != exchange.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(ExchangeOrderFilled)
	if len(log.Data) > 0 {
		if err := exchange.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range exchange.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// ExchangeOrdersCancelledThrough represents a OrdersCancelledThrough event raised by the Exchange contract.
type ExchangeOrdersCancelledThrough struct {
	Maker     common.Address
	Timestamp *big.Int
	Raw       *types.Log // Blockchain specific contextual infos
}

const ExchangeOrdersCancelledThroughEventName = "OrdersCancelledThrough"

// ContractEventName returns the user-defined event name.
func (ExchangeOrdersCancelledThrough) ContractEventName() string {
	return ExchangeOrdersCancelledThroughEventName
}

// UnpackOrdersCancelledThroughEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event OrdersCancelledThrough(address indexed maker, uint256 timestamp)
func (exchange *Exchange) UnpackOrdersCancelledThroughEvent(log *types.Log) (*ExchangeOrdersCancelledThrough, error) {
	event := "OrdersCancelledThrough"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != exchange.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(ExchangeOrdersCancelledThrough)
	if len(log.Data) > 0 {
		if err := exchange.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range exchange.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// UnpackError attempts to decode the provided error data using user-defined
// error definitions.
func (exchange *Exchange) UnpackError(raw []byte) (any, error) {
	if bytes.Equal(raw[:4], exchange.abi.Errors["BasketAlreadyFilled"].ID.Bytes()[:4]) {
		return exchange.UnpackBasketAlreadyFilledError(raw[4:])
	}
	if bytes.Equal(raw[:4], exchange.abi.Errors["Cancelled"].ID.Bytes()[:4]) {
		return exchange.UnpackCancelledError(raw[4:])
	}
	if bytes.Equal(raw[:4], exchange.abi.Errors["EmptyBasket"].ID.Bytes()[:4]) {
		return exchange.UnpackEmptyBasketError(raw[4:])
	}
	if bytes.Equal(raw[:4], exchange.abi.Errors["Expired"].ID.Bytes()[:4]) {
		return exchange.UnpackExpiredError(raw[4:])
	}
	if bytes.Equal(raw[:4], exchange.abi.Errors["FeeTooHigh"].ID.Bytes()[:4]) {
		return exchange.UnpackFeeTooHighError(raw[4:])
	}
	if bytes.Equal(raw[:4], exchange.abi.Errors["InvalidShortString"].ID.Bytes()[:4]) {
		return exchange.UnpackInvalidShortStringError(raw[4:])
	}
	if bytes.Equal(raw[:4], exchange.abi.Errors["InvalidSide"].ID.Bytes()[:4]) {
		return exchange.UnpackInvalidSideError(raw[4:])
	}
	if bytes.Equal(raw[:4], exchange.abi.Errors["InvalidSignature"].ID.Bytes()[:4]) {
		return exchange.UnpackInvalidSignatureError(raw[4:])
	}
	if bytes.Equal(raw[:4], exchange.abi.Errors["LegNotWhole"].ID.Bytes()[:4]) {
		return exchange.UnpackLegNotWholeError(raw[4:])
	}
	if bytes.Equal(raw[:4], exchange.abi.Errors["LengthMismatch"].ID.Bytes()[:4]) {
		return exchange.UnpackLengthMismatchError(raw[4:])
	}
	if bytes.Equal(raw[:4], exchange.abi.Errors["MarketResolved"].ID.Bytes()[:4]) {
		return exchange.UnpackMarketResolvedError(raw[4:])
	}
	if bytes.Equal(raw[:4], exchange.abi.Errors["MixedBasket"].ID.Bytes()[:4]) {
		return exchange.UnpackMixedBasketError(raw[4:])
	}
	if bytes.Equal(raw[:4], exchange.abi.Errors["NoMakers"].ID.Bytes()[:4]) {
		return exchange.UnpackNoMakersError(raw[4:])
	}
	if bytes.Equal(raw[:4], exchange.abi.Errors["NotACounterparty"].ID.Bytes()[:4]) {
		return exchange.UnpackNotACounterpartyError(raw[4:])
	}
	if bytes.Equal(raw[:4], exchange.abi.Errors["NotMaker"].ID.Bytes()[:4]) {
		return exchange.UnpackNotMakerError(raw[4:])
	}
	if bytes.Equal(raw[:4], exchange.abi.Errors["NotOperator"].ID.Bytes()[:4]) {
		return exchange.UnpackNotOperatorError(raw[4:])
	}
	if bytes.Equal(raw[:4], exchange.abi.Errors["Overfilled"].ID.Bytes()[:4]) {
		return exchange.UnpackOverfilledError(raw[4:])
	}
	if bytes.Equal(raw[:4], exchange.abi.Errors["PaymentRefused"].ID.Bytes()[:4]) {
		return exchange.UnpackPaymentRefusedError(raw[4:])
	}
	if bytes.Equal(raw[:4], exchange.abi.Errors["PriceAboveOne"].ID.Bytes()[:4]) {
		return exchange.UnpackPriceAboveOneError(raw[4:])
	}
	if bytes.Equal(raw[:4], exchange.abi.Errors["ReentrancyGuardReentrantCall"].ID.Bytes()[:4]) {
		return exchange.UnpackReentrancyGuardReentrantCallError(raw[4:])
	}
	if bytes.Equal(raw[:4], exchange.abi.Errors["SafeCastOverflowedUintDowncast"].ID.Bytes()[:4]) {
		return exchange.UnpackSafeCastOverflowedUintDowncastError(raw[4:])
	}
	if bytes.Equal(raw[:4], exchange.abi.Errors["SafeERC20FailedOperation"].ID.Bytes()[:4]) {
		return exchange.UnpackSafeERC20FailedOperationError(raw[4:])
	}
	if bytes.Equal(raw[:4], exchange.abi.Errors["SelfTrade"].ID.Bytes()[:4]) {
		return exchange.UnpackSelfTradeError(raw[4:])
	}
	if bytes.Equal(raw[:4], exchange.abi.Errors["SharesRefused"].ID.Bytes()[:4]) {
		return exchange.UnpackSharesRefusedError(raw[4:])
	}
	if bytes.Equal(raw[:4], exchange.abi.Errors["SignerNotMaker"].ID.Bytes()[:4]) {
		return exchange.UnpackSignerNotMakerError(raw[4:])
	}
	if bytes.Equal(raw[:4], exchange.abi.Errors["StringTooLong"].ID.Bytes()[:4]) {
		return exchange.UnpackStringTooLongError(raw[4:])
	}
	if bytes.Equal(raw[:4], exchange.abi.Errors["TokenNotInMarket"].ID.Bytes()[:4]) {
		return exchange.UnpackTokenNotInMarketError(raw[4:])
	}
	if bytes.Equal(raw[:4], exchange.abi.Errors["Unfunded"].ID.Bytes()[:4]) {
		return exchange.UnpackUnfundedError(raw[4:])
	}
	if bytes.Equal(raw[:4], exchange.abi.Errors["UnsolicitedShares"].ID.Bytes()[:4]) {
		return exchange.UnpackUnsolicitedSharesError(raw[4:])
	}
	if bytes.Equal(raw[:4], exchange.abi.Errors["UnsupportedSignatureType"].ID.Bytes()[:4]) {
		return exchange.UnpackUnsupportedSignatureTypeError(raw[4:])
	}
	if bytes.Equal(raw[:4], exchange.abi.Errors["WatermarkNotRaised"].ID.Bytes()[:4]) {
		return exchange.UnpackWatermarkNotRaisedError(raw[4:])
	}
	if bytes.Equal(raw[:4], exchange.abi.Errors["WorsePrice"].ID.Bytes()[:4]) {
		return exchange.UnpackWorsePriceError(raw[4:])
	}
	if bytes.Equal(raw[:4], exchange.abi.Errors["WrongBasket"].ID.Bytes()[:4]) {
		return exchange.UnpackWrongBasketError(raw[4:])
	}
	if bytes.Equal(raw[:4], exchange.abi.Errors["ZeroAmount"].ID.Bytes()[:4]) {
		return exchange.UnpackZeroAmountError(raw[4:])
	}
	if bytes.Equal(raw[:4], exchange.abi.Errors["ZeroOperator"].ID.Bytes()[:4]) {
		return exchange.UnpackZeroOperatorError(raw[4:])
	}
	if bytes.Equal(raw[:4], exchange.abi.Errors["ZeroShares"].ID.Bytes()[:4]) {
		return exchange.UnpackZeroSharesError(raw[4:])
	}
	return nil, errors.New("Unknown error")
}

// ExchangeBasketAlreadyFilled represents a BasketAlreadyFilled error raised by the Exchange contract.
type ExchangeBasketAlreadyFilled struct {
	Basket [20]byte
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error BasketAlreadyFilled(bytes20 basket)
func ExchangeBasketAlreadyFilledErrorID() common.Hash {
	return common.HexToHash("0xe03bf7934c9ac31484b2c1cbfc47dd179550c7183659361c9155488616ec5ba6")
}

// UnpackBasketAlreadyFilledError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error BasketAlreadyFilled(bytes20 basket)
func (exchange *Exchange) UnpackBasketAlreadyFilledError(raw []byte) (*ExchangeBasketAlreadyFilled, error) {
	out := new(ExchangeBasketAlreadyFilled)
	if err := exchange.abi.UnpackIntoInterface(out, "BasketAlreadyFilled", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ExchangeCancelled represents a Cancelled error raised by the Exchange contract.
type ExchangeCancelled struct {
	OrderHash [32]byte
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error Cancelled(bytes32 orderHash)
func ExchangeCancelledErrorID() common.Hash {
	return common.HexToHash("0xbaa1eb22f2a492ba1a5fea61b8df4d27c6c8b5f3971e63bb58fa14ff72eedb70")
}

// UnpackCancelledError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error Cancelled(bytes32 orderHash)
func (exchange *Exchange) UnpackCancelledError(raw []byte) (*ExchangeCancelled, error) {
	out := new(ExchangeCancelled)
	if err := exchange.abi.UnpackIntoInterface(out, "Cancelled", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ExchangeEmptyBasket represents a EmptyBasket error raised by the Exchange contract.
type ExchangeEmptyBasket struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error EmptyBasket()
func ExchangeEmptyBasketErrorID() common.Hash {
	return common.HexToHash("0x38f6c555b1959441054760a767163efc008492283ea4df3c6bfafd5a1ee24af8")
}

// UnpackEmptyBasketError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error EmptyBasket()
func (exchange *Exchange) UnpackEmptyBasketError(raw []byte) (*ExchangeEmptyBasket, error) {
	out := new(ExchangeEmptyBasket)
	if err := exchange.abi.UnpackIntoInterface(out, "EmptyBasket", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ExchangeExpired represents a Expired error raised by the Exchange contract.
type ExchangeExpired struct {
	OrderHash [32]byte
	Expiry    *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error Expired(bytes32 orderHash, uint256 expiry)
func ExchangeExpiredErrorID() common.Hash {
	return common.HexToHash("0x95fc3df7bdf26aa8215762b0d95a56e3fbec5b3121e4418b7f01a7099ea0b246")
}

// UnpackExpiredError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error Expired(bytes32 orderHash, uint256 expiry)
func (exchange *Exchange) UnpackExpiredError(raw []byte) (*ExchangeExpired, error) {
	out := new(ExchangeExpired)
	if err := exchange.abi.UnpackIntoInterface(out, "Expired", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ExchangeFeeTooHigh represents a FeeTooHigh error raised by the Exchange contract.
type ExchangeFeeTooHigh struct {
	Fee    *big.Int
	MaxFee *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error FeeTooHigh(uint256 fee, uint256 maxFee)
func ExchangeFeeTooHighErrorID() common.Hash {
	return common.HexToHash("0xe757126a89ba5140023477c243d17c34ca7467d317e5523eafa819ff2931905a")
}

// UnpackFeeTooHighError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error FeeTooHigh(uint256 fee, uint256 maxFee)
func (exchange *Exchange) UnpackFeeTooHighError(raw []byte) (*ExchangeFeeTooHigh, error) {
	out := new(ExchangeFeeTooHigh)
	if err := exchange.abi.UnpackIntoInterface(out, "FeeTooHigh", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ExchangeInvalidShortString represents a InvalidShortString error raised by the Exchange contract.
type ExchangeInvalidShortString struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error InvalidShortString()
func ExchangeInvalidShortStringErrorID() common.Hash {
	return common.HexToHash("0xb3512b0c6163e5f0bafab72bb631b9d58cd7a731b082f910338aa21c83d5c274")
}

// UnpackInvalidShortStringError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error InvalidShortString()
func (exchange *Exchange) UnpackInvalidShortStringError(raw []byte) (*ExchangeInvalidShortString, error) {
	out := new(ExchangeInvalidShortString)
	if err := exchange.abi.UnpackIntoInterface(out, "InvalidShortString", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ExchangeInvalidSide represents a InvalidSide error raised by the Exchange contract.
type ExchangeInvalidSide struct {
	OrderHash [32]byte
	Side      uint8
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error InvalidSide(bytes32 orderHash, uint8 side)
func ExchangeInvalidSideErrorID() common.Hash {
	return common.HexToHash("0x96cceb1ed1397c208043ef42a3ff08771dca267d724008ed444c0d7d692ee284")
}

// UnpackInvalidSideError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error InvalidSide(bytes32 orderHash, uint8 side)
func (exchange *Exchange) UnpackInvalidSideError(raw []byte) (*ExchangeInvalidSide, error) {
	out := new(ExchangeInvalidSide)
	if err := exchange.abi.UnpackIntoInterface(out, "InvalidSide", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ExchangeInvalidSignature represents a InvalidSignature error raised by the Exchange contract.
type ExchangeInvalidSignature struct {
	OrderHash [32]byte
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error InvalidSignature(bytes32 orderHash)
func ExchangeInvalidSignatureErrorID() common.Hash {
	return common.HexToHash("0x666b7cba1c1e18e9729cc96bc32dad18492fd8ee8fcb6327b7a2337ed37534f6")
}

// UnpackInvalidSignatureError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error InvalidSignature(bytes32 orderHash)
func (exchange *Exchange) UnpackInvalidSignatureError(raw []byte) (*ExchangeInvalidSignature, error) {
	out := new(ExchangeInvalidSignature)
	if err := exchange.abi.UnpackIntoInterface(out, "InvalidSignature", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ExchangeLegNotWhole represents a LegNotWhole error raised by the Exchange contract.
type ExchangeLegNotWhole struct {
	OrderHash [32]byte
	Shares    *big.Int
	Required  *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error LegNotWhole(bytes32 orderHash, uint256 shares, uint256 required)
func ExchangeLegNotWholeErrorID() common.Hash {
	return common.HexToHash("0xb421e11ebf00f001baf590493304db26e24703bd47f28f8e82614284d18a0444")
}

// UnpackLegNotWholeError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error LegNotWhole(bytes32 orderHash, uint256 shares, uint256 required)
func (exchange *Exchange) UnpackLegNotWholeError(raw []byte) (*ExchangeLegNotWhole, error) {
	out := new(ExchangeLegNotWhole)
	if err := exchange.abi.UnpackIntoInterface(out, "LegNotWhole", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ExchangeLengthMismatch represents a LengthMismatch error raised by the Exchange contract.
type ExchangeLengthMismatch struct {
	Makers *big.Int
	Shares *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error LengthMismatch(uint256 makers, uint256 shares)
func ExchangeLengthMismatchErrorID() common.Hash {
	return common.HexToHash("0xab8b67c6893c59617ef3ba4b4b942e9791f2572db2fdb32028356532f3b7396a")
}

// UnpackLengthMismatchError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error LengthMismatch(uint256 makers, uint256 shares)
func (exchange *Exchange) UnpackLengthMismatchError(raw []byte) (*ExchangeLengthMismatch, error) {
	out := new(ExchangeLengthMismatch)
	if err := exchange.abi.UnpackIntoInterface(out, "LengthMismatch", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ExchangeMarketResolved represents a MarketResolved error raised by the Exchange contract.
type ExchangeMarketResolved struct {
	ConditionId [32]byte
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error MarketResolved(bytes32 conditionId)
func ExchangeMarketResolvedErrorID() common.Hash {
	return common.HexToHash("0xe9146184308c5e4b8f243047cc6f81dce88e004d7980502e123b02f887ab5144")
}

// UnpackMarketResolvedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error MarketResolved(bytes32 conditionId)
func (exchange *Exchange) UnpackMarketResolvedError(raw []byte) (*ExchangeMarketResolved, error) {
	out := new(ExchangeMarketResolved)
	if err := exchange.abi.UnpackIntoInterface(out, "MarketResolved", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ExchangeMixedBasket represents a MixedBasket error raised by the Exchange contract.
type ExchangeMixedBasket struct {
	Maker common.Address
	Other common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error MixedBasket(address maker, address other)
func ExchangeMixedBasketErrorID() common.Hash {
	return common.HexToHash("0xae9cb40c1abb541b02f6b9f5e9f8f3a0f24e85b48b01df47746d4772e731a748")
}

// UnpackMixedBasketError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error MixedBasket(address maker, address other)
func (exchange *Exchange) UnpackMixedBasketError(raw []byte) (*ExchangeMixedBasket, error) {
	out := new(ExchangeMixedBasket)
	if err := exchange.abi.UnpackIntoInterface(out, "MixedBasket", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ExchangeNoMakers represents a NoMakers error raised by the Exchange contract.
type ExchangeNoMakers struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NoMakers()
func ExchangeNoMakersErrorID() common.Hash {
	return common.HexToHash("0x2448ac261372a042c85d38f55ff78e25e0dcce877f24d24c761c6087c59ef49b")
}

// UnpackNoMakersError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NoMakers()
func (exchange *Exchange) UnpackNoMakersError(raw []byte) (*ExchangeNoMakers, error) {
	out := new(ExchangeNoMakers)
	if err := exchange.abi.UnpackIntoInterface(out, "NoMakers", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ExchangeNotACounterparty represents a NotACounterparty error raised by the Exchange contract.
type ExchangeNotACounterparty struct {
	OrderHash [32]byte
	Side      uint8
	TokenId   *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NotACounterparty(bytes32 orderHash, uint8 side, uint256 tokenId)
func ExchangeNotACounterpartyErrorID() common.Hash {
	return common.HexToHash("0x11ae55d82d937b8ddb62ef40150f1fca57e97a451946955fb965535371dde329")
}

// UnpackNotACounterpartyError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NotACounterparty(bytes32 orderHash, uint8 side, uint256 tokenId)
func (exchange *Exchange) UnpackNotACounterpartyError(raw []byte) (*ExchangeNotACounterparty, error) {
	out := new(ExchangeNotACounterparty)
	if err := exchange.abi.UnpackIntoInterface(out, "NotACounterparty", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ExchangeNotMaker represents a NotMaker error raised by the Exchange contract.
type ExchangeNotMaker struct {
	Caller common.Address
	Maker  common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NotMaker(address caller, address maker)
func ExchangeNotMakerErrorID() common.Hash {
	return common.HexToHash("0x6268081b42f9374de62be26f878d403ba13cacb5a98123f27e95214fc5879f5a")
}

// UnpackNotMakerError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NotMaker(address caller, address maker)
func (exchange *Exchange) UnpackNotMakerError(raw []byte) (*ExchangeNotMaker, error) {
	out := new(ExchangeNotMaker)
	if err := exchange.abi.UnpackIntoInterface(out, "NotMaker", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ExchangeNotOperator represents a NotOperator error raised by the Exchange contract.
type ExchangeNotOperator struct {
	Caller common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NotOperator(address caller)
func ExchangeNotOperatorErrorID() common.Hash {
	return common.HexToHash("0x76c6c93a6423c7e2cef5f93921b1d4d1a5ffb795cd7cfed2df95566b7c7f7c40")
}

// UnpackNotOperatorError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NotOperator(address caller)
func (exchange *Exchange) UnpackNotOperatorError(raw []byte) (*ExchangeNotOperator, error) {
	out := new(ExchangeNotOperator)
	if err := exchange.abi.UnpackIntoInterface(out, "NotOperator", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ExchangeOverfilled represents a Overfilled error raised by the Exchange contract.
type ExchangeOverfilled struct {
	OrderHash [32]byte
	Requested *big.Int
	Remaining *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error Overfilled(bytes32 orderHash, uint256 requested, uint256 remaining)
func ExchangeOverfilledErrorID() common.Hash {
	return common.HexToHash("0xfa3f0b71311e07bede460029433cda9dbde1ba4f3b486470613b25af42d6f2b5")
}

// UnpackOverfilledError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error Overfilled(bytes32 orderHash, uint256 requested, uint256 remaining)
func (exchange *Exchange) UnpackOverfilledError(raw []byte) (*ExchangeOverfilled, error) {
	out := new(ExchangeOverfilled)
	if err := exchange.abi.UnpackIntoInterface(out, "Overfilled", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ExchangePaymentRefused represents a PaymentRefused error raised by the Exchange contract.
type ExchangePaymentRefused struct {
	From common.Address
	To   common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error PaymentRefused(address from, address to)
func ExchangePaymentRefusedErrorID() common.Hash {
	return common.HexToHash("0xeae5b46f7be57f7e346f2a7ffe5a26163f5736bb5660f8014428385352a12080")
}

// UnpackPaymentRefusedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error PaymentRefused(address from, address to)
func (exchange *Exchange) UnpackPaymentRefusedError(raw []byte) (*ExchangePaymentRefused, error) {
	out := new(ExchangePaymentRefused)
	if err := exchange.abi.UnpackIntoInterface(out, "PaymentRefused", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ExchangePriceAboveOne represents a PriceAboveOne error raised by the Exchange contract.
type ExchangePriceAboveOne struct {
	OrderHash [32]byte
	Cash      *big.Int
	Shares    *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error PriceAboveOne(bytes32 orderHash, uint256 cash, uint256 shares)
func ExchangePriceAboveOneErrorID() common.Hash {
	return common.HexToHash("0x35465efc7f24e3d4bb2997ba0617cec7a4f2ca5c9dc78a8d28cd5c7a53db4519")
}

// UnpackPriceAboveOneError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error PriceAboveOne(bytes32 orderHash, uint256 cash, uint256 shares)
func (exchange *Exchange) UnpackPriceAboveOneError(raw []byte) (*ExchangePriceAboveOne, error) {
	out := new(ExchangePriceAboveOne)
	if err := exchange.abi.UnpackIntoInterface(out, "PriceAboveOne", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ExchangeReentrancyGuardReentrantCall represents a ReentrancyGuardReentrantCall error raised by the Exchange contract.
type ExchangeReentrancyGuardReentrantCall struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ReentrancyGuardReentrantCall()
func ExchangeReentrancyGuardReentrantCallErrorID() common.Hash {
	return common.HexToHash("0x3ee5aeb571de7fc460830b4d0017439a1ca56fb0bc39062227ade4fe4a24c1ca")
}

// UnpackReentrancyGuardReentrantCallError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ReentrancyGuardReentrantCall()
func (exchange *Exchange) UnpackReentrancyGuardReentrantCallError(raw []byte) (*ExchangeReentrancyGuardReentrantCall, error) {
	out := new(ExchangeReentrancyGuardReentrantCall)
	if err := exchange.abi.UnpackIntoInterface(out, "ReentrancyGuardReentrantCall", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ExchangeSafeCastOverflowedUintDowncast represents a SafeCastOverflowedUintDowncast error raised by the Exchange contract.
type ExchangeSafeCastOverflowedUintDowncast struct {
	Bits  uint8
	Value *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error SafeCastOverflowedUintDowncast(uint8 bits, uint256 value)
func ExchangeSafeCastOverflowedUintDowncastErrorID() common.Hash {
	return common.HexToHash("0x6dfcc6503a32754ce7a89698e18201fc5294fd4aad43edefee786f88423b1a12")
}

// UnpackSafeCastOverflowedUintDowncastError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error SafeCastOverflowedUintDowncast(uint8 bits, uint256 value)
func (exchange *Exchange) UnpackSafeCastOverflowedUintDowncastError(raw []byte) (*ExchangeSafeCastOverflowedUintDowncast, error) {
	out := new(ExchangeSafeCastOverflowedUintDowncast)
	if err := exchange.abi.UnpackIntoInterface(out, "SafeCastOverflowedUintDowncast", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ExchangeSafeERC20FailedOperation represents a SafeERC20FailedOperation error raised by the Exchange contract.
type ExchangeSafeERC20FailedOperation struct {
	Token common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error SafeERC20FailedOperation(address token)
func ExchangeSafeERC20FailedOperationErrorID() common.Hash {
	return common.HexToHash("0x5274afe73c98b4749fc91ffae6b7b574e7842cb2144a159e9377a5f20b32edf9")
}

// UnpackSafeERC20FailedOperationError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error SafeERC20FailedOperation(address token)
func (exchange *Exchange) UnpackSafeERC20FailedOperationError(raw []byte) (*ExchangeSafeERC20FailedOperation, error) {
	out := new(ExchangeSafeERC20FailedOperation)
	if err := exchange.abi.UnpackIntoInterface(out, "SafeERC20FailedOperation", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ExchangeSelfTrade represents a SelfTrade error raised by the Exchange contract.
type ExchangeSelfTrade struct {
	OrderHash [32]byte
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error SelfTrade(bytes32 orderHash)
func ExchangeSelfTradeErrorID() common.Hash {
	return common.HexToHash("0x6a6e3887417de6d450c82ade591b80a33cbb45fbc5347ef2134feb1c7187edc1")
}

// UnpackSelfTradeError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error SelfTrade(bytes32 orderHash)
func (exchange *Exchange) UnpackSelfTradeError(raw []byte) (*ExchangeSelfTrade, error) {
	out := new(ExchangeSelfTrade)
	if err := exchange.abi.UnpackIntoInterface(out, "SelfTrade", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ExchangeSharesRefused represents a SharesRefused error raised by the Exchange contract.
type ExchangeSharesRefused struct {
	Trader common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error SharesRefused(address trader)
func ExchangeSharesRefusedErrorID() common.Hash {
	return common.HexToHash("0x307aec210fbe26e70c374e6032960aa98a42f419b4245beacfe3ee71ef8d84c4")
}

// UnpackSharesRefusedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error SharesRefused(address trader)
func (exchange *Exchange) UnpackSharesRefusedError(raw []byte) (*ExchangeSharesRefused, error) {
	out := new(ExchangeSharesRefused)
	if err := exchange.abi.UnpackIntoInterface(out, "SharesRefused", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ExchangeSignerNotMaker represents a SignerNotMaker error raised by the Exchange contract.
type ExchangeSignerNotMaker struct {
	OrderHash [32]byte
	Signer    common.Address
	Maker     common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error SignerNotMaker(bytes32 orderHash, address signer, address maker)
func ExchangeSignerNotMakerErrorID() common.Hash {
	return common.HexToHash("0xd2f414aca9c42234743296bb8f404e26869e717cce84d05cda8d86ca3dd23459")
}

// UnpackSignerNotMakerError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error SignerNotMaker(bytes32 orderHash, address signer, address maker)
func (exchange *Exchange) UnpackSignerNotMakerError(raw []byte) (*ExchangeSignerNotMaker, error) {
	out := new(ExchangeSignerNotMaker)
	if err := exchange.abi.UnpackIntoInterface(out, "SignerNotMaker", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ExchangeStringTooLong represents a StringTooLong error raised by the Exchange contract.
type ExchangeStringTooLong struct {
	Str string
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error StringTooLong(string str)
func ExchangeStringTooLongErrorID() common.Hash {
	return common.HexToHash("0x305a27a93f8e33b7392df0a0f91d6fc63847395853c45991eec52dbf24d72381")
}

// UnpackStringTooLongError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error StringTooLong(string str)
func (exchange *Exchange) UnpackStringTooLongError(raw []byte) (*ExchangeStringTooLong, error) {
	out := new(ExchangeStringTooLong)
	if err := exchange.abi.UnpackIntoInterface(out, "StringTooLong", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ExchangeTokenNotInMarket represents a TokenNotInMarket error raised by the Exchange contract.
type ExchangeTokenNotInMarket struct {
	ConditionId [32]byte
	TokenId     *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error TokenNotInMarket(bytes32 conditionId, uint256 tokenId)
func ExchangeTokenNotInMarketErrorID() common.Hash {
	return common.HexToHash("0xea6f851e3614be3ba5f0060423336639967823e78510354e6ad86e010d916570")
}

// UnpackTokenNotInMarketError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error TokenNotInMarket(bytes32 conditionId, uint256 tokenId)
func (exchange *Exchange) UnpackTokenNotInMarketError(raw []byte) (*ExchangeTokenNotInMarket, error) {
	out := new(ExchangeTokenNotInMarket)
	if err := exchange.abi.UnpackIntoInterface(out, "TokenNotInMarket", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ExchangeUnfunded represents a Unfunded error raised by the Exchange contract.
type ExchangeUnfunded struct {
	Trader common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error Unfunded(address trader)
func ExchangeUnfundedErrorID() common.Hash {
	return common.HexToHash("0xa057d980ab15680384b7dc742dce18eedac52a531999527bbf288b4d72bd671d")
}

// UnpackUnfundedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error Unfunded(address trader)
func (exchange *Exchange) UnpackUnfundedError(raw []byte) (*ExchangeUnfunded, error) {
	out := new(ExchangeUnfunded)
	if err := exchange.abi.UnpackIntoInterface(out, "Unfunded", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ExchangeUnsolicitedShares represents a UnsolicitedShares error raised by the Exchange contract.
type ExchangeUnsolicitedShares struct {
	Sender common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error UnsolicitedShares(address sender)
func ExchangeUnsolicitedSharesErrorID() common.Hash {
	return common.HexToHash("0xd0ad4b9d5a015cd6bfe4be7dc4bced86e45fe71fad6120441ecc56074e567fe0")
}

// UnpackUnsolicitedSharesError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error UnsolicitedShares(address sender)
func (exchange *Exchange) UnpackUnsolicitedSharesError(raw []byte) (*ExchangeUnsolicitedShares, error) {
	out := new(ExchangeUnsolicitedShares)
	if err := exchange.abi.UnpackIntoInterface(out, "UnsolicitedShares", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ExchangeUnsupportedSignatureType represents a UnsupportedSignatureType error raised by the Exchange contract.
type ExchangeUnsupportedSignatureType struct {
	OrderHash     [32]byte
	SignatureType uint8
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error UnsupportedSignatureType(bytes32 orderHash, uint8 signatureType)
func ExchangeUnsupportedSignatureTypeErrorID() common.Hash {
	return common.HexToHash("0x1fdf36166fb8684ccd062dc07341ae642b55f0211f91e1a8e80942b5fd096113")
}

// UnpackUnsupportedSignatureTypeError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error UnsupportedSignatureType(bytes32 orderHash, uint8 signatureType)
func (exchange *Exchange) UnpackUnsupportedSignatureTypeError(raw []byte) (*ExchangeUnsupportedSignatureType, error) {
	out := new(ExchangeUnsupportedSignatureType)
	if err := exchange.abi.UnpackIntoInterface(out, "UnsupportedSignatureType", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ExchangeWatermarkNotRaised represents a WatermarkNotRaised error raised by the Exchange contract.
type ExchangeWatermarkNotRaised struct {
	Requested *big.Int
	Current   *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error WatermarkNotRaised(uint256 requested, uint256 current)
func ExchangeWatermarkNotRaisedErrorID() common.Hash {
	return common.HexToHash("0x066a7b523207587c8d12db632aa6c52b41ca5515ec77440c1b6f7b13ad16b469")
}

// UnpackWatermarkNotRaisedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error WatermarkNotRaised(uint256 requested, uint256 current)
func (exchange *Exchange) UnpackWatermarkNotRaisedError(raw []byte) (*ExchangeWatermarkNotRaised, error) {
	out := new(ExchangeWatermarkNotRaised)
	if err := exchange.abi.UnpackIntoInterface(out, "WatermarkNotRaised", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ExchangeWorsePrice represents a WorsePrice error raised by the Exchange contract.
type ExchangeWorsePrice struct {
	OrderHash [32]byte
	Received  *big.Int
	Required  *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error WorsePrice(bytes32 orderHash, uint256 received, uint256 required)
func ExchangeWorsePriceErrorID() common.Hash {
	return common.HexToHash("0x8c3e8c9eee2907766a4c1b81ba59626b0959eab4b23c05a38410bb3e80f3fa03")
}

// UnpackWorsePriceError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error WorsePrice(bytes32 orderHash, uint256 received, uint256 required)
func (exchange *Exchange) UnpackWorsePriceError(raw []byte) (*ExchangeWorsePrice, error) {
	out := new(ExchangeWorsePrice)
	if err := exchange.abi.UnpackIntoInterface(out, "WorsePrice", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ExchangeWrongBasket represents a WrongBasket error raised by the Exchange contract.
type ExchangeWrongBasket struct {
	OrderHash [32]byte
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error WrongBasket(bytes32 orderHash)
func ExchangeWrongBasketErrorID() common.Hash {
	return common.HexToHash("0xe707dd5d06a510a9a74e49928dfaafb19984b7be1fe001eb15e68ea644ef70f4")
}

// UnpackWrongBasketError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error WrongBasket(bytes32 orderHash)
func (exchange *Exchange) UnpackWrongBasketError(raw []byte) (*ExchangeWrongBasket, error) {
	out := new(ExchangeWrongBasket)
	if err := exchange.abi.UnpackIntoInterface(out, "WrongBasket", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ExchangeZeroAmount represents a ZeroAmount error raised by the Exchange contract.
type ExchangeZeroAmount struct {
	OrderHash [32]byte
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ZeroAmount(bytes32 orderHash)
func ExchangeZeroAmountErrorID() common.Hash {
	return common.HexToHash("0x018026717ca585487f22752caf5dd792edd90b3d3f4a4468cbc8c4ae89c1e097")
}

// UnpackZeroAmountError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ZeroAmount(bytes32 orderHash)
func (exchange *Exchange) UnpackZeroAmountError(raw []byte) (*ExchangeZeroAmount, error) {
	out := new(ExchangeZeroAmount)
	if err := exchange.abi.UnpackIntoInterface(out, "ZeroAmount", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ExchangeZeroOperator represents a ZeroOperator error raised by the Exchange contract.
type ExchangeZeroOperator struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ZeroOperator()
func ExchangeZeroOperatorErrorID() common.Hash {
	return common.HexToHash("0x89961e91613b49840d0ff97d3c49f058682f235a628f47cb992df4aad1949179")
}

// UnpackZeroOperatorError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ZeroOperator()
func (exchange *Exchange) UnpackZeroOperatorError(raw []byte) (*ExchangeZeroOperator, error) {
	out := new(ExchangeZeroOperator)
	if err := exchange.abi.UnpackIntoInterface(out, "ZeroOperator", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ExchangeZeroShares represents a ZeroShares error raised by the Exchange contract.
type ExchangeZeroShares struct {
	OrderHash [32]byte
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ZeroShares(bytes32 orderHash)
func ExchangeZeroSharesErrorID() common.Hash {
	return common.HexToHash("0x5c013cd39440f1553e2421f2ba268d5bde2dbad76e9900b1cdabb90fd39a7d37")
}

// UnpackZeroSharesError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ZeroShares(bytes32 orderHash)
func (exchange *Exchange) UnpackZeroSharesError(raw []byte) (*ExchangeZeroShares, error) {
	out := new(ExchangeZeroShares)
	if err := exchange.abi.UnpackIntoInterface(out, "ZeroShares", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// JournalAnchorsMetaData contains all meta data concerning the JournalAnchors contract.
var JournalAnchorsMetaData = bind.MetaData{
	ABI: "[{\"type\":\"function\",\"name\":\"anchor\",\"inputs\":[{\"name\":\"sequence\",\"type\":\"uint64\",\"internalType\":\"uint64\"},{\"name\":\"head\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"latest\",\"inputs\":[{\"name\":\"agent\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[{\"name\":\"sequence\",\"type\":\"uint64\",\"internalType\":\"uint64\"},{\"name\":\"time\",\"type\":\"uint64\",\"internalType\":\"uint64\"},{\"name\":\"head\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}],\"stateMutability\":\"view\"},{\"type\":\"event\",\"name\":\"Anchored\",\"inputs\":[{\"name\":\"agent\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"sequence\",\"type\":\"uint64\",\"indexed\":true,\"internalType\":\"uint64\"},{\"name\":\"head\",\"type\":\"bytes32\",\"indexed\":false,\"internalType\":\"bytes32\"}],\"anonymous\":false},{\"type\":\"error\",\"name\":\"SafeCastOverflowedUintDowncast\",\"inputs\":[{\"name\":\"bits\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"value\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"SequenceNotIncreasing\",\"inputs\":[{\"name\":\"sequence\",\"type\":\"uint64\",\"internalType\":\"uint64\"},{\"name\":\"latestSequence\",\"type\":\"uint64\",\"internalType\":\"uint64\"}]}]",
	ID:  "JournalAnchors",
	Bin: "0x6080806040523460155761027f908161001a8239f35b5f80fdfe60808060405260033611610011575f80fd5b5f3560e01c9081634a4aac1a146101fb575063a685520814610031575f80fd5b346101f75760407ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc3601126101f75760043567ffffffffffffffff81168091036101f757602435335f525f60205267ffffffffffffffff60405f205416808311156101c8575067ffffffffffffffff4211610197576040516060810181811067ffffffffffffffff82111761016a5760405282815260016020820167ffffffffffffffff421681526040830190848252335f525f60205267ffffffffffffffff60405f209451167fffffffffffffffffffffffffffffffff000000000000000000000000000000006fffffffffffffffff00000000000000008654935160401b16921617178355519101556040519081527f0cd48d2f0de2b26babeaa563bc19f67e7b14bb998edeaabe4592e8b4472dda6b60203392a3005b7f4e487b71000000000000000000000000000000000000000000000000000000005f52604160045260245ffd5b7f6dfcc650000000000000000000000000000000000000000000000000000000005f5260406004524260245260445ffd5b827f16d9230d000000000000000000000000000000000000000000000000000000005f5260045260245260445ffd5b5f80fd5b346101f75760207ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc3601126101f7576004359073ffffffffffffffffffffffffffffffffffffffff82168092036101f7576060915f525f60205260405f2067ffffffffffffffff6001825492015491818116845260401c1660208301526040820152f3",
}

// JournalAnchors is an auto generated Go binding around an Ethereum contract.
type JournalAnchors struct {
	abi abi.ABI
}

// GetABI returns the ABI associated with this contract binding.
func (c *JournalAnchors) GetABI() abi.ABI {
	return c.abi
}

// NewJournalAnchors creates a new instance of JournalAnchors.
func NewJournalAnchors() *JournalAnchors {
	parsed, err := JournalAnchorsMetaData.ParseABI()
	if err != nil {
		panic(errors.New("invalid ABI: " + err.Error()))
	}
	return &JournalAnchors{abi: *parsed}
}

// Instance creates a wrapper for a deployed contract instance at the given address.
// Use this to create the instance object passed to abigen v2 library functions Call, Transact, etc.
func (c *JournalAnchors) Instance(backend bind.ContractBackend, addr common.Address) *bind.BoundContract {
	return bind.NewBoundContract(addr, c.abi, backend, backend, backend)
}

// PackAnchor is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xa6855208.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function anchor(uint64 sequence, bytes32 head) returns()
func (journalAnchors *JournalAnchors) PackAnchor(sequence uint64, head [32]byte) []byte {
	enc, err := journalAnchors.abi.Pack("anchor", sequence, head)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackAnchor is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xa6855208.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function anchor(uint64 sequence, bytes32 head) returns()
func (journalAnchors *JournalAnchors) TryPackAnchor(sequence uint64, head [32]byte) ([]byte, error) {
	return journalAnchors.abi.Pack("anchor", sequence, head)
}

// PackLatest is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x4a4aac1a.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function latest(address agent) view returns(uint64 sequence, uint64 time, bytes32 head)
func (journalAnchors *JournalAnchors) PackLatest(agent common.Address) []byte {
	enc, err := journalAnchors.abi.Pack("latest", agent)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackLatest is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x4a4aac1a.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function latest(address agent) view returns(uint64 sequence, uint64 time, bytes32 head)
func (journalAnchors *JournalAnchors) TryPackLatest(agent common.Address) ([]byte, error) {
	return journalAnchors.abi.Pack("latest", agent)
}

// LatestOutput serves as a container for the return parameters of contract
// method Latest.
type LatestOutput struct {
	Sequence uint64
	Time     uint64
	Head     [32]byte
}

// UnpackLatest is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x4a4aac1a.
//
// Solidity: function latest(address agent) view returns(uint64 sequence, uint64 time, bytes32 head)
func (journalAnchors *JournalAnchors) UnpackLatest(data []byte) (LatestOutput, error) {
	out, err := journalAnchors.abi.Unpack("latest", data)
	outstruct := new(LatestOutput)
	if err != nil {
		return *outstruct, err
	}
	outstruct.Sequence = *abi.ConvertType(out[0], new(uint64)).(*uint64)
	outstruct.Time = *abi.ConvertType(out[1], new(uint64)).(*uint64)
	outstruct.Head = *abi.ConvertType(out[2], new([32]byte)).(*[32]byte)
	return *outstruct, nil
}

// JournalAnchorsAnchored represents a Anchored event raised by the JournalAnchors contract.
type JournalAnchorsAnchored struct {
	Agent    common.Address
	Sequence uint64
	Head     [32]byte
	Raw      *types.Log // Blockchain specific contextual infos
}

const JournalAnchorsAnchoredEventName = "Anchored"

// ContractEventName returns the user-defined event name.
func (JournalAnchorsAnchored) ContractEventName() string {
	return JournalAnchorsAnchoredEventName
}

// UnpackAnchoredEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Anchored(address indexed agent, uint64 indexed sequence, bytes32 head)
func (journalAnchors *JournalAnchors) UnpackAnchoredEvent(log *types.Log) (*JournalAnchorsAnchored, error) {
	event := "Anchored"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != journalAnchors.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(JournalAnchorsAnchored)
	if len(log.Data) > 0 {
		if err := journalAnchors.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range journalAnchors.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// UnpackError attempts to decode the provided error data using user-defined
// error definitions.
func (journalAnchors *JournalAnchors) UnpackError(raw []byte) (any, error) {
	if bytes.Equal(raw[:4], journalAnchors.abi.Errors["SafeCastOverflowedUintDowncast"].ID.Bytes()[:4]) {
		return journalAnchors.UnpackSafeCastOverflowedUintDowncastError(raw[4:])
	}
	if bytes.Equal(raw[:4], journalAnchors.abi.Errors["SequenceNotIncreasing"].ID.Bytes()[:4]) {
		return journalAnchors.UnpackSequenceNotIncreasingError(raw[4:])
	}
	return nil, errors.New("Unknown error")
}

// JournalAnchorsSafeCastOverflowedUintDowncast represents a SafeCastOverflowedUintDowncast error raised by the JournalAnchors contract.
type JournalAnchorsSafeCastOverflowedUintDowncast struct {
	Bits  uint8
	Value *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error SafeCastOverflowedUintDowncast(uint8 bits, uint256 value)
func JournalAnchorsSafeCastOverflowedUintDowncastErrorID() common.Hash {
	return common.HexToHash("0x6dfcc6503a32754ce7a89698e18201fc5294fd4aad43edefee786f88423b1a12")
}

// UnpackSafeCastOverflowedUintDowncastError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error SafeCastOverflowedUintDowncast(uint8 bits, uint256 value)
func (journalAnchors *JournalAnchors) UnpackSafeCastOverflowedUintDowncastError(raw []byte) (*JournalAnchorsSafeCastOverflowedUintDowncast, error) {
	out := new(JournalAnchorsSafeCastOverflowedUintDowncast)
	if err := journalAnchors.abi.UnpackIntoInterface(out, "SafeCastOverflowedUintDowncast", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// JournalAnchorsSequenceNotIncreasing represents a SequenceNotIncreasing error raised by the JournalAnchors contract.
type JournalAnchorsSequenceNotIncreasing struct {
	Sequence       uint64
	LatestSequence uint64
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error SequenceNotIncreasing(uint64 sequence, uint64 latestSequence)
func JournalAnchorsSequenceNotIncreasingErrorID() common.Hash {
	return common.HexToHash("0x16d9230d1170112336bc6f52e9206f66ceff924a6d6dd4d8287d15f7ad7794b4")
}

// UnpackSequenceNotIncreasingError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error SequenceNotIncreasing(uint64 sequence, uint64 latestSequence)
func (journalAnchors *JournalAnchors) UnpackSequenceNotIncreasingError(raw []byte) (*JournalAnchorsSequenceNotIncreasing, error) {
	out := new(JournalAnchorsSequenceNotIncreasing)
	if err := journalAnchors.abi.UnpackIntoInterface(out, "SequenceNotIncreasing", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// MandateManagerMetaData contains all meta data concerning the MandateManager contract.
var MandateManagerMetaData = bind.MetaData{
	ABI: "[{\"type\":\"constructor\",\"inputs\":[{\"name\":\"deploymentId_\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"current\",\"inputs\":[{\"name\":\"owner\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"delegate\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[{\"name\":\"state\",\"type\":\"tuple\",\"internalType\":\"structMandateState\",\"components\":[{\"name\":\"id\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"terms\",\"type\":\"tuple\",\"internalType\":\"structMandateTerms\",\"components\":[{\"name\":\"delegate\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"recipient\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"token\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"cap\",\"type\":\"uint128\",\"internalType\":\"uint128\"},{\"name\":\"expiry\",\"type\":\"uint64\",\"internalType\":\"uint64\"},{\"name\":\"periodCap\",\"type\":\"uint128\",\"internalType\":\"uint128\"},{\"name\":\"period\",\"type\":\"uint32\",\"internalType\":\"uint32\"}]},{\"name\":\"grantedAt\",\"type\":\"uint64\",\"internalType\":\"uint64\"},{\"name\":\"revoked\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"drawn\",\"type\":\"uint128\",\"internalType\":\"uint128\"},{\"name\":\"drawnEver\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"drawable\",\"type\":\"uint128\",\"internalType\":\"uint128\"}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"deploymentId\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"grant\",\"inputs\":[{\"name\":\"terms\",\"type\":\"tuple\",\"internalType\":\"structMandateTerms\",\"components\":[{\"name\":\"delegate\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"recipient\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"token\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"cap\",\"type\":\"uint128\",\"internalType\":\"uint128\"},{\"name\":\"expiry\",\"type\":\"uint64\",\"internalType\":\"uint64\"},{\"name\":\"periodCap\",\"type\":\"uint128\",\"internalType\":\"uint128\"},{\"name\":\"period\",\"type\":\"uint32\",\"internalType\":\"uint32\"}]}],\"outputs\":[{\"name\":\"id\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"liveRemaining\",\"inputs\":[{\"name\":\"owner\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"token\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"start\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"count\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"sum\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"delegates\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"redeemDelegations\",\"inputs\":[{\"name\":\"contexts\",\"type\":\"bytes[]\",\"internalType\":\"bytes[]\"},{\"name\":\"modes\",\"type\":\"bytes32[]\",\"internalType\":\"bytes32[]\"},{\"name\":\"executions\",\"type\":\"bytes[]\",\"internalType\":\"bytes[]\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"revoke\",\"inputs\":[{\"name\":\"id\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"event\",\"name\":\"Drawn\",\"inputs\":[{\"name\":\"id\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"},{\"name\":\"owner\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"delegate\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"recipient\",\"type\":\"address\",\"indexed\":false,\"internalType\":\"address\"},{\"name\":\"amount\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"Granted\",\"inputs\":[{\"name\":\"id\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"},{\"name\":\"owner\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"delegate\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"terms\",\"type\":\"tuple\",\"indexed\":false,\"internalType\":\"structMandateTerms\",\"components\":[{\"name\":\"delegate\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"recipient\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"token\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"cap\",\"type\":\"uint128\",\"internalType\":\"uint128\"},{\"name\":\"expiry\",\"type\":\"uint64\",\"internalType\":\"uint64\"},{\"name\":\"periodCap\",\"type\":\"uint128\",\"internalType\":\"uint128\"},{\"name\":\"period\",\"type\":\"uint32\",\"internalType\":\"uint32\"}]}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"Revoked\",\"inputs\":[{\"name\":\"id\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"},{\"name\":\"owner\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"delegate\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"}],\"anonymous\":false},{\"type\":\"error\",\"name\":\"CapExceeded\",\"inputs\":[{\"name\":\"requested\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"remaining\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"ExpiryNotInFuture\",\"inputs\":[{\"name\":\"expiry\",\"type\":\"uint64\",\"internalType\":\"uint64\"}]},{\"type\":\"error\",\"name\":\"IncompletePeriod\",\"inputs\":[{\"name\":\"periodCap\",\"type\":\"uint128\",\"internalType\":\"uint128\"},{\"name\":\"period\",\"type\":\"uint32\",\"internalType\":\"uint32\"}]},{\"type\":\"error\",\"name\":\"LengthMismatch\",\"inputs\":[{\"name\":\"contexts\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"modes\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"executions\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"MalformedContext\",\"inputs\":[{\"name\":\"length\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"MalformedExecution\",\"inputs\":[{\"name\":\"length\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"MandateExpired\",\"inputs\":[{\"name\":\"expiry\",\"type\":\"uint64\",\"internalType\":\"uint64\"}]},{\"type\":\"error\",\"name\":\"MandateRevoked\",\"inputs\":[{\"name\":\"id\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}]},{\"type\":\"error\",\"name\":\"NonZeroValue\",\"inputs\":[{\"name\":\"value\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"NotATransfer\",\"inputs\":[{\"name\":\"selector\",\"type\":\"bytes4\",\"internalType\":\"bytes4\"}]},{\"type\":\"error\",\"name\":\"NotDelegate\",\"inputs\":[{\"name\":\"caller\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"delegate\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"NotOwner\",\"inputs\":[{\"name\":\"caller\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"owner\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"PeriodCapExceeded\",\"inputs\":[{\"name\":\"requested\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"remaining\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"SafeCastOverflowedUintDowncast\",\"inputs\":[{\"name\":\"bits\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"value\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"SafeERC20FailedOperation\",\"inputs\":[{\"name\":\"token\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"TokenHasNoCode\",\"inputs\":[{\"name\":\"token\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"UnknownMandate\",\"inputs\":[{\"name\":\"id\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}]},{\"type\":\"error\",\"name\":\"UnsupportedMode\",\"inputs\":[{\"name\":\"mode\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}]},{\"type\":\"error\",\"name\":\"WrongRecipient\",\"inputs\":[{\"name\":\"requested\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"recipient\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"WrongToken\",\"inputs\":[{\"name\":\"requested\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"token\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"ZeroCap\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"ZeroDelegate\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"ZeroRecipient\",\"inputs\":[]}]",
	ID:  "MandateManager",
	Bin: "0x60a034605d57601f611c9038819003918201601f19168301916001600160401b03831184841017606157808492602094604052833981010312605d5751608052604051611c1a908161007682396080518181816074015261027f0152f35b5f80fd5b634e487b7160e01b5f52604160045260245ffdfe60808060405260033611610011575f80fd5b5f3560e01c908163b10c364c146113ea57508063b75c7dc614611371578063b8a76c6314611208578063cef6d20914610a79578063d0b0c33d1461009b5763e16b10321461005d575f80fd5b34610097575f6003193601126100975760206040517f00000000000000000000000000000000000000000000000000000000000000008152f35b5f80fd5b346100975760e06003193601126100975773ffffffffffffffffffffffffffffffffffffffff6100c9611827565b1615610a515773ffffffffffffffffffffffffffffffffffffffff6100ec61184a565b1615610a29576100fa61186d565b3b1561010461186d565b906109e7576fffffffffffffffffffffffffffffffff610122611890565b16156109bf576101306118ce565b6101386118ce565b9067ffffffffffffffff4291161115610989576fffffffffffffffffffffffffffffffff6101646118af565b161563ffffffff6101736118e5565b16151461017e6118af565b906101876118e5565b901561094257335f52600160205260405f2073ffffffffffffffffffffffffffffffffffffffff6101b6611827565b165f5260205260405f2054805f525f60205260405f20908181155f14610934575050335f52600260205260405f206101ec611827565b908054680100000000000000008110156108da5761020f91600182018155611775565b73ffffffffffffffffffffffffffffffffffffffff80839493549260031b9316831b921b19161790555b335f52600360205260405f208054907fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff82146109075760018201905560405160208101917f0000000000000000000000000000000000000000000000000000000000000000835246604083015230606083015233608083015260a082015260a0815260c0810181811067ffffffffffffffff8211176108da5760405251902090335f52600160205260405f2073ffffffffffffffffffffffffffffffffffffffff610302611827565b165f526020528160405f20556103166118ce565b9061031f611827565b9061032942611b9b565b916103326118e5565b9061033b61184a565b9061034461186d565b61034c611890565b9261036c6103586118af565b966004600682015491015460801c90611768565b96604051936101c085019685881067ffffffffffffffff8911176108da578b97604052338652602086019a67ffffffffffffffff168b5260408601925f8452606087019273ffffffffffffffffffffffffffffffffffffffff168352608087019067ffffffffffffffff16815260a087019163ffffffff16825260c087019473ffffffffffffffffffffffffffffffffffffffff16855260e08701935f855261010088019673ffffffffffffffffffffffffffffffffffffffff1687526101208801986fffffffffffffffffffffffffffffffff1689526101408801975f895261016081019b6fffffffffffffffffffffffffffffffff168c5261018081019a5f8c526101a082019d8e525f525f60205260405f209d8e915173ffffffffffffffffffffffffffffffffffffffff1673ffffffffffffffffffffffffffffffffffffffff1682547fffffffffffffffffffffffff0000000000000000000000000000000000000000161782555167ffffffffffffffff1661053491907fffffffff0000000000000000ffffffffffffffffffffffffffffffffffffffff7bffffffffffffffff000000000000000000000000000000000000000083549260a01b169116179055565b5115158c549060e01b7cff0000000000000000000000000000000000000000000000000000000016907fffffff00ffffffffffffffffffffffffffffffffffffffffffffffffffffffff16178c5560018c01925173ffffffffffffffffffffffffffffffffffffffff1673ffffffffffffffffffffffffffffffffffffffff1683547fffffffffffffffffffffffff0000000000000000000000000000000000000000161783555167ffffffffffffffff166106389083907fffffffff0000000000000000ffffffffffffffffffffffffffffffffffffffff7bffffffffffffffff000000000000000000000000000000000000000083549260a01b169116179055565b5181547bffffffffffffffffffffffffffffffffffffffffffffffffffffffff167fffffffff0000000000000000000000000000000000000000000000000000000060e09290921b821617909155915160028a01805492519290931673ffffffffffffffffffffffffffffffffffffffff9091161760a09190911b7bffffffffffffffff000000000000000000000000000000000000000016179055516003870180547fffffffffffffffffffffffff00000000000000000000000000000000000000001673ffffffffffffffffffffffffffffffffffffffff9092169190911790559051905160801b7fffffffffffffffffffffffffffffffff00000000000000000000000000000000166fffffffffffffffffffffffffffffffff9091161760048501559051905160801b7fffffffffffffffffffffffffffffffff00000000000000000000000000000000166fffffffffffffffffffffffffffffffff9091161760058301555190600601556107af611827565b73ffffffffffffffffffffffffffffffffffffffff1690604051916107d26116d5565b73ffffffffffffffffffffffffffffffffffffffff1683526107f26116f8565b73ffffffffffffffffffffffffffffffffffffffff16602084015260443573ffffffffffffffffffffffffffffffffffffffff81168091036100975760408401526064356fffffffffffffffffffffffffffffffff811680910361009757606084015260843567ffffffffffffffff811680910361009757608084015260a4356fffffffffffffffffffffffffffffffff81168091036100975760a084015260c4359263ffffffff84168094036100975760209360c0820152827fd060fda760423fef3be633e50aada035c6130f0679641d1bed7e2df40082cb0760e03393a4604051908152f35b7f4e487b71000000000000000000000000000000000000000000000000000000005f52604160045260245ffd5b7f4e487b71000000000000000000000000000000000000000000000000000000005f52601160045260245ffd5b61093d91611aff565b610239565b6fffffffffffffffffffffffffffffffff63ffffffff927f48f92ae4000000000000000000000000000000000000000000000000000000005f52166004521660245260445ffd5b67ffffffffffffffff907f8d499f7d000000000000000000000000000000000000000000000000000000005f521660045260245ffd5b7fdd616a45000000000000000000000000000000000000000000000000000000005f5260045ffd5b73ffffffffffffffffffffffffffffffffffffffff907fd0b1b2a7000000000000000000000000000000000000000000000000000000005f521660045260245ffd5b7fd27b4443000000000000000000000000000000000000000000000000000000005f5260045ffd5b7f38bd55a6000000000000000000000000000000000000000000000000000000005f5260045ffd5b346100975760606003193601126100975760043567ffffffffffffffff811161009757610aaa90369060040161171b565b9060243567ffffffffffffffff811161009757610acb90369060040161171b565b60443567ffffffffffffffff811161009757610aeb90369060040161171b565b929094828114806111ff575b156111cc575f5b818110610b0757005b610b128183886117b7565b602081036111a157610b25838787611817565b3515610b32848888611817565b359015611176575081602091810103126100975735610b5282878a6117b7565b610b5d839293611aa7565b92600184015473ffffffffffffffffffffffffffffffffffffffff81168033036111475750610b8f8360788114611be7565b8260141161009757813560601c94603484106100975760148301358061111c575083603811610097577fffffffff000000000000000000000000000000000000000000000000000000006034840135167fa9059cbb0000000000000000000000000000000000000000000000000000000081036110f157508360441161009757610c40847fffffffffffffffffffffffff000000000000000000000000000000000000000060388601351615611be7565b8360581161009757605873ffffffffffffffffffffffffffffffffffffffff604485013560601c169301359360207fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffa88201106110ba575b5073ffffffffffffffffffffffffffffffffffffffff60038201541680870361108b57506002810180549073ffffffffffffffffffffffffffffffffffffffff821680860361105c5750825460ff8160e01c166110305767ffffffffffffffff9060a01c16804210156110055750906fffffffffffffffffffffffffffffffff91600484019483610d3087548060801c968791166118f8565b16808911610fd6575060e01c610eb9575b505050610d4d84611a4b565b6fffffffffffffffffffffffffffffffff835460801c911601916fffffffffffffffffffffffffffffffff83116109075773ffffffffffffffffffffffffffffffffffffffff92610dd991906fffffffffffffffffffffffffffffffff7fffffffffffffffffffffffffffffffff0000000000000000000000000000000083549260801b169116179055565b54169283604051918383528460208401527fd113ce7d3416d8e2888666a18e1466eea75d0ee60cce8c31a32a85202def360d60403394a4604051927f23b872dd000000000000000000000000000000000000000000000000000000005f5260045260245260445260205f60648180865af19060015f5114821615610e98575b6040525f60605215610e6d5750600101610afe565b7f5274afe7000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b906001811516610eb057823b15153d15161690610e58565b503d5f823e3d90fd5b610ec284611985565b916fffffffffffffffffffffffffffffffff610ede84876119e1565b16808911610fa7575067ffffffffffffffff9060a01c1667ffffffffffffffff83160315610d4157610f52610f9f9360058601906fffffffffffffffffffffffffffffffff7fffffffffffffffffffffffffffffffff0000000000000000000000000000000083549260801b169116179055565b907fffffffff0000000000000000ffffffffffffffffffffffffffffffffffffffff7bffffffffffffffff000000000000000000000000000000000000000083549260a01b169116179055565b8d8080610d41565b887f32616b64000000000000000000000000000000000000000000000000000000005f5260045260245260445ffd5b887ff480e285000000000000000000000000000000000000000000000000000000005f5260045260245260445ffd5b7ffe7902c7000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b877f31c289dd000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b857f33d3166e000000000000000000000000000000000000000000000000000000005f5260045260245260445ffd5b867f2d6ac127000000000000000000000000000000000000000000000000000000005f5260045260245260445ffd5b60587fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff916020969396030160031b1b16928d610c97565b7fdde8b608000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b7fe8039b68000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b7f502b946d000000000000000000000000000000000000000000000000000000005f523360045260245260445ffd5b7fa040ca29000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b7fcfb5fb5d000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b90507f8ee979f5000000000000000000000000000000000000000000000000000000005f5260045260245260445260645ffd5b50838114610af7565b34610097576080600319360112610097576112216116d5565b6112296116f8565b906044359173ffffffffffffffffffffffffffffffffffffffff5f921692835f52600260205260405f20549173ffffffffffffffffffffffffffffffffffffffff7fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff60643584018185821015809202180280821886108282881818021818929116905b8281106112c3576040858582519182526020820152f35b855f52600160205260405f20865f52600260205273ffffffffffffffffffffffffffffffffffffffff806112fa8460405f20611775565b90549060031b1c16165f5260205260405f20545f525f60205260405f208273ffffffffffffffffffffffffffffffffffffffff60038301541614611342575b506001016112ac565b600191956fffffffffffffffffffffffffffffffff61136361136a9361192a565b1690611768565b9490611339565b346100975760206003193601126100975760043561138e81611aa7565b73ffffffffffffffffffffffffffffffffffffffff815416918233036113ba576113b89250611aff565b005b827f23295f0e000000000000000000000000000000000000000000000000000000005f523360045260245260445ffd5b34610097576040600319360112610097576101a0906fffffffffffffffffffffffffffffffff6114186116d5565b82826114226116f8565b61142b8361174c565b5f83526020830160405161143e8161174c565b5f81525f60208201525f60408201525f60608201525f60808201525f60a08201525f60c0820152815267ffffffffffffffff604085015f815263ffffffff60c060608801945f865260808901965f885273ffffffffffffffffffffffffffffffffffffffff8360a08c019b5f8d52019b5f8d52165f52600160205273ffffffffffffffffffffffffffffffffffffffff60405f2091165f5260205260405f2054808d525f525f60205260405f206001810154906115d173ffffffffffffffffffffffffffffffffffffffff6002830154169260ff73ffffffffffffffffffffffffffffffffffffffff600385015416948a6004860154938654926fffffffffffffffffffffffffffffffff6005890154168260e01c99604051926115618461174c565b73ffffffffffffffffffffffffffffffffffffffff85168452602084015260408301526fffffffffffffffffffffffffffffffff87166060830152838560a01c16608083015260a0820152888b820152895260a01c168a5260e01c1615158a5260801c808b526006830154611768565b8b52896115dd8261192a565b1691828d526116a3575b50506040519b518c525173ffffffffffffffffffffffffffffffffffffffff81511660208d015273ffffffffffffffffffffffffffffffffffffffff60208201511660408d015273ffffffffffffffffffffffffffffffffffffffff60408201511660608d01528760608201511660808d01528460808201511660a08d01528760a082015116828d015201511660e08a015251166101008801525115156101208701525116610140850152516101608401525116610180820152f35b8991826116bc836116b66116cb95611985565b906119e1565b16908180821091180218611a4b565b168a528d806115e7565b6004359073ffffffffffffffffffffffffffffffffffffffff8216820361009757565b6024359073ffffffffffffffffffffffffffffffffffffffff8216820361009757565b9181601f840112156100975782359167ffffffffffffffff8311610097576020808501948460051b01011161009757565b60e0810190811067ffffffffffffffff8211176108da57604052565b9190820180921161090757565b805482101561178a575f5260205f2001905f90565b7f4e487b71000000000000000000000000000000000000000000000000000000005f52603260045260245ffd5b919081101561178a5760051b810135907fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe18136030182121561009757019081359167ffffffffffffffff8311610097576020018236038113610097579190565b919081101561178a5760051b0190565b60043573ffffffffffffffffffffffffffffffffffffffff811681036100975790565b60243573ffffffffffffffffffffffffffffffffffffffff811681036100975790565b60443573ffffffffffffffffffffffffffffffffffffffff811681036100975790565b6064356fffffffffffffffffffffffffffffffff811681036100975790565b60a4356fffffffffffffffffffffffffffffffff811681036100975790565b60843567ffffffffffffffff811681036100975790565b60c43563ffffffff811681036100975790565b906fffffffffffffffffffffffffffffffff809116911603906fffffffffffffffffffffffffffffffff821161090757565b805460ff8160e01c1690811561196d575b501561194657505f90565b600461196a9101546fffffffffffffffffffffffffffffffff8160801c91166118f8565b90565b67ffffffffffffffff915060a01c164210155f61193b565b6001015467ffffffffffffffff8160a01c164203904282116109075760e01c80156119b45761196a9104611b9b565b7f4e487b71000000000000000000000000000000000000000000000000000000005f52601260045260245ffd5b9067ffffffffffffffff80600284015460a01c16911603611a3257806fffffffffffffffffffffffffffffffff611a2b6004600561196a95015493015460801c8360801c906118f8565b91166118f8565b600501546fffffffffffffffffffffffffffffffff1690565b6fffffffffffffffffffffffffffffffff8111611a77576fffffffffffffffffffffffffffffffff1690565b7f6dfcc650000000000000000000000000000000000000000000000000000000005f52608060045260245260445ffd5b90815f525f60205260405f209173ffffffffffffffffffffffffffffffffffffffff83541615611ad45750565b7f495a0d7d000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b81549160ff8360e01c16611b965773ffffffffffffffffffffffffffffffffffffffff600181927c01000000000000000000000000000000000000000000000000000000007fffffff00ffffffffffffffffffffffffffffffffffffffffffffffffffffffff87161781550154169216907f0eacc78f9b7825280a64d8c70d21fdba612299a49e580dd9dcaa9e84325611b05f80a4565b505050565b67ffffffffffffffff8111611bb75767ffffffffffffffff1690565b7f6dfcc650000000000000000000000000000000000000000000000000000000005f52604060045260245260445ffd5b15611bef5750565b7f7034d089000000000000000000000000000000000000000000000000000000005f5260045260245ffd",
}

// MandateManager is an auto generated Go binding around an Ethereum contract.
type MandateManager struct {
	abi abi.ABI
}

// GetABI returns the ABI associated with this contract binding.
func (c *MandateManager) GetABI() abi.ABI {
	return c.abi
}

// NewMandateManager creates a new instance of MandateManager.
func NewMandateManager() *MandateManager {
	parsed, err := MandateManagerMetaData.ParseABI()
	if err != nil {
		panic(errors.New("invalid ABI: " + err.Error()))
	}
	return &MandateManager{abi: *parsed}
}

// Instance creates a wrapper for a deployed contract instance at the given address.
// Use this to create the instance object passed to abigen v2 library functions Call, Transact, etc.
func (c *MandateManager) Instance(backend bind.ContractBackend, addr common.Address) *bind.BoundContract {
	return bind.NewBoundContract(addr, c.abi, backend, backend, backend)
}

// PackConstructor is the Go binding used to pack the parameters required for
// contract deployment.
//
// Solidity: constructor(bytes32 deploymentId_) returns()
func (mandateManager *MandateManager) PackConstructor(deploymentId_ [32]byte) []byte {
	enc, err := mandateManager.abi.Pack("", deploymentId_)
	if err != nil {
		panic(err)
	}
	return enc
}

// PackCurrent is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xb10c364c.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function current(address owner, address delegate) view returns((bytes32,(address,address,address,uint128,uint64,uint128,uint32),uint64,bool,uint128,uint256,uint128) state)
func (mandateManager *MandateManager) PackCurrent(owner common.Address, delegate common.Address) []byte {
	enc, err := mandateManager.abi.Pack("current", owner, delegate)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackCurrent is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xb10c364c.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function current(address owner, address delegate) view returns((bytes32,(address,address,address,uint128,uint64,uint128,uint32),uint64,bool,uint128,uint256,uint128) state)
func (mandateManager *MandateManager) TryPackCurrent(owner common.Address, delegate common.Address) ([]byte, error) {
	return mandateManager.abi.Pack("current", owner, delegate)
}

// UnpackCurrent is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xb10c364c.
//
// Solidity: function current(address owner, address delegate) view returns((bytes32,(address,address,address,uint128,uint64,uint128,uint32),uint64,bool,uint128,uint256,uint128) state)
func (mandateManager *MandateManager) UnpackCurrent(data []byte) (MandateState, error) {
	out, err := mandateManager.abi.Unpack("current", data)
	if err != nil {
		return *new(MandateState), err
	}
	out0 := *abi.ConvertType(out[0], new(MandateState)).(*MandateState)
	return out0, nil
}

// PackDeploymentId is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xe16b1032.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function deploymentId() view returns(bytes32)
func (mandateManager *MandateManager) PackDeploymentId() []byte {
	enc, err := mandateManager.abi.Pack("deploymentId")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackDeploymentId is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xe16b1032.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function deploymentId() view returns(bytes32)
func (mandateManager *MandateManager) TryPackDeploymentId() ([]byte, error) {
	return mandateManager.abi.Pack("deploymentId")
}

// UnpackDeploymentId is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xe16b1032.
//
// Solidity: function deploymentId() view returns(bytes32)
func (mandateManager *MandateManager) UnpackDeploymentId(data []byte) ([32]byte, error) {
	out, err := mandateManager.abi.Unpack("deploymentId", data)
	if err != nil {
		return *new([32]byte), err
	}
	out0 := *abi.ConvertType(out[0], new([32]byte)).(*[32]byte)
	return out0, nil
}

// PackGrant is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xd0b0c33d.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function grant((address,address,address,uint128,uint64,uint128,uint32) terms) returns(bytes32 id)
func (mandateManager *MandateManager) PackGrant(terms MandateTerms) []byte {
	enc, err := mandateManager.abi.Pack("grant", terms)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackGrant is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xd0b0c33d.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function grant((address,address,address,uint128,uint64,uint128,uint32) terms) returns(bytes32 id)
func (mandateManager *MandateManager) TryPackGrant(terms MandateTerms) ([]byte, error) {
	return mandateManager.abi.Pack("grant", terms)
}

// UnpackGrant is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xd0b0c33d.
//
// Solidity: function grant((address,address,address,uint128,uint64,uint128,uint32) terms) returns(bytes32 id)
func (mandateManager *MandateManager) UnpackGrant(data []byte) ([32]byte, error) {
	out, err := mandateManager.abi.Unpack("grant", data)
	if err != nil {
		return *new([32]byte), err
	}
	out0 := *abi.ConvertType(out[0], new([32]byte)).(*[32]byte)
	return out0, nil
}

// PackLiveRemaining is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xb8a76c63.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function liveRemaining(address owner, address token, uint256 start, uint256 count) view returns(uint256 sum, uint256 delegates)
func (mandateManager *MandateManager) PackLiveRemaining(owner common.Address, token common.Address, start *big.Int, count *big.Int) []byte {
	enc, err := mandateManager.abi.Pack("liveRemaining", owner, token, start, count)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackLiveRemaining is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xb8a76c63.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function liveRemaining(address owner, address token, uint256 start, uint256 count) view returns(uint256 sum, uint256 delegates)
func (mandateManager *MandateManager) TryPackLiveRemaining(owner common.Address, token common.Address, start *big.Int, count *big.Int) ([]byte, error) {
	return mandateManager.abi.Pack("liveRemaining", owner, token, start, count)
}

// LiveRemainingOutput serves as a container for the return parameters of contract
// method LiveRemaining.
type LiveRemainingOutput struct {
	Sum       *big.Int
	Delegates *big.Int
}

// UnpackLiveRemaining is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xb8a76c63.
//
// Solidity: function liveRemaining(address owner, address token, uint256 start, uint256 count) view returns(uint256 sum, uint256 delegates)
func (mandateManager *MandateManager) UnpackLiveRemaining(data []byte) (LiveRemainingOutput, error) {
	out, err := mandateManager.abi.Unpack("liveRemaining", data)
	outstruct := new(LiveRemainingOutput)
	if err != nil {
		return *outstruct, err
	}
	outstruct.Sum = abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	outstruct.Delegates = abi.ConvertType(out[1], new(big.Int)).(*big.Int)
	return *outstruct, nil
}

// PackRedeemDelegations is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xcef6d209.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function redeemDelegations(bytes[] contexts, bytes32[] modes, bytes[] executions) returns()
func (mandateManager *MandateManager) PackRedeemDelegations(contexts [][]byte, modes [][32]byte, executions [][]byte) []byte {
	enc, err := mandateManager.abi.Pack("redeemDelegations", contexts, modes, executions)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackRedeemDelegations is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xcef6d209.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function redeemDelegations(bytes[] contexts, bytes32[] modes, bytes[] executions) returns()
func (mandateManager *MandateManager) TryPackRedeemDelegations(contexts [][]byte, modes [][32]byte, executions [][]byte) ([]byte, error) {
	return mandateManager.abi.Pack("redeemDelegations", contexts, modes, executions)
}

// PackRevoke is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xb75c7dc6.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function revoke(bytes32 id) returns()
func (mandateManager *MandateManager) PackRevoke(id [32]byte) []byte {
	enc, err := mandateManager.abi.Pack("revoke", id)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackRevoke is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xb75c7dc6.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function revoke(bytes32 id) returns()
func (mandateManager *MandateManager) TryPackRevoke(id [32]byte) ([]byte, error) {
	return mandateManager.abi.Pack("revoke", id)
}

// MandateManagerDrawn represents a Drawn event raised by the MandateManager contract.
type MandateManagerDrawn struct {
	Id        [32]byte
	Owner     common.Address
	Delegate  common.Address
	Recipient common.Address
	Amount    *big.Int
	Raw       *types.Log // Blockchain specific contextual infos
}

const MandateManagerDrawnEventName = "Drawn"

// ContractEventName returns the user-defined event name.
func (MandateManagerDrawn) ContractEventName() string {
	return MandateManagerDrawnEventName
}

// UnpackDrawnEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Drawn(bytes32 indexed id, address indexed owner, address indexed delegate, address recipient, uint256 amount)
func (mandateManager *MandateManager) UnpackDrawnEvent(log *types.Log) (*MandateManagerDrawn, error) {
	event := "Drawn"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != mandateManager.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(MandateManagerDrawn)
	if len(log.Data) > 0 {
		if err := mandateManager.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range mandateManager.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// MandateManagerGranted represents a Granted event raised by the MandateManager contract.
type MandateManagerGranted struct {
	Id       [32]byte
	Owner    common.Address
	Delegate common.Address
	Terms    MandateTerms
	Raw      *types.Log // Blockchain specific contextual infos
}

const MandateManagerGrantedEventName = "Granted"

// ContractEventName returns the user-defined event name.
func (MandateManagerGranted) ContractEventName() string {
	return MandateManagerGrantedEventName
}

// UnpackGrantedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Granted(bytes32 indexed id, address indexed owner, address indexed delegate, (address,address,address,uint128,uint64,uint128,uint32) terms)
func (mandateManager *MandateManager) UnpackGrantedEvent(log *types.Log) (*MandateManagerGranted, error) {
	event := "Granted"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != mandateManager.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(MandateManagerGranted)
	if len(log.Data) > 0 {
		if err := mandateManager.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range mandateManager.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// MandateManagerRevoked represents a Revoked event raised by the MandateManager contract.
type MandateManagerRevoked struct {
	Id       [32]byte
	Owner    common.Address
	Delegate common.Address
	Raw      *types.Log // Blockchain specific contextual infos
}

const MandateManagerRevokedEventName = "Revoked"

// ContractEventName returns the user-defined event name.
func (MandateManagerRevoked) ContractEventName() string {
	return MandateManagerRevokedEventName
}

// UnpackRevokedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Revoked(bytes32 indexed id, address indexed owner, address indexed delegate)
func (mandateManager *MandateManager) UnpackRevokedEvent(log *types.Log) (*MandateManagerRevoked, error) {
	event := "Revoked"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != mandateManager.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(MandateManagerRevoked)
	if len(log.Data) > 0 {
		if err := mandateManager.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range mandateManager.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// UnpackError attempts to decode the provided error data using user-defined
// error definitions.
func (mandateManager *MandateManager) UnpackError(raw []byte) (any, error) {
	if bytes.Equal(raw[:4], mandateManager.abi.Errors["CapExceeded"].ID.Bytes()[:4]) {
		return mandateManager.UnpackCapExceededError(raw[4:])
	}
	if bytes.Equal(raw[:4], mandateManager.abi.Errors["ExpiryNotInFuture"].ID.Bytes()[:4]) {
		return mandateManager.UnpackExpiryNotInFutureError(raw[4:])
	}
	if bytes.Equal(raw[:4], mandateManager.abi.Errors["IncompletePeriod"].ID.Bytes()[:4]) {
		return mandateManager.UnpackIncompletePeriodError(raw[4:])
	}
	if bytes.Equal(raw[:4], mandateManager.abi.Errors["LengthMismatch"].ID.Bytes()[:4]) {
		return mandateManager.UnpackLengthMismatchError(raw[4:])
	}
	if bytes.Equal(raw[:4], mandateManager.abi.Errors["MalformedContext"].ID.Bytes()[:4]) {
		return mandateManager.UnpackMalformedContextError(raw[4:])
	}
	if bytes.Equal(raw[:4], mandateManager.abi.Errors["MalformedExecution"].ID.Bytes()[:4]) {
		return mandateManager.UnpackMalformedExecutionError(raw[4:])
	}
	if bytes.Equal(raw[:4], mandateManager.abi.Errors["MandateExpired"].ID.Bytes()[:4]) {
		return mandateManager.UnpackMandateExpiredError(raw[4:])
	}
	if bytes.Equal(raw[:4], mandateManager.abi.Errors["MandateRevoked"].ID.Bytes()[:4]) {
		return mandateManager.UnpackMandateRevokedError(raw[4:])
	}
	if bytes.Equal(raw[:4], mandateManager.abi.Errors["NonZeroValue"].ID.Bytes()[:4]) {
		return mandateManager.UnpackNonZeroValueError(raw[4:])
	}
	if bytes.Equal(raw[:4], mandateManager.abi.Errors["NotATransfer"].ID.Bytes()[:4]) {
		return mandateManager.UnpackNotATransferError(raw[4:])
	}
	if bytes.Equal(raw[:4], mandateManager.abi.Errors["NotDelegate"].ID.Bytes()[:4]) {
		return mandateManager.UnpackNotDelegateError(raw[4:])
	}
	if bytes.Equal(raw[:4], mandateManager.abi.Errors["NotOwner"].ID.Bytes()[:4]) {
		return mandateManager.UnpackNotOwnerError(raw[4:])
	}
	if bytes.Equal(raw[:4], mandateManager.abi.Errors["PeriodCapExceeded"].ID.Bytes()[:4]) {
		return mandateManager.UnpackPeriodCapExceededError(raw[4:])
	}
	if bytes.Equal(raw[:4], mandateManager.abi.Errors["SafeCastOverflowedUintDowncast"].ID.Bytes()[:4]) {
		return mandateManager.UnpackSafeCastOverflowedUintDowncastError(raw[4:])
	}
	if bytes.Equal(raw[:4], mandateManager.abi.Errors["SafeERC20FailedOperation"].ID.Bytes()[:4]) {
		return mandateManager.UnpackSafeERC20FailedOperationError(raw[4:])
	}
	if bytes.Equal(raw[:4], mandateManager.abi.Errors["TokenHasNoCode"].ID.Bytes()[:4]) {
		return mandateManager.UnpackTokenHasNoCodeError(raw[4:])
	}
	if bytes.Equal(raw[:4], mandateManager.abi.Errors["UnknownMandate"].ID.Bytes()[:4]) {
		return mandateManager.UnpackUnknownMandateError(raw[4:])
	}
	if bytes.Equal(raw[:4], mandateManager.abi.Errors["UnsupportedMode"].ID.Bytes()[:4]) {
		return mandateManager.UnpackUnsupportedModeError(raw[4:])
	}
	if bytes.Equal(raw[:4], mandateManager.abi.Errors["WrongRecipient"].ID.Bytes()[:4]) {
		return mandateManager.UnpackWrongRecipientError(raw[4:])
	}
	if bytes.Equal(raw[:4], mandateManager.abi.Errors["WrongToken"].ID.Bytes()[:4]) {
		return mandateManager.UnpackWrongTokenError(raw[4:])
	}
	if bytes.Equal(raw[:4], mandateManager.abi.Errors["ZeroCap"].ID.Bytes()[:4]) {
		return mandateManager.UnpackZeroCapError(raw[4:])
	}
	if bytes.Equal(raw[:4], mandateManager.abi.Errors["ZeroDelegate"].ID.Bytes()[:4]) {
		return mandateManager.UnpackZeroDelegateError(raw[4:])
	}
	if bytes.Equal(raw[:4], mandateManager.abi.Errors["ZeroRecipient"].ID.Bytes()[:4]) {
		return mandateManager.UnpackZeroRecipientError(raw[4:])
	}
	return nil, errors.New("Unknown error")
}

// MandateManagerCapExceeded represents a CapExceeded error raised by the MandateManager contract.
type MandateManagerCapExceeded struct {
	Requested *big.Int
	Remaining *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error CapExceeded(uint256 requested, uint256 remaining)
func MandateManagerCapExceededErrorID() common.Hash {
	return common.HexToHash("0xf480e2850bfea7f2377ccca2189896041990c94ce0d428ccc05aefd1ae47897a")
}

// UnpackCapExceededError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error CapExceeded(uint256 requested, uint256 remaining)
func (mandateManager *MandateManager) UnpackCapExceededError(raw []byte) (*MandateManagerCapExceeded, error) {
	out := new(MandateManagerCapExceeded)
	if err := mandateManager.abi.UnpackIntoInterface(out, "CapExceeded", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// MandateManagerExpiryNotInFuture represents a ExpiryNotInFuture error raised by the MandateManager contract.
type MandateManagerExpiryNotInFuture struct {
	Expiry uint64
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ExpiryNotInFuture(uint64 expiry)
func MandateManagerExpiryNotInFutureErrorID() common.Hash {
	return common.HexToHash("0x8d499f7d88f2578b5cfffdc4bd257be1cf9f4c346e299f4fd4dd2fda0e1ff42e")
}

// UnpackExpiryNotInFutureError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ExpiryNotInFuture(uint64 expiry)
func (mandateManager *MandateManager) UnpackExpiryNotInFutureError(raw []byte) (*MandateManagerExpiryNotInFuture, error) {
	out := new(MandateManagerExpiryNotInFuture)
	if err := mandateManager.abi.UnpackIntoInterface(out, "ExpiryNotInFuture", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// MandateManagerIncompletePeriod represents a IncompletePeriod error raised by the MandateManager contract.
type MandateManagerIncompletePeriod struct {
	PeriodCap *big.Int
	Period    uint32
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error IncompletePeriod(uint128 periodCap, uint32 period)
func MandateManagerIncompletePeriodErrorID() common.Hash {
	return common.HexToHash("0x48f92ae4a2c22f71ed7b1619bbd501ee1c7dd4be7d1e286f64f6e35fe895b672")
}

// UnpackIncompletePeriodError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error IncompletePeriod(uint128 periodCap, uint32 period)
func (mandateManager *MandateManager) UnpackIncompletePeriodError(raw []byte) (*MandateManagerIncompletePeriod, error) {
	out := new(MandateManagerIncompletePeriod)
	if err := mandateManager.abi.UnpackIntoInterface(out, "IncompletePeriod", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// MandateManagerLengthMismatch represents a LengthMismatch error raised by the MandateManager contract.
type MandateManagerLengthMismatch struct {
	Contexts   *big.Int
	Modes      *big.Int
	Executions *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error LengthMismatch(uint256 contexts, uint256 modes, uint256 executions)
func MandateManagerLengthMismatchErrorID() common.Hash {
	return common.HexToHash("0x8ee979f5a38369de55d403e905578ce8be28a150144e1bb7c08798d7c078539f")
}

// UnpackLengthMismatchError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error LengthMismatch(uint256 contexts, uint256 modes, uint256 executions)
func (mandateManager *MandateManager) UnpackLengthMismatchError(raw []byte) (*MandateManagerLengthMismatch, error) {
	out := new(MandateManagerLengthMismatch)
	if err := mandateManager.abi.UnpackIntoInterface(out, "LengthMismatch", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// MandateManagerMalformedContext represents a MalformedContext error raised by the MandateManager contract.
type MandateManagerMalformedContext struct {
	Length *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error MalformedContext(uint256 length)
func MandateManagerMalformedContextErrorID() common.Hash {
	return common.HexToHash("0xcfb5fb5d617c69085a0528eed38dfd4c612795b086440d1947aea10540387fc4")
}

// UnpackMalformedContextError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error MalformedContext(uint256 length)
func (mandateManager *MandateManager) UnpackMalformedContextError(raw []byte) (*MandateManagerMalformedContext, error) {
	out := new(MandateManagerMalformedContext)
	if err := mandateManager.abi.UnpackIntoInterface(out, "MalformedContext", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// MandateManagerMalformedExecution represents a MalformedExecution error raised by the MandateManager contract.
type MandateManagerMalformedExecution struct {
	Length *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error MalformedExecution(uint256 length)
func MandateManagerMalformedExecutionErrorID() common.Hash {
	return common.HexToHash("0x7034d089cb534fc31e0d3f3a081cf950dff89c9e960b596fa5695d3e4f83dd77")
}

// UnpackMalformedExecutionError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error MalformedExecution(uint256 length)
func (mandateManager *MandateManager) UnpackMalformedExecutionError(raw []byte) (*MandateManagerMalformedExecution, error) {
	out := new(MandateManagerMalformedExecution)
	if err := mandateManager.abi.UnpackIntoInterface(out, "MalformedExecution", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// MandateManagerMandateExpired represents a MandateExpired error raised by the MandateManager contract.
type MandateManagerMandateExpired struct {
	Expiry uint64
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error MandateExpired(uint64 expiry)
func MandateManagerMandateExpiredErrorID() common.Hash {
	return common.HexToHash("0xfe7902c7076a74593c1acb95f6b6065517b1ae24fdd6727bf3fb729e05485907")
}

// UnpackMandateExpiredError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error MandateExpired(uint64 expiry)
func (mandateManager *MandateManager) UnpackMandateExpiredError(raw []byte) (*MandateManagerMandateExpired, error) {
	out := new(MandateManagerMandateExpired)
	if err := mandateManager.abi.UnpackIntoInterface(out, "MandateExpired", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// MandateManagerMandateRevoked represents a MandateRevoked error raised by the MandateManager contract.
type MandateManagerMandateRevoked struct {
	Id [32]byte
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error MandateRevoked(bytes32 id)
func MandateManagerMandateRevokedErrorID() common.Hash {
	return common.HexToHash("0x31c289dd93001fcacb63a0874240a9d06870135458e9be63e0463f46edf663fa")
}

// UnpackMandateRevokedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error MandateRevoked(bytes32 id)
func (mandateManager *MandateManager) UnpackMandateRevokedError(raw []byte) (*MandateManagerMandateRevoked, error) {
	out := new(MandateManagerMandateRevoked)
	if err := mandateManager.abi.UnpackIntoInterface(out, "MandateRevoked", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// MandateManagerNonZeroValue represents a NonZeroValue error raised by the MandateManager contract.
type MandateManagerNonZeroValue struct {
	Value *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NonZeroValue(uint256 value)
func MandateManagerNonZeroValueErrorID() common.Hash {
	return common.HexToHash("0xe8039b6886675d7f67d0ed5053ce9d38c15beea2c2aca6b6b33db4b46b17b415")
}

// UnpackNonZeroValueError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NonZeroValue(uint256 value)
func (mandateManager *MandateManager) UnpackNonZeroValueError(raw []byte) (*MandateManagerNonZeroValue, error) {
	out := new(MandateManagerNonZeroValue)
	if err := mandateManager.abi.UnpackIntoInterface(out, "NonZeroValue", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// MandateManagerNotATransfer represents a NotATransfer error raised by the MandateManager contract.
type MandateManagerNotATransfer struct {
	Selector [4]byte
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NotATransfer(bytes4 selector)
func MandateManagerNotATransferErrorID() common.Hash {
	return common.HexToHash("0xdde8b60894f0da6727fb93149a42f1490cb2b34aa98d84f0d57a6405a4936f99")
}

// UnpackNotATransferError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NotATransfer(bytes4 selector)
func (mandateManager *MandateManager) UnpackNotATransferError(raw []byte) (*MandateManagerNotATransfer, error) {
	out := new(MandateManagerNotATransfer)
	if err := mandateManager.abi.UnpackIntoInterface(out, "NotATransfer", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// MandateManagerNotDelegate represents a NotDelegate error raised by the MandateManager contract.
type MandateManagerNotDelegate struct {
	Caller   common.Address
	Delegate common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NotDelegate(address caller, address delegate)
func MandateManagerNotDelegateErrorID() common.Hash {
	return common.HexToHash("0x502b946d9bd312de33a7f189b1e534174130e2a9148d6f83eadb61bc8a23a94e")
}

// UnpackNotDelegateError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NotDelegate(address caller, address delegate)
func (mandateManager *MandateManager) UnpackNotDelegateError(raw []byte) (*MandateManagerNotDelegate, error) {
	out := new(MandateManagerNotDelegate)
	if err := mandateManager.abi.UnpackIntoInterface(out, "NotDelegate", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// MandateManagerNotOwner represents a NotOwner error raised by the MandateManager contract.
type MandateManagerNotOwner struct {
	Caller common.Address
	Owner  common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NotOwner(address caller, address owner)
func MandateManagerNotOwnerErrorID() common.Hash {
	return common.HexToHash("0x23295f0e104d137d137555eb51dbe25a9e6827007f9feb6ae8bb562312e3e202")
}

// UnpackNotOwnerError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NotOwner(address caller, address owner)
func (mandateManager *MandateManager) UnpackNotOwnerError(raw []byte) (*MandateManagerNotOwner, error) {
	out := new(MandateManagerNotOwner)
	if err := mandateManager.abi.UnpackIntoInterface(out, "NotOwner", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// MandateManagerPeriodCapExceeded represents a PeriodCapExceeded error raised by the MandateManager contract.
type MandateManagerPeriodCapExceeded struct {
	Requested *big.Int
	Remaining *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error PeriodCapExceeded(uint256 requested, uint256 remaining)
func MandateManagerPeriodCapExceededErrorID() common.Hash {
	return common.HexToHash("0x32616b64ece0897fba83a8653beb54f1007c9cb08944b25300886c12b0b6ae4c")
}

// UnpackPeriodCapExceededError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error PeriodCapExceeded(uint256 requested, uint256 remaining)
func (mandateManager *MandateManager) UnpackPeriodCapExceededError(raw []byte) (*MandateManagerPeriodCapExceeded, error) {
	out := new(MandateManagerPeriodCapExceeded)
	if err := mandateManager.abi.UnpackIntoInterface(out, "PeriodCapExceeded", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// MandateManagerSafeCastOverflowedUintDowncast represents a SafeCastOverflowedUintDowncast error raised by the MandateManager contract.
type MandateManagerSafeCastOverflowedUintDowncast struct {
	Bits  uint8
	Value *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error SafeCastOverflowedUintDowncast(uint8 bits, uint256 value)
func MandateManagerSafeCastOverflowedUintDowncastErrorID() common.Hash {
	return common.HexToHash("0x6dfcc6503a32754ce7a89698e18201fc5294fd4aad43edefee786f88423b1a12")
}

// UnpackSafeCastOverflowedUintDowncastError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error SafeCastOverflowedUintDowncast(uint8 bits, uint256 value)
func (mandateManager *MandateManager) UnpackSafeCastOverflowedUintDowncastError(raw []byte) (*MandateManagerSafeCastOverflowedUintDowncast, error) {
	out := new(MandateManagerSafeCastOverflowedUintDowncast)
	if err := mandateManager.abi.UnpackIntoInterface(out, "SafeCastOverflowedUintDowncast", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// MandateManagerSafeERC20FailedOperation represents a SafeERC20FailedOperation error raised by the MandateManager contract.
type MandateManagerSafeERC20FailedOperation struct {
	Token common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error SafeERC20FailedOperation(address token)
func MandateManagerSafeERC20FailedOperationErrorID() common.Hash {
	return common.HexToHash("0x5274afe73c98b4749fc91ffae6b7b574e7842cb2144a159e9377a5f20b32edf9")
}

// UnpackSafeERC20FailedOperationError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error SafeERC20FailedOperation(address token)
func (mandateManager *MandateManager) UnpackSafeERC20FailedOperationError(raw []byte) (*MandateManagerSafeERC20FailedOperation, error) {
	out := new(MandateManagerSafeERC20FailedOperation)
	if err := mandateManager.abi.UnpackIntoInterface(out, "SafeERC20FailedOperation", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// MandateManagerTokenHasNoCode represents a TokenHasNoCode error raised by the MandateManager contract.
type MandateManagerTokenHasNoCode struct {
	Token common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error TokenHasNoCode(address token)
func MandateManagerTokenHasNoCodeErrorID() common.Hash {
	return common.HexToHash("0xd0b1b2a7df4721a70ce9221ad01fae470035c185f197cbdf52b18117f777c29b")
}

// UnpackTokenHasNoCodeError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error TokenHasNoCode(address token)
func (mandateManager *MandateManager) UnpackTokenHasNoCodeError(raw []byte) (*MandateManagerTokenHasNoCode, error) {
	out := new(MandateManagerTokenHasNoCode)
	if err := mandateManager.abi.UnpackIntoInterface(out, "TokenHasNoCode", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// MandateManagerUnknownMandate represents a UnknownMandate error raised by the MandateManager contract.
type MandateManagerUnknownMandate struct {
	Id [32]byte
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error UnknownMandate(bytes32 id)
func MandateManagerUnknownMandateErrorID() common.Hash {
	return common.HexToHash("0x495a0d7de262f5c00effc322d9be742c6378a6a35027f9ae4774f2757a34c58d")
}

// UnpackUnknownMandateError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error UnknownMandate(bytes32 id)
func (mandateManager *MandateManager) UnpackUnknownMandateError(raw []byte) (*MandateManagerUnknownMandate, error) {
	out := new(MandateManagerUnknownMandate)
	if err := mandateManager.abi.UnpackIntoInterface(out, "UnknownMandate", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// MandateManagerUnsupportedMode represents a UnsupportedMode error raised by the MandateManager contract.
type MandateManagerUnsupportedMode struct {
	Mode [32]byte
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error UnsupportedMode(bytes32 mode)
func MandateManagerUnsupportedModeErrorID() common.Hash {
	return common.HexToHash("0xa040ca2949ff0c2d912807c65d413fd8dcc02756d36e3f3a4672270eb567ee88")
}

// UnpackUnsupportedModeError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error UnsupportedMode(bytes32 mode)
func (mandateManager *MandateManager) UnpackUnsupportedModeError(raw []byte) (*MandateManagerUnsupportedMode, error) {
	out := new(MandateManagerUnsupportedMode)
	if err := mandateManager.abi.UnpackIntoInterface(out, "UnsupportedMode", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// MandateManagerWrongRecipient represents a WrongRecipient error raised by the MandateManager contract.
type MandateManagerWrongRecipient struct {
	Requested common.Address
	Recipient common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error WrongRecipient(address requested, address recipient)
func MandateManagerWrongRecipientErrorID() common.Hash {
	return common.HexToHash("0x33d3166e2d840b0ebc4e31ac15b78fb2c3b5af52e7296f0fe189bdf7367fce29")
}

// UnpackWrongRecipientError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error WrongRecipient(address requested, address recipient)
func (mandateManager *MandateManager) UnpackWrongRecipientError(raw []byte) (*MandateManagerWrongRecipient, error) {
	out := new(MandateManagerWrongRecipient)
	if err := mandateManager.abi.UnpackIntoInterface(out, "WrongRecipient", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// MandateManagerWrongToken represents a WrongToken error raised by the MandateManager contract.
type MandateManagerWrongToken struct {
	Requested common.Address
	Token     common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error WrongToken(address requested, address token)
func MandateManagerWrongTokenErrorID() common.Hash {
	return common.HexToHash("0x2d6ac12780a15d0f0f793c91c5e4aa9fcefbfb57c254d11c3913ba36be3267f7")
}

// UnpackWrongTokenError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error WrongToken(address requested, address token)
func (mandateManager *MandateManager) UnpackWrongTokenError(raw []byte) (*MandateManagerWrongToken, error) {
	out := new(MandateManagerWrongToken)
	if err := mandateManager.abi.UnpackIntoInterface(out, "WrongToken", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// MandateManagerZeroCap represents a ZeroCap error raised by the MandateManager contract.
type MandateManagerZeroCap struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ZeroCap()
func MandateManagerZeroCapErrorID() common.Hash {
	return common.HexToHash("0xdd616a4561c371ee64970d3035439461f52c8101fcd15d482c919158021283bd")
}

// UnpackZeroCapError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ZeroCap()
func (mandateManager *MandateManager) UnpackZeroCapError(raw []byte) (*MandateManagerZeroCap, error) {
	out := new(MandateManagerZeroCap)
	if err := mandateManager.abi.UnpackIntoInterface(out, "ZeroCap", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// MandateManagerZeroDelegate represents a ZeroDelegate error raised by the MandateManager contract.
type MandateManagerZeroDelegate struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ZeroDelegate()
func MandateManagerZeroDelegateErrorID() common.Hash {
	return common.HexToHash("0x38bd55a6c33a3c8b3f3435524d9eccbb814bdcf6a8ae74acf476172dfc9b6040")
}

// UnpackZeroDelegateError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ZeroDelegate()
func (mandateManager *MandateManager) UnpackZeroDelegateError(raw []byte) (*MandateManagerZeroDelegate, error) {
	out := new(MandateManagerZeroDelegate)
	if err := mandateManager.abi.UnpackIntoInterface(out, "ZeroDelegate", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// MandateManagerZeroRecipient represents a ZeroRecipient error raised by the MandateManager contract.
type MandateManagerZeroRecipient struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ZeroRecipient()
func MandateManagerZeroRecipientErrorID() common.Hash {
	return common.HexToHash("0xd27b44434400f41bccba90cdfad4d72c6c290b6d2304333570252b0a1dc90ded")
}

// UnpackZeroRecipientError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ZeroRecipient()
func (mandateManager *MandateManager) UnpackZeroRecipientError(raw []byte) (*MandateManagerZeroRecipient, error) {
	out := new(MandateManagerZeroRecipient)
	if err := mandateManager.abi.UnpackIntoInterface(out, "ZeroRecipient", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// MarketRegistryMetaData contains all meta data concerning the MarketRegistry contract.
var MarketRegistryMetaData = bind.MetaData{
	ABI: "[{\"type\":\"constructor\",\"inputs\":[{\"name\":\"outcomeTokens_\",\"type\":\"address\",\"internalType\":\"contractIConditionalTokens\"},{\"name\":\"collateral_\",\"type\":\"address\",\"internalType\":\"contractIERC20\"},{\"name\":\"deploymentId_\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"collateral\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"contractIERC20\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"create\",\"inputs\":[{\"name\":\"specs\",\"type\":\"tuple[]\",\"internalType\":\"structMarketSpec[]\",\"components\":[{\"name\":\"oracle\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"closes\",\"type\":\"uint64\",\"internalType\":\"uint64\"},{\"name\":\"question\",\"type\":\"string\",\"internalType\":\"string\"},{\"name\":\"rules\",\"type\":\"string\",\"internalType\":\"string\"},{\"name\":\"labels\",\"type\":\"string[]\",\"internalType\":\"string[]\"}]}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"deploymentId\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"getMarket\",\"inputs\":[{\"name\":\"conditionId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}],\"outputs\":[{\"name\":\"\",\"type\":\"tuple\",\"internalType\":\"structMarketRecord\",\"components\":[{\"name\":\"creator\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"closes\",\"type\":\"uint64\",\"internalType\":\"uint64\"},{\"name\":\"oracle\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"questionId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"yesToken\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"noToken\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"outcomeTokens\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"contractIConditionalTokens\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"payouts\",\"inputs\":[{\"name\":\"conditionIds\",\"type\":\"bytes32[]\",\"internalType\":\"bytes32[]\"}],\"outputs\":[{\"name\":\"numerators\",\"type\":\"uint256[2][]\",\"internalType\":\"uint256[2][]\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"tokensOf\",\"inputs\":[{\"name\":\"conditionId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}],\"outputs\":[{\"name\":\"yesToken\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"noToken\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"event\",\"name\":\"MarketCreated\",\"inputs\":[{\"name\":\"conditionId\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"},{\"name\":\"creator\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"oracle\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"questionId\",\"type\":\"bytes32\",\"indexed\":false,\"internalType\":\"bytes32\"},{\"name\":\"closes\",\"type\":\"uint64\",\"indexed\":false,\"internalType\":\"uint64\"},{\"name\":\"yesToken\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"},{\"name\":\"noToken\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"},{\"name\":\"question\",\"type\":\"string\",\"indexed\":false,\"internalType\":\"string\"},{\"name\":\"rules\",\"type\":\"string\",\"indexed\":false,\"internalType\":\"string\"},{\"name\":\"labels\",\"type\":\"string[]\",\"indexed\":false,\"internalType\":\"string[]\"}],\"anonymous\":false},{\"type\":\"error\",\"name\":\"CloseNotInFuture\",\"inputs\":[{\"name\":\"spec\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"closes\",\"type\":\"uint64\",\"internalType\":\"uint64\"}]},{\"type\":\"error\",\"name\":\"EmptyQuestion\",\"inputs\":[{\"name\":\"spec\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"NotAContract\",\"inputs\":[{\"name\":\"account\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"UnknownMarket\",\"inputs\":[{\"name\":\"conditionId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}]},{\"type\":\"error\",\"name\":\"ZeroOracle\",\"inputs\":[{\"name\":\"spec\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]}]",
	ID:  "MarketRegistry",
	Bin: "0x60e03461010d57601f61154e38819003918201601f19168301916001600160401b038311848410176101115780849260609460405283398101031261010d5780516001600160a01b038116919082810361010d576020820151916001600160a01b03831680840361010d5761007f604061008893015195803b1515610125565b803b1515610125565b60805260a05260c052604051611400908161014e823960805181818161021d01528181610311015281816108b60152818161093e015281816109f401528181610a7c01528181610b3201528181610e0d01528181610e7f0152610efa015260a05181818160cf015281816109ad0152610aeb015260c051818181607c01526113be0152f35b5f80fd5b634e487b7160e01b5f52604160045260245ffd5b1561012d5750565b6322a2d07b60e21b5f9081526001600160a01b0391909116600452602490fdfe608060405260033611610010575f80fd5b5f3560e01c806355c5815e146105d357806379ebcfba146102755780639db22f7114610241578063b9a4e810146101f1578063c3c95c7b146100f3578063d8dfeb45146100a35763e16b103214610065575f80fd5b3461009f575f60031936011261009f5760206040517f00000000000000000000000000000000000000000000000000000000000000008152f35b5f80fd5b3461009f575f60031936011261009f57602060405173ffffffffffffffffffffffffffffffffffffffff7f0000000000000000000000000000000000000000000000000000000000000000168152f35b3461009f57602060031936011261009f575f60a0604051610113816111f4565b828152826020820152826040820152826060820152826080820152015260c061013d600435611361565b805473ffffffffffffffffffffffffffffffffffffffff811691600181015473ffffffffffffffffffffffffffffffffffffffff61017d8260a01c6113a7565b9167ffffffffffffffff600360028601549501549560a06040516101a0816111f4565b898152836020820193831c16835285604082019516855260608101968752608081019788520196875260405197885251166020870152511660408501525160608401525160808301525160a0820152f35b3461009f575f60031936011261009f57602060405173ffffffffffffffffffffffffffffffffffffffff7f0000000000000000000000000000000000000000000000000000000000000000168152f35b3461009f57602060031936011261009f57604061025f600435611361565b6003600282015491015482519182526020820152f35b3461009f57602060031936011261009f5760043567ffffffffffffffff811161009f576102a69036906004016111ae565b906102b0826112c5565b916102be6040519384611210565b8083527fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe06102eb826112c5565b015f5b8181106105b2575050905f9073ffffffffffffffffffffffffffffffffffffffff7f000000000000000000000000000000000000000000000000000000000000000016915b83811015610543578060051b8201359061034c82611361565b506040517fdd34de67000000000000000000000000000000000000000000000000000000008152826004820152602081602481885afa9081156104a0575f91610512575b5015610509576040516040810181811067ffffffffffffffff8211176104dc576040526040517f0504c8140000000000000000000000000000000000000000000000000000000081528360048201525f6024820152602081604481895afa9081156104a0575f916104ab575b508152604051927f0504c814000000000000000000000000000000000000000000000000000000008452600484015260016024840152602083604481885afa80156104a0575f9061046e575b60019350602082015261045b82886112dd565b5261046681876112dd565b505b01610333565b506020833d8211610498575b8161048760209383611210565b8101031261009f5760019251610448565b3d915061047a565b6040513d5f823e3d90fd5b90506020813d82116104d4575b816104c560209383611210565b8101031261009f5751886103fc565b3d91506104b8565b7f4e487b71000000000000000000000000000000000000000000000000000000005f52604160045260245ffd5b60019150610468565b90506020813d821161053b575b8161052c60209383611210565b8101031261009f575187610390565b3d915061051f565b846040518091602082016020835281518091526020604084019201905f5b81811061056f575050500390f35b918094509290925181905f915b6002831061059c5750505060206040600192019401910191849392610561565b602080600192845181520192019201919061057c565b60209060408051906105c48183611210565b368237828288010152016102ee565b3461009f57602060031936011261009f5760043567ffffffffffffffff811161009f576106049036906004016111ae565b905f5b828110156111ac578060051b8201357fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff618336030181121561009f57820190813573ffffffffffffffffffffffffffffffffffffffff811680820361009f571561118057602083014267ffffffffffffffff610681836111df565b161161068c826111df565b901561114657506040840135843603917fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe1830182121561009f5781860192833567ffffffffffffffff811161009f57803603602086011361009f571561111a5760a01361009f576040519360a0850185811067ffffffffffffffff8211176104dc576040528452359067ffffffffffffffff8216820361009f5767ffffffffffffffff9160208501521161009f57610745903690611251565b6040820152606083013567ffffffffffffffff811161009f5761076b9036908501611251565b926060820193845260808101359067ffffffffffffffff821161009f57019236601f8501121561009f5783356107a0816112c5565b946107ae6040519687611210565b81865260208087019260051b8201019036821161009f5760208101925b8284106110eb5750505050608082019384525f54906bffffffffffffffffffffffff808316146110be576bffffffffffffffffffffffff600181841601167fffffffffffffffffffffffffffffffffffffffff0000000000000000000000008316175f556108466bffffffffffffffffffffffff83166113a7565b9473ffffffffffffffffffffffffffffffffffffffff84511692604051937f852c6ae200000000000000000000000000000000000000000000000000000000855260048501528660248501526002604485015260208460648173ffffffffffffffffffffffffffffffffffffffff7f0000000000000000000000000000000000000000000000000000000000000000165afa9384156104a0575f9461108b575b50604051917f856296f70000000000000000000000000000000000000000000000000000000083525f60048401528460248401526001604484015260208360648173ffffffffffffffffffffffffffffffffffffffff7f0000000000000000000000000000000000000000000000000000000000000000165afa9283156104a0575f93611058575b50604051927f39dd753000000000000000000000000000000000000000000000000000000000845273ffffffffffffffffffffffffffffffffffffffff7f0000000000000000000000000000000000000000000000000000000000000000166004850152602484015260208360448173ffffffffffffffffffffffffffffffffffffffff7f0000000000000000000000000000000000000000000000000000000000000000165afa9283156104a0575f93611025575b50604051907f856296f70000000000000000000000000000000000000000000000000000000082525f60048301528560248301526002604483015260208260648173ffffffffffffffffffffffffffffffffffffffff7f0000000000000000000000000000000000000000000000000000000000000000165afa9182156104a0575f92610ff2575b50604051917f39dd753000000000000000000000000000000000000000000000000000000000835273ffffffffffffffffffffffffffffffffffffffff7f0000000000000000000000000000000000000000000000000000000000000000166004840152602483015260208260448173ffffffffffffffffffffffffffffffffffffffff7f0000000000000000000000000000000000000000000000000000000000000000165afa9182156104a0575f92610fbd575b50610d6f90610d61839688958c95506003898c73ffffffffffffffffffffffffffffffffffffffff67ffffffffffffffff60208301511691511660405194610ba9866111f4565b33865260208601928352604086019182526bffffffffffffffffffffffff606087019116815260808601928d845260a087019485528c5f52600160205273ffffffffffffffffffffffffffffffffffffffff8060405f20985116167fffffffffffffffffffffffff0000000000000000000000000000000000000000885416178755517fffffffff0000000000000000ffffffffffffffffffffffffffffffffffffffff7bffffffffffffffff000000000000000000000000000000000000000088549260a01b16911617865573ffffffffffffffffffffffffffffffffffffffff8060018801935116167fffffffffffffffffffffffff00000000000000000000000000000000000000008354161782555173ffffffffffffffffffffffffffffffffffffffff7fffffffffffffffffffffffff000000000000000000000000000000000000000083549260a01b1691161790555160028401555191015573ffffffffffffffffffffffffffffffffffffffff8a51169767ffffffffffffffff60208c0151169760408c0151925194519860405197885260208801526040870152606086015260e0608086015260e085019061131e565b9083820360a085015261131e565b81810360c0830152835180825260208201906020808260051b8501019601925f5b828110610f6c575050505050807f57051cbd64d11b6e291be6b97f325d80d9de183887dbbda4490f689ad81db5cf9133940390a4604051907fd42dc0c2000000000000000000000000000000000000000000000000000000008252600482015260208160248173ffffffffffffffffffffffffffffffffffffffff7f0000000000000000000000000000000000000000000000000000000000000000165afa9081156104a0575f91610f3b575b5015610e4f575b506001915001610607565b73ffffffffffffffffffffffffffffffffffffffff9051169173ffffffffffffffffffffffffffffffffffffffff7f0000000000000000000000000000000000000000000000000000000000000000163b1561009f57604051927fd96ee75400000000000000000000000000000000000000000000000000000000845260048401526024830152600260448301525f826064818373ffffffffffffffffffffffffffffffffffffffff7f0000000000000000000000000000000000000000000000000000000000000000165af19182156104a05760019215610e44575f610f3591611210565b84610e44565b90506020813d8211610f64575b81610f5560209383611210565b8101031261009f575186610e3d565b3d9150610f48565b91939681939596506020610fab827fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe06001958495030189528a5161131e565b98019501910191889594939192610d90565b91506020823d8211610fea575b81610fd760209383611210565b8101031261009f57610d6f915191610b62565b3d9150610fca565b9091506020813d821161101d575b8161100d60209383611210565b8101031261009f5751908b610aac565b3d9150611000565b9092506020813d8211611050575b8161104060209383611210565b8101031261009f5751918a610a24565b3d9150611033565b9092506020813d8211611083575b8161107360209383611210565b8101031261009f5751918a61096e565b3d9150611066565b9093506020813d82116110b6575b816110a660209383611210565b8101031261009f575192896108e6565b3d9150611099565b7f4e487b71000000000000000000000000000000000000000000000000000000005f52601160045260245ffd5b833567ffffffffffffffff811161009f5760209161110f8392833691870101611251565b8152019301926107cb565b857f8a017ca2000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b67ffffffffffffffff90847ffb6b453b000000000000000000000000000000000000000000000000000000005f526004521660245260445ffd5b507f93b0df4a000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b005b9181601f8401121561009f5782359167ffffffffffffffff831161009f576020808501948460051b01011161009f57565b3567ffffffffffffffff8116810361009f5790565b60c0810190811067ffffffffffffffff8211176104dc57604052565b90601f7fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe0910116810190811067ffffffffffffffff8211176104dc57604052565b81601f8201121561009f5780359067ffffffffffffffff82116104dc57604051926112a460207fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe0601f8601160185611210565b8284526020838301011161009f57815f926020809301838601378301015290565b67ffffffffffffffff81116104dc5760051b60200190565b80518210156112f15760209160051b010190565b7f4e487b71000000000000000000000000000000000000000000000000000000005f52603260045260245ffd5b907fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe0601f602080948051918291828752018686015e5f8582860101520116010190565b90815f52600160205260405f209160028301541561137c5750565b7f64d7c3f1000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b6040516bffffffffffffffffffffffff60208201927f00000000000000000000000000000000000000000000000000000000000000008452306040840152166060820152606081526113fa608082611210565b5190209056",
}

// MarketRegistry is an auto generated Go binding around an Ethereum contract.
type MarketRegistry struct {
	abi abi.ABI
}

// GetABI returns the ABI associated with this contract binding.
func (c *MarketRegistry) GetABI() abi.ABI {
	return c.abi
}

// NewMarketRegistry creates a new instance of MarketRegistry.
func NewMarketRegistry() *MarketRegistry {
	parsed, err := MarketRegistryMetaData.ParseABI()
	if err != nil {
		panic(errors.New("invalid ABI: " + err.Error()))
	}
	return &MarketRegistry{abi: *parsed}
}

// Instance creates a wrapper for a deployed contract instance at the given address.
// Use this to create the instance object passed to abigen v2 library functions Call, Transact, etc.
func (c *MarketRegistry) Instance(backend bind.ContractBackend, addr common.Address) *bind.BoundContract {
	return bind.NewBoundContract(addr, c.abi, backend, backend, backend)
}

// PackConstructor is the Go binding used to pack the parameters required for
// contract deployment.
//
// Solidity: constructor(address outcomeTokens_, address collateral_, bytes32 deploymentId_) returns()
func (marketRegistry *MarketRegistry) PackConstructor(outcomeTokens_ common.Address, collateral_ common.Address, deploymentId_ [32]byte) []byte {
	enc, err := marketRegistry.abi.Pack("", outcomeTokens_, collateral_, deploymentId_)
	if err != nil {
		panic(err)
	}
	return enc
}

// PackCollateral is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xd8dfeb45.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function collateral() view returns(address)
func (marketRegistry *MarketRegistry) PackCollateral() []byte {
	enc, err := marketRegistry.abi.Pack("collateral")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackCollateral is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xd8dfeb45.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function collateral() view returns(address)
func (marketRegistry *MarketRegistry) TryPackCollateral() ([]byte, error) {
	return marketRegistry.abi.Pack("collateral")
}

// UnpackCollateral is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xd8dfeb45.
//
// Solidity: function collateral() view returns(address)
func (marketRegistry *MarketRegistry) UnpackCollateral(data []byte) (common.Address, error) {
	out, err := marketRegistry.abi.Unpack("collateral", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackCreate is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x55c5815e.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function create((address,uint64,string,string,string[])[] specs) returns()
func (marketRegistry *MarketRegistry) PackCreate(specs []MarketSpec) []byte {
	enc, err := marketRegistry.abi.Pack("create", specs)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackCreate is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x55c5815e.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function create((address,uint64,string,string,string[])[] specs) returns()
func (marketRegistry *MarketRegistry) TryPackCreate(specs []MarketSpec) ([]byte, error) {
	return marketRegistry.abi.Pack("create", specs)
}

// PackDeploymentId is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xe16b1032.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function deploymentId() view returns(bytes32)
func (marketRegistry *MarketRegistry) PackDeploymentId() []byte {
	enc, err := marketRegistry.abi.Pack("deploymentId")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackDeploymentId is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xe16b1032.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function deploymentId() view returns(bytes32)
func (marketRegistry *MarketRegistry) TryPackDeploymentId() ([]byte, error) {
	return marketRegistry.abi.Pack("deploymentId")
}

// UnpackDeploymentId is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xe16b1032.
//
// Solidity: function deploymentId() view returns(bytes32)
func (marketRegistry *MarketRegistry) UnpackDeploymentId(data []byte) ([32]byte, error) {
	out, err := marketRegistry.abi.Unpack("deploymentId", data)
	if err != nil {
		return *new([32]byte), err
	}
	out0 := *abi.ConvertType(out[0], new([32]byte)).(*[32]byte)
	return out0, nil
}

// PackGetMarket is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xc3c95c7b.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function getMarket(bytes32 conditionId) view returns((address,uint64,address,bytes32,uint256,uint256))
func (marketRegistry *MarketRegistry) PackGetMarket(conditionId [32]byte) []byte {
	enc, err := marketRegistry.abi.Pack("getMarket", conditionId)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackGetMarket is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xc3c95c7b.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function getMarket(bytes32 conditionId) view returns((address,uint64,address,bytes32,uint256,uint256))
func (marketRegistry *MarketRegistry) TryPackGetMarket(conditionId [32]byte) ([]byte, error) {
	return marketRegistry.abi.Pack("getMarket", conditionId)
}

// UnpackGetMarket is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xc3c95c7b.
//
// Solidity: function getMarket(bytes32 conditionId) view returns((address,uint64,address,bytes32,uint256,uint256))
func (marketRegistry *MarketRegistry) UnpackGetMarket(data []byte) (MarketRecord, error) {
	out, err := marketRegistry.abi.Unpack("getMarket", data)
	if err != nil {
		return *new(MarketRecord), err
	}
	out0 := *abi.ConvertType(out[0], new(MarketRecord)).(*MarketRecord)
	return out0, nil
}

// PackOutcomeTokens is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xb9a4e810.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function outcomeTokens() view returns(address)
func (marketRegistry *MarketRegistry) PackOutcomeTokens() []byte {
	enc, err := marketRegistry.abi.Pack("outcomeTokens")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackOutcomeTokens is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xb9a4e810.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function outcomeTokens() view returns(address)
func (marketRegistry *MarketRegistry) TryPackOutcomeTokens() ([]byte, error) {
	return marketRegistry.abi.Pack("outcomeTokens")
}

// UnpackOutcomeTokens is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xb9a4e810.
//
// Solidity: function outcomeTokens() view returns(address)
func (marketRegistry *MarketRegistry) UnpackOutcomeTokens(data []byte) (common.Address, error) {
	out, err := marketRegistry.abi.Unpack("outcomeTokens", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackPayouts is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x79ebcfba.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function payouts(bytes32[] conditionIds) view returns(uint256[2][] numerators)
func (marketRegistry *MarketRegistry) PackPayouts(conditionIds [][32]byte) []byte {
	enc, err := marketRegistry.abi.Pack("payouts", conditionIds)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackPayouts is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x79ebcfba.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function payouts(bytes32[] conditionIds) view returns(uint256[2][] numerators)
func (marketRegistry *MarketRegistry) TryPackPayouts(conditionIds [][32]byte) ([]byte, error) {
	return marketRegistry.abi.Pack("payouts", conditionIds)
}

// UnpackPayouts is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x79ebcfba.
//
// Solidity: function payouts(bytes32[] conditionIds) view returns(uint256[2][] numerators)
func (marketRegistry *MarketRegistry) UnpackPayouts(data []byte) ([][2]*big.Int, error) {
	out, err := marketRegistry.abi.Unpack("payouts", data)
	if err != nil {
		return *new([][2]*big.Int), err
	}
	out0 := *abi.ConvertType(out[0], new([][2]*big.Int)).(*[][2]*big.Int)
	return out0, nil
}

// PackTokensOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x9db22f71.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function tokensOf(bytes32 conditionId) view returns(uint256 yesToken, uint256 noToken)
func (marketRegistry *MarketRegistry) PackTokensOf(conditionId [32]byte) []byte {
	enc, err := marketRegistry.abi.Pack("tokensOf", conditionId)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackTokensOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x9db22f71.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function tokensOf(bytes32 conditionId) view returns(uint256 yesToken, uint256 noToken)
func (marketRegistry *MarketRegistry) TryPackTokensOf(conditionId [32]byte) ([]byte, error) {
	return marketRegistry.abi.Pack("tokensOf", conditionId)
}

// TokensOfOutput serves as a container for the return parameters of contract
// method TokensOf.
type TokensOfOutput struct {
	YesToken *big.Int
	NoToken  *big.Int
}

// UnpackTokensOf is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x9db22f71.
//
// Solidity: function tokensOf(bytes32 conditionId) view returns(uint256 yesToken, uint256 noToken)
func (marketRegistry *MarketRegistry) UnpackTokensOf(data []byte) (TokensOfOutput, error) {
	out, err := marketRegistry.abi.Unpack("tokensOf", data)
	outstruct := new(TokensOfOutput)
	if err != nil {
		return *outstruct, err
	}
	outstruct.YesToken = abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	outstruct.NoToken = abi.ConvertType(out[1], new(big.Int)).(*big.Int)
	return *outstruct, nil
}

// MarketRegistryMarketCreated represents a MarketCreated event raised by the MarketRegistry contract.
type MarketRegistryMarketCreated struct {
	ConditionId [32]byte
	Creator     common.Address
	Oracle      common.Address
	QuestionId  [32]byte
	Closes      uint64
	YesToken    *big.Int
	NoToken     *big.Int
	Question    string
	Rules       string
	Labels      []string
	Raw         *types.Log // Blockchain specific contextual infos
}

const MarketRegistryMarketCreatedEventName = "MarketCreated"

// ContractEventName returns the user-defined event name.
func (MarketRegistryMarketCreated) ContractEventName() string {
	return MarketRegistryMarketCreatedEventName
}

// UnpackMarketCreatedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event MarketCreated(bytes32 indexed conditionId, address indexed creator, address indexed oracle, bytes32 questionId, uint64 closes, uint256 yesToken, uint256 noToken, string question, string rules, string[] labels)
func (marketRegistry *MarketRegistry) UnpackMarketCreatedEvent(log *types.Log) (*MarketRegistryMarketCreated, error) {
	event := "MarketCreated"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != marketRegistry.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(MarketRegistryMarketCreated)
	if len(log.Data) > 0 {
		if err := marketRegistry.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range marketRegistry.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// UnpackError attempts to decode the provided error data using user-defined
// error definitions.
func (marketRegistry *MarketRegistry) UnpackError(raw []byte) (any, error) {
	if bytes.Equal(raw[:4], marketRegistry.abi.Errors["CloseNotInFuture"].ID.Bytes()[:4]) {
		return marketRegistry.UnpackCloseNotInFutureError(raw[4:])
	}
	if bytes.Equal(raw[:4], marketRegistry.abi.Errors["EmptyQuestion"].ID.Bytes()[:4]) {
		return marketRegistry.UnpackEmptyQuestionError(raw[4:])
	}
	if bytes.Equal(raw[:4], marketRegistry.abi.Errors["NotAContract"].ID.Bytes()[:4]) {
		return marketRegistry.UnpackNotAContractError(raw[4:])
	}
	if bytes.Equal(raw[:4], marketRegistry.abi.Errors["UnknownMarket"].ID.Bytes()[:4]) {
		return marketRegistry.UnpackUnknownMarketError(raw[4:])
	}
	if bytes.Equal(raw[:4], marketRegistry.abi.Errors["ZeroOracle"].ID.Bytes()[:4]) {
		return marketRegistry.UnpackZeroOracleError(raw[4:])
	}
	return nil, errors.New("Unknown error")
}

// MarketRegistryCloseNotInFuture represents a CloseNotInFuture error raised by the MarketRegistry contract.
type MarketRegistryCloseNotInFuture struct {
	Spec   *big.Int
	Closes uint64
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error CloseNotInFuture(uint256 spec, uint64 closes)
func MarketRegistryCloseNotInFutureErrorID() common.Hash {
	return common.HexToHash("0xfb6b453b1c91530c16bbe4df3e889b6e910e5e3cafc6fa646203b5a6db0b9326")
}

// UnpackCloseNotInFutureError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error CloseNotInFuture(uint256 spec, uint64 closes)
func (marketRegistry *MarketRegistry) UnpackCloseNotInFutureError(raw []byte) (*MarketRegistryCloseNotInFuture, error) {
	out := new(MarketRegistryCloseNotInFuture)
	if err := marketRegistry.abi.UnpackIntoInterface(out, "CloseNotInFuture", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// MarketRegistryEmptyQuestion represents a EmptyQuestion error raised by the MarketRegistry contract.
type MarketRegistryEmptyQuestion struct {
	Spec *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error EmptyQuestion(uint256 spec)
func MarketRegistryEmptyQuestionErrorID() common.Hash {
	return common.HexToHash("0x8a017ca223f7435ae255586e0365c1aca3d2d5aea73dfee807f7437fecb2e967")
}

// UnpackEmptyQuestionError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error EmptyQuestion(uint256 spec)
func (marketRegistry *MarketRegistry) UnpackEmptyQuestionError(raw []byte) (*MarketRegistryEmptyQuestion, error) {
	out := new(MarketRegistryEmptyQuestion)
	if err := marketRegistry.abi.UnpackIntoInterface(out, "EmptyQuestion", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// MarketRegistryNotAContract represents a NotAContract error raised by the MarketRegistry contract.
type MarketRegistryNotAContract struct {
	Account common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NotAContract(address account)
func MarketRegistryNotAContractErrorID() common.Hash {
	return common.HexToHash("0x8a8b41ec6b8382733436ac0321a506b0d1e41dc29c8650d1fd1ff17e726ab809")
}

// UnpackNotAContractError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NotAContract(address account)
func (marketRegistry *MarketRegistry) UnpackNotAContractError(raw []byte) (*MarketRegistryNotAContract, error) {
	out := new(MarketRegistryNotAContract)
	if err := marketRegistry.abi.UnpackIntoInterface(out, "NotAContract", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// MarketRegistryUnknownMarket represents a UnknownMarket error raised by the MarketRegistry contract.
type MarketRegistryUnknownMarket struct {
	ConditionId [32]byte
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error UnknownMarket(bytes32 conditionId)
func MarketRegistryUnknownMarketErrorID() common.Hash {
	return common.HexToHash("0x64d7c3f1454d45ade9fd3625eb9777f4e29a5dec8d31cfdcde29d01cedd05caf")
}

// UnpackUnknownMarketError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error UnknownMarket(bytes32 conditionId)
func (marketRegistry *MarketRegistry) UnpackUnknownMarketError(raw []byte) (*MarketRegistryUnknownMarket, error) {
	out := new(MarketRegistryUnknownMarket)
	if err := marketRegistry.abi.UnpackIntoInterface(out, "UnknownMarket", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// MarketRegistryZeroOracle represents a ZeroOracle error raised by the MarketRegistry contract.
type MarketRegistryZeroOracle struct {
	Spec *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ZeroOracle(uint256 spec)
func MarketRegistryZeroOracleErrorID() common.Hash {
	return common.HexToHash("0x93b0df4aaa1623aa2912b1dcf48c46903d93de38f143866279f951847da9950c")
}

// UnpackZeroOracleError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ZeroOracle(uint256 spec)
func (marketRegistry *MarketRegistry) UnpackZeroOracleError(raw []byte) (*MarketRegistryZeroOracle, error) {
	out := new(MarketRegistryZeroOracle)
	if err := marketRegistry.abi.UnpackIntoInterface(out, "ZeroOracle", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// OperatorOracleMetaData contains all meta data concerning the OperatorOracle contract.
var OperatorOracleMetaData = bind.MetaData{
	ABI: "[{\"type\":\"constructor\",\"inputs\":[{\"name\":\"registry_\",\"type\":\"address\",\"internalType\":\"contractMarketRegistry\"},{\"name\":\"operator_\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"operator\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"outcomeTokens\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"contractIConditionalTokens\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"registry\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"contractMarketRegistry\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"resolve\",\"inputs\":[{\"name\":\"conditionIds\",\"type\":\"bytes32[]\",\"internalType\":\"bytes32[]\"},{\"name\":\"results\",\"type\":\"uint8[]\",\"internalType\":\"uint8[]\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"error\",\"name\":\"AlreadyResolved\",\"inputs\":[{\"name\":\"conditionId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}]},{\"type\":\"error\",\"name\":\"InvalidResult\",\"inputs\":[{\"name\":\"conditionId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"result\",\"type\":\"uint8\",\"internalType\":\"uint8\"}]},{\"type\":\"error\",\"name\":\"LengthMismatch\",\"inputs\":[{\"name\":\"conditionIds\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"results\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"NotOperator\",\"inputs\":[{\"name\":\"caller\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"WrongOracle\",\"inputs\":[{\"name\":\"conditionId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"oracle\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"ZeroOperator\",\"inputs\":[]}]",
	ID:  "OperatorOracle",
	Bin: "0x60e0806040523461010357604081610908803803809161001f8285610129565b833981010312610103578051906001600160a01b038216908183036101035760200151916001600160a01b038316808403610103571561011a57608052604051630b9a4e8160e41b815290602090829060049082905afa90811561010f575f916100c9575b5060a05260c0526040516107a79081610161823960805181818161010301526101f7015260a0518181816091015261022e015260c0518181816101b001526106e00152f35b90506020813d602011610107575b816100e460209383610129565b8101031261010357516001600160a01b0381168103610103575f610084565b5f80fd5b3d91506100d7565b6040513d5f823e3d90fd5b6389961e9160e01b5f5260045ffd5b601f909101601f19168101906001600160401b0382119082101761014c57604052565b634e487b7160e01b5f52604160045260245ffdfe60808060405260033611610011575f80fd5b5f3560e01c908163570ca73514610698575080635cd610ae146101275780637b103999146100b95763b9a4e81014610047575f80fd5b346100b5575f7ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc3601126100b557602060405173ffffffffffffffffffffffffffffffffffffffff7f0000000000000000000000000000000000000000000000000000000000000000168152f35b5f80fd5b346100b5575f7ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc3601126100b557602060405173ffffffffffffffffffffffffffffffffffffffff7f0000000000000000000000000000000000000000000000000000000000000000168152f35b346100b55760407ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc3601126100b55760043567ffffffffffffffff81116100b557610176903690600401610704565b60243567ffffffffffffffff81116100b557610196903690600401610704565b73ffffffffffffffffffffffffffffffffffffffff9291927f000000000000000000000000000000000000000000000000000000000000000016330361066c5780820361063d57915f9073ffffffffffffffffffffffffffffffffffffffff7f00000000000000000000000000000000000000000000000000000000000000001673ffffffffffffffffffffffffffffffffffffffff7f000000000000000000000000000000000000000000000000000000000000000016936060967fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe08801945b82811061028057005b61028b818484610735565b3590610298818a88610735565b359160ff83168093036100b557604051907fc3c95c7b00000000000000000000000000000000000000000000000000000000825280600483015260c0826024818a5afa918215610440575f9261056b575b5073ffffffffffffffffffffffffffffffffffffffff60408301511630810361053c57506040517fdd34de67000000000000000000000000000000000000000000000000000000008152600481018290526020816024818e5afa908115610440575f9161050b575b506104e0576001841015806104d5575b156104a557508a01516002830361049c5760015f935b03610494575f905b6040519361038d8d86610745565b6002855260208501928a3685378551600110156104675760ff1660408601528451156104675760ff168252893b156100b557604080517fc49298ac00000000000000000000000000000000000000000000000000000000815260048101929092526024820152925160448401819052839160648301915f905b80821061044b5750505090805f920381838c5af191821561044057600192610430575b5001610277565b5f61043a91610745565b8a610429565b6040513d5f823e3d90fd5b9193509160208060019286518152019401920185939291610406565b7f4e487b71000000000000000000000000000000000000000000000000000000005f52603260045260245ffd5b60019061037f565b60018093610377565b83907f69b414b8000000000000000000000000000000000000000000000000000000005f5260045260245260445ffd5b506003841115610361565b7f3c8e7e96000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b90506020813d8211610534575b8161052560209383610745565b810103126100b557518d610351565b3d9150610518565b907fbadc44f9000000000000000000000000000000000000000000000000000000005f5260045260245260445ffd5b90915060c0813d8211610635575b8161058660c09383610745565b810103126100b5576040519060c0820182811067ffffffffffffffff821117610608576040526105b581610786565b825260208101519067ffffffffffffffff821682036100b55760a09160208401526105e260408201610786565b60408401528d808201519084015260808101516080840152015160a0820152908c6102e9565b7f4e487b71000000000000000000000000000000000000000000000000000000005f52604160045260245ffd5b3d9150610579565b907fab8b67c6000000000000000000000000000000000000000000000000000000005f5260045260245260445ffd5b7f76c6c93a000000000000000000000000000000000000000000000000000000005f523360045260245ffd5b346100b5575f7ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc3601126100b55760209073ffffffffffffffffffffffffffffffffffffffff7f0000000000000000000000000000000000000000000000000000000000000000168152f35b9181601f840112156100b55782359167ffffffffffffffff83116100b5576020808501948460051b0101116100b557565b91908110156104675760051b0190565b90601f7fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe0910116810190811067ffffffffffffffff82111761060857604052565b519073ffffffffffffffffffffffffffffffffffffffff821682036100b55756",
}

// OperatorOracle is an auto generated Go binding around an Ethereum contract.
type OperatorOracle struct {
	abi abi.ABI
}

// GetABI returns the ABI associated with this contract binding.
func (c *OperatorOracle) GetABI() abi.ABI {
	return c.abi
}

// NewOperatorOracle creates a new instance of OperatorOracle.
func NewOperatorOracle() *OperatorOracle {
	parsed, err := OperatorOracleMetaData.ParseABI()
	if err != nil {
		panic(errors.New("invalid ABI: " + err.Error()))
	}
	return &OperatorOracle{abi: *parsed}
}

// Instance creates a wrapper for a deployed contract instance at the given address.
// Use this to create the instance object passed to abigen v2 library functions Call, Transact, etc.
func (c *OperatorOracle) Instance(backend bind.ContractBackend, addr common.Address) *bind.BoundContract {
	return bind.NewBoundContract(addr, c.abi, backend, backend, backend)
}

// PackConstructor is the Go binding used to pack the parameters required for
// contract deployment.
//
// Solidity: constructor(address registry_, address operator_) returns()
func (operatorOracle *OperatorOracle) PackConstructor(registry_ common.Address, operator_ common.Address) []byte {
	enc, err := operatorOracle.abi.Pack("", registry_, operator_)
	if err != nil {
		panic(err)
	}
	return enc
}

// PackOperator is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x570ca735.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function operator() view returns(address)
func (operatorOracle *OperatorOracle) PackOperator() []byte {
	enc, err := operatorOracle.abi.Pack("operator")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackOperator is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x570ca735.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function operator() view returns(address)
func (operatorOracle *OperatorOracle) TryPackOperator() ([]byte, error) {
	return operatorOracle.abi.Pack("operator")
}

// UnpackOperator is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x570ca735.
//
// Solidity: function operator() view returns(address)
func (operatorOracle *OperatorOracle) UnpackOperator(data []byte) (common.Address, error) {
	out, err := operatorOracle.abi.Unpack("operator", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackOutcomeTokens is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xb9a4e810.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function outcomeTokens() view returns(address)
func (operatorOracle *OperatorOracle) PackOutcomeTokens() []byte {
	enc, err := operatorOracle.abi.Pack("outcomeTokens")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackOutcomeTokens is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xb9a4e810.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function outcomeTokens() view returns(address)
func (operatorOracle *OperatorOracle) TryPackOutcomeTokens() ([]byte, error) {
	return operatorOracle.abi.Pack("outcomeTokens")
}

// UnpackOutcomeTokens is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xb9a4e810.
//
// Solidity: function outcomeTokens() view returns(address)
func (operatorOracle *OperatorOracle) UnpackOutcomeTokens(data []byte) (common.Address, error) {
	out, err := operatorOracle.abi.Unpack("outcomeTokens", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackRegistry is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x7b103999.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function registry() view returns(address)
func (operatorOracle *OperatorOracle) PackRegistry() []byte {
	enc, err := operatorOracle.abi.Pack("registry")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackRegistry is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x7b103999.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function registry() view returns(address)
func (operatorOracle *OperatorOracle) TryPackRegistry() ([]byte, error) {
	return operatorOracle.abi.Pack("registry")
}

// UnpackRegistry is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x7b103999.
//
// Solidity: function registry() view returns(address)
func (operatorOracle *OperatorOracle) UnpackRegistry(data []byte) (common.Address, error) {
	out, err := operatorOracle.abi.Unpack("registry", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackResolve is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x5cd610ae.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function resolve(bytes32[] conditionIds, uint8[] results) returns()
func (operatorOracle *OperatorOracle) PackResolve(conditionIds [][32]byte, results []uint8) []byte {
	enc, err := operatorOracle.abi.Pack("resolve", conditionIds, results)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackResolve is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x5cd610ae.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function resolve(bytes32[] conditionIds, uint8[] results) returns()
func (operatorOracle *OperatorOracle) TryPackResolve(conditionIds [][32]byte, results []uint8) ([]byte, error) {
	return operatorOracle.abi.Pack("resolve", conditionIds, results)
}

// UnpackError attempts to decode the provided error data using user-defined
// error definitions.
func (operatorOracle *OperatorOracle) UnpackError(raw []byte) (any, error) {
	if bytes.Equal(raw[:4], operatorOracle.abi.Errors["AlreadyResolved"].ID.Bytes()[:4]) {
		return operatorOracle.UnpackAlreadyResolvedError(raw[4:])
	}
	if bytes.Equal(raw[:4], operatorOracle.abi.Errors["InvalidResult"].ID.Bytes()[:4]) {
		return operatorOracle.UnpackInvalidResultError(raw[4:])
	}
	if bytes.Equal(raw[:4], operatorOracle.abi.Errors["LengthMismatch"].ID.Bytes()[:4]) {
		return operatorOracle.UnpackLengthMismatchError(raw[4:])
	}
	if bytes.Equal(raw[:4], operatorOracle.abi.Errors["NotOperator"].ID.Bytes()[:4]) {
		return operatorOracle.UnpackNotOperatorError(raw[4:])
	}
	if bytes.Equal(raw[:4], operatorOracle.abi.Errors["WrongOracle"].ID.Bytes()[:4]) {
		return operatorOracle.UnpackWrongOracleError(raw[4:])
	}
	if bytes.Equal(raw[:4], operatorOracle.abi.Errors["ZeroOperator"].ID.Bytes()[:4]) {
		return operatorOracle.UnpackZeroOperatorError(raw[4:])
	}
	return nil, errors.New("Unknown error")
}

// OperatorOracleAlreadyResolved represents a AlreadyResolved error raised by the OperatorOracle contract.
type OperatorOracleAlreadyResolved struct {
	ConditionId [32]byte
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error AlreadyResolved(bytes32 conditionId)
func OperatorOracleAlreadyResolvedErrorID() common.Hash {
	return common.HexToHash("0x3c8e7e96e95b09afd1de19e3af879de5c7aa2953f6e08ebb8a01207bd3f6c8bf")
}

// UnpackAlreadyResolvedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error AlreadyResolved(bytes32 conditionId)
func (operatorOracle *OperatorOracle) UnpackAlreadyResolvedError(raw []byte) (*OperatorOracleAlreadyResolved, error) {
	out := new(OperatorOracleAlreadyResolved)
	if err := operatorOracle.abi.UnpackIntoInterface(out, "AlreadyResolved", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// OperatorOracleInvalidResult represents a InvalidResult error raised by the OperatorOracle contract.
type OperatorOracleInvalidResult struct {
	ConditionId [32]byte
	Result      uint8
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error InvalidResult(bytes32 conditionId, uint8 result)
func OperatorOracleInvalidResultErrorID() common.Hash {
	return common.HexToHash("0x69b414b87cf4ee1be9b2018c64fffbc65514c1aad3af1fcbc282417073fb265a")
}

// UnpackInvalidResultError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error InvalidResult(bytes32 conditionId, uint8 result)
func (operatorOracle *OperatorOracle) UnpackInvalidResultError(raw []byte) (*OperatorOracleInvalidResult, error) {
	out := new(OperatorOracleInvalidResult)
	if err := operatorOracle.abi.UnpackIntoInterface(out, "InvalidResult", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// OperatorOracleLengthMismatch represents a LengthMismatch error raised by the OperatorOracle contract.
type OperatorOracleLengthMismatch struct {
	ConditionIds *big.Int
	Results      *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error LengthMismatch(uint256 conditionIds, uint256 results)
func OperatorOracleLengthMismatchErrorID() common.Hash {
	return common.HexToHash("0xab8b67c6893c59617ef3ba4b4b942e9791f2572db2fdb32028356532f3b7396a")
}

// UnpackLengthMismatchError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error LengthMismatch(uint256 conditionIds, uint256 results)
func (operatorOracle *OperatorOracle) UnpackLengthMismatchError(raw []byte) (*OperatorOracleLengthMismatch, error) {
	out := new(OperatorOracleLengthMismatch)
	if err := operatorOracle.abi.UnpackIntoInterface(out, "LengthMismatch", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// OperatorOracleNotOperator represents a NotOperator error raised by the OperatorOracle contract.
type OperatorOracleNotOperator struct {
	Caller common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NotOperator(address caller)
func OperatorOracleNotOperatorErrorID() common.Hash {
	return common.HexToHash("0x76c6c93a6423c7e2cef5f93921b1d4d1a5ffb795cd7cfed2df95566b7c7f7c40")
}

// UnpackNotOperatorError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NotOperator(address caller)
func (operatorOracle *OperatorOracle) UnpackNotOperatorError(raw []byte) (*OperatorOracleNotOperator, error) {
	out := new(OperatorOracleNotOperator)
	if err := operatorOracle.abi.UnpackIntoInterface(out, "NotOperator", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// OperatorOracleWrongOracle represents a WrongOracle error raised by the OperatorOracle contract.
type OperatorOracleWrongOracle struct {
	ConditionId [32]byte
	Oracle      common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error WrongOracle(bytes32 conditionId, address oracle)
func OperatorOracleWrongOracleErrorID() common.Hash {
	return common.HexToHash("0xbadc44f913ef50b0b32235bf724282558e20bbe3698733aac49cc322d9820265")
}

// UnpackWrongOracleError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error WrongOracle(bytes32 conditionId, address oracle)
func (operatorOracle *OperatorOracle) UnpackWrongOracleError(raw []byte) (*OperatorOracleWrongOracle, error) {
	out := new(OperatorOracleWrongOracle)
	if err := operatorOracle.abi.UnpackIntoInterface(out, "WrongOracle", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// OperatorOracleZeroOperator represents a ZeroOperator error raised by the OperatorOracle contract.
type OperatorOracleZeroOperator struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ZeroOperator()
func OperatorOracleZeroOperatorErrorID() common.Hash {
	return common.HexToHash("0x89961e91613b49840d0ff97d3c49f058682f235a628f47cb992df4aad1949179")
}

// UnpackZeroOperatorError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ZeroOperator()
func (operatorOracle *OperatorOracle) UnpackZeroOperatorError(raw []byte) (*OperatorOracleZeroOperator, error) {
	out := new(OperatorOracleZeroOperator)
	if err := operatorOracle.abi.UnpackIntoInterface(out, "ZeroOperator", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// OutcomeTokensMetaData contains all meta data concerning the OutcomeTokens contract.
var OutcomeTokensMetaData = bind.MetaData{
	ABI: "[{\"type\":\"constructor\",\"inputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"balanceOf\",\"inputs\":[{\"name\":\"account\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"id\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"balanceOfBatch\",\"inputs\":[{\"name\":\"accounts\",\"type\":\"address[]\",\"internalType\":\"address[]\"},{\"name\":\"ids\",\"type\":\"uint256[]\",\"internalType\":\"uint256[]\"}],\"outputs\":[{\"name\":\"\",\"type\":\"uint256[]\",\"internalType\":\"uint256[]\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"getCollectionId\",\"inputs\":[{\"name\":\"parentCollectionId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"conditionId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"indexSet\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"getConditionId\",\"inputs\":[{\"name\":\"oracle\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"questionId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"outcomeSlotCount\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}],\"stateMutability\":\"pure\"},{\"type\":\"function\",\"name\":\"getOutcomeSlotCount\",\"inputs\":[{\"name\":\"conditionId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}],\"outputs\":[{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"getPositionId\",\"inputs\":[{\"name\":\"collateralToken\",\"type\":\"address\",\"internalType\":\"contractIERC20\"},{\"name\":\"collectionId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}],\"outputs\":[{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"pure\"},{\"type\":\"function\",\"name\":\"isApprovedForAll\",\"inputs\":[{\"name\":\"account\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"operator\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[{\"name\":\"\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"mergePositions\",\"inputs\":[{\"name\":\"collateralToken\",\"type\":\"address\",\"internalType\":\"contractIERC20\"},{\"name\":\"parentCollectionId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"conditionId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"partition\",\"type\":\"uint256[]\",\"internalType\":\"uint256[]\"},{\"name\":\"amount\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"payoutDenominator\",\"inputs\":[{\"name\":\"conditionId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}],\"outputs\":[{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"payoutNumerators\",\"inputs\":[{\"name\":\"conditionId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"prepareCondition\",\"inputs\":[{\"name\":\"oracle\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"questionId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"outcomeSlotCount\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"redeemPositions\",\"inputs\":[{\"name\":\"collateralToken\",\"type\":\"address\",\"internalType\":\"contractIERC20\"},{\"name\":\"parentCollectionId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"conditionId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"indexSets\",\"type\":\"uint256[]\",\"internalType\":\"uint256[]\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"reportPayouts\",\"inputs\":[{\"name\":\"questionId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"payouts\",\"type\":\"uint256[]\",\"internalType\":\"uint256[]\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"safeBatchTransferFrom\",\"inputs\":[{\"name\":\"from\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"to\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"ids\",\"type\":\"uint256[]\",\"internalType\":\"uint256[]\"},{\"name\":\"values\",\"type\":\"uint256[]\",\"internalType\":\"uint256[]\"},{\"name\":\"data\",\"type\":\"bytes\",\"internalType\":\"bytes\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"safeTransferFrom\",\"inputs\":[{\"name\":\"from\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"to\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"id\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"value\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"data\",\"type\":\"bytes\",\"internalType\":\"bytes\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"setApprovalForAll\",\"inputs\":[{\"name\":\"operator\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"approved\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"splitPosition\",\"inputs\":[{\"name\":\"collateralToken\",\"type\":\"address\",\"internalType\":\"contractIERC20\"},{\"name\":\"parentCollectionId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"conditionId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"partition\",\"type\":\"uint256[]\",\"internalType\":\"uint256[]\"},{\"name\":\"amount\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"supportsInterface\",\"inputs\":[{\"name\":\"interfaceId\",\"type\":\"bytes4\",\"internalType\":\"bytes4\"}],\"outputs\":[{\"name\":\"\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"uri\",\"inputs\":[{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"\",\"type\":\"string\",\"internalType\":\"string\"}],\"stateMutability\":\"view\"},{\"type\":\"event\",\"name\":\"ApprovalForAll\",\"inputs\":[{\"name\":\"account\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"operator\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"approved\",\"type\":\"bool\",\"indexed\":false,\"internalType\":\"bool\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"ConditionPreparation\",\"inputs\":[{\"name\":\"conditionId\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"},{\"name\":\"oracle\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"questionId\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"},{\"name\":\"outcomeSlotCount\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"ConditionResolution\",\"inputs\":[{\"name\":\"conditionId\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"},{\"name\":\"oracle\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"questionId\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"},{\"name\":\"outcomeSlotCount\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"},{\"name\":\"payoutNumerators\",\"type\":\"uint256[]\",\"indexed\":false,\"internalType\":\"uint256[]\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"PayoutRedemption\",\"inputs\":[{\"name\":\"redeemer\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"collateralToken\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"contractIERC20\"},{\"name\":\"parentCollectionId\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"},{\"name\":\"conditionId\",\"type\":\"bytes32\",\"indexed\":false,\"internalType\":\"bytes32\"},{\"name\":\"indexSets\",\"type\":\"uint256[]\",\"indexed\":false,\"internalType\":\"uint256[]\"},{\"name\":\"payout\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"PositionSplit\",\"inputs\":[{\"name\":\"stakeholder\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"collateralToken\",\"type\":\"address\",\"indexed\":false,\"internalType\":\"contractIERC20\"},{\"name\":\"parentCollectionId\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"},{\"name\":\"conditionId\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"},{\"name\":\"partition\",\"type\":\"uint256[]\",\"indexed\":false,\"internalType\":\"uint256[]\"},{\"name\":\"amount\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"PositionsMerge\",\"inputs\":[{\"name\":\"stakeholder\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"collateralToken\",\"type\":\"address\",\"indexed\":false,\"internalType\":\"contractIERC20\"},{\"name\":\"parentCollectionId\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"},{\"name\":\"conditionId\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"},{\"name\":\"partition\",\"type\":\"uint256[]\",\"indexed\":false,\"internalType\":\"uint256[]\"},{\"name\":\"amount\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"TransferBatch\",\"inputs\":[{\"name\":\"operator\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"from\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"to\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"ids\",\"type\":\"uint256[]\",\"indexed\":false,\"internalType\":\"uint256[]\"},{\"name\":\"values\",\"type\":\"uint256[]\",\"indexed\":false,\"internalType\":\"uint256[]\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"TransferSingle\",\"inputs\":[{\"name\":\"operator\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"from\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"to\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"id\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"},{\"name\":\"value\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"URI\",\"inputs\":[{\"name\":\"value\",\"type\":\"string\",\"indexed\":false,\"internalType\":\"string\"},{\"name\":\"id\",\"type\":\"uint256\",\"indexed\":true,\"internalType\":\"uint256\"}],\"anonymous\":false},{\"type\":\"error\",\"name\":\"AlreadyPrepared\",\"inputs\":[{\"name\":\"conditionId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}]},{\"type\":\"error\",\"name\":\"AlreadyResolved\",\"inputs\":[{\"name\":\"conditionId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}]},{\"type\":\"error\",\"name\":\"ERC1155InsufficientBalance\",\"inputs\":[{\"name\":\"sender\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"balance\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"needed\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"tokenId\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"ERC1155InvalidApprover\",\"inputs\":[{\"name\":\"approver\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"ERC1155InvalidArrayLength\",\"inputs\":[{\"name\":\"idsLength\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"valuesLength\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"ERC1155InvalidOperator\",\"inputs\":[{\"name\":\"operator\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"ERC1155InvalidReceiver\",\"inputs\":[{\"name\":\"receiver\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"ERC1155InvalidSender\",\"inputs\":[{\"name\":\"sender\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"ERC1155MissingApprovalForAll\",\"inputs\":[{\"name\":\"operator\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"owner\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"InvalidIndexSet\",\"inputs\":[{\"name\":\"indexSet\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"InvalidSlotCount\",\"inputs\":[{\"name\":\"outcomeSlotCount\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"NestedPositionsUnsupported\",\"inputs\":[{\"name\":\"parentCollectionId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}]},{\"type\":\"error\",\"name\":\"NotPrepared\",\"inputs\":[{\"name\":\"conditionId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}]},{\"type\":\"error\",\"name\":\"NotResolved\",\"inputs\":[{\"name\":\"conditionId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}]},{\"type\":\"error\",\"name\":\"OverlappingIndexSet\",\"inputs\":[{\"name\":\"indexSet\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"PartitionTooSmall\",\"inputs\":[{\"name\":\"length\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"SafeERC20FailedOperation\",\"inputs\":[{\"name\":\"token\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"ZeroPayouts\",\"inputs\":[{\"name\":\"conditionId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}]}]",
	ID:  "OutcomeTokens",
	Bin: "0x60803460b35760208101906001600160401b03821181831017609f575f9160405252600254600181811c911680156096575b6020821014608257601f81116054575b5f60025560405161296090816100b88239f35b801560415760025f52601f60205f20910160051c5f5b81811060765750506041565b5f83820155600101606a565b634e487b7160e01b5f52602260045260245ffd5b90607f16906031565b634e487b7160e01b5f52604160045260245ffd5b5f80fdfe608060405260033611610010575f80fd5b5f3560e01c8062fdd58e1461014257806301b7037c1461013d57806301ffc9a7146101385780630504c814146101335780630e89341c1461012e5780632eb2c2d61461012957806339dd7530146101245780634e1273f41461011f57806372ce42751461011a578063852c6ae214610115578063856296f7146101105780639e7212ad1461010b578063a22cb46514610106578063c49298ac14610101578063d42dc0c2146100fc578063d96ee754146100f7578063dd34de67146100f2578063e985e9c5146100ed5763f242432a146100e8575f80fd5b611258565b6111d8565b6111ae565b6110a2565b611078565b610f63565b610e25565b610b83565b610b57565b610b3e565b6109a3565b610897565b610820565b61078b565b6104f8565b61045a565b610341565b6101f4565b610169565b73ffffffffffffffffffffffffffffffffffffffff81160361016557565b5f80fd5b346101655760406003193601126101655760206101ba60043561018b81610147565b6024355f525f835260405f209073ffffffffffffffffffffffffffffffffffffffff165f5260205260405f2090565b54604051908152f35b9181601f840112156101655782359167ffffffffffffffff8311610165576020808501948460051b01011161016557565b346101655760806003193601126101655760043561021181610147565b60443560243560643567ffffffffffffffff8111610165576102379036906004016101c3565b926102418361190c565b805f52600460205260405f2054156102ec575f935f5b8181106102c25750847f2682012a4a4f1973119f1c9b90745d1bd91fa2bab387344f044cb3586864d18d916102ab60405192839273ffffffffffffffffffffffffffffffffffffffff8b16973397856113d7565b0390a4806102b557005b6102c0913390611a0c565b005b946102e56001916102df6102d789868961134b565b35868b61193f565b90611388565b9501610257565b7f2f0dd9af000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b7fffffffff0000000000000000000000000000000000000000000000000000000081160361016557565b346101655760206003193601126101655760207fffffffff0000000000000000000000000000000000000000000000000000000060043561038181610317565b167fd9b67a260000000000000000000000000000000000000000000000000000000081149081156103e9575b81156103bf575b506040519015158152f35b7f01ffc9a7000000000000000000000000000000000000000000000000000000009150145f6103b4565b7f0e89341c00000000000000000000000000000000000000000000000000000000811491506103ad565b7f4e487b71000000000000000000000000000000000000000000000000000000005f52603260045260245ffd5b8054821015610455575f5260205f2001905f90565b610413565b3461016557604060031936011261016557600435602435905f52600360205260405f2080548210156101655760209161049291610440565b90549060031b1c604051908152f35b907fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe0601f602080948051918291828752018686015e5f8582860101520116010190565b9060206104f59281815201906104a1565b90565b34610165576020600319360112610165576040515f6002548060011c9060018116908115610619575b6020831082146105ec5782855260208501919081156105b55750600114610563575b61055f8461055381860382610650565b604051918291826104e4565b0390f35b60025f9081529250907f405787fa12a823e0f2b7631cc41b3ba8828b3321ca811111fa75cd3aa3bb5ace5b8184106105a15750500161055382610543565b80548484015260209093019260010161058e565b7fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff001682525090151560051b01905061055382610543565b7f4e487b71000000000000000000000000000000000000000000000000000000005f52602260045260245ffd5b91607f1691610521565b7f4e487b71000000000000000000000000000000000000000000000000000000005f52604160045260245ffd5b90601f7fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe0910116810190811067ffffffffffffffff82111761069157604052565b610623565b67ffffffffffffffff81116106915760051b60200190565b9080601f830112156101655781356106c581610696565b926106d36040519485610650565b81845260208085019260051b82010192831161016557602001905b8282106106fb5750505090565b81358152602091820191016106ee565b67ffffffffffffffff811161069157601f017fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe01660200190565b81601f820112156101655780359061075c8261070b565b9261076a6040519485610650565b8284526020838301011161016557815f926020809301838601378301015290565b346101655760a0600319360112610165576004356107a881610147565b602435906107b582610147565b60443567ffffffffffffffff8111610165576107d59036906004016106ae565b60643567ffffffffffffffff8111610165576107f59036906004016106ae565b906084359367ffffffffffffffff85116101655761081a6102c0953690600401610745565b936113fa565b3461016557604060031936011261016557602061084b60043561084281610147565b602435906115c2565b604051908152f35b90602080835192838152019201905f5b8181106108705750505090565b8251845260209384019390920191600101610863565b9060206104f5928181520190610853565b346101655760406003193601126101655760043567ffffffffffffffff81116101655736602382011215610165578060040135906108d482610696565b916108e26040519384610650565b8083526024602084019160051b8301019136831161016557602401905b828210610940578360243567ffffffffffffffff81116101655761055f9161092e6109349236906004016106ae565b90611670565b60405191829182610886565b60208091833561094f81610147565b8152019101906108ff565b9060a06003198301126101655760043561097381610147565b9160243591604435916064359067ffffffffffffffff82116101655761099b916004016101c3565b909160843590565b34610165576109b13661095a565b936109be8194929461190c565b816109ca858583611b6a565b919092887f2e6bb91f8cbcda0c93623c54d0403a43514fabc40084ec96b6d5379a7478629860405180610a018c8c8c3397856116f3565b0390a415610aeb57506040517f23b872dd000000000000000000000000000000000000000000000000000000005f5233600452306024528460445260205f606481808a5af160015f5114811615610acc575b6040919091525f60605215610a8a5782610a7b9392610a75926102c097611de1565b92611e32565b610a83611727565b9133611e61565b7f5274afe7000000000000000000000000000000000000000000000000000000005f5273ffffffffffffffffffffffffffffffffffffffff851660045260245ffd5b6001811516610ae2573d15873b15151616610a53565b503d5f823e3d90fd5b928092826102c097610b1688610b10610b0a610a7b9a610a7599611f9b565b846115c2565b33611c35565b611de1565b600319606091011261016557600435610b3381610147565b906024359060443590565b3461016557602061084b610b5136610b1b565b9161173b565b3461016557606060031936011261016557602061084b604435602435610b7e60043561190c565b611f9b565b3461016557610b913661095a565b9290939194610b9f8361190c565b610baa858784611b6a565b9490610bb887898686611de1565b93610bc38884611e32565b963315610df9576020965f604051610bdb8a82610650565b528651895190818103610dcb575050338015159b909a905f5b8951811015610ccb57600581901b808b018c0151908d018c01518f610c1e575b5050600101610bf4565b610c5633610c33845f525f60205260405f2090565b9073ffffffffffffffffffffffffffffffffffffffff165f5260205260405f2090565b54818110610c83576001939291610c7b910391610c3333915f525f60205260405f2090565b55905f610c14565b6040517f03dee4c50000000000000000000000000000000000000000000000000000000081523360048201526024810191909152604481019190915260648101829052608490fd5b507f6f13ca62553fcc2bcd2372180a43949c1e4cebba603901ede2f4e14f36b282ca85939289925f8f8f8f908f9160018351148514610d8f579182015191015160408051928352602083019190915233917fc3d58168c5ae7397731d063d5bbf3d657854427343f4c083240f7aacaa2d0f629190a45b610d538a6040519384933397856116f3565b0390a415610d685750506102c0913390611a0c565b92610d79610d7f926102c095611f9b565b906115c2565b90610d88611727565b91336120b2565b50610dc37f4a39dc06d4c0dbc64b70af90fd698a233a518aa5d07e595d983b8c0526c8f7fb91604051918291339583612587565b0390a4610d41565b7f5b059991000000000000000000000000000000000000000000000000000000005f5260045260245260445ffd5b7f01a83514000000000000000000000000000000000000000000000000000000005f525f60045260245ffd5b3461016557604060031936011261016557600435610e4281610147565b6024358015158103610165573315610f375773ffffffffffffffffffffffffffffffffffffffff8216918215610f0b5781610ea9610ed992335f52600160205260405f209073ffffffffffffffffffffffffffffffffffffffff165f5260205260405f2090565b9060ff7fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff0083541691151516179055565b604051901515815233907f17307eab39ab6107e8899845ad3d59bd9653f200f220920489ca2b5937696c3190602090a3005b7fced3e100000000000000000000000000000000000000000000000000000000005f525f60045260245ffd5b7f3e31884e000000000000000000000000000000000000000000000000000000005f525f60045260245ffd5b346101655760406003193601126101655760043560243567ffffffffffffffff811161016557610f979036906004016101c3565b610fa281843361173b565b90815f526003602052610fbb8260405f20541515611785565b610fd882610fd1815f52600460205260405f2090565b54156117b8565b5f5f5b82811061105857507fb44d84d3289691f71497564b85d4233648d9dbae8cbdbb4329f301c3a01858949181611015856110539415156117eb565b611031828761102c885f52600360205260405f2090565b611867565b611043855f52600460205260405f2090565b55604051918291339681846118ab565b0390a4005b9061107160019161106a84868961134b565b3590611388565b9101610fdb565b34610165576020600319360112610165576004355f526003602052602060405f2054604051908152f35b34610165576110b036610b1b565b909160018211806111a2575b15611176576110cc82848361173b565b90815f52600360205260405f205461114a5773ffffffffffffffffffffffffffffffffffffffff7fab3760c3bd2bb38b5bcf54dc79802ed67338b4cf29f3054ded67ed24661e4177916111386111218661160d565b611133865f52600360205260405f2090565b6118c2565b60405194855216928060208101611053565b507f8446a9f9000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b507f8c4a4bbc000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b506101008211156110bc565b34610165576020600319360112610165576004355f526004602052602060405f2054604051908152f35b3461016557604060031936011261016557602060ff61124c6004356111fc81610147565b73ffffffffffffffffffffffffffffffffffffffff6024359161121e83610147565b165f526001845260405f209073ffffffffffffffffffffffffffffffffffffffff165f5260205260405f2090565b54166040519015158152f35b346101655760a06003193601126101655760043561127581610147565b60243561128181610147565b604435906064359260843567ffffffffffffffff8111610165576112a9903690600401610745565b926112b48233611acc565b73ffffffffffffffffffffffffffffffffffffffff83161561131f5773ffffffffffffffffffffffffffffffffffffffff821615610df9576102c09461131760405192600184526020840152604083019160018352606084015260808301604052565b9290916122ff565b7f57f447ce000000000000000000000000000000000000000000000000000000005f525f60045260245ffd5b91908110156104555760051b0190565b7f4e487b71000000000000000000000000000000000000000000000000000000005f52601160045260245ffd5b9190820180921161139557565b61135b565b90918281527f07ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff83116101655760209260051b809284830137010190565b949392916040926113f592875260606020880152606087019161139a565b930152565b929190946114088433611acc565b73ffffffffffffffffffffffffffffffffffffffff861694851561131f5773ffffffffffffffffffffffffffffffffffffffff8516958615610df9578351855190818103610dcb5750505f5b845181101561152f578060051b602080828801015191880101519061148489610c33835f525f60205260405f2090565b548281106114d2576114c28c610c3385948d6114b4600199986114ca970391610c33845f525f60205260405f2090565b555f525f60205260405f2090565b918254611388565b905501611454565b6040517f03dee4c500000000000000000000000000000000000000000000000000000000815273ffffffffffffffffffffffffffffffffffffffff8b16600482015260248101919091526044810183905260648101829052608490fd5b506115869697929795919560018551145f146115885760208581015187820151604080519283529282015233917fc3d58168c5ae7397731d063d5bbf3d657854427343f4c083240f7aacaa2d0f6291a45b33612826565b565b6040517f4a39dc06d4c0dbc64b70af90fd698a233a518aa5d07e595d983b8c0526c8f7fb3391806115ba8a8a83612587565b0390a4611580565b90604051907fffffffffffffffffffffffffffffffffffffffff000000000000000000000000602083019360601b168352603482015260348152611607605482610650565b51902090565b9061161782610696565b6116246040519182610650565b8281527fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe06116528294610696565b0190602036910137565b80518210156104555760209160051b010190565b91909180518351808203610dcb57505061168a815161160d565b905f5b81518110156116ec57806116da60019260051b602080828701015191890101515f525f60205260405f209073ffffffffffffffffffffffffffffffffffffffff165f5260205260405f2090565b546116e5828661165c565b520161168d565b5090925050565b9493929160409273ffffffffffffffffffffffffffffffffffffffff6113f59316875260606020880152606087019161139a565b60405190611736602083610650565b5f8252565b91604051917fffffffffffffffffffffffffffffffffffffffff000000000000000000000000602084019460601b1684526034830152605482015260548152611607607482610650565b1561178d5750565b7f464c8d06000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b156117c05750565b7f3c8e7e96000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b156117f35750565b7fdf59df74000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b906801000000000000000081116106915781549181815582821061184157505050565b5f528060205f20019103905f5b82811061185a57505050565b5f8282015560010161184e565b9067ffffffffffffffff831161069157611881838361181e565b905f5260205f205f5b8381106118975750505050565b60019060208435940193818401550161188a565b6040906104f594928152816020820152019161139a565b81519167ffffffffffffffff8311610691576020906118e1848461181e565b01905f5260205f205f5b8381106118f85750505050565b6001906020845194019381840155016118eb565b806119145750565b7f11c92188000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b90929192805f52600360205260405f2090611972825493611968611962866121f8565b8861222b565b610d798784611f9b565b61198733610c33835f525f60205260405f2090565b54938415611a02575f935f5b8281106119c7575050506104f5949550906119b2846119c09333611c35565b5f52600460205260405f2090565b5491612274565b6001808a831c16146119dc575b600101611993565b946119fa6001916102df6119f08986610440565b90549060031b1c90565b9590506119d4565b505f955050505050565b9173ffffffffffffffffffffffffffffffffffffffff604051927fa9059cbb000000000000000000000000000000000000000000000000000000005f521660045260245260205f60448180865af160015f5114811615611ab6575b60409190915215611a755750565b7f5274afe7000000000000000000000000000000000000000000000000000000005f5273ffffffffffffffffffffffffffffffffffffffff1660045260245ffd5b6001811516610ae2573d15833b15151616611a67565b9073ffffffffffffffffffffffffffffffffffffffff808316911691818314159081611b2a575b50611afc575050565b7fe237d922000000000000000000000000000000000000000000000000000000005f5260045260245260445ffd5b60ff9150611b6190845f52600160205260405f209073ffffffffffffffffffffffffffffffffffffffff165f5260205260405f2090565b5416155f611af3565b9291905f93805f526003602052611b8860405f205491821515611785565b6001831115611c0957611b9d909291926121f8565b915f915b808310611bb057505050821490565b909194611bbe86838561134b565b3590611bca858361222b565b808216611bdd5717946001019190611ba1565b507fa5bc1c55000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b827f40e1784d000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b929073ffffffffffffffffffffffffffffffffffffffff8416928315610df957611c7c60405192600184526020840152604083019160018352606084015260808301604052565b91906020915f604051611c8f8582610650565b528151845190818103610dcb5750505f5b8251811015611d56578060051b848082860101519187010151611cce89610c33845f525f60205260405f2090565b54818110611cf95789610c336001959493611cf29303935f525f60205260405f2090565b5501611ca0565b6040517f03dee4c500000000000000000000000000000000000000000000000000000000815273ffffffffffffffffffffffffffffffffffffffff8b16600482015260248101919091526044810182905260648101839052608490fd5b50945090915f939260018351148514611dad579182015191015160408051928352602083019190915233917fc3d58168c5ae7397731d063d5bbf3d657854427343f4c083240f7aacaa2d0f6291819081015b0390a4565b50611da87f4a39dc06d4c0dbc64b70af90fd698a233a518aa5d07e595d983b8c0526c8f7fb91604051918291339583612587565b919392611ded8161160d565b945f5b8651811015611e2b5780611e1a611e14611e0d600194878761134b565b3587611f9b565b876115c2565b611e24828a61165c565b5201611df0565b5050505050565b9190611e3d8161160d565b925f5b828110611e4c57505050565b8082611e5a6001938861165c565b5201611e40565b9073ffffffffffffffffffffffffffffffffffffffff821693841561131f578151845190818103610dcb5750505f5b8251811015611ecd578060019160051b611ec56114c287610c33602080868b010151958c010151945f525f60205260405f2090565b905501611e90565b5092916115869460018351145f14611f24576020838101518582015160408051928352928201525f9133917fc3d58168c5ae7397731d063d5bbf3d657854427343f4c083240f7aacaa2d0f629190a45b5f33612826565b5f6040517f4a39dc06d4c0dbc64b70af90fd698a233a518aa5d07e595d983b8c0526c8f7fb339180611f57898983612587565b0390a4611f1d565b7f4e487b71000000000000000000000000000000000000000000000000000000005f52601260045260245ffd5b8115611f96570490565b611f5f565b604080516020810192835280820193909352825290611fbb606082610650565b51902090611fc98260ff1c90565b917f0c19139cb84c680a6e14116da060561765e05aa45a1c72a34f082305b61f3f52915f9182808060015b1561206b575b5050505f92611f965760017f30644e72e131a029b85045b68181585d97816a916871ca8d3c208c16d87cfd479108935f927f30644e72e131a029b85045b68181585d97816a916871ca8d3c208c16d87cfd4760038188818180090908908461206287846124ff565b91979397611ff4565b611f9657807f30644e72e131a029b85045b68181585d97816a916871ca8d3c208c16d87cfd479109146120a0575f8084611ffa565b9250926120ae915060fe1b90565b1790565b909391929373ffffffffffffffffffffffffffffffffffffffff821693841561131f576120fc60405192600184526020840152604083019160018352606084015260808301604052565b9290948551845190818103610dcb5750505f5b865181101561214d5780876121456114c287610c3360208060019860051b8097010151958c010151945f525f60205260405f2090565b90550161210f565b50929094602080916115869660018251145f146121bd575f838301517fc3d58168c5ae7397731d063d5bbf3d657854427343f4c083240f7aacaa2d0f626121ac8689015160405191829133958360209093929193604081019481520152565b0390a45b0151910151915f33612631565b5f6040517f4a39dc06d4c0dbc64b70af90fd698a233a518aa5d07e595d983b8c0526c8f7fb3391806121f08a8883612587565b0390a46121b0565b610100036101008111611395577fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff901c90565b90811515908161226a575b501561223f5750565b7f9af2fc0c000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b905081105f612236565b9161227f8284612545565b92909384156122f257848311156122e55790829109815f0382168092046002816003021880820260020302808202600203028082026002030280820260020302808202600203028091026002030293600183805f03040190848311900302920304170290565b6011600384150218612577565b5050906104f59250611f8c565b9493929091938451825190818103610dcb575050935f9073ffffffffffffffffffffffffffffffffffffffff8716958615159573ffffffffffffffffffffffffffffffffffffffff8616801515945b845181101561244d578060051b90898988602080868b010151958c010151926123a6575b93600194612384575b5050500161234e565b61239c91610c336114c2925f525f60205260405f2090565b90555f898161237b565b505090916123bf8d610c33835f525f60205260405f2090565b548281106123f0578291898f6123e7600197968f950391610c33855f525f60205260405f2090565b55909450612372565b6040517f03dee4c500000000000000000000000000000000000000000000000000000000815273ffffffffffffffffffffffffffffffffffffffff8f16600482015260248101919091526044810183905260648101829052608490fd5b5091989593929790965060018851145f146124c55760208881015186820151604080519283529282015233917fc3d58168c5ae7397731d063d5bbf3d657854427343f4c083240f7aacaa2d0f6291a45b6124a8575050505050565b6020806124bb9601519201519233612631565b5f80808080611e2b565b6040517f4a39dc06d4c0dbc64b70af90fd698a233a518aa5d07e595d983b8c0526c8f7fb3391806124f7898d83612587565b0390a461249d565b61252a917f30644e72e131a029b85045b68181585d97816a916871ca8d3c208c16d87cfd479161291c565b90156125335790565b634e487b715f5260126020526024601cfd5b907fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff8183099102908180821091030391565b634e487b715f526020526024601cfd5b909161259e6104f593604084526040840190610853565b916020818403910152610853565b9081602091031261016557516104f581610317565b919273ffffffffffffffffffffffffffffffffffffffff60a094816104f59897941685521660208401526040830152606082015281608082015201906104a1565b3d1561262c573d906126138261070b565b916126216040519384610650565b82523d5f602084013e565b606090565b9091949293853b612645575b505050505050565b6020936126809160405196879586957ff23a6e61000000000000000000000000000000000000000000000000000000008752600487016125c1565b03815f73ffffffffffffffffffffffffffffffffffffffff87165af15f918161279a575b5061270457506126b2612602565b80519190826126fd577f57f447ce000000000000000000000000000000000000000000000000000000005f5273ffffffffffffffffffffffffffffffffffffffff821660045260245ffd5b6020915001fd5b7fffffffff000000000000000000000000000000000000000000000000000000007ff23a6e610000000000000000000000000000000000000000000000000000000091160361275957505f808080808061263d565b7f57f447ce000000000000000000000000000000000000000000000000000000005f5273ffffffffffffffffffffffffffffffffffffffff1660045260245ffd5b6127bd91925060203d6020116127c4575b6127b58183610650565b8101906125ac565b905f6126a4565b503d6127ab565b93906104f5959373ffffffffffffffffffffffffffffffffffffffff612818948161280a9416885216602087015260a0604087015260a0860190610853565b908482036060860152610853565b9160808184039101526104a1565b9091949293853b61283957505050505050565b6020936128749160405196879586957fbc197c81000000000000000000000000000000000000000000000000000000008752600487016127cb565b03815f73ffffffffffffffffffffffffffffffffffffffff87165af15f91816128fb575b506128a657506126b2612602565b7fffffffff000000000000000000000000000000000000000000000000000000007fbc197c810000000000000000000000000000000000000000000000000000000091160361275957505f808080808061263d565b61291591925060203d6020116127c4576127b58183610650565b905f612898565b91908115612957576020925f9260c0926040519286845286808501528660408501526060840152608083015260a082015260055afa905f5190565b5050505f905f9056",
}

// OutcomeTokens is an auto generated Go binding around an Ethereum contract.
type OutcomeTokens struct {
	abi abi.ABI
}

// GetABI returns the ABI associated with this contract binding.
func (c *OutcomeTokens) GetABI() abi.ABI {
	return c.abi
}

// NewOutcomeTokens creates a new instance of OutcomeTokens.
func NewOutcomeTokens() *OutcomeTokens {
	parsed, err := OutcomeTokensMetaData.ParseABI()
	if err != nil {
		panic(errors.New("invalid ABI: " + err.Error()))
	}
	return &OutcomeTokens{abi: *parsed}
}

// Instance creates a wrapper for a deployed contract instance at the given address.
// Use this to create the instance object passed to abigen v2 library functions Call, Transact, etc.
func (c *OutcomeTokens) Instance(backend bind.ContractBackend, addr common.Address) *bind.BoundContract {
	return bind.NewBoundContract(addr, c.abi, backend, backend, backend)
}

// PackBalanceOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x00fdd58e.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function balanceOf(address account, uint256 id) view returns(uint256)
func (outcomeTokens *OutcomeTokens) PackBalanceOf(account common.Address, id *big.Int) []byte {
	enc, err := outcomeTokens.abi.Pack("balanceOf", account, id)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackBalanceOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x00fdd58e.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function balanceOf(address account, uint256 id) view returns(uint256)
func (outcomeTokens *OutcomeTokens) TryPackBalanceOf(account common.Address, id *big.Int) ([]byte, error) {
	return outcomeTokens.abi.Pack("balanceOf", account, id)
}

// UnpackBalanceOf is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x00fdd58e.
//
// Solidity: function balanceOf(address account, uint256 id) view returns(uint256)
func (outcomeTokens *OutcomeTokens) UnpackBalanceOf(data []byte) (*big.Int, error) {
	out, err := outcomeTokens.abi.Unpack("balanceOf", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackBalanceOfBatch is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x4e1273f4.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function balanceOfBatch(address[] accounts, uint256[] ids) view returns(uint256[])
func (outcomeTokens *OutcomeTokens) PackBalanceOfBatch(accounts []common.Address, ids []*big.Int) []byte {
	enc, err := outcomeTokens.abi.Pack("balanceOfBatch", accounts, ids)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackBalanceOfBatch is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x4e1273f4.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function balanceOfBatch(address[] accounts, uint256[] ids) view returns(uint256[])
func (outcomeTokens *OutcomeTokens) TryPackBalanceOfBatch(accounts []common.Address, ids []*big.Int) ([]byte, error) {
	return outcomeTokens.abi.Pack("balanceOfBatch", accounts, ids)
}

// UnpackBalanceOfBatch is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x4e1273f4.
//
// Solidity: function balanceOfBatch(address[] accounts, uint256[] ids) view returns(uint256[])
func (outcomeTokens *OutcomeTokens) UnpackBalanceOfBatch(data []byte) ([]*big.Int, error) {
	out, err := outcomeTokens.abi.Unpack("balanceOfBatch", data)
	if err != nil {
		return *new([]*big.Int), err
	}
	out0 := *abi.ConvertType(out[0], new([]*big.Int)).(*[]*big.Int)
	return out0, nil
}

// PackGetCollectionId is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x856296f7.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function getCollectionId(bytes32 parentCollectionId, bytes32 conditionId, uint256 indexSet) view returns(bytes32)
func (outcomeTokens *OutcomeTokens) PackGetCollectionId(parentCollectionId [32]byte, conditionId [32]byte, indexSet *big.Int) []byte {
	enc, err := outcomeTokens.abi.Pack("getCollectionId", parentCollectionId, conditionId, indexSet)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackGetCollectionId is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x856296f7.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function getCollectionId(bytes32 parentCollectionId, bytes32 conditionId, uint256 indexSet) view returns(bytes32)
func (outcomeTokens *OutcomeTokens) TryPackGetCollectionId(parentCollectionId [32]byte, conditionId [32]byte, indexSet *big.Int) ([]byte, error) {
	return outcomeTokens.abi.Pack("getCollectionId", parentCollectionId, conditionId, indexSet)
}

// UnpackGetCollectionId is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x856296f7.
//
// Solidity: function getCollectionId(bytes32 parentCollectionId, bytes32 conditionId, uint256 indexSet) view returns(bytes32)
func (outcomeTokens *OutcomeTokens) UnpackGetCollectionId(data []byte) ([32]byte, error) {
	out, err := outcomeTokens.abi.Unpack("getCollectionId", data)
	if err != nil {
		return *new([32]byte), err
	}
	out0 := *abi.ConvertType(out[0], new([32]byte)).(*[32]byte)
	return out0, nil
}

// PackGetConditionId is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x852c6ae2.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function getConditionId(address oracle, bytes32 questionId, uint256 outcomeSlotCount) pure returns(bytes32)
func (outcomeTokens *OutcomeTokens) PackGetConditionId(oracle common.Address, questionId [32]byte, outcomeSlotCount *big.Int) []byte {
	enc, err := outcomeTokens.abi.Pack("getConditionId", oracle, questionId, outcomeSlotCount)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackGetConditionId is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x852c6ae2.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function getConditionId(address oracle, bytes32 questionId, uint256 outcomeSlotCount) pure returns(bytes32)
func (outcomeTokens *OutcomeTokens) TryPackGetConditionId(oracle common.Address, questionId [32]byte, outcomeSlotCount *big.Int) ([]byte, error) {
	return outcomeTokens.abi.Pack("getConditionId", oracle, questionId, outcomeSlotCount)
}

// UnpackGetConditionId is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x852c6ae2.
//
// Solidity: function getConditionId(address oracle, bytes32 questionId, uint256 outcomeSlotCount) pure returns(bytes32)
func (outcomeTokens *OutcomeTokens) UnpackGetConditionId(data []byte) ([32]byte, error) {
	out, err := outcomeTokens.abi.Unpack("getConditionId", data)
	if err != nil {
		return *new([32]byte), err
	}
	out0 := *abi.ConvertType(out[0], new([32]byte)).(*[32]byte)
	return out0, nil
}

// PackGetOutcomeSlotCount is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xd42dc0c2.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function getOutcomeSlotCount(bytes32 conditionId) view returns(uint256)
func (outcomeTokens *OutcomeTokens) PackGetOutcomeSlotCount(conditionId [32]byte) []byte {
	enc, err := outcomeTokens.abi.Pack("getOutcomeSlotCount", conditionId)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackGetOutcomeSlotCount is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xd42dc0c2.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function getOutcomeSlotCount(bytes32 conditionId) view returns(uint256)
func (outcomeTokens *OutcomeTokens) TryPackGetOutcomeSlotCount(conditionId [32]byte) ([]byte, error) {
	return outcomeTokens.abi.Pack("getOutcomeSlotCount", conditionId)
}

// UnpackGetOutcomeSlotCount is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xd42dc0c2.
//
// Solidity: function getOutcomeSlotCount(bytes32 conditionId) view returns(uint256)
func (outcomeTokens *OutcomeTokens) UnpackGetOutcomeSlotCount(data []byte) (*big.Int, error) {
	out, err := outcomeTokens.abi.Unpack("getOutcomeSlotCount", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackGetPositionId is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x39dd7530.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function getPositionId(address collateralToken, bytes32 collectionId) pure returns(uint256)
func (outcomeTokens *OutcomeTokens) PackGetPositionId(collateralToken common.Address, collectionId [32]byte) []byte {
	enc, err := outcomeTokens.abi.Pack("getPositionId", collateralToken, collectionId)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackGetPositionId is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x39dd7530.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function getPositionId(address collateralToken, bytes32 collectionId) pure returns(uint256)
func (outcomeTokens *OutcomeTokens) TryPackGetPositionId(collateralToken common.Address, collectionId [32]byte) ([]byte, error) {
	return outcomeTokens.abi.Pack("getPositionId", collateralToken, collectionId)
}

// UnpackGetPositionId is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x39dd7530.
//
// Solidity: function getPositionId(address collateralToken, bytes32 collectionId) pure returns(uint256)
func (outcomeTokens *OutcomeTokens) UnpackGetPositionId(data []byte) (*big.Int, error) {
	out, err := outcomeTokens.abi.Unpack("getPositionId", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackIsApprovedForAll is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xe985e9c5.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function isApprovedForAll(address account, address operator) view returns(bool)
func (outcomeTokens *OutcomeTokens) PackIsApprovedForAll(account common.Address, operator common.Address) []byte {
	enc, err := outcomeTokens.abi.Pack("isApprovedForAll", account, operator)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackIsApprovedForAll is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xe985e9c5.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function isApprovedForAll(address account, address operator) view returns(bool)
func (outcomeTokens *OutcomeTokens) TryPackIsApprovedForAll(account common.Address, operator common.Address) ([]byte, error) {
	return outcomeTokens.abi.Pack("isApprovedForAll", account, operator)
}

// UnpackIsApprovedForAll is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xe985e9c5.
//
// Solidity: function isApprovedForAll(address account, address operator) view returns(bool)
func (outcomeTokens *OutcomeTokens) UnpackIsApprovedForAll(data []byte) (bool, error) {
	out, err := outcomeTokens.abi.Unpack("isApprovedForAll", data)
	if err != nil {
		return *new(bool), err
	}
	out0 := *abi.ConvertType(out[0], new(bool)).(*bool)
	return out0, nil
}

// PackMergePositions is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x9e7212ad.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function mergePositions(address collateralToken, bytes32 parentCollectionId, bytes32 conditionId, uint256[] partition, uint256 amount) returns()
func (outcomeTokens *OutcomeTokens) PackMergePositions(collateralToken common.Address, parentCollectionId [32]byte, conditionId [32]byte, partition []*big.Int, amount *big.Int) []byte {
	enc, err := outcomeTokens.abi.Pack("mergePositions", collateralToken, parentCollectionId, conditionId, partition, amount)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackMergePositions is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x9e7212ad.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function mergePositions(address collateralToken, bytes32 parentCollectionId, bytes32 conditionId, uint256[] partition, uint256 amount) returns()
func (outcomeTokens *OutcomeTokens) TryPackMergePositions(collateralToken common.Address, parentCollectionId [32]byte, conditionId [32]byte, partition []*big.Int, amount *big.Int) ([]byte, error) {
	return outcomeTokens.abi.Pack("mergePositions", collateralToken, parentCollectionId, conditionId, partition, amount)
}

// PackPayoutDenominator is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xdd34de67.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function payoutDenominator(bytes32 conditionId) view returns(uint256)
func (outcomeTokens *OutcomeTokens) PackPayoutDenominator(conditionId [32]byte) []byte {
	enc, err := outcomeTokens.abi.Pack("payoutDenominator", conditionId)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackPayoutDenominator is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xdd34de67.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function payoutDenominator(bytes32 conditionId) view returns(uint256)
func (outcomeTokens *OutcomeTokens) TryPackPayoutDenominator(conditionId [32]byte) ([]byte, error) {
	return outcomeTokens.abi.Pack("payoutDenominator", conditionId)
}

// UnpackPayoutDenominator is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xdd34de67.
//
// Solidity: function payoutDenominator(bytes32 conditionId) view returns(uint256)
func (outcomeTokens *OutcomeTokens) UnpackPayoutDenominator(data []byte) (*big.Int, error) {
	out, err := outcomeTokens.abi.Unpack("payoutDenominator", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackPayoutNumerators is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x0504c814.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function payoutNumerators(bytes32 conditionId, uint256 ) view returns(uint256)
func (outcomeTokens *OutcomeTokens) PackPayoutNumerators(conditionId [32]byte, arg1 *big.Int) []byte {
	enc, err := outcomeTokens.abi.Pack("payoutNumerators", conditionId, arg1)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackPayoutNumerators is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x0504c814.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function payoutNumerators(bytes32 conditionId, uint256 ) view returns(uint256)
func (outcomeTokens *OutcomeTokens) TryPackPayoutNumerators(conditionId [32]byte, arg1 *big.Int) ([]byte, error) {
	return outcomeTokens.abi.Pack("payoutNumerators", conditionId, arg1)
}

// UnpackPayoutNumerators is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x0504c814.
//
// Solidity: function payoutNumerators(bytes32 conditionId, uint256 ) view returns(uint256)
func (outcomeTokens *OutcomeTokens) UnpackPayoutNumerators(data []byte) (*big.Int, error) {
	out, err := outcomeTokens.abi.Unpack("payoutNumerators", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackPrepareCondition is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xd96ee754.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function prepareCondition(address oracle, bytes32 questionId, uint256 outcomeSlotCount) returns()
func (outcomeTokens *OutcomeTokens) PackPrepareCondition(oracle common.Address, questionId [32]byte, outcomeSlotCount *big.Int) []byte {
	enc, err := outcomeTokens.abi.Pack("prepareCondition", oracle, questionId, outcomeSlotCount)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackPrepareCondition is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xd96ee754.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function prepareCondition(address oracle, bytes32 questionId, uint256 outcomeSlotCount) returns()
func (outcomeTokens *OutcomeTokens) TryPackPrepareCondition(oracle common.Address, questionId [32]byte, outcomeSlotCount *big.Int) ([]byte, error) {
	return outcomeTokens.abi.Pack("prepareCondition", oracle, questionId, outcomeSlotCount)
}

// PackRedeemPositions is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x01b7037c.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function redeemPositions(address collateralToken, bytes32 parentCollectionId, bytes32 conditionId, uint256[] indexSets) returns()
func (outcomeTokens *OutcomeTokens) PackRedeemPositions(collateralToken common.Address, parentCollectionId [32]byte, conditionId [32]byte, indexSets []*big.Int) []byte {
	enc, err := outcomeTokens.abi.Pack("redeemPositions", collateralToken, parentCollectionId, conditionId, indexSets)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackRedeemPositions is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x01b7037c.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function redeemPositions(address collateralToken, bytes32 parentCollectionId, bytes32 conditionId, uint256[] indexSets) returns()
func (outcomeTokens *OutcomeTokens) TryPackRedeemPositions(collateralToken common.Address, parentCollectionId [32]byte, conditionId [32]byte, indexSets []*big.Int) ([]byte, error) {
	return outcomeTokens.abi.Pack("redeemPositions", collateralToken, parentCollectionId, conditionId, indexSets)
}

// PackReportPayouts is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xc49298ac.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function reportPayouts(bytes32 questionId, uint256[] payouts) returns()
func (outcomeTokens *OutcomeTokens) PackReportPayouts(questionId [32]byte, payouts []*big.Int) []byte {
	enc, err := outcomeTokens.abi.Pack("reportPayouts", questionId, payouts)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackReportPayouts is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xc49298ac.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function reportPayouts(bytes32 questionId, uint256[] payouts) returns()
func (outcomeTokens *OutcomeTokens) TryPackReportPayouts(questionId [32]byte, payouts []*big.Int) ([]byte, error) {
	return outcomeTokens.abi.Pack("reportPayouts", questionId, payouts)
}

// PackSafeBatchTransferFrom is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x2eb2c2d6.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function safeBatchTransferFrom(address from, address to, uint256[] ids, uint256[] values, bytes data) returns()
func (outcomeTokens *OutcomeTokens) PackSafeBatchTransferFrom(from common.Address, to common.Address, ids []*big.Int, values []*big.Int, data []byte) []byte {
	enc, err := outcomeTokens.abi.Pack("safeBatchTransferFrom", from, to, ids, values, data)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSafeBatchTransferFrom is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x2eb2c2d6.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function safeBatchTransferFrom(address from, address to, uint256[] ids, uint256[] values, bytes data) returns()
func (outcomeTokens *OutcomeTokens) TryPackSafeBatchTransferFrom(from common.Address, to common.Address, ids []*big.Int, values []*big.Int, data []byte) ([]byte, error) {
	return outcomeTokens.abi.Pack("safeBatchTransferFrom", from, to, ids, values, data)
}

// PackSafeTransferFrom is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xf242432a.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function safeTransferFrom(address from, address to, uint256 id, uint256 value, bytes data) returns()
func (outcomeTokens *OutcomeTokens) PackSafeTransferFrom(from common.Address, to common.Address, id *big.Int, value *big.Int, data []byte) []byte {
	enc, err := outcomeTokens.abi.Pack("safeTransferFrom", from, to, id, value, data)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSafeTransferFrom is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xf242432a.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function safeTransferFrom(address from, address to, uint256 id, uint256 value, bytes data) returns()
func (outcomeTokens *OutcomeTokens) TryPackSafeTransferFrom(from common.Address, to common.Address, id *big.Int, value *big.Int, data []byte) ([]byte, error) {
	return outcomeTokens.abi.Pack("safeTransferFrom", from, to, id, value, data)
}

// PackSetApprovalForAll is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xa22cb465.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function setApprovalForAll(address operator, bool approved) returns()
func (outcomeTokens *OutcomeTokens) PackSetApprovalForAll(operator common.Address, approved bool) []byte {
	enc, err := outcomeTokens.abi.Pack("setApprovalForAll", operator, approved)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSetApprovalForAll is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xa22cb465.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function setApprovalForAll(address operator, bool approved) returns()
func (outcomeTokens *OutcomeTokens) TryPackSetApprovalForAll(operator common.Address, approved bool) ([]byte, error) {
	return outcomeTokens.abi.Pack("setApprovalForAll", operator, approved)
}

// PackSplitPosition is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x72ce4275.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function splitPosition(address collateralToken, bytes32 parentCollectionId, bytes32 conditionId, uint256[] partition, uint256 amount) returns()
func (outcomeTokens *OutcomeTokens) PackSplitPosition(collateralToken common.Address, parentCollectionId [32]byte, conditionId [32]byte, partition []*big.Int, amount *big.Int) []byte {
	enc, err := outcomeTokens.abi.Pack("splitPosition", collateralToken, parentCollectionId, conditionId, partition, amount)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSplitPosition is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x72ce4275.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function splitPosition(address collateralToken, bytes32 parentCollectionId, bytes32 conditionId, uint256[] partition, uint256 amount) returns()
func (outcomeTokens *OutcomeTokens) TryPackSplitPosition(collateralToken common.Address, parentCollectionId [32]byte, conditionId [32]byte, partition []*big.Int, amount *big.Int) ([]byte, error) {
	return outcomeTokens.abi.Pack("splitPosition", collateralToken, parentCollectionId, conditionId, partition, amount)
}

// PackSupportsInterface is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x01ffc9a7.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function supportsInterface(bytes4 interfaceId) view returns(bool)
func (outcomeTokens *OutcomeTokens) PackSupportsInterface(interfaceId [4]byte) []byte {
	enc, err := outcomeTokens.abi.Pack("supportsInterface", interfaceId)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSupportsInterface is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x01ffc9a7.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function supportsInterface(bytes4 interfaceId) view returns(bool)
func (outcomeTokens *OutcomeTokens) TryPackSupportsInterface(interfaceId [4]byte) ([]byte, error) {
	return outcomeTokens.abi.Pack("supportsInterface", interfaceId)
}

// UnpackSupportsInterface is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x01ffc9a7.
//
// Solidity: function supportsInterface(bytes4 interfaceId) view returns(bool)
func (outcomeTokens *OutcomeTokens) UnpackSupportsInterface(data []byte) (bool, error) {
	out, err := outcomeTokens.abi.Unpack("supportsInterface", data)
	if err != nil {
		return *new(bool), err
	}
	out0 := *abi.ConvertType(out[0], new(bool)).(*bool)
	return out0, nil
}

// PackUri is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x0e89341c.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function uri(uint256 ) view returns(string)
func (outcomeTokens *OutcomeTokens) PackUri(arg0 *big.Int) []byte {
	enc, err := outcomeTokens.abi.Pack("uri", arg0)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackUri is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x0e89341c.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function uri(uint256 ) view returns(string)
func (outcomeTokens *OutcomeTokens) TryPackUri(arg0 *big.Int) ([]byte, error) {
	return outcomeTokens.abi.Pack("uri", arg0)
}

// UnpackUri is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x0e89341c.
//
// Solidity: function uri(uint256 ) view returns(string)
func (outcomeTokens *OutcomeTokens) UnpackUri(data []byte) (string, error) {
	out, err := outcomeTokens.abi.Unpack("uri", data)
	if err != nil {
		return *new(string), err
	}
	out0 := *abi.ConvertType(out[0], new(string)).(*string)
	return out0, nil
}

// OutcomeTokensApprovalForAll represents a ApprovalForAll event raised by the OutcomeTokens contract.
type OutcomeTokensApprovalForAll struct {
	Account  common.Address
	Operator common.Address
	Approved bool
	Raw      *types.Log // Blockchain specific contextual infos
}

const OutcomeTokensApprovalForAllEventName = "ApprovalForAll"

// ContractEventName returns the user-defined event name.
func (OutcomeTokensApprovalForAll) ContractEventName() string {
	return OutcomeTokensApprovalForAllEventName
}

// UnpackApprovalForAllEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event ApprovalForAll(address indexed account, address indexed operator, bool approved)
func (outcomeTokens *OutcomeTokens) UnpackApprovalForAllEvent(log *types.Log) (*OutcomeTokensApprovalForAll, error) {
	event := "ApprovalForAll"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != outcomeTokens.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(OutcomeTokensApprovalForAll)
	if len(log.Data) > 0 {
		if err := outcomeTokens.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range outcomeTokens.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// OutcomeTokensConditionPreparation represents a ConditionPreparation event raised by the OutcomeTokens contract.
type OutcomeTokensConditionPreparation struct {
	ConditionId      [32]byte
	Oracle           common.Address
	QuestionId       [32]byte
	OutcomeSlotCount *big.Int
	Raw              *types.Log // Blockchain specific contextual infos
}

const OutcomeTokensConditionPreparationEventName = "ConditionPreparation"

// ContractEventName returns the user-defined event name.
func (OutcomeTokensConditionPreparation) ContractEventName() string {
	return OutcomeTokensConditionPreparationEventName
}

// UnpackConditionPreparationEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event ConditionPreparation(bytes32 indexed conditionId, address indexed oracle, bytes32 indexed questionId, uint256 outcomeSlotCount)
func (outcomeTokens *OutcomeTokens) UnpackConditionPreparationEvent(log *types.Log) (*OutcomeTokensConditionPreparation, error) {
	event := "ConditionPreparation"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != outcomeTokens.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(OutcomeTokensConditionPreparation)
	if len(log.Data) > 0 {
		if err := outcomeTokens.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range outcomeTokens.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// OutcomeTokensConditionResolution represents a ConditionResolution event raised by the OutcomeTokens contract.
type OutcomeTokensConditionResolution struct {
	ConditionId      [32]byte
	Oracle           common.Address
	QuestionId       [32]byte
	OutcomeSlotCount *big.Int
	PayoutNumerators []*big.Int
	Raw              *types.Log // Blockchain specific contextual infos
}

const OutcomeTokensConditionResolutionEventName = "ConditionResolution"

// ContractEventName returns the user-defined event name.
func (OutcomeTokensConditionResolution) ContractEventName() string {
	return OutcomeTokensConditionResolutionEventName
}

// UnpackConditionResolutionEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event ConditionResolution(bytes32 indexed conditionId, address indexed oracle, bytes32 indexed questionId, uint256 outcomeSlotCount, uint256[] payoutNumerators)
func (outcomeTokens *OutcomeTokens) UnpackConditionResolutionEvent(log *types.Log) (*OutcomeTokensConditionResolution, error) {
	event := "ConditionResolution"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != outcomeTokens.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(OutcomeTokensConditionResolution)
	if len(log.Data) > 0 {
		if err := outcomeTokens.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range outcomeTokens.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// OutcomeTokensPayoutRedemption represents a PayoutRedemption event raised by the OutcomeTokens contract.
type OutcomeTokensPayoutRedemption struct {
	Redeemer           common.Address
	CollateralToken    common.Address
	ParentCollectionId [32]byte
	ConditionId        [32]byte
	IndexSets          []*big.Int
	Payout             *big.Int
	Raw                *types.Log // Blockchain specific contextual infos
}

const OutcomeTokensPayoutRedemptionEventName = "PayoutRedemption"

// ContractEventName returns the user-defined event name.
func (OutcomeTokensPayoutRedemption) ContractEventName() string {
	return OutcomeTokensPayoutRedemptionEventName
}

// UnpackPayoutRedemptionEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event PayoutRedemption(address indexed redeemer, address indexed collateralToken, bytes32 indexed parentCollectionId, bytes32 conditionId, uint256[] indexSets, uint256 payout)
func (outcomeTokens *OutcomeTokens) UnpackPayoutRedemptionEvent(log *types.Log) (*OutcomeTokensPayoutRedemption, error) {
	event := "PayoutRedemption"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != outcomeTokens.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(OutcomeTokensPayoutRedemption)
	if len(log.Data) > 0 {
		if err := outcomeTokens.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range outcomeTokens.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// OutcomeTokensPositionSplit represents a PositionSplit event raised by the OutcomeTokens contract.
type OutcomeTokensPositionSplit struct {
	Stakeholder        common.Address
	CollateralToken    common.Address
	ParentCollectionId [32]byte
	ConditionId        [32]byte
	Partition          []*big.Int
	Amount             *big.Int
	Raw                *types.Log // Blockchain specific contextual infos
}

const OutcomeTokensPositionSplitEventName = "PositionSplit"

// ContractEventName returns the user-defined event name.
func (OutcomeTokensPositionSplit) ContractEventName() string {
	return OutcomeTokensPositionSplitEventName
}

// UnpackPositionSplitEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event PositionSplit(address indexed stakeholder, address collateralToken, bytes32 indexed parentCollectionId, bytes32 indexed conditionId, uint256[] partition, uint256 amount)
func (outcomeTokens *OutcomeTokens) UnpackPositionSplitEvent(log *types.Log) (*OutcomeTokensPositionSplit, error) {
	event := "PositionSplit"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != outcomeTokens.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(OutcomeTokensPositionSplit)
	if len(log.Data) > 0 {
		if err := outcomeTokens.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range outcomeTokens.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// OutcomeTokensPositionsMerge represents a PositionsMerge event raised by the OutcomeTokens contract.
type OutcomeTokensPositionsMerge struct {
	Stakeholder        common.Address
	CollateralToken    common.Address
	ParentCollectionId [32]byte
	ConditionId        [32]byte
	Partition          []*big.Int
	Amount             *big.Int
	Raw                *types.Log // Blockchain specific contextual infos
}

const OutcomeTokensPositionsMergeEventName = "PositionsMerge"

// ContractEventName returns the user-defined event name.
func (OutcomeTokensPositionsMerge) ContractEventName() string {
	return OutcomeTokensPositionsMergeEventName
}

// UnpackPositionsMergeEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event PositionsMerge(address indexed stakeholder, address collateralToken, bytes32 indexed parentCollectionId, bytes32 indexed conditionId, uint256[] partition, uint256 amount)
func (outcomeTokens *OutcomeTokens) UnpackPositionsMergeEvent(log *types.Log) (*OutcomeTokensPositionsMerge, error) {
	event := "PositionsMerge"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != outcomeTokens.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(OutcomeTokensPositionsMerge)
	if len(log.Data) > 0 {
		if err := outcomeTokens.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range outcomeTokens.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// OutcomeTokensTransferBatch represents a TransferBatch event raised by the OutcomeTokens contract.
type OutcomeTokensTransferBatch struct {
	Operator common.Address
	From     common.Address
	To       common.Address
	Ids      []*big.Int
	Values   []*big.Int
	Raw      *types.Log // Blockchain specific contextual infos
}

const OutcomeTokensTransferBatchEventName = "TransferBatch"

// ContractEventName returns the user-defined event name.
func (OutcomeTokensTransferBatch) ContractEventName() string {
	return OutcomeTokensTransferBatchEventName
}

// UnpackTransferBatchEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event TransferBatch(address indexed operator, address indexed from, address indexed to, uint256[] ids, uint256[] values)
func (outcomeTokens *OutcomeTokens) UnpackTransferBatchEvent(log *types.Log) (*OutcomeTokensTransferBatch, error) {
	event := "TransferBatch"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != outcomeTokens.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(OutcomeTokensTransferBatch)
	if len(log.Data) > 0 {
		if err := outcomeTokens.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range outcomeTokens.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// OutcomeTokensTransferSingle represents a TransferSingle event raised by the OutcomeTokens contract.
type OutcomeTokensTransferSingle struct {
	Operator common.Address
	From     common.Address
	To       common.Address
	Id       *big.Int
	Value    *big.Int
	Raw      *types.Log // Blockchain specific contextual infos
}

const OutcomeTokensTransferSingleEventName = "TransferSingle"

// ContractEventName returns the user-defined event name.
func (OutcomeTokensTransferSingle) ContractEventName() string {
	return OutcomeTokensTransferSingleEventName
}

// UnpackTransferSingleEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event TransferSingle(address indexed operator, address indexed from, address indexed to, uint256 id, uint256 value)
func (outcomeTokens *OutcomeTokens) UnpackTransferSingleEvent(log *types.Log) (*OutcomeTokensTransferSingle, error) {
	event := "TransferSingle"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != outcomeTokens.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(OutcomeTokensTransferSingle)
	if len(log.Data) > 0 {
		if err := outcomeTokens.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range outcomeTokens.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// OutcomeTokensURI represents a URI event raised by the OutcomeTokens contract.
type OutcomeTokensURI struct {
	Value string
	Id    *big.Int
	Raw   *types.Log // Blockchain specific contextual infos
}

const OutcomeTokensURIEventName = "URI"

// ContractEventName returns the user-defined event name.
func (OutcomeTokensURI) ContractEventName() string {
	return OutcomeTokensURIEventName
}

// UnpackURIEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event URI(string value, uint256 indexed id)
func (outcomeTokens *OutcomeTokens) UnpackURIEvent(log *types.Log) (*OutcomeTokensURI, error) {
	event := "URI"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != outcomeTokens.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(OutcomeTokensURI)
	if len(log.Data) > 0 {
		if err := outcomeTokens.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range outcomeTokens.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// UnpackError attempts to decode the provided error data using user-defined
// error definitions.
func (outcomeTokens *OutcomeTokens) UnpackError(raw []byte) (any, error) {
	if bytes.Equal(raw[:4], outcomeTokens.abi.Errors["AlreadyPrepared"].ID.Bytes()[:4]) {
		return outcomeTokens.UnpackAlreadyPreparedError(raw[4:])
	}
	if bytes.Equal(raw[:4], outcomeTokens.abi.Errors["AlreadyResolved"].ID.Bytes()[:4]) {
		return outcomeTokens.UnpackAlreadyResolvedError(raw[4:])
	}
	if bytes.Equal(raw[:4], outcomeTokens.abi.Errors["ERC1155InsufficientBalance"].ID.Bytes()[:4]) {
		return outcomeTokens.UnpackERC1155InsufficientBalanceError(raw[4:])
	}
	if bytes.Equal(raw[:4], outcomeTokens.abi.Errors["ERC1155InvalidApprover"].ID.Bytes()[:4]) {
		return outcomeTokens.UnpackERC1155InvalidApproverError(raw[4:])
	}
	if bytes.Equal(raw[:4], outcomeTokens.abi.Errors["ERC1155InvalidArrayLength"].ID.Bytes()[:4]) {
		return outcomeTokens.UnpackERC1155InvalidArrayLengthError(raw[4:])
	}
	if bytes.Equal(raw[:4], outcomeTokens.abi.Errors["ERC1155InvalidOperator"].ID.Bytes()[:4]) {
		return outcomeTokens.UnpackERC1155InvalidOperatorError(raw[4:])
	}
	if bytes.Equal(raw[:4], outcomeTokens.abi.Errors["ERC1155InvalidReceiver"].ID.Bytes()[:4]) {
		return outcomeTokens.UnpackERC1155InvalidReceiverError(raw[4:])
	}
	if bytes.Equal(raw[:4], outcomeTokens.abi.Errors["ERC1155InvalidSender"].ID.Bytes()[:4]) {
		return outcomeTokens.UnpackERC1155InvalidSenderError(raw[4:])
	}
	if bytes.Equal(raw[:4], outcomeTokens.abi.Errors["ERC1155MissingApprovalForAll"].ID.Bytes()[:4]) {
		return outcomeTokens.UnpackERC1155MissingApprovalForAllError(raw[4:])
	}
	if bytes.Equal(raw[:4], outcomeTokens.abi.Errors["InvalidIndexSet"].ID.Bytes()[:4]) {
		return outcomeTokens.UnpackInvalidIndexSetError(raw[4:])
	}
	if bytes.Equal(raw[:4], outcomeTokens.abi.Errors["InvalidSlotCount"].ID.Bytes()[:4]) {
		return outcomeTokens.UnpackInvalidSlotCountError(raw[4:])
	}
	if bytes.Equal(raw[:4], outcomeTokens.abi.Errors["NestedPositionsUnsupported"].ID.Bytes()[:4]) {
		return outcomeTokens.UnpackNestedPositionsUnsupportedError(raw[4:])
	}
	if bytes.Equal(raw[:4], outcomeTokens.abi.Errors["NotPrepared"].ID.Bytes()[:4]) {
		return outcomeTokens.UnpackNotPreparedError(raw[4:])
	}
	if bytes.Equal(raw[:4], outcomeTokens.abi.Errors["NotResolved"].ID.Bytes()[:4]) {
		return outcomeTokens.UnpackNotResolvedError(raw[4:])
	}
	if bytes.Equal(raw[:4], outcomeTokens.abi.Errors["OverlappingIndexSet"].ID.Bytes()[:4]) {
		return outcomeTokens.UnpackOverlappingIndexSetError(raw[4:])
	}
	if bytes.Equal(raw[:4], outcomeTokens.abi.Errors["PartitionTooSmall"].ID.Bytes()[:4]) {
		return outcomeTokens.UnpackPartitionTooSmallError(raw[4:])
	}
	if bytes.Equal(raw[:4], outcomeTokens.abi.Errors["SafeERC20FailedOperation"].ID.Bytes()[:4]) {
		return outcomeTokens.UnpackSafeERC20FailedOperationError(raw[4:])
	}
	if bytes.Equal(raw[:4], outcomeTokens.abi.Errors["ZeroPayouts"].ID.Bytes()[:4]) {
		return outcomeTokens.UnpackZeroPayoutsError(raw[4:])
	}
	return nil, errors.New("Unknown error")
}

// OutcomeTokensAlreadyPrepared represents a AlreadyPrepared error raised by the OutcomeTokens contract.
type OutcomeTokensAlreadyPrepared struct {
	ConditionId [32]byte
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error AlreadyPrepared(bytes32 conditionId)
func OutcomeTokensAlreadyPreparedErrorID() common.Hash {
	return common.HexToHash("0x8446a9f93ff6edf7d266d7685b13c6bb942656e980f7cb8457cf88fff1cdb0a0")
}

// UnpackAlreadyPreparedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error AlreadyPrepared(bytes32 conditionId)
func (outcomeTokens *OutcomeTokens) UnpackAlreadyPreparedError(raw []byte) (*OutcomeTokensAlreadyPrepared, error) {
	out := new(OutcomeTokensAlreadyPrepared)
	if err := outcomeTokens.abi.UnpackIntoInterface(out, "AlreadyPrepared", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// OutcomeTokensAlreadyResolved represents a AlreadyResolved error raised by the OutcomeTokens contract.
type OutcomeTokensAlreadyResolved struct {
	ConditionId [32]byte
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error AlreadyResolved(bytes32 conditionId)
func OutcomeTokensAlreadyResolvedErrorID() common.Hash {
	return common.HexToHash("0x3c8e7e96e95b09afd1de19e3af879de5c7aa2953f6e08ebb8a01207bd3f6c8bf")
}

// UnpackAlreadyResolvedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error AlreadyResolved(bytes32 conditionId)
func (outcomeTokens *OutcomeTokens) UnpackAlreadyResolvedError(raw []byte) (*OutcomeTokensAlreadyResolved, error) {
	out := new(OutcomeTokensAlreadyResolved)
	if err := outcomeTokens.abi.UnpackIntoInterface(out, "AlreadyResolved", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// OutcomeTokensERC1155InsufficientBalance represents a ERC1155InsufficientBalance error raised by the OutcomeTokens contract.
type OutcomeTokensERC1155InsufficientBalance struct {
	Sender  common.Address
	Balance *big.Int
	Needed  *big.Int
	TokenId *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ERC1155InsufficientBalance(address sender, uint256 balance, uint256 needed, uint256 tokenId)
func OutcomeTokensERC1155InsufficientBalanceErrorID() common.Hash {
	return common.HexToHash("0x03dee4c573c982787b5f3537d6323ffaca9d864448aa6bd828ada9e5d0837036")
}

// UnpackERC1155InsufficientBalanceError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ERC1155InsufficientBalance(address sender, uint256 balance, uint256 needed, uint256 tokenId)
func (outcomeTokens *OutcomeTokens) UnpackERC1155InsufficientBalanceError(raw []byte) (*OutcomeTokensERC1155InsufficientBalance, error) {
	out := new(OutcomeTokensERC1155InsufficientBalance)
	if err := outcomeTokens.abi.UnpackIntoInterface(out, "ERC1155InsufficientBalance", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// OutcomeTokensERC1155InvalidApprover represents a ERC1155InvalidApprover error raised by the OutcomeTokens contract.
type OutcomeTokensERC1155InvalidApprover struct {
	Approver common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ERC1155InvalidApprover(address approver)
func OutcomeTokensERC1155InvalidApproverErrorID() common.Hash {
	return common.HexToHash("0x3e31884e33c33ce0039d1905e3c252950ae3b95240f36d4fff81f5ff6752ef99")
}

// UnpackERC1155InvalidApproverError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ERC1155InvalidApprover(address approver)
func (outcomeTokens *OutcomeTokens) UnpackERC1155InvalidApproverError(raw []byte) (*OutcomeTokensERC1155InvalidApprover, error) {
	out := new(OutcomeTokensERC1155InvalidApprover)
	if err := outcomeTokens.abi.UnpackIntoInterface(out, "ERC1155InvalidApprover", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// OutcomeTokensERC1155InvalidArrayLength represents a ERC1155InvalidArrayLength error raised by the OutcomeTokens contract.
type OutcomeTokensERC1155InvalidArrayLength struct {
	IdsLength    *big.Int
	ValuesLength *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ERC1155InvalidArrayLength(uint256 idsLength, uint256 valuesLength)
func OutcomeTokensERC1155InvalidArrayLengthErrorID() common.Hash {
	return common.HexToHash("0x5b0599913619cfa5633692652638ed25cafcd079c9beae8c251b12c23dcc83f2")
}

// UnpackERC1155InvalidArrayLengthError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ERC1155InvalidArrayLength(uint256 idsLength, uint256 valuesLength)
func (outcomeTokens *OutcomeTokens) UnpackERC1155InvalidArrayLengthError(raw []byte) (*OutcomeTokensERC1155InvalidArrayLength, error) {
	out := new(OutcomeTokensERC1155InvalidArrayLength)
	if err := outcomeTokens.abi.UnpackIntoInterface(out, "ERC1155InvalidArrayLength", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// OutcomeTokensERC1155InvalidOperator represents a ERC1155InvalidOperator error raised by the OutcomeTokens contract.
type OutcomeTokensERC1155InvalidOperator struct {
	Operator common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ERC1155InvalidOperator(address operator)
func OutcomeTokensERC1155InvalidOperatorErrorID() common.Hash {
	return common.HexToHash("0xced3e10010b9d2aa24827119d0db4a8feec73aea48b4b3e470d8a9f3ff723569")
}

// UnpackERC1155InvalidOperatorError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ERC1155InvalidOperator(address operator)
func (outcomeTokens *OutcomeTokens) UnpackERC1155InvalidOperatorError(raw []byte) (*OutcomeTokensERC1155InvalidOperator, error) {
	out := new(OutcomeTokensERC1155InvalidOperator)
	if err := outcomeTokens.abi.UnpackIntoInterface(out, "ERC1155InvalidOperator", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// OutcomeTokensERC1155InvalidReceiver represents a ERC1155InvalidReceiver error raised by the OutcomeTokens contract.
type OutcomeTokensERC1155InvalidReceiver struct {
	Receiver common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ERC1155InvalidReceiver(address receiver)
func OutcomeTokensERC1155InvalidReceiverErrorID() common.Hash {
	return common.HexToHash("0x57f447ceed621d9e134e26de5772c88799abb7322ce2a87f95dce247d47105c6")
}

// UnpackERC1155InvalidReceiverError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ERC1155InvalidReceiver(address receiver)
func (outcomeTokens *OutcomeTokens) UnpackERC1155InvalidReceiverError(raw []byte) (*OutcomeTokensERC1155InvalidReceiver, error) {
	out := new(OutcomeTokensERC1155InvalidReceiver)
	if err := outcomeTokens.abi.UnpackIntoInterface(out, "ERC1155InvalidReceiver", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// OutcomeTokensERC1155InvalidSender represents a ERC1155InvalidSender error raised by the OutcomeTokens contract.
type OutcomeTokensERC1155InvalidSender struct {
	Sender common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ERC1155InvalidSender(address sender)
func OutcomeTokensERC1155InvalidSenderErrorID() common.Hash {
	return common.HexToHash("0x01a83514e94b34009110b75cac6742ba33bd7c62f18a3616bafea52855d3b175")
}

// UnpackERC1155InvalidSenderError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ERC1155InvalidSender(address sender)
func (outcomeTokens *OutcomeTokens) UnpackERC1155InvalidSenderError(raw []byte) (*OutcomeTokensERC1155InvalidSender, error) {
	out := new(OutcomeTokensERC1155InvalidSender)
	if err := outcomeTokens.abi.UnpackIntoInterface(out, "ERC1155InvalidSender", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// OutcomeTokensERC1155MissingApprovalForAll represents a ERC1155MissingApprovalForAll error raised by the OutcomeTokens contract.
type OutcomeTokensERC1155MissingApprovalForAll struct {
	Operator common.Address
	Owner    common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ERC1155MissingApprovalForAll(address operator, address owner)
func OutcomeTokensERC1155MissingApprovalForAllErrorID() common.Hash {
	return common.HexToHash("0xe237d922be9fac42efeaaaffb42cc6b57e0ff95d94a1b74daeff69adc7657754")
}

// UnpackERC1155MissingApprovalForAllError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ERC1155MissingApprovalForAll(address operator, address owner)
func (outcomeTokens *OutcomeTokens) UnpackERC1155MissingApprovalForAllError(raw []byte) (*OutcomeTokensERC1155MissingApprovalForAll, error) {
	out := new(OutcomeTokensERC1155MissingApprovalForAll)
	if err := outcomeTokens.abi.UnpackIntoInterface(out, "ERC1155MissingApprovalForAll", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// OutcomeTokensInvalidIndexSet represents a InvalidIndexSet error raised by the OutcomeTokens contract.
type OutcomeTokensInvalidIndexSet struct {
	IndexSet *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error InvalidIndexSet(uint256 indexSet)
func OutcomeTokensInvalidIndexSetErrorID() common.Hash {
	return common.HexToHash("0x9af2fc0cb73be360ae85a79cde953bd8b31d859f5c0084154d9f18a747bd5f34")
}

// UnpackInvalidIndexSetError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error InvalidIndexSet(uint256 indexSet)
func (outcomeTokens *OutcomeTokens) UnpackInvalidIndexSetError(raw []byte) (*OutcomeTokensInvalidIndexSet, error) {
	out := new(OutcomeTokensInvalidIndexSet)
	if err := outcomeTokens.abi.UnpackIntoInterface(out, "InvalidIndexSet", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// OutcomeTokensInvalidSlotCount represents a InvalidSlotCount error raised by the OutcomeTokens contract.
type OutcomeTokensInvalidSlotCount struct {
	OutcomeSlotCount *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error InvalidSlotCount(uint256 outcomeSlotCount)
func OutcomeTokensInvalidSlotCountErrorID() common.Hash {
	return common.HexToHash("0x8c4a4bbce0406884717a83c7e472e39a256aa0e04e8b7e695270c6f5247a3d90")
}

// UnpackInvalidSlotCountError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error InvalidSlotCount(uint256 outcomeSlotCount)
func (outcomeTokens *OutcomeTokens) UnpackInvalidSlotCountError(raw []byte) (*OutcomeTokensInvalidSlotCount, error) {
	out := new(OutcomeTokensInvalidSlotCount)
	if err := outcomeTokens.abi.UnpackIntoInterface(out, "InvalidSlotCount", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// OutcomeTokensNestedPositionsUnsupported represents a NestedPositionsUnsupported error raised by the OutcomeTokens contract.
type OutcomeTokensNestedPositionsUnsupported struct {
	ParentCollectionId [32]byte
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NestedPositionsUnsupported(bytes32 parentCollectionId)
func OutcomeTokensNestedPositionsUnsupportedErrorID() common.Hash {
	return common.HexToHash("0x11c9218892511baa90cb4b349d0fe2aca0dbea419f57841434d372d091d54211")
}

// UnpackNestedPositionsUnsupportedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NestedPositionsUnsupported(bytes32 parentCollectionId)
func (outcomeTokens *OutcomeTokens) UnpackNestedPositionsUnsupportedError(raw []byte) (*OutcomeTokensNestedPositionsUnsupported, error) {
	out := new(OutcomeTokensNestedPositionsUnsupported)
	if err := outcomeTokens.abi.UnpackIntoInterface(out, "NestedPositionsUnsupported", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// OutcomeTokensNotPrepared represents a NotPrepared error raised by the OutcomeTokens contract.
type OutcomeTokensNotPrepared struct {
	ConditionId [32]byte
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NotPrepared(bytes32 conditionId)
func OutcomeTokensNotPreparedErrorID() common.Hash {
	return common.HexToHash("0x464c8d06400a46dab577b9b8e45b47a26d4bf071bda8d58c5104ab9ccb07f977")
}

// UnpackNotPreparedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NotPrepared(bytes32 conditionId)
func (outcomeTokens *OutcomeTokens) UnpackNotPreparedError(raw []byte) (*OutcomeTokensNotPrepared, error) {
	out := new(OutcomeTokensNotPrepared)
	if err := outcomeTokens.abi.UnpackIntoInterface(out, "NotPrepared", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// OutcomeTokensNotResolved represents a NotResolved error raised by the OutcomeTokens contract.
type OutcomeTokensNotResolved struct {
	ConditionId [32]byte
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NotResolved(bytes32 conditionId)
func OutcomeTokensNotResolvedErrorID() common.Hash {
	return common.HexToHash("0x2f0dd9afaf9ff62c5726b67b29b6c0a167e8804c13ccdcdec72dd1f03890771a")
}

// UnpackNotResolvedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NotResolved(bytes32 conditionId)
func (outcomeTokens *OutcomeTokens) UnpackNotResolvedError(raw []byte) (*OutcomeTokensNotResolved, error) {
	out := new(OutcomeTokensNotResolved)
	if err := outcomeTokens.abi.UnpackIntoInterface(out, "NotResolved", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// OutcomeTokensOverlappingIndexSet represents a OverlappingIndexSet error raised by the OutcomeTokens contract.
type OutcomeTokensOverlappingIndexSet struct {
	IndexSet *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error OverlappingIndexSet(uint256 indexSet)
func OutcomeTokensOverlappingIndexSetErrorID() common.Hash {
	return common.HexToHash("0xa5bc1c55be217fd434e3bb903fcccbfb33900625e98b2ebdb836bfe34b38b2f4")
}

// UnpackOverlappingIndexSetError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error OverlappingIndexSet(uint256 indexSet)
func (outcomeTokens *OutcomeTokens) UnpackOverlappingIndexSetError(raw []byte) (*OutcomeTokensOverlappingIndexSet, error) {
	out := new(OutcomeTokensOverlappingIndexSet)
	if err := outcomeTokens.abi.UnpackIntoInterface(out, "OverlappingIndexSet", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// OutcomeTokensPartitionTooSmall represents a PartitionTooSmall error raised by the OutcomeTokens contract.
type OutcomeTokensPartitionTooSmall struct {
	Length *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error PartitionTooSmall(uint256 length)
func OutcomeTokensPartitionTooSmallErrorID() common.Hash {
	return common.HexToHash("0x40e1784d8ae9e29e43ecd6291372f80e8773d30ab7227c6ad8cc1f3d81d35dff")
}

// UnpackPartitionTooSmallError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error PartitionTooSmall(uint256 length)
func (outcomeTokens *OutcomeTokens) UnpackPartitionTooSmallError(raw []byte) (*OutcomeTokensPartitionTooSmall, error) {
	out := new(OutcomeTokensPartitionTooSmall)
	if err := outcomeTokens.abi.UnpackIntoInterface(out, "PartitionTooSmall", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// OutcomeTokensSafeERC20FailedOperation represents a SafeERC20FailedOperation error raised by the OutcomeTokens contract.
type OutcomeTokensSafeERC20FailedOperation struct {
	Token common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error SafeERC20FailedOperation(address token)
func OutcomeTokensSafeERC20FailedOperationErrorID() common.Hash {
	return common.HexToHash("0x5274afe73c98b4749fc91ffae6b7b574e7842cb2144a159e9377a5f20b32edf9")
}

// UnpackSafeERC20FailedOperationError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error SafeERC20FailedOperation(address token)
func (outcomeTokens *OutcomeTokens) UnpackSafeERC20FailedOperationError(raw []byte) (*OutcomeTokensSafeERC20FailedOperation, error) {
	out := new(OutcomeTokensSafeERC20FailedOperation)
	if err := outcomeTokens.abi.UnpackIntoInterface(out, "SafeERC20FailedOperation", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// OutcomeTokensZeroPayouts represents a ZeroPayouts error raised by the OutcomeTokens contract.
type OutcomeTokensZeroPayouts struct {
	ConditionId [32]byte
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ZeroPayouts(bytes32 conditionId)
func OutcomeTokensZeroPayoutsErrorID() common.Hash {
	return common.HexToHash("0xdf59df742e4d154a16172cd06fb285a1fc699ca63f89a37237379b8c7083873c")
}

// UnpackZeroPayoutsError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ZeroPayouts(bytes32 conditionId)
func (outcomeTokens *OutcomeTokens) UnpackZeroPayoutsError(raw []byte) (*OutcomeTokensZeroPayouts, error) {
	out := new(OutcomeTokensZeroPayouts)
	if err := outcomeTokens.abi.UnpackIntoInterface(out, "ZeroPayouts", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// RedeemerMetaData contains all meta data concerning the Redeemer contract.
var RedeemerMetaData = bind.MetaData{
	ABI: "[{\"type\":\"constructor\",\"inputs\":[{\"name\":\"registry_\",\"type\":\"address\",\"internalType\":\"contractMarketRegistry\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"collateral\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"contractIERC20\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"onERC1155BatchReceived\",\"inputs\":[{\"name\":\"sender\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"\",\"type\":\"uint256[]\",\"internalType\":\"uint256[]\"},{\"name\":\"\",\"type\":\"uint256[]\",\"internalType\":\"uint256[]\"},{\"name\":\"\",\"type\":\"bytes\",\"internalType\":\"bytes\"}],\"outputs\":[{\"name\":\"\",\"type\":\"bytes4\",\"internalType\":\"bytes4\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"onERC1155Received\",\"inputs\":[{\"name\":\"sender\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"\",\"type\":\"bytes\",\"internalType\":\"bytes\"}],\"outputs\":[{\"name\":\"\",\"type\":\"bytes4\",\"internalType\":\"bytes4\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"outcomeTokens\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"contractIConditionalTokens\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"redeem\",\"inputs\":[{\"name\":\"conditionIds\",\"type\":\"bytes32[]\",\"internalType\":\"bytes32[]\"}],\"outputs\":[{\"name\":\"total\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"registry\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"contractMarketRegistry\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"supportsInterface\",\"inputs\":[{\"name\":\"interfaceId\",\"type\":\"bytes4\",\"internalType\":\"bytes4\"}],\"outputs\":[{\"name\":\"\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"stateMutability\":\"view\"},{\"type\":\"event\",\"name\":\"Redeemed\",\"inputs\":[{\"name\":\"holder\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"conditionId\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"},{\"name\":\"yesShares\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"},{\"name\":\"noShares\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"},{\"name\":\"payout\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"}],\"anonymous\":false},{\"type\":\"error\",\"name\":\"NotResolved\",\"inputs\":[{\"name\":\"conditionId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}]},{\"type\":\"error\",\"name\":\"NothingToRedeem\",\"inputs\":[{\"name\":\"conditionId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}]},{\"type\":\"error\",\"name\":\"SafeERC20FailedOperation\",\"inputs\":[{\"name\":\"token\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"UnsolicitedShares\",\"inputs\":[{\"name\":\"sender\",\"type\":\"address\",\"internalType\":\"address\"}]}]",
	ID:  "Redeemer",
	Bin: "0x60e0806040523461011a57602081611161803803809161001f8285610174565b83398101031261011a57516001600160a01b0381169081810361011a57608052604051630b9a4e8160e41b8152602081600481855afa908115610126575f91610131575b5060a05260405163d8dfeb4560e01b815290602090829060049082905afa908115610126575f916100e0575b5060c052604051610fb590816101ac82396080518181816102790152610308015260a051818181610229015261033f015260c05181818161012701528181610624015281816108190152610b410152f35b90506020813d60201161011e575b816100fb60209383610174565b8101031261011a57516001600160a01b038116810361011a575f61008f565b5f80fd5b3d91506100ee565b6040513d5f823e3d90fd5b90506020813d60201161016c575b8161014c60209383610174565b8101031261011a57516001600160a01b038116810361011a576004610063565b3d915061013f565b601f909101601f19168101906001600160401b0382119082101761019757604052565b634e487b7160e01b5f52604160045260245ffdfe60808060405260033611610011575f80fd5b5f3560e01c90816301ffc9a714610c1757508063524c2a041461029d5780637b1039991461024d578063b9a4e810146101fd578063bc197c811461014b578063d8dfeb45146100fb5763f23a6e6114610068575f80fd5b346100f75760a06003193601126100f757610081610cb5565b610089610cd8565b506084359067ffffffffffffffff82116100f7576100ae6100cd923690600401610dd2565b503073ffffffffffffffffffffffffffffffffffffffff821614610e80565b60206040517ff23a6e61000000000000000000000000000000000000000000000000000000008152f35b5f80fd5b346100f7575f6003193601126100f757602060405173ffffffffffffffffffffffffffffffffffffffff7f0000000000000000000000000000000000000000000000000000000000000000168152f35b346100f75760a06003193601126100f757610164610cb5565b61016c610cd8565b5060443567ffffffffffffffff81116100f75761018d903690600401610d69565b5060643567ffffffffffffffff81116100f7576101ae903690600401610d69565b506084359067ffffffffffffffff82116100f7576100ae6101d3923690600401610dd2565b60206040517fbc197c81000000000000000000000000000000000000000000000000000000008152f35b346100f7575f6003193601126100f757602060405173ffffffffffffffffffffffffffffffffffffffff7f0000000000000000000000000000000000000000000000000000000000000000168152f35b346100f7575f6003193601126100f757602060405173ffffffffffffffffffffffffffffffffffffffff7f0000000000000000000000000000000000000000000000000000000000000000168152f35b346100f75760206003193601126100f75760043567ffffffffffffffff81116100f757366023820112156100f757806004013567ffffffffffffffff81116100f7573660248260051b840101116100f7575f5f9073ffffffffffffffffffffffffffffffffffffffff7f00000000000000000000000000000000000000000000000000000000000000001673ffffffffffffffffffffffffffffffffffffffff7f000000000000000000000000000000000000000000000000000000000000000016915b84841015610b2e5760248460051b8701013590604051917f9db22f71000000000000000000000000000000000000000000000000000000008352806004840152604083602481875afa908115610960575f935f92610af4575b506040517fdd34de670000000000000000000000000000000000000000000000000000000081528160048201526020816024818a5afa908115610960575f91610ac3575b508015610a97576040517efdd58e00000000000000000000000000000000000000000000000000000000815233600482015260248101869052906020826044818b5afa918215610960575f92610a64575b506040517efdd58e00000000000000000000000000000000000000000000000000000000815233600482015260248101859052916020836044818c5afa928315610960575f93610a31575b508015968780158099610a28575b156109fc571561096b575f925b84159384156108cc576104ca91505f90610e46565b97856040518481528660208201528a60408201527f8a374c944c19408a089fdb4d0e38406bad218925eb439af333cf8646aa658c2060603392a3610719575b505015610528575b50505060019161052091610e46565b930192610361565b6040918251936105388486610cfb565b6001855260208501927fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe085013685378551156106ec5760028452893b156100f7578451917ff242432a0000000000000000000000000000000000000000000000000000000083523360048401523060248401526044830152606482015260a060848201525f60a48201525f8160c481838d5af180156106e2576106d2575b50873b156100f757929082519384927f01b7037c000000000000000000000000000000000000000000000000000000008452608484019173ffffffffffffffffffffffffffffffffffffffff7f00000000000000000000000000000000000000000000000000000000000000001660048601525f60248601526044850152608060648501525180915260a4830191905f905b8082106106b65750505090805f920381838a5af19081156106ad575091600193916105209361069d575b829450819350610511565b5f6106a791610cfb565b89610692565b513d5f823e3d90fd5b9193509160208060019286518152019401920185939291610668565b5f6106dc91610cfb565b8b6105d6565b84513d5f823e3d90fd5b7f4e487b71000000000000000000000000000000000000000000000000000000005f52603260045260245ffd5b6040908151926107298385610cfb565b6001845260208401917fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe084013684378451156106ec57600183528c3b156100f7578c9160c45f9283875195869485937ff242432a0000000000000000000000000000000000000000000000000000000085523360048601523060248601526044850152606484015260a060848401528160a48401525af180156108c2576108b2575b508a3b156100f7578a9282519384917f01b7037c000000000000000000000000000000000000000000000000000000008352608483019073ffffffffffffffffffffffffffffffffffffffff7f00000000000000000000000000000000000000000000000000000000000000001660048501525f6024850152896044850152608060648501525180915260a4830193905f905b80821061089457505050815f81819503925af19081156106ad5750610884575b80610509565b5f61088e91610cfb565b8b61087e565b92509250926020806001928651815201940192019185928e9261085e565b5f6108bc91610cfb565b8e6107cb565b83513d5f823e3d90fd5b604460208d604051928380927f0504c8140000000000000000000000000000000000000000000000000000000082528c6004830152600160248301525afa908115610960575f9161092d575b506104ca926109279188610eca565b90610e46565b90506020813d8211610958575b8161094760209383610cfb565b810103126100f757516104ca610918565b3d915061093a565b6040513d5f823e3d90fd5b6040517f0504c814000000000000000000000000000000000000000000000000000000008152600481018690525f60248201526020816044818e5afa80156109605784905f906109c7575b6109c1925084610eca565b926104b5565b50506020813d82116109f4575b816109e160209383610cfb565b810103126100f757836109c191516109b6565b3d91506109d4565b857f230cd01f000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b508415156104a8565b9092506020813d8211610a5c575b81610a4c60209383610cfb565b810103126100f75751918c61049a565b3d9150610a3f565b9091506020813d8211610a8f575b81610a7f60209383610cfb565b810103126100f75751908b61044f565b3d9150610a72565b507f2f0dd9af000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b90506020813d8211610aec575b81610add60209383610cfb565b810103126100f757518a6103fe565b3d9150610ad0565b935090506040833d8211610b26575b81610b1060409383610cfb565b810103126100f7576020835193015190896103ba565b3d9150610b03565b80610b3f575b602090604051908152f35b7f00000000000000000000000000000000000000000000000000000000000000006040517fa9059cbb000000000000000000000000000000000000000000000000000000005f52336004528260245260205f60448180865af19060015f5114821615610bf6575b60405215610bb45750610b34565b73ffffffffffffffffffffffffffffffffffffffff907f5274afe7000000000000000000000000000000000000000000000000000000005f521660045260245ffd5b906001811516610c0e57823b15153d15161690610ba6565b503d5f823e3d90fd5b346100f75760206003193601126100f757600435907fffffffff0000000000000000000000000000000000000000000000000000000082168092036100f757817f4e2312e00000000000000000000000000000000000000000000000000000000060209314908115610c8b575b5015158152f35b7f01ffc9a70000000000000000000000000000000000000000000000000000000091501483610c84565b6004359073ffffffffffffffffffffffffffffffffffffffff821682036100f757565b6024359073ffffffffffffffffffffffffffffffffffffffff821682036100f757565b90601f7fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe0910116810190811067ffffffffffffffff821117610d3c57604052565b7f4e487b71000000000000000000000000000000000000000000000000000000005f52604160045260245ffd5b9080601f830112156100f75781359167ffffffffffffffff8311610d3c578260051b906020820193610d9e6040519586610cfb565b84526020808501928201019283116100f757602001905b828210610dc25750505090565b8135815260209182019101610db5565b81601f820112156100f75780359067ffffffffffffffff8211610d3c5760405192610e2560207fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe0601f8601160185610cfb565b828452602083830101116100f757815f926020809301838601378301015290565b91908201809211610e5357565b7f4e487b71000000000000000000000000000000000000000000000000000000005f52601160045260245ffd5b15610e885750565b73ffffffffffffffffffffffffffffffffffffffff907fd0ad4b9d000000000000000000000000000000000000000000000000000000005f521660045260245ffd5b90917fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff8383099280830292838086109503948086039514610f7a5784831115610f625790829109815f0382168092046002816003021880820260020302808202600203028082026002030280820260020302808202600203028091026002030293600183805f03040190848311900302920304170290565b82634e487b715f52156003026011186020526024601cfd5b505080925015610f88570490565b7f4e487b71000000000000000000000000000000000000000000000000000000005f52601260045260245ffd",
}

// Redeemer is an auto generated Go binding around an Ethereum contract.
type Redeemer struct {
	abi abi.ABI
}

// GetABI returns the ABI associated with this contract binding.
func (c *Redeemer) GetABI() abi.ABI {
	return c.abi
}

// NewRedeemer creates a new instance of Redeemer.
func NewRedeemer() *Redeemer {
	parsed, err := RedeemerMetaData.ParseABI()
	if err != nil {
		panic(errors.New("invalid ABI: " + err.Error()))
	}
	return &Redeemer{abi: *parsed}
}

// Instance creates a wrapper for a deployed contract instance at the given address.
// Use this to create the instance object passed to abigen v2 library functions Call, Transact, etc.
func (c *Redeemer) Instance(backend bind.ContractBackend, addr common.Address) *bind.BoundContract {
	return bind.NewBoundContract(addr, c.abi, backend, backend, backend)
}

// PackConstructor is the Go binding used to pack the parameters required for
// contract deployment.
//
// Solidity: constructor(address registry_) returns()
func (redeemer *Redeemer) PackConstructor(registry_ common.Address) []byte {
	enc, err := redeemer.abi.Pack("", registry_)
	if err != nil {
		panic(err)
	}
	return enc
}

// PackCollateral is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xd8dfeb45.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function collateral() view returns(address)
func (redeemer *Redeemer) PackCollateral() []byte {
	enc, err := redeemer.abi.Pack("collateral")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackCollateral is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xd8dfeb45.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function collateral() view returns(address)
func (redeemer *Redeemer) TryPackCollateral() ([]byte, error) {
	return redeemer.abi.Pack("collateral")
}

// UnpackCollateral is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xd8dfeb45.
//
// Solidity: function collateral() view returns(address)
func (redeemer *Redeemer) UnpackCollateral(data []byte) (common.Address, error) {
	out, err := redeemer.abi.Unpack("collateral", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackOnERC1155BatchReceived is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xbc197c81.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function onERC1155BatchReceived(address sender, address , uint256[] , uint256[] , bytes ) view returns(bytes4)
func (redeemer *Redeemer) PackOnERC1155BatchReceived(sender common.Address, arg1 common.Address, arg2 []*big.Int, arg3 []*big.Int, arg4 []byte) []byte {
	enc, err := redeemer.abi.Pack("onERC1155BatchReceived", sender, arg1, arg2, arg3, arg4)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackOnERC1155BatchReceived is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xbc197c81.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function onERC1155BatchReceived(address sender, address , uint256[] , uint256[] , bytes ) view returns(bytes4)
func (redeemer *Redeemer) TryPackOnERC1155BatchReceived(sender common.Address, arg1 common.Address, arg2 []*big.Int, arg3 []*big.Int, arg4 []byte) ([]byte, error) {
	return redeemer.abi.Pack("onERC1155BatchReceived", sender, arg1, arg2, arg3, arg4)
}

// UnpackOnERC1155BatchReceived is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xbc197c81.
//
// Solidity: function onERC1155BatchReceived(address sender, address , uint256[] , uint256[] , bytes ) view returns(bytes4)
func (redeemer *Redeemer) UnpackOnERC1155BatchReceived(data []byte) ([4]byte, error) {
	out, err := redeemer.abi.Unpack("onERC1155BatchReceived", data)
	if err != nil {
		return *new([4]byte), err
	}
	out0 := *abi.ConvertType(out[0], new([4]byte)).(*[4]byte)
	return out0, nil
}

// PackOnERC1155Received is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xf23a6e61.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function onERC1155Received(address sender, address , uint256 , uint256 , bytes ) view returns(bytes4)
func (redeemer *Redeemer) PackOnERC1155Received(sender common.Address, arg1 common.Address, arg2 *big.Int, arg3 *big.Int, arg4 []byte) []byte {
	enc, err := redeemer.abi.Pack("onERC1155Received", sender, arg1, arg2, arg3, arg4)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackOnERC1155Received is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xf23a6e61.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function onERC1155Received(address sender, address , uint256 , uint256 , bytes ) view returns(bytes4)
func (redeemer *Redeemer) TryPackOnERC1155Received(sender common.Address, arg1 common.Address, arg2 *big.Int, arg3 *big.Int, arg4 []byte) ([]byte, error) {
	return redeemer.abi.Pack("onERC1155Received", sender, arg1, arg2, arg3, arg4)
}

// UnpackOnERC1155Received is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xf23a6e61.
//
// Solidity: function onERC1155Received(address sender, address , uint256 , uint256 , bytes ) view returns(bytes4)
func (redeemer *Redeemer) UnpackOnERC1155Received(data []byte) ([4]byte, error) {
	out, err := redeemer.abi.Unpack("onERC1155Received", data)
	if err != nil {
		return *new([4]byte), err
	}
	out0 := *abi.ConvertType(out[0], new([4]byte)).(*[4]byte)
	return out0, nil
}

// PackOutcomeTokens is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xb9a4e810.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function outcomeTokens() view returns(address)
func (redeemer *Redeemer) PackOutcomeTokens() []byte {
	enc, err := redeemer.abi.Pack("outcomeTokens")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackOutcomeTokens is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xb9a4e810.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function outcomeTokens() view returns(address)
func (redeemer *Redeemer) TryPackOutcomeTokens() ([]byte, error) {
	return redeemer.abi.Pack("outcomeTokens")
}

// UnpackOutcomeTokens is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xb9a4e810.
//
// Solidity: function outcomeTokens() view returns(address)
func (redeemer *Redeemer) UnpackOutcomeTokens(data []byte) (common.Address, error) {
	out, err := redeemer.abi.Unpack("outcomeTokens", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackRedeem is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x524c2a04.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function redeem(bytes32[] conditionIds) returns(uint256 total)
func (redeemer *Redeemer) PackRedeem(conditionIds [][32]byte) []byte {
	enc, err := redeemer.abi.Pack("redeem", conditionIds)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackRedeem is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x524c2a04.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function redeem(bytes32[] conditionIds) returns(uint256 total)
func (redeemer *Redeemer) TryPackRedeem(conditionIds [][32]byte) ([]byte, error) {
	return redeemer.abi.Pack("redeem", conditionIds)
}

// UnpackRedeem is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x524c2a04.
//
// Solidity: function redeem(bytes32[] conditionIds) returns(uint256 total)
func (redeemer *Redeemer) UnpackRedeem(data []byte) (*big.Int, error) {
	out, err := redeemer.abi.Unpack("redeem", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackRegistry is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x7b103999.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function registry() view returns(address)
func (redeemer *Redeemer) PackRegistry() []byte {
	enc, err := redeemer.abi.Pack("registry")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackRegistry is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x7b103999.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function registry() view returns(address)
func (redeemer *Redeemer) TryPackRegistry() ([]byte, error) {
	return redeemer.abi.Pack("registry")
}

// UnpackRegistry is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x7b103999.
//
// Solidity: function registry() view returns(address)
func (redeemer *Redeemer) UnpackRegistry(data []byte) (common.Address, error) {
	out, err := redeemer.abi.Unpack("registry", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackSupportsInterface is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x01ffc9a7.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function supportsInterface(bytes4 interfaceId) view returns(bool)
func (redeemer *Redeemer) PackSupportsInterface(interfaceId [4]byte) []byte {
	enc, err := redeemer.abi.Pack("supportsInterface", interfaceId)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSupportsInterface is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x01ffc9a7.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function supportsInterface(bytes4 interfaceId) view returns(bool)
func (redeemer *Redeemer) TryPackSupportsInterface(interfaceId [4]byte) ([]byte, error) {
	return redeemer.abi.Pack("supportsInterface", interfaceId)
}

// UnpackSupportsInterface is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x01ffc9a7.
//
// Solidity: function supportsInterface(bytes4 interfaceId) view returns(bool)
func (redeemer *Redeemer) UnpackSupportsInterface(data []byte) (bool, error) {
	out, err := redeemer.abi.Unpack("supportsInterface", data)
	if err != nil {
		return *new(bool), err
	}
	out0 := *abi.ConvertType(out[0], new(bool)).(*bool)
	return out0, nil
}

// RedeemerRedeemed represents a Redeemed event raised by the Redeemer contract.
type RedeemerRedeemed struct {
	Holder      common.Address
	ConditionId [32]byte
	YesShares   *big.Int
	NoShares    *big.Int
	Payout      *big.Int
	Raw         *types.Log // Blockchain specific contextual infos
}

const RedeemerRedeemedEventName = "Redeemed"

// ContractEventName returns the user-defined event name.
func (RedeemerRedeemed) ContractEventName() string {
	return RedeemerRedeemedEventName
}

// UnpackRedeemedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Redeemed(address indexed holder, bytes32 indexed conditionId, uint256 yesShares, uint256 noShares, uint256 payout)
func (redeemer *Redeemer) UnpackRedeemedEvent(log *types.Log) (*RedeemerRedeemed, error) {
	event := "Redeemed"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != redeemer.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(RedeemerRedeemed)
	if len(log.Data) > 0 {
		if err := redeemer.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range redeemer.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// UnpackError attempts to decode the provided error data using user-defined
// error definitions.
func (redeemer *Redeemer) UnpackError(raw []byte) (any, error) {
	if bytes.Equal(raw[:4], redeemer.abi.Errors["NotResolved"].ID.Bytes()[:4]) {
		return redeemer.UnpackNotResolvedError(raw[4:])
	}
	if bytes.Equal(raw[:4], redeemer.abi.Errors["NothingToRedeem"].ID.Bytes()[:4]) {
		return redeemer.UnpackNothingToRedeemError(raw[4:])
	}
	if bytes.Equal(raw[:4], redeemer.abi.Errors["SafeERC20FailedOperation"].ID.Bytes()[:4]) {
		return redeemer.UnpackSafeERC20FailedOperationError(raw[4:])
	}
	if bytes.Equal(raw[:4], redeemer.abi.Errors["UnsolicitedShares"].ID.Bytes()[:4]) {
		return redeemer.UnpackUnsolicitedSharesError(raw[4:])
	}
	return nil, errors.New("Unknown error")
}

// RedeemerNotResolved represents a NotResolved error raised by the Redeemer contract.
type RedeemerNotResolved struct {
	ConditionId [32]byte
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NotResolved(bytes32 conditionId)
func RedeemerNotResolvedErrorID() common.Hash {
	return common.HexToHash("0x2f0dd9afaf9ff62c5726b67b29b6c0a167e8804c13ccdcdec72dd1f03890771a")
}

// UnpackNotResolvedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NotResolved(bytes32 conditionId)
func (redeemer *Redeemer) UnpackNotResolvedError(raw []byte) (*RedeemerNotResolved, error) {
	out := new(RedeemerNotResolved)
	if err := redeemer.abi.UnpackIntoInterface(out, "NotResolved", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// RedeemerNothingToRedeem represents a NothingToRedeem error raised by the Redeemer contract.
type RedeemerNothingToRedeem struct {
	ConditionId [32]byte
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NothingToRedeem(bytes32 conditionId)
func RedeemerNothingToRedeemErrorID() common.Hash {
	return common.HexToHash("0x230cd01f49f32e4ded5f0445d6499d1eedaec395c77c630163150892176bde26")
}

// UnpackNothingToRedeemError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NothingToRedeem(bytes32 conditionId)
func (redeemer *Redeemer) UnpackNothingToRedeemError(raw []byte) (*RedeemerNothingToRedeem, error) {
	out := new(RedeemerNothingToRedeem)
	if err := redeemer.abi.UnpackIntoInterface(out, "NothingToRedeem", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// RedeemerSafeERC20FailedOperation represents a SafeERC20FailedOperation error raised by the Redeemer contract.
type RedeemerSafeERC20FailedOperation struct {
	Token common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error SafeERC20FailedOperation(address token)
func RedeemerSafeERC20FailedOperationErrorID() common.Hash {
	return common.HexToHash("0x5274afe73c98b4749fc91ffae6b7b574e7842cb2144a159e9377a5f20b32edf9")
}

// UnpackSafeERC20FailedOperationError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error SafeERC20FailedOperation(address token)
func (redeemer *Redeemer) UnpackSafeERC20FailedOperationError(raw []byte) (*RedeemerSafeERC20FailedOperation, error) {
	out := new(RedeemerSafeERC20FailedOperation)
	if err := redeemer.abi.UnpackIntoInterface(out, "SafeERC20FailedOperation", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// RedeemerUnsolicitedShares represents a UnsolicitedShares error raised by the Redeemer contract.
type RedeemerUnsolicitedShares struct {
	Sender common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error UnsolicitedShares(address sender)
func RedeemerUnsolicitedSharesErrorID() common.Hash {
	return common.HexToHash("0xd0ad4b9d5a015cd6bfe4be7dc4bced86e45fe71fad6120441ecc56074e567fe0")
}

// UnpackUnsolicitedSharesError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error UnsolicitedShares(address sender)
func (redeemer *Redeemer) UnpackUnsolicitedSharesError(raw []byte) (*RedeemerUnsolicitedShares, error) {
	out := new(RedeemerUnsolicitedShares)
	if err := redeemer.abi.UnpackIntoInterface(out, "UnsolicitedShares", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// TestDollarMetaData contains all meta data concerning the TestDollar contract.
var TestDollarMetaData = bind.MetaData{
	ABI: "[{\"type\":\"constructor\",\"inputs\":[{\"name\":\"minter_\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"DOMAIN_SEPARATOR\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"allowance\",\"inputs\":[{\"name\":\"owner\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"spender\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"approve\",\"inputs\":[{\"name\":\"spender\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"value\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"authorizationState\",\"inputs\":[{\"name\":\"authorizer\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"nonce\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}],\"outputs\":[{\"name\":\"\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"balanceOf\",\"inputs\":[{\"name\":\"account\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"cancelAuthorization\",\"inputs\":[{\"name\":\"authorizer\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"nonce\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"v\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"r\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"s\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"decimals\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"uint8\",\"internalType\":\"uint8\"}],\"stateMutability\":\"pure\"},{\"type\":\"function\",\"name\":\"eip712Domain\",\"inputs\":[],\"outputs\":[{\"name\":\"fields\",\"type\":\"bytes1\",\"internalType\":\"bytes1\"},{\"name\":\"name\",\"type\":\"string\",\"internalType\":\"string\"},{\"name\":\"version\",\"type\":\"string\",\"internalType\":\"string\"},{\"name\":\"chainId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"verifyingContract\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"salt\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"extensions\",\"type\":\"uint256[]\",\"internalType\":\"uint256[]\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"mint\",\"inputs\":[{\"name\":\"to\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"amount\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"minter\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"name\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"string\",\"internalType\":\"string\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"nonces\",\"inputs\":[{\"name\":\"owner\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"permit\",\"inputs\":[{\"name\":\"owner\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"spender\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"value\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"deadline\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"v\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"r\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"s\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"receiveWithAuthorization\",\"inputs\":[{\"name\":\"from\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"to\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"value\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"validAfter\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"validBefore\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"nonce\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"v\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"r\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"s\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"symbol\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"string\",\"internalType\":\"string\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"totalSupply\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"transfer\",\"inputs\":[{\"name\":\"to\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"value\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"transferFrom\",\"inputs\":[{\"name\":\"from\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"to\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"value\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"transferWithAuthorization\",\"inputs\":[{\"name\":\"from\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"to\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"value\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"validAfter\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"validBefore\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"nonce\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"v\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"r\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"s\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"event\",\"name\":\"Approval\",\"inputs\":[{\"name\":\"owner\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"spender\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"value\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"AuthorizationCanceled\",\"inputs\":[{\"name\":\"authorizer\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"nonce\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"AuthorizationUsed\",\"inputs\":[{\"name\":\"authorizer\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"nonce\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"EIP712DomainChanged\",\"inputs\":[],\"anonymous\":false},{\"type\":\"event\",\"name\":\"Transfer\",\"inputs\":[{\"name\":\"from\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"to\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"value\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"}],\"anonymous\":false},{\"type\":\"error\",\"name\":\"ECDSAInvalidSignature\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"ECDSAInvalidSignatureLength\",\"inputs\":[{\"name\":\"length\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"ECDSAInvalidSignatureS\",\"inputs\":[{\"name\":\"s\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}]},{\"type\":\"error\",\"name\":\"ERC20InsufficientAllowance\",\"inputs\":[{\"name\":\"spender\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"allowance\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"needed\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"ERC20InsufficientBalance\",\"inputs\":[{\"name\":\"sender\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"balance\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"needed\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"ERC20InvalidApprover\",\"inputs\":[{\"name\":\"approver\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"ERC20InvalidReceiver\",\"inputs\":[{\"name\":\"receiver\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"ERC20InvalidSender\",\"inputs\":[{\"name\":\"sender\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"ERC20InvalidSpender\",\"inputs\":[{\"name\":\"spender\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"ERC2612ExpiredSignature\",\"inputs\":[{\"name\":\"deadline\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"ERC2612InvalidSigner\",\"inputs\":[{\"name\":\"signer\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"owner\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"ERC3009InvalidAuthorizationTime\",\"inputs\":[{\"name\":\"validAfter\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"validBefore\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"ERC3009InvalidSignature\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"ERC3009UsedAuthorization\",\"inputs\":[{\"name\":\"authorizer\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"nonce\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}]},{\"type\":\"error\",\"name\":\"InvalidAccountNonce\",\"inputs\":[{\"name\":\"account\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"currentNonce\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"InvalidShortString\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"NotMinter\",\"inputs\":[{\"name\":\"caller\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"SafeCastOverflowedUintDowncast\",\"inputs\":[{\"name\":\"bits\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"value\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"StringTooLong\",\"inputs\":[{\"name\":\"str\",\"type\":\"string\",\"internalType\":\"string\"}]},{\"type\":\"error\",\"name\":\"ZeroMinter\",\"inputs\":[]}]",
	ID:  "TestDollar",
	Bin: "0x61018080604052346104a757602081611a5c803803809161002082856104ab565b8339810103126104a757516001600160a01b0381168082036104a75760405161004a6040826104ab565b6011815260208101702932b6b4ba102a32b9ba102237b63630b960791b8152604051906100786040836104ab565b60118252702932b6b4ba102a32b9ba102237b63630b960791b6020830152604051926100a56040856104ab565b60048452631d1554d160e21b6020850152604051936100c56040866104ab565b60018552603160f81b60208601908152845190946001600160401b0382116103a25760035490600182811c9216801561049d575b60208310146103845781601f849311610427575b50602090601f83116001146103c1575f926103b6575b50508160011b915f199060031b1c1916176003555b8051906001600160401b0382116103a25760045490600182811c92168015610398575b60208310146103845781601f84931161030e575b50602090601f83116001146102a8575f9261029d575b50508160011b915f199060031b1c1916176004555b6101a3816104ce565b610120526101b0846104ce565b61014052519020918260e05251902080610100524660a0526040519060208201927f8b73c3c69bb8fe3d512ecc4cf759cc79239f7b179b0ffacaa9a75d522b39400f8452604083015260608201524660808201523060a082015260a0815261021960c0826104ab565b5190206080523060c0521561028e5761016052604051611522908161053a823960805181610fea015260a051816110a7015260c05181610fbb015260e051816110390152610100518161105f01526101205181610696015261014051816106bf0152610160518181816109290152610c630152f35b6341f2769560e11b5f5260045ffd5b015190505f80610185565b60045f9081528281209350601f198516905b8181106102f657509084600195949392106102de575b505050811b0160045561019a565b01515f1960f88460031b161c191690555f80806102d0565b929360206001819287860151815501950193016102ba565b8281111561016f5760045f52909150601f830160051c7f8a35acfbc15ff81a39ae7d344fd709f28e8600b4aa8c65c6b64bfe7fe36bd19b6020851061037c575b849392601f0160051c82900391015f5b82811061036c57505061016f565b5f8183015585945060010161035e565b5f915061034e565b634e487b7160e01b5f52602260045260245ffd5b91607f169161015b565b634e487b7160e01b5f52604160045260245ffd5b015190505f80610123565b60035f9081528281209350601f198516905b81811061040f57509084600195949392106103f7575b505050811b01600355610138565b01515f1960f88460031b161c191690555f80806103e9565b929360206001819287860151815501950193016103d3565b8281111561010d5760035f52909150601f830160051c7fc2575a0e9e593c00f959f8c92f12db2869c3395a3b0502d05e2516446f71f85b60208510610495575b849392601f0160051c82900391015f5b82811061048557505061010d565b5f81830155859450600101610477565b5f9150610467565b91607f16916100f9565b5f80fd5b601f909101601f19168101906001600160401b038211908210176103a257604052565b601f8151116104f95760208151910151602082106104ea571790565b5f198260200360031b1b161790565b604460209160405192839163305a27a960e01b83528160048401528051918291826024860152018484015e5f828201840152601f01601f19168101030190fdfe60808060405260033611610011575f80fd5b5f3560e01c90816306fdde0314610c87575080630754617214610c37578063095ea7b314610c1157806318160ddd14610bf457806323b872dd14610a7e578063313ce56714610a635780633644e51514610a4157806340c10f19146108f55780635a049a701461081b57806370a08231146107d75780637ecebe001461079257806384b0196e1461067e57806395d89b411461053b578063a9059cbb1461050a578063d505accf146103bc578063dd62ed3e1461034e578063e3ee160e1461028d578063e94a0102146102375763ef55bec6146100ec575f80fd5b34610233576100fa36610dc8565b97916040979397969496519860208a01927fd099cc98ef71107a616c4f0f941f04c322d8e254fe26b3c6668db87aae413de8845273ffffffffffffffffffffffffffffffffffffffff8516938460408d015273ffffffffffffffffffffffffffffffffffffffff87169b8c60608201528860808201528960a08201528a60c08201528b60e082015260e0815261019261010082610e40565b51902061019e906110cd565b926101a89361126f565b6101b191611309565b73ffffffffffffffffffffffffffffffffffffffff160361020b573387036101df576101dd965061110e565b005b867fec442f05000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b7f77c207f4000000000000000000000000000000000000000000000000000000005f5260045ffd5b5f80fd5b346102335760406003193601126102335773ffffffffffffffffffffffffffffffffffffffff610265610d82565b165f52600860205260405f206024355f52602052602060ff60405f2054166040519015158152f35b346102335761033173ffffffffffffffffffffffffffffffffffffffff61033661033f6102b936610dc8565b91889c87998998869e989c979d968e8e604051938c8060208701977f7c7c6cdb67a18743f49ec6fa9b35f50d52ed05cbed4cc592e13b44501c1a22678952169e8f6040880152166060860152608085015260a084015260c083015260e082015260e0815261032961010082610e40565b5190206110cd565b61126f565b90929192611309565b160361020b576101dd9561110e565b3461023357604060031936011261023357610367610d82565b73ffffffffffffffffffffffffffffffffffffffff610384610da5565b91165f52600160205273ffffffffffffffffffffffffffffffffffffffff60405f2091165f52602052602060405f2054604051908152f35b346102335760e0600319360112610233576103d5610d82565b6103dd610da5565b604435906064359260843560ff81168103610233578442116104de5761049b61033673ffffffffffffffffffffffffffffffffffffffff9283851697885f52600760205260405f20918254926001840190556040519160208301937f6e71edae12b1b97f4d1f60370fef10105fa2faae0126114a169c64845d6126c985528b6040850152878a1660608501528a608085015260a084015260c083015260c0825261048860e083610e40565b61033160c4359360a435935190206110cd565b168481036104ae57506101dd93506111f2565b84907f4b800e46000000000000000000000000000000000000000000000000000000005f5260045260245260445ffd5b847f62791302000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b3461023357604060031936011261023357610530610526610d82565b6024359033610eae565b602060405160018152f35b34610233575f600319360112610233576040515f6004548060011c90600181168015610674575b6020831081146106475782855290811561060557506001146105a7575b6105a38361058f81850382610e40565b604051918291602083526020830190610d3f565b0390f35b91905060045f527f8a35acfbc15ff81a39ae7d344fd709f28e8600b4aa8c65c6b64bfe7fe36bd19b915f905b8082106105eb5750909150810160200161058f61057f565b9192600181602092548385880101520191019092916105d3565b7fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff001660208086019190915291151560051b8401909101915061058f905061057f565b7f4e487b71000000000000000000000000000000000000000000000000000000005f52602260045260245ffd5b91607f1691610562565b34610233575f600319360112610233576107366106ba7f0000000000000000000000000000000000000000000000000000000000000000611483565b6106e37f0000000000000000000000000000000000000000000000000000000000000000611483565b6020610744604051926106f68385610e40565b5f84525f3681376040519586957f0f00000000000000000000000000000000000000000000000000000000000000875260e08588015260e0870190610d3f565b908582036040870152610d3f565b4660608501523060808501525f60a085015283810360c08501528180845192838152019301915f5b82811061077b57505050500390f35b83518552869550938101939281019260010161076c565b346102335760206003193601126102335773ffffffffffffffffffffffffffffffffffffffff6107c0610d82565b165f526007602052602060405f2054604051908152f35b346102335760206003193601126102335773ffffffffffffffffffffffffffffffffffffffff610805610d82565b165f525f602052602060405f2054604051908152f35b346102335760a060031936011261023357610834610d82565b602435906044359060ff821682036102335773ffffffffffffffffffffffffffffffffffffffff6108be61033660405160208101907f158b0a9edf7a828aad02f63cd515c68ef2f50ba807396f6d12842833a1597429825284861696876040830152886060830152606082526108ab608083610e40565b61033160843593606435935190206110cd565b16820361020b57826108cf916113e1565b7f1cdd46ff242716cdaa72d159d339a485b3438398348d68f09d7c8c0a59353d815f80a3005b346102335760406003193601126102335761090e610d82565b6024359073ffffffffffffffffffffffffffffffffffffffff7f0000000000000000000000000000000000000000000000000000000000000000163303610a155773ffffffffffffffffffffffffffffffffffffffff169081156109e957600254908082018092116109bc5760207fddf252ad1be2c89b69c2b068fc378daa952ba7f163c4a11628f55a4df523b3ef915f9360025584845283825260408420818154019055604051908152a3005b7f4e487b71000000000000000000000000000000000000000000000000000000005f52601160045260245ffd5b7fec442f05000000000000000000000000000000000000000000000000000000005f525f60045260245ffd5b7f361c31f2000000000000000000000000000000000000000000000000000000005f523360045260245ffd5b34610233575f600319360112610233576020610a5b610fa4565b604051908152f35b34610233575f60031936011261023357602060405160068152f35b3461023357606060031936011261023357610a97610d82565b610a9f610da5565b6044359073ffffffffffffffffffffffffffffffffffffffff831692835f52600160205260405f2073ffffffffffffffffffffffffffffffffffffffff33165f5260205260405f20547fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff8110610b1b575b506105309350610eae565b838110610bc0578415610b94573315610b6857610530945f52600160205260405f2073ffffffffffffffffffffffffffffffffffffffff33165f526020528360405f209103905584610b10565b7f94280d62000000000000000000000000000000000000000000000000000000005f525f60045260245ffd5b7fe602df05000000000000000000000000000000000000000000000000000000005f525f60045260245ffd5b83907ffb8f41b2000000000000000000000000000000000000000000000000000000005f523360045260245260445260645ffd5b34610233575f600319360112610233576020600254604051908152f35b3461023357604060031936011261023357610530610c2d610d82565b60243590336111f2565b34610233575f60031936011261023357602060405173ffffffffffffffffffffffffffffffffffffffff7f0000000000000000000000000000000000000000000000000000000000000000168152f35b34610233575f600319360112610233575f6003548060011c90600181168015610d35575b602083108114610647578285529081156106055750600114610cd7576105a38361058f81850382610e40565b91905060035f527fc2575a0e9e593c00f959f8c92f12db2869c3395a3b0502d05e2516446f71f85b915f905b808210610d1b5750909150810160200161058f61057f565b919260018160209254838588010152019101909291610d03565b91607f1691610cab565b907fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe0601f602080948051918291828752018686015e5f8582860101520116010190565b6004359073ffffffffffffffffffffffffffffffffffffffff8216820361023357565b6024359073ffffffffffffffffffffffffffffffffffffffff8216820361023357565b6003196101209101126102335760043573ffffffffffffffffffffffffffffffffffffffff81168103610233579060243573ffffffffffffffffffffffffffffffffffffffff81168103610233579060443590606435906084359060a4359060c43560ff81168103610233579060e435906101043590565b90601f7fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe0910116810190811067ffffffffffffffff821117610e8157604052565b7f4e487b71000000000000000000000000000000000000000000000000000000005f52604160045260245ffd5b73ffffffffffffffffffffffffffffffffffffffff16908115610f785773ffffffffffffffffffffffffffffffffffffffff169182156109e957815f525f60205260405f2054818110610f4657817fddf252ad1be2c89b69c2b068fc378daa952ba7f163c4a11628f55a4df523b3ef92602092855f525f84520360405f2055845f525f825260405f20818154019055604051908152a3565b827fe450d38c000000000000000000000000000000000000000000000000000000005f5260045260245260445260645ffd5b7f96c6fd1e000000000000000000000000000000000000000000000000000000005f525f60045260245ffd5b73ffffffffffffffffffffffffffffffffffffffff7f0000000000000000000000000000000000000000000000000000000000000000163014806110a4575b1561100c577f000000000000000000000000000000000000000000000000000000000000000090565b60405160208101907f8b73c3c69bb8fe3d512ecc4cf759cc79239f7b179b0ffacaa9a75d522b39400f82527f000000000000000000000000000000000000000000000000000000000000000060408201527f000000000000000000000000000000000000000000000000000000000000000060608201524660808201523060a082015260a0815261109e60c082610e40565b51902090565b507f00000000000000000000000000000000000000000000000000000000000000004614610fe3565b6042906110d8610fa4565b90604051917f19010000000000000000000000000000000000000000000000000000000000008352600283015260228201522090565b919395949092658000000000008782161680155f146111dd5765ffffffffffff611137426114da565b16901990818316811191826111d1575b5050156111a1575061119f94955061115f81836113e1565b73ffffffffffffffffffffffffffffffffffffffff82167f98de503528ee59b575ef0c0a2576a82497bfc029a5685b209e9ec333479b10a55f80a3610eae565b565b86907f4a931c17000000000000000000000000000000000000000000000000000000005f5260045260245260445ffd5b89161190505f80611147565b65ffffffffffff6111ed436114da565b611137565b73ffffffffffffffffffffffffffffffffffffffff16908115610b945773ffffffffffffffffffffffffffffffffffffffff16918215610b685760207f8c5be1e5ebec7d5bd14f71427d1e84f3dd0314c0f7b2291e5b200ac8c7c3b92591835f526001825260405f20855f5282528060405f2055604051908152a3565b91907f7fffffffffffffffffffffffffffffff5d576e7357a4501ddfe92f46681b20a084116112fe579160209360809260ff5f9560405194855216868401526040830152606082015282805260015afa156112f3575f5173ffffffffffffffffffffffffffffffffffffffff8116156112e957905f905f90565b505f906001905f90565b6040513d5f823e3d90fd5b5050505f9160039190565b60048110156113b4578061131b575050565b6001810361134b577ff645eedf000000000000000000000000000000000000000000000000000000005f5260045ffd5b6002810361137f57507ffce698f7000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b6003146113895750565b7fd78bce0c000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b7f4e487b71000000000000000000000000000000000000000000000000000000005f52602160045260245ffd5b73ffffffffffffffffffffffffffffffffffffffff16805f52600860205260405f20825f5260205260ff60405f205416611455575f52600860205260405f20905f5260205260405f2060017fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff00825416179055565b7f8f7808c1000000000000000000000000000000000000000000000000000000005f5260045260245260445ffd5b60ff811690601f82116114b2576040519161149f604084610e40565b6020808452838101919036833783525290565b7fb3512b0c000000000000000000000000000000000000000000000000000000005f5260045ffd5b65ffffffffffff81116114f25765ffffffffffff1690565b7f6dfcc650000000000000000000000000000000000000000000000000000000005f52603060045260245260445ffd",
}

// TestDollar is an auto generated Go binding around an Ethereum contract.
type TestDollar struct {
	abi abi.ABI
}

// GetABI returns the ABI associated with this contract binding.
func (c *TestDollar) GetABI() abi.ABI {
	return c.abi
}

// NewTestDollar creates a new instance of TestDollar.
func NewTestDollar() *TestDollar {
	parsed, err := TestDollarMetaData.ParseABI()
	if err != nil {
		panic(errors.New("invalid ABI: " + err.Error()))
	}
	return &TestDollar{abi: *parsed}
}

// Instance creates a wrapper for a deployed contract instance at the given address.
// Use this to create the instance object passed to abigen v2 library functions Call, Transact, etc.
func (c *TestDollar) Instance(backend bind.ContractBackend, addr common.Address) *bind.BoundContract {
	return bind.NewBoundContract(addr, c.abi, backend, backend, backend)
}

// PackConstructor is the Go binding used to pack the parameters required for
// contract deployment.
//
// Solidity: constructor(address minter_) returns()
func (testDollar *TestDollar) PackConstructor(minter_ common.Address) []byte {
	enc, err := testDollar.abi.Pack("", minter_)
	if err != nil {
		panic(err)
	}
	return enc
}

// PackDOMAINSEPARATOR is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x3644e515.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function DOMAIN_SEPARATOR() view returns(bytes32)
func (testDollar *TestDollar) PackDOMAINSEPARATOR() []byte {
	enc, err := testDollar.abi.Pack("DOMAIN_SEPARATOR")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackDOMAINSEPARATOR is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x3644e515.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function DOMAIN_SEPARATOR() view returns(bytes32)
func (testDollar *TestDollar) TryPackDOMAINSEPARATOR() ([]byte, error) {
	return testDollar.abi.Pack("DOMAIN_SEPARATOR")
}

// UnpackDOMAINSEPARATOR is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x3644e515.
//
// Solidity: function DOMAIN_SEPARATOR() view returns(bytes32)
func (testDollar *TestDollar) UnpackDOMAINSEPARATOR(data []byte) ([32]byte, error) {
	out, err := testDollar.abi.Unpack("DOMAIN_SEPARATOR", data)
	if err != nil {
		return *new([32]byte), err
	}
	out0 := *abi.ConvertType(out[0], new([32]byte)).(*[32]byte)
	return out0, nil
}

// PackAllowance is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xdd62ed3e.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function allowance(address owner, address spender) view returns(uint256)
func (testDollar *TestDollar) PackAllowance(owner common.Address, spender common.Address) []byte {
	enc, err := testDollar.abi.Pack("allowance", owner, spender)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackAllowance is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xdd62ed3e.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function allowance(address owner, address spender) view returns(uint256)
func (testDollar *TestDollar) TryPackAllowance(owner common.Address, spender common.Address) ([]byte, error) {
	return testDollar.abi.Pack("allowance", owner, spender)
}

// UnpackAllowance is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xdd62ed3e.
//
// Solidity: function allowance(address owner, address spender) view returns(uint256)
func (testDollar *TestDollar) UnpackAllowance(data []byte) (*big.Int, error) {
	out, err := testDollar.abi.Unpack("allowance", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackApprove is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x095ea7b3.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function approve(address spender, uint256 value) returns(bool)
func (testDollar *TestDollar) PackApprove(spender common.Address, value *big.Int) []byte {
	enc, err := testDollar.abi.Pack("approve", spender, value)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackApprove is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x095ea7b3.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function approve(address spender, uint256 value) returns(bool)
func (testDollar *TestDollar) TryPackApprove(spender common.Address, value *big.Int) ([]byte, error) {
	return testDollar.abi.Pack("approve", spender, value)
}

// UnpackApprove is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x095ea7b3.
//
// Solidity: function approve(address spender, uint256 value) returns(bool)
func (testDollar *TestDollar) UnpackApprove(data []byte) (bool, error) {
	out, err := testDollar.abi.Unpack("approve", data)
	if err != nil {
		return *new(bool), err
	}
	out0 := *abi.ConvertType(out[0], new(bool)).(*bool)
	return out0, nil
}

// PackAuthorizationState is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xe94a0102.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function authorizationState(address authorizer, bytes32 nonce) view returns(bool)
func (testDollar *TestDollar) PackAuthorizationState(authorizer common.Address, nonce [32]byte) []byte {
	enc, err := testDollar.abi.Pack("authorizationState", authorizer, nonce)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackAuthorizationState is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xe94a0102.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function authorizationState(address authorizer, bytes32 nonce) view returns(bool)
func (testDollar *TestDollar) TryPackAuthorizationState(authorizer common.Address, nonce [32]byte) ([]byte, error) {
	return testDollar.abi.Pack("authorizationState", authorizer, nonce)
}

// UnpackAuthorizationState is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xe94a0102.
//
// Solidity: function authorizationState(address authorizer, bytes32 nonce) view returns(bool)
func (testDollar *TestDollar) UnpackAuthorizationState(data []byte) (bool, error) {
	out, err := testDollar.abi.Unpack("authorizationState", data)
	if err != nil {
		return *new(bool), err
	}
	out0 := *abi.ConvertType(out[0], new(bool)).(*bool)
	return out0, nil
}

// PackBalanceOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x70a08231.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function balanceOf(address account) view returns(uint256)
func (testDollar *TestDollar) PackBalanceOf(account common.Address) []byte {
	enc, err := testDollar.abi.Pack("balanceOf", account)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackBalanceOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x70a08231.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function balanceOf(address account) view returns(uint256)
func (testDollar *TestDollar) TryPackBalanceOf(account common.Address) ([]byte, error) {
	return testDollar.abi.Pack("balanceOf", account)
}

// UnpackBalanceOf is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x70a08231.
//
// Solidity: function balanceOf(address account) view returns(uint256)
func (testDollar *TestDollar) UnpackBalanceOf(data []byte) (*big.Int, error) {
	out, err := testDollar.abi.Unpack("balanceOf", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackCancelAuthorization is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x5a049a70.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function cancelAuthorization(address authorizer, bytes32 nonce, uint8 v, bytes32 r, bytes32 s) returns()
func (testDollar *TestDollar) PackCancelAuthorization(authorizer common.Address, nonce [32]byte, v uint8, r [32]byte, s [32]byte) []byte {
	enc, err := testDollar.abi.Pack("cancelAuthorization", authorizer, nonce, v, r, s)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackCancelAuthorization is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x5a049a70.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function cancelAuthorization(address authorizer, bytes32 nonce, uint8 v, bytes32 r, bytes32 s) returns()
func (testDollar *TestDollar) TryPackCancelAuthorization(authorizer common.Address, nonce [32]byte, v uint8, r [32]byte, s [32]byte) ([]byte, error) {
	return testDollar.abi.Pack("cancelAuthorization", authorizer, nonce, v, r, s)
}

// PackDecimals is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x313ce567.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function decimals() pure returns(uint8)
func (testDollar *TestDollar) PackDecimals() []byte {
	enc, err := testDollar.abi.Pack("decimals")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackDecimals is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x313ce567.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function decimals() pure returns(uint8)
func (testDollar *TestDollar) TryPackDecimals() ([]byte, error) {
	return testDollar.abi.Pack("decimals")
}

// UnpackDecimals is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x313ce567.
//
// Solidity: function decimals() pure returns(uint8)
func (testDollar *TestDollar) UnpackDecimals(data []byte) (uint8, error) {
	out, err := testDollar.abi.Unpack("decimals", data)
	if err != nil {
		return *new(uint8), err
	}
	out0 := *abi.ConvertType(out[0], new(uint8)).(*uint8)
	return out0, nil
}

// PackEip712Domain is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x84b0196e.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function eip712Domain() view returns(bytes1 fields, string name, string version, uint256 chainId, address verifyingContract, bytes32 salt, uint256[] extensions)
func (testDollar *TestDollar) PackEip712Domain() []byte {
	enc, err := testDollar.abi.Pack("eip712Domain")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackEip712Domain is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x84b0196e.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function eip712Domain() view returns(bytes1 fields, string name, string version, uint256 chainId, address verifyingContract, bytes32 salt, uint256[] extensions)
func (testDollar *TestDollar) TryPackEip712Domain() ([]byte, error) {
	return testDollar.abi.Pack("eip712Domain")
}

// UnpackEip712Domain is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x84b0196e.
//
// Solidity: function eip712Domain() view returns(bytes1 fields, string name, string version, uint256 chainId, address verifyingContract, bytes32 salt, uint256[] extensions)
func (testDollar *TestDollar) UnpackEip712Domain(data []byte) (Eip712DomainOutput, error) {
	out, err := testDollar.abi.Unpack("eip712Domain", data)
	outstruct := new(Eip712DomainOutput)
	if err != nil {
		return *outstruct, err
	}
	outstruct.Fields = *abi.ConvertType(out[0], new([1]byte)).(*[1]byte)
	outstruct.Name = *abi.ConvertType(out[1], new(string)).(*string)
	outstruct.Version = *abi.ConvertType(out[2], new(string)).(*string)
	outstruct.ChainId = abi.ConvertType(out[3], new(big.Int)).(*big.Int)
	outstruct.VerifyingContract = *abi.ConvertType(out[4], new(common.Address)).(*common.Address)
	outstruct.Salt = *abi.ConvertType(out[5], new([32]byte)).(*[32]byte)
	outstruct.Extensions = *abi.ConvertType(out[6], new([]*big.Int)).(*[]*big.Int)
	return *outstruct, nil
}

// PackMint is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x40c10f19.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function mint(address to, uint256 amount) returns()
func (testDollar *TestDollar) PackMint(to common.Address, amount *big.Int) []byte {
	enc, err := testDollar.abi.Pack("mint", to, amount)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackMint is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x40c10f19.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function mint(address to, uint256 amount) returns()
func (testDollar *TestDollar) TryPackMint(to common.Address, amount *big.Int) ([]byte, error) {
	return testDollar.abi.Pack("mint", to, amount)
}

// PackMinter is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x07546172.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function minter() view returns(address)
func (testDollar *TestDollar) PackMinter() []byte {
	enc, err := testDollar.abi.Pack("minter")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackMinter is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x07546172.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function minter() view returns(address)
func (testDollar *TestDollar) TryPackMinter() ([]byte, error) {
	return testDollar.abi.Pack("minter")
}

// UnpackMinter is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x07546172.
//
// Solidity: function minter() view returns(address)
func (testDollar *TestDollar) UnpackMinter(data []byte) (common.Address, error) {
	out, err := testDollar.abi.Unpack("minter", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackName is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x06fdde03.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function name() view returns(string)
func (testDollar *TestDollar) PackName() []byte {
	enc, err := testDollar.abi.Pack("name")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackName is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x06fdde03.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function name() view returns(string)
func (testDollar *TestDollar) TryPackName() ([]byte, error) {
	return testDollar.abi.Pack("name")
}

// UnpackName is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x06fdde03.
//
// Solidity: function name() view returns(string)
func (testDollar *TestDollar) UnpackName(data []byte) (string, error) {
	out, err := testDollar.abi.Unpack("name", data)
	if err != nil {
		return *new(string), err
	}
	out0 := *abi.ConvertType(out[0], new(string)).(*string)
	return out0, nil
}

// PackNonces is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x7ecebe00.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function nonces(address owner) view returns(uint256)
func (testDollar *TestDollar) PackNonces(owner common.Address) []byte {
	enc, err := testDollar.abi.Pack("nonces", owner)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackNonces is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x7ecebe00.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function nonces(address owner) view returns(uint256)
func (testDollar *TestDollar) TryPackNonces(owner common.Address) ([]byte, error) {
	return testDollar.abi.Pack("nonces", owner)
}

// UnpackNonces is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x7ecebe00.
//
// Solidity: function nonces(address owner) view returns(uint256)
func (testDollar *TestDollar) UnpackNonces(data []byte) (*big.Int, error) {
	out, err := testDollar.abi.Unpack("nonces", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackPermit is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xd505accf.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function permit(address owner, address spender, uint256 value, uint256 deadline, uint8 v, bytes32 r, bytes32 s) returns()
func (testDollar *TestDollar) PackPermit(owner common.Address, spender common.Address, value *big.Int, deadline *big.Int, v uint8, r [32]byte, s [32]byte) []byte {
	enc, err := testDollar.abi.Pack("permit", owner, spender, value, deadline, v, r, s)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackPermit is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xd505accf.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function permit(address owner, address spender, uint256 value, uint256 deadline, uint8 v, bytes32 r, bytes32 s) returns()
func (testDollar *TestDollar) TryPackPermit(owner common.Address, spender common.Address, value *big.Int, deadline *big.Int, v uint8, r [32]byte, s [32]byte) ([]byte, error) {
	return testDollar.abi.Pack("permit", owner, spender, value, deadline, v, r, s)
}

// PackReceiveWithAuthorization is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xef55bec6.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function receiveWithAuthorization(address from, address to, uint256 value, uint256 validAfter, uint256 validBefore, bytes32 nonce, uint8 v, bytes32 r, bytes32 s) returns()
func (testDollar *TestDollar) PackReceiveWithAuthorization(from common.Address, to common.Address, value *big.Int, validAfter *big.Int, validBefore *big.Int, nonce [32]byte, v uint8, r [32]byte, s [32]byte) []byte {
	enc, err := testDollar.abi.Pack("receiveWithAuthorization", from, to, value, validAfter, validBefore, nonce, v, r, s)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackReceiveWithAuthorization is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xef55bec6.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function receiveWithAuthorization(address from, address to, uint256 value, uint256 validAfter, uint256 validBefore, bytes32 nonce, uint8 v, bytes32 r, bytes32 s) returns()
func (testDollar *TestDollar) TryPackReceiveWithAuthorization(from common.Address, to common.Address, value *big.Int, validAfter *big.Int, validBefore *big.Int, nonce [32]byte, v uint8, r [32]byte, s [32]byte) ([]byte, error) {
	return testDollar.abi.Pack("receiveWithAuthorization", from, to, value, validAfter, validBefore, nonce, v, r, s)
}

// PackSymbol is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x95d89b41.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function symbol() view returns(string)
func (testDollar *TestDollar) PackSymbol() []byte {
	enc, err := testDollar.abi.Pack("symbol")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSymbol is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x95d89b41.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function symbol() view returns(string)
func (testDollar *TestDollar) TryPackSymbol() ([]byte, error) {
	return testDollar.abi.Pack("symbol")
}

// UnpackSymbol is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x95d89b41.
//
// Solidity: function symbol() view returns(string)
func (testDollar *TestDollar) UnpackSymbol(data []byte) (string, error) {
	out, err := testDollar.abi.Unpack("symbol", data)
	if err != nil {
		return *new(string), err
	}
	out0 := *abi.ConvertType(out[0], new(string)).(*string)
	return out0, nil
}

// PackTotalSupply is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x18160ddd.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function totalSupply() view returns(uint256)
func (testDollar *TestDollar) PackTotalSupply() []byte {
	enc, err := testDollar.abi.Pack("totalSupply")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackTotalSupply is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x18160ddd.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function totalSupply() view returns(uint256)
func (testDollar *TestDollar) TryPackTotalSupply() ([]byte, error) {
	return testDollar.abi.Pack("totalSupply")
}

// UnpackTotalSupply is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x18160ddd.
//
// Solidity: function totalSupply() view returns(uint256)
func (testDollar *TestDollar) UnpackTotalSupply(data []byte) (*big.Int, error) {
	out, err := testDollar.abi.Unpack("totalSupply", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackTransfer is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xa9059cbb.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function transfer(address to, uint256 value) returns(bool)
func (testDollar *TestDollar) PackTransfer(to common.Address, value *big.Int) []byte {
	enc, err := testDollar.abi.Pack("transfer", to, value)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackTransfer is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xa9059cbb.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function transfer(address to, uint256 value) returns(bool)
func (testDollar *TestDollar) TryPackTransfer(to common.Address, value *big.Int) ([]byte, error) {
	return testDollar.abi.Pack("transfer", to, value)
}

// UnpackTransfer is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xa9059cbb.
//
// Solidity: function transfer(address to, uint256 value) returns(bool)
func (testDollar *TestDollar) UnpackTransfer(data []byte) (bool, error) {
	out, err := testDollar.abi.Unpack("transfer", data)
	if err != nil {
		return *new(bool), err
	}
	out0 := *abi.ConvertType(out[0], new(bool)).(*bool)
	return out0, nil
}

// PackTransferFrom is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x23b872dd.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function transferFrom(address from, address to, uint256 value) returns(bool)
func (testDollar *TestDollar) PackTransferFrom(from common.Address, to common.Address, value *big.Int) []byte {
	enc, err := testDollar.abi.Pack("transferFrom", from, to, value)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackTransferFrom is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x23b872dd.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function transferFrom(address from, address to, uint256 value) returns(bool)
func (testDollar *TestDollar) TryPackTransferFrom(from common.Address, to common.Address, value *big.Int) ([]byte, error) {
	return testDollar.abi.Pack("transferFrom", from, to, value)
}

// UnpackTransferFrom is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x23b872dd.
//
// Solidity: function transferFrom(address from, address to, uint256 value) returns(bool)
func (testDollar *TestDollar) UnpackTransferFrom(data []byte) (bool, error) {
	out, err := testDollar.abi.Unpack("transferFrom", data)
	if err != nil {
		return *new(bool), err
	}
	out0 := *abi.ConvertType(out[0], new(bool)).(*bool)
	return out0, nil
}

// PackTransferWithAuthorization is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xe3ee160e.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function transferWithAuthorization(address from, address to, uint256 value, uint256 validAfter, uint256 validBefore, bytes32 nonce, uint8 v, bytes32 r, bytes32 s) returns()
func (testDollar *TestDollar) PackTransferWithAuthorization(from common.Address, to common.Address, value *big.Int, validAfter *big.Int, validBefore *big.Int, nonce [32]byte, v uint8, r [32]byte, s [32]byte) []byte {
	enc, err := testDollar.abi.Pack("transferWithAuthorization", from, to, value, validAfter, validBefore, nonce, v, r, s)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackTransferWithAuthorization is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xe3ee160e.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function transferWithAuthorization(address from, address to, uint256 value, uint256 validAfter, uint256 validBefore, bytes32 nonce, uint8 v, bytes32 r, bytes32 s) returns()
func (testDollar *TestDollar) TryPackTransferWithAuthorization(from common.Address, to common.Address, value *big.Int, validAfter *big.Int, validBefore *big.Int, nonce [32]byte, v uint8, r [32]byte, s [32]byte) ([]byte, error) {
	return testDollar.abi.Pack("transferWithAuthorization", from, to, value, validAfter, validBefore, nonce, v, r, s)
}

// TestDollarApproval represents a Approval event raised by the TestDollar contract.
type TestDollarApproval struct {
	Owner   common.Address
	Spender common.Address
	Value   *big.Int
	Raw     *types.Log // Blockchain specific contextual infos
}

const TestDollarApprovalEventName = "Approval"

// ContractEventName returns the user-defined event name.
func (TestDollarApproval) ContractEventName() string {
	return TestDollarApprovalEventName
}

// UnpackApprovalEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Approval(address indexed owner, address indexed spender, uint256 value)
func (testDollar *TestDollar) UnpackApprovalEvent(log *types.Log) (*TestDollarApproval, error) {
	event := "Approval"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != testDollar.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(TestDollarApproval)
	if len(log.Data) > 0 {
		if err := testDollar.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range testDollar.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// TestDollarAuthorizationCanceled represents a AuthorizationCanceled event raised by the TestDollar contract.
type TestDollarAuthorizationCanceled struct {
	Authorizer common.Address
	Nonce      [32]byte
	Raw        *types.Log // Blockchain specific contextual infos
}

const TestDollarAuthorizationCanceledEventName = "AuthorizationCanceled"

// ContractEventName returns the user-defined event name.
func (TestDollarAuthorizationCanceled) ContractEventName() string {
	return TestDollarAuthorizationCanceledEventName
}

// UnpackAuthorizationCanceledEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event AuthorizationCanceled(address indexed authorizer, bytes32 indexed nonce)
func (testDollar *TestDollar) UnpackAuthorizationCanceledEvent(log *types.Log) (*TestDollarAuthorizationCanceled, error) {
	event := "AuthorizationCanceled"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != testDollar.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(TestDollarAuthorizationCanceled)
	if len(log.Data) > 0 {
		if err := testDollar.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range testDollar.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// TestDollarAuthorizationUsed represents a AuthorizationUsed event raised by the TestDollar contract.
type TestDollarAuthorizationUsed struct {
	Authorizer common.Address
	Nonce      [32]byte
	Raw        *types.Log // Blockchain specific contextual infos
}

const TestDollarAuthorizationUsedEventName = "AuthorizationUsed"

// ContractEventName returns the user-defined event name.
func (TestDollarAuthorizationUsed) ContractEventName() string {
	return TestDollarAuthorizationUsedEventName
}

// UnpackAuthorizationUsedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event AuthorizationUsed(address indexed authorizer, bytes32 indexed nonce)
func (testDollar *TestDollar) UnpackAuthorizationUsedEvent(log *types.Log) (*TestDollarAuthorizationUsed, error) {
	event := "AuthorizationUsed"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != testDollar.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(TestDollarAuthorizationUsed)
	if len(log.Data) > 0 {
		if err := testDollar.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range testDollar.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// TestDollarEIP712DomainChanged represents a EIP712DomainChanged event raised by the TestDollar contract.
type TestDollarEIP712DomainChanged struct {
	Raw *types.Log // Blockchain specific contextual infos
}

const TestDollarEIP712DomainChangedEventName = "EIP712DomainChanged"

// ContractEventName returns the user-defined event name.
func (TestDollarEIP712DomainChanged) ContractEventName() string {
	return TestDollarEIP712DomainChangedEventName
}

// UnpackEIP712DomainChangedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event EIP712DomainChanged()
func (testDollar *TestDollar) UnpackEIP712DomainChangedEvent(log *types.Log) (*TestDollarEIP712DomainChanged, error) {
	event := "EIP712DomainChanged"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != testDollar.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(TestDollarEIP712DomainChanged)
	if len(log.Data) > 0 {
		if err := testDollar.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range testDollar.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// TestDollarTransfer represents a Transfer event raised by the TestDollar contract.
type TestDollarTransfer struct {
	From  common.Address
	To    common.Address
	Value *big.Int
	Raw   *types.Log // Blockchain specific contextual infos
}

const TestDollarTransferEventName = "Transfer"

// ContractEventName returns the user-defined event name.
func (TestDollarTransfer) ContractEventName() string {
	return TestDollarTransferEventName
}

// UnpackTransferEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Transfer(address indexed from, address indexed to, uint256 value)
func (testDollar *TestDollar) UnpackTransferEvent(log *types.Log) (*TestDollarTransfer, error) {
	event := "Transfer"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != testDollar.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(TestDollarTransfer)
	if len(log.Data) > 0 {
		if err := testDollar.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range testDollar.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// UnpackError attempts to decode the provided error data using user-defined
// error definitions.
func (testDollar *TestDollar) UnpackError(raw []byte) (any, error) {
	if bytes.Equal(raw[:4], testDollar.abi.Errors["ECDSAInvalidSignature"].ID.Bytes()[:4]) {
		return testDollar.UnpackECDSAInvalidSignatureError(raw[4:])
	}
	if bytes.Equal(raw[:4], testDollar.abi.Errors["ECDSAInvalidSignatureLength"].ID.Bytes()[:4]) {
		return testDollar.UnpackECDSAInvalidSignatureLengthError(raw[4:])
	}
	if bytes.Equal(raw[:4], testDollar.abi.Errors["ECDSAInvalidSignatureS"].ID.Bytes()[:4]) {
		return testDollar.UnpackECDSAInvalidSignatureSError(raw[4:])
	}
	if bytes.Equal(raw[:4], testDollar.abi.Errors["ERC20InsufficientAllowance"].ID.Bytes()[:4]) {
		return testDollar.UnpackERC20InsufficientAllowanceError(raw[4:])
	}
	if bytes.Equal(raw[:4], testDollar.abi.Errors["ERC20InsufficientBalance"].ID.Bytes()[:4]) {
		return testDollar.UnpackERC20InsufficientBalanceError(raw[4:])
	}
	if bytes.Equal(raw[:4], testDollar.abi.Errors["ERC20InvalidApprover"].ID.Bytes()[:4]) {
		return testDollar.UnpackERC20InvalidApproverError(raw[4:])
	}
	if bytes.Equal(raw[:4], testDollar.abi.Errors["ERC20InvalidReceiver"].ID.Bytes()[:4]) {
		return testDollar.UnpackERC20InvalidReceiverError(raw[4:])
	}
	if bytes.Equal(raw[:4], testDollar.abi.Errors["ERC20InvalidSender"].ID.Bytes()[:4]) {
		return testDollar.UnpackERC20InvalidSenderError(raw[4:])
	}
	if bytes.Equal(raw[:4], testDollar.abi.Errors["ERC20InvalidSpender"].ID.Bytes()[:4]) {
		return testDollar.UnpackERC20InvalidSpenderError(raw[4:])
	}
	if bytes.Equal(raw[:4], testDollar.abi.Errors["ERC2612ExpiredSignature"].ID.Bytes()[:4]) {
		return testDollar.UnpackERC2612ExpiredSignatureError(raw[4:])
	}
	if bytes.Equal(raw[:4], testDollar.abi.Errors["ERC2612InvalidSigner"].ID.Bytes()[:4]) {
		return testDollar.UnpackERC2612InvalidSignerError(raw[4:])
	}
	if bytes.Equal(raw[:4], testDollar.abi.Errors["ERC3009InvalidAuthorizationTime"].ID.Bytes()[:4]) {
		return testDollar.UnpackERC3009InvalidAuthorizationTimeError(raw[4:])
	}
	if bytes.Equal(raw[:4], testDollar.abi.Errors["ERC3009InvalidSignature"].ID.Bytes()[:4]) {
		return testDollar.UnpackERC3009InvalidSignatureError(raw[4:])
	}
	if bytes.Equal(raw[:4], testDollar.abi.Errors["ERC3009UsedAuthorization"].ID.Bytes()[:4]) {
		return testDollar.UnpackERC3009UsedAuthorizationError(raw[4:])
	}
	if bytes.Equal(raw[:4], testDollar.abi.Errors["InvalidAccountNonce"].ID.Bytes()[:4]) {
		return testDollar.UnpackInvalidAccountNonceError(raw[4:])
	}
	if bytes.Equal(raw[:4], testDollar.abi.Errors["InvalidShortString"].ID.Bytes()[:4]) {
		return testDollar.UnpackInvalidShortStringError(raw[4:])
	}
	if bytes.Equal(raw[:4], testDollar.abi.Errors["NotMinter"].ID.Bytes()[:4]) {
		return testDollar.UnpackNotMinterError(raw[4:])
	}
	if bytes.Equal(raw[:4], testDollar.abi.Errors["SafeCastOverflowedUintDowncast"].ID.Bytes()[:4]) {
		return testDollar.UnpackSafeCastOverflowedUintDowncastError(raw[4:])
	}
	if bytes.Equal(raw[:4], testDollar.abi.Errors["StringTooLong"].ID.Bytes()[:4]) {
		return testDollar.UnpackStringTooLongError(raw[4:])
	}
	if bytes.Equal(raw[:4], testDollar.abi.Errors["ZeroMinter"].ID.Bytes()[:4]) {
		return testDollar.UnpackZeroMinterError(raw[4:])
	}
	return nil, errors.New("Unknown error")
}

// TestDollarECDSAInvalidSignature represents a ECDSAInvalidSignature error raised by the TestDollar contract.
type TestDollarECDSAInvalidSignature struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ECDSAInvalidSignature()
func TestDollarECDSAInvalidSignatureErrorID() common.Hash {
	return common.HexToHash("0xf645eedf0193584640b6b90cb9477e4c95b98636c148a891d4c0a146dc46e75a")
}

// UnpackECDSAInvalidSignatureError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ECDSAInvalidSignature()
func (testDollar *TestDollar) UnpackECDSAInvalidSignatureError(raw []byte) (*TestDollarECDSAInvalidSignature, error) {
	out := new(TestDollarECDSAInvalidSignature)
	if err := testDollar.abi.UnpackIntoInterface(out, "ECDSAInvalidSignature", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// TestDollarECDSAInvalidSignatureLength represents a ECDSAInvalidSignatureLength error raised by the TestDollar contract.
type TestDollarECDSAInvalidSignatureLength struct {
	Length *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ECDSAInvalidSignatureLength(uint256 length)
func TestDollarECDSAInvalidSignatureLengthErrorID() common.Hash {
	return common.HexToHash("0xfce698f7e8e5342cd615f641317bc45fe7e1e4a8b0a14dd1383ff8dc9c41917f")
}

// UnpackECDSAInvalidSignatureLengthError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ECDSAInvalidSignatureLength(uint256 length)
func (testDollar *TestDollar) UnpackECDSAInvalidSignatureLengthError(raw []byte) (*TestDollarECDSAInvalidSignatureLength, error) {
	out := new(TestDollarECDSAInvalidSignatureLength)
	if err := testDollar.abi.UnpackIntoInterface(out, "ECDSAInvalidSignatureLength", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// TestDollarECDSAInvalidSignatureS represents a ECDSAInvalidSignatureS error raised by the TestDollar contract.
type TestDollarECDSAInvalidSignatureS struct {
	S [32]byte
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ECDSAInvalidSignatureS(bytes32 s)
func TestDollarECDSAInvalidSignatureSErrorID() common.Hash {
	return common.HexToHash("0xd78bce0cccb935155ed6428d1c13e50b7f3550fd2b66b9fe266006fea4a5e1eb")
}

// UnpackECDSAInvalidSignatureSError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ECDSAInvalidSignatureS(bytes32 s)
func (testDollar *TestDollar) UnpackECDSAInvalidSignatureSError(raw []byte) (*TestDollarECDSAInvalidSignatureS, error) {
	out := new(TestDollarECDSAInvalidSignatureS)
	if err := testDollar.abi.UnpackIntoInterface(out, "ECDSAInvalidSignatureS", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// TestDollarERC20InsufficientAllowance represents a ERC20InsufficientAllowance error raised by the TestDollar contract.
type TestDollarERC20InsufficientAllowance struct {
	Spender   common.Address
	Allowance *big.Int
	Needed    *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ERC20InsufficientAllowance(address spender, uint256 allowance, uint256 needed)
func TestDollarERC20InsufficientAllowanceErrorID() common.Hash {
	return common.HexToHash("0xfb8f41b23e99d2101d86da76cdfa87dd51c82ed07d3cb62cbc473e469dbc75c3")
}

// UnpackERC20InsufficientAllowanceError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ERC20InsufficientAllowance(address spender, uint256 allowance, uint256 needed)
func (testDollar *TestDollar) UnpackERC20InsufficientAllowanceError(raw []byte) (*TestDollarERC20InsufficientAllowance, error) {
	out := new(TestDollarERC20InsufficientAllowance)
	if err := testDollar.abi.UnpackIntoInterface(out, "ERC20InsufficientAllowance", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// TestDollarERC20InsufficientBalance represents a ERC20InsufficientBalance error raised by the TestDollar contract.
type TestDollarERC20InsufficientBalance struct {
	Sender  common.Address
	Balance *big.Int
	Needed  *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ERC20InsufficientBalance(address sender, uint256 balance, uint256 needed)
func TestDollarERC20InsufficientBalanceErrorID() common.Hash {
	return common.HexToHash("0xe450d38cd8d9f7d95077d567d60ed49c7254716e6ad08fc9872816c97e0ffec6")
}

// UnpackERC20InsufficientBalanceError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ERC20InsufficientBalance(address sender, uint256 balance, uint256 needed)
func (testDollar *TestDollar) UnpackERC20InsufficientBalanceError(raw []byte) (*TestDollarERC20InsufficientBalance, error) {
	out := new(TestDollarERC20InsufficientBalance)
	if err := testDollar.abi.UnpackIntoInterface(out, "ERC20InsufficientBalance", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// TestDollarERC20InvalidApprover represents a ERC20InvalidApprover error raised by the TestDollar contract.
type TestDollarERC20InvalidApprover struct {
	Approver common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ERC20InvalidApprover(address approver)
func TestDollarERC20InvalidApproverErrorID() common.Hash {
	return common.HexToHash("0xe602df05cc75712490294c6c104ab7c17f4030363910a7a2626411c6d3118847")
}

// UnpackERC20InvalidApproverError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ERC20InvalidApprover(address approver)
func (testDollar *TestDollar) UnpackERC20InvalidApproverError(raw []byte) (*TestDollarERC20InvalidApprover, error) {
	out := new(TestDollarERC20InvalidApprover)
	if err := testDollar.abi.UnpackIntoInterface(out, "ERC20InvalidApprover", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// TestDollarERC20InvalidReceiver represents a ERC20InvalidReceiver error raised by the TestDollar contract.
type TestDollarERC20InvalidReceiver struct {
	Receiver common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ERC20InvalidReceiver(address receiver)
func TestDollarERC20InvalidReceiverErrorID() common.Hash {
	return common.HexToHash("0xec442f055133b72f3b2f9f0bb351c406b178527de2040a7d1feb4e058771f613")
}

// UnpackERC20InvalidReceiverError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ERC20InvalidReceiver(address receiver)
func (testDollar *TestDollar) UnpackERC20InvalidReceiverError(raw []byte) (*TestDollarERC20InvalidReceiver, error) {
	out := new(TestDollarERC20InvalidReceiver)
	if err := testDollar.abi.UnpackIntoInterface(out, "ERC20InvalidReceiver", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// TestDollarERC20InvalidSender represents a ERC20InvalidSender error raised by the TestDollar contract.
type TestDollarERC20InvalidSender struct {
	Sender common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ERC20InvalidSender(address sender)
func TestDollarERC20InvalidSenderErrorID() common.Hash {
	return common.HexToHash("0x96c6fd1edd0cd6ef7ff0ecc0facdf53148dc0048b57fe58af65755250a7a96bd")
}

// UnpackERC20InvalidSenderError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ERC20InvalidSender(address sender)
func (testDollar *TestDollar) UnpackERC20InvalidSenderError(raw []byte) (*TestDollarERC20InvalidSender, error) {
	out := new(TestDollarERC20InvalidSender)
	if err := testDollar.abi.UnpackIntoInterface(out, "ERC20InvalidSender", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// TestDollarERC20InvalidSpender represents a ERC20InvalidSpender error raised by the TestDollar contract.
type TestDollarERC20InvalidSpender struct {
	Spender common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ERC20InvalidSpender(address spender)
func TestDollarERC20InvalidSpenderErrorID() common.Hash {
	return common.HexToHash("0x94280d62c347d8d9f4d59a76ea321452406db88df38e0c9da304f58b57b373a2")
}

// UnpackERC20InvalidSpenderError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ERC20InvalidSpender(address spender)
func (testDollar *TestDollar) UnpackERC20InvalidSpenderError(raw []byte) (*TestDollarERC20InvalidSpender, error) {
	out := new(TestDollarERC20InvalidSpender)
	if err := testDollar.abi.UnpackIntoInterface(out, "ERC20InvalidSpender", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// TestDollarERC2612ExpiredSignature represents a ERC2612ExpiredSignature error raised by the TestDollar contract.
type TestDollarERC2612ExpiredSignature struct {
	Deadline *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ERC2612ExpiredSignature(uint256 deadline)
func TestDollarERC2612ExpiredSignatureErrorID() common.Hash {
	return common.HexToHash("0x627913023c184eaad13735d5a3d2657ae76ec9a872a70e0fc57522ef1a114d58")
}

// UnpackERC2612ExpiredSignatureError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ERC2612ExpiredSignature(uint256 deadline)
func (testDollar *TestDollar) UnpackERC2612ExpiredSignatureError(raw []byte) (*TestDollarERC2612ExpiredSignature, error) {
	out := new(TestDollarERC2612ExpiredSignature)
	if err := testDollar.abi.UnpackIntoInterface(out, "ERC2612ExpiredSignature", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// TestDollarERC2612InvalidSigner represents a ERC2612InvalidSigner error raised by the TestDollar contract.
type TestDollarERC2612InvalidSigner struct {
	Signer common.Address
	Owner  common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ERC2612InvalidSigner(address signer, address owner)
func TestDollarERC2612InvalidSignerErrorID() common.Hash {
	return common.HexToHash("0x4b800e463b323b1d856edf9dec70329a639d13874a57f5c28219ff57128756db")
}

// UnpackERC2612InvalidSignerError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ERC2612InvalidSigner(address signer, address owner)
func (testDollar *TestDollar) UnpackERC2612InvalidSignerError(raw []byte) (*TestDollarERC2612InvalidSigner, error) {
	out := new(TestDollarERC2612InvalidSigner)
	if err := testDollar.abi.UnpackIntoInterface(out, "ERC2612InvalidSigner", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// TestDollarERC3009InvalidAuthorizationTime represents a ERC3009InvalidAuthorizationTime error raised by the TestDollar contract.
type TestDollarERC3009InvalidAuthorizationTime struct {
	ValidAfter  *big.Int
	ValidBefore *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ERC3009InvalidAuthorizationTime(uint256 validAfter, uint256 validBefore)
func TestDollarERC3009InvalidAuthorizationTimeErrorID() common.Hash {
	return common.HexToHash("0x4a931c17dee7b777c9cbff49696775decabdf15f0f4299ed982c63de16870b15")
}

// UnpackERC3009InvalidAuthorizationTimeError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ERC3009InvalidAuthorizationTime(uint256 validAfter, uint256 validBefore)
func (testDollar *TestDollar) UnpackERC3009InvalidAuthorizationTimeError(raw []byte) (*TestDollarERC3009InvalidAuthorizationTime, error) {
	out := new(TestDollarERC3009InvalidAuthorizationTime)
	if err := testDollar.abi.UnpackIntoInterface(out, "ERC3009InvalidAuthorizationTime", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// TestDollarERC3009InvalidSignature represents a ERC3009InvalidSignature error raised by the TestDollar contract.
type TestDollarERC3009InvalidSignature struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ERC3009InvalidSignature()
func TestDollarERC3009InvalidSignatureErrorID() common.Hash {
	return common.HexToHash("0x77c207f4defda98b291ec961b5c4117337ad6395b29d5f627b766bfbb84cc315")
}

// UnpackERC3009InvalidSignatureError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ERC3009InvalidSignature()
func (testDollar *TestDollar) UnpackERC3009InvalidSignatureError(raw []byte) (*TestDollarERC3009InvalidSignature, error) {
	out := new(TestDollarERC3009InvalidSignature)
	if err := testDollar.abi.UnpackIntoInterface(out, "ERC3009InvalidSignature", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// TestDollarERC3009UsedAuthorization represents a ERC3009UsedAuthorization error raised by the TestDollar contract.
type TestDollarERC3009UsedAuthorization struct {
	Authorizer common.Address
	Nonce      [32]byte
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ERC3009UsedAuthorization(address authorizer, bytes32 nonce)
func TestDollarERC3009UsedAuthorizationErrorID() common.Hash {
	return common.HexToHash("0x8f7808c1770a7455ad80e90de4a45fff05aec416cd59cd420827199281b8dbcd")
}

// UnpackERC3009UsedAuthorizationError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ERC3009UsedAuthorization(address authorizer, bytes32 nonce)
func (testDollar *TestDollar) UnpackERC3009UsedAuthorizationError(raw []byte) (*TestDollarERC3009UsedAuthorization, error) {
	out := new(TestDollarERC3009UsedAuthorization)
	if err := testDollar.abi.UnpackIntoInterface(out, "ERC3009UsedAuthorization", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// TestDollarInvalidAccountNonce represents a InvalidAccountNonce error raised by the TestDollar contract.
type TestDollarInvalidAccountNonce struct {
	Account      common.Address
	CurrentNonce *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error InvalidAccountNonce(address account, uint256 currentNonce)
func TestDollarInvalidAccountNonceErrorID() common.Hash {
	return common.HexToHash("0x752d88c0de02638abf10e8e31861e4c68dc1f3a1e7d840e580683f2c282bfc7a")
}

// UnpackInvalidAccountNonceError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error InvalidAccountNonce(address account, uint256 currentNonce)
func (testDollar *TestDollar) UnpackInvalidAccountNonceError(raw []byte) (*TestDollarInvalidAccountNonce, error) {
	out := new(TestDollarInvalidAccountNonce)
	if err := testDollar.abi.UnpackIntoInterface(out, "InvalidAccountNonce", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// TestDollarInvalidShortString represents a InvalidShortString error raised by the TestDollar contract.
type TestDollarInvalidShortString struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error InvalidShortString()
func TestDollarInvalidShortStringErrorID() common.Hash {
	return common.HexToHash("0xb3512b0c6163e5f0bafab72bb631b9d58cd7a731b082f910338aa21c83d5c274")
}

// UnpackInvalidShortStringError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error InvalidShortString()
func (testDollar *TestDollar) UnpackInvalidShortStringError(raw []byte) (*TestDollarInvalidShortString, error) {
	out := new(TestDollarInvalidShortString)
	if err := testDollar.abi.UnpackIntoInterface(out, "InvalidShortString", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// TestDollarNotMinter represents a NotMinter error raised by the TestDollar contract.
type TestDollarNotMinter struct {
	Caller common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NotMinter(address caller)
func TestDollarNotMinterErrorID() common.Hash {
	return common.HexToHash("0x361c31f27e729a8322ec0a67a437cd1a685fbc0124c358ce2bac49ea8a779111")
}

// UnpackNotMinterError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NotMinter(address caller)
func (testDollar *TestDollar) UnpackNotMinterError(raw []byte) (*TestDollarNotMinter, error) {
	out := new(TestDollarNotMinter)
	if err := testDollar.abi.UnpackIntoInterface(out, "NotMinter", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// TestDollarSafeCastOverflowedUintDowncast represents a SafeCastOverflowedUintDowncast error raised by the TestDollar contract.
type TestDollarSafeCastOverflowedUintDowncast struct {
	Bits  uint8
	Value *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error SafeCastOverflowedUintDowncast(uint8 bits, uint256 value)
func TestDollarSafeCastOverflowedUintDowncastErrorID() common.Hash {
	return common.HexToHash("0x6dfcc6503a32754ce7a89698e18201fc5294fd4aad43edefee786f88423b1a12")
}

// UnpackSafeCastOverflowedUintDowncastError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error SafeCastOverflowedUintDowncast(uint8 bits, uint256 value)
func (testDollar *TestDollar) UnpackSafeCastOverflowedUintDowncastError(raw []byte) (*TestDollarSafeCastOverflowedUintDowncast, error) {
	out := new(TestDollarSafeCastOverflowedUintDowncast)
	if err := testDollar.abi.UnpackIntoInterface(out, "SafeCastOverflowedUintDowncast", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// TestDollarStringTooLong represents a StringTooLong error raised by the TestDollar contract.
type TestDollarStringTooLong struct {
	Str string
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error StringTooLong(string str)
func TestDollarStringTooLongErrorID() common.Hash {
	return common.HexToHash("0x305a27a93f8e33b7392df0a0f91d6fc63847395853c45991eec52dbf24d72381")
}

// UnpackStringTooLongError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error StringTooLong(string str)
func (testDollar *TestDollar) UnpackStringTooLongError(raw []byte) (*TestDollarStringTooLong, error) {
	out := new(TestDollarStringTooLong)
	if err := testDollar.abi.UnpackIntoInterface(out, "StringTooLong", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// TestDollarZeroMinter represents a ZeroMinter error raised by the TestDollar contract.
type TestDollarZeroMinter struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ZeroMinter()
func TestDollarZeroMinterErrorID() common.Hash {
	return common.HexToHash("0x83e4ed2a5538f75a8c9c218bd9bbf398070f38b660b5151c97e48229d497182a")
}

// UnpackZeroMinterError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ZeroMinter()
func (testDollar *TestDollar) UnpackZeroMinterError(raw []byte) (*TestDollarZeroMinter, error) {
	out := new(TestDollarZeroMinter)
	if err := testDollar.abi.UnpackIntoInterface(out, "ZeroMinter", raw); err != nil {
		return nil, err
	}
	return out, nil
}
