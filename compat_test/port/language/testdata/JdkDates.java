import java.net.*;
import java.nio.charset.StandardCharsets;
import java.text.*;
import java.time.*;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.*;

class JdkDates extends Show {
    static void run() throws Exception {
        dates();
        calendars();
        localTimes();
        instants();
        addresses();
    }

    static void dates() throws ParseException {
        TimeZone york = TimeZone.getTimeZone("America/New_York");
        SimpleDateFormat f = new SimpleDateFormat("yy-MM-dd HH:mm EEEE", Locale.US);
        f.setTimeZone(york);
        f.set2DigitYearStart(new Date(0));
        Date d = f.parse("11-03-13 02:30 Sunday"), alias = d, copy = (Date) d.clone();
        alias.setTime(d.getTime() + 86_400_000L);
        p(f.format(d), f.format(5L), f.toPattern(), f.getTimeZone().getID(), d.before(copy), d.after(copy), d.compareTo(copy), d.equals(copy), d.hashCode(), d.toInstant());
        p(d.toString(), d.getYear(), d.getMonth(), d.getDate(), d.getDay(), d.getHours(), d.getMinutes(), d.getSeconds(), d.getTimezoneOffset(), new Date().after(d));
        p(new Date(99, 0, 2), new Date(99, 0, 2, 3, 4), new Date(99, 0, 2, 3, 4, 5), Date.from(Instant.ofEpochMilli(7)).getTime(), new TreeSet<>(List.of(d, copy)));
        p(york.getRawOffset(), york.getOffset(d.getTime()), york.getDSTSavings(), york.useDaylightTime(), york.inDaylightTime(d), york.toZoneId(), TimeZone.getDefault().getRawOffset());
        Date none = d.before(copy) ? d : null;
        p(d.equals(none), d.equals("text"), d.equals((Object) alias));
        t(() -> none.equals(none));
        DateFormat strict = (DateFormat) f.clone();
        strict.setLenient(false);
        f.applyPattern("MMMM");
        p(strict.isLenient(), f.format(d), new SimpleDateFormat("MMMM", Locale.ROOT).format(d), new SimpleDateFormat("MMMM", Locale.getDefault()).format(d));
        try {
            strict.parse("11-13-45 00:00 Monday");
        } catch (ParseException e) {
            p(e.getMessage());
        }
        t(() -> new SimpleDateFormat("q").toPattern());
    }

    static void calendars() {
        Calendar c = Calendar.getInstance(TimeZone.getTimeZone("Asia/Tokyo"));
        c.clear();
        c.set(2020, Calendar.JANUARY, 31);
        c.add(Calendar.MONTH, 1);
        c.roll(Calendar.HOUR_OF_DAY, 30);
        c.set(Calendar.MINUTE, 61);
        c.setFirstDayOfWeek(Calendar.MONDAY);
        c.setMinimalDaysInFirstWeek(4);
        for (int field = 0; field < Calendar.FIELD_COUNT; field++) p(c.get(field));
        Calendar other = (Calendar) c.clone();
        other.set(2021, 1, 2, 3, 4);
        other.clear(Calendar.SECOND);
        p(other.isSet(Calendar.SECOND), c.getTimeInMillis(), c.getTime().getTime(), c.getActualMaximum(Calendar.DATE), c.getActualMinimum(Calendar.DATE), c.before(other), c.after(other),
            c.compareTo(other), c.toInstant(), c.getTimeZone().getID(), c.getFirstDayOfWeek(), c.getMinimalDaysInFirstWeek(), c.getWeekYear(), c.getWeeksInWeekYear(), c.isLenient());
        c.setTime(new Date(0));
        other.setTimeInMillis(0);
        other.setTimeZone(TimeZone.getTimeZone("UTC"));
        p(c.get(Calendar.HOUR), other.get(Calendar.HOUR), new GregorianCalendar().isLeapYear(1900), new GregorianCalendar(2000, 1, 30).getTime(),
            new GregorianCalendar(2000, 1, 2, 3, 4).getTime(), new GregorianCalendar(2000, 1, 2, 3, 4, 5).getTime(), Calendar.getInstance(Locale.US).get(Calendar.ERA));
        c.setLenient(false);
        c.set(2020, 1, 30, 0, 0, 0);
        t(() -> c.getTime());
    }

