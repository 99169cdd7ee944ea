package clock_test

import (
	"context"
	"errors"
	"strings"
	"testing"
	"time"

	"remit/internal/clock"
)

func TestDurationsReadAsTypedAndReadWhatTheyWrite(t *testing.T) {
	for typed, written := range map[string]string{
		"90s": "1m30s", "7d": "7d", "1d12h": "1d12h", "  36h  ": "1d12h", "1.5h": "1h30m", "0": "0s", "500ms": "500ms", "-25h": "-1d1h",
	} {
		var first, second clock.Duration
		err := first.UnmarshalText([]byte(typed))
		text, _ := first.MarshalText()
		if err := errors.Join(err, second.UnmarshalText(text)); err != nil || string(text) != written || first != second {
			t.Errorf("%q is written %s, and read back as %s: %v", typed, text, second, err)
		}
	}
}

func TestWhatIsNoDurationIsRefusedByName(t *testing.T) {
	for _, text := range []string{"", "60", "d", "1.5d", "1d5", "1d-5h", "1 hour", "1w", "999999d"} {
		if err := new(clock.Duration).UnmarshalText([]byte(text)); err == nil || !strings.Contains(err.Error(), `"`+text+`"`) {
			t.Errorf("%q gave %v", text, err)
		}
	}
}

func TestAManualClockJumpsForwardAndNeverBack(t *testing.T) {
	manual := clock.NewManual(time.Date(2026, 1, 1, 13, 0, 0, 0, time.FixedZone("", 3600)))
	start := manual.Now()
	manual.Advance(time.Minute)
	err := errors.Join(manual.Until(t.Context(), start.Add(time.Hour)), manual.Until(t.Context(), start))
	if got := clock.Stamp(manual.Now()); err != nil || got != "2026-01-01 13:00:00 UTC" {
		t.Errorf("it is %s, %v", got, err)
	}
}

func TestAWaitEndsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, c := range []clock.Clock{clock.System{}, clock.NewManual(time.Time{})} {
		if err := c.Until(ctx, c.Now().Add(clock.Day)); !errors.Is(err, context.Canceled) {
			t.Errorf("%T gave %v", c, err)
		}
	}
}
