// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {IERC20} from "@openzeppelin/contracts/token/ERC20/IERC20.sol";
import {MarketRegistry} from "../src/MarketRegistry.sol";
import {Redeemer} from "../src/Redeemer.sol";
import {Markets} from "./base/Markets.sol";
import {bound, ids, vm} from "./base/Test.sol";

contract RedeemerTest is Markets {
    function test_paysManyMarketsInOneTransfer() public {
        bytes32 second = newMarket(address(oracle));
        split(alice, market, 10e6);
        give(alice, bob, no, 7e6);
        split(alice, second, 4e6);
        resolve(market, YES);
        resolve(second, VOID);

        vm.expectCall(address(dollar), abi.encodeWithSelector(IERC20.transfer.selector, alice), 1);
        vm.expectEmit(address(redeemer));
        emit Redeemer.Redeemed(alice, market, 10e6, 3e6, 10e6);
        vm.expectEmit(address(redeemer));
        emit Redeemer.Redeemed(alice, second, 4e6, 4e6, 4e6);
        vm.assertEq(_redeem(alice, ids(market, second)), 14e6);

        assertHolds(alice, CASH, 0, 0);
        assertHolds(bob, CASH, 0, 7e6);
        assertHolds(address(redeemer), 0, 0, 0);
    }

    function test_burnsLosingSharesWithNoTransfer() public {
        split(alice, market, 10e6);
        give(alice, bob, no, 10e6);
        resolve(market, YES);

        vm.expectCall(address(dollar), abi.encodeWithSelector(IERC20.transfer.selector), 0);
        vm.assertEq(_redeem(bob, ids(market)), 0);
        assertHolds(bob, CASH, 0, 0);
    }

    function test_refusesAnUnresolvedMarket() public {
        split(alice, market, 1);
        vm.expectRevert(abi.encodeWithSelector(Redeemer.NotResolved.selector, market));
        _redeem(alice, ids(market));
    }

    function test_refusesAnUnknownMarket() public {
        vm.expectRevert(abi.encodeWithSelector(MarketRegistry.UnknownMarket.selector, 0));
        _redeem(alice, ids(0));
    }

    function test_strangerCannotRedeemAnApproversShares() public {
        split(alice, market, 1);
        resolve(market, YES);
        vm.expectRevert(abi.encodeWithSelector(Redeemer.NothingToRedeem.selector, market));
        _redeem(bob, ids(market));
    }

    function test_marketNamedTwiceIsRefused() public {
        split(alice, market, 1);
        resolve(market, YES);
        vm.expectRevert(abi.encodeWithSelector(Redeemer.NothingToRedeem.selector, market));
        _redeem(alice, ids(market, market));
    }

    function test_needsTheHoldersApproval() public {
        split(alice, market, 1);
        resolve(market, YES);
        vm.prank(alice);
        tokens.setApprovalForAll(address(redeemer), false);
        // Each implementation of the tokens words this refusal in its own way.
        vm.expectRevert();
        _redeem(alice, ids(market));
    }

    function test_refusesSharesSentToIt() public {
        assertRefusesShares(address(redeemer));
    }

    function testFuzz_donationsDoNotChangeThePayout(uint256 yesShares, uint256 noShares, uint32 gift, uint8 result)
        public
    {
        (yesShares, noShares) = (bound(yesShares, 1, 1e12), bound(noShares, 0, 1e12));
        result = result % 3 + 1;
        split(bob, market, 2e12);
        give(bob, alice, yes, yesShares);
        give(bob, alice, no, noShares);
        strand(bob, address(redeemer), yes, gift);
        strand(bob, address(redeemer), no, gift / 3);
        dollar.mint(address(redeemer), gift / 7);
        resolve(market, result);

        uint256 worth = result == YES ? yesShares : result == NO ? noShares : yesShares / 2 + noShares / 2;
        vm.assertEq(_redeem(alice, ids(market)), worth);
        assertHolds(alice, CASH + worth, 0, 0);
    }

    function _redeem(address holder, bytes32[] memory markets) private returns (uint256) {
        vm.prank(holder);
        return redeemer.redeem(markets);
    }
}
