// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {IERC20} from "@openzeppelin/contracts/token/ERC20/IERC20.sol";
import {IConditionalTokens} from "../src/IConditionalTokens.sol";
import {MarketRecord, MarketRegistry, MarketSpec} from "../src/MarketRegistry.sol";
import {Markets} from "./base/Markets.sol";
import {DEPLOYMENT, START, ids, vm} from "./base/Test.sol";

contract MarketRegistryTest is Markets {
    function test_anyoneCreatesMarketsInOrder() public {
        MarketSpec[] memory batch = specs(address(oracle), 2);
        batch[1].question = "Snow?";
        _expectCreated(1, batch[0]);
        _expectCreated(2, batch[1]);
        vm.prank(alice);
        registry.create(batch);

        (bytes32 condition, MarketRecord memory record) = _predict(2);
        vm.assertEq(abi.encode(registry.getMarket(condition)), abi.encode(record));
        (uint256 yesToken, uint256 noToken) = registry.tokensOf(condition);
        vm.assertEq(abi.encode(yesToken, noToken), abi.encode(record.yesToken, record.noToken));
        vm.assertEq(tokens.getOutcomeSlotCount(condition), 2);
    }

    function test_survivesAConditionPreparedFirst() public {
        (bytes32 condition, MarketRecord memory record) = _predict(1);
        tokens.prepareCondition(address(oracle), record.questionId, 2);
        vm.assertEq(newMarket(address(oracle)), condition);
    }

    function test_refusesAZeroOracle() public {
        MarketSpec[] memory batch = specs(address(oracle), 2);
        batch[1].oracle = address(0);
        vm.expectRevert(abi.encodeWithSelector(MarketRegistry.ZeroOracle.selector, 1));
        registry.create(batch);
    }

    function test_refusesACloseThatIsNow() public {
        MarketSpec[] memory batch = specs(address(oracle), 1);
        batch[0].closes = START;
        vm.expectRevert(abi.encodeWithSelector(MarketRegistry.CloseNotInFuture.selector, 0, START));
        registry.create(batch);
    }

    function test_refusesAnEmptyQuestion() public {
        MarketSpec[] memory batch = specs(address(oracle), 1);
        batch[0].question = "";
        vm.expectRevert(abi.encodeWithSelector(MarketRegistry.EmptyQuestion.selector, 0));
        registry.create(batch);
    }

    function test_viewsRefuseAnUnknownMarket() public {
        (bytes32 unknown,) = _predict(1);
        bytes memory refusal = abi.encodeWithSelector(MarketRegistry.UnknownMarket.selector, unknown);
        vm.expectRevert(refusal);
        registry.getMarket(unknown);
        vm.expectRevert(refusal);
        registry.tokensOf(unknown);
        vm.expectRevert(refusal);
        registry.payouts(ids(unknown));
    }

    function test_payoutsAreZeroUntilResolved() public {
        bytes32 second = newMarket(address(oracle));
        resolve(second, NO);
        uint256[2][] memory payouts = registry.payouts(ids(market, second));
        vm.assertEq(abi.encode(payouts[0], payouts[1]), abi.encode(0, 0, 0, 1));
    }

    function test_needsDeployedTokens() public {
        bytes memory refusal = abi.encodeWithSelector(MarketRegistry.NotAContract.selector, alice);
        vm.expectRevert(refusal);
        this.deploy(IConditionalTokens(alice), dollar);
        vm.expectRevert(refusal);
        this.deploy(tokens, IERC20(alice));
    }

    function deploy(IConditionalTokens outcomeTokens, IERC20 collateral) external {
        new MarketRegistry(outcomeTokens, collateral, DEPLOYMENT);
    }

    function _expectCreated(uint256 index, MarketSpec memory spec) private {
        (bytes32 condition, MarketRecord memory r) = _predict(index);
        vm.expectEmit(address(registry));
        emit MarketRegistry.MarketCreated(
            condition,
            alice,
            r.oracle,
            r.questionId,
            r.closes,
            r.yesToken,
            r.noToken,
            spec.question,
            spec.rules,
            spec.labels
        );
    }

    function _predict(uint256 index) private view returns (bytes32 condition, MarketRecord memory record) {
        (record.creator, record.closes, record.oracle) = (alice, CLOSES, address(oracle));
        record.questionId = keccak256(abi.encode(DEPLOYMENT, registry, index));
        condition = tokens.getConditionId(address(oracle), record.questionId, 2);
        record.yesToken = tokens.getPositionId(dollar, tokens.getCollectionId(0, condition, 1));
        record.noToken = tokens.getPositionId(dollar, tokens.getCollectionId(0, condition, 2));
    }
}
