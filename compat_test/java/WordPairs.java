import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;

/** The original of internal/plain/wordpairs.go. */
public class WordPairs {
  static void define(Job job) {
    job.setMapperClass(EmitPairs.class);
    job.setCombinerClass(SumPairs.class);
    job.setReducerClass(SumPairs.class);
    job.setOutputKeyClass(TextPair.class);
    job.setOutputValueClass(IntWritable.class);
    Twins.setDefaultNumReduceTasks(job, 2);
  }

  public static class TextPair implements WritableComparable<TextPair> {
    private final Text first;
    private final Text second;

    public TextPair() {
      this(new Text(), new Text());
    }

    TextPair(Text first, Text second) {
      this.first = first;
      this.second = second;
    }

    @Override
    public void write(DataOutput out) throws IOException {
      first.write(out);
      second.write(out);
    }

    @Override
    public void readFields(DataInput in) throws IOException {
      first.readFields(in);
      second.readFields(in);
    }

    @Override
    public int compareTo(TextPair other) {
      int order = first.compareTo(other.first);
      if (order != 0) {
        return order;
      }
      return second.compareTo(other.second);
    }

    @Override
    public int hashCode() {
      return first.hashCode() * 163 + second.hashCode();
    }

    @Override
    public String toString() {
      return first + "\t" + second;
    }
  }

  public static class EmitPairs extends Mapper<LongWritable, Text, TextPair, IntWritable> {
    private static final IntWritable ONE = new IntWritable(1);

    @Override
    protected void map(LongWritable offset, Text value, Context context)
        throws IOException, InterruptedException {
      String[] words = value.toString().toLowerCase().split("\\s+");
      for (int i = 0; i + 1 < words.length; i++) {
        context.write(new TextPair(new Text(words[i]), new Text(words[i + 1])), ONE);
      }
    }
  }

  public static class SumPairs extends Reducer<TextPair, IntWritable, TextPair, IntWritable> {
    @Override
    protected void reduce(TextPair key, Iterable<IntWritable> counts, Context context)
        throws IOException, InterruptedException {
      int sum = 0;
      for (IntWritable count : counts) {
        sum += count.get();
      }
      context.write(key, new IntWritable(sum));
    }
  }
}
