import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.io.WritableComparator;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Partitioner;
import org.apache.hadoop.mapreduce.Reducer;

/** The twin of examples/maxtemp. */
public class MaxTemp {
  static void define(Job job) {
    job.setMapperClass(Parse.class);
    job.setPartitionerClass(ByYear.class);
    job.setGroupingComparatorClass(CompareYears.class);
    job.setReducerClass(First.class);
    job.setOutputKeyClass(Reading.class);
    job.setOutputValueClass(NullWritable.class);
    Twins.setDefaultNumReduceTasks(job, 3);
  }

  public static class Reading implements WritableComparable<Reading> {
    int year;
    int celsius;

    @Override
    public void write(DataOutput out) throws IOException {
      out.writeInt(year);
      out.writeInt(celsius);
    }

    @Override
    public void readFields(DataInput in) throws IOException {
      year = in.readInt();
      celsius = in.readInt();
    }

    @Override
    public int compareTo(Reading other) {
      return year != other.year
          ? Integer.compare(year, other.year)
          : Integer.compare(other.celsius, celsius);
    }

    @Override
    public String toString() {
      return year + "\t" + celsius + "C";
    }
  }

  public static class Parse extends Mapper<LongWritable, Text, Reading, NullWritable> {
    private final Matcher matcher =
        Pattern.compile("(\\d{4})-\\d\\d-\\d\\d \\d\\d:\\d\\d:\\d\\d[ \t]([-+]?\\d+)C").matcher("");
    private final Reading reading = new Reading();

    @Override
    protected void map(LongWritable offset, Text value, Context context)
        throws IOException, InterruptedException {
      String line = value.toString();
      if (Twins.isBlank(line)) {
        return;
      }
      if (!matcher.reset(line).matches()) {
        throw new IOException("cannot parse " + line);
      }
      reading.year = Integer.parseInt(matcher.group(1));
      reading.celsius = Integer.parseInt(matcher.group(2));
      context.write(reading, NullWritable.get());
    }
  }

  public static class ByYear extends Partitioner<Reading, NullWritable> {
    @Override
    public int getPartition(Reading reading, NullWritable nothing, int numPartitions) {
      return switch (reading.year) {
        case 1950 -> 2 % numPartitions;
        case 1951 -> 3 % numPartitions;
        default -> 1 % numPartitions;
      };
    }
  }

  public static class CompareYears extends WritableComparator {
    public CompareYears() {
      super(Reading.class, true);
    }

    @Override
    @SuppressWarnings("rawtypes")
    public int compare(WritableComparable a, WritableComparable b) {
      return Integer.compare(((Reading) a).year, ((Reading) b).year);
    }
  }

  public static class First extends Reducer<Reading, NullWritable, Reading, NullWritable> {
    @Override
    protected void reduce(Reading hottest, Iterable<NullWritable> rest, Context context)
        throws IOException, InterruptedException {
      context.write(hottest, NullWritable.get());
    }
  }
}
