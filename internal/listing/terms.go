package listing

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"remit/market"
	"remit/money"
)

// fits reports whether a book with this tick can have the price as its midpoint, with room for so many
// levels on each side.
func fits(tick, price money.Price, levels money.Price) bool {
	return price%(tick/2) == 0 && min(price, price.Opposite()) > levels*tick
}

// tickFor keeps the recorded tick if it fits the price. Otherwise it gives the coarsest usual tick that
// fits with room for the maker's five levels, or else the finest.
func tickFor(price, recorded money.Price) money.Price {
	if slices.Contains(market.Ticks, recorded) && fits(recorded, price, 1) {
		return recorded
	}
	for _, tick := range []money.Price{10_000, 1_000} {
		if fits(tick, price, 5) {
			return tick
		}
	}
	return finestTick
}

// slugify makes a name that is easy to type from the first words of a question.
func slugify(question string) string {
	const longest = 60
	var slug []rune
	for _, word := range strings.FieldsFunc(strings.ToLower(norm.NFC.String(question)), func(r rune) bool {
		return !unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark)
	}) {
		if len(slug) > 0 && len(slug)+len(word) >= longest {
			break
		}
		slug = append(slug, []rune("-"+word)...)
	}
	if len(slug) == 0 {
		return "market"
	}
	return string(slug[1:min(len(slug), longest+1)])
}

// names hands out slugs that no market or group has.
type names struct {
	board *Board
	// taken has the names that this batch uses, and next the suffix to try for each stem.
	taken map[string]bool
	next  map[string]int
}

func (b *Board) freeNames() names { return names{b, map[string]bool{}, map[string]int{}} }

func (n names) free(name string) bool {
	_, listed := n.board.Lookup(name)
	return !listed && n.board.Group(name) == nil && !n.taken[fold(name)]
}

func (n names) claim(stem string) string {
	slug := stem
	for !n.free(slug) {
		n.next[stem]++
		slug = stem + "-" + strconv.Itoa(n.next[stem]+1)
	}
	n.taken[fold(slug)] = true
	return slug
}
