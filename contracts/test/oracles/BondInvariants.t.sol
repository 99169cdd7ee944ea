// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {Claim, Stage} from "../../src/BondedOracle.sol";
import {OptimisticOracle} from "../../src/OptimisticOracle.sol";
import {Invariants} from "../base/Invariants.sol";
import {vm} from "../base/Test.sol";
import {Oracles} from "./Oracles.sol";

/// @dev Traders and jurors who make any call at any time. A refusal is an ordinary outcome.
contract BondHandler is Oracles {
    OptimisticOracle private court;
    bytes32[3] private markets;
    address[3] private traders;

    constructor() {
        setUp();
        court = new OptimisticOracle(registry, jurors(4), 2, BOND, LIVENESS, VOTING);
        traders = [alice, bob, carol];
        for (uint256 i; i < 3; ++i) {
            markets[i] = newMarket(address(court));
            vm.prank(traders[i]);
            dollar.approve(address(court), type(uint256).max);
        }
        vm.warp(CLOSES);
    }

    function claim(uint8 which, uint8 who, uint8 result) external {
        bytes32 id = markets[which % 3];
        bool open = court.claimOf(id).stage == Stage.Open;
        vm.prank(traders[who % 3]);
        if (open) try court.propose(id, result % 3 + 1) {} catch {} else try court.dispute(id) {} catch {}
    }

    function vote(uint8 which, uint8 who, uint8 result) external {
        vm.prank(juror(who % 4));
        try court.vote(markets[which % 3], result % 3 + 1) {} catch {}
    }

    function end(uint8 which, bool overdue) external {
        if (overdue) {
            try court.voidOverdue(markets[which % 3]) {} catch {}
        } else {
            try court.finalise(markets[which % 3]) {} catch {}
        }
    }

    function collect(uint8 who) public {
        vm.prank(traders[who % 3]);
        try court.collect() {} catch {}
    }

    function pass(uint8 power) external {
        vm.warp(block.timestamp + 2 ** uint256(power % 22));
    }

    function checkBonds() external view {
        uint256 due = owedToJurors();
        for (uint256 i; i < 3; ++i) {
            due += court.owed(traders[i]);
            Claim memory c = court.claimOf(markets[i]);
            vm.assertTrue((c.stage == Stage.Finished) == (resultOf(markets[i]) != UNRESOLVED));
            if (c.stage == Stage.Finished) continue;
            due += (c.proposer == address(0) ? 0 : BOND) + (c.disputer == address(0) ? 0 : BOND);
        }
        vm.assertEq(dollar.balanceOf(address(court)), due);
    }

    function checkThatEveryBondComesOut() external {
        vm.warp(block.timestamp + 30 days);
        for (uint8 i; i < 3; ++i) {
            if (court.claimOf(markets[i]).stage == Stage.Decided) court.finalise(markets[i]);
            if (resultOf(markets[i]) == UNRESOLVED) court.voidOverdue(markets[i]);
        }
        for (uint8 i; i < 3; ++i) {
            collect(i);
        }
        uint256 held = dollar.balanceOf(alice) + dollar.balanceOf(bob) + dollar.balanceOf(carol);
        vm.assertEq(held + owedToJurors(), 3 * CASH);
    }

    function owedToJurors() private view returns (uint256 total) {
        for (uint160 seat; seat < 4; ++seat) {
            total += court.owed(juror(seat));
        }
    }
}

contract BondInvariantsTest is Invariants {
    BondHandler private handler;

    function setUp() public {
        handler = new BondHandler();
        target(address(handler), BondHandler.claim.selector, 4);
        target(address(handler), BondHandler.vote.selector, 4);
        target(address(handler), BondHandler.end.selector, 2);
        target(address(handler), BondHandler.collect.selector, 1);
        target(address(handler), BondHandler.pass.selector, 2);
    }

    function invariant_holdsExactlyTheBondsAtStakeAndOwed() public view {
        handler.checkBonds();
    }

    function afterInvariant() public {
        handler.checkThatEveryBondComesOut();
    }
}
