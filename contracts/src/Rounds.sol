// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {IPriceFeed} from "./IPriceFeed.sol";

struct Round {
    uint80 id;
    int256 price;
    /// @dev Zero if there is no such round.
    uint256 time;
}

/// @notice Finds a feed's price at a past time. It searches by itself, so that a caller has no round to pick.
library Rounds {
    uint80 private constant PHASE = 1 << 64;

    /// @notice The last round at or before `time`, in the newest phase that has one.
    /// @dev Phases overlap: an aggregator reports before the feed switches to it, and can go on afterwards.
    function asOf(IPriceFeed feed, uint256 time) internal view returns (Round memory round) {
        (round.id, round.price,, round.time,) = feed.latestRoundData();
        if (_by(round, time)) return round;

        uint80 latest = round.id;
        for (uint80 phase = latest - latest % PHASE;; phase -= PHASE) {
            round = _read(feed, phase + 1);
            if (_by(round, time)) {
                bool current = latest - phase < PHASE;
                return _search(feed, time, round, current ? latest : phase + (PHASE - 1), current ? 1 : PHASE);
            }
            if (phase == 0) return Round({id: 0, price: 0, time: 0});
        }
    }

    /// @dev `low` is by `time` and `high` is not. The stride back from `high` doubles until it would pass the
    /// middle, so a recent round takes a few reads, and any round about twice the logarithm of its distance.
    function _search(IPriceFeed feed, uint256 time, Round memory low, uint80 high, uint80 stride)
        private
        view
        returns (Round memory)
    {
        while (high - low.id > 1) {
            uint80 half = (high - low.id) / 2;
            if (stride > half) stride = half;
            Round memory probe = _read(feed, high - stride);
            if (_by(probe, time)) low = probe;
            else high = probe.id;
            stride *= 2;
        }
        return low;
    }

    /// @dev A read that is starved of gas looks like a missing round. But it leaves its caller a few 64ths of too
    /// little, which cannot pay to report a result.
    function _read(IPriceFeed feed, uint80 id) private view returns (Round memory round) {
        round.id = id;
        try feed.getRoundData(id) returns (uint80, int256 price, uint256, uint256 updatedAt, uint80) {
            (round.price, round.time) = (price, updatedAt);
        } catch {}
    }

    function _by(Round memory round, uint256 time) private pure returns (bool) {
        return round.time != 0 && round.time <= time;
    }
}
