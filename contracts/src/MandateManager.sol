// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {IERC20} from "@openzeppelin/contracts/token/ERC20/IERC20.sol";
import {SafeERC20} from "@openzeppelin/contracts/token/ERC20/utils/SafeERC20.sol";
import {Math} from "@openzeppelin/contracts/utils/math/Math.sol";
import {SafeCast} from "@openzeppelin/contracts/utils/math/SafeCast.sol";

/// @notice `delegate` may send up to `cap` of the owner's `token` to `recipient` before `expiry`, and at most
/// `periodCap` in each window of `period` seconds, counted from the grant. The last two are both zero for no such limit.
struct MandateTerms {
    address delegate;
    address recipient;
    address token;
    uint128 cap;
    uint64 expiry;
    uint128 periodCap;
    uint32 period;
}

/// @param drawnEver The sum over every mandate that this owner has granted this delegate, whatever its token.
/// @param drawable What the terms allow right now. The owner's balance and allowance may allow less.
struct MandateState {
    bytes32 id;
    MandateTerms terms;
    uint64 grantedAt;
    bool revoked;
    uint128 drawn;
    uint256 drawnEver;
    uint128 drawable;
}

/// @notice Funding mandates for any wallet that can approve an ERC-20, drawn through ERC-7710. It holds no tokens,
/// and spends an owner's allowance only inside terms that the owner itself sent.
contract MandateManager {
    using SafeCast for uint256;
    using SafeERC20 for IERC20;

    /// @dev Packed so that a draw writes one slot, unless it is the first of a new window.
    struct Mandate {
        address owner;
        uint64 expiry;
        bool revoked;
        address delegate;
        uint64 grantedAt;
        uint32 period;
        address recipient;
        uint64 window;
        address token;
        uint128 cap;
        uint128 drawn;
        uint128 periodCap;
        uint128 drawnBeforeWindow;
        uint256 drawnBeforeGrant;
    }

    /// @dev target (20) + value (32) + the calldata of `transfer(address,uint256)` (68).
    uint256 private constant EXECUTION_LENGTH = 120;

    /// @notice Sets apart deployments that share a chain id and addresses, as all embedded chains do.
    bytes32 public immutable deploymentId;

    mapping(bytes32 id => Mandate) private _mandates;
    mapping(address owner => mapping(address delegate => bytes32 id)) private _latest;
    mapping(address owner => address[]) private _delegates;
    mapping(address owner => uint256) private _nonces;

    event Granted(bytes32 indexed id, address indexed owner, address indexed delegate, MandateTerms terms);
    event Revoked(bytes32 indexed id, address indexed owner, address indexed delegate);
    event Drawn(bytes32 indexed id, address indexed owner, address indexed delegate, address recipient, uint256 amount);

    error ZeroDelegate();
    error ZeroRecipient();
    error TokenHasNoCode(address token);
    error ZeroCap();
    error ExpiryNotInFuture(uint64 expiry);
    error IncompletePeriod(uint128 periodCap, uint32 period);
    error UnknownMandate(bytes32 id);
    error NotOwner(address caller, address owner);
    error NotDelegate(address caller, address delegate);
    error LengthMismatch(uint256 contexts, uint256 modes, uint256 executions);
    error MalformedContext(uint256 length);
    error UnsupportedMode(bytes32 mode);
    error MalformedExecution(uint256 length);
    error WrongToken(address requested, address token);
    error NonZeroValue(uint256 value);
    error NotATransfer(bytes4 selector);
    error WrongRecipient(address requested, address recipient);
    error MandateRevoked(bytes32 id);
    error MandateExpired(uint64 expiry);
    error CapExceeded(uint256 requested, uint256 remaining);
    error PeriodCapExceeded(uint256 requested, uint256 remaining);

    constructor(bytes32 deploymentId_) {
        deploymentId = deploymentId_;
    }

    /// @notice Grants a mandate over the caller's tokens. It revokes the caller's previous one to the same
    /// delegate, so that two are never live together. The old one can be drawn until this is mined.
    function grant(MandateTerms calldata terms) external returns (bytes32 id) {
        require(terms.delegate != address(0), ZeroDelegate());
        require(terms.recipient != address(0), ZeroRecipient());
        require(terms.token.code.length != 0, TokenHasNoCode(terms.token));
        require(terms.cap != 0, ZeroCap());
        require(terms.expiry > block.timestamp, ExpiryNotInFuture(terms.expiry));
        require((terms.periodCap == 0) == (terms.period == 0), IncompletePeriod(terms.periodCap, terms.period));

        bytes32 previousId = _latest[msg.sender][terms.delegate];
        Mandate storage previous = _mandates[previousId];
        if (previousId == 0) _delegates[msg.sender].push(terms.delegate);
        else _revoke(previousId, previous);

        id = keccak256(abi.encode(deploymentId, block.chainid, address(this), msg.sender, _nonces[msg.sender]++));
        _latest[msg.sender][terms.delegate] = id;
        _mandates[id] = Mandate({
            owner: msg.sender,
            expiry: terms.expiry,
            revoked: false,
            delegate: terms.delegate,
            grantedAt: block.timestamp.toUint64(),
            period: terms.period,
            recipient: terms.recipient,
            window: 0,
            token: terms.token,
            cap: terms.cap,
            drawn: 0,
            periodCap: terms.periodCap,
            drawnBeforeWindow: 0,
            drawnBeforeGrant: previous.drawnBeforeGrant + previous.drawn
        });
        emit Granted(id, msg.sender, terms.delegate, terms);
    }

    /// @notice Ends a mandate for good. Repeating it does nothing, so it is safe to retry.
    function revoke(bytes32 id) external {
        Mandate storage mandate = _known(id);
        require(msg.sender == mandate.owner, NotOwner(msg.sender, mandate.owner));
        _revoke(id, mandate);
    }

    /// @notice ERC-7710. Makes every draw or none.
    /// @param contexts Each is `abi.encode(id)`.
    /// @param modes Each is zero: ERC-7579's single call that reverts on failure.
    /// @param executions Each is `abi.encodePacked(token, uint256(0), abi.encodeCall(transfer, (recipient, amount)))`.
    function redeemDelegations(bytes[] calldata contexts, bytes32[] calldata modes, bytes[] calldata executions)
        external
    {
        require(
            contexts.length == modes.length && contexts.length == executions.length,
            LengthMismatch(contexts.length, modes.length, executions.length)
        );
        for (uint256 i; i < contexts.length; ++i) {
            bytes calldata context = contexts[i];
            require(context.length == 32, MalformedContext(context.length));
            require(modes[i] == 0, UnsupportedMode(modes[i]));
            _draw(abi.decode(context, (bytes32)), executions[i]);
        }
    }

    /// @notice The latest mandate from `owner` to `delegate`, live or not; all zero if there has been none.
    function current(address owner, address delegate) external view returns (MandateState memory state) {
        state.id = _latest[owner][delegate];
        Mandate storage mandate = _mandates[state.id];
        state.terms = MandateTerms({
            delegate: mandate.delegate,
            recipient: mandate.recipient,
            token: mandate.token,
            cap: mandate.cap,
            expiry: mandate.expiry,
            periodCap: mandate.periodCap,
            period: mandate.period
        });
        state.grantedAt = mandate.grantedAt;
        state.revoked = mandate.revoked;
        state.drawn = mandate.drawn;
        state.drawnEver = mandate.drawnBeforeGrant + mandate.drawn;
        state.drawable = _liveRemaining(mandate);
        if (mandate.period != 0) {
            state.drawable = Math.min(state.drawable, _periodRemaining(mandate, _window(mandate))).toUint128();
        }
    }

    /// @notice The allowance that the owner's live mandates in `token` still need, a page of delegates at a time.
    /// @return sum The undrawn caps of the live mandates among delegates `start` to `start + count - 1`.
    /// @return delegates How many delegates the owner has ever had.
    function liveRemaining(address owner, address token, uint256 start, uint256 count)
        external
        view
        returns (uint256 sum, uint256 delegates)
    {
        delegates = _delegates[owner].length;
        uint256 end = Math.min(delegates, Math.saturatingAdd(start, count));
        for (uint256 i = start; i < end; ++i) {
            Mandate storage mandate = _mandates[_latest[owner][_delegates[owner][i]]];
            if (mandate.token == token) sum += _liveRemaining(mandate);
        }
    }

    function _draw(bytes32 id, bytes calldata execution) private {
        Mandate storage mandate = _known(id);
        require(msg.sender == mandate.delegate, NotDelegate(msg.sender, mandate.delegate));
        (address token, address recipient, uint256 amount) = _decodeTransfer(execution);
        require(token == mandate.token, WrongToken(token, mandate.token));
        require(recipient == mandate.recipient, WrongRecipient(recipient, mandate.recipient));
        require(!mandate.revoked, MandateRevoked(id));
        require(block.timestamp < mandate.expiry, MandateExpired(mandate.expiry));
        uint256 remaining = mandate.cap - mandate.drawn;
        require(amount <= remaining, CapExceeded(amount, remaining));

        if (mandate.period != 0) {
            uint64 window = _window(mandate);
            remaining = _periodRemaining(mandate, window);
            require(amount <= remaining, PeriodCapExceeded(amount, remaining));
            if (window != mandate.window) (mandate.window, mandate.drawnBeforeWindow) = (window, mandate.drawn);
        }
        mandate.drawn += amount.toUint128();
        address owner = mandate.owner;
        emit Drawn(id, owner, msg.sender, recipient, amount);

        IERC20(token).safeTransferFrom(owner, recipient, amount);
    }

    function _revoke(bytes32 id, Mandate storage mandate) private {
        if (mandate.revoked) return;
        mandate.revoked = true;
        emit Revoked(id, mandate.owner, mandate.delegate);
    }

    function _known(bytes32 id) private view returns (Mandate storage mandate) {
        mandate = _mandates[id];
        require(mandate.owner != address(0), UnknownMandate(id));
    }

    function _liveRemaining(Mandate storage mandate) private view returns (uint128) {
        return mandate.revoked || block.timestamp >= mandate.expiry ? 0 : mandate.cap - mandate.drawn;
    }

    function _window(Mandate storage mandate) private view returns (uint64) {
        return ((block.timestamp - mandate.grantedAt) / mandate.period).toUint64();
    }

    function _periodRemaining(Mandate storage mandate, uint64 window) private view returns (uint128) {
        if (window != mandate.window) return mandate.periodCap;
        return mandate.periodCap - (mandate.drawn - mandate.drawnBeforeWindow);
    }

    /// @dev The execution is only read, never called, so a delegate cannot make this contract do anything else.
    function _decodeTransfer(bytes calldata execution)
        private
        pure
        returns (address token, address recipient, uint256 amount)
    {
        require(execution.length == EXECUTION_LENGTH, MalformedExecution(execution.length));
        token = address(bytes20(execution[:20]));
        uint256 value = uint256(bytes32(execution[20:52]));
        require(value == 0, NonZeroValue(value));
        bytes4 selector = bytes4(execution[52:56]);
        require(selector == IERC20.transfer.selector, NotATransfer(selector));
        require(bytes12(execution[56:68]) == 0, MalformedExecution(execution.length));
        recipient = address(bytes20(execution[68:88]));
        amount = uint256(bytes32(execution[88:]));
    }
}
