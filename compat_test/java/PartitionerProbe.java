import com.fasterxml.jackson.databind.JsonNode;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.BinaryComparable;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.DataOutputBuffer;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.RawComparator;
import org.apache.hadoop.io.SequenceFile;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.io.WritableComparator;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Partitioner;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.partition.InputSampler;
import org.apache.hadoop.mapreduce.lib.partition.TotalOrderPartitioner;
import org.apache.hadoop.util.ReflectionUtils;
import org.apache.log4j.Level;

/** Asks the partitioner, the sort comparator or the sampler of a job about keys. */
public class PartitionerProbe implements Probe {
  private final Configuration defaults = new Configuration();
  private long seed;

  public PartitionerProbe() {
    defaults.size(); // Loads the resources once.
    // RandomSampler tells its seed only to the log.
    Probe.listen(
        InputSampler.class,
        Level.DEBUG,
        event -> {
          if (event.getRenderedMessage().startsWith("seed: ")) {
            seed = Long.parseLong(event.getRenderedMessage().substring("seed: ".length()));
          }
        });
  }

  @Override
  public Object answer(JsonNode question) throws Exception {
    File dir = Files.createTempDirectory(new File(".").toPath().toAbsolutePath(), "job").toFile();
    Job job = Job.getInstance(defaults);
    Configuration conf = job.getConfiguration();
    TotalOrderPartitioner.setPartitionFile(conf, new Path(dir + "/cuts"));
    question.path("conf").fields().forEachRemaining(e -> conf.set(e.getKey(), e.getValue().asText()));
    job.setMapOutputKeyClass(Class.forName("org.apache.hadoop.io." + question.path("type").asText("Text")));
    if (question.path("descending").asBoolean()) {
      job.setSortComparatorClass(Descending.class);
    }
    if (question.has("cuts")) {
      writeCuts(job, keys(job, question.get("cuts")));
    }

    Map<String, Object> answer = new TreeMap<>();
    try {
      if (question.has("sampler")) {
        seed = 0;
        sample(job, dir, question);
        answer.put("cuts", readCuts(job));
        answer.put("seed", seed);
      } else if (question.path("compare").asBoolean()) {
        answer.put("results", compare(job, keys(job, question.get("keys"))));
      } else {
        answer.put("results", partition(job, keys(job, question.get("keys"))));
      }
    } catch (RuntimeException | IOException e) {
      Throwable cause = e.getCause() == null ? e : e.getCause();
      boolean worded = cause.getClass() == IOException.class;
      answer.put("error", worded ? cause.getMessage() : cause.getClass().getSimpleName());
    }
    return answer;
  }

  /** Gives -1 for a key at which the partitioner throws. */
  @SuppressWarnings("unchecked")
  private static List<Integer> partition(Job job, List<Writable> keys) throws ClassNotFoundException {
    Partitioner<Object, Object> partitioner =
        (Partitioner<Object, Object>) ReflectionUtils.newInstance(job.getPartitionerClass(), job.getConfiguration());
    int reduces = job.getNumReduceTasks();
    List<Integer> partitions = new ArrayList<>();
    for (Writable key : keys) {
      try {
        partitions.add(partitioner.getPartition(key, null, reduces));
      } catch (ArithmeticException | IndexOutOfBoundsException e) {
        partitions.add(-1);
      }
    }
    return partitions;
  }

  /** Compares each key with the next. */
  private static List<Integer> compare(Job job, List<Writable> keys) throws IOException {
    RawComparator<?> comparator = job.getSortComparator();
    List<Integer> signs = new ArrayList<>();
    for (int i = 1; i < keys.size(); i++) {
      DataOutputBuffer a = new DataOutputBuffer();
      DataOutputBuffer b = new DataOutputBuffer();
      keys.get(i - 1).write(a);
      keys.get(i).write(b);
      signs.add(Integer.signum(comparator.compare(a.getData(), 0, a.getLength(), b.getData(), 0, b.getLength())));
    }
    return signs;
  }

  private static void sample(Job job, File dir, JsonNode question) throws Exception {
    int number = 0;
    for (JsonNode text : question.get("inputs")) {
      File file = new File(dir, "in" + number++);
      Files.write(file.toPath(), Probe.bytes(text));
      FileInputFormat.addInputPath(job, new Path(file.getPath()));
    }
    JsonNode options = question.get("sampler");
    double freq = options.path("Freq").asDouble();
    int samples = options.path("NumSamples").asInt();
    int splits = options.path("MaxSplitsSampled").asInt();
    splits = splits == 0 ? Integer.MAX_VALUE : splits;
    InputSampler.writePartitionFile(
        job,
        options.has("Seed")
            ? new InputSampler.RandomSampler<>(freq, samples, splits)
            : options.has("Freq")
                ? new InputSampler.IntervalSampler<>(freq, splits)
                : new InputSampler.SplitSampler<>(samples, splits));
  }

  private static List<Writable> keys(Job job, JsonNode texts) {
    Class<?> type = job.getMapOutputKeyClass();
    List<Writable> keys = new ArrayList<>();
    for (JsonNode text : texts) {
      keys.add(
          type == Text.class
              ? new Text(Probe.bytes(text))
              : type == BytesWritable.class
                  ? new BytesWritable(Probe.bytes(text))
                  : new LongWritable(Long.parseLong(text.asText())));
    }
    return keys;
  }

  private static Path cutsPath(Job job) {
    return new Path(TotalOrderPartitioner.getPartitionFile(job.getConfiguration()));
  }

  private static void writeCuts(Job job, List<Writable> cuts) throws IOException {
    try (SequenceFile.Writer writer =
        SequenceFile.createWriter(
            job.getConfiguration(),
            SequenceFile.Writer.file(cutsPath(job)),
            SequenceFile.Writer.keyClass(job.getMapOutputKeyClass()),
            SequenceFile.Writer.valueClass(NullWritable.class))) {
      for (Writable cut : cuts) {
        writer.append(cut, NullWritable.get());
      }
    }
  }

  /** Returns a line about the file's header, and then its keys. */
  private static List<String> readCuts(Job job) throws IOException {
    List<String> cuts = new ArrayList<>();
    try (SequenceFile.Reader reader =
        new SequenceFile.Reader(job.getConfiguration(), SequenceFile.Reader.file(cutsPath(job)))) {
      cuts.add(
          String.join(
              " ",
              reader.getValueClassName(),
              reader.getCompressionType().name(),
              reader.getCompressionCodec().getClass().getName()));
      Writable key = (Writable) ReflectionUtils.newInstance(reader.getKeyClass(), null);
      while (reader.next(key)) {
        cuts.add(
            key instanceof BinaryComparable bytes
                ? Probe.bytes(Arrays.copyOf(bytes.getBytes(), bytes.getLength()))
                : key.toString());
      }
    }
    return cuts;
  }

  /** Reverses the order of Text. */
  public static class Descending extends WritableComparator {
    public Descending() {
      super(Text.class, true);
    }

    @Override
    @SuppressWarnings({"rawtypes", "unchecked"})
    public int compare(WritableComparable a, WritableComparable b) {
      return b.compareTo(a);
    }
  }
}
