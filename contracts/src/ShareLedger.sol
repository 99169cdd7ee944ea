// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {IERC1155Errors} from "@openzeppelin/contracts/interfaces/draft-IERC6093.sol";
import {IERC1155} from "@openzeppelin/contracts/token/ERC1155/IERC1155.sol";
import {IERC1155Receiver} from "@openzeppelin/contracts/token/ERC1155/IERC1155Receiver.sol";
import {IERC165} from "@openzeppelin/contracts/utils/introspection/IERC165.sol";

/// @notice ERC-1155 with no metadata.
/// @dev OpenZeppelin's treats every transfer as a batch, which costs about 2,000 gas more for each order in a match.
abstract contract ShareLedger is IERC1155, IERC1155Errors {
    struct Cell {
        uint256 value;
    }

    /// @dev The tables that `_cell` finds values in.
    uint256 private constant BALANCES = 1;
    uint256 private constant APPROVALS = 2;

    function setApprovalForAll(address operator, bool approved) external {
        _cell(APPROVALS, msg.sender, uint160(operator)).value = approved ? 1 : 0;
        emit ApprovalForAll(msg.sender, operator, approved);
    }

    function safeTransferFrom(address from, address to, uint256 id, uint256 value, bytes calldata data) external {
        // `_authorize` and `_debit`, written out, because every order in a match comes through here.
        if (from != msg.sender && _cell(APPROVALS, from, uint160(msg.sender)).value == 0) {
            revert ERC1155MissingApprovalForAll(msg.sender, from);
        }
        if (to == address(0)) revert ERC1155InvalidReceiver(to);
        Cell storage balance = _cell(BALANCES, from, id);
        uint256 held = balance.value;
        if (held < value) revert ERC1155InsufficientBalance(from, held, value, id);
        // An id's supply is at most its collateral's, so no balance can overflow.
        unchecked {
            balance.value = held - value;
            _cell(BALANCES, to, id).value += value;
        }
        emit TransferSingle(msg.sender, from, to, id, value);
        if (to.code.length != 0) _offer(from, to, id, value, data);
    }

    function safeBatchTransferFrom(
        address from,
        address to,
        uint256[] memory ids,
        uint256[] memory values,
        bytes memory data
    ) external {
        _authorize(from, to);
        require(ids.length == values.length, ERC1155InvalidArrayLength(ids.length, values.length));
        for (uint256 i; i < ids.length; ++i) {
            _debit(from, ids[i], values[i]);
            _cell(BALANCES, to, ids[i]).value += values[i];
        }
        emit TransferBatch(msg.sender, from, to, ids, values);
        _offerBatch(from, to, ids, values, data);
    }

    function balanceOfBatch(address[] calldata holders, uint256[] calldata ids)
        external
        view
        returns (uint256[] memory balances)
    {
        require(ids.length == holders.length, ERC1155InvalidArrayLength(ids.length, holders.length));
        balances = new uint256[](ids.length);
        for (uint256 i; i < ids.length; ++i) {
            balances[i] = balanceOf(holders[i], ids[i]);
        }
    }

    function supportsInterface(bytes4 interfaceId) external pure returns (bool) {
        return interfaceId == type(IERC1155).interfaceId || interfaceId == type(IERC165).interfaceId;
    }

    function balanceOf(address holder, uint256 id) public view returns (uint256) {
        return _cell(BALANCES, holder, id).value;
    }

    function isApprovedForAll(address holder, address operator) public view returns (bool) {
        return _cell(APPROVALS, holder, uint160(operator)).value != 0;
    }

    /// @dev Gives the caller `value` of `id`.
    function _mint(uint256 id, uint256 value) internal {
        _cell(BALANCES, msg.sender, id).value += value;
        emit TransferSingle(msg.sender, address(0), msg.sender, id, value);
        if (msg.sender.code.length != 0) _offer(address(0), msg.sender, id, value, msg.data[:0]);
    }

    function _mintEach(uint256[] memory ids, uint256 value) internal {
        uint256[] memory values = new uint256[](ids.length);
        for (uint256 i; i < ids.length; ++i) {
            _cell(BALANCES, msg.sender, ids[i]).value += value;
            values[i] = value;
        }
        emit TransferBatch(msg.sender, address(0), msg.sender, ids, values);
        _offerBatch(address(0), msg.sender, ids, values, "");
    }

    /// @dev Takes `value` of `id` from the caller.
    function _burn(uint256 id, uint256 value) internal {
        _debit(msg.sender, id, value);
        emit TransferSingle(msg.sender, msg.sender, address(0), id, value);
    }

    function _burnEach(uint256[] memory ids, uint256 value) internal {
        uint256[] memory values = new uint256[](ids.length);
        for (uint256 i; i < ids.length; ++i) {
            _debit(msg.sender, ids[i], value);
            values[i] = value;
        }
        emit TransferBatch(msg.sender, msg.sender, address(0), ids, values);
    }

    function _debit(address from, uint256 id, uint256 value) private {
        Cell storage balance = _cell(BALANCES, from, id);
        uint256 held = balance.value;
        require(held >= value, ERC1155InsufficientBalance(from, held, value, id));
        unchecked {
            balance.value = held - value;
        }
    }

    /// @dev Calls `to.onERC1155Received(msg.sender, from, id, value, data)`, and passes on its refusal.
    function _offer(address from, address to, uint256 id, uint256 value, bytes calldata data) private {
        bytes32 selector = IERC1155Receiver.onERC1155Received.selector;
        bool accepted;
        assembly ("memory-safe") {
            let input := mload(0x40)
            mstore(input, selector)
            mstore(add(input, 0x04), caller())
            mstore(add(input, 0x24), shr(96, shl(96, from)))
            mstore(add(input, 0x44), id)
            mstore(add(input, 0x64), value)
            mstore(add(input, 0x84), 0xa0)
            mstore(add(input, 0xa4), data.length)
            mstore(add(add(input, 0xc4), data.length), 0)
            calldatacopy(add(input, 0xc4), data.offset, data.length)
            if iszero(call(gas(), to, 0, input, add(0xc4, and(add(data.length, 31), not(31))), 0, 32)) {
                returndatacopy(input, 0, returndatasize())
                revert(input, returndatasize())
            }
            accepted := and(gt(returndatasize(), 31), eq(mload(0), selector))
        }
        require(accepted, ERC1155InvalidReceiver(to));
    }

    function _offerBatch(address from, address to, uint256[] memory ids, uint256[] memory values, bytes memory data)
        private
    {
        if (to.code.length == 0) return;
        bytes4 answer = IERC1155Receiver(to).onERC1155BatchReceived(msg.sender, from, ids, values, data);
        require(answer == IERC1155Receiver.onERC1155BatchReceived.selector, ERC1155InvalidReceiver(to));
    }

    function _authorize(address from, address to) private view {
        if (from != msg.sender) {
            require(isApprovedForAll(from, msg.sender), ERC1155MissingApprovalForAll(msg.sender, from));
        }
        require(to != address(0), ERC1155InvalidReceiver(to));
    }

    /// @dev A mapping of mappings in one hash. It hashes 53 bytes, so it cannot meet a slot of Solidity's own.
    function _cell(uint256 table, address holder, uint256 key) private pure returns (Cell storage cell) {
        assembly ("memory-safe") {
            mstore(0, or(shl(8, holder), table))
            mstore(32, key)
            cell.slot := keccak256(11, 53)
        }
    }
}
