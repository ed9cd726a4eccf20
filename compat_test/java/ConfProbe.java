import com.fasterxml.jackson.databind.JsonNode;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.util.ConfigUtil;
import org.apache.hadoop.util.GenericOptionsParser;

/**
 * Writes a question's files, runs its steps on one Configuration, and returns a list of strings for
 * each step. conf_test.go does the same with Howdah.
 */
public class ConfProbe implements Probe {
  static {
    ConfigUtil.loadResources();
  }

  private Configuration conf;
  private Path dir;

  @Override
  public Object answer(JsonNode question) throws Exception {
    conf = new Configuration(false);
    dir = Files.createTempDirectory(Path.of("").toAbsolutePath(), "conf");
    for (String name : (Iterable<String>) question.path("files")::fieldNames) {
      Path file = dir.resolve(name);
      Files.createDirectories(file.getParent());
      String content = withDir(question.get("files").get(name));
      Files.write(file, content.getBytes(StandardCharsets.ISO_8859_1));
    }
    List<List<String>> results = new ArrayList<>();
    for (JsonNode step : question.get("steps")) {
      List<String> args = new ArrayList<>();
      step.forEach(arg -> args.add(withDir(arg)));
      try {
        results.add(run(args.remove(0), args.toArray(new String[0])));
      } catch (UnsupportedOperationException e) {
        throw e;
      } catch (RuntimeException | StackOverflowError e) {
        results.add(List.of("<error>"));
      }
    }
    return results;
  }

  private String withDir(JsonNode text) {
    return text.asText().replace("@DIR@", dir.toString());
  }

  private List<String> run(String op, String[] a) throws Exception {
    switch (op) {
      case "lookup": return list(conf.get(a[0]));
      case "getRaw": return list(conf.getRaw(a[0]));
      case "get": return list(conf.get(a[0], a[1]));
      case "getTrimmed": return list(conf.getTrimmed(a[0], " ${default} "));
      case "getInt": return list(conf.getInt(a[0], 7));
      case "getLong": return list(conf.getLong(a[0], 7));
      case "getLongBytes": return list(conf.getLongBytes(a[0], 7));
      case "getBoolean": return list(conf.getBoolean(a[0], Boolean.parseBoolean(a[1])));
      case "getFloat": return bits(conf.getFloat(a[0], 7));
      case "getDouble": return bits(conf.getDouble(a[0], 7));
      case "getTimeDuration":
        return list(conf.getTimeDuration(a[0], 7, TimeUnit.SECONDS, TimeUnit.NANOSECONDS));
      case "getStrings":
        String[] strings = conf.getStrings(a[0], "default");
        return strings == null ? List.of() : List.of(strings);
      case "getTrimmedStrings": return List.of(conf.getTrimmedStrings(a[0], "default"));
      case "all": return all();
      case "options": return options(a);
      case "set": conf.set(a[0], a[1]); break;
      case "setIfUnset": conf.setIfUnset(a[0], a[1]); break;
      case "unset": conf.unset(a[0]); break;
      case "setInt": conf.setInt(a[0], Integer.parseInt(a[1])); break;
      case "setLong": conf.setLong(a[0], Long.parseLong(a[1])); break;
      case "setBoolean": conf.setBoolean(a[0], Boolean.parseBoolean(a[1])); break;
      case "setDouble": conf.setDouble(a[0], Double.parseDouble(a[1])); break;
      case "setStrings": conf.setStrings(a[0], Arrays.copyOfRange(a, 1, a.length)); break;
      case "clone": conf = new Configuration(conf); break;
      case "addResource":
        conf.size(); // Once loaded, Hadoop reads each new resource at once.
        conf.addResource(new org.apache.hadoop.fs.Path(dir.resolve(a[0]).toString()));
        break;
      case "load":
        // The hadoop command puts HADOOP_CONF_DIR on the class path.
        conf.setClassLoader(new URLClassLoader(new URL[] {dir.resolve(a[0]).toUri().toURL()}, null));
        for (String site : List.of("core", "hdfs", "mapred", "yarn")) {
          conf.addResource(site + "-site.xml");
        }
        conf.size();
        break;
      default: throw new UnsupportedOperationException(op);
    }
    return List.of();
  }

  private List<String> options(String[] args) throws Exception {
    conf.size();
    GenericOptionsParser parser = new GenericOptionsParser(conf, args);
    conf.unset("mapreduce.client.genericoptionsparser.used"); // It only silences a warning.
    return parser.isParseSuccessful() ? List.of(parser.getRemainingArgs()) : List.of("<error>");
  }

  private List<String> all() {
    Map<String, String> sorted = new TreeMap<>();
    conf.forEach(entry -> sorted.put(entry.getKey(), entry.getValue()));
    return sorted.entrySet().stream().map(e -> e.getKey() + "=" + e.getValue()).toList();
  }

  private static List<String> list(Object value) {
    return value == null ? List.of() : List.of(value.toString());
  }

  private static List<String> bits(double value) {
    return list(Double.isNaN(value) ? "NaN" : Long.toHexString(Double.doubleToLongBits(value)));
  }
}
