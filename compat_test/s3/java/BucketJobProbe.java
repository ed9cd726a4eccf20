import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.TreeMap;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataOutputStreamBuilder;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Counter;
import org.apache.hadoop.mapreduce.CounterGroup;
import org.apache.hadoop.mapreduce.Job;

/** Runs one of the Twins from S3 to S3 with the magic committer, or writes or reads a directory. */
public class BucketJobProbe extends BucketProbe {
  @Override
  public Object answer(JsonNode question) throws Exception {
    Configuration conf = configuration(question.path("conf"));
    FileSystem.closeAll(); // A cached one would keep the last question's settings.
    String op = question.get("op").asText();
    Path in = path(question.path("in").asText()), out = path(question.path("out").asText());
    return switch (op) {
      case "write" -> write(out.getFileSystem(conf), out, question.get("files"));
      case "read" -> Map.of("files", read(in.getFileSystem(conf), in));
      default -> run(op, conf, in, out);
    };
  }

  private Object run(String name, Configuration conf, Path in, Path out) throws Exception {
    conf.set("fs.s3a.committer.name", "magic");
    conf.setInt("mapreduce.task.io.sort.mb", 16);
    Job job = Twins.newJob(conf, name, in.toString(), out.toString());
    if (!job.waitForCompletion(false)) {
      throw new IOException(name + " has failed");
    }
    Map<String, Long> counters = new TreeMap<>();
    for (CounterGroup group : job.getCounters()) {
      for (Counter counter : group) {
        counters.put(group.getName() + " " + counter.getName(), counter.getValue());
      }
    }
    return Map.of("splits", splits(job), "counters", counters);
  }

  private static Object write(FileSystem fs, Path dir, JsonNode files) throws IOException {
    for (var entries = files.fields(); entries.hasNext(); ) {
      var file = entries.next();
      FSDataOutputStreamBuilder<?, ?> builder = fs.createFile(new Path(dir + "/" + file.getKey())).overwrite(true);
      try (OutputStream out = builder.opt("fs.s3a.create.performance", true).build()) { // It spares a listing for each.
        out.write(file.getValue().asText().getBytes(StandardCharsets.UTF_8));
      }
    }
    return Map.of();
  }

  /** Returns the files of a directory, by their names. */
  private static Map<String, String> read(FileSystem fs, Path dir) throws Exception {
    Map<String, String> files = new TreeMap<>();
    for (FileStatus file : fs.listStatus(dir)) {
      try (InputStream in = fs.openFile(file.getPath()).withFileStatus(file).build().get()) {
        files.put(file.getPath().getName(), new String(in.readAllBytes(), StandardCharsets.UTF_8));
      }
    }
    return files;
  }
}
