// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {MarketOracle} from "./MarketOracle.sol";
import {MarketRecord, MarketRegistry} from "./MarketRegistry.sol";

/// @notice An oracle whose word is the operator's, with no appeal.
contract OperatorOracle is MarketOracle {
    address public immutable operator;

    error ZeroOperator();
    error NotOperator(address caller);
    error LengthMismatch(uint256 conditionIds, uint256 results);

    constructor(MarketRegistry registry_, address operator_) MarketOracle(registry_) {
        require(operator_ != address(0), ZeroOperator());
        operator = operator_;
    }

    /// @notice Resolves each market for good. It need not have closed, since an answer can be known early.
    /// @param results 1 for Yes, 2 for No, or 3 for void, which pays a half on both.
    function resolve(bytes32[] calldata conditionIds, uint8[] calldata results) external {
        require(msg.sender == operator, NotOperator(msg.sender));
        require(conditionIds.length == results.length, LengthMismatch(conditionIds.length, results.length));
        for (uint256 i; i < conditionIds.length; ++i) {
            MarketRecord memory market = _unresolved(conditionIds[i]);
            _requireResult(conditionIds[i], results[i]);
            _report(market, results[i]);
        }
    }
}
