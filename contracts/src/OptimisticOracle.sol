// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {IERC20} from "@openzeppelin/contracts/token/ERC20/IERC20.sol";
import {SafeERC20} from "@openzeppelin/contracts/token/ERC20/utils/SafeERC20.sol";
import {Math} from "@openzeppelin/contracts/utils/math/Math.sol";
import {SafeCast} from "@openzeppelin/contracts/utils/math/SafeCast.sol";
import {BondedOracle, Claim, Stage} from "./BondedOracle.sol";
import {MarketRegistry} from "./MarketRegistry.sol";

/// @notice A bonded oracle whose disputes go to a jury that is fixed at deployment. Bonds are in the collateral.
/// @dev Bonds are credited and then collected, so that an account which the token refuses blocks no result.
contract OptimisticOracle is BondedOracle {
    using SafeERC20 for IERC20;

    struct Docket {
        address proposer;
        uint64 deadline;
        uint8 proposed;
        bool finished;
        address disputer;
        /// @dev For Yes, No and void.
        uint8[3] votes;
    }

    uint256 private constant MAX_JURORS = 64;
    uint64 private constant MAX_VOTING = 14 days;

    uint256 public immutable bond;
    /// @notice How many jurors must vote for their verdict to count.
    uint256 public immutable quorum;
    /// @notice How long after a dispute a quorum waits for the other jurors, in seconds.
    uint64 public immutable votingPeriod;

    mapping(address account => bool) public isJuror;
    /// @notice A juror's vote, or zero.
    mapping(bytes32 conditionId => mapping(address juror => uint8)) public voteOf;
    /// @notice Bonds that were returned, won or earned by voting, and not yet collected.
    mapping(address account => uint256) public owed;

    address[] private _jury;
    mapping(bytes32 conditionId => Docket) private _dockets;

    event Voted(bytes32 indexed conditionId, address indexed juror, uint8 result);
    event Credited(bytes32 indexed conditionId, address indexed account, uint256 amount);
    event Collected(address indexed account, uint256 amount);

    error InvalidJurySize(uint256 jurors, uint256 most);
    error ZeroOrRepeatedJuror(address juror);
    error InvalidQuorum(uint256 quorum, uint256 jurors);
    error InvalidVotingPeriod(uint64 votingPeriod, uint64 longest);
    error NotAJuror(address caller);
    error AlreadyVoted(bytes32 conditionId, address juror);
    error NothingOwed(address account);

    constructor(
        MarketRegistry registry_,
        address[] memory jurors,
        uint256 quorum_,
        uint256 bond_,
        uint64 liveness_,
        uint64 votingPeriod_
    ) BondedOracle(registry_, registry_.collateral(), liveness_) {
        require(jurors.length != 0 && jurors.length <= MAX_JURORS, InvalidJurySize(jurors.length, MAX_JURORS));
        require(quorum_ != 0 && quorum_ <= jurors.length, InvalidQuorum(quorum_, jurors.length));
        require(bond_ != 0, ZeroBond());
        require(votingPeriod_ != 0 && votingPeriod_ <= MAX_VOTING, InvalidVotingPeriod(votingPeriod_, MAX_VOTING));
        for (uint256 i; i < jurors.length; ++i) {
            require(jurors[i] != address(0) && !isJuror[jurors[i]], ZeroOrRepeatedJuror(jurors[i]));
            isJuror[jurors[i]] = true;
        }
        _jury = jurors;
        quorum = quorum_;
        bond = bond_;
        votingPeriod = votingPeriod_;
    }

    /// @notice Casts a juror's one vote on a dispute. Until there is a quorum, late votes count too.
    function vote(bytes32 conditionId, uint8 result) external {
        require(isJuror[msg.sender], NotAJuror(msg.sender));
        require(voteOf[conditionId][msg.sender] == 0, AlreadyVoted(conditionId, msg.sender));
        _requireResult(conditionId, result);
        _requireStage(conditionId, Stage.Disputed);

        voteOf[conditionId][msg.sender] = result;
        ++_dockets[conditionId].votes[result - 1];
        emit Voted(conditionId, msg.sender, result);
    }

    /// @notice Pays the caller all that it is owed.
    function collect() external {
        uint256 amount = owed[msg.sender];
        require(amount != 0, NothingOwed(msg.sender));

        owed[msg.sender] = 0;
        emit Collected(msg.sender, amount);
        bondToken.safeTransfer(msg.sender, amount);
    }

    function jury() external view returns (address[] memory) {
        return _jury;
    }

    /// @notice The votes for Yes, No and void.
    function tally(bytes32 conditionId) external view returns (uint8[3] memory) {
        return _dockets[conditionId].votes;
    }

    function claimOf(bytes32 conditionId) public view override returns (Claim memory) {
        Docket storage docket = _dockets[conditionId];
        return Claim({
            stage: _stage(docket),
            proposed: docket.proposed,
            proposer: docket.proposer,
            disputer: docket.disputer,
            deadline: docket.deadline,
            bond: bond
        });
    }

    function _propose(bytes32 conditionId, uint8 result, uint256 amount) internal override {
        Docket storage docket = _dockets[conditionId];
        (docket.proposer, docket.proposed) = (msg.sender, result);
        docket.deadline = SafeCast.toUint64(block.timestamp + liveness);
        _takeBond(amount);
    }

    function _dispute(bytes32 conditionId, uint256 amount) internal override {
        Docket storage docket = _dockets[conditionId];
        docket.disputer = msg.sender;
        docket.deadline = SafeCast.toUint64(block.timestamp + votingPeriod);
        _takeBond(amount);
    }

    function _finalise(bytes32 conditionId) internal override {
        Docket storage docket = _dockets[conditionId];
        uint8 verdict = docket.disputer == address(0) ? docket.proposed : _plurality(docket.votes);
        if (docket.disputer == address(0) || verdict == 0) {
            _abandon(conditionId);
        } else {
            docket.finished = true;
            uint256 award = 2 * bond - _payJury(conditionId, _cast(docket.votes));
            _credit(conditionId, verdict == docket.proposed ? docket.proposer : docket.disputer, award);
        }
        _report(_unresolved(conditionId), verdict == 0 ? VOID : verdict);
    }

    function _finalises(bytes32 conditionId) internal view override returns (bool) {
        return _stage(_dockets[conditionId]) == Stage.Decided;
    }

    /// @dev Ends a claim that nobody lost: each bond goes back.
    function _abandon(bytes32 conditionId) internal override {
        Docket storage docket = _dockets[conditionId];
        docket.finished = true;
        if (docket.proposer != address(0)) _credit(conditionId, docket.proposer, bond);
        if (docket.disputer != address(0)) _credit(conditionId, docket.disputer, bond);
    }

    /// @dev Those who voted share half of the loser's bond, rounded down. If the winner took it all, a liar could
    /// dispute its own proposal ahead of anyone else, and lose nothing.
    function _payJury(bytes32 conditionId, uint256 voters) private returns (uint256 paid) {
        uint256 share = bond / (2 * voters);
        for (uint256 i; i < _jury.length; ++i) {
            if (voteOf[conditionId][_jury[i]] == 0) continue;
            _credit(conditionId, _jury[i], share);
            paid += share;
        }
    }

    function _credit(bytes32 conditionId, address account, uint256 amount) private {
        owed[account] += amount;
        emit Credited(conditionId, account, amount);
    }

    function _stage(Docket storage docket) private view returns (Stage) {
        if (docket.finished) return Stage.Finished;
        if (docket.proposer == address(0)) return Stage.Open;
        bool timeIsUp = block.timestamp >= docket.deadline;
        if (docket.disputer == address(0)) return timeIsUp ? Stage.Decided : Stage.Proposed;

        uint8[3] memory votes = docket.votes;
        uint256 cast = _cast(votes);
        bool settled = cast == _jury.length || 2 * _most(votes) > _jury.length;
        return cast >= quorum && (settled || timeIsUp) ? Stage.Decided : Stage.Disputed;
    }

    /// @dev The result with the most votes, or zero for a tie.
    function _plurality(uint8[3] memory votes) private pure returns (uint8 leader) {
        uint256 most = _most(votes);
        for (uint8 result = YES; result <= VOID; ++result) {
            if (votes[result - 1] != most) continue;
            if (leader != 0) return 0;
            leader = result;
        }
    }

    function _cast(uint8[3] memory votes) private pure returns (uint256) {
        return uint256(votes[0]) + votes[1] + votes[2];
    }

    function _most(uint8[3] memory votes) private pure returns (uint256) {
        return Math.max(votes[0], Math.max(votes[1], votes[2]));
    }
}
