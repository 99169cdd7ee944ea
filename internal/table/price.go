package table

import (
	"math/big"
	"regexp"
	"strings"

	"remit/internal/fault"
	"remit/money"
)

// Nothing from 0 to 1 has a thousands separator, so a comma can only be a decimal one.
var number = regexp.MustCompile(`^\$?([+-]?(?:\d{1,20}|\d{0,20}[.,]\d{1,80})(?:[eE][+-]?\d{1,3})?)[\s\p{Zs}]*([%¢]?)$`)

// ParsePrice reads a price or a probability, such as 0.65, 0,65, 65% or 5E-04, to the nearest millionth.
func ParsePrice(text string) (money.Price, error) {
	parts := number.FindStringSubmatch(trim(text))
	if parts == nil {
		return 0, fault.BadRequest.Errorf("%s is not a number", Quote(text)).WithFix("write it as 0.65 or 65%%")
	}
	value, _ := new(big.Rat).SetString(strings.Replace(parts[1], ",", ".", 1)) // the pattern admits nothing else
	if value.Sign() < 0 {
		return 0, fault.BadRequest.Errorf("%s is negative", Quote(text)).WithFix("write a number from 0 to 1")
	}
	if parts[2] != "" {
		value.Quo(value, big.NewRat(100, 1))
	}
	// Rounding comes first, so that 1.0000000000000002 is 1.
	price, err := money.Parse[money.Price](value.FloatString(6))
	if err != nil || price > money.One {
		return 0, fault.BadRequest.Errorf("%s is over 1", Quote(text)).
			WithFix("write a number from 0 to 1, or a percentage with its sign: 0.655 or 65.5%%")
	}
	return price, nil
}
