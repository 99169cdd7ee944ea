// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {SafeCast} from "@openzeppelin/contracts/utils/math/SafeCast.sol";
import {Order} from "../../src/Orders.sol";

/// @dev Writes what `PackedMatch` reads.
function pack(bytes32 conditionId, Order memory taker, Order[] memory makers, uint256[] memory shares, uint256 fee)
    pure
    returns (bytes memory packed)
{
    uint64 oppositeTail;
    packed = packOrder(taker);
    for (uint256 i; i < makers.length; ++i) {
        if (makers[i].side == taker.side) oppositeTail = tail(makers[i].tokenId);
        packed = abi.encodePacked(packed, SafeCast.toUint64(shares[i]), packOrder(makers[i]));
    }
    packed = abi.encodePacked(SafeCast.toUint64(fee), uint16(makers.length), packed);
    return abi.encodePacked(conditionId, tail(taker.tokenId), oppositeTail, packed);
}

function tail(uint256 token) pure returns (uint64) {
    // forge-lint: disable-next-line(unsafe-typecast)
    return uint64(token);
}

function packOrder(Order memory o) pure returns (bytes memory) {
    bool wide = (o.salt | o.makerAmount | o.takerAmount | o.timestamp) >> 64 != 0 || o.metadata | o.builder != 0;
    bytes memory numbers = wide
        ? abi.encode(o.salt, o.makerAmount, o.takerAmount, o.timestamp, o.metadata, o.builder)
        : abi.encode(o.salt << 192 | o.makerAmount << 128 | o.takerAmount << 64 | o.timestamp);
    bytes memory head = abi.encodePacked(o.maker, o.side, o.signatureType, wide, uint24(o.signature.length));
    return bytes.concat(head, o.signature, numbers);
}
