// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {SafeCast} from "@openzeppelin/contracts/utils/math/SafeCast.sol";
import {IPriceFeed} from "./IPriceFeed.sol";

/// @notice A feed for a chain that has none. Its prices are its publisher's word, and a round never changes.
contract PriceFeed is IPriceFeed {
    struct Entry {
        int192 answer;
        uint64 time;
    }

    uint80 private constant PHASE = 1 << 64;

    address public immutable publisher;
    string public description;

    Entry[] private _rounds;

    event Published(uint80 indexed roundId, int192 answer);

    error NotPublisher(address caller);
    error PriceNotPositive(int192 answer);
    error NoSuchRound(uint80 roundId);

    constructor(string memory description_, int192 first) {
        publisher = msg.sender;
        description = description_;
        publish(first);
    }

    function publish(int192 answer) public {
        require(msg.sender == publisher, NotPublisher(msg.sender));
        require(answer > 0, PriceNotPositive(answer));
        _rounds.push(Entry({answer: answer, time: SafeCast.toUint64(block.timestamp)}));
        emit Published(_latest(), answer);
    }

    function decimals() external pure returns (uint8) {
        return 18;
    }

    function latestRoundData()
        external
        view
        returns (uint80 roundId, int256 answer, uint256 startedAt, uint256 updatedAt, uint80 answeredInRound)
    {
        return getRoundData(_latest());
    }

    function getRoundData(uint80 id)
        public
        view
        returns (uint80 roundId, int256 answer, uint256 startedAt, uint256 updatedAt, uint80 answeredInRound)
    {
        require(id > PHASE && id <= _latest(), NoSuchRound(id));
        Entry memory round = _rounds[id - PHASE - 1];
        return (id, round.answer, round.time, round.time, id);
    }

    function _latest() private view returns (uint80) {
        return PHASE + SafeCast.toUint64(_rounds.length);
    }
}
