import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.conf.Configured;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.PathFilter;
import org.apache.hadoop.io.DataOutputBuffer;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.io.WritableComparator;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.apache.hadoop.mapreduce.task.TaskAttemptContextImpl;
import org.apache.hadoop.util.ReflectionUtils;

/** Tells the splits and the records that an input format makes of the given files. */
@SuppressWarnings({"rawtypes", "unchecked"})
public class ReadProbe implements Probe {
  /** Rejects the names that the setting test.reject matches. */
  public static class Filter extends Configured implements PathFilter {
    @Override
    public boolean accept(Path path) {
      return !path.getName().matches(getConf().get("test.reject"));
    }
  }

  /** Calls keys equal that differ only in case. */
  public static class AnyCase extends WritableComparator {
    public AnyCase() {
      super(Text.class, true);
    }

    @Override
    public int compare(WritableComparable a, WritableComparable b) {
      return a.toString().compareToIgnoreCase(b.toString());
    }
  }

  private final Configuration defaults = new JobConf();
  private String dir;
  private JsonNode question;

  @Override
  public Object answer(JsonNode question) throws Exception {
    this.question = question;
    java.nio.file.Path root = Files.createTempDirectory(java.nio.file.Path.of("").toAbsolutePath(), "read");
    dir = root.toString();
    for (Map.Entry<String, JsonNode> file : fields(question.path("files"))) {
      Files.createDirectories(root.resolve(file.getKey()).getParent());
      Files.write(root.resolve(file.getKey()), Probe.bytes(file.getValue()));
    }
    defaults.size(); // Reads the default files once for all the copies.
    JobConf conf = new JobConf(defaults);
    conf.set("mapreduce.task.attempt.id", "attempt_1_0001_m_000000_0");
    for (Map.Entry<String, JsonNode> setting : fields(question.path("conf"))) {
      conf.set(setting.getKey(), setting.getValue().asText().replace("DIR", dir));
    }
    try {
      String name = question.get("format").asText();
      if (name.endsWith("Status")) {
        return Map.of("splits", list(conf, name));
      }
      Object format = ReflectionUtils.newInstance(conf.getClassByName(name), conf);
      List<Map<String, Object>> splits =
          format instanceof InputFormat current
              ? read(conf, current)
              : read(conf, (org.apache.hadoop.mapred.InputFormat) format);
      // The order in which a local directory is listed differs between machines.
      splits.sort(Comparator.comparing(split -> (String) split.get("name")));
      return Map.of("splits", splits);
    } catch (IOException | RuntimeException e) {
      String message = e instanceof IOException ? e.getMessage() : e.getClass().getSimpleName();
      return Map.of("error", String.valueOf(message).replace(dir, "DIR"));
    }
  }

  private static Iterable<Map.Entry<String, JsonNode>> fields(JsonNode object) {
    return object::fields;
  }

  /** Calls listStatus or globStatus. */
  private List<Map<String, Object>> list(Configuration conf, String method) throws IOException {
    Path path = new Path(conf.get("mapreduce.input.fileinputformat.inputdir"));
    FileSystem fs = path.getFileSystem(conf);
    Filter filter = ReflectionUtils.newInstance(Filter.class, conf);
    FileStatus[] found = method.equals("listStatus") ? fs.listStatus(path, filter) : fs.globStatus(path, filter);
    if (found == null) {
      throw new IOException("null");
    }
    Arrays.sort(found);
    return Arrays.stream(found).map(status -> describe(status.getPath().toString(), List.of())).toList();
  }

  private List<Map<String, Object>> read(JobConf conf, InputFormat<Writable, Writable> format) throws Exception {
    List<Map<String, Object>> splits = new ArrayList<>();
    for (InputSplit split : format.getSplits(Job.getInstance(conf))) {
      List<Object> records = new ArrayList<>();
      if (!question.path("splitsOnly").asBoolean()) {
        var context = new TaskAttemptContextImpl(conf, new TaskAttemptID());
        try (RecordReader<Writable, Writable> reader = format.createRecordReader(split, context)) {
          reader.initialize(split, context);
          while (reader.nextKeyValue()) {
            records.add(record(reader.getCurrentKey(), reader.getCurrentValue()));
          }
        }
      }
      splits.add(describe(name(split), records));
    }
    return splits;
  }

  private List<Map<String, Object>> read(JobConf conf, org.apache.hadoop.mapred.InputFormat<Writable, Writable> format)
      throws Exception {
    List<Map<String, Object>> splits = new ArrayList<>();
    for (org.apache.hadoop.mapred.InputSplit split : format.getSplits(conf, conf.getInt("mapreduce.job.maps", 1))) {
      List<Object> records = new ArrayList<>();
      if (!question.path("splitsOnly").asBoolean()) {
        try (var reader = format.getRecordReader(split, conf, Reporter.NULL)) {
          Writable key = reader.createKey();
          Writable value = reader.createValue();
          while (reader.next(key, value)) {
            records.add(record(key, value));
          }
        }
      }
      splits.add(describe(name(split), records));
    }
    return splits;
  }

  /** Names the split of a join, which has no toString, by its first file and its whole length. */
  private static String name(Object split) throws Exception {
    if (split instanceof org.apache.hadoop.mapreduce.lib.join.CompositeInputSplit joined) {
      return name(joined.get(0)) + " of " + joined.getLength();
    }
    if (split instanceof org.apache.hadoop.mapred.join.CompositeInputSplit joined) {
      return name(joined.get(0)) + " of " + joined.getLength();
    }
    return split.toString();
  }

  private Map<String, Object> describe(String name, List<Object> records) {
    return new TreeMap<>(Map.of("name", name.replace("file:", "").replace(dir, "DIR"), "records", records));
  }

  /** The serialized key and value, and then the value's text if the question asks for it. */
  private List<String> record(Writable key, Writable value) throws IOException {
    String text = question.path("withText").asBoolean() ? value.toString() : "";
    return List.of(serialize(key), serialize(value), Probe.bytes(text.getBytes(StandardCharsets.UTF_8)));
  }

  private static String serialize(Writable field) throws IOException {
    DataOutputBuffer out = new DataOutputBuffer();
    field.write(out);
    return Probe.bytes(Arrays.copyOf(out.getData(), out.getLength()));
  }
}
