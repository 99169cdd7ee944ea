// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {GroupOracle} from "../src/GroupOracle.sol";
import {MarketRegistry, MarketSpec} from "../src/MarketRegistry.sol";
import {Markets} from "./base/Markets.sol";
import {bound, vm} from "./base/Test.sol";

contract GroupOracleTest is Markets {
    GroupOracle private groups;
    bytes32[] private trio;

    function setUp() public override {
        super.setUp();
        groups = new GroupOracle(registry, OPERATOR);
        trio = newGroup(3);
    }

    function newGroup(uint256 size) private returns (bytes32[] memory) {
        return create(specs(address(groups), size));
    }

    function create(MarketSpec[] memory members) private returns (bytes32[] memory) {
        vm.prank(OPERATOR);
        return groups.create(members);
    }

    function assertPayouts(bytes32[] memory members, bytes memory expected) private view {
        uint256[2][] memory payouts = registry.payouts(members);
        vm.assertEq(abi.encode(payouts[0], payouts[1], payouts[2]), expected);
    }

    function test_membersAreOrdinaryMarketsThatKnowTheirGroup() public view {
        for (uint256 i; i < trio.length; ++i) {
            vm.assertTrue(registry.getMarket(trio[i]).oracle == address(groups));
            vm.assertEq(groups.groupOf(trio[i]), trio[0]);
            vm.assertEq(abi.encode(groups.membersOf(trio[i])), abi.encode(trio));
        }
        vm.assertEq(groups.membersOf(market).length, 0);
    }

    function test_needsAnOperator() public {
        vm.expectRevert(abi.encodeWithSelector(GroupOracle.ZeroOperator.selector));
        new GroupOracle(registry, address(0));
    }

    function test_hasTwoToTwelveMembers() public {
        vm.expectRevert(abi.encodeWithSelector(GroupOracle.InvalidGroupSize.selector, 1));
        newGroup(1);
        vm.expectRevert(abi.encodeWithSelector(GroupOracle.InvalidGroupSize.selector, 13));
        newGroup(13);
    }

    function test_membersShareTheOracleAndTheClose() public {
        MarketSpec[] memory members = specs(address(groups), 2);
        members[1].oracle = alice;
        vm.expectRevert(abi.encodeWithSelector(GroupOracle.MemberHasOtherOracle.selector, 1, alice));
        create(members);

        (members[1].oracle, members[1].closes) = (address(groups), CLOSES + 1);
        vm.expectRevert(abi.encodeWithSelector(GroupOracle.MemberHasOtherClose.selector, 1, CLOSES + 1));
        create(members);
    }

    function test_onlyTheOperatorCreatesResolvesAndVoids() public {
        bytes memory refusal = abi.encodeWithSelector(GroupOracle.NotOperator.selector, address(this));
        vm.expectRevert(refusal);
        groups.create(specs(address(groups), 2));
        vm.expectRevert(refusal);
        groups.resolve(trio[0]);
        vm.expectRevert(refusal);
        groups.voidGroup(trio[0]);
    }

    function test_exactlyTheWinnerIsYesAndOtherGroupsAreUntouched() public {
        bytes32[] memory other = newGroup(3);
        vm.expectEmit(address(groups));
        emit GroupOracle.GroupResolved(trio[0], trio[1]);
        vm.prank(OPERATOR);
        groups.resolve(trio[1]);
        assertPayouts(trio, abi.encode(0, 1, 1, 0, 0, 1));
        assertPayouts(other, abi.encode(0, 0, 0, 0, 0, 0));
    }

    function test_resultIsPermanent() public {
        vm.startPrank(OPERATOR);
        groups.resolve(trio[1]);
        vm.warp(CLOSES + 30 days);
        bytes memory refusal = abi.encodeWithSelector(GroupOracle.AlreadyResolved.selector, trio[2]);
        vm.expectRevert(refusal);
        groups.resolve(trio[2]);
        vm.expectRevert(refusal);
        groups.voidGroup(trio[2]);
        vm.expectRevert(refusal);
        groups.voidOverdue(trio[2]);
    }

    function test_anyoneVoidsByAnyMemberFromThirtyDaysAfterTheClose() public {
        vm.warp(CLOSES + 30 days - 1);
        vm.expectRevert(abi.encodeWithSelector(GroupOracle.NotOverdue.selector, trio[2], CLOSES + 30 days));
        groups.voidOverdue(trio[2]);

        vm.warp(CLOSES + 30 days);
        groups.voidOverdue(trio[2]);
        assertPayouts(trio, abi.encode(1, 2, 1, 2, 1, 2));
    }

    function test_refusesMarketsThatAreNotItsOwn() public {
        vm.warp(CLOSES + 30 days);
        vm.expectRevert(abi.encodeWithSelector(GroupOracle.WrongOracle.selector, market, address(oracle)));
        groups.voidOverdue(market);
        vm.expectRevert(abi.encodeWithSelector(MarketRegistry.UnknownMarket.selector, 0));
        groups.voidOverdue(0);
    }

    function test_aLoneMarketThatNamesItCanOnlyBeVoidedWhenOverdue() public {
        bytes32 lone = newMarket(address(groups));
        vm.expectRevert(abi.encodeWithSelector(GroupOracle.NotInGroup.selector, lone));
        vm.prank(OPERATOR);
        groups.resolve(lone);

        vm.warp(CLOSES + 30 days);
        groups.voidOverdue(lone);
        vm.assertEq(abi.encode(tokens.payoutNumerators(lone, 0), tokens.payoutNumerators(lone, 1)), abi.encode(1, 1));
    }

    /// forge-config: default.fuzz.runs = 64
    function testFuzz_aFullSetOfYesPaysOneDollarHoweverItEnds(uint256 size, uint256 ending, uint256 sets) public {
        size = bound(size, 2, 12);
        (ending, sets) = (bound(ending, 0, 2 * size - 1), bound(sets, 1, 1e12));
        bytes32[] memory members = newGroup(size);
        for (uint256 i; i < size; ++i) {
            split(alice, members[i], sets);
            (uint256 yesToken,) = registry.tokensOf(members[i]);
            give(alice, bob, yesToken, sets);
        }

        vm.prank(OPERATOR);
        if (ending < size) groups.resolve(members[ending]);
        else groups.voidGroup(members[ending - size]);

        vm.prank(bob);
        uint256 yesPaid = redeemer.redeem(members);
        vm.prank(alice);
        uint256 noPaid = redeemer.redeem(members);
        // A void rounds each position down.
        uint256 dust = ending < size ? 0 : size;
        vm.assertLe(yesPaid, sets);
        vm.assertGe(yesPaid + dust, sets);
        vm.assertLe(noPaid, sets * (size - 1));
        vm.assertGe(noPaid + dust, sets * (size - 1));
    }
}
