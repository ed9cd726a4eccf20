import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayOutputStream;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.Map;
import java.util.TreeMap;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FsShell;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.MapFile;
import org.apache.hadoop.io.SequenceFile;
import org.apache.hadoop.io.SequenceFile.CompressionType;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.io.WritableUtils;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.CompressionCodecFactory;
import org.apache.hadoop.util.ToolRunner;

/** Writes files with Hadoop, and tells their bytes and what `hadoop fs -text` makes of them. */
public class CommandTextProbe implements Probe {
  /** A company's own class, which writes a string in each of the three ways. */
  public static class Bean implements Writable {
    String phone;
    String city;
    String plan;
    long up;
    int down;
    char grade;
    double share;

    @Override
    public void write(DataOutput out) throws IOException {
      out.writeUTF(phone);
      Text.writeString(out, city);
      WritableUtils.writeString(out, plan);
      out.writeLong(up);
      WritableUtils.writeVInt(out, down);
      out.writeChar(grade);
      out.writeDouble(share);
    }

    @Override
    public void readFields(DataInput in) throws IOException {
      phone = in.readUTF();
      city = Text.readString(in);
      plan = WritableUtils.readString(in);
      up = in.readLong();
      down = WritableUtils.readVInt(in);
      grade = in.readChar();
      share = in.readDouble();
    }

    @Override
    public String toString() {
      return phone + "\t" + city + "\t" + plan + "\t" + up + "\t" + down + "\t" + grade + "\t" + share;
    }
  }

  private static final String FIXED_MARKER = "0123456789abcdef";

  private final Configuration conf = new Configuration();
  private final Map<String, String> written = new TreeMap<>();
  private java.nio.file.Path dir;

  @Override
  public Object answer(JsonNode question) throws Exception {
    written.clear();
    dir = Files.createTempDirectory(Paths.get("").toAbsolutePath(), "text");
    for (JsonNode file : question.get("files")) {
      write(file);
    }
    String[] args = new String[1 + question.get("paths").size()];
    args[0] = "-text";
    for (int i = 1; i < args.length; i++) {
      args[i] = dir + "/" + question.get("paths").get(i - 1).asText();
    }
    ByteArrayOutputStream stdout = new ByteArrayOutputStream();
    System.setOut(new PrintStream(stdout));
    int code = ToolRunner.run(conf, new FsShell(), args);
    System.setOut(System.err);
    return Map.of("files", written, "stdout", Probe.bytes(stdout.toByteArray()), "code", code);
  }

  private void write(JsonNode file) throws Exception {
    String name = file.get("name").asText();
    Files.createDirectories(dir.resolve(name).getParent());
    CompressionCodec codec =
        file.has("codec")
            ? new CompressionCodecFactory(conf).getCodecByName(file.get("codec").asText())
            : null;
    if (!file.has("compression")) {
      try (OutputStream raw = Files.newOutputStream(dir.resolve(name));
          OutputStream out = codec == null ? raw : codec.createOutputStream(raw)) {
        out.write(Probe.bytes(file.path("text")));
      }
      written.put(name, Probe.bytes(Files.readAllBytes(dir.resolve(name))));
      return;
    }
    Path path = new Path(dir.resolve(name).toUri());
    var compression =
        SequenceFile.Writer.compression(
            CompressionType.valueOf(file.get("compression").asText()), codec);
    if (file.has("mapFile")) {
      writeMapFile(path, file.get("mapFile").asInt(), compression);
      keepWithFixedMarker(name + "/data");
      keepWithFixedMarker(name + "/index");
      return;
    }
    JsonNode records = file.get("records"); // keys and values in turn
    try (SequenceFile.Writer writer =
        SequenceFile.createWriter(
            conf,
            SequenceFile.Writer.file(path),
            SequenceFile.Writer.keyClass(parse(records.get(0)).getClass()),
            SequenceFile.Writer.valueClass(parse(records.get(1)).getClass()),
            compression)) {
      for (int i = 0; i < records.size(); i += 2) {
        writer.append(parse(records.get(i)), parse(records.get(i + 1)));
      }
    }
    keepWithFixedMarker(name);
  }

  /** Makes syncs, blocks and index entries frequent, so that a small file has many. */
  private void writeMapFile(Path path, int count, SequenceFile.Writer.Option compression)
      throws IOException {
    Configuration small = new Configuration(conf);
    small.setInt("io.map.index.interval", 2);
    small.setInt("io.seqfile.compress.blocksize", 30);
    try (MapFile.Writer writer =
        new MapFile.Writer(
            small,
            path,
            MapFile.Writer.keyClass(IntWritable.class),
            SequenceFile.Writer.valueClass(Text.class),
            SequenceFile.Writer.syncInterval(40),
            compression)) {
      for (int i = 0; i < count; i++) {
        WritableComparable<?> key = new IntWritable(i - i % 3 / 2); // Some keys repeat.
        writer.append(key, new Text("v" + i));
      }
    }
  }

  /** Replaces the random sync marker, so that the answer is the same each time. */
  private void keepWithFixedMarker(String name) throws IOException {
    Path path = new Path(dir.resolve(name).toUri());
    String bytes = Probe.bytes(Files.readAllBytes(dir.resolve(name)));
    try (SequenceFile.Reader reader =
        new SequenceFile.Reader(conf, SequenceFile.Reader.file(path))) {
      int headerEnd = (int) reader.getPosition();
      written.put(name, bytes.replace(bytes.substring(headerEnd - 16, headerEnd), FIXED_MARKER));
    }
  }

  private static Writable parse(JsonNode node) throws Exception {
    if (!node.get("type").asText().equals("Bean")) {
      return WritableContainerProbe.parse(node);
    }
    Bean bean = new Bean();
    String text = node.path("value").asText();
    bean.phone = "135" + text;
    bean.city = text + "市";
    bean.plan = text;
    bean.up = -1L << 40;
    bean.down = 300 * text.length();
    bean.grade = '甲';
    bean.share = 1e-4;
    return bean;
  }
}
