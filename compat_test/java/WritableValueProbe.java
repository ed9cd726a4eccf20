import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Map;
import org.apache.hadoop.io.BooleanWritable;
import org.apache.hadoop.io.ByteWritable;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.DataOutputBuffer;
import org.apache.hadoop.io.DoubleWritable;
import org.apache.hadoop.io.FloatWritable;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.MD5Hash;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.ShortWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.UTF8;
import org.apache.hadoop.io.VIntWritable;
import org.apache.hadoop.io.VLongWritable;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.io.WritableComparable;

/** Tells the class, bytes, hash and text of one value of a built-in Writable. */
public class WritableValueProbe implements Probe {
  static final HexFormat HEX = HexFormat.of();

  @Override
  public Object answer(JsonNode question) throws IOException {
    Writable value = parse(question.get("type").asText(), question.get("value").asText());
    return Map.of(
        "class", value.getClass().getName(),
        "bytes", HEX.formatHex(serialize(value)),
        "hash", value.hashCode(),
        "string", Probe.bytes(value.toString().getBytes(StandardCharsets.UTF_8)));
  }

  /** Integers are given in decimal; bytes, and the bits of floats, in hexadecimal. */
  static WritableComparable<?> parse(String type, String value) {
    return switch (type) {
      case "Null" -> NullWritable.get();
      case "Boolean" -> new BooleanWritable(Boolean.parseBoolean(value));
      case "Byte" -> new ByteWritable(Byte.parseByte(value));
      case "Short" -> new ShortWritable(Short.parseShort(value));
      case "Int" -> new IntWritable(Integer.parseInt(value));
      case "Long" -> new LongWritable(Long.parseLong(value));
      case "VInt" -> new VIntWritable(Integer.parseInt(value));
      case "VLong" -> new VLongWritable(Long.parseLong(value));
      case "Float" -> new FloatWritable(Float.intBitsToFloat(HexFormat.fromHexDigits(value)));
      case "Double" ->
          new DoubleWritable(Double.longBitsToDouble(HexFormat.fromHexDigitsToLong(value)));
      case "Text" -> new Text(HEX.parseHex(value));
      case "Bytes" -> new BytesWritable(HEX.parseHex(value));
      case "MD5Hash" -> new MD5Hash(value);
      case "UTF8" -> new UTF8(new String(HEX.parseHex(value), StandardCharsets.UTF_8));
      default -> throw new IllegalArgumentException(type);
    };
  }

  static byte[] serialize(Writable value) throws IOException {
    DataOutputBuffer out = new DataOutputBuffer();
    value.write(out);
    return Arrays.copyOf(out.getData(), out.getLength());
  }
}
