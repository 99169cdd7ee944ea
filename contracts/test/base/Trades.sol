// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {Order, Orders} from "../../src/Orders.sol";
import {Markets} from "./Markets.sol";
import {pack} from "./Packing.sol";
import {list, vm} from "./Test.sol";

/// @dev Every trader starts with 100 Yes and 100 No.
abstract contract Trades is Markets {
    uint256 internal constant HELD = 100e6;
    uint256 internal constant FREE = CASH - HELD;

    function setUp() public virtual override {
        super.setUp();
        split(alice, market, HELD);
        split(bob, market, HELD);
        split(carol, market, HELD);
    }

    function withTerms(Order memory order, uint256 expiry, bytes20 basket) internal view returns (Order memory) {
        // forge-lint: disable-next-line(unsafe-typecast)
        order.metadata = bytes32(abi.encodePacked("remit/1", uint40(expiry), basket));
        return signed(order);
    }

    /// @dev Makes the two orders the legs of a basket.
    function bind(Order memory first, Order memory second) internal view returns (bytes20 basket) {
        (first.metadata, second.metadata) = (0, 0);
        bytes32 chained = keccak256(abi.encode(0, Orders.structHash(first)));
        basket = bytes20(keccak256(abi.encode(chained, Orders.structHash(second))));
        withTerms(first, 0, basket);
        withTerms(second, 0, basket);
    }

    function both(bytes memory first, bytes memory second) internal pure returns (bytes[] memory packed) {
        packed = new bytes[](2);
        (packed[0], packed[1]) = (first, second);
    }

    function single(Order memory taker, Order memory maker, uint256 shares, uint256 fee)
        internal
        view
        returns (bytes memory)
    {
        return pack(market, taker, orders(maker), list(shares), fee);
    }

    function assertRefused(bytes memory packed, bytes memory refusal) internal {
        vm.expectRevert(refusal);
        settle(packed);
    }

    function assertRefused(Order memory taker, Order memory maker, uint256 shares, bytes memory refusal) internal {
        assertRefused(single(taker, maker, shares, 0), refusal);
    }

    /// @dev Asserts that `order`, a sell of Yes, is refused both as the maker and as the taker.
    function assertInvalid(Order memory order, bytes4 selector, bytes memory values) internal {
        Order memory valid = buy(alice, yes, 10, 5);
        bytes memory refusal = orderError(selector, order, values);
        assertRefused(valid, order, 10, refusal);
        assertRefused(order, valid, 10, refusal);
    }

    function orderError(bytes4 selector, Order memory order, bytes memory values) internal view returns (bytes memory) {
        return abi.encodePacked(selector, exchange.hashOrder(order), values);
    }
}
