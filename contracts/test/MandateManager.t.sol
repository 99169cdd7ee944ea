// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {IERC20Errors} from "@openzeppelin/contracts/interfaces/draft-IERC6093.sol";
import {IERC20} from "@openzeppelin/contracts/token/ERC20/IERC20.sol";
import {SafeERC20} from "@openzeppelin/contracts/token/ERC20/utils/SafeERC20.sol";
import {Address} from "@openzeppelin/contracts/utils/Address.sol";
import {MandateManager, MandateState, MandateTerms} from "../src/MandateManager.sol";
import {TestDollar} from "../src/TestDollar.sol";
import {Mandates} from "./base/Mandates.sol";
import {DEPLOYMENT, START, ids, vm} from "./base/Test.sol";

/// @dev A token that is also the delegate, and repeats a draw from inside that draw's transfer.
contract ReenteringToken {
    bytes private redemption;

    function drawTwice(MandateManager manager, bytes[] calldata contexts, bytes[] calldata executions) external {
        redemption = abi.encodeCall(manager.redeemDelegations, (contexts, ids(0), executions));
        manager.redeemDelegations(contexts, ids(0), executions);
    }

    function transferFrom(address, address, uint256) external returns (bool) {
        bytes memory again = redemption;
        delete redemption;
        if (again.length != 0) Address.functionCall(msg.sender, again);
        return true;
    }
}

