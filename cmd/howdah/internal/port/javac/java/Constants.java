import java.util.stream.Collectors;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/**
 * Computes constant expressions, whose values the compiler's API does not give. A value is a box or
 * a String, and null stands for "not constant".
 */
final class Constants {
  private Constants() {}

  static Json json(Object value) {
    if (value == null) {
      return null;
    }
    String kind = value.getClass().getSimpleName().toUpperCase(java.util.Locale.ROOT);
    kind = kind.replace("INTEGER", "INT").replace("CHARACTER", "CHAR").replace("STRING", "DECLARED");
    Json json = new Json().put("Kind", Symbols.TYPE_KINDS.indexOf(kind));
    if (value instanceof String) {
      return json.put("Units", ((String) value).chars().boxed().collect(Collectors.toList()));
    }
    if (value instanceof Boolean) {
      return json.put("Bool", value);
    }
    if (isFloating(value)) {
      return json.put("Float", Double.doubleToLongBits(number(value).doubleValue()));
    }
    return json.put("Int", number(value).longValue());
  }

  private static boolean isFloating(Object value) {
    return value instanceof Float || value instanceof Double;
  }

  private static Number number(Object value) {
    return value instanceof Character ? Integer.valueOf((Character) value) : (Number) value;
  }

  static Object cast(Object value, TypeMirror type) {
    if (value instanceof String) {
      return type.toString().equals("java.lang.String") ? value : null;
    }
    if (value == null || value instanceof Boolean) {
      return type.getKind() == TypeKind.BOOLEAN ? value : null;
    }
    Number n = number(value);
    switch (type.getKind()) {
      case BYTE: return (byte) n.intValue();
      case SHORT: return (short) n.intValue();
      case CHAR: return (char) n.intValue();
      case INT: return n.intValue();
      case LONG: return n.longValue();
      case FLOAT: return n.floatValue();
      case DOUBLE: return n.doubleValue();
      default: return null;
    }
  }

  static Object unary(String op, Object x, TypeMirror type) {
    if (x == null || op.equals("+")) {
      return cast(x, type);
    }
    if (op.equals("!")) {
      return !(Boolean) x;
    }
    if (isFloating(x)) {
      return cast(-number(x).doubleValue(), type);
    }
    return cast(op.equals("-") ? -number(x).longValue() : ~number(x).longValue(), type);
  }

  static Object binary(String op, Object x, Object y, TypeMirror type) {
    if (x == null || y == null) {
      return null;
    }
    if (x instanceof String || y instanceof String || x instanceof Boolean) {
      switch (op) {
        case "+": return String.valueOf(x) + y;
        case "==": return x.equals(y);
        case "!=": case "^": return !x.equals(y);
        case "&": case "&&": return (Boolean) x && (Boolean) y;
        default: return (Boolean) x || (Boolean) y;
      }
    }
    Number a = number(x);
    Number b = number(y);
    if (x instanceof Double || y instanceof Double) {
      return cast(floating(op, a.doubleValue(), b.doubleValue()), type);
    }
    if (x instanceof Float || y instanceof Float) {
      // A double is wide enough that rounding twice gives what one operation on floats gives.
      return cast(floating(op, a.floatValue(), b.floatValue()), type);
    }
    return cast(integral(op, a.longValue(), b.longValue(), x instanceof Long), type);
  }

  private static Object floating(String op, double a, double b) {
    switch (op) {
      case "+": return a + b;
      case "-": return a - b;
      case "*": return a * b;
      case "/": return a / b;
      case "%": return a % b;
      case "<": return a < b;
      case ">": return a > b;
      case "<=": return a <= b;
      case ">=": return a >= b;
      case "==": return a == b;
      default: return a != b;
    }
  }

  private static Object integral(String op, long a, long b, boolean wide) {
    switch (op) {
      case "+": return a + b;
      case "-": return a - b;
      case "*": return a * b;
      case "/": return b == 0 ? null : (Object) (a / b);
      case "%": return b == 0 ? null : (Object) (a % b);
      case "&": return a & b;
      case "|": return a | b;
      case "^": return a ^ b;
      case "<<": return wide ? a << b : (int) a << b;
      case ">>": return wide ? a >> b : (int) a >> b;
      case ">>>": return wide ? a >>> b : (int) a >>> b;
      default: return floating(op, Long.compare(a, b), 0);
    }
  }
}
