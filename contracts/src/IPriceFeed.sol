// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

/// @notice A price feed as Chainlink's AggregatorV3Interface has it.
/// @dev A round's id is its phase, shifted up 64 bits, plus its number in the phase. Numbers run from 1 with no
/// gap, and `updatedAt` is the time of the block that has the round. A round that does not exist reverts, or has
/// an `updatedAt` of zero.
interface IPriceFeed {
    function decimals() external view returns (uint8);

    function description() external view returns (string memory);

    function getRoundData(uint80 id)
        external
        view
        returns (uint80 roundId, int256 answer, uint256 startedAt, uint256 updatedAt, uint80 answeredInRound);

    function latestRoundData()
        external
        view
        returns (uint80 roundId, int256 answer, uint256 startedAt, uint256 updatedAt, uint80 answeredInRound);
}
