// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {Binary} from "./Binary.sol";
import {IConditionalTokens} from "./IConditionalTokens.sol";
import {MarketRecord, MarketRegistry, MarketSpec} from "./MarketRegistry.sol";

/// @notice The oracle of groups: Yes/No markets for outcomes that exclude each other. A group is created at once
/// and resolved at once, and however it ends, one Yes of each member pays a dollar in all.
contract GroupOracle {
    uint256 public constant MIN_MEMBERS = 2;
    uint256 public constant MAX_MEMBERS = 12;
    /// @notice How long after its close a group can be voided by anyone.
    uint256 public constant OVERDUE = 30 days;

    MarketRegistry public immutable registry;
    IConditionalTokens public immutable outcomeTokens;
    address public immutable operator;

    /// @notice A group's id is the condition of its first member. It is zero for a market in no group.
    mapping(bytes32 conditionId => bytes32 groupId) public groupOf;
    mapping(bytes32 groupId => bytes32[] conditionIds) private _members;

    event GroupCreated(bytes32 indexed groupId, bytes32[] conditionIds);
    event GroupResolved(bytes32 indexed groupId, bytes32 indexed winner);
    event GroupVoided(bytes32 indexed groupId, address indexed caller);

    error ZeroOperator();
    error NotOperator(address caller);
    error InvalidGroupSize(uint256 members);
    error MemberHasOtherOracle(uint256 spec, address oracle);
    error MemberHasOtherClose(uint256 spec, uint64 closes);
    error NotInGroup(bytes32 conditionId);
    error WrongOracle(bytes32 conditionId, address oracle);
    error AlreadyResolved(bytes32 conditionId);
    error NotOverdue(bytes32 conditionId, uint256 overdueAt);

    modifier onlyOperator() {
        _requireOperator();
        _;
    }

    constructor(MarketRegistry registry_, address operator_) {
        require(operator_ != address(0), ZeroOperator());
        registry = registry_;
        outcomeTokens = registry_.outcomeTokens();
        operator = operator_;
    }

    /// @notice Creates a group. Every member names this contract as its oracle, and all close together.
    function create(MarketSpec[] calldata specs) external onlyOperator returns (bytes32[] memory conditionIds) {
        require(specs.length >= MIN_MEMBERS && specs.length <= MAX_MEMBERS, InvalidGroupSize(specs.length));
        for (uint256 i; i < specs.length; ++i) {
            require(specs[i].oracle == address(this), MemberHasOtherOracle(i, specs[i].oracle));
            require(specs[i].closes == specs[0].closes, MemberHasOtherClose(i, specs[i].closes));
        }

        conditionIds = registry.create(specs);
        bytes32 groupId = conditionIds[0];
        _members[groupId] = conditionIds;
        for (uint256 i; i < conditionIds.length; ++i) {
            groupOf[conditionIds[i]] = groupId;
        }
        emit GroupCreated(groupId, conditionIds);
    }

    /// @notice Resolves the winner Yes and the rest of its group No, for good. The group need not have closed.
    function resolve(bytes32 winner) external onlyOperator {
        bytes32 groupId = _unresolvedGroup(winner);
        emit GroupResolved(groupId, winner);
        bytes32[] memory members = _members[groupId];
        for (uint256 i; i < members.length; ++i) {
            if (members[i] == winner) _report(members[i], 1, 0);
            else _report(members[i], 0, 1);
        }
    }

    /// @notice Voids the group of any member. Of n members, each Yes then pays 1/n, and each No the rest.
    function voidGroup(bytes32 conditionId) external onlyOperator {
        _void(_unresolvedGroup(conditionId));
    }

    /// @notice Lets anyone void the group of any member, from 30 days after its close.
    function voidOverdue(bytes32 conditionId) external {
        MarketRecord memory market = registry.getMarket(conditionId);
        require(market.oracle == address(this), WrongOracle(conditionId, market.oracle));
        _requireUnresolved(conditionId);
        require(block.timestamp >= market.closes + OVERDUE, NotOverdue(conditionId, market.closes + OVERDUE));

        // Anyone can list a lone market that names this oracle. Nothing else would ever free its collateral.
        if (groupOf[conditionId] == 0) _report(conditionId, 1, 1);
        else _void(groupOf[conditionId]);
    }

    /// @notice The members of a market's group, in order, or none if it is in no group.
    function membersOf(bytes32 conditionId) external view returns (bytes32[] memory) {
        return _members[groupOf[conditionId]];
    }

    /// @dev Halves would make a full set of Yes worth n/2, at the cost of whoever had sold it for a dollar.
    function _void(bytes32 groupId) private {
        emit GroupVoided(groupId, msg.sender);
        bytes32[] memory members = _members[groupId];
        for (uint256 i; i < members.length; ++i) {
            _report(members[i], 1, members.length - 1);
        }
    }

    function _report(bytes32 conditionId, uint256 yes, uint256 no) private {
        outcomeTokens.reportPayouts(registry.getMarket(conditionId).questionId, Binary.pair(yes, no));
    }

    function _unresolvedGroup(bytes32 conditionId) private view returns (bytes32 groupId) {
        groupId = groupOf[conditionId];
        require(groupId != 0, NotInGroup(conditionId));
        _requireUnresolved(conditionId);
    }

    function _requireUnresolved(bytes32 conditionId) private view {
        require(outcomeTokens.payoutDenominator(conditionId) == 0, AlreadyResolved(conditionId));
    }

    function _requireOperator() private view {
        require(msg.sender == operator, NotOperator(msg.sender));
    }
}
