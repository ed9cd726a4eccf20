import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.DataOutputBuffer;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.MapFile;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.SequenceFile;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.apache.hadoop.mapreduce.TaskCounter;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.apache.hadoop.mapreduce.lib.input.SequenceFileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.lib.output.MapFileOutputFormat;
import org.apache.hadoop.mapreduce.lib.output.SequenceFileOutputFormat;
import org.apache.hadoop.mapreduce.lib.partition.HashPartitioner;
import org.apache.hadoop.mapreduce.task.TaskAttemptContextImpl;
import org.apache.hadoop.util.ReflectionUtils;

/** Writes, reads, splits and searches SequenceFiles and MapFiles. */
public class SequenceFileProbe implements Probe {
  /** Stands in for the random marker, so that answers repeat. */
  private static final String MARKER = "0123456789ABCDEF";

  private final Configuration defaults = new Configuration();
  private Configuration conf;

  @Override
  public Object answer(JsonNode question) throws Exception {
    conf = new Configuration(defaults);
    // The checksummed local file system cannot append, and a job takes no other.
    conf.setBoolean("fs.file.impl.disable.cache", true);
    if (!question.has("out")) {
      conf.set("fs.file.impl", "org.apache.hadoop.fs.RawLocalFileSystem");
    }
    question.path("conf").fields().forEachRemaining(e -> conf.set(e.getKey(), e.getValue().asText()));
    Path path = new Path(question.get("path").asText());
    Map<String, Object> answer = new TreeMap<>();
    try {
      switch (question.get("op").asText()) {
        case "write" -> write(question, path);
        case "put" -> put(question, path);
        case "describe" -> describe(path, answer);
        case "digest" -> {
          try (FSDataInputStream in = path.getFileSystem(conf).open(path)) {
            answer.put("digest", DigestUtils.md5Hex(in));
          }
        }
        case "read" -> read(path, answer);
        case "splits" -> answer.put("lines", splits(path));
        case "sync" -> answer.put("lines", sync(question, path));
        case "sort" -> answer.put("lines", sort(path, new Path(question.get("out").asText())));
        case "index" -> answer.put("lines", index(path));
        case "closest" -> answer.put("lines", closest(question, path));
        case "entries" -> answer.put("lines", entries(question, path));
        default -> throw new AssertionError(question);
      }
    } catch (IOException | IllegalArgumentException e) {
      answer.put("exception", e.getClass().getSimpleName());
    }
    return answer;
  }

  private interface Sink {
    void append(WritableComparable<?> key, Writable value) throws Exception;
  }

  /** Makes the records that seqQuestion.generate makes in Go. */
  private static void generate(JsonNode question, Sink sink) throws Exception {
    int step = question.path("sameKey").asBoolean() ? 0 : question.path("step").asInt(1);
    int n = question.path("first").asInt();
    for (JsonNode run : question.path("runs")) {
      for (int i = 0; i < run.get(0).asInt(); i++, n += step) {
        String digits = Integer.toString(n);
        byte[] value = new byte[run.get(2).asInt()];
        for (int j = 0, state = n; j < value.length; j++) {
          state = state * 1664525 + 1013904223;
          value[j] = (byte) ('a' + (state >>> 29));
        }
        sink.append(
            question.path("intKeys").asBoolean()
                ? new IntWritable(n)
                : new Text("0".repeat(run.get(1).asInt() - digits.length()) + digits),
            question.path("nullValues").asBoolean() ? NullWritable.get() : new Text(value));
      }
    }
  }

  private void write(JsonNode question, Path path) throws Exception {
    Class<? extends WritableComparable<?>> key = question.path("intKeys").asBoolean() ? IntWritable.class : Text.class;
    Class<?> value = question.path("nullValues").asBoolean() ? NullWritable.class : Text.class;
    List<SequenceFile.Writer.Option> options = options(question);
    options.add(SequenceFile.Writer.valueClass(value));
    switch (question.path("via").asText()) {
      case "SequenceFileOutputFormat" -> writePart(question, key, value, new SequenceFileOutputFormat<>() {
        @Override
        public Path getDefaultWorkFile(TaskAttemptContext context, String extension) {
          return path.suffix(extension);
        }
      });
      case "MapFileOutputFormat" -> writePart(question, key, value, new MapFileOutputFormat() {
        @Override
        public Path getDefaultWorkFile(TaskAttemptContext context, String extension) {
          return path.suffix(extension);
        }
      });
      case "MapFile" -> {
        options.add(MapFile.Writer.keyClass(key));
        try (var writer = new MapFile.Writer(conf, path, options.toArray(SequenceFile.Writer.Option[]::new))) {
          generate(question, writer::append);
        }
      }
      default -> {
        options.addAll(List.of(SequenceFile.Writer.file(path), SequenceFile.Writer.keyClass(key)));
        try (var writer = SequenceFile.createWriter(conf, options.toArray(SequenceFile.Writer.Option[]::new))) {
          generate(question, (k, v) -> {
            writer.append(k, v);
            if (question.path("syncEach").asBoolean()) {
              writer.sync();
            }
          });
        }
      }
    }
  }

