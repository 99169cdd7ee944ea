// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {SafeCast} from "@openzeppelin/contracts/utils/math/SafeCast.sol";

/// @notice Where agents commit to the heads of their hash-chained journals. An anchor proves that the rows up to it
/// were not edited later, not that they are true.
contract JournalAnchors {
    struct Anchor {
        uint64 sequence;
        uint64 time;
        bytes32 head;
    }

    /// @notice An agent's newest anchor; all zero if it has none. Earlier ones are in the `Anchored` events.
    mapping(address agent => Anchor) public latest;

    event Anchored(address indexed agent, uint64 indexed sequence, bytes32 head);

    error SequenceNotIncreasing(uint64 sequence, uint64 latestSequence);

    /// @notice Anchors the caller's journal. `sequence` starts above zero and only rises, so none gets two heads.
    function anchor(uint64 sequence, bytes32 head) external {
        uint64 latestSequence = latest[msg.sender].sequence;
        require(sequence > latestSequence, SequenceNotIncreasing(sequence, latestSequence));

        latest[msg.sender] = Anchor({sequence: sequence, time: SafeCast.toUint64(block.timestamp), head: head});
        emit Anchored(msg.sender, sequence, head);
    }
}
