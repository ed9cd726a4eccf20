import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.examples.MultiFileWordCount;
import org.apache.hadoop.examples.QuasiMonteCarlo;
import org.apache.hadoop.examples.WordMedian;

/** Runs the examples that package ported has, and also tells what their drivers print. */
public class PortedProbe extends ExamplesJarProbe {
  @Override
  void run(JsonNode question, Configuration conf, Path dir, Map<String, Object> answer)
      throws Exception {
    PrintStream stdout = System.out;
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    System.setOut(new PrintStream(printed));
    try {
      super.run(question, conf, dir, answer);
    } finally {
      System.setOut(stdout);
      answer.put(
          "printed", Probe.bytes(printed.toByteArray()).replaceAll("[.\\d]+ seconds", "N seconds"));
    }
  }

  @Override
  void runMain(String job, String[] args) throws Exception {
    switch (job) {
      case "multifilewc" -> MultiFileWordCount.main(args);
      case "pi" -> QuasiMonteCarlo.main(args);
      case "wordmedian" -> wordMedian(args);
      default -> super.runMain(job, args);
    }
  }

  /** WordMedian drops its generic options, so the file of -conf becomes a site file. */
  private static void wordMedian(String[] args) throws Exception {
    Path settings = Path.of(args[1]);
    Files.copy(settings, settings.resolveSibling("mapred-site.xml"));
    Thread thread = Thread.currentThread();
    ClassLoader usual = thread.getContextClassLoader();
    try (var site = new URLClassLoader(new URL[] {settings.getParent().toUri().toURL()}, usual)) {
      thread.setContextClassLoader(site);
      WordMedian.main(args);
    } finally {
      thread.setContextClassLoader(usual);
    }
  }
}