  private List<SequenceFile.Writer.Option> options(JsonNode question) throws Exception {
    List<SequenceFile.Writer.Option> options = new ArrayList<>();
    if (question.has("compression")) {
      CompressionCodec codec = null;
      if (question.has("codec")) {
        codec = (CompressionCodec) ReflectionUtils.newInstance(Class.forName(question.get("codec").asText()), conf);
      }
      var type = SequenceFile.CompressionType.valueOf(question.get("compression").asText());
      options.add(SequenceFile.Writer.compression(type, codec));
    }
    SequenceFile.Metadata metadata = new SequenceFile.Metadata();
    question.path("metadata").fields()
        .forEachRemaining(e -> metadata.set(new Text(e.getKey()), new Text(e.getValue().asText())));
    options.add(SequenceFile.Writer.metadata(metadata));
    options.add(SequenceFile.Writer.syncInterval(question.path("syncInterval").asInt(-1)));
    options.add(SequenceFile.Writer.appendIfExists(question.path("append").asBoolean()));
    return options;
  }

  private void writePart(
      JsonNode question, Class<?> key, Class<?> value, FileOutputFormat<WritableComparable<?>, Writable> format)
      throws Exception {
    Job job = Job.getInstance(conf);
    job.setOutputKeyClass(key);
    job.setOutputValueClass(value);
    TaskAttemptContext context = new TaskAttemptContextImpl(job.getConfiguration(), new TaskAttemptID());
    RecordWriter<WritableComparable<?>, Writable> writer = format.getRecordWriter(context);
    try {
      generate(question, writer::write);
    } finally {
      writer.close(context);
    }
  }

  private void put(JsonNode question, Path path) throws IOException {
    try (var out = path.getFileSystem(conf).create(path)) {
      out.write(Probe.bytes(question.path("bytes")));
    }
  }

  /** Gives a file's length, digest and sync points, and its bytes if they are few. */
  private void describe(Path path, Map<String, Object> answer) throws Exception {
    String file;
    try (FSDataInputStream in = path.getFileSystem(conf).open(path); var reader = open(path)) {
      file = Probe.bytes(in.readAllBytes());
      int headerEnd = (int) reader.getPosition();
      file = file.replace(file.substring(headerEnd - MARKER.length(), headerEnd), MARKER);
    }
    List<Integer> syncs = new ArrayList<>();
    for (int at = -1; (at = file.indexOf("\u00ff\u00ff\u00ff\u00ff" + MARKER, at + 1)) >= 0; ) {
      syncs.add(at);
    }
    byte[] bytes = file.getBytes(StandardCharsets.ISO_8859_1);
    answer.put("length", bytes.length);
    answer.put("syncs", syncs);
    answer.put("digest", DigestUtils.md5Hex(bytes));
    if (bytes.length < 512) {
      answer.put("bytes", file);
    }
  }

  private SequenceFile.Reader open(Path path) throws IOException {
    return new SequenceFile.Reader(conf, SequenceFile.Reader.file(path));
  }

  /** Gives a file's header, the digest of its records, and how many each block holds. */
  private void read(Path path, Map<String, Object> answer) throws Exception {
    try (var reader = open(path)) {
      CompressionCodec codec = reader.getCompressionCodec();
      answer.put("header", String.join(" ", reader.getKeyClassName(), reader.getValueClassName(),
          reader.getCompressionType().name(), codec == null ? "" : codec.getClass().getName(),
          reader.getMetadata().getMetadata().toString()));
      Writable key = (Writable) ReflectionUtils.newInstance(reader.getKeyClass(), conf);
      Writable value = (Writable) ReflectionUtils.newInstance(reader.getValueClass(), conf);
      MessageDigest digest = MessageDigest.getInstance("MD5");
      DataOutputBuffer buffer = new DataOutputBuffer();
      List<Integer> blocks = new ArrayList<>();
      for (int count = 1; reader.next(key, value); count++) {
        key.write(buffer.reset());
        value.write(buffer);
        digest.update(buffer.getData(), 0, buffer.getLength());
        answer.put("records", count);
        if (reader.isBlockCompressed()) {
          blocks.add(reader.syncSeen() ? 1 : blocks.remove(blocks.size() - 1) + 1);
        }
      }
      answer.put("blocks", blocks);
      answer.put("digest", HexFormat.of().formatHex(digest.digest()));
    }
  }

