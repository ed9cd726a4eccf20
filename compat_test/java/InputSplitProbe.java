import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.Map;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;

/** Serializes a FileSplit. */
public class InputSplitProbe implements Probe {
  @Override
  public Object answer(JsonNode question) throws IOException {
    Path path = new Path(question.get("path").asText());
    FileSplit split = new FileSplit(path, question.get("start").asLong(), question.get("length").asLong(), null);
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    split.write(new DataOutputStream(bytes));
    return Map.of(
        "class", split.getClass().getName(),
        "string", split.toString(),
        "bytes", Probe.bytes(bytes.toByteArray()));
  }
}
