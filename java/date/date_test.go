package date

import (
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/howdah-mr/howdah/internal/system/spare"
	"github.com/howdah-mr/howdah/java"
	"github.com/howdah-mr/howdah/java/date/javatime"
)

// Package compat_test/date compares the answers with Java's.

const (
	logPattern = "dd/MMM/yyyy:HH:mm:ss Z"
	logDate    = "13/Mar/2011:03:30:00 -0400"
	logMillis  = 1300001400000
)

func TestARecordCostsNoMemory(t *testing.T) {
	line, buffer := []byte(logDate+` "GET / HTTP/1.1"`), make([]byte, 0, 64)
	allocations := testing.AllocsPerRun(10, func() {
		format, _ := NewSimpleDateFormat(logPattern)
		format.SetTimeZone(GetTimeZone("GMT+8"))
		d, err := format.ParseBytes(line)
		if err != nil {
			t.Fatal(err)
		}
		c := NewCalendar()
		c.SetTime(d)
		c.Set(HourOfDay, 0)
		c.Add(Month, 1)
		buffer = MustSimpleDateFormat("yyyy-MM-dd z").Append(buffer[:0], c.Time())
	})
	if allocations != 0 {
		t.Errorf("%v allocations", allocations)
	}
}

func TestTasksCanShareAFormatAndACalendar(t *testing.T) {
	format := MustSimpleDateFormat("yyyy-MM-dd HH:mm:ss z")
	format.SetTimeZone(GetTimeZone("America/Los_Angeles"))
	c := NewCalendarOf(2011, February, 30, 0, 0, 0)
	defer spare.Offer(1, 0)() // as if a job ran
	var tasks sync.WaitGroup
	for task := range int64(4) {
		tasks.Go(func() {
			if c.Get(Month) != March || c.Before(c) {
				t.Error("30 February is not in March")
			}
			for i := range int64(500) {
				want := NewDate(logMillis + (task*500+i)*millisPerDay)
				if got, err := format.Parse(format.Format(want)); err != nil || got != want {
					t.Errorf("%d comes back as %d, %v", want.Time(), got.Time(), err)
				}
			}
		})
	}
	tasks.Wait()
}

func TestAnErrorKeepsItsTextWhenTheRecordIsOverwritten(t *testing.T) {
	line := []byte("13/Mär/2011")
	_, err := MustSimpleDateFormat(logPattern).ParseBytes(line)
	clear(line)
	if bad, ok := errors.AsType[*ParseError](err); !ok || *bad != (ParseError{"13/Mär/2011", 3}) {
		t.Errorf("got %#v", err)
	}
}

func TestTwoDigitsNameTheHundredYearsFromEightyYearsAgo(t *testing.T) {
	format := MustSimpleDateFormat("yy-MM-dd")
	for _, years := range []int{-79, 0, 19} {
		want := time.Now().AddDate(years, 0, 0)
		d, err := format.Parse(want.Format("06-") + "07-01")
		if got := int(d.Year()) + 1900; err != nil || got != want.Year() {
			t.Errorf("got %d, %v, want %d", got, err, want.Year())
		}
	}
}

// log outlives its test, which may be repeated, because each warning comes once in a process.
var log strings.Builder

func TestALateDefaultZoneAndALayoutOfGoAreWarnedOf(t *testing.T) {
	defer slog.SetDefault(slog.Default())
	slog.SetDefault(slog.New(slog.NewTextHandler(&log, nil)))
	original := DefaultTimeZone()
	format := MustSimpleDateFormat("15:04")
	format.Format(Date{})
	SetDefaultTimeZone(GetTimeZone("GMT+1:23"))
	SetDefaultTimeZone(TimeZone{})
	if format.TimeZone() != original || DefaultTimeZone() != original {
		t.Errorf("the format has %v, and the default is %v", format.TimeZone(), DefaultTimeZone())
	}
	for _, want := range []string{"default=GMT+01:23", "layout of Go's"} {
		if !strings.Contains(log.String(), want) {
			t.Errorf("no %q in %q", want, &log)
		}
	}
}

func TestASharedFormatAndCalendarCostNoMemory(t *testing.T) {
	format, c := MustSimpleDateFormat("z"), NewCalendar()
	defer spare.Offer(1, 0)() // as if a job ran
	allocations := testing.AllocsPerRun(10, func() {
		_, _ = format.Parse("PST")
		_, _ = format.Clone().Parse("JST")
		c.Get(Year)
	})
	if allocations != 0 {
		t.Errorf("%v allocations", allocations)
	}
}

