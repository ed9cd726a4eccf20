import com.fasterxml.jackson.databind.JsonNode;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.YearMonth;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.time.format.ResolverStyle;
import java.time.temporal.ChronoField;
import java.time.temporal.ChronoUnit;
import java.time.temporal.IsoFields;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalQuery;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;

/** Runs a script as DateProbe does, on one DateTimeFormatter and one ZonedDateTime. This file suits JDK 8 as well. */
public class TimeProbe implements Probe {
  private DateTimeFormatter formatter;
  private ZonedDateTime value;
  private JsonNode step;

  @Override
  public Object answer(JsonNode script) throws ReflectiveOperationException {
    Locale.setDefault(Locale.US);
    List<String> results = new ArrayList<>();
    for (JsonNode next : script) {
      step = next;
      try {
        results.add(String.valueOf(run()));
      } catch (DateTimeParseException e) {
        results.add(describe(e) + " at " + e.getErrorIndex());
      } catch (RuntimeException e) {
        results.add(describe(e));
        break;
      }
    }
    return results;
  }

  /** Leaves out where a message goes on to list fields, which it does in an order that changes from run to run. */
  private static String describe(Exception e) {
    return DateProbe.describe(e).replaceAll("(?s)(from TemporalAccessor|from temporal).*", "$1");
  }

  private String text(int i) {
    return step.get(i).asText();
  }

  private int n(int i) {
    return step.get(i).asInt();
  }

  private ChronoUnit unit(int i) {
    return ChronoUnit.values()[n(i) < 6 ? n(i) : n(i) + 1]; // Go has no HALF_DAYS.
  }

  private ZonedDateTime zoned(int i) {
    return Instant.ofEpochMilli(step.get(i).asLong()).plusNanos(n(i + 1)).atZone(ZoneId.of(text(i + 2)));
  }

  private static Temporal as(String type, ZonedDateTime t) {
    return (Temporal) t.query(query(type));
  }

  private static TemporalQuery<?> query(String type) {
    switch (type) {
      case "LocalDate": return LocalDate::from;
      case "LocalTime": return LocalTime::from;
      case "LocalDateTime": return LocalDateTime::from;
      case "YearMonth": return YearMonth::from;
      case "Instant": return Instant::from;
      case "OffsetDateTime": return OffsetDateTime::from;
      default: return ZonedDateTime::from;
    }
  }

  private static String describe(Duration d) {
    return DateProbe.join(d, d.getSeconds(), d.getNano(), d.toDays(), d.toHours(), d.toMinutes(), d.toMillis(), d.hashCode(), d.isNegative(), d.isZero());
  }

  private Set<Object> keys(Set<Object> set, Function<ZonedDateTime, Object> key) {
    set.add(key.apply(value));
    set.add(key.apply(value.minusHours(1000)));
    set.add(key.apply(value.withZoneSameInstant(ZoneId.of("Asia/Tokyo"))));
    return set;
  }

  private Object run() throws ReflectiveOperationException {
    switch (text(0)) {
      case "pattern": formatter = DateTimeFormatter.ofPattern(text(1), text(2).equals("root") ? Locale.ROOT : Locale.US); break;
      case "constant": formatter = (DateTimeFormatter) DateTimeFormatter.class.getField(text(1)).get(null); break;
      case "withStyle": formatter = formatter.withResolverStyle(ResolverStyle.valueOf(text(1))); break;
      case "withZone": formatter = formatter.withZone(ZoneId.of(text(1))); break;
      case "format": return formatter.format(as(text(1), value));
      case "parse": return formatter.parse(text(2), query(text(1)));

      case "value": return value = zoned(1);
      case "of": return value = LocalDateTime.of(n(1), n(2), n(3), n(4), n(5), n(6), n(7)).atZone(ZoneId.of(text(8)));
      case "atZone": return value.toLocalDateTime().plusMinutes(n(1)).atZone(value.getZone());
      case "startOfDay": return value.toLocalDate().atStartOfDay(value.getZone());
      case "plus": return as(text(1), value).plus(step.get(2).asLong(), unit(3));
      case "until": return as(text(1), value).until(as(text(1), zoned(3)), unit(2));
      case "truncate": return value.truncatedTo(unit(1)) + " " + value.toInstant().truncatedTo(unit(1));
      case "zone":
        try {
          return ZoneId.of(text(1));
        } catch (DateTimeException e) {
          return "no zone";
        }
      case "fields":
        LocalDate d = value.toLocalDate();
        return DateProbe.join(d.getYear(), d.getMonthValue(), d.getDayOfMonth(), d.getDayOfYear(), d.getDayOfWeek(), d.lengthOfMonth(),
            d.isLeapYear(), d.toEpochDay(), d.get(IsoFields.WEEK_OF_WEEK_BASED_YEAR), d.get(IsoFields.WEEK_BASED_YEAR),
            value.getHour(), value.getMinute(), value.getSecond(), value.getNano(), value.getOffset().getTotalSeconds(),
            value.toInstant().toEpochMilli(), value.toLocalDateTime().hashCode(), value.toInstant().hashCode());
      case "with": return value.with(ChronoField.valueOf(text(1)), n(2));
      case "others":
        YearMonth m = YearMonth.from(value);
        return DateProbe.join(value.getMonth(), value.toLocalDate().lengthOfYear(), value.toLocalTime().toNanoOfDay(), value.hashCode(),
            m, m.hashCode(), m.atEndOfMonth(), LocalDateTime.ofEpochSecond(value.toEpochSecond(), value.getNano(), value.getOffset()),
            LocalTime.ofSecondOfDay(value.toLocalTime().toSecondOfDay()));
      case "against":
        ZonedDateTime other = zoned(1);
        Duration gap = Duration.between(value, other);
        return DateProbe.join(Integer.signum(value.compareTo(other)), value.isEqual(other), value.withZoneSameLocal(other.getZone()),
            describe(gap), gap.abs(), value.plus(gap), Duration.between(value.toLocalTime(), other.toLocalTime()),
            Duration.between(value.toInstant(), other.toInstant()));
      case "duration":
        Duration span = Duration.of(n(1), unit(2));
        return DateProbe.join(describe(span), span.minusMillis(1), Integer.signum(span.compareTo(span.negated())), span.toNanos());
      case "keys":
        return DateProbe.join(keys(new HashSet<>(), z -> z), keys(new HashSet<>(), ZonedDateTime::getZone), keys(new HashSet<>(), YearMonth::from),
            keys(new HashSet<>(), z -> Duration.between(value, z)), keys(new TreeSet<>(), z -> z), keys(new TreeSet<>(), ZonedDateTime::getDayOfWeek),
            keys(new TreeSet<>(), ZonedDateTime::getMonth), keys(new TreeSet<>(), YearMonth::from));
      default: throw new AssertionError(step);
    }
    return "";
  }
}
