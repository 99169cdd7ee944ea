// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {BondedOracle, Stage} from "../../src/BondedOracle.sol";
import {MarketOracle} from "../../src/MarketOracle.sol";
import {Markets} from "../base/Markets.sol";
import {ids, vm} from "../base/Test.sol";

abstract contract Oracles is Markets {
    uint8 internal constant UNRESOLVED = 0;
    uint256 internal constant BOND = 100e6;
    uint64 internal constant LIVENESS = 2 hours;
    uint64 internal constant VOTING = 3 days;

    function resultOf(bytes32 conditionId) internal view returns (uint256) {
        uint256[2] memory payouts = registry.payouts(ids(conditionId))[0];
        return payouts[0] + 2 * payouts[1];
    }

    function expectWrongStage(Stage stage, Stage needed) internal {
        vm.expectRevert(abi.encodeWithSelector(BondedOracle.WrongStage.selector, market, stage, needed));
    }

    function assertNoGasLimitVoids(MarketOracle decider) internal {
        for (uint256 limit = 20_000; limit < 6_000_000; limit += limit / 32) {
            try decider.voidOverdue{gas: limit}(market) {} catch {}
        }
        vm.expectRevert(abi.encodeWithSelector(MarketOracle.CanBeFinalised.selector, market));
        decider.voidOverdue(market);
    }

    function jurors(uint160 count) internal pure returns (address[] memory jury) {
        jury = new address[](count);
        for (uint160 i; i < count; ++i) {
            jury[i] = juror(i);
        }
    }

    function juror(uint160 seat) internal pure returns (address) {
        return address(0x1000 + seat);
    }
}
