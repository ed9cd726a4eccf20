import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.text.NumberFormat;
import java.text.ParseException;
import java.text.ParsePosition;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.Arrays;
import java.util.Calendar;
import java.util.Date;
import java.util.List;
import java.util.Locale;
import java.util.TimeZone;
import java.util.stream.Collectors;

/** Makes the calls that questions stand for. It keeps to Java 8, so that it can be tried on any release. */
final class Calls {
  static {
    Locale.setDefault(Locale.US);
    TimeZone.setDefault(TimeZone.getTimeZone("America/New_York"));
  }

  /** Returns the result as a job would write it, or else ! and the exception. */
  static String answer(List<String> words) {
    String answer;
    try {
      answer = String.valueOf(call(words.get(0), words.get(1), words.subList(2, words.size())));
    } catch (RuntimeException | ParseException e) {
      answer = "!" + e.getClass().getSimpleName() + (e.getMessage() == null ? "" : ": " + e.getMessage());
    }
    return new String(answer.getBytes(UTF_8), UTF_8);
  }

  private static Object call(String name, String subject, List<String> rest) throws ParseException {
    switch (name) {
      case "String.format": return String.format(subject, rest.stream().map(Calls::value).toArray());
      case "DecimalFormat": return decimalFormat(subject, rest);
      case "valueOf": return BigDecimal.valueOf(Double.parseDouble(subject));
      case "fromDouble": return new BigDecimal(Double.parseDouble(subject));
      case "describe": return describe(new BigDecimal(subject));
      default:
        MathContext context = new MathContext(Integer.parseInt(rest.get(2)), RoundingMode.valueOf(rest.get(3)));
        return calculate(name, new BigDecimal(subject), new BigDecimal(rest.get(0)), Integer.parseInt(rest.get(1)), context);
    }
  }

  private static Object value(String word) {
    String[] parts = word.split(":", 2);
    String text = parts[1];
    switch (parts[0]) {
      case "null": return null;
      case "boolean": return Boolean.valueOf(text);
      case "byte": return Byte.valueOf(text);
      case "short": return Short.valueOf(text);
      case "int": return Integer.valueOf(text);
      case "long": return Long.valueOf(text);
      case "float": return Float.valueOf(text);
      case "double": return Double.valueOf(text);
      case "char": return text.charAt(0);
      case "String": return text;
      case "BigInteger": return new BigInteger(text);
      case "BigDecimal": return new BigDecimal(text);
      case "Date": return new Date(Long.parseLong(text));
      default: return time(parts[0], Long.parseLong(text.split(" ")[0]), text.split(" ")[1]);
    }
  }

  private static Object time(String type, long millis, String zone) {
    ZonedDateTime time = Instant.ofEpochMilli(millis).atZone(ZoneId.of(zone));
    switch (type) {
      case "Calendar": return new Calendar.Builder().setTimeZone(TimeZone.getTimeZone(zone)).setInstant(millis).build();
      case "Instant": return time.toInstant();
      case "LocalDate": return time.toLocalDate();
      case "LocalTime": return time.toLocalTime();
      case "LocalDateTime": return time.toLocalDateTime();
      default: return time;
    }
  }

  private static Object decimalFormat(String pattern, List<String> steps) throws ParseException {
    DecimalFormat format;
    switch (pattern) {
      case "getInstance": format = (DecimalFormat) NumberFormat.getInstance(); break;
      case "getIntegerInstance": format = (DecimalFormat) NumberFormat.getIntegerInstance(); break;
      case "getPercentInstance": format = (DecimalFormat) NumberFormat.getPercentInstance(); break;
      default: format = new DecimalFormat(pattern);
    }
    for (String setting : steps.subList(0, steps.size() - 1)) {
      set(format, setting.split(":", 2)[0], setting.split(":", 2)[1]);
    }
    Object value = value(steps.get(steps.size() - 1));
    if (value instanceof Double) {
      return format.format((double) value); // Some patterns take another way than they do for an Object.
    }
    if (!(value instanceof String)) {
      return format.format(value);
    }
    String text = (String) value;
    Number n = format.parse(text);
    ParsePosition position = new ParsePosition(0);
    format.parse(text, position);
    return join(n instanceof Long, n, n.longValue(), n.intValue(), n.doubleValue(), n.floatValue(), text.substring(position.getIndex()));
  }