func TestAMistakeInTheProgramIsNamed(t *testing.T) {
	for want, mistake := range map[string]func(){
		`"yyyy-MM-ddTHH"`:         func() { MustSimpleDateFormat("yyyy-MM-ddTHH") },
		`"uuuu-MM-ddTHH"`:         func() { javatime.MustFormatterOfPattern("uuuu-MM-ddTHH") },
		"ZONE_OFFSET":             func() { NewCalendar().Add(ZoneOffset, 1) },
		"by NewSimpleDateFormat":  func() { new(SimpleDateFormat).Format(Date{}) },
		"or MustSimpleDateFormat": func() { new(SimpleDateFormat).SetLenient(false) },
		"by NewCalendar":          func() { new(Calendar).Get(Year) },
		"by FormatterOfPattern":   func() { javatime.LocalDate{}.Format(new(javatime.DateTimeFormatter)) },
		"such as ISOLocalDate":    func() { _, _ = javatime.ParseLocalDate("", nil) },
	} {
		func() {
			defer func() {
				if got := fmt.Sprint(recover()); !strings.Contains(got, want) {
					t.Errorf("no %s in %s", want, got)
				}
			}()
			mistake()
		}()
	}
}

func TestJSONKeepsEachValue(t *testing.T) {
	type record struct {
		Date    Date
		Day     javatime.LocalDate
		Time    javatime.LocalTime
		Local   javatime.LocalDateTime
		Zoned   javatime.ZonedDateTime
		Instant javatime.Instant
		Month   javatime.YearMonth
		Zone    javatime.ZoneID
	}
	d := NewDate(logMillis + 250)
	z := d.ToInstant().AtZone(javatime.MustZoneOf("Asia/Tokyo"))
	full := record{d, z.ToLocalDate(), z.ToLocalTime(), z.ToLocalDateTime(), z, z.ToInstant(), javatime.YearMonthFrom(z), z.Zone()}
	for _, want := range []record{{}, full} {
		var got record
		text, err := json.Marshal(want)
		if err := errors.Join(err, json.Unmarshal(text, &got)); err != nil || got != want {
			t.Errorf("%s comes back as %v, %v", text, got, err)
		}
	}
}

func TestCalendarsAreComparedWithoutBeingChanged(t *testing.T) {
	wrong, right := NewCalendarOf(2011, February, 30, 0, 0, 0), NewCalendarOf(2011, March, 1, 0, 0, 0)
	wrong.SetLenient(false)
	if !wrong.After(right) || !right.Before(wrong) || right.CompareTo(right.Clone()) != 0 || wrong.Complete() == nil {
		t.Error("30 February must count as 2 March, and stay wrong")
	}
}

func FuzzSimpleDateFormat(f *testing.F) {
	f.Add(logPattern, logDate, int64(logMillis), false)
	f.Add("GyyYYwWDFEuakKhSzX 'o''clock'", "AD1E9∞-٣ 😀", int64(-1<<63), true)
	f.Add("yyyyMMdd", "9E999999999"+strings.Repeat("9", 30), int64(1<<63-1), false)
	f.Fuzz(func(t *testing.T, pattern, text string, millis int64, strict bool) {
		format, err := NewSimpleDateFormat(pattern)
		if err != nil {
			return
		}
		format.SetLenient(!strict)
		format.SetTimeZone(GetTimeZone("America/New_York"))
		for _, text := range []string{text, format.Format(NewDate(millis))} {
			_, err := format.Parse(text)
			if bad, ok := errors.AsType[*ParseError](err); err != nil && (!ok || bad.ErrorOffset > java.Length(text)) {
				t.Errorf("%#v", err)
			}
			format.ParseAt(text, java.NewParsePosition(int(millis%8)))
		}
	})
}

func FuzzGetTimeZone(f *testing.F) {
	f.Add("GMT+5:30")
	f.Fuzz(func(t *testing.T, id string) {
		if z := GetTimeZone(id); GetTimeZone(z.ID()) != z {
			t.Errorf("%q gives %v, whose id is that of another zone", id, z)
		}
	})
}
