package date

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/howdah-mr/howdah/java/date"
	"github.com/howdah-mr/howdah/java/date/javatime"
)

var classes = []string{"LocalDate", "LocalTime", "LocalDateTime", "Instant", "ZonedDateTime", "YearMonth"}

func (d dice) zoneID() string {
	if d.oneIn(5) {
		return pick(d, "Z", "+02:00", "-03:30", "+05:45:30", "GMT+8", "UTC-1", "UT", "GMT", "-00:00:30")
	}
	return date.GetTimeZone(d.region()).ToZoneID().ID()
}

// zoned returns the arguments for a ZonedDateTime.
func (d dice) zoned(zone string) step {
	millis := d.instant(zone)
	if d.oneIn(40) {
		millis = d.inYears(-20_000, 200_000)
	}
	return step{millis, pick(d, 0, 0, 1000*d.IntN(1000), d.IntN(1_000_000)), zone}
}

var usualTimePatterns = []string{
	"yyyy-MM-dd HH:mm:ss", "uuuu-MM-dd['T'HH:mm[:ss[.SSS]]][XXX]", "dd/MMM/yyyy:HH:mm:ss Z", "EEE MMM dd HH:mm:ss zzz yyyy", "yyyyMMddHHmmssSSS",
	"M/d/yy h:mm a", "uuuu-DDD HH:mm VV", "EEEE, MMMM d, yyyy G", "YYYY-ww-e", "uuuu MM W EEE", "yyyy-MM", "QQQ MMM uu", "MMM ppd HH:mm:ss uuuu", "uuuuMMdd kk:mm O",
}

func (d dice) timePattern() string {
	var pattern strings.Builder
	pattern.WriteString(pick(d, "", "", "uuuu-MM-dd ", "HH:mm ", "yyyy-MM-dd HH:mm:ss "))
	hasWeekday := false
	for range d.between(1, 5) {
		counts := pick(d, strings.Fields(`G145 u1234 y12345 Y124 Q12345 q12345 M12345 L12345 w12 W1 D123 d12 g16 E1345 e12345 c1345 F1
			a1 h12 K12 k12 H12 m12 s12 S1369 A18 n19 N1 V2 z14 O14 X12345 x12345 Z1345`)...)
		if strings.ContainsAny(counts, "Eec") {
			if hasWeekday { // Which of two counts in Java changes from run to run.
				continue
			}
			hasWeekday = true
		}
		letters := strings.Repeat(counts[:1], int(counts[d.between(1, len(counts)-1)]-'0'))
		if d.oneIn(30) {
			letters = " " + strings.Repeat("p", d.between(2, 9)) + letters + " "
		}
		letters += pick(d, "", " ", " ", " ", "-", ":", "'T'", "''", " 'o''clock' ", "年")
		pattern.WriteString(pick(d, letters, letters, letters, letters, "["+letters+"]", "["+letters))
	}
	if d.oneIn(30) {
		return pattern.String() + pick(d, "]]]]]]", "'", "#", "b", " p", " ddd", " V", " OO", " cc", " SSSSSSSSSS", " aa", " zzzzz")
	}
	return pattern.String()
}

// endsInOffset matches a text for which Java's message is that of an index out of range.
var endsInOffset = regexp.MustCompile(`GMT[+-].{0,4}$`)

// formatterScript draws a usual formatter, or else a wild pattern.
func (d dice) formatterScript(wild bool) script {
	s := script{pick(d, step{"constant", pick(d, slices.Sorted(maps.Keys(constants))...)}, step{"pattern", pick(d, usualTimePatterns...), d.locale()})}
	if wild {
		s = script{{"pattern", d.timePattern(), d.locale()}}
	}
	if d.oneIn(2) {
		s = append(s, step{"withStyle", pick(d, "STRICT", "SMART", "LENIENT")})
	}
	if d.oneIn(4) {
		s = append(s, step{"withZone", d.zoneID()})
	}
	for range 2 {
		s = append(s, append(step{"value"}, d.zoned(d.zoneID())...), step{"format", "ZonedDateTime"})
		results := playTimes(s)
		text := results[len(results)-1]
		for _, text := range []string{text, text, d.mangle(text), d.mangle(text)} {
			if endsInOffset.MatchString(text) {
				continue
			}
			s = append(s, step{"parse", pick(d, "LocalDate", "OffsetDateTime", pick(d, classes...), pick(d, classes...), pick(d, classes...)), text})
		}
	}
	return append(s, step{"format", pick(d, classes...)})
}

func (d dice) usualFormatterScript() script { return d.formatterScript(false) }

func (d dice) arithmeticScript() script {
	zone := d.zoneID()
	value := d.zoned(zone)
	s := script{{"zone", d.mangle(d.zoneID())}, append(step{"value"}, value...)}
	if d.oneIn(4) {
		s[1] = step{"of", d.between(1890, 2050), d.between(1, 13), d.between(25, 31), d.between(0, 24), d.between(0, 60), d.between(0, 59), 0, zone}
	}
	s = append(s, step{"fields"}, step{"atZone", 30 * d.between(-4, 4)}, step{"startOfDay"}, step{"truncate", d.between(0, int(javatime.Days))})
	for range 3 {
		class, unit := pick(d, "ZonedDateTime", pick(d, classes...)), d.between(0, int(javatime.Years))
		end := pick(d, d.zoned(d.zoneID()), step{value.long(0) + int64(d.between(-70, 70))*43_200_000, d.IntN(1_000_000), zone})
		s = append(s, step{"plus", class, pick(d, 1, -1, d.between(-50, 50), d.between(-1e6, 1e6)), unit}, append(step{"until", class, unit}, end...))
	}
	return s
}

// methodScript draws calls that change one field, compare two values, or make a Duration.
func (d dice) methodScript() script {
	zone := d.zoneID()
	value := d.zoned(zone)
	near := step{value.long(0) + pick(d, 0, int64(d.between(-2000, 2000))), pick(d, value.long(1), 0), pick(d, zone, d.zoneID())}
	s := script{append(step{"value"}, value...), {"others"}, {"keys"}, append(step{"against"}, pick(d, near, d.zoned(d.zoneID()))...)}
	s = append(s, step{"duration", pick(d, 0, -1, d.between(-5000, 5000)), d.between(0, int(javatime.Days))})
	limits := map[string]int{
		"YEAR": 2400, "MONTH_OF_YEAR": 12, "DAY_OF_MONTH": 31, "DAY_OF_YEAR": 366, "DAY_OF_WEEK": 7,
		"HOUR_OF_DAY": 23, "MINUTE_OF_HOUR": 59, "SECOND_OF_MINUTE": 59, "NANO_OF_SECOND": 999_999_999,
	}
	for range 4 {
		field := pick(d, slices.Sorted(maps.Keys(limits))...)
		s = append(s, step{"with", field, pick(d, 1, 2, limits[field], d.between(0, limits[field]+1))})
	}
	return s
}
