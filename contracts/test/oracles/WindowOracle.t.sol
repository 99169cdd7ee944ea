// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {Calendar} from "../../src/Calendar.sol";
import {IPriceFeed} from "../../src/IPriceFeed.sol";
import {MarketOracle} from "../../src/MarketOracle.sol";
import {PriceFeed} from "../../src/PriceFeed.sol";
import {Series, Window, WindowOracle} from "../../src/WindowOracle.sol";
import {START, bound, vm} from "../base/Test.sol";
import {Oracles} from "./Oracles.sol";

/// @dev A proxy whose aggregators report side by side. Odd phases revert on a missing round, and even ones give zeros.
contract PhasedFeed {
    struct Entry {
        int256 price;
        uint256 time;
    }

    uint80 private current;
    mapping(uint80 phase => Entry[]) private rounds;

    function add(uint80 phase, int256 price, uint256 time) external returns (uint256 id) {
        if (phase > current) current = phase;
        rounds[phase].push(Entry({price: price, time: time}));
        return uint256(phase) << 64 | rounds[phase].length;
    }

    function latestRoundData() external view returns (uint80, int256, uint256, uint256, uint80) {
        return getRoundData(current << 64 | uint80(rounds[current].length));
    }

    function getRoundData(uint80 id) public view returns (uint80, int256, uint256, uint256, uint80) {
        (Entry[] storage all, uint256 number) = (rounds[id >> 64], id % 2 ** 64);
        if (number > all.length && (id >> 64) % 2 == 0) return (id, 0, 0, 0, id);
        return (id, all[number - 1].price, 0, all[number - 1].time, id);
    }
}

