// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {BondedOracle, Stage} from "../../src/BondedOracle.sol";
import {MarketOracle} from "../../src/MarketOracle.sol";
import {OptimisticOracle} from "../../src/OptimisticOracle.sol";
import {vm} from "../base/Test.sol";
import {Oracles} from "./Oracles.sol";

/// @dev Five jurors with a quorum of two. Alice proposes Yes, and Bob disputes.
contract OptimisticOracleTest is Oracles {
    OptimisticOracle private court;
    uint160 private voters;

    function setUp() public override {
        super.setUp();
        court = new OptimisticOracle(registry, jurors(5), 2, BOND, LIVENESS, VOTING);
        market = newMarket(address(court));
        vm.prank(alice);
        dollar.approve(address(court), BOND);
        vm.prank(bob);
        dollar.approve(address(court), BOND);
        vm.warp(CLOSES);
    }

    function test_anUndisputedProposalStandsWhenItsLivenessEnds() public {
        propose();
        vm.warp(CLOSES + LIVENESS - 1);
        expectWrongStage(Stage.Proposed, Stage.Decided);
        court.finalise(market);

        vm.warp(CLOSES + LIVENESS);
        expectWrongStage(Stage.Decided, Stage.Proposed);
        court.dispute(market);
        court.finalise(market);
        assertEnded(YES, BOND, 0);
    }

    function test_aMajorityOfTheJuryDecidesAtOnce() public {
        dispute();
        vote(YES, 2);
        expectWrongStage(Stage.Disputed, Stage.Decided);
        court.finalise(market);

        vote(YES, 1);
        expectWrongStage(Stage.Decided, Stage.Disputed);
        vote(NO, 1);
        court.finalise(market);
        assertEnded(YES, 2 * BOND - 3 * (BOND / 6), 0);
    }

    function test_aQuorumDecidesWhenTheVotingPeriodEnds() public {
        dispute();
        vote(NO, 2);
        vote(YES, 1);
        vm.warp(CLOSES + VOTING - 1);
        expectWrongStage(Stage.Disputed, Stage.Decided);
        court.finalise(market);

        vm.warp(CLOSES + VOTING);
        court.finalise(market);
        vm.assertEq(court.owed(juror(2)), BOND / 6);
        vm.assertEq(court.owed(juror(3)), 0);
        assertEnded(NO, 0, 2 * BOND - 3 * (BOND / 6));
    }

    function test_aVerdictOfVoidGoesAgainstTheProposer() public {
        dispute();
        vote(VOID, 3);
        court.finalise(market);
        assertEnded(VOID, 0, 2 * BOND - 3 * (BOND / 6));
    }

    function test_aTieVoidsAndReturnsBothBonds() public {
        dispute();
        vote(YES, 2);
        vote(NO, 2);
        vote(VOID, 1);
        court.finalise(market);
        assertEnded(VOID, BOND, BOND);
    }

    function test_withNoQuorumALateVoteStillCounts() public {
        dispute();
        vote(NO, 1);
        vm.warp(CLOSES + VOTING);
        expectWrongStage(Stage.Disputed, Stage.Decided);
        court.finalise(market);

        vote(NO, 1);
        court.finalise(market);
        assertEnded(NO, 0, 3 * BOND / 2);
    }

    function test_aLiarWhoDisputesItselfStillLosesHalfABond() public {
        propose();
        vm.startPrank(alice);
        dollar.approve(address(court), BOND);
        court.dispute(market);
        vm.stopPrank();
        vote(NO, 2);
        vm.warp(CLOSES + VOTING);
        court.finalise(market);
        assertEnded(NO, 3 * BOND / 2, 0);
    }

    function test_theLoserCannotVoidAVerdictThatIsOverdue() public {
        dispute();
        vm.warp(CLOSES + 30 days);
        vote(NO, 2);
        assertNoGasLimitVoids(court);
        court.finalise(market);
        assertEnded(NO, 0, 3 * BOND / 2);
    }

    function test_aSilentJuryIsOutlastedAndBothBondsReturn() public {
        dispute();
        vm.warp(CLOSES + 30 days);
        court.voidOverdue(market);
        expectWrongStage(Stage.Finished, Stage.Disputed);
        vote(YES, 1);
        assertEnded(VOID, BOND, BOND);
    }

    function test_aMarketWithNoProposalIsVoidedToo() public {
        vm.warp(CLOSES + 30 days);
        court.voidOverdue(market);
        assertEnded(VOID, 0, 0);
    }

    function test_onlyAJurorVotesOnceAndOnlyOnADispute() public {
        expectWrongStage(Stage.Open, Stage.Disputed);
        vote(YES, 1);
        dispute();
        vm.expectRevert(abi.encodeWithSelector(OptimisticOracle.NotAJuror.selector, address(this)));
        court.vote(market, YES);

        vm.startPrank(juror(4));
        vm.expectRevert(abi.encodeWithSelector(MarketOracle.InvalidResult.selector, market, 0));
        court.vote(market, 0);
        court.vote(market, YES);
        vm.expectRevert(abi.encodeWithSelector(OptimisticOracle.AlreadyVoted.selector, market, juror(4)));
        court.vote(market, NO);
    }

    function test_aProposalNeedsItsOwnClosedMarketAResultAndABond() public {
        vm.expectRevert(abi.encodeWithSelector(MarketOracle.InvalidResult.selector, market, 4));
        court.propose(market, 4);
        vm.expectRevert(abi.encodeWithSelector(BondedOracle.BondNotApproved.selector, BOND, 0));
        court.propose(market, YES);

        vm.warp(CLOSES - 1);
        vm.expectRevert(abi.encodeWithSelector(BondedOracle.NotClosed.selector, market, CLOSES));
        court.propose(market, YES);
        bytes32 theirs = newMarket(address(oracle));
        vm.expectRevert(abi.encodeWithSelector(MarketOracle.WrongOracle.selector, theirs, oracle));
        court.propose(theirs, YES);
    }

    function test_thereIsOneProposalAndOneDispute() public {
        expectWrongStage(Stage.Open, Stage.Proposed);
        court.dispute(market);
        dispute();
        expectWrongStage(Stage.Disputed, Stage.Open);
        court.propose(market, NO);
        expectWrongStage(Stage.Disputed, Stage.Proposed);
        court.dispute(market);
    }

    function test_refusesTermsThatCouldNeverDecide() public {
        vm.expectPartialRevert(OptimisticOracle.InvalidJurySize.selector);
        new OptimisticOracle(registry, jurors(0), 1, BOND, LIVENESS, VOTING);
        vm.expectPartialRevert(OptimisticOracle.InvalidQuorum.selector);
        new OptimisticOracle(registry, jurors(2), 3, BOND, LIVENESS, VOTING);
        vm.expectPartialRevert(BondedOracle.ZeroBond.selector);
        new OptimisticOracle(registry, jurors(2), 2, 0, LIVENESS, VOTING);
        vm.expectPartialRevert(BondedOracle.InvalidLiveness.selector);
        new OptimisticOracle(registry, jurors(2), 2, BOND, 15 days, VOTING);
        vm.expectPartialRevert(OptimisticOracle.InvalidVotingPeriod.selector);
        new OptimisticOracle(registry, jurors(2), 2, BOND, LIVENESS, 0);

        address[] memory twice = jurors(2);
        twice[1] = twice[0];
        vm.expectPartialRevert(OptimisticOracle.ZeroOrRepeatedJuror.selector);
        new OptimisticOracle(registry, twice, 2, BOND, LIVENESS, VOTING);
    }

    function propose() private {
        vm.prank(alice);
        court.propose(market, YES);
    }

    function dispute() private {
        propose();
        vm.prank(bob);
        court.dispute(market);
    }

    function vote(uint8 result, uint256 count) private {
        for (uint256 i; i < count; ++i) {
            vm.prank(juror(voters++));
            court.vote(market, result);
        }
    }

    function assertEnded(uint8 result, uint256 toAlice, uint256 toBob) private {
        vm.assertEq(resultOf(market), result);
        expectWrongStage(Stage.Finished, Stage.Decided);
        court.finalise(market);
        assertCollects(alice, toAlice);
        assertCollects(bob, toBob);
        for (uint160 seat; seat < 5; ++seat) {
            assertCollects(juror(seat), court.owed(juror(seat)));
        }
        vm.assertEq(dollar.balanceOf(address(court)), 0);
    }

    function assertCollects(address account, uint256 amount) private {
        uint256 before = dollar.balanceOf(account);
        vm.startPrank(account);
        if (amount != 0) court.collect();
        vm.expectRevert(abi.encodeWithSelector(OptimisticOracle.NothingOwed.selector, account));
        court.collect();
        vm.stopPrank();
        vm.assertEq(dollar.balanceOf(account), before + amount);
    }
}