contract MandateManagerTest is Mandates {
    function test_selectorIsErc7710s() public pure {
        vm.assertTrue(MandateManager.redeemDelegations.selector == 0xcef6d209);
    }

    function test_idBindsDeploymentChainContractOwnerAndNonce() public {
        for (uint256 nonce; nonce < 2; ++nonce) {
            bytes32 id = keccak256(abi.encode(DEPLOYMENT, block.chainid, manager, OWNER, nonce));
            vm.expectEmit(address(manager));
            emit MandateManager.Granted(id, OWNER, AGENT, terms(10));
            vm.assertEq(grant(terms(10)), id);
        }
    }

    function test_drawPaysTheRecipientAndIsCounted() public {
        bytes32 id = grant(terms(10));
        vm.expectEmit(address(manager));
        emit MandateManager.Drawn(id, OWNER, AGENT, RECIPIENT, 4);
        draw(id, 4);

        vm.assertEq(dollar.balanceOf(RECIPIENT), 4);
        vm.assertEq(dollar.balanceOf(OWNER), CASH - 4);
        MandateState memory want = MandateState({
            id: id, terms: terms(10), grantedAt: START, revoked: false, drawn: 4, drawnEver: 4, drawable: 6
        });
        vm.assertEq(abi.encode(_state()), abi.encode(want));
    }

    function test_stateIsZeroWithNoMandate() public view {
        MandateState memory zero;
        vm.assertEq(abi.encode(_state()), abi.encode(zero));
    }

    function testFuzz_drawsStopExactlyAtTheCap(uint32 first, uint32 rest, uint128 excess) public {
        bytes32 id = grant(terms(uint128(first) + rest + 1));
        draw(id, uint256(first) + 1);
        uint256 tooMuch = uint256(rest) + excess + 1;
        _assertDrawRefused(id, tooMuch, abi.encodeWithSelector(MandateManager.CapExceeded.selector, tooMuch, rest));
        draw(id, rest);
        vm.assertEq(_state().drawable, 0);
    }

    function test_returnedMoneyDoesNotRefillTheCap() public {
        bytes32 id = grant(terms(10));
        draw(id, 10);
        vm.prank(RECIPIENT);
        vm.assertTrue(dollar.transfer(OWNER, 10));
        _assertDrawRefused(id, 1, abi.encodeWithSelector(MandateManager.CapExceeded.selector, 1, 0));
    }

    function test_expiresAtTheExactSecond() public {
        bytes32 id = grant(terms(10));
        vm.warp(EXPIRY - 1);
        draw(id, 1);
        vm.warp(EXPIRY);
        _assertDrawRefused(id, 1, abi.encodeWithSelector(MandateManager.MandateExpired.selector, EXPIRY));
        vm.assertEq(_state().drawable, 0);
    }

    function test_refusalsComeInOrder() public {
        bytes32 id = grant(terms(10, 3, 60));
        _assertDrawRefused(id, 4, abi.encodeWithSelector(MandateManager.PeriodCapExceeded.selector, 4, 3));
        _assertDrawRefused(id, 11, abi.encodeWithSelector(MandateManager.CapExceeded.selector, 11, 10));
        vm.warp(EXPIRY);
        _assertDrawRefused(id, 11, abi.encodeWithSelector(MandateManager.MandateExpired.selector, EXPIRY));
        revoke(id);
        _assertDrawRefused(id, 11, abi.encodeWithSelector(MandateManager.MandateRevoked.selector, id));
    }

    function test_periodsAreFixedWindowsFromTheGrant() public {
        vm.warp(START + 7);
        bytes32 id = grant(terms(10, 4, 60));
        vm.warp(START + 66);
        draw(id, 3);
        _assertDrawRefused(id, 2, abi.encodeWithSelector(MandateManager.PeriodCapExceeded.selector, 2, 1));
        vm.assertEq(_state().drawable, 1);

        vm.warp(START + 67);
        vm.assertEq(_state().drawable, 4);
        draw(id, 4);
        _assertDrawRefused(id, 1, abi.encodeWithSelector(MandateManager.PeriodCapExceeded.selector, 1, 0));

        vm.warp(START + 127);
        vm.assertEq(_state().drawable, 3);
    }

    function test_unusedPeriodsDoNotAccumulate() public {
        bytes32 id = grant(terms(100, 4, 60));
        vm.warp(START + 600);
        _assertDrawRefused(id, 5, abi.encodeWithSelector(MandateManager.PeriodCapExceeded.selector, 5, 4));
    }

    function test_revokingTwiceEmitsOnce() public {
        bytes32 id = grant(terms(10));
        vm.expectEmit(address(manager));
        emit MandateManager.Revoked(id, OWNER, AGENT);
        revoke(id);
        vm.recordLogs();
        revoke(id);

        vm.assertEq(vm.getRecordedLogs().length, 0);
        vm.assertTrue(_state().revoked);
        vm.assertEq(_state().drawable, 0);
    }

    function test_onlyTheOwnerRevokes() public {
        bytes32 id = grant(terms(10));
        vm.expectRevert(abi.encodeWithSelector(MandateManager.NotOwner.selector, AGENT, OWNER));
        vm.prank(AGENT);
        manager.revoke(id);
    }

    function test_renewalRevokesTheOldMandateAndCarriesItsDraws() public {
        bytes32 old = grant(terms(10));
        draw(old, 4);
        vm.expectEmit(address(manager));
        emit MandateManager.Revoked(old, OWNER, AGENT);
        draw(grant(terms(5)), 2);
        draw(grant(terms(5)), 1);

        _assertDrawRefused(old, 1, abi.encodeWithSelector(MandateManager.MandateRevoked.selector, old));
        vm.assertEq(_state().drawn, 1);
        vm.assertEq(_state().drawnEver, 7);
    }

    function test_agentsOwnGrantDoesNotReachTheOwner() public {
        grant(terms(10));
        vm.prank(AGENT);
        bytes32 own = manager.grant(terms(1000));
        vm.expectPartialRevert(IERC20Errors.ERC20InsufficientAllowance.selector);
        draw(own, 11);
        vm.assertEq(_state().drawable, 10);
    }

    function test_grantRefusesBadTerms() public {
        MandateTerms memory bad = terms(10);
        bad.expiry = START;
        _assertGrantRefused(bad, abi.encodeWithSelector(MandateManager.ExpiryNotInFuture.selector, START));
        bad.cap = 0;
        _assertGrantRefused(bad, abi.encodeWithSelector(MandateManager.ZeroCap.selector));
        bad.token = STRANGER;
        _assertGrantRefused(bad, abi.encodeWithSelector(MandateManager.TokenHasNoCode.selector, STRANGER));
        bad.recipient = address(0);
        _assertGrantRefused(bad, abi.encodeWithSelector(MandateManager.ZeroRecipient.selector));
        bad.delegate = address(0);
        _assertGrantRefused(bad, abi.encodeWithSelector(MandateManager.ZeroDelegate.selector));
    }

    function test_grantRefusesHalfAPeriod() public {
        _assertGrantRefused(terms(10, 5, 0), abi.encodeWithSelector(MandateManager.IncompletePeriod.selector, 5, 0));
        _assertGrantRefused(terms(10, 0, 60), abi.encodeWithSelector(MandateManager.IncompletePeriod.selector, 0, 60));
    }

    function test_refusesAnUnknownMandate() public {
        bytes memory refusal = abi.encodeWithSelector(MandateManager.UnknownMandate.selector, 0);
        _assertDrawRefused(0, 1, refusal);
        vm.expectRevert(refusal);
        revoke(0);
    }

    function test_onlyTheDelegateDraws() public {
        bytes32 id = grant(terms(10));
        vm.expectRevert(abi.encodeWithSelector(MandateManager.NotDelegate.selector, RECIPIENT, AGENT));
        redeem(RECIPIENT, id, transferTo(RECIPIENT, 1));
    }

    function test_refusesAnotherRecipient() public {
        bytes memory refusal = abi.encodeWithSelector(MandateManager.WrongRecipient.selector, AGENT, RECIPIENT);
        _assertExecutionRefused(transferTo(AGENT, 1), refusal);
    }

    function test_refusesAnyCallButAPlainTransferOfTheToken() public {
        bytes memory transfer = abi.encodeCall(IERC20.transfer, (RECIPIENT, 1));
        _assertExecutionRefused(
            abi.encodePacked(STRANGER, uint256(0), transfer),
            abi.encodeWithSelector(MandateManager.WrongToken.selector, STRANGER, dollar)
        );
        _assertExecutionRefused(
            abi.encodePacked(dollar, uint256(1), transfer),
            abi.encodeWithSelector(MandateManager.NonZeroValue.selector, 1)
        );
        _assertExecutionRefused(
            abi.encodePacked(dollar, uint256(0), abi.encodeCall(IERC20.approve, (RECIPIENT, 1))),
            abi.encodeWithSelector(MandateManager.NotATransfer.selector, IERC20.approve.selector)
        );
    }

    function test_refusesAMalformedExecution() public {
        bytes4 malformed = MandateManager.MalformedExecution.selector;
        bytes memory execution = transferTo(RECIPIENT, 1);
        _assertExecutionRefused("", abi.encodeWithSelector(malformed, 0));
        _assertExecutionRefused(bytes.concat(execution, hex"00"), abi.encodeWithSelector(malformed, 121));
        execution[67] = 0x01; // The recipient's padding.
        _assertExecutionRefused(execution, abi.encodeWithSelector(malformed, 120));
    }

    function test_refusesAMalformedRedemption() public {
        bytes[] memory contexts = blobs(abi.encode(grant(terms(10))));
        bytes[] memory executions = blobs(transferTo(RECIPIENT, 1));
        bytes32 batchMode = bytes32(uint256(1) << 248);
        vm.startPrank(AGENT);
        vm.expectRevert(abi.encodeWithSelector(MandateManager.LengthMismatch.selector, 1, 2, 1));
        manager.redeemDelegations(contexts, ids(0, 0), executions);
        vm.expectRevert(abi.encodeWithSelector(MandateManager.LengthMismatch.selector, 1, 1, 0));
        manager.redeemDelegations(contexts, ids(0), new bytes[](0));
        vm.expectRevert(abi.encodeWithSelector(MandateManager.UnsupportedMode.selector, batchMode));
        manager.redeemDelegations(contexts, ids(batchMode), executions);
        vm.expectRevert(abi.encodeWithSelector(MandateManager.MalformedContext.selector, 1));
        manager.redeemDelegations(blobs(hex"01"), ids(0), executions);
    }

    function test_drawsInOneBatchShareTheCap() public {
        bytes[] memory contexts = new bytes[](2);
        bytes[] memory executions = new bytes[](2);
        contexts[0] = contexts[1] = abi.encode(grant(terms(10)));
        executions[0] = executions[1] = transferTo(RECIPIENT, 6);
        vm.startPrank(AGENT);
        vm.expectRevert(abi.encodeWithSelector(MandateManager.CapExceeded.selector, 6, 4));
        manager.redeemDelegations(contexts, ids(0, 0), executions);

        executions[1] = transferTo(RECIPIENT, 4);
        manager.redeemDelegations(contexts, ids(0, 0), executions);
        vm.assertEq(dollar.balanceOf(RECIPIENT), 10);
    }

    function test_drawFailsIfTheTokenAnswersFalse() public {
        bytes32 id = grant(terms(10));
        vm.mockCall(address(dollar), abi.encodePacked(IERC20.transferFrom.selector), abi.encode(false));
        _assertDrawRefused(id, 1, abi.encodeWithSelector(SafeERC20.SafeERC20FailedOperation.selector, dollar));
    }

    function test_drawIsCountedBeforeTheTokenIsCalled() public {
        ReenteringToken token = new ReenteringToken();
        MandateTerms memory granted = _termsFor(address(token), 10);
        granted.token = address(token);
        bytes[] memory contexts = blobs(abi.encode(grant(granted)));
        bytes memory execution = abi.encodePacked(token, uint256(0), abi.encodeCall(IERC20.transfer, (RECIPIENT, 6)));

        vm.expectRevert(abi.encodeWithSelector(MandateManager.CapExceeded.selector, 6, 4));
        token.drawTwice(manager, contexts, blobs(execution));
    }

    function test_liveRemainingSumsLiveMandatesInOneTokenByPage() public {
        grant(terms(500));
        draw(grant(terms(10, 5, 60)), 4);
        revoke(grant(_termsFor(address(1), 100)));
        MandateTerms memory other = _termsFor(address(2), 200);
        other.expiry = START + 1;
        grant(other);
        other = _termsFor(address(3), 300);
        other.token = address(new TestDollar(address(this)));
        grant(other);
        grant(_termsFor(address(4), 1000));
        vm.warp(START + 1);

        _assertLiveRemaining(0, 5, 1006);
        _assertLiveRemaining(0, 4, 6);
        _assertLiveRemaining(1, type(uint256).max, 1000);
        _assertLiveRemaining(0, 0, 0);
        _assertLiveRemaining(9, 5, 0);
    }

    function _state() private view returns (MandateState memory) {
        return manager.current(OWNER, AGENT);
    }

    function _termsFor(address delegate, uint128 cap) private view returns (MandateTerms memory made) {
        made = terms(cap);
        made.delegate = delegate;
    }

    function _assertLiveRemaining(uint256 start, uint256 count, uint256 want) private view {
        (uint256 sum, uint256 delegates) = manager.liveRemaining(OWNER, address(dollar), start, count);
        vm.assertEq(sum, want);
        vm.assertEq(delegates, 5);
    }

    function _assertGrantRefused(MandateTerms memory bad, bytes memory refusal) private {
        vm.expectRevert(refusal);
        grant(bad);
    }

    function _assertDrawRefused(bytes32 id, uint256 amount, bytes memory refusal) private {
        vm.expectRevert(refusal);
        draw(id, amount);
    }

    function _assertExecutionRefused(bytes memory execution, bytes memory refusal) private {
        bytes32 id = grant(terms(10));
        vm.expectRevert(refusal);
        redeem(AGENT, id, execution);
    }
}
