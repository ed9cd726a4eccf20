import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.FsShell;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.util.ToolRunner;

/**
 * Lays out files in an empty bucket, and runs a command line of FsShell there, or else
 * FileSystem.rename. The settings of S3A are system properties.
 */
public class S3ShellProbe implements Probe {
  private final Configuration conf = new Configuration();

  public S3ShellProbe() {
    for (String key : System.getProperties().stringPropertyNames()) {
      if (key.startsWith("fs.")) {
        conf.set(key, System.getProperty(key));
      }
    }
  }

  @Override
  public Object answer(JsonNode question) throws Exception {
    FileSystem fs = FileSystem.get(conf);
    Path root = new Path("/");
    for (FileStatus old : fs.listStatus(root)) {
      fs.delete(old.getPath(), true);
    }
    for (JsonNode key : question.get("keys")) {
      layOut(fs, key.asText());
    }
    String[] words = question.get("line").asText().split(" ");
    String result = words[0].equals("rename") ? rename(fs, words[1], words[2]) : shell(words);
    List<String> tree = new ArrayList<>();
    describe(fs, root, tree);
    tree.sort(null);
    return Map.of("result", result, "tree", tree);
  }

  private static void layOut(FileSystem fs, String key) throws IOException {
    if (key.endsWith("/")) {
      fs.mkdirs(new Path("/" + key));
      return;
    }
    try (OutputStream out = fs.create(new Path("/" + key))) {
      out.write(key.getBytes(StandardCharsets.UTF_8));
    }
  }

  private static String rename(FileSystem fs, String from, String to) {
    try {
      return String.valueOf(fs.rename(new Path(from), new Path(to)));
    } catch (IOException e) {
      return "throws";
    }
  }

  private String shell(String[] words) throws Exception {
    PrintStream before = System.out;
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    System.setOut(new PrintStream(out, true, "UTF-8"));
    try {
      int code = ToolRunner.run(new FsShell(new Configuration(conf)), words);
      return code + "\n" + out.toString("UTF-8").replaceAll("20\\d\\d-\\d\\d-\\d\\d \\d\\d:\\d\\d", "NOW");
    } finally {
      System.setOut(before);
    }
  }

  private static void describe(FileSystem fs, Path dir, List<String> tree) throws IOException {
    for (FileStatus entry : fs.listStatus(dir)) {
      String name = entry.getPath().toUri().getPath();
      tree.add(entry.isDirectory() ? name + "/" : name + " " + entry.getLen());
      if (entry.isDirectory()) {
        describe(fs, entry.getPath(), tree);
      }
    }
  }
}
