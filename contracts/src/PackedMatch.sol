// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {Order} from "./Orders.sol";

/// @notice Reads a match from a quarter of the calldata that the ABI would take. Widths are in bytes:
///
///     match = conditionId:32 token:8 oppositeToken:8 fee:8 makerCount:2 order { shares:8 order }
///     order = maker:20 side:1 signatureType:1 wide:1 signatureLength:3 signature (narrow | wide)
///     narrow = salt:8 makerAmount:8 takerAmount:8 timestamp:8
///     wide = salt:32 makerAmount:32 takerAmount:32 timestamp:32 metadata:32 builder:32
///
/// The first order is the taker's. A token is named by its tail, the last 8 bytes of its id. `token` is the taker's,
/// and `oppositeToken` is zero unless a maker trades it.
/// @dev A cursor is a position in calldata. Reads are not bounded, so a caller ends with `requireEnd`.
library PackedMatch {
    error MalformedMatch();

    function readHead(bytes calldata packed)
        internal
        pure
        returns (bytes32 conditionId, uint256 tail, uint256 oppositeTail, uint256 fee, uint256 makers, uint256 next)
    {
        assembly ("memory-safe") {
            conditionId := calldataload(packed.offset)
            let word := calldataload(add(packed.offset, 32))
            tail := shr(192, word)
            oppositeTail := shr(192, shl(64, word))
            fee := shr(192, shl(128, word))
            makers := shr(240, shl(192, word))
            next := add(packed.offset, 58)
        }
    }

    /// @dev Passes over an order, and says only whose it is and which side it takes.
    function skipOrder(uint256 cursor) internal pure returns (address maker, uint256 side, uint256 next) {
        assembly ("memory-safe") {
            let head := calldataload(cursor)
            maker := shr(96, head)
            side := and(byte(20, head), 1)
            next := add(add(cursor, 58), and(shr(48, head), 0xffffff))
            if byte(22, head) { next := add(next, 160) }
        }
    }

    function readShares(uint256 cursor) internal pure returns (uint256 shares, uint256 next) {
        assembly ("memory-safe") {
            shares := shr(192, calldataload(cursor))
            next := add(cursor, 8)
        }
    }

    /// @dev Overwrites every signed field of `order` but its token, which follows from its place in the match.
    function readOrder(uint256 cursor, Order memory order)
        internal
        pure
        returns (bytes calldata signature, uint256 next)
    {
        assembly ("memory-safe") {
            let head := calldataload(cursor)
            mstore(add(order, 0x20), shr(96, head)) // maker
            mstore(add(order, 0x40), shr(96, head)) // signer
            mstore(add(order, 0xc0), and(byte(20, head), 1)) // side
            mstore(add(order, 0xe0), byte(21, head)) // signatureType
            signature.length := and(shr(48, head), 0xffffff)
            signature.offset := add(cursor, 26)
            next := add(signature.offset, signature.length)

            let word := calldataload(next)
            switch byte(22, head)
            case 0 {
                mstore(order, shr(192, word)) // salt
                mstore(add(order, 0x80), shr(192, shl(64, word))) // makerAmount
                mstore(add(order, 0xa0), shr(192, shl(128, word))) // takerAmount
                mstore(add(order, 0x100), shr(192, shl(192, word))) // timestamp
                mstore(add(order, 0x120), 0) // metadata
                mstore(add(order, 0x140), 0) // builder
                next := add(next, 32)
            }
            default {
                mstore(order, word) // salt
                calldatacopy(add(order, 0x80), add(next, 32), 64) // both amounts
                calldatacopy(add(order, 0x100), add(next, 96), 96) // timestamp, metadata and builder
                next := add(next, 192)
            }
        }
    }

    function requireEnd(bytes calldata packed, uint256 cursor) internal pure {
        uint256 end;
        assembly ("memory-safe") {
            end := add(packed.offset, packed.length)
        }
        require(cursor == end, MalformedMatch());
    }
}
