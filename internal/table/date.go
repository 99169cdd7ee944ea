package table

import (
	"regexp"
	"strings"
	"time"

	"remit/internal/fault"
)

var (
	// stamp splits upper-case text into a date, a time of day and a zone, after any weekday.
	stamp = regexp.MustCompile(`^(?:(?:MON|TUE|WED|THU|FRI|SAT|SUN)[A-Z]*,? )?(.+?)` +
		`(?:(?:T|,? | AT )(\d{1,2}:\d\d(?::\d\d(?:[.,]\d+)?)?(?: ?[AP]M)?) ?(.*))?$`)
	namedUTC = regexp.MustCompile(`^(?:UTC|GMT|Z)|\s*UTC$`)
	// Dots are missing on purpose: whoever writes 01.02.2027 puts the day first.
	eitherOrder = regexp.MustCompile(`^\d{1,2}[/-]\d{1,2}[/-]\d{4}$`)
	serial      = regexp.MustCompile(`^\d+([.,]\d+)?$`)
	shortYear   = regexp.MustCompile(`^\d{1,2}[/.-]\d{1,2}[/.-]\d\d$`)

	dateLayouts = []string{
		"2006-1-2", "2006/1/2", "2006.1.2", "2.1.2006",
		"2 Jan 2006", "2 January 2006", "2-Jan-2006", "2-Jan-06",
		"Jan 2, 2006", "January 2, 2006", "Jan 2 2006", "January 2 2006",
	}
	clockLayouts = []string{"15:04:05", "15:04", "3:04:05PM", "3:04PM"}
	zoneLayouts  = []string{"-07:00", "-0700", "-07"}
)

// ParseTime reads RFC 3339 and the spellings of spreadsheets that have one reading. No zone means UTC.
func ParseTime(text string) (time.Time, error) {
	refuse := func(why string) (time.Time, error) {
		return time.Time{}, fault.BadRequest.Errorf("%s %s", Quote(text), why).
			WithFix("write it as 2027-01-31, 2027-01-31 18:00 or 2027-01-31T18:00:00-05:00")
	}
	parts := stamp.FindStringSubmatch(strings.ToUpper(strings.Join(strings.Fields(text), " ")))
	if parts == nil {
		return refuse("is not a date")
	}
	date, ok := parseAny(parts[1], dateLayouts...)
	if eitherOrder.MatchString(parts[1]) {
		slashed := strings.ReplaceAll(parts[1], "-", "/")
		dayFirst, isDayFirst := parseAny(slashed, "2/1/2006")
		date, ok = parseAny(slashed, "1/2/2006")
		if ok && isDayFirst && !date.Equal(dayFirst) {
			return refuse("could be " + dayFirst.Format("2 January") + " or " + date.Format("2 January"))
		} else if isDayFirst {
			date, ok = dayFirst, true
		}
	}
	switch {
	case serial.MatchString(parts[1]):
		return refuse("is a number, such as a spreadsheet's count of days, and not a date")
	case shortYear.MatchString(parts[1]):
		return refuse("does not say which number is the year")
	case !ok:
		return refuse("is not a date")
	case date.Year() < 1970 || date.Year() > 9998:
		return refuse("is not in the years 1970 to 9998")
	case parts[2] == "":
		return date, nil
	}
	clock, ok := parseAny(strings.ReplaceAll(parts[2], " ", ""), clockLayouts...)
	if !ok {
		return refuse("has no such time of day")
	}
	offset := 0
	if zone := namedUTC.ReplaceAllString(parts[3], ""); zone != "" {
		zoned, ok := parseAny(zone, zoneLayouts...)
		if !ok {
			return refuse("has a zone that is neither UTC nor an offset such as -05:00")
		}
		_, offset = zoned.Zone()
	}
	return time.Date(date.Year(), date.Month(), date.Day(), clock.Hour(), clock.Minute(), clock.Second()-offset, 0, time.UTC), nil
}

func parseAny(text string, layouts ...string) (time.Time, bool) {
	for _, layout := range layouts {
		if t, err := time.Parse(layout, text); err == nil {
			return t, true
		}
	}
	return time.Time{}, false
}