    static void localTimes() {
        DateTimeFormatter f = DateTimeFormatter.ofPattern("d MMMM uuuu", Locale.ENGLISH);
        LocalDate d = LocalDate.parse("31 January 2020", f), e = LocalDate.of(2021, 3, 1);
        p(d.toString(), d.format(f), f.withLocale(Locale.ROOT).format(d), d.getYear(), d.getMonthValue(), d.getMonth().name(), d.getDayOfMonth(), d.getDayOfYear(), d.getDayOfWeek().getValue(),
            d.getDayOfWeek().ordinal(), d.getDayOfWeek().equals(DayOfWeek.FRIDAY), d.getDayOfWeek() == DayOfWeek.FRIDAY, d.getMonth().equals(Month.MAY), d.isLeapYear(), d.lengthOfMonth(), d.lengthOfYear(), d.toEpochDay(), d.hashCode());
        p(d.plusYears(1), d.plusMonths(1), d.plusWeeks(1), d.plusDays(1), d.minusYears(1), d.minusMonths(2), d.minusWeeks(1), d.minusDays(1), d.plus(2, ChronoUnit.DAYS), d.minus(2, ChronoUnit.WEEKS),
            d.withYear(1999), d.withMonth(2), d.withDayOfMonth(3), d.withDayOfYear(60), d.compareTo(e) > 0, d.isBefore(e), d.isAfter(e), d.isEqual(e), d.equals(LocalDate.parse("2020-01-31")),
            d.until(e, ChronoUnit.MONTHS), ChronoUnit.DAYS.between(d, e), ChronoUnit.DAYS.toString(), LocalDate.ofEpochDay(-1), LocalDate.ofYearDay(2020, 60), LocalDate.now().isAfter(e));
        t(() -> LocalDate.of(2021, 2, 29));
        t(() -> LocalDate.parse("x"));
        t(() -> d.withDayOfMonth(32));

        LocalTime t = LocalTime.parse("23:59:58.5");
        p(t.getHour(), t.getMinute(), t.getSecond(), t.getNano(), t.withHour(1).withMinute(2).withSecond(3).withNano(4), t.truncatedTo(ChronoUnit.MINUTES), t.toSecondOfDay(), t.toNanoOfDay(),
            t.plusHours(2).plusMinutes(3).plusSeconds(4).plusNanos(5), t.minusHours(2).minusMinutes(3).minusSeconds(4).minusNanos(5), t.compareTo(LocalTime.of(1, 2)) > 0, t.isAfter(LocalTime.of(1, 2, 3)),
            t.isBefore(LocalTime.ofSecondOfDay(9)), t.plus(Duration.ofHours(1)), t.minus(Duration.ofMinutes(1)), LocalTime.now().getHour() < 24);
        LocalDateTime at = LocalDateTime.of(d, t), other = LocalDateTime.of(2020, 1, 2, 3, 4);
        p(at, at.toLocalDate(), at.toLocalTime(), at.toEpochSecond(ZoneOffset.UTC), at.toInstant(ZoneOffset.ofHours(2)), at.compareTo(other) > 0, at.isBefore(other), at.isAfter(other), at.isEqual(other),
            d.atStartOfDay(), d.atTime(t), LocalDateTime.of(2020, 1, 2, 3, 4, 5), LocalDateTime.parse("2020-01-02T03:04"), LocalDateTime.ofEpochSecond(5, 6, ZoneOffset.ofTotalSeconds(60)),
            at.format(DateTimeFormatter.ISO_LOCAL_DATE_TIME), at.format(DateTimeFormatter.BASIC_ISO_DATE), LocalDateTime.now().isAfter(at));
        YearMonth m = YearMonth.from(d);
        p(m.plusMonths(1).atEndOfMonth(), m.atDay(2), m.compareTo(YearMonth.of(2019, 5)) > 0, m.isBefore(YearMonth.parse("2021-01")), m.isAfter(m));
    }

