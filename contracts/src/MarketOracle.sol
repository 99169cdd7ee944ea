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

    MarketRegistry public immutable registry;
    IConditionalTokens public immutable outcomeTokens;

    event VoidedOverdue(bytes32 indexed conditionId);

    error WrongOracle(bytes32 conditionId, address oracle);
    error AlreadyResolved(bytes32 conditionId);
    error InvalidResult(bytes32 conditionId, uint8 result);
    error NotOverdue(bytes32 conditionId, uint256 overdueAt);

    constructor(MarketRegistry registry_) {
        registry = registry_;
        outcomeTokens = registry_.outcomeTokens();
    }

    /// @notice Voids a market that still has no result `OVERDUE` after its close, whatever is under way.
    function voidOverdue(bytes32 conditionId) external {
        MarketRecord memory market = _unresolved(conditionId);
        uint256 overdueAt = uint256(market.closes) + OVERDUE;
        require(block.timestamp >= overdueAt, NotOverdue(conditionId, overdueAt));

        _abandon(conditionId);
        emit VoidedOverdue(conditionId);
        _report(market, VOID);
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
