// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {IERC1155Receiver} from "@openzeppelin/contracts/token/ERC1155/IERC1155Receiver.sol";
import {IERC165} from "@openzeppelin/contracts/utils/introspection/IERC165.sol";

/// @notice For a contract that shares only pass through. It accepts those that it moves or mints itself, and refuses
/// any other transfer, because nobody could get the shares out again.
abstract contract ShareReceiver is IERC1155Receiver {
    error UnsolicitedShares(address sender);

    function onERC1155Received(address sender, address, uint256, uint256, bytes calldata)
        external
        view
        returns (bytes4)
    {
        require(sender == address(this), UnsolicitedShares(sender));
        return this.onERC1155Received.selector;
    }

    function onERC1155BatchReceived(address sender, address, uint256[] calldata, uint256[] calldata, bytes calldata)
        external
        view
        returns (bytes4)
    {
        require(sender == address(this), UnsolicitedShares(sender));
        return this.onERC1155BatchReceived.selector;
    }

    function supportsInterface(bytes4 interfaceId) external pure returns (bool) {
        return interfaceId == type(IERC1155Receiver).interfaceId || interfaceId == type(IERC165).interfaceId;
    }
}
