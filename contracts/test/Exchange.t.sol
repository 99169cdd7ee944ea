// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {IERC20} from "@openzeppelin/contracts/token/ERC20/IERC20.sol";
import {Exchange} from "../src/Exchange.sol";
import {IConditionalTokens} from "../src/IConditionalTokens.sol";
import {Order} from "../src/Orders.sol";
import {PackedMatch} from "../src/PackedMatch.sol";
import {pack, tail} from "./base/Packing.sol";
import {bound, ids, list, vm} from "./base/Test.sol";
import {Trades} from "./base/Trades.sol";

/// @dev Alice takes.
contract ExchangeTest is Trades {
    /// @dev The digest that Polymarket's client computes for its V2 exchange on Polygon.
    function test_digestMatchesPolymarkets() public {
        address polygonExchange = 0xE111180000d2663C0091e4f400237545B87B996B;
        vm.chainId(137);
        vm.etch(polygonExchange, address(exchange).code);
        Order memory order;
        order.salt = 123456789;
        order.maker = order.signer = 0xf39Fd6e51aad88F6F4ce6aB8827279cffFb92266;
        order.tokenId = 71321045679252212594626385532706912750332728571942532289631379312455583992563;
        (order.makerAmount, order.takerAmount, order.timestamp) = (100e6, 50e6, 1713398400000);
        vm.assertEq(
            Exchange(polygonExchange).hashOrder(order),
            0x32961c48ddac87ed3582f8e02097cd0eff4fcf80460306bd44b3710438dfa64c
        );
    }

    function test_buyTakesAnAskAtTheMakersPrice() public {
        Order memory taker = buy(alice, yes, 10e6, 5e6);
        Order memory maker = sell(bob, yes, 20e6, 8e6);
        vm.expectCall(address(dollar), abi.encodeCall(IERC20.transferFrom, (alice, bob, 4e6)), 1);
        settle(taker, orders(maker), list(10e6));

        assertHolds(alice, FREE - 4e6, HELD + 10e6, HELD);
        assertHolds(bob, FREE + 4e6, HELD - 10e6, HELD);
        uint256[] memory filled = exchange.filledBatch(ids(exchange.hashOrder(taker), exchange.hashOrder(maker)));
        vm.assertEq(abi.encode(filled), abi.encode(list(4e6, 10e6)));
    }

    function test_sellHitsABidAtTheMakersPrice() public {
        settle(sell(alice, no, 10e6, 3e6), orders(buy(bob, no, 10e6, 4e6)), list(10e6));
        assertHolds(alice, FREE + 4e6, HELD, HELD - 10e6);
        assertHolds(bob, FREE - 4e6, HELD, HELD + 10e6);
    }

    function test_oppositeBuysMintInOneSplit() public {
        Order[] memory makers = orders(buy(bob, no, 10e6, 7e6), buy(carol, no, 10e6, 6e6));
        vm.expectCall(address(tokens), abi.encodePacked(IConditionalTokens.splitPosition.selector), 1);
        settle(buy(alice, yes, 20e6, 8e6), makers, list(10e6, 5e6));

        assertHolds(alice, FREE - 5e6, HELD + 15e6, HELD);
        assertHolds(bob, FREE - 7e6, HELD, HELD + 10e6);
        assertHolds(carol, FREE - 3e6, HELD, HELD + 5e6);
        assertHolds(address(exchange), 0, 0, 0);
    }

    function test_oppositeSellsMergeInOneMerge() public {
        Order[] memory makers = orders(sell(bob, no, 10e6, 3e6), sell(carol, no, 10e6, 4e6));
        vm.expectCall(address(tokens), abi.encodePacked(IConditionalTokens.mergePositions.selector), 1);
        settle(sell(alice, yes, 20e6, 12e6), makers, list(10e6, 5e6));

        assertHolds(alice, FREE + 10e6, HELD - 15e6, HELD);
        assertHolds(bob, FREE + 3e6, HELD, HELD - 10e6);
        assertHolds(carol, FREE + 2e6, HELD, HELD - 5e6);
        assertHolds(address(exchange), 0, 0, 0);
    }

    function test_buyMixesATransferAndAMintAndReportsEachFill() public {
        Order memory taker = buy(alice, yes, 20e6, 8e6);
        (taker.builder, taker.metadata) = (keccak256("builder"), keccak256("metadata"));
        Order[] memory makers = orders(sell(bob, yes, 10e6, 3e6), buy(carol, no, 10e6, 6e6));
        _expectFilled(makers[0], alice, 10e6, 3e6);
        _expectFilled(makers[1], alice, 6e6, 10e6);
        _expectFilled(signed(taker), address(exchange), 7e6, 20e6);
        settle(taker, makers, list(10e6, 10e6));

        assertHolds(alice, FREE - 7e6, HELD + 20e6, HELD);
        assertHolds(bob, FREE + 3e6, HELD - 10e6, HELD);
        assertHolds(carol, FREE - 6e6, HELD, HELD + 10e6);
    }

    function test_sellMixesAMergeAndATransfer() public {
        Order[] memory makers = orders(sell(bob, no, 10e6, 3e6), buy(carol, yes, 10e6, 6e6));
        settle(sell(alice, yes, 20e6, 12e6), makers, list(10e6, 10e6));

        assertHolds(alice, FREE + 13e6, HELD - 20e6, HELD);
        assertHolds(bob, FREE + 3e6, HELD, HELD - 10e6);
        assertHolds(carol, FREE - 6e6, HELD + 10e6, HELD);
    }

    function test_buyGetsMoreSharesAtABetterPrice() public {
        settle(buy(alice, yes, 10e6, 5e6), orders(sell(bob, yes, 20e6, 5e6)), list(20e6));
        assertHolds(alice, FREE - 5e6, HELD + 20e6, HELD);
    }

    function test_takersPriceIsHeldOverTheWholeMatch() public {
        Order[] memory makers = orders(sell(bob, yes, 10e6, 4e6), sell(carol, yes, 10e6, 6e6));
        settle(buy(alice, yes, 20e6, 10e6), makers, list(10e6, 10e6));
        assertHolds(alice, FREE - 10e6, HELD + 20e6, HELD);
    }

    function test_settlesAfterTheClose() public {
        vm.warp(CLOSES + 1);
        settle(buy(alice, yes, 10e6, 5e6), orders(sell(bob, yes, 10e6, 5e6)), list(10e6));
        assertHolds(alice, FREE - 5e6, HELD + 10e6, HELD);
    }

    function test_refusesSharesSentToIt() public {
        assertRefusesShares(address(exchange));
    }

    function test_donationsAreNeitherUsedNorPaidOut() public {
        dollar.mint(address(exchange), 1e6);
        strand(carol, address(exchange), yes, 2e6);
        strand(carol, address(exchange), no, 3e6);
        settle(buy(alice, yes, 10e6, 4e6), orders(buy(bob, no, 10e6, 6e6)), list(10e6));
        settle(sell(alice, yes, 10e6, 5e6), orders(sell(bob, no, 10e6, 5e6)), list(10e6));

        assertHolds(alice, FREE + 1e6, HELD, HELD);
        assertHolds(bob, FREE - 1e6, HELD, HELD);
        assertHolds(address(exchange), 1e6, 2e6, 3e6);
    }

    function testFuzz_makerPriceRoundsInItsFavourByUnderOneUnit(
        uint256 size,
        uint256 cash,
        uint256 shares,
        bool makerBuys,
        bool paired
    ) public {
        size = bound(size, 1e3, HELD);
        cash = bound(cash, size / 10, size * 9 / 10);
        shares = bound(shares, 100, size);
        uint256 token = paired ? no : yes;
        Order memory maker = makerBuys ? buy(bob, token, size, cash) : sell(bob, token, size, cash);
        Order memory taker = makerBuys == paired ? buy(alice, yes, HELD, HELD) : sell(alice, yes, HELD, 1);
        settle(taker, orders(maker), list(shares));

        if (makerBuys) {
            uint256 paid = FREE - dollar.balanceOf(bob);
            vm.assertLt(shares * cash - paid * size, size);
            vm.assertEq(tokens.balanceOf(bob, token), HELD + shares);
        } else {
            uint256 received = dollar.balanceOf(bob) - FREE;
            vm.assertLt(received * size - shares * cash, size);
            vm.assertEq(tokens.balanceOf(bob, token), HELD - shares);
        }
        assertHolds(address(exchange), 0, 0, 0);
    }

    function test_roundingNeverWorsensTheTakersPrice() public {
        Order memory taker = buy(alice, yes, 10, 5);
        assertRefused(
            taker, sell(bob, yes, 10, 5), 3, orderError(Exchange.WorsePrice.selector, taker, abi.encode(3, 4))
        );
    }

    function test_buyerIsNotChargedAboveItsPrice() public {
        Order memory taker = buy(alice, yes, 20, 10);
        bytes memory refusal = orderError(Exchange.WorsePrice.selector, taker, abi.encode(10, 12));
        assertRefused(taker, sell(bob, yes, 10, 6), 10, refusal);
        assertRefused(taker, buy(bob, no, 10, 4), 10, refusal);
    }

    function test_sellerIsNotPaidBelowItsPrice() public {
        Order memory taker = sell(alice, yes, 10, 5);
        bytes memory refusal = orderError(Exchange.WorsePrice.selector, taker, abi.encode(4, 5));
        assertRefused(taker, buy(bob, yes, 10, 4), 10, refusal);
        assertRefused(taker, sell(bob, no, 10, 6), 10, refusal);
    }

    function test_makerCannotFillPastItsSize() public {
        Order memory taker = buy(alice, yes, 100, 50);
        Order memory maker = sell(bob, yes, 10, 5);
        settle(taker, orders(maker), list(2));
        settle(taker, orders(maker), list(4));
        assertRefused(taker, maker, 6, orderError(Exchange.Overfilled.selector, maker, abi.encode(6, 4)));
    }

    function test_makerListedTwiceCannotFillPastItsSize() public {
        Order memory taker = buy(alice, yes, 100, 50);
        Order memory maker = sell(bob, yes, 10, 5);
        vm.expectRevert(orderError(Exchange.Overfilled.selector, maker, abi.encode(6, 4)));
        settle(taker, orders(maker, maker), list(6, 6));
    }

    function test_filledTakerCannotBeReplayed() public {
        Order memory taker = buy(alice, yes, 10, 5);
        Order memory maker = sell(bob, yes, 100, 50);
        settle(taker, orders(maker), list(10));
        assertRefused(taker, maker, 10, orderError(Exchange.Overfilled.selector, taker, abi.encode(5, 0)));
    }

    /// @dev One share costs Bob nothing once rounded, and Carol's better bid keeps Alice inside her price.
    function test_spentBidCannotBeFilledForNothing() public {
        Order memory spent = buy(bob, yes, 10, 5);
        settle(sell(alice, yes, 10, 5), orders(spent), list(10));

        Order memory taker = sell(alice, yes, 100, 50);
        Order[] memory makers = orders(buy(carol, yes, 10, 9), spent);
        vm.expectRevert(orderError(Exchange.ZeroAmount.selector, spent, ""));
        settle(taker, makers, list(10, 1));
    }

    /// @dev Bob bids the whole price of a pair, which leaves Alice nothing to pay.
    function test_spentTakerCannotBeFilledForNothing() public {
        Order memory spent = buy(alice, yes, 10, 5);
        settle(spent, orders(sell(bob, yes, 10, 5)), list(10));
        assertRefused(spent, buy(bob, no, 10, 10), 10, orderError(Exchange.ZeroAmount.selector, spent, ""));
    }

    function test_orderHasOneSizeAsTakerAndAsMaker() public {
        Order memory order = buy(alice, yes, 10, 5);
        settle(order, orders(sell(bob, yes, 6, 3)), list(6));
        bytes memory refusal = orderError(Exchange.Overfilled.selector, order, abi.encode(3, 2));
        assertRefused(sell(carol, yes, 6, 3), order, 6, refusal);
    }

    /// @dev A maker's token follows from its side, so one that names another has signed a different order.
    function test_refusesOrdersThatDoNotMeet() public {
        Order memory maker = sell(bob, no, 10, 5);
        maker.tokenId = yes;
        assertRefused(buy(alice, yes, 10, 5), maker, 10, orderError(Exchange.InvalidSignature.selector, maker, ""));
        bytes memory refusal = abi.encodeWithSelector(Exchange.TokenNotInMarket.selector, market, tail(yes));
        assertRefused(buy(alice, yes, 10, 5), buy(bob, yes, 10, 5), 10, refusal);
    }

    function test_refusesAnotherMarketsToken() public {
        (, uint256 other) = registry.tokensOf(newMarket(address(oracle)));
        Order memory foreign = buy(bob, other, 10, 5);
        bytes memory refusal = abi.encodeWithSelector(Exchange.TokenNotInMarket.selector, market, tail(other));
        assertRefused(foreign, sell(alice, other, 10, 5), 10, refusal);
        assertRefused(buy(alice, yes, 10, 5), foreign, 10, refusal);
    }

    function test_pairedLegCannotSettleWithoutTheOppositeToken() public {
        bytes memory refusal = abi.encodeWithSelector(Exchange.Unfunded.selector, exchange);
        assertRefused(buy(alice, yes, 10, 5), buy(bob, 0, 10, 5), 10, refusal);
        refusal = abi.encodeWithSelector(Exchange.Unfunded.selector, bob);
        assertRefused(sell(alice, yes, 10, 5), sell(bob, 0, 10, 5), 10, refusal);
    }

    function test_knowsBothTokensOfEveryMarket() public {
        for (uint256 i; i < 24; ++i) {
            market = newMarket(address(oracle));
            (yes, no) = registry.tokensOf(market);
            settle(buy(alice, no, 10, 4), orders(buy(bob, yes, 10, 6)), list(10));
            vm.assertEq(tokens.balanceOf(alice, no) + tokens.balanceOf(bob, yes), 20);
        }
    }

    function test_refusesToPairTwoOutcomesOfThree() public {
        tokens.prepareCondition(address(this), 0, 3);
        market = tokens.getConditionId(address(this), 0, 3);
        yes = tokens.getPositionId(dollar, tokens.getCollectionId(0, market, 1));
        no = tokens.getPositionId(dollar, tokens.getCollectionId(0, market, 2));
        bytes memory refusal = abi.encodeWithSelector(Exchange.NotBinary.selector, market);
        assertRefused(sell(alice, yes, 10, 5), sell(bob, no, 10, 5), 10, refusal);
    }

    function test_refusesASelfTrade() public {
        Order memory maker = sell(alice, yes, 10, 5);
        assertRefused(buy(alice, yes, 10, 5), maker, 10, orderError(Exchange.SelfTrade.selector, maker, ""));
        maker = buy(alice, no, 10, 5);
        assertRefused(buy(alice, yes, 10, 5), maker, 10, orderError(Exchange.SelfTrade.selector, maker, ""));
    }

    function test_refusesToPairAPriceAboveOne() public {
        Order memory maker = buy(bob, no, 10, 11);
        bytes memory refusal = orderError(Exchange.PriceAboveOne.selector, maker, abi.encode(11, 10));
        assertRefused(buy(alice, yes, 10, 5), maker, 10, refusal);
    }

    function test_refusesAFillOfNoShares() public {
        Order memory maker = sell(bob, yes, 10, 5);
        assertRefused(buy(alice, yes, 10, 5), maker, 0, orderError(Exchange.ZeroAmount.selector, maker, ""));
    }

    function test_refusesAResolvedMarket() public {
        resolve(market, VOID);
        bytes memory refusal = abi.encodeWithSelector(Exchange.MarketResolved.selector, market);
        assertRefused(buy(alice, yes, 10, 5), sell(bob, yes, 10, 5), 10, refusal);
    }

    function test_refusesAnUnknownMarket() public {
        market = 0;
        bytes memory refusal = abi.encodeWithSelector(Exchange.TokenNotInMarket.selector, 0, tail(yes));
        assertRefused(buy(alice, yes, 10, 5), sell(bob, yes, 10, 5), 10, refusal);
    }

    function test_needsAnOperator() public {
        vm.expectRevert(abi.encodeWithSelector(Exchange.ZeroOperator.selector));
        new Exchange(registry, address(0));
    }

    function test_onlyTheOperatorMatches() public {
        bytes memory packed = single(buy(alice, yes, 10, 5), sell(bob, yes, 10, 5), 10, 0);
        bytes memory refusal = abi.encodeWithSelector(Exchange.NotOperator.selector, address(this));
        vm.expectRevert(refusal);
        exchange.matchOrders(packed);
        vm.expectRevert(refusal);
        exchange.matchBasket(both(packed, packed));
    }

    function test_needsMakers() public {
        bytes memory packed = pack(market, buy(alice, yes, 10, 5), new Order[](0), new uint256[](0), 0);
        assertRefused(packed, abi.encodeWithSelector(Exchange.NoMakers.selector));
    }

    function test_refusesBytesLeftOver() public {
        bytes memory packed = single(buy(alice, yes, 10, 5), sell(bob, yes, 10, 5), 10, 0);
        assertRefused(bytes.concat(packed, hex"00"), abi.encodeWithSelector(PackedMatch.MalformedMatch.selector));
    }

    /// @dev A narrow order follows the wide one, and must inherit nothing from it.
    function testFuzz_packingLosesNothing(uint256 salt, uint256 timestamp, bytes32 builder) public {
        Order memory wide = sell(bob, yes, 2 ** 96, 2 ** 95);
        (wide.salt, wide.timestamp, wide.builder, wide.metadata) = (salt, timestamp, builder, keccak256("metadata"));
        Order memory narrow = sell(carol, yes, 10, 5);
        settle(buy(alice, yes, 20, 10), orders(signed(wide), narrow), list(10, 10));
        vm.assertEq(exchange.filled(exchange.hashOrder(wide)), 10);
        vm.assertEq(exchange.filled(exchange.hashOrder(narrow)), 10);
    }

    function test_refusesAnUnknownSide() public {
        Order memory order = sell(bob, yes, 10, 5);
        order.side = 3;
        bytes memory packed = single(buy(alice, yes, 10, 5), signed(order), 10, 0);
        vm.expectPartialRevert(Exchange.InvalidSignature.selector);
        settle(packed);
    }

    function test_refusesZeroAndHugeAmounts() public {
        assertInvalid(sell(bob, yes, 0, 5), Exchange.AmountOutOfRange.selector, "");
        assertInvalid(sell(bob, yes, 10, 0), Exchange.AmountOutOfRange.selector, "");
        assertInvalid(sell(bob, yes, 2 ** 96 + 1, 5), Exchange.AmountOutOfRange.selector, "");
        assertInvalid(sell(bob, yes, 10, 2 ** 96 + 1), Exchange.AmountOutOfRange.selector, "");
    }

    function test_refusesOtherSignatureTypes() public {
        Order memory order = sell(bob, yes, 10, 5);
        order.signatureType = 1;
        assertInvalid(signed(order), Exchange.UnsupportedSignatureType.selector, abi.encode(1));
    }

    function test_refusesAnOrderSignedForSomeoneElse() public {
        Order memory order = sell(bob, yes, 10, 5);
        order.signer = carol;
        signed(order).signer = bob;
        assertInvalid(order, Exchange.InvalidSignature.selector, "");
    }

    function test_refusesAnAlteredOrder() public {
        Order memory order = sell(bob, yes, 10, 5);
        order.takerAmount = 4;
        assertInvalid(order, Exchange.InvalidSignature.selector, "");
        signed(order).metadata = keccak256("altered");
        assertInvalid(order, Exchange.InvalidSignature.selector, "");
        signed(order).builder = keccak256("altered");
        assertInvalid(order, Exchange.InvalidSignature.selector, "");
    }

    function test_refusesAnotherChainsOrder() public {
        Order memory order = sell(bob, yes, 10, 5);
        vm.chainId(137);
        assertInvalid(order, Exchange.InvalidSignature.selector, "");
    }

    function test_refusesMalleatedAndShortSignatures() public {
        uint256 curveOrder = 0xFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFEBAAEDCE6AF48A03BBFD25E8CD0364141;
        Order memory order = sell(bob, yes, 10, 5);
        (uint8 v, bytes32 r, bytes32 s) = vm.sign(keys[bob], exchange.hashOrder(order));
        order.signature = abi.encodePacked(r, curveOrder - uint256(s), 55 - v);
        assertInvalid(order, Exchange.InvalidSignature.selector, "");
        order.signature = abi.encodePacked(r, uint256(s) | uint256(v - 27) << 255);
        assertInvalid(order, Exchange.InvalidSignature.selector, "");
        order.signature = abi.encodePacked(r, s, v, hex"00");
        assertInvalid(order, Exchange.InvalidSignature.selector, "");
        order.signature = abi.encodePacked(r, s, v - 27);
        assertInvalid(order, Exchange.InvalidSignature.selector, "");
    }

    function test_refusesAnUnsignedOrderFromTheZeroAddress() public {
        Order memory order = sell(bob, yes, 10, 5);
        (order.maker, order.signer, order.signature) = (address(0), address(0), new bytes(65));
        assertInvalid(order, Exchange.InvalidSignature.selector, "");
    }

    function _expectFilled(Order memory o, address counterparty, uint256 given, uint256 received) private {
        bytes32 orderHash = exchange.hashOrder(o);
        vm.expectEmit(address(exchange));
        emit Exchange.OrderFilled(
            orderHash, o.maker, counterparty, o.side, o.tokenId, given, received, 0, o.builder, o.metadata
        );
    }
}
