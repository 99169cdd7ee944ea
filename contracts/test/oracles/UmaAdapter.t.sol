// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {IERC20} from "@openzeppelin/contracts/token/ERC20/IERC20.sol";
import {Stage} from "../../src/BondedOracle.sol";
import {IUma} from "../../src/IUma.sol";
import {UmaAdapter} from "../../src/UmaAdapter.sol";
import {vm} from "../base/Test.sol";
import {Oracles} from "./Oracles.sol";

/// @dev Stands in for UMA with one request, whose answer a test sets. The interop suite runs UMA's own bytecode.
contract ScriptedUma {
    uint256 public constant FEE = 5e6;

    IUma.State private state;
    IUma.Request private request;
    bool private blocked;

    function blockTheWinner() external {
        blocked = true;
    }

    function answer(int256 price) external {
        (state, request.resolvedPrice) = (IUma.State.Resolved, price);
    }

    function requestPrice(bytes32, uint256, bytes calldata, IERC20 currency, uint256) external returns (uint256) {
        delete request;
        (request.currency, request.finalFee) = (currency, FEE);
        return 0;
    }

    function setBond(bytes32, uint256, bytes calldata, uint256 bond) external returns (uint256) {
        return (request.bond = bond) + FEE;
    }

    function setCustomLiveness(bytes32, uint256, bytes calldata, uint256 liveness) external {
        request.expirationTime = block.timestamp + liveness;
    }

    function proposePriceFor(address who, address, bytes32, uint256, bytes calldata, int256 price)
        external
        returns (uint256)
    {
        (state, request.proposer, request.proposedPrice) = (IUma.State.Proposed, who, price);
        return _take();
    }

    function disputePriceFor(address who, address, bytes32, uint256, bytes calldata) external returns (uint256) {
        (state, request.disputer) = (IUma.State.Disputed, who);
        return _take();
    }

    function settleAndGetPrice(bytes32, uint256, bytes calldata) external returns (int256) {
        require(!blocked);
        state = IUma.State.Settled;
        return request.resolvedPrice;
    }

    function getState(address, bytes32, uint256, bytes calldata) external view returns (IUma.State) {
        return state;
    }

    function getRequest(address, bytes32, uint256, bytes calldata) external view returns (IUma.Request memory) {
        return request;
    }

    function finder() external view returns (address) {
        return address(this);
    }

    function getImplementationAddress(bytes32) external view returns (address) {
        return address(this);
    }

    function computeFinalFee(address) external pure returns (uint256) {
        return FEE;
    }

    function _take() private returns (uint256 total) {
        total = request.bond + FEE;
        require(request.currency.transferFrom(msg.sender, address(this), total));
    }
}

contract UmaAdapterTest is Oracles {
    ScriptedUma private uma;
    UmaAdapter private adapter;

    function setUp() public override {
        super.setUp();
        uma = new ScriptedUma();
        adapter = newAdapter(BOND);
        market = newMarket(address(adapter));
        vm.warp(CLOSES);
        vm.startPrank(alice);
        dollar.approve(address(adapter), type(uint256).max);
        adapter.propose(market, YES);
        adapter.dispute(market);
    }

    function test_passesEachBondOnWithUmasFeeAndKeepsNothing() public view {
        vm.assertEq(dollar.balanceOf(address(uma)), 2 * (BOND + uma.FEE()));
        vm.assertEq(dollar.balanceOf(address(adapter)), 0);
        vm.assertEq(dollar.allowance(address(adapter), address(uma)), 0);
    }

    function test_scalesTheBondToTheTokensDecimalsRoundingUp() public {
        vm.mockCall(address(dollar), abi.encodeCall(dollar.decimals, ()), abi.encode(18));
        vm.assertEq(newAdapter(1_500_001).bond(), 1.500001e18);
        vm.mockCall(address(dollar), abi.encodeCall(dollar.decimals, ()), abi.encode(2));
        vm.assertEq(newAdapter(1_500_001).bond(), 151);
    }

    function testFuzz_onlyOneAndZeroAreYesAndNo(uint8 pick, int128 other) public {
        int256 price = [int256(1e18), 0, 0.5e18, other][pick % 4];
        expectWrongStage(Stage.Disputed, Stage.Decided);
        adapter.finalise(market);

        uma.answer(price);
        adapter.finalise(market);
        vm.assertEq(resultOf(market), price == 1e18 ? YES : price == 0 ? NO : VOID);
    }

    function test_anAnswerOfTooEarlyAllowsANewProposal() public {
        uma.answer(type(int256).min);
        adapter.finalise(market);
        vm.assertEq(resultOf(market), UNRESOLVED);

        vm.warp(CLOSES + 1 days);
        adapter.propose(market, NO);
        vm.assertEq(adapter.claimOf(market).proposed, NO);
        vm.assertEq(adapter.requestedAt(market), CLOSES + 1 days);
    }

    function test_anOverdueMarketStaysVoidWhileUmaStillPaysOut() public {
        vm.warp(CLOSES + 30 days);
        adapter.voidOverdue(market);
        uma.answer(1e18);
        adapter.finalise(market);
        vm.assertEq(resultOf(market), VOID);
        expectWrongStage(Stage.Finished, Stage.Decided);
        adapter.finalise(market);
    }

    function test_theLoserCannotVoidAnAnswerThatIsOverdue() public {
        uma.answer(0);
        vm.warp(CLOSES + 30 days);
        assertNoGasLimitVoids(adapter);
        adapter.finalise(market);
        vm.assertEq(resultOf(market), NO);
    }

    function testFuzz_anAnswerThatGivesNoResultDoesNotStopAVoid(bool blocked) public {
        uma.answer(blocked ? int256(0) : type(int256).min);
        if (blocked) uma.blockTheWinner();
        vm.warp(CLOSES + 30 days);
        adapter.voidOverdue(market);
        vm.assertEq(resultOf(market), VOID);
    }

    function newAdapter(uint256 millionths) private returns (UmaAdapter) {
        return new UmaAdapter(registry, IUma(address(uma)), dollar, millionths, LIVENESS);
    }
}
