// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {IERC20} from "@openzeppelin/contracts/token/ERC20/IERC20.sol";
import {SafeERC20} from "@openzeppelin/contracts/token/ERC20/utils/SafeERC20.sol";
import {ReentrancyGuardTransient} from "@openzeppelin/contracts/utils/ReentrancyGuardTransient.sol";
import {ECDSA} from "@openzeppelin/contracts/utils/cryptography/ECDSA.sol";
import {EIP712} from "@openzeppelin/contracts/utils/cryptography/EIP712.sol";
import {Math} from "@openzeppelin/contracts/utils/math/Math.sol";
import {Binary} from "./Binary.sol";
import {IConditionalTokens} from "./IConditionalTokens.sol";
import {MarketRegistry} from "./MarketRegistry.sol";
import {ShareReceiver} from "./ShareReceiver.sol";

uint8 constant BUY = 0;
uint8 constant SELL = 1;

/// @notice An offer to give up to `makerAmount` for `takerAmount`, in Polymarket's V2 format. A buy gives cash for
/// shares of `tokenId`, and a sell gives the shares for cash.
struct Order {
    uint256 salt;
    address maker;
    address signer;
    uint256 tokenId;
    uint256 makerAmount;
    uint256 takerAmount;
    uint8 side;
    uint8 signatureType;
    uint256 timestamp;
    bytes32 metadata;
    bytes32 builder;
    bytes signature;
}

