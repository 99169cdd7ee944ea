// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {Exchange} from "../src/Exchange.sol";
import {Order, SELL} from "../src/Orders.sol";
import {pack} from "./base/Packing.sol";
import {START, bound, list, vm} from "./base/Test.sol";
import {Trades} from "./base/Trades.sol";

/// @dev Fees, cancellation, expiry and baskets. Alice takes.
contract ExchangeTermsTest is Trades {
    uint256 private constant NOW = uint256(START) * 1000;

    function test_buyerPaysTheFeeOnTopOfItsWholeOrder() public {
        Order memory taker = buy(alice, yes, 20e6, 10e6);
        settle(pack(market, taker, orders(sell(bob, yes, 10e6, 5e6), buy(carol, no, 10e6, 5e6)), list(10e6, 10e6), 5e5));

        assertHolds(alice, FREE - 10.5e6, HELD + 20e6, HELD);
        assertHolds(bob, FREE + 5e6, HELD - 10e6, HELD);
        assertHolds(OPERATOR, 5e5, 0, 0);
        vm.assertEq(exchange.filled(exchange.hashOrder(taker)), 10e6);
    }

    function test_sellerPaysTheFeeFromItsProceedsWithNoAllowance() public {
        vm.prank(alice);
        dollar.approve(address(exchange), 0);
        Order memory taker = sell(alice, yes, 20e6, 10e6);
        Order[] memory makers = orders(buy(bob, yes, 10e6, 5e6), sell(carol, no, 10e6, 5e6));
        bytes32 id = exchange.hashOrder(taker);
        vm.expectEmit(address(exchange));
        emit Exchange.OrderFilled(id, alice, address(exchange), SELL, yes, 20e6, 10e6, 5e5, 0, 0);
        settle(pack(market, taker, makers, list(10e6, 10e6), 5e5));

        assertHolds(alice, FREE + 9.5e6, HELD - 20e6, HELD);
        assertHolds(carol, FREE + 5e6, HELD, HELD - 10e6);
        assertHolds(OPERATOR, 5e5, 0, 0);
        assertHolds(address(exchange), 0, 0, 0);
    }

    /// @dev At their average price of a half, the bound would be 500,000.
    function test_feeIsBoundedAtEachLegsOwnPrice() public {
        Order[] memory makers = orders(sell(bob, yes, 10e6, 1e6), sell(carol, yes, 10e6, 9e6));
        bytes memory packed = pack(market, buy(alice, yes, 20e6, 10e6), makers, list(10e6, 10e6), 180_001);
        assertRefused(packed, abi.encodeWithSelector(Exchange.FeeTooHigh.selector, 180_001, 180_000));
    }

    function test_dustCarriesNoFee() public {
        bytes memory packed = single(buy(alice, yes, 2, 1), sell(bob, yes, 2, 1), 2, 1);
        assertRefused(packed, abi.encodeWithSelector(Exchange.FeeTooHigh.selector, 1, 0));
    }

    function testFuzz_formulasFeeIsAllowedAndTwoStepsMoreIsNot(uint256 shares, uint256 price, bool paired) public {
        (shares, price) = (bound(shares, 1e4, HELD), bound(price, 1e3, 999e3));
        uint256 fee = shares * price * (1e6 - price) / 1e13 / 10 * 10;
        Order memory taker = buy(alice, yes, HELD, HELD);
        Order memory maker = paired ? buy(bob, no, HELD, price * 100) : sell(bob, yes, HELD, price * 100);
        vm.expectPartialRevert(Exchange.FeeTooHigh.selector);
        settle(single(taker, maker, shares, fee + 11));
        settle(single(taker, maker, shares, fee));
        vm.assertEq(dollar.balanceOf(OPERATOR), fee);
    }

    function test_cancelStopsTheRestOfAnOrderAndKeepsItsCount() public {
        Order memory order = sell(bob, yes, 20, 10);
        bytes32 id = exchange.hashOrder(order);
        settle(single(buy(alice, yes, 10, 5), order, 10, 0));
        vm.assertTrue(!exchange.isCancelled(order));
        vm.expectEmit(address(exchange));
        emit Exchange.OrderCancelled(bob, id);
        vm.prank(bob);
        exchange.cancel(orders(order, order));

        vm.assertTrue(exchange.isCancelled(order));
        vm.assertEq(exchange.filled(id), 10);
        assertInvalid(order, Exchange.Cancelled.selector, "");
    }

    function test_onlyTheMakerCancels() public {
        Order[] memory mixed = orders(sell(carol, yes, 10, 5), sell(bob, yes, 10, 5));
        vm.expectRevert(abi.encodeWithSelector(Exchange.NotMaker.selector, carol, bob));
        vm.prank(carol);
        exchange.cancel(mixed);
    }

    function test_watermarkCancelsItsMakersOrdersUpToAndAtIt() public {
        vm.expectEmit(address(exchange));
        emit Exchange.OrdersCancelledThrough(bob, NOW);
        _cancelThrough(bob, NOW);
        _cancelThrough(carol, 1);
        Order memory order = sell(bob, yes, 10, 5);
        vm.assertTrue(exchange.isCancelled(order));
        assertInvalid(order, Exchange.Cancelled.selector, "");

        _cancelThrough(carol, NOW + 5);
        order.timestamp = NOW + 1;
        settle(single(buy(alice, yes, 10, 5), signed(order), 10, 0));
        assertHolds(bob, FREE + 5, HELD - 10, HELD);
    }

    function test_watermarkOnlyRisesAndStaysWithinADay() public {
        uint256 latest = NOW + 86_400_000;
        vm.expectRevert(abi.encodeWithSelector(Exchange.WatermarkTooFarAhead.selector, latest + 1, latest));
        _cancelThrough(bob, latest + 1);
        _cancelThrough(bob, latest);
        vm.expectRevert(abi.encodeWithSelector(Exchange.WatermarkNotRaised.selector, latest, latest));
        _cancelThrough(bob, latest);
    }

    function test_orderWithNoTimestampFillsUntilThereIsAWatermark() public {
        Order memory order = sell(bob, yes, 20, 10);
        order.timestamp = 0;
        settle(single(buy(alice, yes, 10, 5), signed(order), 10, 0));
        _cancelThrough(bob, 1);
        assertInvalid(order, Exchange.Cancelled.selector, "");
    }

    function test_orderFillsUntilTheSecondOfItsExpiry() public {
        Order memory order = withTerms(sell(bob, yes, 20, 10), START + 1, 0);
        settle(single(buy(alice, yes, 10, 5), order, 10, 0));
        vm.warp(START + 1);
        assertInvalid(order, Exchange.Expired.selector, abi.encode(START + 1));
    }

    function test_metadataWithoutTheTagIsInert() public {
        Order memory order = withTerms(sell(bob, yes, 10, 5), 1, bytes20(keccak256("basket")));
        order.metadata ^= bytes32(uint256(1) << 200);
        settle(single(buy(alice, yes, 10, 5), signed(order), 10, 0));
        assertHolds(bob, FREE + 5, HELD - 10, HELD);
    }

    function test_basketFillsAcrossMarketsOnce() public {
        bytes32 other = newMarket(address(oracle));
        (uint256 otherYes, uint256 otherNo) = registry.tokensOf(other);
        (Order memory first, Order memory second) = (sell(alice, yes, 10e6, 5e6), buy(alice, otherYes, 10e6, 9e6));
        bytes20 basket = bind(first, second);
        bytes[] memory packed = both(
            single(first, buy(bob, yes, 20e6, 10e6), 10e6, 1e5),
            pack(other, second, orders(buy(carol, otherNo, 20e6, 12e6)), list(10e6), 0)
        );
        _settleBasket(packed);

        assertHolds(alice, FREE + 0.9e6, HELD - 10e6, HELD);
        vm.assertEq(tokens.balanceOf(alice, otherYes), 10e6);
        _assertBasketRefused(packed, abi.encodeWithSelector(Exchange.BasketAlreadyFilled.selector, basket));
    }

    function test_basketNeedsEveryLegWhole() public {
        (Order memory a, Order memory b) = _basket();
        bytes memory refusal = orderError(Exchange.LegNotWhole.selector, a, abi.encode(8, 10));
        _assertBasketRefused(both(_leg(a, 8), _leg(b, 10)), refusal);
        refusal = orderError(Exchange.LegNotWhole.selector, b, abi.encode(8, 10));
        _assertBasketRefused(both(_leg(a, 10), _leg(b, 8)), refusal);
    }

    function test_basketNeedsItsOwnLegsInTheirOrder() public {
        (Order memory a, Order memory b) = _basket();
        bytes memory refusal = orderError(Exchange.WrongBasket.selector, a, "");
        bytes[] memory alone = new bytes[](1);
        alone[0] = _leg(a, 10);
        _assertBasketRefused(alone, refusal);
        _assertBasketRefused(both(_leg(a, 10), _leg(a, 10)), refusal);
        _assertBasketRefused(both(_leg(a, 10), _leg(sell(alice, yes, 10, 5), 10)), refusal);
        _assertBasketRefused(both(_leg(b, 10), _leg(a, 10)), orderError(Exchange.WrongBasket.selector, b, ""));
        _assertBasketRefused(new bytes[](0), abi.encodeWithSelector(Exchange.EmptyBasket.selector));
    }

    function test_legFillsOnlyAsATakerInItsBasket() public {
        (Order memory a, Order memory b) = (buy(carol, no, 10, 5), sell(carol, yes, 10, 5));
        bind(a, b);
        assertInvalid(b, Exchange.WrongBasket.selector, "");
        (Order memory first, Order memory second) = _basket();
        bytes memory refusal = orderError(Exchange.WrongBasket.selector, b, "");
        _assertBasketRefused(both(single(first, b, 10, 0), _leg(second, 10)), refusal);
    }

    function test_ordinaryOrdersMakeNoBasket() public {
        Order memory order = buy(alice, yes, 10, 5);
        bytes[] memory packed = both(_leg(order, 10), _leg(sell(alice, yes, 10, 5), 10));
        _assertBasketRefused(packed, orderError(Exchange.WrongBasket.selector, order, ""));
    }

    function test_basketHasOneMaker() public {
        (Order memory a, Order memory b) = (buy(alice, yes, 10, 5), sell(carol, yes, 10, 5));
        bind(a, b);
        bytes memory refusal = abi.encodeWithSelector(Exchange.MixedBasket.selector, alice, carol);
        _assertBasketRefused(both(_leg(a, 10), _leg(b, 10)), refusal);
    }

    function test_cancellingOneLegStopsTheBasket() public {
        (Order memory a, Order memory b) = _basket();
        vm.prank(alice);
        exchange.cancel(orders(b));
        _assertBasketRefused(both(_leg(a, 10), _leg(b, 10)), orderError(Exchange.Cancelled.selector, b, ""));
    }

    function _basket() private returns (Order memory a, Order memory b) {
        (a, b) = (buy(alice, yes, 10, 5), sell(alice, yes, 10, 5));
        bind(a, b);
    }

    function _leg(Order memory taker, uint256 shares) private returns (bytes memory) {
        return single(taker, taker.side == SELL ? buy(bob, yes, 10, 5) : sell(bob, yes, 10, 5), shares, 0);
    }

    function _cancelThrough(address maker, uint256 timestamp) private {
        vm.prank(maker);
        exchange.cancelThrough(timestamp);
    }

    function _settleBasket(bytes[] memory packed) private {
        vm.prank(OPERATOR);
        exchange.matchBasket(packed);
    }

    function _assertBasketRefused(bytes[] memory packed, bytes memory refusal) private {
        vm.expectRevert(refusal);
        _settleBasket(packed);
    }
}
