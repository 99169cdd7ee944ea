// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {Binary} from "./Binary.sol";
import {IConditionalTokens} from "./IConditionalTokens.sol";
import {MarketRecord, MarketRegistry} from "./MarketRegistry.sol";

/// @notice An oracle whose word is the operator's, with no appeal.
contract OperatorOracle {
    uint8 private constant YES = 1;
    uint8 private constant NO = 2;
    uint8 private constant VOID = 3;

    MarketRegistry public immutable registry;
    IConditionalTokens public immutable outcomeTokens;
    address public immutable operator;

    error ZeroOperator();
    error NotOperator(address caller);
    error LengthMismatch(uint256 conditionIds, uint256 results);
    error WrongOracle(bytes32 conditionId, address oracle);
    error AlreadyResolved(bytes32 conditionId);
    error InvalidResult(bytes32 conditionId, uint8 result);

    constructor(MarketRegistry registry_, address operator_) {
        require(operator_ != address(0), ZeroOperator());
        registry = registry_;
        outcomeTokens = registry_.outcomeTokens();
        operator = operator_;
    }

    /// @notice Resolves each market for good. It need not have closed, since an answer can be known early.
    /// @param results 1 for Yes, 2 for No, or 3 for void, which pays a half on both.
    function resolve(bytes32[] calldata conditionIds, uint8[] calldata results) external {
        require(msg.sender == operator, NotOperator(msg.sender));
        require(conditionIds.length == results.length, LengthMismatch(conditionIds.length, results.length));
        for (uint256 i; i < conditionIds.length; ++i) {
            _resolve(conditionIds[i], results[i]);
        }
    }

    function _resolve(bytes32 conditionId, uint8 result) private {
        MarketRecord memory market = registry.getMarket(conditionId);
        require(market.oracle == address(this), WrongOracle(conditionId, market.oracle));
        require(outcomeTokens.payoutDenominator(conditionId) == 0, AlreadyResolved(conditionId));
        require(result >= YES && result <= VOID, InvalidResult(conditionId, result));

        outcomeTokens.reportPayouts(market.questionId, Binary.pair(result == NO ? 0 : 1, result == YES ? 0 : 1));
    }
}
