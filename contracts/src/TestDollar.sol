// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {ERC20} from "@openzeppelin/contracts/token/ERC20/ERC20.sol";
import {ERC20Permit} from "@openzeppelin/contracts/token/ERC20/extensions/ERC20Permit.sol";
import {ERC3009} from "@openzeppelin/contracts/token/ERC20/extensions/draft-ERC3009.sol";

/// @notice A worthless dollar for test networks, with USDC's decimals and its two kinds of signed transfer.
contract TestDollar is ERC20Permit, ERC3009 {
    address public immutable minter;

    error ZeroMinter();
    error NotMinter(address caller);

    constructor(address minter_) ERC20("Remit Test Dollar", "tUSD") ERC20Permit("Remit Test Dollar") {
        require(minter_ != address(0), ZeroMinter());
        minter = minter_;
    }

    function mint(address to, uint256 amount) external {
        require(msg.sender == minter, NotMinter(msg.sender));
        _mint(to, amount);
    }

    function decimals() public pure override returns (uint8) {
        return 6;
    }
}
