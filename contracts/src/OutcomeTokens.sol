// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {ERC1155} from "@openzeppelin/contracts/token/ERC1155/ERC1155.sol";
import {IERC20} from "@openzeppelin/contracts/token/ERC20/IERC20.sol";
import {SafeERC20} from "@openzeppelin/contracts/token/ERC20/utils/SafeERC20.sol";
import {Math} from "@openzeppelin/contracts/utils/math/Math.sol";
import {IConditionalTokens} from "./IConditionalTokens.sol";

/// @notice Fully backed outcome shares, with the calls, events and token ids of Gnosis's ConditionalTokens.
/// Positions cannot be nested: `parentCollectionId` must be zero.
contract OutcomeTokens is ERC1155, IConditionalTokens {
    using SafeERC20 for IERC20;

    /// @dev The field of the alt_bn128 curve, y^2 = x^3 + 3.
    uint256 private constant P = 0x30644e72e131a029b85045b68181585d97816a916871ca8d3c208c16d87cfd47;
    /// @dev An index set has one bit for each slot.
    uint256 private constant MAX_SLOTS = 256;

    mapping(bytes32 conditionId => uint256[]) public payoutNumerators;
    mapping(bytes32 conditionId => uint256) public payoutDenominator;

    error InvalidSlotCount(uint256 outcomeSlotCount);
    error AlreadyPrepared(bytes32 conditionId);
    error NotPrepared(bytes32 conditionId);
    error AlreadyResolved(bytes32 conditionId);
    error NotResolved(bytes32 conditionId);
    error ZeroPayouts(bytes32 conditionId);
    error NestedPositionsUnsupported(bytes32 parentCollectionId);
    error PartitionTooSmall(uint256 length);
    error InvalidIndexSet(uint256 indexSet);
    error OverlappingIndexSet(uint256 indexSet);

    constructor() ERC1155("") {}

    /// @inheritdoc IConditionalTokens
    function prepareCondition(address oracle, bytes32 questionId, uint256 outcomeSlotCount) external {
        require(outcomeSlotCount > 1 && outcomeSlotCount <= MAX_SLOTS, InvalidSlotCount(outcomeSlotCount));
        bytes32 conditionId = getConditionId(oracle, questionId, outcomeSlotCount);
        require(getOutcomeSlotCount(conditionId) == 0, AlreadyPrepared(conditionId));

        payoutNumerators[conditionId] = new uint256[](outcomeSlotCount);
        emit ConditionPreparation(conditionId, oracle, questionId, outcomeSlotCount);
    }

    /// @inheritdoc IConditionalTokens
    function reportPayouts(bytes32 questionId, uint256[] calldata payouts) external {
        bytes32 conditionId = getConditionId(msg.sender, questionId, payouts.length);
        require(getOutcomeSlotCount(conditionId) != 0, NotPrepared(conditionId));
        require(payoutDenominator[conditionId] == 0, AlreadyResolved(conditionId));
        uint256 denominator;
        for (uint256 i; i < payouts.length; ++i) {
            denominator += payouts[i];
        }
        require(denominator != 0, ZeroPayouts(conditionId));

        payoutNumerators[conditionId] = payouts;
        payoutDenominator[conditionId] = denominator;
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
        else _burn(msg.sender, _positionId(collateralToken, conditionId, union), amount);
        _mintBatch(
            msg.sender, _positionIds(collateralToken, conditionId, partition), _repeat(amount, partition.length), ""
        );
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

        _burnBatch(msg.sender, _positionIds(collateralToken, conditionId, partition), _repeat(amount, partition.length));
        emit PositionsMerge(msg.sender, collateralToken, parentCollectionId, conditionId, partition, amount);

        if (complete) collateralToken.safeTransfer(msg.sender, amount);
        else _mint(msg.sender, _positionId(collateralToken, conditionId, union), amount, "");
    }

    /// @inheritdoc IConditionalTokens
    function redeemPositions(
        IERC20 collateralToken,
        bytes32 parentCollectionId,
        bytes32 conditionId,
        uint256[] calldata indexSets
    ) external {
        _requireNoParent(parentCollectionId);
        require(payoutDenominator[conditionId] != 0, NotResolved(conditionId));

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
        return _collectionId(conditionId, indexSet);
    }

    /// @inheritdoc IConditionalTokens
    function getOutcomeSlotCount(bytes32 conditionId) public view returns (uint256) {
        return payoutNumerators[conditionId].length;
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
    function getPositionId(IERC20 collateralToken, bytes32 collectionId) public pure returns (uint256) {
        return uint256(keccak256(abi.encodePacked(collateralToken, collectionId)));
    }

    /// @dev Burns the caller's whole position and returns its worth, rounded down.
    function _burnResolved(IERC20 collateralToken, bytes32 conditionId, uint256 indexSet) private returns (uint256) {
        uint256[] storage numerators = payoutNumerators[conditionId];
        uint256 slots = numerators.length;
        _requireIndexSet(indexSet, _fullSet(slots));
        uint256 id = _positionId(collateralToken, conditionId, indexSet);
        uint256 shares = balanceOf(msg.sender, id);
        if (shares == 0) return 0;

        uint256 numerator;
        for (uint256 slot; slot < slots; ++slot) {
            if ((indexSet >> slot) & 1 == 1) numerator += numerators[slot];
        }
        _burn(msg.sender, id, shares);
        return Math.mulDiv(shares, numerator, payoutDenominator[conditionId]);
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
        view
        returns (uint256[] memory ids)
    {
        ids = new uint256[](indexSets.length);
        for (uint256 i; i < ids.length; ++i) {
            ids[i] = _positionId(collateralToken, conditionId, indexSets[i]);
        }
    }

    function _positionId(IERC20 collateralToken, bytes32 conditionId, uint256 indexSet) private view returns (uint256) {
        return getPositionId(collateralToken, _collectionId(conditionId, indexSet));
    }

    /// @dev A collection id is a compressed curve point: the first x past the hash that is on the curve, with the
    /// hash's top bit, which picks the parity of y, in bit 254. Half of all x are on the curve, so the search takes
    /// two rounds on average. As P = 3 (mod 4), the root of a square s is s^((P+1)/4).
    function _collectionId(bytes32 conditionId, uint256 indexSet) private view returns (bytes32) {
        uint256 x = uint256(keccak256(abi.encodePacked(conditionId, indexSet)));
        uint256 parity = x >> 255;
        uint256 square;
        uint256 root;
        do {
            x = addmod(x, 1, P);
            square = addmod(mulmod(mulmod(x, x, P), x, P), 3, P);
            root = Math.modExp(square, (P + 1) / 4, P);
        } while (mulmod(root, root, P) != square);
        return bytes32(x | (parity << 254));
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

    function _repeat(uint256 value, uint256 count) private pure returns (uint256[] memory values) {
        values = new uint256[](count);
        for (uint256 i; i < count; ++i) {
            values[i] = value;
        }
    }
}
