// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {Binary} from "./Binary.sol";
import {IConditionalTokens} from "./IConditionalTokens.sol";
import {MarketRecord, MarketRegistry} from "./MarketRegistry.sol";

/// @notice What the oracles of single markets share: a result is reported once, and a silent oracle cannot keep
/// traders' money for ever.
/// @dev A result is 1 for Yes, 2 for No, or 3 for void, which pays a half on both.
abstract contract MarketOracle {
    uint8 internal constant YES = 1;
    uint8 internal constant NO = 2;
    uint8 internal constant VOID = 3;

    /// @notice How long after its close a market with no result can be voided by anyone.
    uint64 public constant OVERDUE = 30 days;
    /// @dev Ample to search a feed or to settle at UMA, and a bound on what a broken one can burn.
    uint256 private constant TRIAL_GAS = 5_000_000;

    MarketRegistry public immutable registry;
    IConditionalTokens public immutable outcomeTokens;

    event VoidedOverdue(bytes32 indexed conditionId);

    error WrongOracle(bytes32 conditionId, address oracle);
    error AlreadyResolved(bytes32 conditionId);
    error InvalidResult(bytes32 conditionId, uint8 result);
    error NotOverdue(bytes32 conditionId, uint256 overdueAt);
    error CanBeFinalised(bytes32 conditionId);
    error TooLittleGas(uint256 needed);

    constructor(MarketRegistry registry_) {
        registry = registry_;
        outcomeTokens = registry_.outcomeTokens();
    }

    /// @notice Voids a market that still has no result `OVERDUE` after its close, whatever is under way, unless
    /// anyone could give it its result now. Otherwise a loser could choose a void by being first.
    function voidOverdue(bytes32 conditionId) external {
        MarketRecord memory market = _unresolved(conditionId);
        uint256 overdueAt = uint256(market.closes) + OVERDUE;
        require(block.timestamp >= overdueAt, NotOverdue(conditionId, overdueAt));
        require(!_finalises(conditionId), CanBeFinalised(conditionId));

        _abandon(conditionId);
        emit VoidedOverdue(conditionId);
        _report(market, VOID);
    }

    /// @dev Whether anyone can give the market its result. It may find out by doing so, since true reverts.
    function _finalises(bytes32) internal virtual returns (bool) {
        return false;
    }

    /// @dev The gas for a call whose failure allows a void, so that the caller cannot make it fail by starving it.
    function _trialGas() internal view returns (uint256) {
        uint256 needed = TRIAL_GAS + TRIAL_GAS / 32;
        require(gasleft() >= needed, TooLittleGas(needed));
        return TRIAL_GAS;
    }

    /// @dev Gives up what was under way for an overdue market. It must not revert.
    function _abandon(bytes32 conditionId) internal virtual {}

    function _report(MarketRecord memory market, uint8 result) internal {
        outcomeTokens.reportPayouts(market.questionId, Binary.pair(result == NO ? 0 : 1, result == YES ? 0 : 1));
    }

    function _unresolved(bytes32 conditionId) internal view returns (MarketRecord memory market) {
        market = registry.getMarket(conditionId);
        require(market.oracle == address(this), WrongOracle(conditionId, market.oracle));
        require(!_resolved(conditionId), AlreadyResolved(conditionId));
    }

    function _resolved(bytes32 conditionId) internal view returns (bool) {
        return outcomeTokens.payoutDenominator(conditionId) != 0;
    }

    function _requireResult(bytes32 conditionId, uint8 result) internal pure {
        require(result >= YES && result <= VOID, InvalidResult(conditionId, result));
    }
}
