import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.io.WritableComparator;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.lib.input.KeyValueTextInputFormat;
import org.apache.hadoop.mapreduce.lib.input.MultipleInputs;

/** The twin of examples/join. */
public class Join {
  static void define(Job job, Path left, Path right) {
    MultipleInputs.addInputPath(job, left, KeyValueTextInputFormat.class, TagLeft.class);
    MultipleInputs.addInputPath(job, right, KeyValueTextInputFormat.class, TagRight.class);
    job.setGroupingComparatorClass(ByKey.class);
    job.setReducerClass(Pairer.class);
    job.setMapOutputKeyClass(Row.class);
    job.setMapOutputValueClass(NullWritable.class);
  }

  public static class Row implements WritableComparable<Row> {
    private static final Comparator<Row> ORDER =
        Comparator.<Row, Text>comparing(row -> row.key)
            .thenComparing(row -> row.isRight)
            .thenComparing(row -> row.value);

    Text key = new Text();
    boolean isRight;
    Text value = new Text();

    @Override
    public void write(DataOutput out) throws IOException {
      key.write(out);
      out.writeBoolean(isRight);
      value.write(out);
    }

    @Override
    public void readFields(DataInput in) throws IOException {
      key.readFields(in);
      isRight = in.readBoolean();
      value.readFields(in);
    }

    @Override
    public int compareTo(Row other) {
      return ORDER.compare(this, other);
    }

    @Override
    public int hashCode() {
      return key.hashCode();
    }

    @Override
    public String toString() {
      return key + "\t" + value;
    }
  }

  public static class TagLeft extends Mapper<Text, Text, Row, NullWritable> {
    final Row row = new Row();

    @Override
    protected void map(Text key, Text value, Context context) throws IOException, InterruptedException {
      if (key.getLength() > 0 || value.getLength() > 0) {
        row.key = key;
        row.value = value;
        context.write(row, NullWritable.get());
      }
    }
  }

  public static class TagRight extends TagLeft {
    public TagRight() {
      row.isRight = true;
    }
  }

  public static class ByKey extends WritableComparator {
    public ByKey() {
      super(Row.class, true);
    }

    @Override
    @SuppressWarnings("rawtypes")
    public int compare(WritableComparable a, WritableComparable b) {
      return ((Row) a).key.compareTo(((Row) b).key);
    }
  }

  public static class Pairer extends Reducer<Row, NullWritable, Text, Text> {
    @Override
    protected void reduce(Row row, Iterable<NullWritable> rows, Context context)
        throws IOException, InterruptedException {
      List<Text> lefts = new ArrayList<>();
      long rights = 0;
      for (NullWritable nothing : rows) {
        if (!row.isRight) {
          lefts.add(new Text(row.value));
          continue;
        }
        rights++;
        for (Text left : lefts) {
          Text pair = new Text(left);
          pair.append(new byte[] {'\t'}, 0, 1);
          pair.append(row.value.getBytes(), 0, row.value.getLength());
          context.write(row.key, pair);
        }
      }
      if (rights == 0) {
        context.getCounter("unmatched", "left").increment(lefts.size());
      } else if (lefts.isEmpty()) {
        context.getCounter("unmatched", "right").increment(rights);
      }
    }
  }
}
