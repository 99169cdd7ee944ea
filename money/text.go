package money

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

const decimals = 6

var decimal = regexp.MustCompile(`^([+-]?)(\d*)(?:\.(\d*))?$`)

// Parse reads a plain decimal such as "2.50". It never rounds: a seventh decimal is an error.
func Parse[T Amount | Shares | Price | Gas](text string) (T, error) {
	parts := decimal.FindStringSubmatch(strings.TrimSpace(text))
	if parts == nil || parts[2]+parts[3] == "" {
		return 0, fmt.Errorf("%q is not a decimal number such as 2.50", text)
	}
	fraction := strings.TrimRight(parts[3], "0")
	if len(fraction) > decimals {
		return 0, fmt.Errorf("%q has more than %d decimals", text, decimals)
	}
	units, err := strconv.ParseInt(parts[1]+parts[2]+fraction+strings.Repeat("0", decimals-len(fraction)), 10, 64)
	if err != nil {
		return 0, fmt.Errorf("%q is too large", text)
	}
	return T(units), nil
}

// format writes at least two decimals, and no zero after them.
func format(units int64) string {
	sign, digits := "", strconv.FormatInt(units, 10)
	if units < 0 {
		sign, digits = "-", digits[1:]
	}
	digits = strings.Repeat("0", max(0, decimals+1-len(digits))) + digits
	point := len(digits) - decimals
	return sign + digits[:point] + "." + digits[point:point+2] + strings.TrimRight(digits[point+2:], "0")
}

func unmarshal[T Amount | Shares | Price | Gas](into *T, text []byte) (err error) {
	*into, err = Parse[T](string(text))
	return err
}

func (a Amount) String() string { return format(int64(a)) }
func (s Shares) String() string { return format(int64(s)) }
func (p Price) String() string  { return format(int64(p)) }
func (g Gas) String() string    { return format(int64(g)) }

// Signed writes a profit with its plus sign.
func (a Amount) Signed() string {
	if a > 0 {
		return "+" + a.String()
	}
	return a.String()
}

// MarshalText writes a decimal string.
func (a Amount) MarshalText() ([]byte, error) { return []byte(a.String()), nil }

// MarshalText writes a decimal string.
func (s Shares) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// MarshalText writes a decimal string.
func (p Price) MarshalText() ([]byte, error) { return []byte(p.String()), nil }

// MarshalText writes a decimal string.
func (g Gas) MarshalText() ([]byte, error) { return []byte(g.String()), nil }

// UnmarshalText reads what Parse reads.
func (a *Amount) UnmarshalText(text []byte) error { return unmarshal(a, text) }

// UnmarshalText reads what Parse reads.
func (s *Shares) UnmarshalText(text []byte) error { return unmarshal(s, text) }

// UnmarshalText reads what Parse reads.
func (p *Price) UnmarshalText(text []byte) error { return unmarshal(p, text) }

// UnmarshalText reads what Parse reads.
func (g *Gas) UnmarshalText(text []byte) error { return unmarshal(g, text) }