contract WindowOracleTest is Oracles {
    uint32 private constant CADENCE = 5 minutes;
    uint32 private constant MAX_AGE = 1 minutes;
    uint64 private constant OPENS = START + CADENCE;
    uint64 private constant ENDS = OPENS + CADENCE;

    WindowOracle private windows;
    PhasedFeed private feed;
    uint64 private series;

    function setUp() public override {
        super.setUp();
        windows = new WindowOracle(registry);
        feed = new PhasedFeed();
        feed.add(1, 50, START - 1 days);
        series = windows.createSeries(IPriceFeed(address(feed)), "BTC/USD", CADENCE, MAX_AGE);
        market = windows.windowAt(series, OPENS);
    }

    function test_aContractCanReadAWindowsAssetCadenceAndOracle() public view {
        (Window memory window, Series memory terms) = windows.windowOf(market);
        vm.assertEq(
            abi.encode(window.start, terms.asset, terms.cadence, terms.creator, registry.getMarket(market).oracle),
            abi.encode(OPENS, "BTC/USD", CADENCE, this, windows)
        );
        vm.assertEq(registry.getMarket(market).closes, ENDS);
        (string memory question,) = windows.describe(series, OPENS);
        vm.assertEq(question, "BTC/USD: up or down from 2027-01-15 08:05 to 2027-01-15 08:10 UTC?");
    }

    function test_datesKnowTheLeapYears() public pure {
        vm.assertEq(Calendar.minute(0), "1970-01-01 00:00");
        vm.assertEq(Calendar.minute(951_868_740), "2000-02-29 23:59");
        vm.assertEq(Calendar.minute(1_861_919_999), "2028-12-31 23:59");
        vm.assertEq(Calendar.minute(4_107_542_400), "2100-03-01 00:00");
    }

    function test_anyoneRollsEachWindowOnceAndMissedOnesAreSkipped() public {
        vm.warp(OPENS - 1);
        vm.expectRevert(abi.encodeWithSelector(WindowOracle.AlreadyRolled.selector, series, OPENS));
        windows.roll(series);

        vm.warp(OPENS + 10 * CADENCE);
        vm.prank(alice);
        vm.assertEq(windows.roll(series), windows.windowAt(series, OPENS + 11 * CADENCE));
        vm.assertEq(windows.pending(series, 100).length, 2);
        vm.assertEq(windows.pending(series, 1).length, 1);
    }

    function test_onlyItsCreatorStopsASeriesAndItsWindowsStillSettle() public {
        vm.expectRevert(abi.encodeWithSelector(WindowOracle.NotSeriesCreator.selector, series, alice));
        vm.prank(alice);
        windows.stopSeries(series);

        windows.stopSeries(series);
        vm.expectRevert(abi.encodeWithSelector(WindowOracle.SeriesIsStopped.selector, series));
        windows.roll(series);
        assertSettles(VOID);
    }

    function test_waitsOutTheGraceAfterTheClose() public {
        vm.warp(ENDS + 59);
        vm.expectRevert(abi.encodeWithSelector(WindowOracle.TooSoonToSettle.selector, market, ENDS + 60));
        windows.settle(market);
    }

    function testFuzz_comparesTheLastRoundsAtOrBeforeEachEnd(uint8 closing) public {
        feed.add(1, 999, OPENS - 1);
        feed.add(1, 100, OPENS);
        feed.add(1, 1, OPENS + 1);
        feed.add(1, int256(uint256(closing)), ENDS - MAX_AGE);
        feed.add(1, 999, ENDS + 1);
        assertSettles(closing == 0 ? VOID : closing >= 100 ? YES : NO);
    }

    function test_aStaleOpeningVoids() public {
        feed.add(1, 100, OPENS - MAX_AGE - 1);
        feed.add(1, 101, ENDS);
        assertSettles(VOID);
    }

    function test_aStaleCloseVoids() public {
        feed.add(1, 100, OPENS);
        feed.add(1, 101, ENDS - MAX_AGE - 1);
        feed.add(1, 102, ENDS + 1);
        assertSettles(VOID);
    }

    function test_aFeedThatIsSilentAllWindowVoidsHoweverOldAPriceMayBe() public {
        series = windows.createSeries(IPriceFeed(address(feed)), "BTC/USD", CADENCE, 7 days);
        market = windows.windowAt(series, OPENS);
        assertSettles(VOID);
    }

    function test_aWindowCanSpanPhasesAndARetiredAggregatorIsIgnored() public {
        feed.add(1, 100, OPENS);
        feed.add(1, 200, ENDS);
        feed.add(2, 99, ENDS - 10);
        feed.add(2, 300, ENDS + 10);
        assertSettles(NO);
    }

    function testFuzz_findsTheSameRoundAsAScan(uint256 seed, uint16 offset) public {
        uint64 time = uint64(START + bound(offset, 0, 400));
        uint256 want = 1 << 64 | 1;
        for (uint80 phase = 1; phase <= 3; ++phase) {
            seed = uint256(keccak256(abi.encode(seed)));
            uint256 updated = START + seed % 300;
            for (uint256 i = (seed >> 16) % 40 + 1; i > 0; --i) {
                updated += (seed >> (4 * i)) % 8;
                uint256 id = feed.add(phase, 7, updated);
                if (updated <= time) want = id;
            }
        }
        vm.assertEq(windows.priceAt(series, time).id, want);
        vm.assertEq(windows.priceAt(series, START - 2 days).time, 0);
    }

    function test_noGasLimitChangesTheResult() public {
        feed.add(1, 100, OPENS);
        feed.add(1, 101, ENDS - 1);
        feed.add(1, 99, ENDS);
        feed.add(2, 500, ENDS + 1);
        vm.warp(ENDS + 60);
        for (uint256 limit = 20_000; resultOf(market) == UNRESOLVED && limit < 3_000_000; limit += 5_000) {
            try windows.settle{gas: limit}(market) {} catch {}
        }
        vm.assertEq(resultOf(market), NO);
    }

    function test_aDeadFeedsWindowIsVoidedWhenOverdue() public {
        vm.etch(address(feed), hex"5f5ffd");
        vm.warp(ENDS + 30 days);
        vm.expectRevert("");
        windows.settle(market);
        windows.voidOverdue(market);
        vm.assertEq(resultOf(market), VOID);
        vm.assertEq(windows.pending(series, 100).length, 0);
    }

    function test_aDeadFeedGetsNoMoreWindows() public {
        vm.warp(OPENS);
        feed.add(1, 0, OPENS);
        vm.expectPartialRevert(WindowOracle.FeedHasNoPrice.selector);
        windows.roll(series);
        vm.etch(address(feed), hex"5f5ffd");
        vm.expectRevert("");
        windows.roll(series);
    }

    function test_aFeedThatBurnsAllGasDoesNotStopAVoid() public {
        vm.etch(address(feed), hex"fe");
        vm.warp(ENDS + 30 days);
        vm.expectPartialRevert(MarketOracle.TooLittleGas.selector);
        windows.voidOverdue{gas: 5_000_000}(market);
        windows.voidOverdue{gas: 5_500_000}(market);
        vm.assertEq(resultOf(market), VOID);
    }

    function test_theLoserCannotVoidAWindowThatIsOverdue() public {
        feed.add(1, 100, OPENS);
        feed.add(1, 99, ENDS);
        feed.add(2, 500, ENDS + 1);
        vm.warp(ENDS + 30 days);
        assertNoGasLimitVoids(windows);
        windows.settle(market);
        vm.assertEq(resultOf(market), NO);
    }

    function test_aMarketThatOnlyNamesTheOracleIsNoWindow() public {
        bytes32 stray = newMarket(address(windows));
        vm.warp(CLOSES + 30 days);
        vm.expectRevert(abi.encodeWithSelector(WindowOracle.NotAWindow.selector, stray));
        windows.settle(stray);
        windows.voidOverdue(stray);
        vm.assertEq(resultOf(stray), VOID);
    }

    function test_refusesASeriesWithBadTerms() public {
        IPriceFeed good = IPriceFeed(address(feed));
        vm.expectPartialRevert(WindowOracle.InvalidCadence.selector);
        windows.createSeries(good, "A", 90, MAX_AGE);
        vm.expectPartialRevert(WindowOracle.ZeroMaxAge.selector);
        windows.createSeries(good, "A", CADENCE, 0);
        vm.expectPartialRevert(WindowOracle.InvalidAssetLength.selector);
        windows.createSeries(good, "", CADENCE, MAX_AGE);
        vm.expectPartialRevert(WindowOracle.FeedHasNoPrice.selector);
        windows.createSeries(IPriceFeed(alice), "A", CADENCE, MAX_AGE);
    }

    function test_ourOwnFeedTakesOnlyItsPublishersPositivePrices() public {
        PriceFeed own = new PriceFeed("synthetic", 5);
        vm.expectRevert(abi.encodeWithSelector(PriceFeed.PriceNotPositive.selector, 0));
        own.publish(0);
        vm.expectRevert(abi.encodeWithSelector(PriceFeed.NotPublisher.selector, alice));
        vm.prank(alice);
        own.publish(6);

        series = windows.createSeries(own, "A", CADENCE, CADENCE);
        market = windows.windowAt(series, OPENS);
        vm.warp(ENDS);
        own.publish(6);
        assertSettles(YES);
    }

    function assertSettles(uint8 result) private {
        vm.warp(ENDS + 60);
        windows.settle(market);
        vm.assertEq(resultOf(market), result);
        vm.assertEq(windows.pending(series, 100).length, 0);
    }
}
