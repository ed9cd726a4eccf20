import java.util.Arrays;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.io.WritableComparator;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.Partitioner;

/** The comparators and partitioners of the random jobs: the twins of internal/twin/orders.go. */
@SuppressWarnings({"rawtypes", "unchecked"})
public class RandomOrders {
  /** Compares deserialized keys, or their bytes if its name starts with "raw". */
  abstract static class Named extends WritableComparator {
    private final String name;
    private final boolean raw;

    Named(String name) {
      super(RandomRecipe.current.key.asSubclass(WritableComparable.class), true);
      this.name = name;
      raw = name.startsWith("raw");
    }

    @Override
    public int compare(byte[] a, int aStart, int aLength, byte[] b, int bStart, int bLength) {
      if (!raw) {
        return super.compare(a, aStart, aLength, b, bStart, bLength);
      }
      return compareRaw(
          Arrays.copyOfRange(a, aStart, aStart + aLength),
          Arrays.copyOfRange(b, bStart, bStart + bLength));
    }

    @Override
    public int compare(WritableComparable a, WritableComparable b) {
      if (raw) {
        return compareRaw(RandomRecipe.encode(a), RandomRecipe.encode(b));
      }
      return switch (name) {
        case "reversed" -> b.compareTo(a);
        case "scrambled" -> or(compareBuckets(a, b, 1009), a.compareTo(b));
        case "buckets" -> compareBuckets(a, b, 5);
        case "first field" -> firstField(a).compareTo(firstField(b));
        case "first field, rest reversed" ->
            or(firstField(a).compareTo(firstField(b)), b.compareTo(a));
        case "caseless" -> Arrays.compareUnsigned(lowerCase((Text) a), lowerCase((Text) b));
        default -> throw new IllegalArgumentException("no comparator " + name);
      };
    }

    private int compareRaw(byte[] a, byte[] b) {
      return switch (name) {
        case "raw bytes" -> Arrays.compareUnsigned(a, b);
        case "raw bytes reversed" -> Arrays.compareUnsigned(b, a);
        case "raw prefix" ->
            Arrays.compareUnsigned(a, 0, Math.min(2, a.length), b, 0, Math.min(2, b.length));
        case "raw neighbours" -> (lastByte(a) - lastByte(b)) / 4;
        default -> throw new IllegalArgumentException("no comparator " + name);
      };
    }
  }

  public static class Sort extends Named {
    public Sort() {
      super(RandomRecipe.current.sort);
    }
  }

  public static class Group extends Named {
    public Group() {
      super(RandomRecipe.current.group);
    }
  }

  public static class CombinerGroup extends Named {
    public CombinerGroup() {
      super(RandomRecipe.current.combinerGroup);
    }
  }

  /** Sets the comparators, whose settings both APIs share. */
  static void setComparators(RandomRecipe recipe, JobConf conf) {
    if (!recipe.sort.isEmpty()) {
      conf.setOutputKeyComparatorClass(Sort.class);
    }
    if (!recipe.group.isEmpty()) {
      conf.setOutputValueGroupingComparator(Group.class);
    }
    if (!recipe.combinerGroup.isEmpty()) {
      conf.setCombinerKeyGroupingComparator(CombinerGroup.class);
    }
  }

  /** The job's own partitioner, in either API. */
  public static class Own extends Partitioner<Writable, Writable>
      implements org.apache.hadoop.mapred.Partitioner<Writable, Writable> {
    private final RandomRecipe recipe = RandomRecipe.current;

    @Override
    public void configure(JobConf conf) {}

    @Override
    public int getPartition(Writable key, Writable value, int parts) {
      long digest = RandomRecipe.digest(key);
      return switch (recipe.partitioner) {
        case "by key" -> (int) (digest % parts);
        case "by value" -> (int) (RandomRecipe.digest(value) % parts);
        case "by first field" -> (firstField(key).hashCode() & Integer.MAX_VALUE) % parts;
        case "all to the last" -> parts - 1;
        case "signed remainder" -> key.hashCode() % parts;
        case "one too many" -> (int) (digest % (parts + 1));
        default -> throw new IllegalArgumentException("no partitioner " + recipe.partitioner);
      };
    }
  }

  private static int or(int order, int ifTied) {
    return order != 0 ? order : ifTied;
  }

  private static int compareBuckets(Object a, Object b, int buckets) {
    return Integer.compare(a.hashCode() % buckets, b.hashCode() % buckets);
  }

  private static Text firstField(Object key) {
    return ((RandomKeys.Composite) key).firstField();
  }

  private static int lastByte(byte[] data) {
    return data.length == 0 ? 0 : data[data.length - 1] & 0xff;
  }

  private static byte[] lowerCase(Text text) {
    byte[] data = text.copyBytes();
    for (int i = 0; i < data.length; i++) {
      if (data[i] >= 'A' && data[i] <= 'Z') {
        data[i] += 'a' - 'A';
      }
    }
    return data;
  }
}
