import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.ArrayWritable;
import org.apache.hadoop.io.GenericWritable;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.MapWritable;
import org.apache.hadoop.io.ObjectWritable;
import org.apache.hadoop.io.SortedMapWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.TwoDArrayWritable;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.io.WritableUtils;

/** Tells the class, bytes, hash and text of a Writable that holds others. */
public class WritableContainerProbe implements Probe {
  public static class Tags extends ArrayWritable {
    public Tags() {
      super(Text.class);
    }
  }

  public static class Grid extends TwoDArrayWritable {
    public Grid() {
      super(IntWritable.class);
    }
  }

  public static class Cell extends GenericWritable {
    @Override
    @SuppressWarnings("unchecked")
    protected Class<? extends Writable>[] getTypes() {
      return new Class[] {Text.class, LongWritable.class, Tags.class, MapWritable.class};
    }
  }

  private final Configuration conf = new Configuration();

  /** The question says whether the hash and the text are free of identity hashes. */
  @Override
  public Object answer(JsonNode question) throws Exception {
    Writable value = parse(question.get("node"));
    String text = question.path("string").asBoolean() ? value.toString() : "";
    return Map.of(
        "class", value.getClass().getName(),
        "bytes", WritableValueProbe.HEX.formatHex(WritableValueProbe.serialize(value)),
        "reread", WritableValueProbe.HEX.formatHex(WritableValueProbe.serialize(reread(value))),
        "hash", question.path("hash").asBoolean() ? value.hashCode() : 0,
        "string", Probe.bytes(text.getBytes(StandardCharsets.UTF_8)));
  }

  /** A map that is read has only as many buckets as its entries need, so its order can change. */
  private Writable reread(Writable value) {
    return value.getClass() == ArrayWritable.class ? value : WritableUtils.clone(value, conf);
  }

  /** A node has a type, and a value as in {@link WritableValueProbe} or items. */
  static Writable parse(JsonNode node) throws IOException, ClassNotFoundException {
    String type = node.get("type").asText();
    String value = node.path("value").asText();
    JsonNode items = node.path("items");
    switch (type) {
      case "Array":
        return new ArrayWritable(Text.class, parseAll(items));
      case "Tags":
        Tags tags = new Tags();
        tags.set(parseAll(items));
        return tags;
      case "Grid":
        Writable[][] rows = new Writable[items.size()][];
        for (int i = 0; i < rows.length; i++) {
          rows[i] = parseAll(items.get(i).path("items"));
        }
        Grid grid = new Grid();
        grid.set(rows);
        return grid;
      case "Cell":
        Cell cell = new Cell();
        cell.set(parse(items.get(0)));
        return cell;
      case "Map":
        return fill(new MapWritable(), items);
      case "SortedMap":
        return fill(new SortedMapWritable<>(), items);
      case "Object": // The value is the declared class, if that is not the item's own.
        Writable held = items.isEmpty() ? null : parse(items.get(0));
        return value.isEmpty()
            ? new ObjectWritable(held)
            : new ObjectWritable(value.equals("int") ? int.class : Class.forName(value), held);
      default:
        return Character.isLowerCase(type.charAt(0))
            ? primitive(type, value)
            : WritableValueProbe.parse(type, value);
    }
  }

  private static Writable[] parseAll(JsonNode items) throws IOException, ClassNotFoundException {
    List<Writable> values = new ArrayList<>();
    for (JsonNode item : items) {
      values.add(parse(item));
    }
    return values.toArray(new Writable[0]);
  }

  /** Each item is a call: put, remove or clear, with its arguments as items. */
  @SuppressWarnings("unchecked")
  private static Writable fill(Writable writable, JsonNode calls)
      throws IOException, ClassNotFoundException {
    Map<Writable, Writable> map = (Map<Writable, Writable>) writable;
    for (JsonNode call : calls) {
      Writable[] args = parseAll(call.path("items"));
      switch (call.get("type").asText()) {
        case "put" -> map.put(args[0], args[1]);
        case "remove" -> map.remove(args[0]);
        default -> map.clear();
      }
    }
    return writable;
  }

  private static ObjectWritable primitive(String type, String value) {
    return switch (type) {
      case "boolean" -> new ObjectWritable(boolean.class, Boolean.parseBoolean(value));
      case "byte" -> new ObjectWritable(byte.class, Byte.parseByte(value));
      case "short" -> new ObjectWritable(short.class, Short.parseShort(value));
      case "char" -> new ObjectWritable(char.class, (char) Integer.parseInt(value));
      case "int" -> new ObjectWritable(int.class, Integer.parseInt(value));
      case "long" -> new ObjectWritable(long.class, Long.parseLong(value));
      case "float" -> new ObjectWritable(float.class, Float.parseFloat(value));
      case "double" -> new ObjectWritable(double.class, Double.parseDouble(value));
      case "string" -> new ObjectWritable(value);
      default -> throw new IllegalArgumentException(type);
    };
  }
}
