// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {Strings} from "@openzeppelin/contracts/utils/Strings.sol";

/// @notice Writes a timestamp for people.
library Calendar {
    /// @notice Such as "2027-01-15 08:05", in UTC.
    function minute(uint256 time) internal pure returns (string memory) {
        (uint256 year, uint256 month, uint256 day) = (1970, 1, time / 1 days);
        for (; day >= 337 + _length(year, 2); ++year) {
            day -= 337 + _length(year, 2);
        }
        for (; day >= _length(year, month); ++month) {
            day -= _length(year, month);
        }
        string memory date = string.concat(Strings.toString(year), "-", _two(month), "-", _two(day + 1));
        return string.concat(date, " ", _two(time % 1 days / 1 hours), ":", _two(time % 1 hours / 1 minutes));
    }

    /// @dev The months other than February have 337 days.
    function _length(uint256 year, uint256 month) private pure returns (uint256) {
        if (month == 2) return year % 4 == 0 && (year % 100 != 0 || year % 400 == 0) ? 29 : 28;
        return month == 4 || month == 6 || month == 9 || month == 11 ? 30 : 31;
    }

    function _two(uint256 value) private pure returns (string memory) {
        return string.concat(value < 10 ? "0" : "", Strings.toString(value));
    }
}
