package oracle

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"github.com/ethereum/go-ethereum/common"

	"remit/internal/bindings"
	"remit/internal/catalog"
	"remit/internal/clock"
	"remit/internal/fault"
	"remit/internal/feed"
	"remit/internal/table"
)

// grace is how long after its close WindowOracle lets a window settle.
const grace = time.Minute

var windows = bindings.NewWindowOracle()

// series is a run of price windows, as the chain has it.
type series struct {
	number uint64
	bindings.Series
}

// operatorsSeries reads the series that the network's operator has created, oldest first.
func operatorsSeries(r *reader) (all []series) {
	at := r.chain.Contracts
	if at.Windows == nobody {
		return nil
	}
	operator := read(r, at.Oracle, contract.PackOperator(), contract.UnpackOperator)
	for _, number := range read(r, at.Windows, windows.PackSeriesBy(operator), windows.UnpackSeriesBy) {
		all = append(all, series{number, read(r, at.Windows, windows.PackGetSeries(number), windows.UnpackGetSeries)})
	}
	if r.err != nil {
		return nil
	}
	return all
}

// findSeries takes a number, or a name, which means the newest series to have it.
func findSeries(r *reader, name string) (series, error) {
	if _, err := (Directory{r.chain}).find(byWindow); err != nil {
		return series{}, err
	}
	for _, s := range slices.Backward(operatorsSeries(r)) {
		if strings.EqualFold(name, s.name()) || name == strconv.FormatUint(s.number, 10) {
			return s, nil
		}
	}
	if r.err != nil {
		return series{}, r.err
	}
	return series{}, fault.BadRequest.Errorf("unknown series %s", table.Quote(name)).WithFix("give a name or a number from remit window list")
}

