import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Partitioner;
import org.apache.hadoop.mapreduce.Reducer;

/** The twin of examples/province. */
public class Province {
  static void define(Job job) {
    job.setMapperClass(Parse.class);
    job.setPartitionerClass(ByProvince.class);
    job.setReducerClass(Sum.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(Flow.class);
    Twins.setDefaultNumReduceTasks(job, 5);
  }

  public static class Flow implements Writable {
    long up;
    long down;

    @Override
    public void write(DataOutput out) throws IOException {
      out.writeLong(up);
      out.writeLong(down);
    }

    @Override
    public void readFields(DataInput in) throws IOException {
      up = in.readLong();
      down = in.readLong();
    }

    @Override
    public String toString() {
      return up + "\t" + down + "\t" + (up + down);
    }
  }

  public static class Parse extends Mapper<LongWritable, Text, Text, Flow> {
    private final Text phone = new Text();
    private final Flow flow = new Flow();

    @Override
    protected void map(LongWritable offset, Text value, Context context)
        throws IOException, InterruptedException {
      String line = value.toString();
      if (Twins.isBlank(line)) {
        return;
      }
      String[] fields = line.split("\t", -1);
      if (fields.length != 3 || fields[0].isEmpty()) {
        throw new IOException("cannot parse " + line);
      }
      phone.set(fields[0]);
      flow.up = Long.parseLong(fields[1]);
      flow.down = Long.parseLong(fields[2]);
      context.write(phone, flow);
    }
  }

  public static class ByProvince extends Partitioner<Text, Flow> {
    @Override
    public int getPartition(Text key, Flow flow, int numPartitions) {
      String phone = key.toString();
      return switch (phone.substring(0, Math.min(3, phone.length()))) {
        case "135" -> 0;
        case "181" -> 1;
        case "177" -> 2;
        case "170" -> 3;
        default -> 4;
      };
    }
  }

  public static class Sum extends Reducer<Text, Flow, Text, Flow> {
    @Override
    protected void reduce(Text phone, Iterable<Flow> flows, Context context)
        throws IOException, InterruptedException {
      Flow total = new Flow();
      for (Flow flow : flows) {
        total.up += flow.up;
        total.down += flow.down;
      }
      context.write(phone, total);
    }
  }
}
