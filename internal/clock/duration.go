package clock

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"
)

// Day is 24 hours.
const Day = 24 * time.Hour

// Duration is a span of time that reads and writes as text such as "90s", "1h30m" or "7d".
type Duration time.Duration

var leadingDays = regexp.MustCompile(`^(-?)(\d{1,5})d(.*)$`)

// Std is the span as the standard library has it.
func (d Duration) Std() time.Duration { return time.Duration(d) }

func (d Duration) String() string {
	rest, text := d.Std().Abs().Truncate(time.Second), ""
	for _, unit := range []struct {
		name string
		span time.Duration
	}{{"d", Day}, {"h", time.Hour}, {"m", time.Minute}, {"s", time.Second}} {
		if n := rest / unit.span; n > 0 {
			text += strconv.Itoa(int(n)) + unit.name
			rest %= unit.span
		}
	}
	switch {
	case text == "":
		return d.Std().String()
	case d < 0:
		return "-" + text
	}
	return text
}

// MarshalText writes whole seconds.
func (d Duration) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

// UnmarshalText reads what time.ParseDuration reads, after an optional number of days.
func (d *Duration) UnmarshalText(text []byte) error {
	spelled := strings.TrimSpace(string(text))
	if parts := leadingDays.FindStringSubmatch(spelled); parts != nil {
		days, _ := strconv.Atoi(parts[2]) // the pattern admits digits only
		spelled = parts[1] + strconv.Itoa(days*24) + "h" + parts[3]
	}
	span, err := time.ParseDuration(spelled)
	if err != nil {
		return fmt.Errorf("%q is not a duration such as 90s, 2h or 7d", text)
	}
	*d = Duration(span)
	return nil
}

// Stamp is how a time appears in a sentence.
func Stamp(t time.Time) string { return t.UTC().Format("2006-01-02 15:04:05 UTC") }