// name is such as btc-usd-5m.
func (s series) name() string {
	words := strings.FieldsFunc(strings.ToLower(s.Asset), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	return strings.Join(append(words, clock.Duration(s.cadence()).String()), "-")
}

func (s series) cadence() time.Duration { return time.Duration(s.Cadence) * time.Second }
func (s series) maxAge() time.Duration  { return time.Duration(s.MaxAge) * time.Second }

// start is that of the window so many after the one under way.
func (s series) start(now time.Time, ahead uint64) uint64 {
	return (uint64(now.Unix())/uint64(s.Cadence) + ahead) * uint64(s.Cadence)
}

func (s series) windowAt(r *reader, start uint64) common.Hash {
	return read(r, r.chain.Contracts.Windows, windows.PackWindowAt(s.number, start), windows.UnpackWindowAt)
}

type window struct {
	id    common.Hash
	start uint64
}

// trading gives the windows that have not closed: the one under way and the next, if they were rolled.
func (s series) trading(r *reader) (found []window) {
	for ahead := range uint64(2) {
		start := s.start(r.at.Time, ahead)
		if id := s.windowAt(r, start); id != (common.Hash{}) {
			found = append(found, window{id, start})
		}
	}
	return found
}

// SeriesTerms are what a series' windows share.
type SeriesTerms struct {
	Number  uint64         `json:"number"`
	Name    string         `json:"name"`
	Asset   string         `json:"asset"`
	Cadence clock.Duration `json:"cadence"`
	MaxAge  clock.Duration `json:"max_age"`
	Feed    common.Address `json:"feed,omitzero"`
	// Source is the feed's description of itself.
	Source    string `json:"source"`
	Synthetic bool   `json:"synthetic"`
	Stopped   bool   `json:"stopped"`
}

// terms also reads the series' feed.
func (s series) terms(r *reader) (SeriesTerms, feed.Reading) {
	latest := feed.Reading{Description: "a feed that cannot be read"}
	if r.err == nil {
		var reading feed.Reading
		if reading, r.err = feed.Read(r.ctx, r.chain, r.at, s.Feed); r.err == nil {
			latest = reading
		}
	}
	return s.on(latest), latest
}

func (s series) on(latest feed.Reading) SeriesTerms {
	return SeriesTerms{
		Number: s.number, Name: s.name(), Asset: s.Asset, Cadence: clock.Duration(s.cadence()), MaxAge: clock.Duration(s.maxAge()),
		Feed: s.Feed, Source: latest.Description, Synthetic: latest.Synthetic(), Stopped: s.Stopped,
	}
}

func (t SeriesTerms) show(p catalog.Printer) {
	p.Field("series", "%s: %s every %s, on prices up to %s old", t.Name, t.Asset, t.Cadence, t.MaxAge)
	p.Field("source", "%s", t.Source)
	if t.Feed != nobody {
		p.Field("feed", "%s", t.Feed)
	}
}

// FeedRound is one price of a feed.
type FeedRound struct {
	// Round is the phase and the number in it, such as "6:1234".
	Round   string    `json:"round"`
	Price   string    `json:"price"`
	Updated time.Time `json:"updated"`
	// Stale says that it is too old to stand for the time that it was read for.
	Stale bool `json:"stale"`
}

func (f FeedRound) String() string {
	text := fmt.Sprintf("%s, in round %s of %s", f.Price, f.Round, clock.Stamp(f.Updated))
	if f.Stale {
		text += " (stale)"
	}
	return text
}

// ListSeries asks for the operator's series.
type ListSeries struct{}

// SeriesList is the operator's series.
type SeriesList struct {
	Mode   string       `json:"mode"`
	Series []SeriesInfo `json:"series"`
}

// SeriesInfo is a series, and its windows that are trading.
type SeriesInfo struct {
	SeriesTerms
	// Windows are their slugs, or the conditions of any that the board does not have yet.
	Windows []string `json:"windows"`
}

// Show implements catalog.Output.
func (l SeriesList) Show(p catalog.Printer) {
	p.Lead("Series of price windows on the %s chain: %d.", l.Mode, len(l.Series))
	for _, s := range l.Series {
		p.Gap()
		s.show(p)
	}
}

func (s SeriesInfo) show(p catalog.Printer) {
	s.SeriesTerms.show(p)
	for _, slug := range s.Windows {
		p.Field("trading", "%s", slug)
	}
	if s.Stopped {
		p.Field("stopped", "it rolls no more windows")
	}
}

func (d *Desk) describe(r *reader, s series) SeriesInfo {
	terms, _ := s.terms(r.fork()) // one dead feed must not hide the other series
	info := SeriesInfo{terms, []string{}}
	for _, w := range s.trading(r) {
		name := w.id.Hex()
		if m, listed := d.Board.Lookup(name); listed {
			name = m.Slug
		}
		info.Windows = append(info.Windows, name)
	}
	return info
}

// ListSeries reads the operator's series.
func (d *Desk) ListSeries(ctx context.Context, _ ListSeries) (SeriesList, error) {
	if _, err := d.directory().find(byWindow); err != nil {
		return SeriesList{}, err
	}
	r, out := readNow(ctx, d.Sender.Client), SeriesList{Mode: d.Sender.Mode(), Series: []SeriesInfo{}}
	for _, s := range operatorsSeries(r) {
		out.Series = append(out.Series, d.describe(r, s))
	}
	if r.err != nil {
		return SeriesList{}, r.err
	}
	return out, nil
}

// ShowFeed names a series.
type ShowFeed struct {
	Series string `json:"series" arg:"SERIES" is:"required" help:"the series' name or number"`
}

// FeedInfo is the latest round of a series' feed.
type FeedInfo struct {
	Mode string `json:"mode"`
	SeriesTerms
	Latest FeedRound `json:"latest"`
}

// Show implements catalog.Output.
func (f FeedInfo) Show(p catalog.Printer) {
	p.Lead("%s is %s on the %s chain.", f.Asset, f.Latest.Price, f.Mode)
	f.show(p)
	p.Field("latest", "%s", f.Latest)
	if f.Latest.Stale {
		p.Warn("a window that starts or ends on a stale price is void")
	}
}

// ShowFeed reads a series' feed.
func (d *Desk) ShowFeed(ctx context.Context, in ShowFeed) (FeedInfo, error) {
	r := readNow(ctx, d.Sender.Client)
	s, err := findSeries(r, in.Series)
	if err != nil {
		return FeedInfo{}, err
	}
	terms, latest := s.terms(r)
	if r.err != nil {
		return FeedInfo{}, r.err
	}
	stale := r.at.Time.Sub(latest.Updated) > s.maxAge()
	return FeedInfo{d.Sender.Mode(), terms, FeedRound{feed.RoundName(latest.Round), feed.Format(latest.Price, latest.Decimals), latest.Updated, stale}}, nil
}
