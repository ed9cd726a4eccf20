import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.input.CombineFileSplit;
import org.apache.hadoop.util.ReflectionUtils;

/**
 * A probe on the bucket that its test has started. The address comes in the environment, because it
 * differs from run to run, and a recorded question may not.
 */
abstract class BucketProbe implements Probe {
  final String bucket = System.getenv("PROBE_BUCKET");

  /** Returns the settings that lead to the bucket, with further ones over them. */
  Configuration configuration(JsonNode further) throws IOException {
    Configuration conf = new Configuration();
    Probe.runJobsIn(java.nio.file.Path.of("").toAbsolutePath().toString(), conf);
    for (JsonNode settings : List.of(new ObjectMapper().readTree(System.getenv("PROBE_SETTINGS")), further)) {
      settings.fields().forEachRemaining(e -> conf.set(e.getKey(), e.getValue().asText()));
    }
    return conf;
  }

  Path path(String key) {
    return new Path("s3a://" + bucket + "/" + key);
  }

  /** Returns the splits in the order that the job's input format gives, with a combined one as its pieces. */
  List<String> splits(Job job) throws Exception {
    var format = ReflectionUtils.newInstance(job.getInputFormatClass(), job.getConfiguration());
    return format.getSplits(job).stream().map(split -> describe(split).replace(bucket, "BUCKET")).toList();
  }

  private static String describe(InputSplit split) {
    if (!(split instanceof CombineFileSplit combined)) {
      return split.toString();
    }
    return IntStream.range(0, combined.getNumPaths())
        .mapToObj(i -> combined.getPath(i) + ":" + combined.getOffset(i) + "+" + combined.getLength(i) + "\n")
        .collect(Collectors.joining());
  }
}