  /** Syncs to each offset, reads a record, and seeks to the position after it. */
  private List<String> sync(JsonNode question, Path path) throws IOException {
    List<String> lines = new ArrayList<>();
    try (var reader = open(path)) {
      Text key = new Text();
      for (JsonNode offset : question.get("offsets")) {
        reader.sync(offset.asLong());
        String line = offset + ": " + reader.getPosition();
        if (reader.next(key, new Text())) {
          line += " " + key + " " + reader.getPosition();
          reader.seek(reader.getPosition());
          line += reader.next(key, new Text()) ? " " + key : "";
        }
        lines.add(line);
      }
    }
    return lines;
  }

  /** Runs the job, and gives the number of records that it read and the files that it wrote. */
  private List<String> sort(Path in, Path out) throws Exception {
    String scratch = Files.createTempDirectory(java.nio.file.Path.of("").toAbsolutePath(), "job").toString();
    Probe.runJobsIn(scratch, conf);
    conf.setInt("mapreduce.task.io.sort.mb", 4);
    Job job = Twins.newJob(conf, "sort", in.toString(), out.toString());
    if (!job.waitForCompletion(false)) {
      throw new IOException("the job failed");
    }
    List<String> lines = new ArrayList<>();
    list(out, "", lines);
    lines.sort(null);
    lines.add(job.getCounters().findCounter(TaskCounter.MAP_INPUT_RECORDS).getValue() + " records");
    return lines;
  }

  private void list(Path dir, String prefix, List<String> names) throws IOException {
    for (FileStatus entry : dir.getFileSystem(conf).listStatus(dir)) {
      String name = prefix + entry.getPath().getName();
      if (entry.isDirectory()) {
        list(entry.getPath(), name + "/", names);
      } else {
        names.add(name);
      }
    }
  }

  private List<String> splits(Path path) throws Exception {
    Job job = Job.getInstance(conf);
    FileInputFormat.addInputPath(job, path);
    TaskAttemptContext context = new TaskAttemptContextImpl(job.getConfiguration(), new TaskAttemptID());
    var format = new SequenceFileInputFormat<Writable, Writable>();
    List<String> lines = new ArrayList<>();
    for (InputSplit split : format.getSplits(job)) {
      int count = 0;
      String first = "";
      try (RecordReader<Writable, Writable> reader = format.createRecordReader(split, context)) {
        for (reader.initialize(split, context); reader.nextKeyValue(); count++) {
          first = count == 0 ? reader.getCurrentKey().toString() : first;
        }
      }
      FileSplit s = (FileSplit) split;
      lines.add(String.format("%s/%s:%d+%d has %d from %s",
          s.getPath().getParent().getName(), s.getPath().getName(), s.getStart(), s.getLength(), count, first));
    }
    lines.sort(null); // A local directory is listed in no particular order.
    return lines;
  }

  private List<String> index(Path path) throws IOException {
    List<String> lines = new ArrayList<>();
    try (var reader = open(new Path(path, MapFile.INDEX_FILE_NAME))) {
      Writable key = (Writable) ReflectionUtils.newInstance(reader.getKeyClass(), conf);
      for (LongWritable position = new LongWritable(); reader.next(key, position); ) {
        lines.add(key + "@" + position);
      }
    }
    return lines;
  }

  /** Gives get and getClosest for each key, and then finalKey. */
  private List<String> closest(JsonNode question, Path path) throws IOException {
    List<String> lines = new ArrayList<>();
    try (var reader = new MapFile.Reader(path, conf)) {
      Text value = new Text();
      boolean before = question.path("before").asBoolean();
      for (JsonNode node : question.get("keys")) {
        Text key = new Text(node.asText());
        lines.add(key + ": " + reader.get(key, value) + " " + reader.getClosest(key, value, before));
      }
      reader.finalKey(value);
      lines.add(value.toString());
    }
    return lines;
  }

  private List<String> entries(JsonNode question, Path path) throws IOException {
    List<String> lines = new ArrayList<>();
    MapFile.Reader[] readers = MapFileOutputFormat.getReaders(path, conf);
    for (JsonNode key : question.get("keys")) {
      Writable value = MapFileOutputFormat.getEntry(readers, new HashPartitioner<>(), new Text(key.asText()), new Text());
      lines.add(key.asText() + ": " + value);
    }
    for (MapFile.Reader reader : readers) {
      reader.close();
    }
    return lines;
  }
}
