// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {IERC1271} from "@openzeppelin/contracts/interfaces/IERC1271.sol";
import {IERC20} from "@openzeppelin/contracts/token/ERC20/IERC20.sol";
import {SafeERC20} from "@openzeppelin/contracts/token/ERC20/utils/SafeERC20.sol";
import {ReentrancyGuardTransient} from "@openzeppelin/contracts/utils/ReentrancyGuardTransient.sol";
import {ECDSA} from "@openzeppelin/contracts/utils/cryptography/ECDSA.sol";
import {EIP712} from "@openzeppelin/contracts/utils/cryptography/EIP712.sol";
import {Math} from "@openzeppelin/contracts/utils/math/Math.sol";
import {SafeCast} from "@openzeppelin/contracts/utils/math/SafeCast.sol";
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

/// @notice A taker's order, the shares that it trades with each maker at that maker's price, and the taker's fee.
struct Match {
    bytes32 conditionId;
    Order taker;
    Order[] makers;
    uint256[] shares;
    uint256 fee;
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
    struct Tally {
        bytes32 conditionId;
        address taker;
        uint256 token;
        uint256 oppositeToken;
        uint256 shares;
        uint256 cash;
        uint256 pairedShares;
        uint256 pairedCash;
        uint256 fee;
        uint256 maxFee;
        Leg[] legs;
    }

    struct Status {
        uint248 filled;
        bool cancelled;
    }

    uint8 private constant EOA_SIGNATURE = 0;
    uint8 private constant WALLET_SIGNATURE = 3;
    /// @dev The most gas that a trader's own code gets in one call, since the operator pays for it.
    uint256 private constant TRADER_GAS = 500_000;
    /// @dev Metadata that starts with this goes on with an expiry (5 bytes) and a basket's id (20 bytes).
    bytes7 private constant TERMS_TAG = "remit/1";
    bytes32 private constant ORDER_TYPEHASH = keccak256(
        "Order(uint256 salt,address maker,address signer,uint256 tokenId,uint256 makerAmount,uint256 takerAmount,"
        "uint8 side,uint8 signatureType,uint256 timestamp,bytes32 metadata,bytes32 builder)"
    );

    MarketRegistry public immutable registry;
    IConditionalTokens public immutable outcomeTokens;
    IERC20 public immutable collateral;
    address public immutable operator;

    /// @notice A maker's orders with a `timestamp` at or before this are cancelled. Zero cancels none.
    mapping(address maker => uint256) public cancelledThrough;
    mapping(bytes20 basket => bool) public basketFilled;
    mapping(bytes32 orderHash => Status) private _status;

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

    event OrderCancelled(address indexed maker, bytes32 indexed orderHash);
    event OrdersCancelledThrough(address indexed maker, uint256 timestamp);

    error ZeroOperator();
    error NotMaker(address caller, address maker);
    error WatermarkNotRaised(uint256 requested, uint256 current);
    error Cancelled(bytes32 orderHash);
    error Expired(bytes32 orderHash, uint256 expiry);
    error SelfTrade(bytes32 orderHash);
    error FeeTooHigh(uint256 fee, uint256 maxFee);
    error EmptyBasket();
    error WrongBasket(bytes32 orderHash);
    error MixedBasket(address maker, address other);
    error BasketAlreadyFilled(bytes20 basket);
    error LegNotWhole(bytes32 orderHash, uint256 shares, uint256 required);
    error Unfunded(address trader);
    error SharesRefused(address trader);
    error PaymentRefused(address from, address to);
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

    /// @notice Settles one match.
    /// @dev The close time is the venue's to enforce, so that a match made just before it can still settle.
    function matchOrders(Match calldata trade) external nonReentrant {
        require(msg.sender == operator, NotOperator(msg.sender));
        _match(trade, 0);
    }

    /// @notice Wholly fills every leg of a basket, each as the taker of one match, in the basket's order.
    function matchBasket(Match[] calldata legs) external nonReentrant {
        require(msg.sender == operator, NotOperator(msg.sender));
        require(legs.length != 0, EmptyBasket());
        bytes32 chained;
        for (uint256 i; i < legs.length; ++i) {
            Order calldata leg = legs[i].taker;
            require(leg.maker == legs[0].taker.maker, MixedBasket(legs[0].taker.maker, leg.maker));
            chained = keccak256(abi.encode(chained, _structHash(leg, 0)));
        }
        // forge-lint: disable-next-line(unsafe-typecast)
        bytes20 basket = bytes20(chained);
        require(!basketFilled[basket], BasketAlreadyFilled(basket));
        basketFilled[basket] = true;
        for (uint256 i; i < legs.length; ++i) {
            _match(legs[i], basket);
        }
    }

