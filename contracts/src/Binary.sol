// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

/// @notice How a Yes/No market is laid out as a condition: slot 0 is Yes and slot 1 is No.
library Binary {
    uint256 internal constant SLOTS = 2;
    uint256 internal constant YES_SET = 1;
    uint256 internal constant NO_SET = 2;
    /// @dev Markets are backed by collateral itself, never by another market's position.
    bytes32 internal constant NO_PARENT = 0;

    function partition() internal pure returns (uint256[] memory) {
        return pair(YES_SET, NO_SET);
    }

    function pair(uint256 yes, uint256 no) internal pure returns (uint256[] memory values) {
        values = new uint256[](SLOTS);
        (values[0], values[1]) = (yes, no);
    }
}
