import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The twins of the operations in compat_test/internal/javabench/regex.go. See JavaBench. The first
 * argument is the expression, and the second is the replacement, if there is one.
 */
public class RegexOperations {
  static JavaBench.Operation matches(String[] arguments, String[] inputs) {
    Pattern pattern = Pattern.compile(arguments[0]);
    return (i, sink) -> {
      Matcher matcher = pattern.matcher(inputs[i]);
      if (matcher.matches()) {
        addGroups(matcher, sink);
      }
    };
  }

  static JavaBench.Operation find(String[] arguments, String[] inputs) {
    Pattern pattern = Pattern.compile(arguments[0]);
    return (i, sink) -> {
      Matcher matcher = pattern.matcher(inputs[i]);
      if (matcher.find()) {
        addGroups(matcher, sink);
      }
    };
  }

  static JavaBench.Operation findAll(String[] arguments, String[] inputs) {
    Pattern pattern = Pattern.compile(arguments[0]);
    return (i, sink) -> {
      for (Matcher matcher = pattern.matcher(inputs[i]); matcher.find(); ) {
        addGroups(matcher, sink);
      }
    };
  }

  static JavaBench.Operation findPositions(String[] arguments, String[] inputs) {
    Pattern pattern = Pattern.compile(arguments[0]);
    return (i, sink) -> {
      for (Matcher matcher = pattern.matcher(inputs[i]); matcher.find(); ) {
        sink.add(matcher.start());
        sink.add(matcher.end());
      }
    };
  }

  /** Reads each group, or the whole match if there are none. */
  private static void addGroups(Matcher matcher, JavaBench.Sink sink) {
    for (int group = Math.min(1, matcher.groupCount()); group <= matcher.groupCount(); group++) {
      sink.add(matcher.group(group));
    }
  }

  static JavaBench.Operation replaceAll(String[] arguments, String[] inputs) {
    Pattern pattern = Pattern.compile(arguments[0]);
    return (i, sink) -> sink.add(pattern.matcher(inputs[i]).replaceAll(arguments[1]));
  }

  static JavaBench.Operation split(String[] arguments, String[] inputs) {
    Pattern pattern = Pattern.compile(arguments[0]);
    return (i, sink) -> {
      for (String field : pattern.split(inputs[i])) {
        sink.add(field);
      }
    };
  }

  static JavaBench.Operation stringMatches(String[] arguments, String[] inputs) {
    return (i, sink) -> sink.add(inputs[i].matches(arguments[0]));
  }

  static JavaBench.Operation stringReplaceAll(String[] arguments, String[] inputs) {
    return (i, sink) -> sink.add(inputs[i].replaceAll(arguments[0], arguments[1]));
  }
}