    /// @notice Cancels the caller's own orders for good. Their signatures are not needed.
    function cancel(Order[] calldata orders) external {
        for (uint256 i; i < orders.length; ++i) {
            require(msg.sender == orders[i].maker, NotMaker(msg.sender, orders[i].maker));
            bytes32 orderHash = hashOrder(orders[i]);
            _status[orderHash].cancelled = true;
            emit OrderCancelled(msg.sender, orderHash);
        }
    }

    /// @notice Cancels for good all the caller's orders whose `timestamp`, in milliseconds, is at most this.
    function cancelThrough(uint256 timestamp) external {
        require(timestamp > cancelledThrough[msg.sender], WatermarkNotRaised(timestamp, cancelledThrough[msg.sender]));
        cancelledThrough[msg.sender] = timestamp;
        emit OrdersCancelledThrough(msg.sender, timestamp);
    }

    function isCancelled(Order calldata order) external view returns (bool) {
        return _isCancelled(order, hashOrder(order));
    }

    /// @notice How much of its `makerAmount` an order has given, fees apart.
    function filled(bytes32 orderHash) external view returns (uint256) {
        return _status[orderHash].filled;
    }

    function filledBatch(bytes32[] calldata orderHashes) external view returns (uint256[] memory amounts) {
        amounts = new uint256[](orderHashes.length);
        for (uint256 i; i < orderHashes.length; ++i) {
            amounts[i] = _status[orderHashes[i]].filled;
        }
    }

    /// @notice The EIP-712 digest that the maker signs, which is also the order's id.
    function hashOrder(Order calldata order) public view returns (bytes32) {
        return _hashTypedDataV4(_structHash(order, order.metadata));
    }

    /// @notice Whether a contract wallet accepts a signature by EIP-1271, asked just as a match asks.
    function walletAccepts(address wallet, bytes32 digest, bytes calldata signature) public view returns (bool) {
        (bool ok, bytes memory answer) =
            wallet.staticcall{gas: TRADER_GAS}(abi.encodeCall(IERC1271.isValidSignature, (digest, signature)));
        return ok && answer.length >= 32 && abi.decode(answer, (bytes32)) == IERC1271.isValidSignature.selector;
    }

    function _match(Match calldata trade, bytes20 basket) private {
        Order calldata taker = trade.taker;
        require(trade.makers.length != 0, NoMakers());
        require(trade.makers.length == trade.shares.length, LengthMismatch(trade.makers.length, trade.shares.length));
        Tally memory m = _open(trade.conditionId, taker);
        bytes32 takerHash = _verify(taker, basket);

        m.legs = new Leg[](trade.makers.length);
        for (uint256 i; i < m.legs.length; ++i) {
            m.legs[i] = _fillMaker(m, taker.side, trade.makers[i], trade.shares[i]);
        }
        require(trade.fee <= m.maxFee, FeeTooHigh(trade.fee, m.maxFee));
        m.fee = trade.fee;
        _fillTaker(m, taker, takerHash);
        uint256 whole = taker.side == BUY ? taker.takerAmount : taker.makerAmount;
        require(basket == 0 || m.shares >= whole, LegNotWhole(takerHash, m.shares, whole));

        if (taker.side == BUY) _settleBuy(m);
        else _settleSell(m);
    }

    function _structHash(Order calldata order, bytes32 metadata) private pure returns (bytes32) {
        // Two halves, because twelve values do not fit on the stack at once.
        bytes memory head = abi.encode(ORDER_TYPEHASH, order.salt, order.maker, order.signer, order.tokenId);
        bytes memory tail = abi.encode(
            order.makerAmount,
            order.takerAmount,
            order.side,
            order.signatureType,
            order.timestamp,
            metadata,
            order.builder
        );
        return keccak256(bytes.concat(head, tail));
    }

