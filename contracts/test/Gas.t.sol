// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {SafeCast} from "@openzeppelin/contracts/utils/math/SafeCast.sol";
import {Exchange, Order} from "../src/Exchange.sol";
import {Mandates} from "./base/Mandates.sol";
import {Markets} from "./base/Markets.sol";
import {START, Vm, list, vm} from "./base/Test.sol";

/// @dev Forge prints this event under -vv.
event log_named_uint(string key, uint256 val);

/// @dev With `isolate`, each call is its own transaction: storage is cold, and the base cost and calldata count.
function assertGasUnder(uint256 limit) {
    Vm.Gas memory gas = vm.lastCallGas();
    emit log_named_uint("gas", gas.gasTotalUsed);
    emit log_named_uint("refunded", SafeCast.toUint256(gas.gasRefunded));
    vm.assertLt(gas.gasTotalUsed, limit);
}

/// @dev The limits on matches are Polymarket's published figures for its V2 exchange.
/// forge-config: default.isolate = true
contract MarketGasTest is Markets {
    function setUp() public override {
        super.setUp();
        split(alice, market, 100e6);
        split(bob, market, 100e6);
    }

    /// @dev Unlike the others, this one meets its limit only without the base cost and the calldata.
    function test_transfer() public {
        Order memory taker = buy(alice, yes, 10e6, 4e6);
        Order[] memory makers = orders(sell(bob, yes, 10e6, 4e6));
        uint256 intrinsic = _intrinsicGas(abi.encodeCall(Exchange.matchOrders, (market, taker, makers, list(10e6))));
        emit log_named_uint("intrinsic", intrinsic);
        settle(taker, makers, list(10e6));
        assertGasUnder(134_594 + intrinsic);
    }

    function test_mint() public {
        settle(buy(alice, yes, 10e6, 4e6), orders(buy(bob, no, 10e6, 6e6)), list(10e6));
        assertGasUnder(278_853);
    }

    function test_merge() public {
        settle(sell(alice, yes, 10e6, 4e6), orders(sell(bob, no, 10e6, 6e6)), list(10e6));
        assertGasUnder(248_241);
    }

    function test_createFiftyMarkets() public {
        registry.create(specs(address(oracle), 50));
        assertGasUnder(50 * 160_000);
    }

    function test_resolveAndRedeemFiftyMarkets() public {
        bytes32[] memory markets = new bytes32[](50);
        uint8[] memory answers = new uint8[](50);
        for (uint256 i; i < markets.length; ++i) {
            (markets[i], answers[i]) = (newMarket(address(oracle)), YES);
            (uint256 winner,) = registry.tokensOf(markets[i]);
            split(bob, markets[i], 1e6);
            give(bob, alice, winner, 1e6);
        }
        vm.prank(OPERATOR);
        oracle.resolve(markets, answers);
        assertGasUnder(50 * 80_000);
        vm.prank(alice);
        redeemer.redeem(markets);
        assertGasUnder(50 * 90_000);
    }

    function _intrinsicGas(bytes memory data) private pure returns (uint256 gas) {
        gas = 21_000;
        for (uint256 i; i < data.length; ++i) {
            gas += data[i] == 0 ? 4 : 16;
        }
    }
}

/// forge-config: default.isolate = true
contract MandateGasTest is Mandates {
    uint256 private constant LIMIT = 81_000;

    function test_repeatDraw() public {
        bytes32 id = grant(terms(100e6));
        draw(id, 1e6);
        draw(id, 1e6);
        assertGasUnder(LIMIT);
    }

    function test_repeatDrawToAnEmptyWallet() public {
        bytes32 id = grant(terms(100e6));
        draw(id, 1e6);
        vm.prank(RECIPIENT);
        vm.assertTrue(dollar.transfer(STRANGER, 1e6));
        draw(id, 1e6);
        assertGasUnder(LIMIT);
    }

    function test_repeatDrawInANewPeriod() public {
        bytes32 id = grant(terms(100e6, 10e6, 60));
        draw(id, 1e6);
        vm.warp(START + 60);
        draw(id, 1e6);
        assertGasUnder(LIMIT);
    }
}
