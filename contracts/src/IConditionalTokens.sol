// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {IERC1155} from "@openzeppelin/contracts/token/ERC1155/IERC1155.sol";
import {IERC20} from "@openzeppelin/contracts/token/ERC20/IERC20.sol";

/// @notice The interface of Gnosis's ConditionalTokens. Remit's contracts know outcome tokens only through it, so
/// they run over Gnosis's deployment as they do over `OutcomeTokens`.
/// @dev An index set is a bit mask of outcome slots. Collateral must move exactly the amount asked: no fee on
/// transfer and no rebasing.
interface IConditionalTokens is IERC1155 {
    event ConditionPreparation(
        bytes32 indexed conditionId, address indexed oracle, bytes32 indexed questionId, uint256 outcomeSlotCount
    );
    event ConditionResolution(
        bytes32 indexed conditionId,
        address indexed oracle,
        bytes32 indexed questionId,
        uint256 outcomeSlotCount,
        uint256[] payoutNumerators
    );
    event PositionSplit(
        address indexed stakeholder,
        IERC20 collateralToken,
        bytes32 indexed parentCollectionId,
        bytes32 indexed conditionId,
        uint256[] partition,
        uint256 amount
    );
    event PositionsMerge(
        address indexed stakeholder,
        IERC20 collateralToken,
        bytes32 indexed parentCollectionId,
        bytes32 indexed conditionId,
        uint256[] partition,
        uint256 amount
    );
    event PayoutRedemption(
        address indexed redeemer,
        IERC20 indexed collateralToken,
        bytes32 indexed parentCollectionId,
        bytes32 conditionId,
        uint256[] indexSets,
        uint256 payout
    );

    /// @notice Opens a condition, once. Anyone may call it, for any oracle.
    function prepareCondition(address oracle, bytes32 questionId, uint256 outcomeSlotCount) external;

    /// @notice Resolves, once, the condition that has the caller as its oracle and one slot per payout.
    function reportPayouts(bytes32 questionId, uint256[] calldata payouts) external;

    /// @notice Mints `amount` of each position in `partition`. If they cover every slot the caller pays in
    /// collateral, and otherwise in the position that is their union.
    function splitPosition(
        IERC20 collateralToken,
        bytes32 parentCollectionId,
        bytes32 conditionId,
        uint256[] calldata partition,
        uint256 amount
    ) external;

    /// @notice Undoes a split.
    function mergePositions(
        IERC20 collateralToken,
        bytes32 parentCollectionId,
        bytes32 conditionId,
        uint256[] calldata partition,
        uint256 amount
    ) external;

    /// @notice Burns the caller's whole balance of each position and pays its worth, rounded down per position.
    function redeemPositions(
        IERC20 collateralToken,
        bytes32 parentCollectionId,
        bytes32 conditionId,
        uint256[] calldata indexSets
    ) external;

    /// @notice A share of `slot` pays this, over `payoutDenominator`.
    function payoutNumerators(bytes32 conditionId, uint256 slot) external view returns (uint256);

    /// @notice Zero until the condition is resolved.
    function payoutDenominator(bytes32 conditionId) external view returns (uint256);

    /// @notice Zero until the condition is prepared.
    function getOutcomeSlotCount(bytes32 conditionId) external view returns (uint256);

    function getCollectionId(bytes32 parentCollectionId, bytes32 conditionId, uint256 indexSet)
        external
        view
        returns (bytes32);

    function getConditionId(address oracle, bytes32 questionId, uint256 outcomeSlotCount)
        external
        pure
        returns (bytes32);

    /// @notice The ERC-1155 token id of a collection backed by `collateralToken`.
    function getPositionId(IERC20 collateralToken, bytes32 collectionId) external pure returns (uint256);
}
