// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {IERC20} from "@openzeppelin/contracts/token/ERC20/IERC20.sol";
import {Math} from "@openzeppelin/contracts/utils/math/Math.sol";
import {Binary} from "./Binary.sol";

/// @notice Token ids as Gnosis's ConditionalTokens derives them, for positions that are not nested.
/// @dev A collection id is a compressed point of the alt_bn128 curve, y^2 = x^3 + 3: the first x that is on the curve,
/// some steps past the collection's seed, with the seed's top bit, which picks the parity of y, in bit 254. Half of
/// all x are on the curve, so it takes two steps on average.
library PositionIds {
    uint256 private constant P = 0x30644e72e131a029b85045b68181585d97816a916871ca8d3c208c16d87cfd47;
    /// @dev One collection in 2^128 takes more.
    uint256 private constant MAX_STEPS = 128;

    function seedOf(bytes32 conditionId, uint256 indexSet) internal pure returns (uint256 seed) {
        assembly ("memory-safe") {
            mstore(0, conditionId)
            mstore(32, indexSet)
            seed := keccak256(0, 64)
        }
    }

    /// @dev The costly part. As P = 3 (mod 4), the root of a square s is s^((P+1)/4).
    function stepsToCurve(uint256 seed) internal view returns (uint8 steps) {
        uint256 square;
        uint256 root;
        do {
            uint256 x = addmod(seed, ++steps, P);
            square = addmod(mulmod(mulmod(x, x, P), x, P), 3, P);
            root = Math.modExp(square, (P + 1) / 4, P);
        } while (mulmod(root, root, P) != square);
    }

    function collectionId(uint256 seed, uint256 steps) internal pure returns (bytes32) {
        return bytes32(addmod(seed, steps, P) | (seed >> 255 << 254));
    }

    /// @dev keccak256(abi.encodePacked(collateral, collection))
    function positionId(IERC20 collateral, bytes32 collection) internal pure returns (uint256 id) {
        assembly ("memory-safe") {
            mstore(0, collateral)
            mstore(32, collection)
            id := keccak256(12, 52)
        }
    }

    /// @dev The token among a condition's first two outcomes whose id ends in the 8 bytes of `tail`, and its index
    /// set, or zeros. It tries each step without asking whether that is the one on the curve: a wrong step gives an
    /// id that is never minted.
    // forge-lint: disable-next-item(unsafe-typecast)
    function find(IERC20 collateral, bytes32 conditionId, uint256 tail)
        internal
        pure
        returns (uint256 token, uint256 indexSet)
    {
        uint256 yes = seedOf(conditionId, Binary.YES_SET);
        uint256 no = seedOf(conditionId, Binary.NO_SET);
        for (uint256 steps = 1; steps < MAX_STEPS; ++steps) {
            token = positionId(collateral, collectionId(yes, steps));
            if (uint64(token) == tail) return (token, Binary.YES_SET);
            token = positionId(collateral, collectionId(no, steps));
            if (uint64(token) == tail) return (token, Binary.NO_SET);
        }
        return (0, 0);
    }
}