  private static void set(DecimalFormat format, String name, String value) {
    switch (name) {
      case "minInteger": format.setMinimumIntegerDigits(Integer.parseInt(value)); break;
      case "maxInteger": format.setMaximumIntegerDigits(Integer.parseInt(value)); break;
      case "minFraction": format.setMinimumFractionDigits(Integer.parseInt(value)); break;
      case "maxFraction": format.setMaximumFractionDigits(Integer.parseInt(value)); break;
      case "groupingSize": format.setGroupingSize(Integer.parseInt(value)); break;
      case "multiplier": format.setMultiplier(Integer.parseInt(value)); break;
      case "grouping": format.setGroupingUsed(value.equals("true")); break;
      case "alwaysPoint": format.setDecimalSeparatorAlwaysShown(value.equals("true")); break;
      case "integerOnly": format.setParseIntegerOnly(value.equals("true")); break;
      case "bigDecimal": format.setParseBigDecimal(value.equals("true")); break;
      case "mode": format.setRoundingMode(RoundingMode.valueOf(value)); break;
      case "positivePrefix": format.setPositivePrefix(value); break;
      case "positiveSuffix": format.setPositiveSuffix(value); break;
      case "negativePrefix": format.setNegativePrefix(value); break;
      case "negativeSuffix": format.setNegativeSuffix(value); break;
      case "pattern": format.applyPattern(value); break;
      case "separators":
        DecimalFormatSymbols symbols = new DecimalFormatSymbols();
        symbols.setGroupingSeparator(value.charAt(0));
        symbols.setDecimalSeparator(value.charAt(1));
        format.setDecimalFormatSymbols(symbols);
        break;
      default: throw new AssertionError(name);
    }
  }

  private static String describe(BigDecimal d) {
    return join(d, d.toPlainString(), d.toEngineeringString(), d.unscaledValue(), d.scale(), d.precision(), d.signum(), d.hashCode(),
        d.stripTrailingZeros(), d.negate(), d.abs(), d.ulp(), d.toBigInteger(), d.longValue(), d.intValue(), d.doubleValue(), d.floatValue());
  }

  private static Object calculate(String name, BigDecimal a, BigDecimal b, int n, MathContext context) {
    RoundingMode mode = context.getRoundingMode();
    switch (name) {
      case "exact": return join(a.add(b), a.subtract(b), a.multiply(b), a.compareTo(b), a.equals(b), a.min(b), a.max(b));
      case "addContext": return a.add(b, context);
      case "subtractContext": return a.subtract(b, context);
      case "multiplyContext": return a.multiply(b, context);
      case "divide": return a.divide(b);
      case "divideMode": return a.divide(b, mode);
      case "divideScale": return a.divide(b, n, mode);
      case "divideContext": return a.divide(b, context);
      case "divideToIntegralValue": return a.divideToIntegralValue(b);
      case "divideToIntegralValueContext": return a.divideToIntegralValue(b, context);
      case "divideAndRemainder": return join((Object[]) a.divideAndRemainder(b));
      case "remainder": return a.remainder(b);
      case "remainderContext": return a.remainder(b, context);
      case "pow": return a.pow(n);
      case "powContext": return a.pow(n, context);
      case "setScale": return a.setScale(n, mode);
      case "round": return a.round(context);
      case "movePointLeft": return a.movePointLeft(n);
      case "movePointRight": return a.movePointRight(n);
      case "scaleByPowerOfTen": return a.scaleByPowerOfTen(n);
      case "longValueExact": return a.longValueExact();
      case "intValueExact": return a.intValueExact();
      case "toBigIntegerExact": return a.toBigIntegerExact();
      default: throw new AssertionError(name);
    }
  }

  private static String join(Object... values) {
    return Arrays.stream(values).map(String::valueOf).collect(Collectors.joining(" "));
  }
}
