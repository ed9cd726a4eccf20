import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.SequenceFile;
import org.apache.hadoop.mapred.Counters;
import org.apache.hadoop.mapred.RunningJob;
import org.apache.hadoop.streaming.StreamJob;
import org.apache.hadoop.util.ToolRunner;

/** Runs the streaming jar locally. In its arguments, DIR stands for the job's directory. */
public class StreamingProbe extends JobProbe {
  /** The groups and the counters that vary from run to run, or tell how Hadoop works inside. */
  private static final String INTERNAL =
      "File .*|Shuffle Errors|Input split bytes|Spilled Records|Failed Shuffles|GC time.*|Total committed.*";

  /** The parts of a failure's message that have no path in them. */
  private static final Pattern CAUSE =
      Pattern.compile(
          "subprocess failed with code \\d+|Broken pipe|Type mismatch in .*|wrong \\w+ class: .*"
              + "|For input string: .*");

  @Override
  void run(JsonNode question, Configuration conf, Path dir, Map<String, Object> answer)
      throws Exception {
    if (question.has("repeat")) {
      Path input = dir.resolve("in/a");
      Files.writeString(input, Files.readString(input).repeat(question.get("repeat").asInt()));
    }
    conf.setInt("mapreduce.client.progressmonitor.pollinterval", 5);
    List<String> args = new ArrayList<>();
    question.get("args").forEach(arg -> args.add(arg.asText().replace("DIR", dir.toString())));

    StreamJob job = new StreamJob();
    List<Path> copies = question.has("here") ? copyToCurrentDirectory(question, dir) : List.of();
    int exit = ToolRunner.run(conf, job, args.toArray(String[]::new));
    for (Path copy : copies) {
      Files.deleteIfExists(copy);
    }
    answer.put("exit", exit);
    // A subclass could see this field, but the jar looks for short names in its class's package.
    var field = StreamJob.class.getDeclaredField("running_");
    field.setAccessible(true);
    RunningJob running = (RunningJob) field.get(job);
    if (exit == 0) {
      answer.put("counters", comparable(running.getCounters()));
      hideSyncMarkers(dir.resolve("out"));
    } else if (running != null) {
      // Which of the two a write meets depends on whether the JVM has seen the exit yet.
      Matcher cause = CAUSE.matcher(awaitFailure().replace("Stream closed", "Broken pipe"));
      answer.put("cause", cause.find() ? cause.group() : "");
    }
  }

  private static List<Path> copyToCurrentDirectory(JsonNode question, Path dir) throws IOException {
    List<Path> copies = new ArrayList<>();
    for (String name : (Iterable<String>) question.get("files")::fieldNames) {
      Path copy = Path.of(name).toAbsolutePath();
      Files.createDirectories(copy.getParent());
      copies.add(Files.copy(dir.resolve(name), copy));
    }
    return copies;
  }

  private static Map<String, Long> comparable(Counters all) {
    Map<String, Long> kept = new TreeMap<>();
    for (Counters.Group group : all) {
      for (Counters.Counter counter : group) {
        if (!group.getDisplayName().matches(INTERNAL) && !counter.getDisplayName().matches(INTERNAL)) {
          kept.put(group.getDisplayName() + "/" + counter.getDisplayName(), counter.getValue());
        }
      }
    }
    return kept;
  }

  /** Takes the random bytes out of each SequenceFile, and removes their checksums. */
  private static void hideSyncMarkers(Path out) throws IOException {
    if (!Files.exists(out)) {
      return;
    }
    for (Path file : Files.list(out).toList()) {
      String data = Files.isRegularFile(file) ? Probe.bytes(Files.readAllBytes(file)) : "";
      if (!data.startsWith("SEQ")) {
        continue;
      }
      var name = SequenceFile.Reader.file(new org.apache.hadoop.fs.Path(file.toUri()));
      int end;
      try (var reader = new SequenceFile.Reader(new Configuration(), name)) {
        end = (int) reader.getPosition();
      }
      String hidden = data.replace(data.substring(end - 16, end), "<16 random bytes");
      Files.writeString(file, hidden, StandardCharsets.ISO_8859_1);
      Files.delete(out.resolve("." + file.getFileName() + ".crc"));
    }
  }
}
