import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.ChecksumException;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.LocalFileSystem;
import org.apache.hadoop.fs.Path;

/** Writes a local file and tells its side file, or reads one beside the side file that is given. */
public class ChecksumProbe implements Probe {
  @Override
  public Object answer(JsonNode question) throws IOException {
    java.nio.file.Path dir = Files.createTempDirectory(java.nio.file.Path.of("").toAbsolutePath(), "crc");
    Path file = new Path(dir.resolve("f").toUri());
    byte[] unit = Probe.bytes(question.get("unit"));
    byte[] data = new byte[question.get("length").asInt()];
    for (int i = 0; i < data.length; i++) {
      data[i] = unit[i % unit.length];
    }
    Configuration conf = new Configuration();
    if (question.has("chunk")) {
      conf.setInt("file.bytes-per-checksum", question.get("chunk").asInt());
    }
    try (LocalFileSystem fs = FileSystem.newInstanceLocal(conf)) {
      if (!question.has("side")) {
        try (OutputStream out = fs.create(file)) {
          out.write(data);
        }
        return Map.of("side", Probe.bytes(Files.readAllBytes(dir.resolve(".f.crc"))));
      }
      Files.write(dir.resolve("f"), data);
      Files.write(dir.resolve(".f.crc"), Probe.bytes(question.get("side")));
      try (InputStream in = fs.open(file)) {
        return Map.of("read", in.readAllBytes().length);
      } catch (ChecksumException e) {
        return Map.of("refusedAt", e.getPos());
      }
    }
  }
}
