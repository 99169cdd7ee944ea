// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

/// @dev Tells forge which of a handler's functions to call, through the two getters that it looks for.
abstract contract Invariants {
    struct Selectors {
        address handler;
        bytes4[] selectors;
    }

    Selectors private _target;

    function targetContracts() external view returns (address[] memory handlers) {
        handlers = new address[](1);
        handlers[0] = _target.handler;
    }

    function targetSelectors() external view returns (Selectors[] memory targets) {
        targets = new Selectors[](1);
        targets[0] = _target;
    }

    /// @dev An action is picked in proportion to its weight.
    function target(address handler, bytes4 action, uint256 weight) internal {
        _target.handler = handler;
        for (uint256 i; i < weight; ++i) {
            _target.selectors.push(action);
        }
    }
}
