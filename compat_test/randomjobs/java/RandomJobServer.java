import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.RawComparator;
import org.apache.hadoop.io.SequenceFile;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapred.FileInputFormat;
import org.apache.hadoop.mapred.FileOutputFormat;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.LocalJobRunner;
import org.apache.hadoop.mapred.RunningJob;
import org.apache.hadoop.mapreduce.Counter;
import org.apache.hadoop.mapreduce.CounterGroup;
import org.apache.hadoop.mapreduce.Counters;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.partition.TotalOrderPartitioner;
import org.apache.log4j.Level;

/** Serves internal/oracle: it answers each line of JSON by running a job, or by reading a file. */
public class RandomJobServer {
  /** Either a recipe with its directories, or a file to decode. */
  public static class Request {
    public RandomRecipe recipe;
    public String input, work, decode, into;
  }

  /** The exception is the root cause of a failure, or null. */
  public static class Answer {
    public Map<String, Long> counters = new TreeMap<>();
    public String exception, message;
  }

  private final RandomDefaults defaults = new RandomDefaults(Boolean.getBoolean("untuned"));
  private volatile Throwable taskFailure;

  public static void main(String[] args) throws Exception {
    PrintStream answers = System.out;
    System.setOut(System.err);
    ObjectMapper json =
        JsonMapper.builder().enable(MapperFeature.ACCEPT_CASE_INSENSITIVE_PROPERTIES).build();
    json.configOverride(List.class).setSetterInfo(JsonSetter.Value.forValueNulls(Nulls.AS_EMPTY));
    RandomJobServer server = new RandomJobServer();
    var requests = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
    for (String line; (line = requests.readLine()) != null; ) {
      answers.write(json.writeValueAsBytes(server.answer(json.readValue(line, Request.class))));
      answers.println();
      answers.flush();
    }
    System.exit(0);
  }

  private RandomJobServer() {
    // The cause of a failed job reaches only the log.
    Probe.listen(
        LocalJobRunner.class,
        Level.WARN,
        event -> {
          if (event.getThrowableInformation() != null) {
            taskFailure = event.getThrowableInformation().getThrowable();
          }
        });
  }

  private Answer answer(Request request) throws IOException {
    Answer answer = new Answer();
    try {
      if (request.recipe == null) {
        RandomDecoder.decode(defaults.newConf(), request.decode, request.into);
      } else {
        for (CounterGroup group : run(request)) {
          for (Counter counter : group) {
            answer.counters.put(group.getName() + "/" + counter.getName(), counter.getValue());
          }
        }
      }
    } catch (Throwable cause) {
      while (cause.getCause() != null) {
        cause = cause.getCause();
      }
      answer.exception = cause.getClass().getSimpleName();
      answer.message = cause.getMessage();
    }
    // A file system keeps the settings of the job that first used it, such as the block size.
    FileSystem.closeAll();
    return answer;
  }

  private Counters run(Request request) throws Throwable {
    RandomRecipe recipe = request.recipe;
    recipe.makeCurrent();
    JobConf conf = configure(request);
    taskFailure = null;
    if (recipe.oldApi) {
      RunningJob job = RandomOldApi.submit(recipe, conf);
      awaitRunner();
      return new Counters(job.getCounters());
    }
    Job job = RandomNewApi.submit(recipe, conf);
    awaitRunner();
    return job.getCounters();
  }

  /** Waits for the job's thread, which is cheaper than polling, and throws what a task threw. */
  private void awaitRunner() throws Throwable {
    Thread[] threads = new Thread[Thread.activeCount() + 100];
    int count = Thread.enumerate(threads);
    for (int i = 0; i < count; i++) {
      if (threads[i].getClass().getEnclosingClass() == LocalJobRunner.class) {
        threads[i].join();
      }
    }
    if (taskFailure != null) {
      throw taskFailure;
    }
  }

  /** Sets all that the two APIs have in common. */
  private JobConf configure(Request request) throws Exception {
    RandomRecipe recipe = request.recipe;
    JobConf conf = defaults.newConf();
    Probe.runJobsIn(request.work, conf);
    recipe.settings.forEach(conf::set);
    FileSystem.getLocal(conf);
    for (String input : recipe.inputs) {
      FileInputFormat.addInputPath(conf, new Path(request.input, input));
    }
    FileOutputFormat.setOutputPath(conf, new Path(request.work, "out"));
    conf.setMapOutputKeyClass(recipe.key);
    conf.setMapOutputValueClass(recipe.value);
    boolean digests = recipe.reducer.equals("digest");
    conf.setOutputKeyClass(digests ? Text.class : recipe.key);
    conf.setOutputValueClass(digests ? LongWritable.class : recipe.value);
    RandomOrders.setComparators(recipe, conf);
    if (!recipe.cuts.isEmpty()) {
      writeCuts(recipe, conf, new Path(request.work, "cuts"));
    }
    return conf;
  }

  @SuppressWarnings("unchecked")
  private static void writeCuts(RandomRecipe recipe, JobConf conf, Path path) throws IOException {
    List<Writable> cuts = RandomRecipe.decodeAll(recipe.key, recipe.cuts);
    cuts.sort((RawComparator<Writable>) conf.getOutputKeyComparator());
    try (SequenceFile.Writer writer =
        SequenceFile.createWriter(
            conf,
            SequenceFile.Writer.file(path),
            SequenceFile.Writer.keyClass(recipe.key),
            SequenceFile.Writer.valueClass(NullWritable.class))) {
      for (Writable cut : cuts) {
        writer.append(cut, NullWritable.get());
      }
    }
    TotalOrderPartitioner.setPartitionFile(conf, path);
  }
}
