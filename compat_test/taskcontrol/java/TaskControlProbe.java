import com.fasterxml.jackson.databind.JsonNode;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapred.LocalJobRunner;
import org.apache.hadoop.mapreduce.Counter;
import org.apache.hadoop.mapreduce.CounterGroup;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.log4j.Level;

/** Runs one of the jobs of RunningJobs or CommittingJobs, and tells what it wrote, counted and called. */
public class TaskControlProbe implements Probe {
  public TaskControlProbe() {
    Probe.listen(LocalJobRunner.class, Level.WARN, event -> {});
  }

  @Override
  public Object answer(JsonNode question) throws Exception {
    Path dir = Files.createTempDirectory(Path.of("").toAbsolutePath(), "job");
    Configuration conf = new Configuration();
    conf.setInt("mapreduce.task.io.sort.mb", 4);
    conf.set("test.log", dir + "/log");
    question.path("conf").fields().forEachRemaining(s -> conf.set(s.getKey(), s.getValue().asText()));
    String base = question.path("clusterDir").asText(dir.toString());
    if (question.has("clusterDir")) {
      conf.set("mapreduce.job.jar", jarOfTheseClasses(dir));
    } else {
      Probe.runJobsIn(base, conf);
      Files.createDirectory(dir.resolve("in"));
      for (int i = 0; i < question.get("inputs").size(); i++) {
        Files.writeString(dir.resolve("in/" + i), question.get("inputs").get(i).asText());
      }
    }

    String name = question.get("job").asText();
    Job job = name.equals("commit") ? CommittingJobs.newJob(conf) : RunningJobs.newJob(conf, name);
    FileInputFormat.addInputPaths(job, base + "/in");
    if (conf.getBoolean("test.directory", true)) {
      FileOutputFormat.setOutputPath(job, new org.apache.hadoop.fs.Path(base + "/out"));
    }

    Map<String, Object> answer = new TreeMap<>();
    if (job.waitForCompletion(false)) {
      answer.put("counters", counters(job));
    } else {
      answer.put("failed", true);
    }
    answer.put("out", contents(dir.resolve("out").toFile(), conf.getBoolean("test.unordered", false)));
    if (Files.exists(dir.resolve("log"))) {
      answer.put("calls", Files.readAllLines(dir.resolve("log")));
    }
    return answer;
  }

  private static Map<String, Long> counters(Job job) throws Exception {
    Map<String, Long> kept = new TreeMap<>();
    for (CounterGroup group : job.getCounters()) {
      for (Counter counter : group) {
        if (counter.getValue() != 0 && (group.getName().equals("test") || counter.getName().matches(".*PUT_(RECORDS|GROUPS)"))) {
          kept.put(counter.getName(), counter.getValue());
        }
      }
    }
    return kept;
  }

  private static Map<String, String> contents(File dir, boolean sorted) throws Exception {
    Map<String, String> files = new TreeMap<>();
    for (File file : dir.exists() ? dir.listFiles((d, name) -> !name.endsWith(".crc")) : new File[0]) {
      List<String> lines = file.isFile() ? Files.readAllLines(file.toPath()) : new ArrayList<>();
      if (sorted) {
        lines.sort(null);
      }
      files.put(file.getName(), String.join("\n", lines));
    }
    return files;
  }

  private static String jarOfTheseClasses(Path dir) throws Exception {
    File classes = new File(TaskControlProbe.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    try (JarOutputStream jar = new JarOutputStream(Files.newOutputStream(dir.resolve("job.jar")))) {
      for (File file : classes.listFiles((d, name) -> name.endsWith(".class"))) {
        jar.putNextEntry(new JarEntry(file.getName()));
        Files.copy(file.toPath(), jar);
      }
    }
    return dir + "/job.jar";
  }
}
