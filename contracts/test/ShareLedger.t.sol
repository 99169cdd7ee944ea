// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {IERC1155Errors} from "@openzeppelin/contracts/interfaces/draft-IERC6093.sol";
import {IERC1155} from "@openzeppelin/contracts/token/ERC1155/IERC1155.sol";
import {IERC1155Receiver} from "@openzeppelin/contracts/token/ERC1155/IERC1155Receiver.sol";
import {list, vm} from "./base/Test.sol";
import {Trades} from "./base/Trades.sol";

contract ShareLedgerTest is Trades {
    function test_approvedOperatorTransfersUntilRevoked() public {
        vm.expectEmit(address(tokens));
        emit IERC1155.ApprovalForAll(alice, address(this), true);
        _approve(true);
        vm.assertTrue(tokens.isApprovedForAll(alice, address(this)) && !tokens.isApprovedForAll(address(this), alice));
        vm.expectEmit(address(tokens));
        emit IERC1155.TransferSingle(address(this), alice, bob, yes, 1);
        tokens.safeTransferFrom(alice, bob, yes, 1, "");
        vm.expectEmit(address(tokens));
        emit IERC1155.TransferBatch(address(this), alice, bob, list(yes, no), list(2, 4));
        tokens.safeBatchTransferFrom(alice, bob, list(yes, no), list(2, 4), "");
        assertHolds(alice, FREE, HELD - 3, HELD - 4);
        assertHolds(bob, FREE, HELD + 3, HELD + 4);

        _approve(false);
        _assertRefused(
            bob, 1, abi.encodeWithSelector(IERC1155Errors.ERC1155MissingApprovalForAll.selector, this, alice)
        );
    }

    function test_approvalIsNotABalance() public view {
        vm.assertEq(tokens.balanceOf(alice, uint160(address(exchange))), 0);
    }

    function test_transferToOneselfChangesNothing() public {
        give(alice, alice, yes, HELD);
        vm.prank(alice);
        tokens.safeBatchTransferFrom(alice, alice, list(no, no), list(HELD, HELD), "");
        assertHolds(alice, FREE, HELD, HELD);
    }

    function test_refusesMoreThanIsHeldAndTheZeroAddress() public {
        _approve(true);
        bytes4 insufficient = IERC1155Errors.ERC1155InsufficientBalance.selector;
        _assertRefused(bob, HELD + 1, abi.encodeWithSelector(insufficient, alice, HELD, HELD + 1, yes));
        _assertRefused(address(0), 1, abi.encodeWithSelector(IERC1155Errors.ERC1155InvalidReceiver.selector, 0));
    }

    function test_receiverGetsTheDataAndMustAnswerWithItsSelector() public {
        _approve(true);
        bytes memory one = abi.encodeCall(IERC1155Receiver.onERC1155Received, (address(this), alice, yes, 1, "data"));
        bytes memory batch =
            abi.encodeCall(IERC1155Receiver.onERC1155BatchReceived, (address(this), alice, list(yes), list(1), "data"));
        vm.mockCall(bob, one, abi.encode(IERC1155Receiver.onERC1155BatchReceived.selector));
        vm.mockCall(bob, batch, abi.encode(IERC1155Receiver.onERC1155Received.selector));
        _assertRefused(bob, 1, abi.encodeWithSelector(IERC1155Errors.ERC1155InvalidReceiver.selector, bob));
    }

    function test_batchesNeedEqualLengths() public {
        bytes memory refusal = abi.encodeWithSelector(IERC1155Errors.ERC1155InvalidArrayLength.selector, 1, 2);
        vm.expectRevert(refusal);
        vm.prank(alice);
        tokens.safeBatchTransferFrom(alice, bob, list(yes), list(1, 1), "");

        address[] memory holders = new address[](2);
        holders[0] = alice;
        vm.assertEq(abi.encode(tokens.balanceOfBatch(holders, list(yes, no))), abi.encode(list(HELD, 0)));
        vm.expectRevert(refusal);
        tokens.balanceOfBatch(holders, list(yes));
    }

    function test_saysThatItIsERC1155() public view {
        vm.assertTrue(tokens.supportsInterface(0xd9b67a26) && tokens.supportsInterface(0x01ffc9a7));
        vm.assertTrue(!tokens.supportsInterface(0xffffffff));
    }

    function _approve(bool approved) private {
        vm.prank(alice);
        tokens.setApprovalForAll(address(this), approved);
    }

    function _assertRefused(address to, uint256 shares, bytes memory refusal) private {
        vm.expectRevert(refusal);
        tokens.safeTransferFrom(alice, to, yes, shares, "data");
        vm.expectRevert(refusal);
        tokens.safeBatchTransferFrom(alice, to, list(yes), list(shares), "data");
    }
}