    /// @dev Records a maker's fill, rounded in its favour, and adds the other side to the taker's totals in `m`.
    function _fillMaker(Tally memory m, uint8 takerSide, Order calldata order, uint256 shares)
        private
        returns (Leg memory leg)
    {
        bytes32 orderHash = _verify(order, 0);
        require(order.maker != m.taker, SelfTrade(orderHash));
        bool paired = order.side == takerSide;
        require(
            order.tokenId == (paired ? m.oppositeToken : m.token),
            NotACounterparty(orderHash, order.side, order.tokenId)
        );
        require(shares != 0, ZeroShares(orderHash));

        uint256 cash;
        if (order.side == BUY) {
            cash = Math.mulDiv(shares, order.makerAmount, order.takerAmount);
            _record(orderHash, order, m.taker, cash, shares, 0);
        } else {
            cash = _askedUp(order, shares);
            _record(orderHash, order, m.taker, shares, cash, 0);
        }

        require(cash <= shares, PriceAboveOne(orderHash, cash, shares));
        // shares * 0.10 * p * (1 - p), down to five decimals. The added unit makes up for the rounding of `cash`.
        m.maxFee += (cash * (shares - cash) / shares + 10) / 100 * 10;
        m.shares += shares;
        if (paired) {
            m.cash += shares - cash;
            m.pairedCash += shares - cash;
            m.pairedShares += shares;
        } else {
            m.cash += cash;
        }
        return Leg({maker: order.maker, paired: paired, shares: shares, makerCash: cash});
    }

    /// @dev The taker's price is held over the whole match, and rounding gets no allowance.
    function _fillTaker(Tally memory m, Order calldata order, bytes32 orderHash) private {
        (uint256 given, uint256 received) = order.side == BUY ? (m.cash, m.shares) : (m.shares, m.cash);
        uint256 required = _askedUp(order, given);
        require(received >= required, WorsePrice(orderHash, received, required));
        _record(orderHash, order, address(this), given, received, m.fee);
    }

    function _record(
        bytes32 orderHash,
        Order calldata order,
        address counterparty,
        uint256 given,
        uint256 received,
        uint256 fee
    ) private {
        // A fill that gives nothing uses none of the order, so it could be repeated for ever, even on a spent one.
        require(given != 0, ZeroAmount(orderHash));
        uint256 before = _status[orderHash].filled;
        require(given <= order.makerAmount - before, Overfilled(orderHash, given, order.makerAmount - before));
        _status[orderHash].filled = SafeCast.toUint248(before + given);
        emit OrderFilled(
            orderHash,
            order.maker,
            counterparty,
            order.side,
            order.tokenId,
            given,
            received,
            fee,
            order.builder,
            order.metadata
        );
    }

    /// @dev The taker buys: from sellers directly, and with buyers of the opposite outcome in one split.
    function _settleBuy(Tally memory m) private {
        for (uint256 i; i < m.legs.length; ++i) {
            Leg memory leg = m.legs[i];
            if (leg.paired) _pay(leg.maker, address(this), leg.makerCash);
            else _swap(m.taker, leg.maker, leg.maker, m.token, leg);
        }
        if (m.fee != 0) _pay(m.taker, operator, m.fee);
        if (m.pairedShares == 0) return;

        _pay(m.taker, address(this), m.pairedCash);
        outcomeTokens.splitPosition(collateral, Binary.NO_PARENT, m.conditionId, Binary.partition(), m.pairedShares);
        _moveShares(address(this), m.taker, m.token, m.pairedShares);
        for (uint256 i; i < m.legs.length; ++i) {
            Leg memory leg = m.legs[i];
            if (leg.paired) _moveShares(address(this), leg.maker, m.oppositeToken, leg.shares);
        }
    }

    /// @dev The taker sells: to buyers directly, and with sellers of the opposite outcome in one merge.
    function _settleSell(Tally memory m) private {
        // With a fee, the proceeds pass through here, so that a seller needs no cash and no allowance.
        address payee = m.fee == 0 ? m.taker : address(this);
        for (uint256 i; i < m.legs.length; ++i) {
            Leg memory leg = m.legs[i];
            if (leg.paired) _moveShares(leg.maker, address(this), m.oppositeToken, leg.shares);
            else _swap(leg.maker, m.taker, payee, m.token, leg);
        }
        if (m.pairedShares != 0) {
            _moveShares(m.taker, address(this), m.token, m.pairedShares);
            outcomeTokens.mergePositions(
                collateral, Binary.NO_PARENT, m.conditionId, Binary.partition(), m.pairedShares
            );
            for (uint256 i; i < m.legs.length; ++i) {
                Leg memory leg = m.legs[i];
                if (leg.paired) _payOut(leg.maker, leg.makerCash);
            }
        }
        _payOut(m.taker, m.fee == 0 ? m.pairedCash : m.cash - m.fee);
        _payOut(operator, m.fee);
    }

