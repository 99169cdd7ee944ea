// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {IERC20} from "@openzeppelin/contracts/token/ERC20/IERC20.sol";
import {SafeERC20} from "@openzeppelin/contracts/token/ERC20/utils/SafeERC20.sol";
import {Math} from "@openzeppelin/contracts/utils/math/Math.sol";
import {Binary} from "./Binary.sol";
import {IConditionalTokens} from "./IConditionalTokens.sol";
import {PositionIds} from "./PositionIds.sol";
import {ShareLedger} from "./ShareLedger.sol";

/// @notice Fully backed outcome shares, with the calls, events and token ids of Gnosis's ConditionalTokens.
/// Positions cannot be nested: `parentCollectionId` must be zero.
contract OutcomeTokens is ShareLedger, IConditionalTokens {
    using SafeERC20 for IERC20;

    /// @dev One slot. The steps to the first two outcomes' ids are costly to find, so they are kept from their
    /// first use.
    struct Condition {
        uint16 slots;
        bool resolved;
        uint8 yesSteps;
        uint8 noSteps;
    }

    /// @dev An index set has one bit for each slot.
    uint256 private constant MAX_SLOTS = 256;

    mapping(bytes32 conditionId => Condition) private _conditions;
    mapping(bytes32 conditionId => uint256[MAX_SLOTS]) private _numerators;
    mapping(bytes32 conditionId => uint256) private _denominators;

    error InvalidSlotCount(uint256 outcomeSlotCount);
    error AlreadyPrepared(bytes32 conditionId);
    error NotPrepared(bytes32 conditionId);
    error NoSuchSlot(bytes32 conditionId, uint256 slot);
    error AlreadyResolved(bytes32 conditionId);
    error NotResolved(bytes32 conditionId);
    error ZeroPayouts(bytes32 conditionId);
    error NestedPositionsUnsupported(bytes32 parentCollectionId);
    error PartitionTooSmall(uint256 length);
    error InvalidIndexSet(uint256 indexSet);
    error OverlappingIndexSet(uint256 indexSet);

    /// @inheritdoc IConditionalTokens
    function prepareCondition(address oracle, bytes32 questionId, uint256 outcomeSlotCount) external {
        require(outcomeSlotCount > 1 && outcomeSlotCount <= MAX_SLOTS, InvalidSlotCount(outcomeSlotCount));
        bytes32 conditionId = getConditionId(oracle, questionId, outcomeSlotCount);
        require(getOutcomeSlotCount(conditionId) == 0, AlreadyPrepared(conditionId));

        // forge-lint: disable-next-line(unsafe-typecast)
        _conditions[conditionId].slots = uint16(outcomeSlotCount);
        emit ConditionPreparation(conditionId, oracle, questionId, outcomeSlotCount);
    }

    /// @inheritdoc IConditionalTokens
    function reportPayouts(bytes32 questionId, uint256[] calldata payouts) external {
        bytes32 conditionId = getConditionId(msg.sender, questionId, payouts.length);
        require(getOutcomeSlotCount(conditionId) != 0, NotPrepared(conditionId));
        require(!_conditions[conditionId].resolved, AlreadyResolved(conditionId));
        uint256 denominator;
        for (uint256 i; i < payouts.length; ++i) {
            denominator += payouts[i];
            _numerators[conditionId][i] = payouts[i];
        }
        require(denominator != 0, ZeroPayouts(conditionId));

        _conditions[conditionId].resolved = true;
        _denominators[conditionId] = denominator;
        emit ConditionResolution(conditionId, msg.sender, questionId, payouts.length, payouts);
    }

    /// @inheritdoc IConditionalTokens
    function splitPosition(
        IERC20 collateralToken,
        bytes32 parentCollectionId,
        bytes32 conditionId,
        uint256[] calldata partition,
        uint256 amount
    ) external {
        _requireNoParent(parentCollectionId);
        (uint256 union, bool complete) = _checkPartition(conditionId, partition);
        emit PositionSplit(msg.sender, collateralToken, parentCollectionId, conditionId, partition, amount);

        // Payment comes first, because minting calls the receiver, who must never see unbacked shares.
        if (complete) collateralToken.safeTransferFrom(msg.sender, address(this), amount);
        else _burn(_positionId(collateralToken, conditionId, union), amount);
        _mintEach(_positionIds(collateralToken, conditionId, partition), amount);
    }

    /// @inheritdoc IConditionalTokens
    function mergePositions(
        IERC20 collateralToken,
        bytes32 parentCollectionId,
        bytes32 conditionId,
        uint256[] calldata partition,
        uint256 amount
    ) external {
        _requireNoParent(parentCollectionId);
        (uint256 union, bool complete) = _checkPartition(conditionId, partition);

        _burnEach(_positionIds(collateralToken, conditionId, partition), amount);
        emit PositionsMerge(msg.sender, collateralToken, parentCollectionId, conditionId, partition, amount);

        if (complete) collateralToken.safeTransfer(msg.sender, amount);
        else _mint(_positionId(collateralToken, conditionId, union), amount);
    }

    /// @inheritdoc IConditionalTokens
    function redeemPositions(
        IERC20 collateralToken,
        bytes32 parentCollectionId,
        bytes32 conditionId,
        uint256[] calldata indexSets
    ) external {
        _requireNoParent(parentCollectionId);
        require(_conditions[conditionId].resolved, NotResolved(conditionId));

        uint256 payout;
        for (uint256 i; i < indexSets.length; ++i) {
            payout += _burnResolved(collateralToken, conditionId, indexSets[i]);
        }
        emit PayoutRedemption(msg.sender, collateralToken, parentCollectionId, conditionId, indexSets, payout);

        if (payout != 0) collateralToken.safeTransfer(msg.sender, payout);
    }

    /// @inheritdoc IConditionalTokens
    function getCollectionId(bytes32 parentCollectionId, bytes32 conditionId, uint256 indexSet)
        external
        view
        returns (bytes32)
    {
        _requireNoParent(parentCollectionId);
        uint256 seed = PositionIds.seedOf(conditionId, indexSet);
        return PositionIds.collectionId(seed, PositionIds.stepsToCurve(seed));
    }

    /// @inheritdoc IConditionalTokens
    function payoutNumerators(bytes32 conditionId, uint256 slot) external view returns (uint256) {
        require(slot < getOutcomeSlotCount(conditionId), NoSuchSlot(conditionId, slot));
        return _numerators[conditionId][slot];
    }

    /// @inheritdoc IConditionalTokens
    function payoutDenominator(bytes32 conditionId) external view returns (uint256) {
        return _conditions[conditionId].resolved ? _denominators[conditionId] : 0;
    }

    /// @inheritdoc IConditionalTokens
    function getOutcomeSlotCount(bytes32 conditionId) public view returns (uint256) {
        return _conditions[conditionId].slots;
    }

    /// @inheritdoc IConditionalTokens
    function getConditionId(address oracle, bytes32 questionId, uint256 outcomeSlotCount)
        public
        pure
        returns (bytes32)
    {
        return keccak256(abi.encodePacked(oracle, questionId, outcomeSlotCount));
    }

    /// @inheritdoc IConditionalTokens
    function getPositionId(IERC20 collateralToken, bytes32 collectionId) external pure returns (uint256) {
        return PositionIds.positionId(collateralToken, collectionId);
    }

    /// @dev Burns the caller's whole position and returns its worth, rounded down.
    function _burnResolved(IERC20 collateralToken, bytes32 conditionId, uint256 indexSet) private returns (uint256) {
        uint256 slots = getOutcomeSlotCount(conditionId);
        _requireIndexSet(indexSet, _fullSet(slots));
        uint256 id = _positionId(collateralToken, conditionId, indexSet);
        uint256 shares = balanceOf(msg.sender, id);
        if (shares == 0) return 0;

        uint256 numerator;
        for (uint256 slot; slot < slots; ++slot) {
            if ((indexSet >> slot) & 1 == 1) numerator += _numerators[conditionId][slot];
        }
        _burn(id, shares);
        return Math.mulDiv(shares, numerator, _denominators[conditionId]);
    }

    /// @dev Requires two or more disjoint index sets. `complete` says whether they cover every slot.
    function _checkPartition(bytes32 conditionId, uint256[] calldata partition)
        private
        view
        returns (uint256 union, bool complete)
    {
        uint256 slots = getOutcomeSlotCount(conditionId);
        require(slots != 0, NotPrepared(conditionId));
        require(partition.length > 1, PartitionTooSmall(partition.length));
        uint256 fullSet = _fullSet(slots);
        for (uint256 i; i < partition.length; ++i) {
            uint256 indexSet = partition[i];
            _requireIndexSet(indexSet, fullSet);
            require(indexSet & union == 0, OverlappingIndexSet(indexSet));
            union |= indexSet;
        }
        complete = union == fullSet;
    }

    function _positionIds(IERC20 collateralToken, bytes32 conditionId, uint256[] calldata indexSets)
        private
        returns (uint256[] memory ids)
    {
        ids = new uint256[](indexSets.length);
        for (uint256 i; i < ids.length; ++i) {
            ids[i] = _positionId(collateralToken, conditionId, indexSets[i]);
        }
    }

    function _positionId(IERC20 collateralToken, bytes32 conditionId, uint256 indexSet) private returns (uint256) {
        Condition storage condition = _conditions[conditionId];
        uint256 seed = PositionIds.seedOf(conditionId, indexSet);
        uint8 steps =
            indexSet == Binary.YES_SET ? condition.yesSteps : indexSet == Binary.NO_SET ? condition.noSteps : 0;
        if (steps == 0) {
            steps = PositionIds.stepsToCurve(seed);
            if (indexSet == Binary.YES_SET) condition.yesSteps = steps;
            else if (indexSet == Binary.NO_SET) condition.noSteps = steps;
        }
        return PositionIds.positionId(collateralToken, PositionIds.collectionId(seed, steps));
    }

    function _requireNoParent(bytes32 parentCollectionId) private pure {
        require(parentCollectionId == 0, NestedPositionsUnsupported(parentCollectionId));
    }

    function _requireIndexSet(uint256 indexSet, uint256 fullSet) private pure {
        require(indexSet != 0 && indexSet < fullSet, InvalidIndexSet(indexSet));
    }

    function _fullSet(uint256 slots) private pure returns (uint256) {
        return type(uint256).max >> (MAX_SLOTS - slots);
    }
}
