// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {MarketOracle} from "../src/MarketOracle.sol";
import {MarketRegistry} from "../src/MarketRegistry.sol";
import {OperatorOracle} from "../src/OperatorOracle.sol";
import {Markets} from "./base/Markets.sol";
import {ids, vm} from "./base/Test.sol";

contract OperatorOracleTest is Markets {
    function test_resolvesYesNoAndVoidInOneCallBeforeTheClose() public {
        bytes32[] memory markets = new bytes32[](3);
        uint8[] memory answers = new uint8[](3);
        (markets[0], markets[1], markets[2]) = (market, newMarket(address(oracle)), newMarket(address(oracle)));
        (answers[0], answers[1], answers[2]) = (YES, NO, VOID);
        vm.prank(OPERATOR);
        oracle.resolve(markets, answers);

        uint256[2][] memory payouts = registry.payouts(markets);
        vm.assertEq(abi.encode(payouts[0], payouts[1], payouts[2]), abi.encode(1, 0, 0, 1, 1, 1));
    }

    function test_needsAnOperator() public {
        vm.expectRevert(abi.encodeWithSelector(OperatorOracle.ZeroOperator.selector));
        new OperatorOracle(registry, address(0));
    }

    function test_onlyTheOperatorResolves() public {
        vm.expectRevert(abi.encodeWithSelector(OperatorOracle.NotOperator.selector, address(this)));
        oracle.resolve(ids(market), results(YES));
    }

    function test_resultIsPermanent() public {
        resolve(market, YES);
        vm.expectRevert(abi.encodeWithSelector(MarketOracle.AlreadyResolved.selector, market));
        resolve(market, NO);
    }

    function test_refusesAnotherOraclesMarket() public {
        bytes32 theirs = newMarket(alice);
        vm.expectRevert(abi.encodeWithSelector(MarketOracle.WrongOracle.selector, theirs, alice));
        resolve(theirs, YES);
    }

    function test_refusesAnUnknownMarket() public {
        vm.expectRevert(abi.encodeWithSelector(MarketRegistry.UnknownMarket.selector, 0));
        resolve(0, YES);
    }

    function test_refusesResultsOutOfRange() public {
        vm.expectRevert(abi.encodeWithSelector(MarketOracle.InvalidResult.selector, market, 0));
        resolve(market, 0);
        vm.expectRevert(abi.encodeWithSelector(MarketOracle.InvalidResult.selector, market, 4));
        resolve(market, 4);
    }

    function test_needsOneResultPerMarket() public {
        vm.expectRevert(abi.encodeWithSelector(OperatorOracle.LengthMismatch.selector, 2, 1));
        vm.prank(OPERATOR);
        oracle.resolve(ids(market, market), results(YES));
    }

    function test_anyoneVoidsAMarketFromThirtyDaysAfterItsClose() public {
        vm.warp(CLOSES + 30 days - 1);
        vm.expectRevert(abi.encodeWithSelector(MarketOracle.NotOverdue.selector, market, CLOSES + 30 days));
        oracle.voidOverdue(market);

        vm.warp(CLOSES + 30 days);
        oracle.voidOverdue(market);
        vm.assertEq(abi.encode(registry.payouts(ids(market))[0]), abi.encode(1, 1));
    }

    function test_aResultIsNeverOverdue() public {
        resolve(market, YES);
        vm.warp(CLOSES + 30 days);
        vm.expectRevert(abi.encodeWithSelector(MarketOracle.AlreadyResolved.selector, market));
        oracle.voidOverdue(market);
    }
}
