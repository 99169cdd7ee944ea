// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {IERC1155Errors, IERC20Errors} from "@openzeppelin/contracts/interfaces/draft-IERC6093.sol";
import {IERC20} from "@openzeppelin/contracts/token/ERC20/IERC20.sol";
import {IConditionalTokens} from "../src/IConditionalTokens.sol";
import {OutcomeTokens} from "../src/OutcomeTokens.sol";
import {Markets} from "./base/Markets.sol";
import {bound, list, vm} from "./base/Test.sol";

/// @dev Notes the cash behind the shares at the moment that it is handed them.
contract BackingWitness {
    IERC20 private immutable collateral;
    uint256 public backing;

    constructor(IERC20 collateral_) {
        collateral = collateral_;
    }

    function onERC1155BatchReceived(address, address, uint256[] calldata, uint256[] calldata, bytes calldata)
        external
        returns (bytes4)
    {
        backing = collateral.balanceOf(msg.sender);
        return this.onERC1155BatchReceived.selector;
    }
}

contract OutcomeTokensTest is Markets {
    bytes32 private constant QUESTION = keccak256("question");
    bytes32 private constant UNKNOWN = keccak256("unknown");

    /// @dev Polymarket's market btc-updown-5m-1773307200 on Polygon, backed by USDC.e.
    function test_tokenIdsMatchARealPolymarketMarket() public view {
        IERC20 usdce = IERC20(0x2791Bca1f2de4661ED88A30C99A7a9449Aa84174);
        bytes32 condition = 0x78443f961b9a65869dcb39359de9960165c7e5cbad0904eac7f29cd77872a63b;
        vm.assertEq(
            tokens.getPositionId(usdce, tokens.getCollectionId(0, condition, 1)),
            104239898038807136052399800151408521467737075933964991162589336683346093173875
        );
        vm.assertEq(
            tokens.getPositionId(usdce, tokens.getCollectionId(0, condition, 2)),
            71183960810705820955071415844881728181970340514894896943812046065452395013351
        );
    }

    function test_preparesAConditionOnce() public {
        bytes32 condition = keccak256(abi.encodePacked(address(this), QUESTION, uint256(3)));
        vm.expectEmit(address(tokens));
        emit IConditionalTokens.ConditionPreparation(condition, address(this), QUESTION, 3);
        _prepare(3);
        vm.assertEq(tokens.getOutcomeSlotCount(condition), 3);

        vm.expectRevert(abi.encodeWithSelector(OutcomeTokens.AlreadyPrepared.selector, condition));
        _prepare(3);
    }

    function test_conditionHasTwoTo256Slots() public {
        vm.expectRevert(abi.encodeWithSelector(OutcomeTokens.InvalidSlotCount.selector, 1));
        _prepare(1);
        vm.expectRevert(abi.encodeWithSelector(OutcomeTokens.InvalidSlotCount.selector, 257));
        _prepare(257);

        bytes32 widest = _prepare(256);
        vm.prank(alice);
        tokens.splitPosition(dollar, 0, widest, list(1, type(uint256).max - 1), 5);
        vm.assertEq(dollar.balanceOf(address(tokens)), 5);
    }

    function test_splitThenMergeReturnsTheCash() public {
        vm.expectEmit(address(tokens));
        emit IConditionalTokens.PositionSplit(alice, dollar, 0, market, list(1, 2), 10e6);
        split(alice, market, 10e6);
        assertHolds(alice, CASH - 10e6, 10e6, 10e6);

        vm.expectEmit(address(tokens));
        emit IConditionalTokens.PositionsMerge(alice, dollar, 0, market, list(1, 2), 4e6);
        vm.prank(alice);
        tokens.mergePositions(dollar, 0, market, list(1, 2), 4e6);
        assertHolds(alice, CASH - 6e6, 6e6, 6e6);
    }

    function test_partialSplitAndMergeUseTheUnionNotCash() public {
        bytes32 condition = _prepare(3);
        vm.startPrank(alice);
        tokens.splitPosition(dollar, 0, condition, list(3, 4), 10);
        tokens.splitPosition(dollar, 0, condition, list(1, 2), 7);
        tokens.mergePositions(dollar, 0, condition, list(1, 2), 2);

        vm.assertEq(dollar.balanceOf(alice), CASH - 10);
        vm.assertEq(_held(condition, 1), 5);
        vm.assertEq(_held(condition, 2), 5);
        vm.assertEq(_held(condition, 3), 5);
        vm.assertEq(_held(condition, 4), 10);
    }

    function test_splitIsPaidBeforeTheReceiverIsCalled() public {
        BackingWitness witness = new BackingWitness(dollar);
        dollar.mint(address(witness), 10);
        vm.prank(address(witness));
        dollar.approve(address(tokens), 10);
        split(address(witness), market, 10);
        vm.assertEq(witness.backing(), 10);
    }

    function test_splitNeedsTheCash() public {
        vm.expectPartialRevert(IERC20Errors.ERC20InsufficientBalance.selector);
        split(alice, market, CASH + 1);
    }

    function test_mergeNeedsBothOutcomes() public {
        split(alice, market, 10);
        give(alice, bob, no, 1);
        vm.expectPartialRevert(IERC1155Errors.ERC1155InsufficientBalance.selector);
        vm.prank(alice);
        tokens.mergePositions(dollar, 0, market, list(1, 2), 10);
    }

    function test_splitAndMergeRefuseBadPartitions() public {
        _assertRefused(UNKNOWN, list(1, 2), abi.encodeWithSelector(OutcomeTokens.NotPrepared.selector, UNKNOWN));
        _assertRefused(market, list(1), abi.encodeWithSelector(OutcomeTokens.PartitionTooSmall.selector, 1));
        _assertRefused(market, list(0, 1), abi.encodeWithSelector(OutcomeTokens.InvalidIndexSet.selector, 0));
        _assertRefused(market, list(3, 1), abi.encodeWithSelector(OutcomeTokens.InvalidIndexSet.selector, 3));
        _assertRefused(market, list(1, 4), abi.encodeWithSelector(OutcomeTokens.InvalidIndexSet.selector, 4));
        _assertRefused(market, list(1, 1), abi.encodeWithSelector(OutcomeTokens.OverlappingIndexSet.selector, 1));
    }

    function test_refusesNestedPositions() public {
        bytes memory refusal = abi.encodeWithSelector(OutcomeTokens.NestedPositionsUnsupported.selector, UNKNOWN);
        vm.expectRevert(refusal);
        tokens.splitPosition(dollar, UNKNOWN, market, list(1, 2), 1);
        vm.expectRevert(refusal);
        tokens.mergePositions(dollar, UNKNOWN, market, list(1, 2), 1);
        vm.expectRevert(refusal);
        tokens.redeemPositions(dollar, UNKNOWN, market, list(1));
        vm.expectRevert(refusal);
        tokens.getCollectionId(UNKNOWN, market, 1);
    }

    function test_oracleReportsOnce() public {
        bytes32 condition = _prepare(2);
        vm.expectEmit(address(tokens));
        emit IConditionalTokens.ConditionResolution(condition, address(this), QUESTION, 2, list(3, 1));
        tokens.reportPayouts(QUESTION, list(3, 1));
        vm.assertEq(tokens.payoutNumerators(condition, 0), 3);
        vm.assertEq(tokens.payoutDenominator(condition), 4);

        vm.expectRevert(abi.encodeWithSelector(OutcomeTokens.AlreadyResolved.selector, condition));
        tokens.reportPayouts(QUESTION, list(0, 1));
    }

    function test_strangerCannotReport() public {
        _prepare(2);
        bytes32 theirs = tokens.getConditionId(alice, QUESTION, 2);
        vm.expectRevert(abi.encodeWithSelector(OutcomeTokens.NotPrepared.selector, theirs));
        vm.prank(alice);
        tokens.reportPayouts(QUESTION, list(1, 0));
    }

    function test_reportMustPaySomething() public {
        bytes32 condition = _prepare(2);
        vm.expectRevert(abi.encodeWithSelector(OutcomeTokens.ZeroPayouts.selector, condition));
        tokens.reportPayouts(QUESTION, list(0, 0));
    }

    function test_redeemWaitsForResolution() public {
        vm.expectRevert(abi.encodeWithSelector(OutcomeTokens.NotResolved.selector, market));
        tokens.redeemPositions(dollar, 0, market, list(1));
    }

    function test_redeemRefusesABadIndexSet() public {
        resolve(market, YES);
        vm.expectRevert(abi.encodeWithSelector(OutcomeTokens.InvalidIndexSet.selector, 3));
        tokens.redeemPositions(dollar, 0, market, list(3));
    }

    function test_positionNamedTwiceIsPaidOnce() public {
        split(alice, market, 10);
        split(bob, market, 10);
        resolve(market, YES);
        vm.expectEmit(address(tokens));
        emit IConditionalTokens.PayoutRedemption(alice, dollar, 0, market, list(1, 1), 10);
        vm.prank(alice);
        tokens.redeemPositions(dollar, 0, market, list(1, 1));
        assertHolds(alice, CASH, 0, 10);
    }

    function testFuzz_redeemRoundsEachPositionDown(uint256 amount, uint64 yesPayout, uint64 noPayout) public {
        amount = bound(amount, 1, CASH);
        (uint256 a, uint256 b) = (yesPayout, uint256(noPayout) + 1);
        bytes32 condition = _prepare(2);
        split(alice, condition, amount);
        tokens.reportPayouts(QUESTION, list(a, b));
        vm.prank(alice);
        tokens.redeemPositions(dollar, 0, condition, list(1, 2));

        vm.assertEq(dollar.balanceOf(alice), CASH - amount + amount * a / (a + b) + amount * b / (a + b));
        vm.assertLe(dollar.balanceOf(address(tokens)), 1);
        vm.assertEq(_held(condition, 1) + _held(condition, 2), 0);
    }

    function _prepare(uint256 slots) private returns (bytes32) {
        tokens.prepareCondition(address(this), QUESTION, slots);
        return tokens.getConditionId(address(this), QUESTION, slots);
    }

    function _held(bytes32 condition, uint256 indexSet) private view returns (uint256) {
        return tokens.balanceOf(alice, tokens.getPositionId(dollar, tokens.getCollectionId(0, condition, indexSet)));
    }

    function _assertRefused(bytes32 condition, uint256[] memory partition, bytes memory refusal) private {
        vm.expectRevert(refusal);
        tokens.splitPosition(dollar, 0, condition, partition, 1);
        vm.expectRevert(refusal);
        tokens.mergePositions(dollar, 0, condition, partition, 1);
    }
}
