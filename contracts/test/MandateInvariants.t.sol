// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {Math} from "@openzeppelin/contracts/utils/math/Math.sol";
import {MandateState, MandateTerms} from "../src/MandateManager.sol";
import {Invariants} from "./base/Invariants.sol";
import {Mandates} from "./base/Mandates.sol";
import {START, bound, vm} from "./base/Test.sol";

/// @dev Grants, revokes, waits and draws at random, beside a plain model of what each mandate allows.
contract MandateHandler is Mandates {
    struct Model {
        bytes32 id;
        MandateTerms terms;
        uint256 grantedAt;
        bool revoked;
        uint256 drawn;
        mapping(uint256 window => uint256) drawnIn;
    }

    Model[] private models;
    uint64 private time = START;
    uint256 private paid;

    constructor() {
        setUp();
        renew(200, 200, 20, 10);
    }

    function renew(uint8 cap, uint8 lifetime, uint8 periodCap, uint8 period) public {
        MandateTerms memory granted =
            period % 2 == 0 ? terms(uint128(cap) + 1, periodCap / 4 + 1, period / 4 + 1) : terms(uint128(cap) + 1);
        granted.expiry = time + lifetime + 1;
        if (models.length != 0) _latest().revoked = true;
        Model storage model = models.push();
        (model.id, model.terms, model.grantedAt) = (grant(granted), granted, time);
    }

    function revokeAny(uint256 pick) external {
        Model storage model = models[pick % models.length];
        revoke(model.id);
        model.revoked = true;
    }

    function wait(uint8 duration) external {
        time += duration / 4;
        vm.warp(time);
    }

    function drawLatest(uint256 amount) external {
        _attempt(_latest(), AGENT, RECIPIENT, bound(amount, 1, _allowed(_latest()) + 2));
    }

    function drawAnyhow(uint256 pick, uint8 amount, bool asStranger, bool toStranger) external {
        _attempt(
            models[pick % models.length],
            asStranger ? STRANGER : AGENT,
            toStranger ? STRANGER : RECIPIENT,
            uint256(amount) + 1
        );
    }

    function assertOnlyAllowedDrawsWerePaid() external view {
        vm.assertEq(dollar.balanceOf(OWNER), CASH - paid);
        vm.assertEq(dollar.balanceOf(RECIPIENT), paid);
    }

    function assertViewsMatchTheModel() external view {
        MandateState memory state = manager.current(OWNER, AGENT);
        vm.assertEq(state.drawable, _allowed(_latest()));
        vm.assertEq(state.drawn, _latest().drawn);
        vm.assertEq(state.drawnEver, paid);
    }

    function _attempt(Model storage model, address caller, address recipient, uint256 amount) private {
        bool allowed = caller == AGENT && recipient == RECIPIENT && amount <= _allowed(model);
        bytes[] memory executions = blobs(transferTo(recipient, amount));
        vm.prank(caller);
        try manager.redeemDelegations(blobs(abi.encode(model.id)), new bytes32[](1), executions) {
            vm.assertTrue(allowed);
            model.drawn += amount;
            model.drawnIn[_window(model)] += amount;
            paid += amount;
        } catch {
            vm.assertTrue(!allowed);
        }
    }

    function _allowed(Model storage model) private view returns (uint256 amount) {
        if (model.revoked || time >= model.terms.expiry) return 0;
        amount = model.terms.cap - model.drawn;
        if (model.terms.period != 0) amount = Math.min(amount, model.terms.periodCap - model.drawnIn[_window(model)]);
    }

    function _window(Model storage model) private view returns (uint256) {
        return model.terms.period == 0 ? 0 : (time - model.grantedAt) / model.terms.period;
    }

    function _latest() private view returns (Model storage) {
        return models[models.length - 1];
    }
}

contract MandateInvariants is Invariants {
    MandateHandler private handler;

    function setUp() public {
        handler = new MandateHandler();
        target(address(handler), handler.renew.selector, 1);
        target(address(handler), handler.revokeAny.selector, 1);
        target(address(handler), handler.wait.selector, 2);
        target(address(handler), handler.drawLatest.selector, 4);
        target(address(handler), handler.drawAnyhow.selector, 2);
    }

    function invariant_paysOnlyInsideTheTerms() public view {
        handler.assertOnlyAllowedDrawsWerePaid();
    }

    function invariant_viewsTellWhatCanBeDrawn() public view {
        handler.assertViewsMatchTheModel();
    }
}
