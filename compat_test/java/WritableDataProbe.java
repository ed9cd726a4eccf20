import com.fasterxml.jackson.databind.JsonNode;
import java.io.EOFException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.Map;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.DataInputBuffer;
import org.apache.hadoop.io.DataOutputBuffer;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.WritableUtils;

/**
 * Calls the counterpart of one method of Go's DataOutput or DataInput. Integers are given in
 * decimal; bytes, strings (as UTF-8) and the bits of floats in hexadecimal.
 */
public class WritableDataProbe implements Probe {
  private static final HexFormat HEX = HexFormat.of();

  @Override
  public Object answer(JsonNode question) {
    String method = question.get("method").asText();
    String input = question.get("input").asText().repeat(question.path("repeat").asInt(1));
    try {
      if (method.startsWith("Write")) {
        DataOutputBuffer out = new DataOutputBuffer();
        write(out, method, input);
        // The head of a long output is enough to show its length field.
        int shown = Math.min(out.getLength(), 256);
        return Map.of("result", HEX.formatHex(out.getData(), 0, shown), "size", out.getLength());
      }
      byte[] data = HEX.parseHex(input);
      DataInputBuffer in = new DataInputBuffer();
      in.reset(data, data.length);
      return Map.of("result", read(in, method).toString(), "size", in.getPosition());
    } catch (EOFException e) {
      return Map.of("error", "short");
    } catch (IOException | IndexOutOfBoundsException | NegativeArraySizeException e) {
      return Map.of("error", "invalid");
    }
  }

  private static void write(DataOutputBuffer out, String method, String input) throws IOException {
    switch (method) {
      case "WriteRaw" -> out.write(HEX.parseHex(input));
      case "WriteBoolean" -> out.writeBoolean(Boolean.parseBoolean(input));
      case "WriteSignedByte", "WriteUnsignedByte" -> out.writeByte(Integer.parseInt(input));
      case "WriteShort" -> out.writeShort(Integer.parseInt(input));
      case "WriteChar" -> out.writeChar(Integer.parseInt(input));
      case "WriteInt" -> out.writeInt(Integer.parseInt(input));
      case "WriteLong" -> out.writeLong(Long.parseLong(input));
      case "WriteFloat" -> out.writeFloat(Float.intBitsToFloat(HexFormat.fromHexDigits(input)));
      case "WriteDouble" ->
          out.writeDouble(Double.longBitsToDouble(HexFormat.fromHexDigitsToLong(input)));
      case "WriteVInt" -> WritableUtils.writeVInt(out, Integer.parseInt(input));
      case "WriteVLong" -> WritableUtils.writeVLong(out, Long.parseLong(input));
      case "WriteUTF" -> out.writeUTF(Text.decode(HEX.parseHex(input)));
      case "WriteText" -> Text.writeString(out, Text.decode(HEX.parseHex(input)));
      case "WriteString" -> WritableUtils.writeString(out, Text.decode(HEX.parseHex(input)));
      default -> throw new IllegalArgumentException(method);
    }
  }

  private static Object read(DataInputBuffer in, String method) throws IOException {
    return switch (method) {
      case "ReadBoolean" -> in.readBoolean();
      case "ReadSignedByte" -> in.readByte();
      case "ReadUnsignedByte" -> in.readUnsignedByte();
      case "ReadShort" -> in.readShort();
      case "ReadUnsignedShort" -> in.readUnsignedShort();
      case "ReadChar" -> (int) in.readChar();
      case "ReadInt" -> in.readInt();
      case "ReadLong" -> in.readLong();
      case "ReadFloat" -> HEX.toHexDigits(Float.floatToRawIntBits(in.readFloat()));
      case "ReadDouble" -> HEX.toHexDigits(Double.doubleToRawLongBits(in.readDouble()));
      case "ReadVInt" -> WritableUtils.readVInt(in);
      case "ReadVLong" -> WritableUtils.readVLong(in);
      case "ReadUTF" -> hex(in.readUTF());
      case "ReadText" -> hex(Text.readString(in));
      case "ReadString" -> hex(WritableUtils.readString(in));
      case "ReadFully" -> {
        byte[] three = new byte[3];
        in.readFully(three);
        yield HEX.formatHex(three);
      }
      case "Text.ReadFields" -> {
        Text text = new Text();
        text.readFields(in);
        yield HEX.formatHex(text.copyBytes());
      }
      case "Bytes.ReadFields" -> {
        BytesWritable bytes = new BytesWritable();
        bytes.readFields(in);
        yield HEX.formatHex(bytes.copyBytes());
      }
      default -> throw new IllegalArgumentException(method);
    };
  }

  /** Go has no null string, and reads it as the empty one. */
  private static String hex(String s) {
    return s == null ? "" : HEX.formatHex(s.getBytes(StandardCharsets.UTF_8));
  }
}
