// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {Binary} from "../src/Binary.sol";
import {Exchange} from "../src/Exchange.sol";
import {BUY, Order} from "../src/Orders.sol";
import {Invariants} from "./base/Invariants.sol";
import {pack} from "./base/Packing.sol";
import {START, bound, ids, list, vm} from "./base/Test.sol";
import {Trades} from "./base/Trades.sol";

/// @dev An operator that matches at random prices, sizes and fees, and traders who cancel, split, merge, donate and
/// redeem. What an order gave and received is measured from its maker's balances, not from the exchange's own account.
/// A broken rule that leaves no trace fails the call that broke it.
contract MarketHandler is Trades {
    struct Slot {
        Order order;
        uint256 expiry;
        bool cancelled;
        uint256 given;
        uint256 received;
    }

    address[3] private traders;
    /// @dev Each trader's standing order for each side and outcome, which stays until it is replaced.
    Slot[4][3] private slots;
    uint256 private donatedYes;
    uint256 private matches;
    uint256 private time = START;
    mapping(address trader => uint256) private watermarks;
    /// @dev The latest basket: a buy and a sell.
    Order[2] private legs;
    bool private basketFilled;

    constructor() {
        setUp();
        traders = [alice, bob, carol];
        for (uint8 trader; trader < 3; ++trader) {
            split(traders[trader], market, 1e12);
            for (uint8 kind; kind < 4; ++kind) {
                place(trader, kind, 10e6 + kind, 200 + trader);
            }
        }
        _newBasket();
    }

    /// @dev Bit 0 of `kind` is the side and bit 1 the outcome. A higher `eagerness` crosses more orders.
    function place(uint8 trader, uint8 kind, uint256 size, uint8 eagerness) public {
        size = bound(size, 100, 50e6);
        uint256 bid = size * (200 + uint256(eagerness)) / 521;
        (address maker, uint256 token) = (traders[trader % 3], kind & 2 == 0 ? yes : no);
        Order memory order = kind & 1 == 0 ? buy(maker, token, size, bid) : sell(maker, token, size, size - bid);
        order.timestamp = time * 1000;
        uint256 expiry = kind & 4 == 0 ? 0 : time + 2;
        slots[trader % 3][kind % 4] = Slot(withTerms(order, expiry, 0), expiry, false, 0, 0);
    }

    function trade(uint8 taker, uint8 kind, uint8 pairing, uint256 first, uint256 second, uint256 fee) external {
        (taker, kind) = (taker % 3, kind % 4);
        // A transfer needs the other side of the same outcome, and a pair the same side of the other outcome.
        Slot storage t = slots[taker][kind];
        Slot storage a = slots[(taker + 1) % 3][kind ^ (pairing & 1 == 0 ? 1 : 2)];
        Slot storage b = slots[(taker + 2) % 3][kind ^ (pairing & 2 == 0 ? 1 : 2)];
        (first, second) = (bound(first, 1, 4e6), bound(second, 1, 4e6));
        // Up to a fifth over the highest bound, which is at a price of a half.
        _trade(t, a, b, list(first, second), pairing & 4 == 0 ? 0 : fee % ((first + second) * 3 / 100 + 1));
    }

    function cancel(uint8 trader, uint8 kind) external {
        Slot storage slot = slots[trader % 3][kind % 4];
        address maker = slot.order.maker;
        if (kind < 224) {
            vm.prank(maker);
            exchange.cancel(orders(slot.order));
            slot.cancelled = true;
        } else if (slot.order.timestamp > watermarks[maker]) {
            vm.prank(maker);
            exchange.cancelThrough(watermarks[maker] = slot.order.timestamp);
        }
    }

    function wait() external {
        vm.warp(++time);
    }

    /// @dev Offers the basket whole, short on a leg, without a leg, or a leg as an ordinary order.
    function tradeBasket(uint8 pick) external {
        if (pick >= 192) _newBasket();
        Order memory seller = sell(bob, yes, 20, 8);
        Order memory buyer = buy(carol, no, 20, 12);
        bytes[] memory packed =
            both(single(legs[0], seller, pick % 8 == 0 ? 5 : 10, 0), single(legs[1], buyer, pick % 8 == 1 ? 5 : 10, 0));
        if (pick % 8 == 2) packed[1] = packed[0];
        bytes memory call = pick % 8 == 3
            ? abi.encodeCall(Exchange.matchOrders, packed[0])
            : abi.encodeCall(Exchange.matchBasket, packed);
        uint256 before = tokens.balanceOf(alice, yes);
        vm.prank(OPERATOR);
        (bool settled,) = address(exchange).call(call);
        if (!settled) return;
        vm.assertTrue(!basketFilled && legs[0].timestamp > watermarks[alice]);
        vm.assertEq(tokens.balanceOf(alice, yes), before + 10);
        basketFilled = true;
    }

    function splitSome(uint8 trader, uint32 amount) external {
        split(traders[trader % 3], market, amount);
    }

    function mergeSome(uint8 trader, uint32 amount) external {
        if (_resolved()) return;
        vm.prank(traders[trader % 3]);
        tokens.mergePositions(dollar, 0, market, Binary.partition(), amount);
    }

    function donate(uint8 trader, uint16 shares) external {
        if (_resolved()) return;
        strand(traders[trader % 3], address(exchange), yes, shares);
        strand(traders[trader % 3], address(redeemer), no, shares);
        donatedYes += shares;
    }

    /// @dev Resolution ends trading, so it waits until there has been some.
    function resolveOrRedeem(uint8 pick) external {
        if (matches < 8) return;
        if (!_resolved()) return resolve(market, pick % 3 + 1);
        address holder = traders[pick % 3];
        if (tokens.balanceOf(holder, yes) == 0) return;
        vm.prank(holder);
        redeemer.redeem(ids(market));
    }

    function assertFullyBacked() external view {
        uint256 backing = dollar.balanceOf(address(tokens));
        if (_resolved()) {
            uint256[2] memory payouts = registry.payouts(ids(market))[0];
            vm.assertGe(backing * (payouts[0] + payouts[1]), _supply(yes) * payouts[0] + _supply(no) * payouts[1]);
        } else {
            vm.assertEq(_supply(yes), backing);
            vm.assertEq(_supply(no), backing);
        }
        assertHolds(address(exchange), 0, donatedYes, 0);
    }

    function assertOrdersKeptTheirSizeAndPrice() external view {
        for (uint256 i; i < 12; ++i) {
            Slot memory slot = slots[i / 4][i % 4];
            vm.assertEq(exchange.filled(exchange.hashOrder(slot.order)), slot.given);
            vm.assertLe(slot.given, slot.order.makerAmount);
            vm.assertGe(slot.received * slot.order.makerAmount, slot.given * slot.order.takerAmount);
        }
    }

    function assertBasketIsAllOrNothing() external view {
        vm.assertEq(exchange.filled(exchange.hashOrder(legs[0])), basketFilled ? 4 : 0);
        vm.assertEq(exchange.filled(exchange.hashOrder(legs[1])), basketFilled ? 10 : 0);
    }

    function _newBasket() private {
        (Order memory first, Order memory second) = (buy(alice, yes, 10, 9), sell(alice, no, 10, 1));
        bind(first, second);
        (legs[0], legs[1], basketFilled) = (first, second, false);
    }

    function _trade(Slot storage t, Slot storage a, Slot storage b, uint256[] memory shares, uint256 fee) private {
        uint256[2][3] memory before = [_balances(t.order), _balances(a.order), _balances(b.order)];
        uint256 earned = dollar.balanceOf(OPERATOR);
        if (!_tryMatch(pack(market, t.order, orders(a.order, b.order), shares, fee))) return;

        vm.assertEq(dollar.balanceOf(OPERATOR), earned + fee);
        // The contract may allow a unit more for each leg, and a unit is lost in rounding each here.
        vm.assertLe(fee, _maxFeeDown(a.order, shares[0]) + _maxFeeDown(b.order, shares[1]) + 4);
        _account(t, before[0], fee);
        _account(a, before[1], 0);
        _account(b, before[2], 0);
        ++matches;
    }

    function _tryMatch(bytes memory packed) private returns (bool) {
        vm.prank(OPERATOR);
        try exchange.matchOrders(packed) {
            vm.assertTrue(!_resolved());
            return true;
        } catch (bytes memory refusal) {
            // forge-lint: disable-next-line(unsafe-typecast)
            vm.assertTrue(_isAboutTerms(bytes4(refusal)));
            return false;
        }
    }

    function _isAboutTerms(bytes4 refusal) private view returns (bool) {
        return refusal == Exchange.Overfilled.selector || refusal == Exchange.ZeroAmount.selector
            || refusal == Exchange.WorsePrice.selector || refusal == Exchange.FeeTooHigh.selector
            || refusal == Exchange.Cancelled.selector || refusal == Exchange.Expired.selector
            || (refusal == Exchange.MarketResolved.selector && _resolved());
    }

    /// @dev shares * 0.10 * p * (1 - p), at the order's signed price.
    function _maxFeeDown(Order memory o, uint256 shares) private pure returns (uint256) {
        (uint256 cash, uint256 size) = o.side == BUY ? (o.makerAmount, o.takerAmount) : (o.takerAmount, o.makerAmount);
        return shares * cash * (size - cash) / (10 * size * size);
    }

    function _account(Slot storage slot, uint256[2] memory before, uint256 fee) private {
        vm.assertTrue(!slot.cancelled && slot.order.timestamp > watermarks[slot.order.maker]);
        vm.assertTrue(slot.expiry == 0 || time < slot.expiry);
        uint256[2] memory current = _balances(slot.order);
        current[slot.order.side == BUY ? 0 : 1] += fee;
        slot.given += before[0] - current[0];
        slot.received += current[1] - before[1];
    }

    /// @dev The maker's balance of what the order gives, then of what it wants.
    function _balances(Order memory order) private view returns (uint256[2] memory) {
        (uint256 cash, uint256 shares) = (dollar.balanceOf(order.maker), tokens.balanceOf(order.maker, order.tokenId));
        return order.side == BUY ? [cash, shares] : [shares, cash];
    }

    function _supply(uint256 token) private view returns (uint256 total) {
        address[5] memory holders = [alice, bob, carol, address(exchange), address(redeemer)];
        for (uint256 i; i < holders.length; ++i) {
            total += tokens.balanceOf(holders[i], token);
        }
    }

    function _resolved() private view returns (bool) {
        return tokens.payoutDenominator(market) != 0;
    }
}

contract MarketInvariants is Invariants {
    MarketHandler private handler;

    function setUp() public {
        handler = new MarketHandler();
        target(address(handler), handler.trade.selector, 12);
        target(address(handler), handler.place.selector, 4);
        target(address(handler), handler.tradeBasket.selector, 3);
        target(address(handler), handler.wait.selector, 2);
        target(address(handler), handler.cancel.selector, 1);
        target(address(handler), handler.resolveOrRedeem.selector, 2);
        target(address(handler), handler.splitSome.selector, 1);
        target(address(handler), handler.mergeSome.selector, 1);
        target(address(handler), handler.donate.selector, 1);
    }

    function invariant_sharesAreFullyBackedAndTheExchangeKeepsNothing() public view {
        handler.assertFullyBacked();
    }

    function invariant_noOrderFillsPastItsSizeOrAtAWorsePrice() public view {
        handler.assertOrdersKeptTheirSizeAndPrice();
    }

    function invariant_aBasketIsAllOrNothing() public view {
        handler.assertBasketIsAllOrNothing();
    }
}