    static void instants() {
        ZoneId york = ZoneId.of("America/New_York");
        Instant i = Instant.parse("2011-11-06T05:30:00.25Z"), j = Instant.ofEpochSecond(9);
        ZonedDateTime z = i.atZone(york), y = ZonedDateTime.parse("2011-11-06T05:30+01:00[Europe/Paris]");
        p(i.getEpochSecond(), i.toEpochMilli(), i.plusMillis(5).minusMillis(1), i.compareTo(j) > 0, i.isBefore(j), i.isAfter(j), Instant.now().isAfter(i), LocalDateTime.ofInstant(i, york));
        p(z, z.plusHours(1), z.getZone().getId(), z.getOffset().getTotalSeconds(), z.toInstant(), z.toEpochSecond(), z.toLocalDateTime().atZone(york), z.withZoneSameInstant(ZoneOffset.UTC),
            z.withZoneSameLocal(ZoneId.systemDefault()).getHour(), z.compareTo(y) > 0, z.isBefore(y), z.isAfter(y), z.isEqual(y), z.equals(i.atZone(ZoneId.of("America/New_York"))), york.hashCode(),
            z.toLocalDate().atStartOfDay(york), ZonedDateTime.ofInstant(j, york), ZonedDateTime.now(york).isAfter(z), DateTimeFormatter.RFC_1123_DATE_TIME.withZone(york).format(i));
        Duration d = Duration.between(j, i);
        p(d, d.getSeconds(), d.toDays(), d.toHours(), d.toMinutes(), d.toMillis(), d.toNanos(), d.negated().abs(), d.isZero(), d.isNegative(), d.plus(Duration.ofDays(1)), d.minus(Duration.ofSeconds(1)),
            d.compareTo(Duration.ofMillis(1)) > 0, Duration.of(3, ChronoUnit.MICROS), Duration.ofNanos(3));
        t(() -> ZoneOffset.ofHours(100));
        List<Instant> all = new ArrayList<>(List.of(i, j));
        all.sort(Instant::compareTo);
        p(all);
        all.sort((a, b) -> b.compareTo(a));
        p(all);
    }

    static void addresses() throws Exception {
        for (String s : new String[] {null, "http://me@Example.org:81/a/../b%20c?q=1#top", "file:x", "mailto:a@b", "no scheme", "/path#name"}) {
            try {
                URL u = new URL(s);
                p(u.getProtocol(), u.getHost(), u.getPort(), u.getDefaultPort(), u.getPath(), u.getFile(), u.getAuthority(), u.getUserInfo(), u.getQuery(), u.getRef(), u.toExternalForm(),
                    u.toURI(), new URL(u, "../z"));
            } catch (MalformedURLException e) {
                p("malformed");
            }
            if (s == null) continue;
            try {
                URI u = new URI(s);
                p(u.getScheme(), u.getAuthority(), u.getRawAuthority(), u.getUserInfo(), u.getRawUserInfo(), u.getHost(), u.getPort(), u.getPath(), u.getRawPath(), u.getQuery(), u.getRawQuery(),
                    u.getFragment(), u.getRawFragment(), u.getSchemeSpecificPart(), u.getRawSchemeSpecificPart(), u.isAbsolute(), u.isOpaque(), u.normalize().toString(), u.resolve("x"),
                    u.resolve(u), u.hashCode(), u.equals(URI.create(s)), u.compareTo(URI.create("a:b")) > 0);
            } catch (URISyntaxException e) {
                p(e.getMessage());
            }
            t(() -> URI.create(s));
        }
        p(URLEncoder.encode("a 你*", "UTF-8"), URLEncoder.encode("你", "GBK"), URLEncoder.encode("é", StandardCharsets.ISO_8859_1), URLDecoder.decode("a+%C3%A9", "utf-8"), URLDecoder.decode("%41"));
        t(() -> URLDecoder.decode("%4", StandardCharsets.UTF_8));
    }
}
