// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {IERC20} from "@openzeppelin/contracts/token/ERC20/IERC20.sol";
import {MandateManager, MandateTerms} from "../../src/MandateManager.sol";
import {TestDollar} from "../../src/TestDollar.sol";
import {DEPLOYMENT, START, vm} from "./Test.sol";

/// @dev A manager, and an owner whose balance and allowance are so large that only a mandate's terms can refuse.
abstract contract Mandates {
    address internal constant OWNER = address(0x1001);
    address internal constant AGENT = address(0x1002);
    address internal constant RECIPIENT = address(0x1003);
    address internal constant STRANGER = address(0x1004);
    uint256 internal constant CASH = 1e15;
    uint64 internal constant EXPIRY = START + 1 days;

    TestDollar internal dollar;
    MandateManager internal manager;

    function setUp() public virtual {
        vm.warp(START);
        dollar = new TestDollar(address(this));
        manager = new MandateManager(DEPLOYMENT);
        dollar.mint(OWNER, CASH);
        vm.prank(OWNER);
        dollar.approve(address(manager), CASH);
    }

    function terms(uint128 cap) internal view returns (MandateTerms memory) {
        return terms(cap, 0, 0);
    }

    function terms(uint128 cap, uint128 periodCap, uint32 period) internal view returns (MandateTerms memory) {
        return MandateTerms({
            delegate: AGENT,
            recipient: RECIPIENT,
            token: address(dollar),
            cap: cap,
            expiry: EXPIRY,
            periodCap: periodCap,
            period: period
        });
    }

    function grant(MandateTerms memory granted) internal returns (bytes32) {
        vm.prank(OWNER);
        return manager.grant(granted);
    }

    function revoke(bytes32 id) internal {
        vm.prank(OWNER);
        manager.revoke(id);
    }

    function draw(bytes32 id, uint256 amount) internal {
        redeem(AGENT, id, transferTo(RECIPIENT, amount));
    }

    function redeem(address caller, bytes32 id, bytes memory execution) internal {
        vm.prank(caller);
        manager.redeemDelegations(blobs(abi.encode(id)), new bytes32[](1), blobs(execution));
    }

    function transferTo(address recipient, uint256 amount) internal view returns (bytes memory) {
        return abi.encodePacked(dollar, uint256(0), abi.encodeCall(IERC20.transfer, (recipient, amount)));
    }

    function blobs(bytes memory a) internal pure returns (bytes[] memory values) {
        values = new bytes[](1);
        values[0] = a;
    }
}
