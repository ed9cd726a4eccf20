import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.CompressionCodecFactory;
import org.apache.hadoop.io.compress.bzip2.CBZip2OutputStream;
import org.apache.hadoop.io.compress.zlib.ZlibFactory;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.input.TextInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.lib.output.TextOutputFormat;
import org.apache.hadoop.mapreduce.task.TaskAttemptContextImpl;

/** Looks codecs up, and writes and reads compressed text. */
public class CodecProbe implements Probe {
  private final Configuration defaults = new Configuration();
  private final boolean hasNativeZlib = ZlibFactory.isNativeZlibLoaded(defaults);

  @Override
  public Object answer(JsonNode question) throws Exception {
    Configuration conf = new Configuration(defaults);
    question.path("conf").fields().forEachRemaining(e -> conf.set(e.getKey(), e.getValue().asText()));
    boolean useNative = question.path("native").asBoolean();
    ZlibFactory.setNativeZlibLoaded(useNative && hasNativeZlib);
    conf.set("io.compression.codec.bzip2.library", useNative ? "system-native" : "java-builtin");

    java.nio.file.Path dir = Files.createTempDirectory(java.nio.file.Path.of("").toAbsolutePath(), "codec");
    String name = question.path("name").asText();
    return switch (question.get("op").asText()) {
      case "lookUp" -> lookUp(new CompressionCodecFactory(conf), name);
      case "output" -> output(conf, dir, question.path("records"));
      default -> input(conf, dir.resolve(name), question);
    };
  }

  private static Object lookUp(CompressionCodecFactory factory, String name) {
    CompressionCodec named = factory.getCodecByName(name);
    CompressionCodec ofFile = factory.getCodec(new Path(name));
    return Map.of(
        "class", named == null ? "" : named.getClass().getName(),
        "extension", ofFile == null ? "" : ofFile.getDefaultExtension());
  }

  /** Writes records with TextOutputFormat. */
  private static Object output(Configuration conf, java.nio.file.Path dir, JsonNode records) throws Exception {
    conf.set(FileOutputFormat.OUTDIR, dir.toUri().toString());
    TaskAttemptContext context = new TaskAttemptContextImpl(conf, TaskAttemptID.forName("attempt_1_1_r_000000_0"));
    RecordWriter<Text, Text> writer = new TextOutputFormat<Text, Text>().getRecordWriter(context);
    for (JsonNode record : records) {
      writer.write(new Text(bytes(record.get(0))), new Text(bytes(record.get(1))));
    }
    writer.close(context);
    try (Stream<java.nio.file.Path> files = Files.walk(dir)) {
      java.nio.file.Path part = files.filter(f -> f.getFileName().toString().startsWith("part")).findAny().get();
      return Map.of("name", part.getFileName().toString(), "file", Files.readAllBytes(part));
    }
  }

  /** Makes a file, unless the question brings one, and reads it with TextInputFormat at each split size. */
  private static Object input(Configuration conf, java.nio.file.Path path, JsonNode question) throws Exception {
    Map<String, Object> answer = new TreeMap<>();
    if (question.has("file")) {
      Files.write(path, question.get("file").binaryValue());
    } else {
      byte[] file = compose(new CompressionCodecFactory(conf), question);
      Files.write(path, file);
      answer.put("file", file);
    }
    List<Object> readings = new ArrayList<>();
    for (JsonNode splitSize : question.path("splitSizes")) {
      Job job = Job.getInstance(conf);
      FileInputFormat.addInputPath(job, new Path(path.toUri()));
      FileInputFormat.setMaxInputSplitSize(job, splitSize.asLong());
      try {
        readings.add(read(job));
      } catch (IOException | InternalError e) { // The native codecs throw the second.
        readings.add(e.getClass().getSimpleName());
      }
    }
    answer.put("readings", readings);
    return answer;
  }

  private static byte[] compose(CompressionCodecFactory factory, JsonNode question) throws IOException {
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    for (JsonNode writes : question.path("streams")) {
      OutputStream out;
      if (question.path("smallBlocks").asBoolean()) {
        file.write(new byte[] {'B', 'Z'});
        out = new CBZip2OutputStream(file, 1);
      } else {
        out = factory.getCodecByName(question.get("codec").asText()).createOutputStream(file);
      }
      for (JsonNode write : writes) {
        out.write(bytes(write));
      }
      out.close();
    }
    file.write(Probe.bytes(question.path("junk")));
    return Arrays.copyOf(file.toByteArray(), file.size() - question.path("cut").asInt());
  }

  /** Gives the number of splits, and for each that has records, their number and a checksum of keys and values. */
  private static String read(Job job) throws IOException, InterruptedException {
    TextInputFormat format = new TextInputFormat();
    TaskAttemptContext context = new TaskAttemptContextImpl(job.getConfiguration(), new TaskAttemptID());
    List<InputSplit> splits = format.getSplits(job);
    StringBuilder summary = new StringBuilder(splits.size() + " splits");
    for (int i = 0; i < splits.size(); i++) {
      CRC32 crc = new CRC32();
      int records = 0;
      try (RecordReader<LongWritable, Text> reader = format.createRecordReader(splits.get(i), context)) {
        reader.initialize(splits.get(i), context);
        for (; reader.nextKeyValue(); records++) {
          crc.update((reader.getCurrentKey() + ":").getBytes(StandardCharsets.UTF_8));
          crc.update(reader.getCurrentValue().copyBytes());
        }
      }
      if (records > 0) {
        summary.append(String.format("; #%d has %d records, %08x", i, records, crc.getValue()));
      }
    }
    return summary.toString();
  }

  private static byte[] bytes(JsonNode repeated) {
    return repeated.get("text").asText().repeat(repeated.get("times").asInt()).getBytes(StandardCharsets.UTF_8);
  }
}
