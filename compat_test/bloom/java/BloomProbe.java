import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.BloomMapFile;
import org.apache.hadoop.io.DataInputBuffer;
import org.apache.hadoop.io.DataOutputBuffer;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.MapFile;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.util.bloom.BloomFilter;
import org.apache.hadoop.util.bloom.CountingBloomFilter;
import org.apache.hadoop.util.bloom.DynamicBloomFilter;
import org.apache.hadoop.util.bloom.Filter;
import org.apache.hadoop.util.bloom.Key;
import org.apache.hadoop.util.bloom.RetouchedBloomFilter;
import org.apache.hadoop.util.hash.Hash;

/** Hashes bytes, takes steps on a pair of filters, and writes and reads BloomMapFiles. */
public class BloomProbe implements Probe {
  @Override
  public Object answer(JsonNode q) throws Exception {
    if (q.has("seed")) {
      byte[] data = Probe.bytes(q.get("data"));
      int seed = q.get("seed").asInt();
      Key key = new Key(data, seed / 4.0);
      int order = Integer.signum(key.compareTo(key(q.get("other"))));
      return List.of(Hash.getInstance(0).hash(data, seed), Hash.getInstance(1).hash(data, seed), key.hashCode(), order);
    }
    return q.has("steps") ? takeSteps(q) : exchangeMapFiles(q);
  }

  private static Key key(JsonNode key) {
    return new Key(Probe.bytes(key.get("bytes")), key.get("weight").asDouble());
  }

  private static Filter newFilter(String kind, JsonNode shape) {
    int size = shape.get(0).asInt(), hashes = shape.get(1).asInt(), type = shape.get(2).asInt();
    return switch (kind) {
      case "plain" -> new BloomFilter(size, hashes, type);
      case "counting" -> new CountingBloomFilter(size, hashes, type);
      case "dynamic" -> new DynamicBloomFilter(size, hashes, type, shape.get(3).asInt());
      default -> new RetouchedBloomFilter(size, hashes, type);
    };
  }

  private static List<String> takeSteps(JsonNode q) throws Exception {
    String kind = q.get("kind").asText();
    Filter[] filters;
    try {
      filters = new Filter[] {newFilter(kind, q.get("shapes").get(0)), newFilter(kind, q.get("shapes").get(1))};
    } catch (IllegalArgumentException e) {
      return List.of("error");
    }
    List<String> results = new ArrayList<>();
    for (JsonNode step : q.get("steps")) {
      int on = step.path("on").asInt();
      try {
        results.add(takeStep(step.get("op").asText(), filters[on], filters[1 - on], key(step.get("key"))));
      } catch (IllegalArgumentException | ArrayIndexOutOfBoundsException e) {
        results.add("error");
      }
    }
    results.add(filters[0].toString());
    DataOutputBuffer out = new DataOutputBuffer();
    filters[0].write(out);
    results.add(HexFormat.of().formatHex(out.getData(), 0, out.getLength()));
    return results;
  }

  private static String takeStep(String op, Filter filter, Filter other, Key key) throws Exception {
    switch (op) {
      case "test":
        return String.valueOf(filter.membershipTest(key));
      case "count":
        return String.valueOf(((CountingBloomFilter) filter).approximateCount(key));
      case "read":
        DataInputBuffer in = new DataInputBuffer();
        in.reset(key.getBytes(), key.getBytes().length);
        filter.readFields(in);
        return "";
      default:
        change(op, filter, other, key);
        return "";
    }
  }

  private static void change(String op, Filter filter, Filter other, Key key) {
    switch (op) {
      case "add" -> filter.add(key);
      case "and" -> filter.and(other);
      case "or" -> filter.or(other);
      case "xor" -> filter.xor(other);
      case "not" -> filter.not();
      case "delete" -> ((CountingBloomFilter) filter).delete(key);
      case "false" -> ((RetouchedBloomFilter) filter).addFalsePositive(key);
      default -> ((RetouchedBloomFilter) filter).selectiveClearing(key, Short.parseShort(op));
    }
  }

  /** Writes the keys to "write", or to a directory of its own, and looks for others in "read", or else in that. */
  private static Object exchangeMapFiles(JsonNode q) throws Exception {
    Configuration conf = new Configuration();
    q.get("conf").fields().forEachRemaining(s -> conf.set(s.getKey(), s.getValue().asText()));
    String dir = q.path("write").asText(Files.createTempDirectory(java.nio.file.Path.of("."), "bloom") + "/map");
    try (BloomMapFile.Writer writer =
        new BloomMapFile.Writer(conf, new Path(dir), MapFile.Writer.keyClass(Text.class), MapFile.Writer.valueClass(IntWritable.class))) {
      int number = 0;
      for (JsonNode key : q.get("keys")) {
        writer.append(new Text(Probe.bytes(key)), new IntWritable(number++));
      }
    }
    List<String> found = new ArrayList<>();
    try (BloomMapFile.Reader reader = new BloomMapFile.Reader(new Path(q.path("read").asText(dir)), conf)) {
      for (JsonNode sought : q.get("sought")) {
        Text key = new Text(Probe.bytes(sought));
        found.add(reader.probablyHasKey(key) + " " + reader.get(key, new IntWritable()));
      }
    }
    return Map.of("found", found, "digest", DigestUtils.sha256Hex(Files.readAllBytes(java.nio.file.Path.of(dir, "bloom"))));
  }
}
