import com.fasterxml.jackson.databind.JsonNode;
import java.util.Locale;
import java.util.StringJoiner;

/**
 * Applies a function to many numbers. The arguments are the bits of doubles in hexadecimal, with
 * spaces between them, and so are the results, unless they are texts.
 */
public class NumberProbe implements Probe {
  @Override
  public Object answer(JsonNode question) {
    if (Runtime.version().feature() >= 19) {
      throw new IllegalStateException("this probe needs a JDK before 19 on the PATH");
    }
    String function = question.get("Function").asText();
    String[] xs = question.get("X").asText().split(" ");
    String[] ys = question.path("Y").asText().split(" ");
    StringJoiner results = new StringJoiner(" ");
    for (int i = 0; i < xs.length; i++) {
      double x = number(xs[i]);
      results.add(
          switch (function) {
            case "Double.toString" -> Double.toString(x);
            case "Float.toString" -> Float.toString((float) x);
            case "%.2f", "%.30f" -> String.format(Locale.ROOT, function, x);
            case "log" -> bits(Math.log(x));
            case "log10" -> bits(Math.log10(x));
            case "exp" -> bits(Math.exp(x));
            case "pow" -> bits(Math.pow(x, number(ys[i])));
            case "sqrt" -> bits(Math.sqrt(x));
            case "sin" -> bits(Math.sin(x));
            case "cos" -> bits(Math.cos(x));
            case "tan" -> bits(Math.tan(x));
            case "asin" -> bits(Math.asin(x));
            case "acos" -> bits(Math.acos(x));
            case "atan" -> bits(Math.atan(x));
            case "atan2" -> bits(Math.atan2(x, number(ys[i])));
            default -> throw new IllegalArgumentException(function);
          });
    }
    return results.toString();
  }

  static double number(String bits) {
    return Double.longBitsToDouble(Long.parseUnsignedLong(bits, 16));
  }

  static String bits(double x) {
    return Long.toHexString(Double.doubleToLongBits(x));
  }
}
