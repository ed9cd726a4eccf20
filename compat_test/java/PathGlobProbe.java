import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;

/** Matches patterns against a tree of files. */
public class PathGlobProbe implements Probe {
  @Override
  public Object answer(JsonNode question) throws IOException {
    PathTree tree = new PathTree(question.get("files"));
    List<Object> answers = new ArrayList<>();
    for (JsonNode pattern : question.get("patterns")) {
      answers.add(glob(tree, pattern.asText()));
    }
    return answers;
  }

  private static Object glob(PathTree tree, String pattern) throws IOException {
    FileStatus[] matches;
    try {
      matches = tree.fs.globStatus(new Path(pattern));
    } catch (IOException e) {
      if (!e.getMessage().startsWith("Illegal file pattern")) {
        throw e;
      }
      return Map.of("illegal", true);
    }
    if (matches == null) {
      return Map.of("missing", true);
    }
    return Map.of("matches", Arrays.stream(matches).map(match -> tree.show(match.getPath())).toList());
  }
}
