// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {IERC20} from "@openzeppelin/contracts/token/ERC20/IERC20.sol";
import {SafeERC20} from "@openzeppelin/contracts/token/ERC20/utils/SafeERC20.sol";
import {MarketOracle} from "./MarketOracle.sol";
import {MarketRegistry} from "./MarketRegistry.sol";

enum Stage {
    Open,
    Proposed,
    Disputed,
    /// @dev There is an answer, and `finalise` will act on it.
    Decided,
    Finished
}

struct Claim {
    Stage stage;
    uint8 proposed;
    address proposer;
    address disputer;
    /// @dev When a proposal's liveness ends, or a jury's time to vote.
    uint64 deadline;
    /// @dev What a proposal or a dispute costs, in the bond token's units.
    uint256 bond;
}

/// @notice An oracle that takes anyone's word for a bond, unless someone stakes as much against it in time.
/// @dev The bond token must move exactly the amount asked, and call nobody back.
abstract contract BondedOracle is MarketOracle {
    using SafeERC20 for IERC20;

    uint64 private constant MAX_LIVENESS = 14 days;

    IERC20 public immutable bondToken;
    /// @notice How long a proposal can be disputed, in seconds.
    uint64 public immutable liveness;

    event Proposed(bytes32 indexed conditionId, address indexed proposer, uint8 result, uint256 bond);
    event Disputed(bytes32 indexed conditionId, address indexed disputer, uint256 bond);

    error ZeroBond();
    error InvalidLiveness(uint64 liveness, uint64 longest);
    error NotClosed(bytes32 conditionId, uint64 closes);
    error WrongStage(bytes32 conditionId, Stage stage, Stage needed);
    error BondNotApproved(uint256 bond, uint256 allowance);

    constructor(MarketRegistry registry_, IERC20 bondToken_, uint64 liveness_) MarketOracle(registry_) {
        require(liveness_ != 0 && liveness_ <= MAX_LIVENESS, InvalidLiveness(liveness_, MAX_LIVENESS));
        bondToken = bondToken_;
        liveness = liveness_;
    }

    /// @notice Stakes a bond on a result. The market must have closed, so that no claim can end trading early.
    function propose(bytes32 conditionId, uint8 result) external {
        uint64 closes = _unresolved(conditionId).closes;
        require(block.timestamp >= closes, NotClosed(conditionId, closes));
        _requireResult(conditionId, result);
        uint256 bond = _requireStage(conditionId, Stage.Open).bond;

        emit Proposed(conditionId, msg.sender, result, bond);
        _propose(conditionId, result, bond);
    }

    /// @notice Stakes an equal bond against a proposal whose liveness has not ended.
    function dispute(bytes32 conditionId) external {
        _unresolved(conditionId);
        uint256 bond = _requireStage(conditionId, Stage.Proposed).bond;

        emit Disputed(conditionId, msg.sender, bond);
        _dispute(conditionId, bond);
    }

    /// @notice Reports a decided claim's result, and awards its bonds. Anyone may call it.
    function finalise(bytes32 conditionId) external {
        _requireStage(conditionId, Stage.Decided);
        _finalise(conditionId);
    }

    function claimOf(bytes32 conditionId) public view virtual returns (Claim memory);

    function _propose(bytes32 conditionId, uint8 result, uint256 bond) internal virtual;

    function _dispute(bytes32 conditionId, uint256 bond) internal virtual;

    function _finalise(bytes32 conditionId) internal virtual;

    /// @dev Tokens refuse in many ways. One name for this refusal lets a caller simulate before it approves.
    function _takeBond(uint256 bond) internal {
        uint256 allowance = bondToken.allowance(msg.sender, address(this));
        require(allowance >= bond, BondNotApproved(bond, allowance));
        bondToken.safeTransferFrom(msg.sender, address(this), bond);
    }

    function _requireStage(bytes32 conditionId, Stage needed) internal view returns (Claim memory claim) {
        claim = claimOf(conditionId);
        require(claim.stage == needed, WrongStage(conditionId, claim.stage, needed));
    }
}
