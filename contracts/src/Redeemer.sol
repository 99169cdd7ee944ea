// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {IERC20} from "@openzeppelin/contracts/token/ERC20/IERC20.sol";
import {SafeERC20} from "@openzeppelin/contracts/token/ERC20/utils/SafeERC20.sol";
import {Math} from "@openzeppelin/contracts/utils/math/Math.sol";
import {Binary} from "./Binary.sol";
import {IConditionalTokens} from "./IConditionalTokens.sol";
import {MarketRegistry} from "./MarketRegistry.sol";
import {ShareReceiver} from "./ShareReceiver.sol";

/// @notice Redeems many markets in one transaction, which a plain wallet cannot do alone. It moves only the
/// caller's shares and pays only the caller, so approving it gives nobody else any power.
contract Redeemer is ShareReceiver {
    using SafeERC20 for IERC20;

    MarketRegistry public immutable registry;
    IConditionalTokens public immutable outcomeTokens;
    IERC20 public immutable collateral;

    event Redeemed(
        address indexed holder, bytes32 indexed conditionId, uint256 yesShares, uint256 noShares, uint256 payout
    );

    error NotResolved(bytes32 conditionId);
    error NothingToRedeem(bytes32 conditionId);

    constructor(MarketRegistry registry_) {
        registry = registry_;
        outcomeTokens = registry_.outcomeTokens();
        collateral = registry_.collateral();
    }

    /// @notice Redeems all the caller's shares in each market, losing ones included, and pays in one transfer.
    /// The caller must have approved this contract with `setApprovalForAll`.
    function redeem(bytes32[] calldata conditionIds) external returns (uint256 total) {
        for (uint256 i; i < conditionIds.length; ++i) {
            total += _redeem(conditionIds[i]);
        }
        if (total != 0) collateral.safeTransfer(msg.sender, total);
    }

    function _redeem(bytes32 conditionId) private returns (uint256 payout) {
        (uint256 yesToken, uint256 noToken) = registry.tokensOf(conditionId);
        uint256 denominator = outcomeTokens.payoutDenominator(conditionId);
        require(denominator != 0, NotResolved(conditionId));
        uint256 yesShares = outcomeTokens.balanceOf(msg.sender, yesToken);
        uint256 noShares = outcomeTokens.balanceOf(msg.sender, noToken);
        require(yesShares != 0 || noShares != 0, NothingToRedeem(conditionId));

        // Computed as the outcome tokens compute it. A balance would also count what was sent here by mistake.
        payout = _worthDown(conditionId, 0, yesShares, denominator) + _worthDown(conditionId, 1, noShares, denominator);
        emit Redeemed(msg.sender, conditionId, yesShares, noShares, payout);

        if (yesShares != 0) _takeAndRedeem(conditionId, Binary.YES_SET, yesToken, yesShares);
        if (noShares != 0) _takeAndRedeem(conditionId, Binary.NO_SET, noToken, noShares);
    }

    function _takeAndRedeem(bytes32 conditionId, uint256 indexSet, uint256 token, uint256 shares) private {
        uint256[] memory indexSets = new uint256[](1);
        indexSets[0] = indexSet;
        outcomeTokens.safeTransferFrom(msg.sender, address(this), token, shares, "");
        outcomeTokens.redeemPositions(collateral, Binary.NO_PARENT, conditionId, indexSets);
    }

    function _worthDown(bytes32 conditionId, uint256 slot, uint256 shares, uint256 denominator)
        private
        view
        returns (uint256)
    {
        return shares == 0 ? 0 : Math.mulDiv(shares, outcomeTokens.payoutNumerators(conditionId, slot), denominator);
    }
}
