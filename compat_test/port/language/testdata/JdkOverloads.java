import java.text.*;
import java.time.*;
import java.time.temporal.*;
import java.util.*;
import java.util.concurrent.atomic.*;

/** The rarer overloads of what the other programs call. */
class JdkOverloads extends Show {
    static class Plain {
        public boolean equals(Object other) { return super.equals(other); }
    }

    static void run() {
        p(new Boolean("TRUE"), new Byte("-7"), Byte.parseByte("-80", 16), Long.parseLong("+12"), Short.parseShort("zz", 36));
        Plain plain = new Plain();
        p(plain.equals(plain), plain.equals(new Plain()), new Vector<>(List.of(1, 2)));
        p(new DecimalFormat("0.0", DecimalFormatSymbols.getInstance()).format(1.25), NumberFormat.getNumberInstance().format(1234.5678));
        p(new AtomicBoolean().get(), new AtomicInteger().get(), new AtomicLong(5).get());
        List<Integer> shuffled = new ArrayList<>(List.of(3, 1, 2));
        Collections.shuffle(shuffled);
        p(new TreeSet<>(shuffled));
        arrays();
        texts("a", plain);
        texts(null, null);
        for (String day : "2020-02-10 2021-01-03 2024-12-30 2018-11-04".split(" ")) adjusted(LocalDate.parse(day));
        times(ZoneId.of("Asia/Tokyo"), TimeZone.getTimeZone("Asia/Tokyo"));
    }

    static void texts(String text, Plain plain) {
        Plain other = new Plain();
        p("%s-%5.1f".formatted(text, 2.25), Objects.requireNonNullElse(text, "x"), Objects.requireNonNullElse(plain, other) == other);
        StringJoiner joiner = new StringJoiner(", ", "[", "]");
        p(joiner.toString(), joiner.add(text).add(new StringBuilder("b")).length(), new StringJoiner("-").add("").add(text) + "!");
        p(joiner);
    }

    static void adjusted(LocalDate day) {
        ZonedDateTime zoned = day.atStartOfDay(ZoneId.of("America/Sao_Paulo"));
        p(day.with(TemporalAdjusters.firstDayOfMonth()), day.with(TemporalAdjusters.lastDayOfMonth()), day.with(DayOfWeek.MONDAY));
        p(zoned.with(TemporalAdjusters.firstDayOfYear()), day.atStartOfDay().with(TemporalAdjusters.lastDayOfYear()));
        p(day.get(IsoFields.WEEK_OF_WEEK_BASED_YEAR), zoned.get(IsoFields.WEEK_BASED_YEAR), day.get(IsoFields.QUARTER_OF_YEAR));
    }

    static void arrays() {
        boolean[] flags = new boolean[2];
        byte[] bytes = {5, 4, -3, 2, 1};
        float[] floats = {9, 0f, Float.NaN, -0f};
        double[] doubles = {9, 0.0, Double.NaN, -0.0};
        Arrays.fill(flags, true);
        Arrays.fill(bytes, 3, 4, (byte) -9);
        Arrays.sort(bytes, 1, 5);
        Arrays.sort(floats, 1, 4);
        Arrays.sort(doubles, 1, 4);
        p(Arrays.toString(flags), Arrays.toString(bytes), Arrays.toString(floats), Arrays.toString(doubles));
        p(Arrays.binarySearch(new float[] {-0f, 0f, 1}, 0f));
    }

    static void times(ZoneId zone, TimeZone timeZone) {
        p(LocalDate.ofInstant(Instant.ofEpochSecond(60_000), zone), LocalDate.now(zone).getYear() > 2000);
        p(LocalDateTime.now(zone).getYear() > 2000, LocalTime.now(zone).getHour() < 24, ZonedDateTime.now().getYear() > 2000);
        Calendar[] calendars = {Calendar.getInstance(timeZone, Locale.US), new GregorianCalendar(timeZone, Locale.US), new GregorianCalendar(Locale.US)};
        for (Calendar calendar : calendars) {
            calendar.setTimeInMillis(0);
            p(calendar.get(Calendar.HOUR_OF_DAY));
        }
    }
}
