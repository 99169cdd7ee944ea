// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {Binary} from "../src/Binary.sol";
import {BUY, Exchange, Match, Order} from "../src/Exchange.sol";
import {Invariants} from "./base/Invariants.sol";
import {Markets} from "./base/Markets.sol";
import {bound, ids, list, vm} from "./base/Test.sol";

/// @dev An operator that matches at random prices and sizes, and traders who split, merge, donate and redeem.
/// What an order gave and received is measured from its maker's balances, not from the exchange's own account.
contract MarketHandler is Markets {
    struct Slot {
        Order order;
        uint256 given;
        uint256 received;
    }

    address[3] private traders;
    /// @dev Each trader's standing order for each side and outcome, which stays until it is replaced.
    Slot[4][3] private slots;
    uint256 private donatedYes;
    uint256 private matches;

    constructor() {
        setUp();
        traders = [alice, bob, carol];
        for (uint8 trader; trader < 3; ++trader) {
            split(traders[trader], market, 1e12);
            for (uint8 kind; kind < 4; ++kind) {
                place(trader, kind, 10e6 + kind, 200 + trader);
            }
        }
    }

    /// @dev Bit 0 of `kind` is the side and bit 1 the outcome. A higher `eagerness` crosses more orders.
    function place(uint8 trader, uint8 kind, uint256 size, uint8 eagerness) public {
        size = bound(size, 100, 50e6);
        uint256 bid = size * (200 + uint256(eagerness)) / 521;
        (address maker, uint256 token) = (traders[trader % 3], kind & 2 == 0 ? yes : no);
        Order memory order = kind & 1 == 0 ? buy(maker, token, size, bid) : sell(maker, token, size, size - bid);
        slots[trader % 3][kind % 4] = Slot({order: order, given: 0, received: 0});
    }

    function trade(uint8 taker, uint8 kind, uint8 pairing, uint256 first, uint256 second) external {
        (taker, kind) = (taker % 3, kind % 4);
        // A transfer needs the other side of the same outcome, and a pair the same side of the other outcome.
        Slot storage t = slots[taker][kind];
        Slot storage a = slots[(taker + 1) % 3][kind ^ (pairing & 1 == 0 ? 1 : 2)];
        Slot storage b = slots[(taker + 2) % 3][kind ^ (pairing & 2 == 0 ? 1 : 2)];
        uint256[2][3] memory before = [_balances(t.order), _balances(a.order), _balances(b.order)];

        if (!_tryMatch(t.order, orders(a.order, b.order), list(bound(first, 1, 4e6), bound(second, 1, 4e6)))) return;
        _account(t, before[0]);
        _account(a, before[1]);
        _account(b, before[2]);
        ++matches;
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

    function _tryMatch(Order memory taker, Order[] memory makers, uint256[] memory shares) private returns (bool) {
        vm.prank(OPERATOR);
        try exchange.matchOrders(Match(market, taker, makers, shares, 0)) {
            vm.assertTrue(!_resolved());
            return true;
        } catch (bytes memory refusal) {
            // forge-lint: disable-next-line(unsafe-typecast)
            bytes4 selector = bytes4(refusal);
            if (_resolved()) vm.assertTrue(selector == Exchange.MarketResolved.selector);
            else vm.assertTrue(_isAboutSizeOrPrice(selector));
            return false;
        }
    }

    function _isAboutSizeOrPrice(bytes4 refusal) private pure returns (bool) {
        return refusal == Exchange.Overfilled.selector || refusal == Exchange.ZeroAmount.selector
            || refusal == Exchange.WorsePrice.selector;
    }

    function _account(Slot storage slot, uint256[2] memory before) private {
        uint256[2] memory current = _balances(slot.order);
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
        target(address(handler), handler.trade.selector, 8);
        target(address(handler), handler.place.selector, 2);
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
}
