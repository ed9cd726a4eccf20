import com.fasterxml.jackson.databind.JsonNode;
import java.text.DateFormatSymbols;
import java.text.ParsePosition;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQueries;
import java.time.zone.ZoneRules;
import java.time.zone.ZoneRulesProvider;
import java.util.ArrayList;
import java.util.Calendar;
import java.util.GregorianCalendar;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TimeZone;
import java.util.TreeSet;
import java.util.function.LongFunction;

/** Tabulates Java's answers about time zones, in the form of Howdah's tables "offsets", "names" and "texts". */
public class ZoneTableProbe implements Probe {
  private static final long START = Instant.parse("1800-01-01T00:00:00Z").getEpochSecond();
  private static final long END = Instant.parse("2129-01-01T00:00:00Z").getEpochSecond();
  private static final long STEP = 90 * 86_400;

  private record Period(long offset, long savings) {
    @Override
    public String toString() {
      return offset + " " + savings;
    }
  }

  @Override
  public Object answer(JsonNode question) {
    String release = ZoneRulesProvider.getVersions("UTC").lastKey();
    return switch (question.asText()) {
      case "names" -> release + "\n" + names();
      case "offsets" -> release + "\n" + offsets();
      case "texts" -> release + "\n" + texts();
      default -> release;
    };
  }

  private static TreeSet<String> ids() {
    return new TreeSet<>(List.of(TimeZone.getAvailableIDs()));
  }

  private static String names() {
    List<List<String>> orders = new ArrayList<>();
    List<Locale> locales = List.of(Locale.US, Locale.ROOT);
    for (Locale locale : locales) {
      List<String> order = new ArrayList<>();
      for (String[] row : DateFormatSymbols.getInstance(locale).getZoneStrings()) {
        order.add(row[0]);
      }
      orders.add(order);
    }
    StringBuilder table = new StringBuilder();
    for (String id : ids()) {
      TimeZone zone = TimeZone.getTimeZone(id);
      String region = zone.toZoneId().getId();
      table.append(id).append('\t').append(region.equals(id) ? "" : region);
      for (int i = 0; i < locales.size(); i++) {
        table.append('\t').append(orders.get(i).indexOf(id));
        for (boolean summer : new boolean[] {false, true}) {
          table.append('\t').append(zone.getDisplayName(summer, TimeZone.LONG, locales.get(i)));
          table.append('\t').append(zone.getDisplayName(summer, TimeZone.SHORT, locales.get(i)));
        }
      }
      table.append('\n');
    }
    return table.toString();
  }

  /** For each id and each name, and for each of four formatters: the id's generic name, and the zone that is read from it. */
  private static String texts() {
    List<DateTimeFormatter> formatters = new ArrayList<>();
    TreeSet<String> texts = new TreeSet<>(ZoneId.getAvailableZoneIds());
    for (Locale locale : List.of(Locale.US, Locale.ROOT)) {
      formatters.add(DateTimeFormatter.ofPattern("z", locale));
      formatters.add(DateTimeFormatter.ofPattern("zzzz", locale));
      for (String[] row : DateFormatSymbols.getInstance(locale).getZoneStrings()) {
        texts.addAll(List.of(row));
      }
    }
    StringBuilder table = new StringBuilder();
    for (String text : texts) {
      table.append(text);
      boolean isId = ZoneId.getAvailableZoneIds().contains(text);
      for (DateTimeFormatter formatter : formatters) {
        ParsePosition position = new ParsePosition(0);
        TemporalAccessor parsed = formatter.parseUnresolved(text + " ", position);
        boolean isRead = parsed != null && position.getIndex() == text.length();
        table.append('\t').append(isId ? formatter.withZone(ZoneId.of(text)).format(LocalDate.EPOCH) : "");
        table.append('\t').append(isRead ? parsed.query(TemporalQueries.zoneId()) : "");
      }
      table.append('\n');
    }
    return table.toString();
  }

  private static String offsets() {
    Map<String, List<String>> idsByLine = new LinkedHashMap<>();
    for (String id : ids()) {
      TimeZone zone = TimeZone.getTimeZone(id);
      ZoneRules rules = ZoneId.of(id, ZoneId.SHORT_IDS).getRules();
      Calendar calendar = new GregorianCalendar(zone);
      String legacy = history(rules, second -> legacyPeriod(calendar, second));
      String modern = history(rules, second -> modernPeriod(rules, Instant.ofEpochSecond(second)));
      Period today = new Period(zone.getRawOffset() / 1000, zone.getDSTSavings() / 1000);
      idsByLine.computeIfAbsent(today + "\t" + legacy + "\t" + modern, line -> new ArrayList<>()).add(id);
    }
    StringBuilder table = new StringBuilder();
    idsByLine.forEach((line, ids) -> table.append(String.join(",", ids)).append('\t').append(line).append('\n'));
    return table.toString();
  }

  private static Period legacyPeriod(Calendar calendar, long second) {
    calendar.setTimeInMillis(1000 * second);
    int savings = calendar.get(Calendar.DST_OFFSET);
    return new Period((calendar.get(Calendar.ZONE_OFFSET) + savings) / 1000, savings / 1000);
  }

  private static Period modernPeriod(ZoneRules rules, Instant at) {
    return new Period(rules.getOffset(at).getTotalSeconds(), rules.getDaylightSavings(at).getSeconds());
  }

  /** Java does not tell all changes, so they are searched for: at each step, and where java.time has one. */
  private static String history(ZoneRules rules, LongFunction<Period> periodAt) {
    TreeSet<Long> stops = new TreeSet<>();
    for (long at = START; at < END; at += STEP) {
      stops.add(at);
    }
    for (var change = rules.nextTransition(Instant.ofEpochSecond(START));
        change != null && change.toEpochSecond() < END;
        change = rules.nextTransition(change.getInstant())) {
      stops.add(change.toEpochSecond() - 1);
      stops.add(change.toEpochSecond());
    }
    stops.add(END - 1);

    Period period = periodAt.apply(START);
    StringBuilder history = new StringBuilder().append(period);
    long lastChange = 0;
    long before = START;
    for (long stop : stops) {
      while (!periodAt.apply(stop).equals(period)) {
        long after = stop;
        while (after - before > 1) {
          long middle = before + (after - before) / 2;
          if (periodAt.apply(middle).equals(period)) {
            before = middle;
          } else {
            after = middle;
          }
        }
        period = periodAt.apply(after);
        history.append(' ').append(after - lastChange).append(' ').append(period);
        before = lastChange = after;
      }
      before = stop;
    }
    return history.toString();
  }
}
