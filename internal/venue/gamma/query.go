package gamma

import (
	"math"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"

	"remit/internal/table"
	"remit/money"
)

// maxValues bounds a filter that takes a list.
const maxValues = 100

// query reads a request's parameters, and keeps the first fault. One that is empty counts as left out.
type query struct {
	url.Values
	refuse func(format string, args ...any) error
	err    error
}

func (q *query) fail(format string, args ...any) {
	if q.err == nil {
		q.err = q.refuse(format, args...)
	}
}

// parsed gives a parameter's value, and whether it has one.
func parsed[T any](q *query, name, want string, parse func(string) (T, error)) (value T, given bool) {
	text := q.Get(name)
	if text == "" {
		return value, false
	}
	value, err := parse(text)
	if err != nil {
		q.fail("%s %s is not %s", name, table.Quote(text), want)
	}
	return value, err == nil
}

func (q *query) flag(name string) (on, given bool) {
	return parsed(q, name, "true or false", strconv.ParseBool)
}

func (q *query) amount(name string) (money.Amount, bool) {
	return parsed(q, name, "a number with up to six decimals", money.Parse[money.Amount])
}

// span is a range of amounts, with both ends included.
type span struct{ least, most number }

var anyAmount = span{0, math.MaxInt64}

func (s span) has(n number) bool { return s.least <= n && n <= s.most }

// span reads a parameter's _min and _max.
func (q *query) span(name string) span {
	s := anyAmount
	if least, given := q.amount(name + "_min"); given {
		s.least = number(least)
	}
	if most, given := q.amount(name + "_max"); given {
		s.most = number(most)
	}
	return s
}

func (q *query) time(name string) (time.Time, bool) {
	return parsed(q, name, "a date or a time such as 2027-06-30T12:00:00Z", table.ParseTime)
}

func (q *query) count(name string, otherwise int) int {
	n, given := parsed(q, name, "a whole number, 0 or more", func(text string) (uint64, error) { return strconv.ParseUint(text, 10, 31) })
	if !given {
		return otherwise
	}
	return int(n)
}

// set reads a list, which is repeated or has commas, in lower case. It is nil if the list is left out.
// A slug may hold a comma, so a value also counts whole.
func (q *query) set(name string) map[string]bool {
	var set map[string]bool
	count := 0
	for _, value := range q.Values[name] {
		if value == "" {
			continue
		}
		items := strings.SplitN(value, ",", maxValues+1)
		if count += len(items); count > maxValues {
			q.fail("%s has more than %d values", name, maxValues)
			break
		}
		if set == nil {
			set = map[string]bool{}
		}
		for _, item := range append(items, value) {
			set[strings.ToLower(strings.TrimSpace(item))] = true
		}
	}
	return set
}

// among reports whether a set has any of the names, whatever their case.
func among(set map[string]bool, names ...string) bool {
	return slices.ContainsFunc(names, func(name string) bool { return set[strings.ToLower(name)] })
}

func hasText(text, part string) bool {
	return strings.Contains(strings.ToLower(text), strings.ToLower(part))
}
