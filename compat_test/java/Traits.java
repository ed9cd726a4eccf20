import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.io.WritableComparator;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Partitioner;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.apache.hadoop.mapreduce.lib.input.KeyValueTextInputFormat;

/** A job whose classes are picked by the setting "traits". The twin of traits_test.go. */
public class Traits {
  static void define(Job job) {
    job.setInputFormatClass(KeyValueTextInputFormat.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(Text.class);
    for (String trait : job.getConfiguration().getTrimmedStrings("traits")) {
      switch (trait) {
        case "map-describe" -> job.setMapperClass(Describe.class);
        case "map-count" -> job.setMapperClass(Count.class);
        case "partition-value" -> job.setPartitionerClass(ByValue.class);
        case "partition-turns" -> job.setPartitionerClass(TakeTurns.class);
        case "partition-broken" -> job.setPartitionerClass(Broken.class);
        case "sort-fold" -> job.setSortComparatorClass(Fold.class);
        case "sort-never-equal" -> job.setSortComparatorClass(NeverEqual.class);
        case "group-initial" -> job.setGroupingComparatorClass(Initial.class);
        case "group-near" -> job.setGroupingComparatorClass(Near.class);
        case "combine-group-initial" -> job.setCombinerKeyGroupingComparatorClass(Initial.class);
        case "combine-join" -> job.setCombinerClass(Join.class);
        case "combine-swap" -> job.setCombinerClass(Swap.class);
        case "reduce-join" -> job.setReducerClass(Join.class);
        case "reduce-trace" -> job.setReducerClass(Trace.class);
        case "reduce-first" -> job.setReducerClass(First.class);
        case "reduce-fail" -> job.setReducerClass(Fail.class);
        case "null-key", "null-value", "null-both" -> job.setReducerClass(Nulls.class);
        default -> throw new IllegalArgumentException(trait);
      }
    }
  }

  public static class Describe extends Mapper<Text, Text, Text, Text> {
    @Override
    protected void setup(Context context) throws IOException, InterruptedException {
      FileSplit split = (FileSplit) context.getInputSplit();
      Configuration conf = context.getConfiguration();
      String description =
          String.format(
              "%s:%d+%d task %d=%s of %s, %d reducers",
              split.getPath().getName(),
              split.getStart(),
              split.getLength(),
              context.getTaskAttemptID().getTaskID().getId(),
              conf.get("mapreduce.task.partition"),
              conf.get("mapreduce.job.name"),
              context.getNumReduceTasks());
      context.write(new Text("setup"), new Text(description));
    }

    @Override
    protected void cleanup(Context context) throws IOException, InterruptedException {
      context.write(new Text("cleanup"), new Text());
    }
  }

  public static class Count extends Mapper<Text, Text, Text, Text> {
    @Override
    protected void map(Text group, Text name, Context context) {
      context.getCounter(group.toString(), name.toString()).increment(2);
    }
  }

  public static class ByValue extends Partitioner<Text, Text> {
    @Override
    public int getPartition(Text key, Text value, int numPartitions) {
      return Integer.parseInt(value.toString());
    }
  }

  public static class TakeTurns extends Partitioner<Text, Text> {
    private int calls;

    @Override
    public int getPartition(Text key, Text value, int numPartitions) {
      return calls++ % numPartitions;
    }
  }

  public static class Broken extends ByValue {
    public Broken() {
      throw new IllegalStateException("the partitioner was constructed");
    }
  }

  abstract static class StringComparator extends WritableComparator {
    StringComparator() {
      super(Text.class, true);
    }

    @Override
    @SuppressWarnings("rawtypes")
    public int compare(WritableComparable a, WritableComparable b) {
      return compareStrings(a.toString(), b.toString());
    }

    abstract int compareStrings(String a, String b);
  }

  public static class Fold extends StringComparator {
    @Override
    int compareStrings(String a, String b) {
      return a.toLowerCase(Locale.ROOT).compareTo(b.toLowerCase(Locale.ROOT));
    }
  }

  public static class NeverEqual extends StringComparator {
    @Override
    int compareStrings(String a, String b) {
      return a.compareTo(b) > 0 ? -1 : 1;
    }
  }

  public static class Initial extends StringComparator {
    @Override
    int compareStrings(String a, String b) {
      return a.charAt(0) - b.charAt(0);
    }
  }

  public static class Near extends StringComparator {
    @Override
    int compareStrings(String a, String b) {
      return (a.charAt(0) - b.charAt(0)) / 2;
    }
  }

  /** Sorts the values and folds the key, so that Hadoop's order of values does not show. */
  public static class Join extends Reducer<Text, Text, Text, Text> {
    @Override
    protected void setup(Context context) {
      context.getCounter("join", "setups").increment(1);
    }

    @Override
    protected void reduce(Text key, Iterable<Text> values, Context context)
        throws IOException, InterruptedException {
      List<String> all = new ArrayList<>();
      values.forEach(value -> all.add(value.toString()));
      Collections.sort(all);
      context.write(
          new Text(key.toString().toLowerCase(Locale.ROOT)),
          new Text("(" + String.join(" ", all) + ")"));
    }

    @Override
    protected void cleanup(Context context) {
      context.getCounter("join", "cleanups").increment(1);
    }
  }

  public static class Swap extends Reducer<Text, Text, Text, Text> {
    @Override
    protected void reduce(Text key, Iterable<Text> values, Context context)
        throws IOException, InterruptedException {
      for (Text value : values) {
        context.write(value, key);
      }
    }
  }

  public static class Trace extends Reducer<Text, Text, Text, Text> {
    @Override
    protected void reduce(Text key, Iterable<Text> values, Context context)
        throws IOException, InterruptedException {
      context.write(key, new Text("before"));
      for (Text value : values) {
        context.write(key, value);
        key.append(new byte[] {'!'}, 0, 1);
      }
      for (Text value : values) {
        context.write(key, new Text("again"));
      }
      context.write(key, new Text("after"));
    }
  }

  public static class First extends Reducer<Text, Text, Text, Text> {
    @Override
    protected void reduce(Text key, Iterable<Text> values, Context context)
        throws IOException, InterruptedException {
      context.write(key, values.iterator().next());
    }
  }

  public static class Fail extends Reducer<Text, Text, Text, Text> {
    @Override
    protected void cleanup(Context context) throws IOException {
      if (context.getTaskAttemptID().getTaskID().getId() == 2) {
        throw new IOException("reducer 2 fails");
      }
    }
  }

  public static class Nulls extends Reducer<Text, Text, Writable, Writable> {
    @Override
    protected void reduce(Text key, Iterable<Text> values, Context context)
        throws IOException, InterruptedException {
      String trait = context.getConfiguration().get("traits");
      for (Text value : values) {
        context.write(
            trait.equals("null-value") ? key : NullWritable.get(),
            trait.equals("null-key") ? value : NullWritable.get());
      }
    }
  }
}
