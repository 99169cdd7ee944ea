// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {IERC20Errors} from "@openzeppelin/contracts/interfaces/draft-IERC6093.sol";
import {ERC20Permit} from "@openzeppelin/contracts/token/ERC20/extensions/ERC20Permit.sol";
import {ERC3009} from "@openzeppelin/contracts/token/ERC20/extensions/draft-ERC3009.sol";
import {MessageHashUtils} from "@openzeppelin/contracts/utils/cryptography/MessageHashUtils.sol";
import {TestDollar} from "../src/TestDollar.sol";
import {START, vm} from "./base/Test.sol";

contract TestDollarTest {
    uint256 private constant KEY = 0xA;
    address private constant PAYEE = address(0x1001);
    bytes32 private constant NONCE = keccak256("nonce");

    TestDollar private dollar;
    address private payer;

    function setUp() public {
        vm.warp(START);
        dollar = new TestDollar(address(this));
        payer = vm.addr(KEY);
        dollar.mint(payer, 10e6);
    }

    function test_isASixDecimalDollar() public view {
        vm.assertEq(dollar.name(), "Remit Test Dollar");
        vm.assertEq(dollar.symbol(), "tUSD");
        vm.assertEq(dollar.decimals(), 6);
        vm.assertEq(dollar.totalSupply(), 10e6);
    }

    function test_needsAMinter() public {
        vm.expectRevert(abi.encodeWithSelector(TestDollar.ZeroMinter.selector));
        new TestDollar(address(0));
    }

    function test_onlyTheMinterMints() public {
        vm.expectRevert(abi.encodeWithSelector(TestDollar.NotMinter.selector, payer));
        vm.prank(payer);
        dollar.mint(payer, 1);
    }

    function test_permitSetsAnAllowanceOnce() public {
        bytes32 typehash =
            keccak256("Permit(address owner,address spender,uint256 value,uint256 nonce,uint256 deadline)");
        (uint8 v, bytes32 r, bytes32 s) = _sign(abi.encode(typehash, payer, PAYEE, 3e6, 0, START));
        dollar.permit(payer, PAYEE, 3e6, START, v, r, s);
        vm.assertEq(dollar.allowance(payer, PAYEE), 3e6);

        vm.expectPartialRevert(ERC20Permit.ERC2612InvalidSigner.selector);
        dollar.permit(payer, PAYEE, 3e6, START, v, r, s);
    }

    function test_authorizationEndsAtValidBefore() public {
        (uint8 v, bytes32 r, bytes32 s) = _authorize("TransferWithAuthorization");
        vm.warp(START + 1);
        vm.expectRevert(abi.encodeWithSelector(ERC3009.ERC3009InvalidAuthorizationTime.selector, 0, START + 1));
        dollar.transferWithAuthorization(payer, PAYEE, 3e6, 0, START + 1, NONCE, v, r, s);
    }

    function test_authorizationTransfersOnce() public {
        (uint8 v, bytes32 r, bytes32 s) = _authorize("TransferWithAuthorization");
        dollar.transferWithAuthorization(payer, PAYEE, 3e6, 0, START + 1, NONCE, v, r, s);
        vm.assertEq(dollar.balanceOf(PAYEE), 3e6);

        vm.expectRevert(abi.encodeWithSelector(ERC3009.ERC3009UsedAuthorization.selector, payer, NONCE));
        dollar.transferWithAuthorization(payer, PAYEE, 3e6, 0, START + 1, NONCE, v, r, s);
    }

    function test_onlyThePayeeReceivesWithAnAuthorization() public {
        (uint8 v, bytes32 r, bytes32 s) = _authorize("ReceiveWithAuthorization");
        vm.expectRevert(abi.encodeWithSelector(IERC20Errors.ERC20InvalidReceiver.selector, PAYEE));
        dollar.receiveWithAuthorization(payer, PAYEE, 3e6, 0, START + 1, NONCE, v, r, s);

        vm.prank(PAYEE);
        dollar.receiveWithAuthorization(payer, PAYEE, 3e6, 0, START + 1, NONCE, v, r, s);
        vm.assertEq(dollar.balanceOf(PAYEE), 3e6);
    }

    function test_cancelledAuthorizationIsRefused() public {
        (uint8 v, bytes32 r, bytes32 s) =
            _sign(abi.encode(keccak256("CancelAuthorization(address authorizer,bytes32 nonce)"), payer, NONCE));
        dollar.cancelAuthorization(payer, NONCE, v, r, s);

        (v, r, s) = _authorize("TransferWithAuthorization");
        vm.expectRevert(abi.encodeWithSelector(ERC3009.ERC3009UsedAuthorization.selector, payer, NONCE));
        dollar.transferWithAuthorization(payer, PAYEE, 3e6, 0, START + 1, NONCE, v, r, s);
    }

    function _authorize(string memory kind) private view returns (uint8, bytes32, bytes32) {
        string memory fields =
            "(address from,address to,uint256 value,uint256 validAfter,uint256 validBefore,bytes32 nonce)";
        return _sign(abi.encode(keccak256(abi.encodePacked(kind, fields)), payer, PAYEE, 3e6, 0, START + 1, NONCE));
    }

    /// @dev Builds the domain as a wallet does, from the token's name, and does not ask the token for it.
    function _sign(bytes memory message) private view returns (uint8, bytes32, bytes32) {
        bytes32 typehash =
            keccak256("EIP712Domain(string name,string version,uint256 chainId,address verifyingContract)");
        bytes32 domain =
            keccak256(abi.encode(typehash, keccak256(bytes(dollar.name())), keccak256("1"), block.chainid, dollar));
        return vm.sign(KEY, MessageHashUtils.toTypedDataHash(domain, keccak256(message)));
    }
}
