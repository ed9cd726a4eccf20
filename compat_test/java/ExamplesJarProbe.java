import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.Permission;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.examples.Grep;
import org.apache.hadoop.examples.SecondarySort;
import org.apache.hadoop.examples.WordCount;

/**
 * Runs the main method of one of Apache's examples, as "hadoop jar" would. In its arguments, DIR
 * stands for the job's directory.
 */
@SuppressWarnings("removal")
public class ExamplesJarProbe extends JobProbe {
  private static final class Exit extends SecurityException {
    final int status;

    Exit(int status) {
      this.status = status;
    }
  }

  /** Each main method ends with System.exit. */
  private static final class NoExit extends SecurityManager {
    @Override
    public void checkPermission(Permission permission) {}

    @Override
    public void checkExit(int status) {
      throw new Exit(status);
    }
  }

  @Override
  void run(JsonNode question, Configuration conf, Path dir, Map<String, Object> answer)
      throws Exception {
    conf.setInt("mapreduce.client.progressmonitor.pollinterval", 5);
    Path settings = dir.resolve("settings.xml");
    try (var out = Files.newOutputStream(settings)) {
      conf.writeXml(out);
    }
    List<String> line = new ArrayList<>(List.of("-conf", settings.toString()));
    question.path("args").forEach(arg -> line.add(arg.asText().replace("DIR", dir.toString())));
    String[] args = line.toArray(String[]::new);

    System.setSecurityManager(new NoExit());
    try {
      runMain(question.get("job").asText(), args);
    } catch (Exit exit) {
      if (exit.status != 0) {
        answer.put("error", exit.status == 2 ? "wrong arguments" : awaitFailure());
      }
    } finally {
      System.setSecurityManager(null);
    }
  }

  void runMain(String job, String[] args) throws Exception {
    switch (job) {
      case "wordcount" -> WordCount.main(args);
      case "grep" -> Grep.main(args);
      case "secondarysort" -> SecondarySort.main(args);
      default -> throw new IllegalArgumentException(job);
    }
  }
}
