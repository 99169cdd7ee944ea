// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {JournalAnchors} from "../src/JournalAnchors.sol";
import {START, vm} from "./base/Test.sol";

contract JournalAnchorsTest {
    bytes32 private constant HEAD = keccak256("head");
    JournalAnchors private anchors = new JournalAnchors();

    function test_recordsTheHeadAndItsTime() public {
        vm.warp(START);
        vm.expectEmit(address(anchors));
        emit JournalAnchors.Anchored(address(this), 7, HEAD);
        anchors.anchor(7, HEAD);

        (uint64 sequence, uint64 time, bytes32 head) = anchors.latest(address(this));
        vm.assertEq(abi.encode(sequence, time, head), abi.encode(7, START, HEAD));
    }

    function test_agentsDoNotShareASequence() public {
        anchors.anchor(7, HEAD);
        vm.prank(address(0x1001));
        anchors.anchor(1, HEAD);

        (uint64 ours,,) = anchors.latest(address(this));
        (uint64 theirs,,) = anchors.latest(address(0x1001));
        vm.assertEq(abi.encode(ours, theirs), abi.encode(7, 1));
    }

    function test_refusesSequenceZero() public {
        vm.expectRevert(abi.encodeWithSelector(JournalAnchors.SequenceNotIncreasing.selector, 0, 0));
        anchors.anchor(0, HEAD);
    }

    function testFuzz_sequenceOnlyRises(uint8 first, uint8 second) public {
        uint64 previous = uint64(first) + 1;
        anchors.anchor(previous, HEAD);
        if (second <= previous) {
            vm.expectRevert(abi.encodeWithSelector(JournalAnchors.SequenceNotIncreasing.selector, second, previous));
        }
        anchors.anchor(second, HEAD);

        (uint64 sequence,,) = anchors.latest(address(this));
        vm.assertEq(sequence, second > previous ? second : previous);
    }
}
