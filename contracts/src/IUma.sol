// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {IERC20} from "@openzeppelin/contracts/token/ERC20/IERC20.sol";
import {IUmaDirectory} from "./IUmaDirectory.sol";

/// @notice The calls that Remit makes to UMA's OptimisticOracleV2. A request is named by its requester,
/// identifier, timestamp and ancillary data.
interface IUma {
    enum State {
        Invalid,
        Requested,
        Proposed,
        Expired,
        Disputed,
        Resolved,
        Settled
    }

    /// @dev UMA nests `flags`, `bond` and `customLiveness` in a struct, which encodes the same.
    struct Request {
        address proposer;
        address disputer;
        IERC20 currency;
        bool settled;
        bool[5] flags;
        uint256 bond;
        uint256 customLiveness;
        int256 proposedPrice;
        int256 resolvedPrice;
        uint256 expirationTime;
        uint256 reward;
        uint256 finalFee;
    }

    function requestPrice(bytes32 id, uint256 time, bytes calldata data, IERC20 currency, uint256 reward)
        external
        returns (uint256);

    function setBond(bytes32 id, uint256 time, bytes calldata data, uint256 bond) external returns (uint256);

    function setCustomLiveness(bytes32 id, uint256 time, bytes calldata data, uint256 liveness) external;

    /// @notice Takes the bond and the final fee from the caller. Any payout goes to `proposer`.
    function proposePriceFor(
        address proposer,
        address requester,
        bytes32 id,
        uint256 time,
        bytes calldata data,
        int256 price
    ) external returns (uint256);

    function disputePriceFor(address disputer, address requester, bytes32 id, uint256 time, bytes calldata data)
        external
        returns (uint256);

    /// @notice Pays the winner of the caller's request, unless that was done, and gives the answer.
    function settleAndGetPrice(bytes32 id, uint256 time, bytes calldata data) external returns (int256);

    function getState(address requester, bytes32 id, uint256 time, bytes calldata data) external view returns (State);

    function getRequest(address requester, bytes32 id, uint256 time, bytes calldata data)
        external
        view
        returns (Request memory);

    function finder() external view returns (IUmaDirectory);
}
