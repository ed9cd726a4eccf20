import com.fasterxml.jackson.databind.JsonNode;
import java.net.URI;
import java.util.Map;
import java.util.Objects;
import org.apache.hadoop.fs.Path;

/** Takes a path apart. */
public class PathProbe implements Probe {
  @Override
  public Object answer(JsonNode question) {
    Path path;
    try {
      path = new Path(question.asText());
    } catch (IllegalArgumentException e) {
      return Map.of("invalid", true);
    }
    URI uri = path.toUri();
    return Map.of(
        "string", path.toString(),
        "scheme", Objects.toString(uri.getScheme(), ""),
        "authority", Objects.toString(uri.getAuthority(), ""),
        "path", uri.getPath(),
        "name", path.getName(),
        "parent", Objects.toString(path.getParent(), ""));
  }
}
