// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

/// @notice One view from each of UMA's Finder, Store, IdentifierWhitelist and AddressWhitelist, in that order.
/// Together they say whether UMA takes a request, and for what fee.
interface IUmaDirectory {
    function getImplementationAddress(bytes32 name) external view returns (IUmaDirectory);

    /// @dev UMA wraps the fee in a struct, which encodes the same. It is in the currency's own units.
    function computeFinalFee(address currency) external view returns (uint256);

    function isIdentifierSupported(bytes32 identifier) external view returns (bool);

    function isOnWhitelist(address currency) external view returns (bool);
}
