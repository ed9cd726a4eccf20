import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.LocalFileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.hadoop.mapred.JobConf;

/** A fresh tree of files that is Hadoop's working directory. */
final class PathTree {
  private static final Configuration DEFAULTS = new JobConf();

  static {
    DEFAULTS.setClass("fs.file.impl", Sorted.class, FileSystem.class);
  }

  /** Lists by name, since the system's own order differs from one machine to the next. */
  public static final class Sorted extends LocalFileSystem {
    public Sorted() {
      super(
          new RawLocalFileSystem() {
            @Override
            public FileStatus[] listStatus(Path dir) throws IOException {
              FileStatus[] list = super.listStatus(dir);
              Arrays.sort(list, Comparator.comparing(status -> status.getPath().getName()));
              return list;
            }
          });
    }
  }

  final Configuration conf = new Configuration(DEFAULTS);
  final FileSystem fs = FileSystem.getLocal(DEFAULTS);
  private final String root;

  /** Takes contents by name. A name that ends in a slash is a directory. */
  PathTree(JsonNode files) throws IOException {
    java.nio.file.Path dir = Files.createTempDirectory(java.nio.file.Path.of("").toAbsolutePath(), "tree");
    for (Map.Entry<String, JsonNode> file : (Iterable<Map.Entry<String, JsonNode>>) files::fields) {
      java.nio.file.Path path = dir.resolve(file.getKey());
      if (file.getKey().endsWith("/")) {
        Files.createDirectories(path);
      } else {
        Files.createDirectories(path.getParent());
        Files.write(path, Probe.bytes(file.getValue()));
      }
    }
    root = dir.toString();
    fs.setWorkingDirectory(new Path(root));
  }

  /** Returns the text of a value with the tree's own place, which varies, as /ROOT. */
  String show(Object value) {
    return String.valueOf(value).replace(root, "/ROOT");
  }
}
