import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;

/** A JSON object. Its keys are the names of fields in package tree: see decode.go. */
final class Json {
  private final Map<String, Object> fields = new LinkedHashMap<>();

  /** Returns an object for the struct of that name. */
  static Json of(String struct) {
    return new Json().put("$", struct);
  }

  /** Sets a field, unless the value is Go's zero value. */
  Json put(String key, Object value) {
    boolean empty = value instanceof Collection && ((Collection<?>) value).isEmpty();
    if (value != null && !empty && !Boolean.FALSE.equals(value)) {
      fields.put(key, value);
    }
    return this;
  }

  Object get(String key) {
    return fields.get(key);
  }

  @Override
  public String toString() {
    StringBuilder out = new StringBuilder();
    write(out, this);
    return out.toString();
  }

  private static void write(StringBuilder out, Object value) {
    String separator = "";
    if (value instanceof Json) {
      out.append('{');
      for (Map.Entry<String, Object> field : ((Json) value).fields.entrySet()) {
        out.append(separator).append('"').append(field.getKey()).append("\":");
        write(out, field.getValue());
        separator = ",";
      }
      out.append('}');
    } else if (value instanceof Collection) {
      out.append('[');
      for (Object element : (Collection<?>) value) {
        write(out.append(separator), element);
        separator = ",";
      }
      out.append(']');
    } else if (value instanceof CharSequence) {
      quote(out, value.toString());
    } else {
      out.append(value);
    }
  }

  private static void quote(StringBuilder out, String text) {
    out.append('"');
    for (char c : text.toCharArray()) {
      if (c < ' ' || c > '~' || c == '"' || c == '\\') {
        out.append("\\u").append(Integer.toHexString(0x10000 | c), 1, 5);
      } else {
        out.append(c);
      }
    }
    out.append('"');
  }
}
