// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {ERC1155Holder} from "@openzeppelin/contracts/token/ERC1155/utils/ERC1155Holder.sol";

/// @notice For a contract that shares only pass through. It accepts those that it moves or mints itself, and refuses
/// any other transfer, because nobody could get the shares out again.
abstract contract ShareReceiver is ERC1155Holder {
    error UnsolicitedShares(address sender);

    function onERC1155Received(address sender, address, uint256, uint256, bytes memory)
        public
        view
        override
        returns (bytes4)
    {
        require(sender == address(this), UnsolicitedShares(sender));
        return this.onERC1155Received.selector;
    }

    function onERC1155BatchReceived(address sender, address, uint256[] memory, uint256[] memory, bytes memory)
        public
        view
        override
        returns (bytes4)
    {
        require(sender == address(this), UnsolicitedShares(sender));
        return this.onERC1155BatchReceived.selector;
    }
}
