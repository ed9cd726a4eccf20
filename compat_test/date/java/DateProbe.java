import com.fasterxml.jackson.databind.JsonNode;
import java.text.ParseException;
import java.text.ParsePosition;
import java.text.SimpleDateFormat;
import java.util.ArrayList;
import java.util.Calendar;
import java.util.Date;
import java.util.GregorianCalendar;
import java.util.List;
import java.util.Locale;
import java.util.TimeZone;

/**
 * Runs a script on one SimpleDateFormat and one GregorianCalendar, and tells what each step gives. A step is a name
 * and its arguments. The script ends at the first unchecked exception. This file suits JDK 8 as well.
 */
public class DateProbe implements Probe {
  private static final String STARTING_ZONE = TimeZone.getDefault().getID();

  private SimpleDateFormat format;
  private GregorianCalendar calendar;
  private JsonNode step;

  @Override
  public Object answer(JsonNode script) {
    Locale.setDefault(Locale.US);
    TimeZone.setDefault(TimeZone.getTimeZone("UTC"));
    List<String> results = new ArrayList<>();
    for (JsonNode next : script) {
      step = next;
      try {
        results.add(String.valueOf(run()));
      } catch (ParseException e) {
        results.add(describe(e) + " at " + e.getErrorOffset());
      } catch (RuntimeException e) {
        results.add(describe(e));
        break;
      }
    }
    return results;
  }

  static String describe(Exception e) {
    return e.getClass().getSimpleName() + (e.getMessage() == null ? "" : ": " + e.getMessage());
  }

  private String text(int i) {
    return step.get(i).asText();
  }

  private int n(int i) {
    return step.get(i).asInt();
  }

  private Date date(int i) {
    return new Date(step.get(i).asLong());
  }

  static String join(Object... values) {
    List<String> texts = new ArrayList<>();
    for (Object value : values) {
      texts.add(String.valueOf(value));
    }
    return String.join(" ", texts);
  }

  @SuppressWarnings("deprecation")
  private Object run() throws ParseException {
    switch (text(0)) {
      case "default": TimeZone.setDefault(TimeZone.getTimeZone(text(1))); break;
      case "startingZone": return STARTING_ZONE;
      case "zone":
        TimeZone z = TimeZone.getTimeZone(text(1));
        return join(z.getID(), z.getRawOffset(), z.getDSTSavings(), z.useDaylightTime(), z.getOffset(date(2).getTime()),
            z.inDaylightTime(date(2)), z.getDisplayName(false, TimeZone.LONG), z.getDisplayName(true, TimeZone.SHORT),
            Math.abs(z.getRawOffset()) > 18 * 3_600_000 ? "none" : z.toZoneId());
      case "date":
        Date d = date(1);
        return join(d, d.hashCode(), d.getYear(), d.getMonth(), d.getDate(), d.getDay(), d.getHours(), d.getMinutes(), d.getSeconds(),
            d.getTimezoneOffset(), d.toInstant());
      case "dateOf": return new Date(n(1), n(2), n(3), n(4), n(5), n(6)).getTime();

      case "pattern": format = new SimpleDateFormat(text(1), text(2).equals("root") ? Locale.ROOT : Locale.US); break;
      case "clone": format = (SimpleDateFormat) format.clone(); break;
      case "formatZone": format.setTimeZone(TimeZone.getTimeZone(text(1))); break;
      case "formatStrict": format.setLenient(false); break;
      case "century": format.set2DigitYearStart(date(1)); break;
      case "useCalendar": format.setCalendar((Calendar) calendar.clone()); break;
      case "format": return format.format(date(1));
      case "parse": return format.parse(text(1)).getTime();
      case "reformat": return format.format(format.parse(text(1)));
      case "parseAt":
        ParsePosition position = new ParsePosition(n(2));
        Date parsed = format.parse(text(1), position);
        return join(parsed == null ? null : parsed.getTime(), position.getIndex(), position.getErrorIndex(), format.getTimeZone().getID());

      case "calendar": calendar = new GregorianCalendar(); calendar.setTime(date(1)); break;
      case "calendarOf": calendar = new GregorianCalendar(n(1), n(2), n(3), n(4), n(5), n(6)); break;
      case "setZone": calendar.setTimeZone(TimeZone.getTimeZone(text(1))); break;
      case "setLenient": calendar.setLenient(n(1) != 0); break;
      case "setFirstDay": calendar.setFirstDayOfWeek(n(1)); break;
      case "setMinimalDays": calendar.setMinimalDaysInFirstWeek(n(1)); break;
      case "setTime": calendar.setTime(date(1)); break;
      case "setWeekDate": calendar.setWeekDate(n(1), n(2), n(3)); break;
      case "set": calendar.set(n(1), n(2)); break;
      case "add": calendar.add(n(1), n(2)); break;
      case "roll": calendar.roll(n(1), n(2)); break;
      case "clear": calendar.clear(); break;
      case "clearField": calendar.clear(n(1)); break;
      case "isSet": return calendar.isSet(n(1));
      case "time": return calendar.getTimeInMillis();
      case "range": return join(calendar.getActualMinimum(n(1)), calendar.getActualMaximum(n(1)));
      case "weekYear": return join(calendar.getWeekYear(), calendar.getWeeksInWeekYear());
      case "isLeapYear": return new GregorianCalendar().isLeapYear(n(1));
      case "fields":
        Object[] values = new Object[Calendar.FIELD_COUNT];
        for (int field = 0; field < values.length; field++) {
          values[field] = calendar.get(field);
        }
        return join(values);
      default: throw new AssertionError(step);
    }
    return "";
  }
}
