import com.fasterxml.jackson.databind.JsonNode;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapred.JobClient;
import org.apache.hadoop.mapred.LocalJobRunner;
import org.apache.hadoop.mapreduce.Counter;
import org.apache.hadoop.mapreduce.CounterGroup;
import org.apache.hadoop.mapreduce.Counters;
import org.apache.hadoop.mapreduce.Job;
import org.apache.log4j.Level;

/** Runs one of the Twins on the given files, and tells what it wrote, counted and threw. */
public class JobProbe implements Probe {
  /** Counters that vary from run to run, or that tell how Hadoop works inside. */
  private static final String INTERNAL =
      "FILE_.*|SPLIT_RAW_BYTES|SPILLED_RECORDS|FAILED_SHUFFLE|GC_TIME_MILLIS|COMMITTED_HEAP_BYTES"
          + "|BYTES_READ|BYTES_WRITTEN";

  private volatile Throwable failure;

  public JobProbe() {
    // The cause of a failed job reaches only the log.
    Probe.listen(
        LocalJobRunner.class,
        Level.WARN,
        event -> {
          if (event.getThrowableInformation() != null) {
            failure = event.getThrowableInformation().getThrowable();
          }
        });
  }

  @Override
  public Object answer(JsonNode question) throws Exception {
    Path dir = Files.createTempDirectory(Path.of("").toAbsolutePath(), "job");
    Files.createDirectory(dir.resolve("in"));
    for (Map.Entry<String, JsonNode> file : fields(question.path("files"))) {
      Path path = dir.resolve(file.getKey());
      Files.createDirectories(path.getParent());
      Files.write(path, Probe.bytes(file.getValue()));
    }
    Configuration conf = new Configuration();
    Probe.runJobsIn(dir.toString(), conf);
    conf.setInt("mapreduce.task.io.sort.mb", 16);
    for (Map.Entry<String, JsonNode> setting : fields(question.path("conf"))) {
      conf.set(setting.getKey(), setting.getValue().asText());
    }

    Map<String, Object> answer = new TreeMap<>();
    failure = null;
    try {
      run(question, conf, dir, answer);
    } catch (IOException | IllegalArgumentException e) {
      answer.put("error", e.getMessage().replace(dir.toString(), "DIR"));
    }
    answer.put("out", contents(dir.resolve("out").toFile()));
    return answer;
  }

  /** Runs the job in dir, and puts its counters or its error in the answer. */
  void run(JsonNode question, Configuration conf, Path dir, Map<String, Object> answer)
      throws Exception {
    String in = dir + "/" + question.path("in").asText("in");
    Counters counters = runTwin(conf, question.get("job").asText(), in, dir + "/out");
    if (counters != null) {
      answer.put("counters", comparable(counters).toString());
    } else {
      answer.put("error", awaitFailure());
    }
  }

  /** Returns null if a task failed. */
  private static Counters runTwin(Configuration conf, String name, String in, String out)
      throws Exception {
    if (!name.startsWith("old-")) {
      Job job = Twins.newJob(conf, name, in, out);
      return job.waitForCompletion(false) ? job.getCounters() : null;
    }
    conf.setInt("mapreduce.client.progressmonitor.pollinterval", 5);
    try {
      return new Counters(JobClient.runJob(OldTwins.newJob(conf, name, in, out)).getCounters());
    } catch (IOException e) {
      if (e.getMessage().equals("Job failed!")) {
        return null;
      }
      throw e;
    }
  }

  private static Iterable<Map.Entry<String, JsonNode>> fields(JsonNode object) {
    return object::fields;
  }

  /** The runner logs the cause just after it has declared the job failed. */
  String awaitFailure() throws InterruptedException {
    for (int tries = 0; failure == null && tries < 2000; tries++) {
      Thread.sleep(5);
    }
    Throwable cause = failure;
    while (cause.getCause() != null) {
      cause = cause.getCause();
    }
    return String.valueOf(cause.getMessage());
  }

  private static Counters comparable(Counters all) {
    Counters kept = new Counters();
    for (CounterGroup group : all) {
      for (Counter counter : group) {
        if (!counter.getName().matches(INTERNAL) && !group.getName().equals("Shuffle Errors")) {
          kept.findCounter(group.getName(), counter.getName()).increment(counter.getValue());
        }
      }
    }
    return kept;
  }

  /** Returns null if there is no such directory. Subdirectories end in a slash. */
  private static Map<String, String> contents(File dir) throws IOException {
    if (!dir.exists()) {
      return null;
    }
    Map<String, String> files = new TreeMap<>();
    for (File file : dir.listFiles()) {
      if (file.isDirectory()) {
        files.put(file.getName() + "/", "");
        contents(file).forEach((name, data) -> files.put(file.getName() + "/" + name, data));
      } else {
        files.put(file.getName(), Probe.bytes(Files.readAllBytes(file.toPath())));
      }
    }
    return files;
  }
}
