// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {IERC20} from "@openzeppelin/contracts/token/ERC20/IERC20.sol";
import {IERC20Metadata} from "@openzeppelin/contracts/token/ERC20/extensions/IERC20Metadata.sol";
import {SafeERC20} from "@openzeppelin/contracts/token/ERC20/utils/SafeERC20.sol";
import {Strings} from "@openzeppelin/contracts/utils/Strings.sol";
import {Math} from "@openzeppelin/contracts/utils/math/Math.sol";
import {SafeCast} from "@openzeppelin/contracts/utils/math/SafeCast.sol";
import {BondedOracle, Claim, Stage} from "./BondedOracle.sol";
import {IUma} from "./IUma.sol";
import {MarketRegistry} from "./MarketRegistry.sol";

/// @notice A bonded oracle whose bonds UMA's OptimisticOracleV2 holds, and whose disputes UMA's voters decide.
/// @dev A request is made together with its proposal, so it needs no reward. It can be disputed and settled here
/// or at UMA. After an overdue market is voided, `finalise` still has UMA pay out its bonds.
contract UmaAdapter is BondedOracle {
    using SafeERC20 for IERC20;

    /// @dev The identifier and its answers are those of UMIP-107.
    bytes32 private constant QUERY = "YES_OR_NO_QUERY";
    int256 private constant YES_PRICE = 1e18;
    int256 private constant NO_PRICE = 0;
    int256 private constant UNKNOWN_PRICE = 0.5e18;
    int256 private constant TOO_EARLY = type(int256).min;

    IUma public immutable uma;
    /// @notice The stake in the bond token's units. UMA adds its final fee to it.
    uint256 public immutable bond;

    /// @notice The timestamp of the market's request, or zero.
    mapping(bytes32 conditionId => uint256) public requestedAt;

    event AskedTooEarly(bytes32 indexed conditionId);

    error NotAContract(address account);

    /// @param millionths The stake in millionths of a whole token, whatever its decimals. It is rounded up.
    constructor(MarketRegistry registry_, IUma uma_, IERC20Metadata bondToken_, uint256 millionths, uint64 liveness_)
        BondedOracle(registry_, bondToken_, liveness_)
    {
        require(address(uma_).code.length != 0, NotAContract(address(uma_)));
        require(address(bondToken_).code.length != 0, NotAContract(address(bondToken_)));
        require(millionths != 0, ZeroBond());
        uma = uma_;
        bond = Math.ceilDiv(millionths * 10 ** bondToken_.decimals(), 1e6);
    }

    /// @notice What UMA is asked. It points at the market's text instead of quoting it, so that no caller can
    /// put another question, and rules of any length fit UMA's limit.
    function ancillaryData(bytes32 conditionId) public view returns (bytes memory) {
        return abi.encodePacked(
            "q:Is the first outcome (Yes) the result of market ",
            Strings.toHexString(uint256(conditionId), 32),
            "? Its question and rules are in the MarketCreated event with that conditionId from the contract ",
            Strings.toHexString(address(registry)),
            " on the chain with id ",
            Strings.toString(block.chainid),
            "., p1:0, p2:1, p3:0.5, earlyExpiration:1"
        );
    }

    function claimOf(bytes32 conditionId) public view override returns (Claim memory claim) {
        uint256 time = requestedAt[conditionId];
        if (time == 0) {
            claim.stage = _resolved(conditionId) ? Stage.Finished : Stage.Open;
            claim.bond = bond + uma.finder().getImplementationAddress("Store").computeFinalFee(address(bondToken));
            return claim;
        }
        bytes memory data = ancillaryData(conditionId);
        IUma.Request memory request = uma.getRequest(address(this), QUERY, time, data);
        return Claim({
            stage: _stage(uma.getState(address(this), QUERY, time, data), conditionId),
            proposed: _result(request.proposedPrice),
            proposer: request.proposer,
            disputer: request.disputer,
            deadline: request.disputer == address(0) ? SafeCast.toUint64(request.expirationTime) : 0,
            bond: request.bond + request.finalFee
        });
    }

    function _propose(bytes32 conditionId, uint8 result, uint256 amount) internal override {
        bytes memory data = ancillaryData(conditionId);
        requestedAt[conditionId] = block.timestamp;
        uma.requestPrice(QUERY, block.timestamp, data, bondToken, 0);
        uma.setBond(QUERY, block.timestamp, data, bond);
        uma.setCustomLiveness(QUERY, block.timestamp, data, liveness);

        int256 price = result == YES ? YES_PRICE : result == NO ? NO_PRICE : UNKNOWN_PRICE;
        _forwardBond(amount);
        uma.proposePriceFor(msg.sender, address(this), QUERY, block.timestamp, data, price);
    }

    function _dispute(bytes32 conditionId, uint256 amount) internal override {
        _forwardBond(amount);
        uma.disputePriceFor(msg.sender, address(this), QUERY, requestedAt[conditionId], ancillaryData(conditionId));
    }

    function _finalise(bytes32 conditionId) internal override {
        int256 price = uma.settleAndGetPrice(QUERY, requestedAt[conditionId], ancillaryData(conditionId));
        if (_resolved(conditionId)) return;
        if (price == TOO_EARLY) {
            delete requestedAt[conditionId];
            emit AskedTooEarly(conditionId);
        } else {
            _report(_unresolved(conditionId), _result(price));
        }
    }

    /// @dev UMA can have an answer and still fail to settle, as when the token refuses the winner.
    function _finalises(bytes32 conditionId) internal override returns (bool) {
        if (requestedAt[conditionId] == 0) return false;
        try this.finalise{gas: _trialGas()}(conditionId) {} catch {}
        return _resolved(conditionId);
    }

    function _forwardBond(uint256 amount) private {
        _takeBond(amount);
        bondToken.forceApprove(address(uma), amount);
    }

    function _stage(IUma.State state, bytes32 conditionId) private view returns (Stage) {
        if (state == IUma.State.Proposed) return Stage.Proposed;
        if (state == IUma.State.Disputed) return Stage.Disputed;
        return state == IUma.State.Settled && _resolved(conditionId) ? Stage.Finished : Stage.Decided;
    }

    function _result(int256 price) private pure returns (uint8) {
        return price == YES_PRICE ? YES : price == NO_PRICE ? NO : VOID;
    }
}