/// @notice Settles signed orders that the operator has matched. The operator chooses which orders meet and when,
/// but can fill none past its size or at a worse price than was signed.
/// @dev Every amount comes from the orders and none from a balance, so a donation changes nothing.
contract Exchange is EIP712, ShareReceiver, ReentrancyGuardTransient {
    using SafeERC20 for IERC20;

    /// @dev One maker's part in a match. A leg is `paired` when both orders are on the same side, of opposite
    /// outcomes: a Yes and a No share are together worth one unit of cash, so they can be minted or merged.
    struct Leg {
        address maker;
        bool paired;
        uint256 shares;
        uint256 makerCash;
    }

    /// @dev A match, with the taker's totals over all legs and over the paired ones.
    struct Match {
        bytes32 conditionId;
        address taker;
        uint256 token;
        uint256 oppositeToken;
        uint256 shares;
        uint256 cash;
        uint256 pairedShares;
        uint256 pairedCash;
        Leg[] legs;
    }

    uint8 private constant EOA_SIGNATURE = 0;
    bytes32 private constant ORDER_TYPEHASH = keccak256(
        "Order(uint256 salt,address maker,address signer,uint256 tokenId,uint256 makerAmount,uint256 takerAmount,"
        "uint8 side,uint8 signatureType,uint256 timestamp,bytes32 metadata,bytes32 builder)"
    );

    MarketRegistry public immutable registry;
    IConditionalTokens public immutable outcomeTokens;
    IERC20 public immutable collateral;
    address public immutable operator;

    /// @notice How much of its `makerAmount` an order has given.
    mapping(bytes32 orderHash => uint256) public filled;

    /// @notice `maker` owns the order and `taker` is its counterparty. The taker's own order gets one event, last,
    /// with its totals and with the exchange as the counterparty.
    event OrderFilled(
        bytes32 indexed orderHash,
        address indexed maker,
        address indexed taker,
        uint8 side,
        uint256 tokenId,
        uint256 makerAmountFilled,
        uint256 takerAmountFilled,
        uint256 fee,
        bytes32 builder,
        bytes32 metadata
    );

    error ZeroOperator();
    error NotOperator(address caller);
    error NoMakers();
    error LengthMismatch(uint256 makers, uint256 shares);
    error MarketResolved(bytes32 conditionId);
    error TokenNotInMarket(bytes32 conditionId, uint256 tokenId);
    error InvalidSide(bytes32 orderHash, uint8 side);
    error ZeroAmount(bytes32 orderHash);
    error UnsupportedSignatureType(bytes32 orderHash, uint8 signatureType);
    error SignerNotMaker(bytes32 orderHash, address signer, address maker);
    error InvalidSignature(bytes32 orderHash);
    error NotACounterparty(bytes32 orderHash, uint8 side, uint256 tokenId);
    error ZeroShares(bytes32 orderHash);
    error PriceAboveOne(bytes32 orderHash, uint256 cash, uint256 shares);
    error Overfilled(bytes32 orderHash, uint256 requested, uint256 remaining);
    error WorsePrice(bytes32 orderHash, uint256 received, uint256 required);

    constructor(MarketRegistry registry_, address operator_) EIP712("Polymarket CTF Exchange", "2") {
        require(operator_ != address(0), ZeroOperator());
        registry = registry_;
        outcomeTokens = registry_.outcomeTokens();
        collateral = registry_.collateral();
        operator = operator_;
        collateral.forceApprove(address(outcomeTokens), type(uint256).max);
    }

    /// @notice Trades `shares[i]` shares between `taker` and `makers[i]`, at that maker's price.
    /// @dev The close time is the venue's to enforce, so that a match made just before it can still settle.
    function matchOrders(bytes32 conditionId, Order calldata taker, Order[] calldata makers, uint256[] calldata shares)
        external
        nonReentrant
    {
        require(msg.sender == operator, NotOperator(msg.sender));
        require(makers.length != 0, NoMakers());
        require(makers.length == shares.length, LengthMismatch(makers.length, shares.length));
        Match memory m = _open(conditionId, taker);
        bytes32 takerHash = _verify(taker);

        m.legs = new Leg[](makers.length);
        for (uint256 i; i < makers.length; ++i) {
            m.legs[i] = _fillMaker(m, taker.side, makers[i], shares[i]);
        }
        _fillTaker(m, taker, takerHash);

        if (taker.side == BUY) _settleBuy(m);
        else _settleSell(m);
    }

    function filledBatch(bytes32[] calldata orderHashes) external view returns (uint256[] memory amounts) {
        amounts = new uint256[](orderHashes.length);
        for (uint256 i; i < orderHashes.length; ++i) {
            amounts[i] = filled[orderHashes[i]];
        }
    }

    /// @notice The EIP-712 digest that the maker signs, which is also the order's id.
    function hashOrder(Order calldata order) public view returns (bytes32) {
        // Two halves, because twelve values do not fit on the stack at once.
        bytes memory head = abi.encode(ORDER_TYPEHASH, order.salt, order.maker, order.signer, order.tokenId);
        bytes memory tail = abi.encode(
            order.makerAmount,
            order.takerAmount,
            order.side,
            order.signatureType,
            order.timestamp,
            order.metadata,
            order.builder
        );
        return _hashTypedDataV4(keccak256(bytes.concat(head, tail)));
    }

    /// @dev Records a maker's fill, rounded in its favour, and adds the other side to the taker's totals in `m`.
    function _fillMaker(Match memory m, uint8 takerSide, Order calldata order, uint256 shares)
        private
        returns (Leg memory leg)
    {
        bytes32 orderHash = _verify(order);
        bool paired = order.side == takerSide;
        require(
            order.tokenId == (paired ? m.oppositeToken : m.token),
            NotACounterparty(orderHash, order.side, order.tokenId)
        );
        require(shares != 0, ZeroShares(orderHash));

        uint256 cash;
        if (order.side == BUY) {
            cash = Math.mulDiv(shares, order.makerAmount, order.takerAmount);
            _record(orderHash, order, m.taker, cash, shares);
        } else {
            cash = _askedUp(order, shares);
            _record(orderHash, order, m.taker, shares, cash);
        }

        m.shares += shares;
        if (paired) {
            require(cash <= shares, PriceAboveOne(orderHash, cash, shares));
            m.cash += shares - cash;
            m.pairedCash += shares - cash;
            m.pairedShares += shares;
        } else {
            m.cash += cash;
        }
        return Leg({maker: order.maker, paired: paired, shares: shares, makerCash: cash});
    }

    /// @dev The taker's price is held over the whole match, and rounding gets no allowance.
    function _fillTaker(Match memory m, Order calldata order, bytes32 orderHash) private {
        (uint256 given, uint256 received) = order.side == BUY ? (m.cash, m.shares) : (m.shares, m.cash);
        uint256 required = _askedUp(order, given);
        require(received >= required, WorsePrice(orderHash, received, required));
        _record(orderHash, order, address(this), given, received);
    }

    function _record(bytes32 orderHash, Order calldata order, address counterparty, uint256 given, uint256 received)
        private
    {
        // A fill that gives nothing uses none of the order, so it could be repeated for ever, even on a spent one.
        require(given != 0, ZeroAmount(orderHash));
        uint256 before = filled[orderHash];
        require(given <= order.makerAmount - before, Overfilled(orderHash, given, order.makerAmount - before));
        filled[orderHash] = before + given;
        emit OrderFilled(
            orderHash,
            order.maker,
            counterparty,
            order.side,
            order.tokenId,
            given,
            received,
            0,
            order.builder,
            order.metadata
        );
    }

    /// @dev The taker buys: from sellers directly, and with buyers of the opposite outcome in one split.
    function _settleBuy(Match memory m) private {
        for (uint256 i; i < m.legs.length; ++i) {
            Leg memory leg = m.legs[i];
            if (leg.paired) collateral.safeTransferFrom(leg.maker, address(this), leg.makerCash);
            else _swap(m.taker, leg.maker, m.token, leg);
        }
        if (m.pairedShares == 0) return;

        collateral.safeTransferFrom(m.taker, address(this), m.pairedCash);
        outcomeTokens.splitPosition(collateral, Binary.NO_PARENT, m.conditionId, Binary.partition(), m.pairedShares);
        _moveShares(address(this), m.taker, m.token, m.pairedShares);
        for (uint256 i; i < m.legs.length; ++i) {
            Leg memory leg = m.legs[i];
            if (leg.paired) _moveShares(address(this), leg.maker, m.oppositeToken, leg.shares);
        }
    }

    /// @dev The taker sells: to buyers directly, and with sellers of the opposite outcome in one merge.
    function _settleSell(Match memory m) private {
        for (uint256 i; i < m.legs.length; ++i) {
            Leg memory leg = m.legs[i];
            if (leg.paired) _moveShares(leg.maker, address(this), m.oppositeToken, leg.shares);
            else _swap(leg.maker, m.taker, m.token, leg);
        }
        if (m.pairedShares == 0) return;

        _moveShares(m.taker, address(this), m.token, m.pairedShares);
        outcomeTokens.mergePositions(collateral, Binary.NO_PARENT, m.conditionId, Binary.partition(), m.pairedShares);
        collateral.safeTransfer(m.taker, m.pairedCash);
        for (uint256 i; i < m.legs.length; ++i) {
            Leg memory leg = m.legs[i];
            if (leg.paired) collateral.safeTransfer(leg.maker, leg.makerCash);
        }
    }

    function _swap(address buyer, address seller, uint256 token, Leg memory leg) private {
        collateral.safeTransferFrom(buyer, seller, leg.makerCash);
        _moveShares(seller, buyer, token, leg.shares);
    }

    function _moveShares(address from, address to, uint256 token, uint256 shares) private {
        outcomeTokens.safeTransferFrom(from, to, token, shares, "");
    }

    /// @dev Requires an unresolved market that the taker's token belongs to.
    function _open(bytes32 conditionId, Order calldata taker) private view returns (Match memory m) {
        (uint256 yesToken, uint256 noToken) = registry.tokensOf(conditionId);
        require(outcomeTokens.payoutDenominator(conditionId) == 0, MarketResolved(conditionId));
        require(taker.tokenId == yesToken || taker.tokenId == noToken, TokenNotInMarket(conditionId, taker.tokenId));
        m.conditionId = conditionId;
        m.taker = taker.maker;
        m.token = taker.tokenId;
        m.oppositeToken = taker.tokenId == yesToken ? noToken : yesToken;
    }

    /// @dev Requires a well-formed order that its maker signed.
    function _verify(Order calldata order) private view returns (bytes32 orderHash) {
        orderHash = hashOrder(order);
        require(order.side <= SELL, InvalidSide(orderHash, order.side));
        require(order.makerAmount != 0 && order.takerAmount != 0, ZeroAmount(orderHash));
        require(order.signatureType == EOA_SIGNATURE, UnsupportedSignatureType(orderHash, order.signatureType));
        require(order.signer == order.maker, SignerNotMaker(orderHash, order.signer, order.maker));
        (address signer, ECDSA.RecoverError failure,) = ECDSA.tryRecoverCalldata(orderHash, order.signature);
        require(failure == ECDSA.RecoverError.NoError && signer == order.signer, InvalidSignature(orderHash));
    }

    /// @dev The least that `order` accepts in return for `given`.
    function _askedUp(Order calldata order, uint256 given) private pure returns (uint256) {
        return Math.mulDiv(given, order.takerAmount, order.makerAmount, Math.Rounding.Ceil);
    }
}
