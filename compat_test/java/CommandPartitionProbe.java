import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.DoubleWritable;
import org.apache.hadoop.io.FloatWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.UTF8;
import org.apache.hadoop.mapreduce.lib.partition.HashPartitioner;
import org.apache.hadoop.mapreduce.lib.partition.KeyFieldBasedPartitioner;

/** Tells the hashes of keys, and where one of the usual partitioners sends them. */
public class CommandPartitionProbe implements Probe {
  @Override
  public Object answer(JsonNode question) {
    List<Integer> hashes = new ArrayList<>();
    List<Integer> partitions = new ArrayList<>();
    for (JsonNode text : question.get("keys")) {
      Object key = parse(question.get("type").asText(), text.asText());
      hashes.add(key.hashCode());
      partitions.add(place(question.path("by").asText(), key, question.get("reducers").asInt()));
    }
    return Map.of("hashes", hashes, "partitions", partitions);
  }

  private static Object parse(String type, String text) {
    return switch (type) {
      case "Text" -> new Text(text);
      case "UTF8" -> new UTF8(text);
      case "Float" -> new FloatWritable(Float.parseFloat(text));
      case "Double" -> new DoubleWritable(Double.parseDouble(text));
      case "java.lang.String" -> text;
      case "java.lang.Long" -> Long.valueOf(text);
      default -> WritableValueProbe.parse(type, text);
    };
  }

  private static int place(String by, Object key, int reducers) {
    return switch (by) {
      case "" -> new HashPartitioner<>().getPartition(key, null, reducers);
      case "abs" -> Math.abs(key.hashCode()) % reducers;
      case "floorMod" -> Math.floorMod(key.hashCode(), reducers);
      case "field" -> {
        Configuration conf = new Configuration(false);
        conf.set(KeyFieldBasedPartitioner.PARTITIONER_OPTIONS, "-k1,1");
        KeyFieldBasedPartitioner<Object, Object> partitioner = new KeyFieldBasedPartitioner<>();
        partitioner.setConf(conf);
        yield partitioner.getPartition(key, null, reducers);
      }
      default -> throw new IllegalArgumentException(by);
    };
  }
}