    function _swap(address buyer, address seller, address payee, uint256 token, Leg memory leg) private {
        _pay(buyer, payee, leg.makerCash);
        _moveShares(seller, buyer, token, leg.shares);
    }

    function _pay(address from, address to, uint256 cash) private {
        if (collateral.trySafeTransferFrom(from, to, cash)) return;
        require(collateral.balanceOf(from) >= cash && collateral.allowance(from, address(this)) >= cash, Unfunded(from));
        revert PaymentRefused(from, to);
    }

    function _payOut(address to, uint256 cash) private {
        require(cash == 0 || collateral.trySafeTransfer(to, cash), PaymentRefused(address(this), to));
    }

    function _moveShares(address from, address to, uint256 token, uint256 shares) private {
        try outcomeTokens.safeTransferFrom{gas: TRADER_GAS}(from, to, token, shares, "") {}
        catch {
            bool approved = from == address(this) || outcomeTokens.isApprovedForAll(from, address(this));
            require(approved && outcomeTokens.balanceOf(from, token) >= shares, Unfunded(from));
            revert SharesRefused(to);
        }
    }

    /// @dev Requires an unresolved market that the taker's token belongs to.
    function _open(bytes32 conditionId, Order calldata taker) private view returns (Tally memory m) {
        (uint256 yesToken, uint256 noToken) = registry.tokensOf(conditionId);
        require(outcomeTokens.payoutDenominator(conditionId) == 0, MarketResolved(conditionId));
        require(taker.tokenId == yesToken || taker.tokenId == noToken, TokenNotInMarket(conditionId, taker.tokenId));
        m.conditionId = conditionId;
        m.taker = taker.maker;
        m.token = taker.tokenId;
        m.oppositeToken = taker.tokenId == yesToken ? noToken : yesToken;
    }

    /// @dev Requires a well-formed order that its maker signed.
    function _verify(Order calldata order, bytes20 basket) private view returns (bytes32 orderHash) {
        orderHash = hashOrder(order);
        require(order.side <= SELL, InvalidSide(orderHash, order.side));
        require(order.makerAmount != 0 && order.takerAmount != 0, ZeroAmount(orderHash));
        require(order.signer == order.maker, SignerNotMaker(orderHash, order.signer, order.maker));
        require(!_isCancelled(order, orderHash), Cancelled(orderHash));
        (uint256 expiry, bytes20 signedBasket) = _terms(order.metadata);
        require(expiry == 0 || block.timestamp < expiry, Expired(orderHash, expiry));
        require(signedBasket == basket, WrongBasket(orderHash));
        if (order.signatureType == WALLET_SIGNATURE) {
            require(walletAccepts(order.maker, orderHash, order.signature), InvalidSignature(orderHash));
            return orderHash;
        }
        require(order.signatureType == EOA_SIGNATURE, UnsupportedSignatureType(orderHash, order.signatureType));
        (address signer, ECDSA.RecoverError failure,) = ECDSA.tryRecoverCalldata(orderHash, order.signature);
        require(failure == ECDSA.RecoverError.NoError && signer == order.signer, InvalidSignature(orderHash));
    }

    function _isCancelled(Order calldata order, bytes32 orderHash) private view returns (bool) {
        uint256 through = cancelledThrough[order.maker];
        return _status[orderHash].cancelled || (through != 0 && order.timestamp <= through);
    }

    // forge-lint: disable-next-item(unsafe-typecast)
    function _terms(bytes32 metadata) private pure returns (uint256 expiry, bytes20 basket) {
        if (bytes7(metadata) == TERMS_TAG) return (uint40(bytes5(metadata << 56)), bytes20(metadata << 96));
    }

    /// @dev The least that `order` accepts in return for `given`.
    function _askedUp(Order calldata order, uint256 given) private pure returns (uint256) {
        return Math.mulDiv(given, order.takerAmount, order.makerAmount, Math.Rounding.Ceil);
    }
}
