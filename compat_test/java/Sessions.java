import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.text.ParseException;
import java.text.SimpleDateFormat;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.io.WritableComparator;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Partitioner;
import org.apache.hadoop.mapreduce.Reducer;

/** The original of internal/plain/sessions.go. */
public class Sessions {
  static final Pattern LOG_LINE =
      Pattern.compile(
          "^(\\S+) \\S+ \\S+ \\[(.*?)\\] \"(\\S+) (.*?) \\S+\" (\\d{3}) (\\d+|-) \"(.*)\" \"(.*)\"$");
  static final long SESSION_GAP_MILLIS = 30 * 60 * 1000;

  static void define(Job job) {
    job.setMapperClass(ParseRequest.class);
    job.setPartitionerClass(PartitionByHost.class);
    job.setGroupingComparatorClass(CompareHosts.class);
    job.setReducerClass(CountSessions.class);
    job.setMapOutputKeyClass(HostTime.class);
    job.setMapOutputValueClass(LongWritable.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(Text.class);
    Twins.setDefaultNumReduceTasks(job, 2);
  }

  public static class HostTime implements WritableComparable<HostTime> {
    String host;
    long time;

    public HostTime() {}

    HostTime(String host, long time) {
      this.host = host;
      this.time = time;
    }

    @Override
    public void write(DataOutput out) throws IOException {
      out.writeUTF(host);
      out.writeLong(time);
    }

    @Override
    public void readFields(DataInput in) throws IOException {
      host = in.readUTF();
      time = in.readLong();
    }

    @Override
    public int compareTo(HostTime other) {
      int order = host.compareTo(other.host);
      if (order != 0) {
        return order;
      }
      return Long.compare(time, other.time);
    }
  }

  public static class ParseRequest extends Mapper<LongWritable, Text, HostTime, LongWritable> {
    private final SimpleDateFormat dates = new SimpleDateFormat("dd/MMM/yyyy:HH:mm:ss Z", Locale.US);

    @Override
    protected void map(LongWritable offset, Text value, Context context)
        throws IOException, InterruptedException {
      Matcher matcher = LOG_LINE.matcher(value.toString());
      if (!matcher.matches()) {
        context.getCounter("log", "malformed").increment(1);
        return;
      }
      long time;
      try {
        time = dates.parse(matcher.group(2)).getTime();
      } catch (ParseException e) {
        throw new IOException(e);
      }
      long size = 0;
      if (!matcher.group(6).equals("-")) {
        size = Long.parseLong(matcher.group(6));
      }
      context.write(new HostTime(matcher.group(1), time), new LongWritable(size));
    }
  }

  public static class PartitionByHost extends Partitioner<HostTime, LongWritable> {
    @Override
    public int getPartition(HostTime key, LongWritable size, int numPartitions) {
      return (key.host.hashCode() & Integer.MAX_VALUE) % numPartitions;
    }
  }

  public static class CompareHosts extends WritableComparator {
    public CompareHosts() {
      super(HostTime.class, true);
    }

    @Override
    @SuppressWarnings("rawtypes")
    public int compare(WritableComparable a, WritableComparable b) {
      return ((HostTime) a).host.compareTo(((HostTime) b).host);
    }
  }

  public static class CountSessions extends Reducer<HostTime, LongWritable, Text, Text> {
    @Override
    protected void reduce(HostTime key, Iterable<LongWritable> sizes, Context context)
        throws IOException, InterruptedException {
      int visits = 0;
      int requests = 0;
      long bytes = 0;
      long last = 0;
      for (LongWritable size : sizes) {
        if (requests == 0 || key.time - last > SESSION_GAP_MILLIS) {
          visits++;
        }
        last = key.time;
        requests++;
        bytes += size.get();
      }
      context.write(new Text(key.host), new Text(visits + "\t" + requests + "\t" + bytes));
    }
  }
}
