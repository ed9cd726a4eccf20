import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.zip.CRC32;
import org.apache.hadoop.io.DataInputBuffer;
import org.apache.hadoop.io.DataOutputBuffer;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.util.ReflectionUtils;

/** One random job. The fields are those of recipe.Recipe in Go, which describes them. */
@JsonIgnoreProperties(ignoreUnknown = true)
public class RandomRecipe {
  /** The job that is running. Its tasks are threads of this JVM, which runs one job at a time. */
  static volatile RandomRecipe current;

  public boolean oldApi, valuesFollowKeys, showsTask, writesInCleanup, sideOutput, counts, ties;
  public boolean choosesFiles;
  public String mapRun, reduceRun;
  public Class<? extends Writable> key, value;
  public String mapper, partitioner, sort, group, combinerGroup, combiner, reducer, throwIn;
  public int fanout, failEvery;
  public Map<String, String> settings;
  public List<String> inputs;
  public List<byte[]> keys, values, cuts;

  List<Writable> keyPool, valuePool;

  /** Makes this the job that tasks will find. */
  void makeCurrent() {
    keyPool = decodeAll(key, keys);
    valuePool = decodeAll(value, values);
    current = this;
  }

  static List<Writable> decodeAll(Class<? extends Writable> type, List<byte[]> serialized) {
    List<Writable> all = new ArrayList<>();
    for (byte[] data : serialized) {
      all.add(decode(type, data));
    }
    return all;
  }

  static Writable decode(Class<? extends Writable> type, byte[] data) {
    Writable decoded = ReflectionUtils.newInstance(type, null);
    DataInputBuffer in = new DataInputBuffer();
    in.reset(data, data.length);
    try {
      decoded.readFields(in);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return decoded;
  }

  static byte[] encode(Writable writable) {
    DataOutputBuffer out = new DataOutputBuffer();
    try {
      writable.write(out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return Arrays.copyOf(out.getData(), out.getLength());
  }

  static long digest(Writable writable) {
    CRC32 crc = new CRC32();
    crc.update(encode(writable));
    return crc.getValue();
  }
}
