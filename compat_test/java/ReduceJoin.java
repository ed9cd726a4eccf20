import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;

/** The original of internal/plain/reducejoin.go. */
public class ReduceJoin {
  static void define(Job job) {
    job.setMapperClass(Tagger.class);
    job.setReducerClass(JoinOrders.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(Text.class);
    Twins.setDefaultNumReduceTasks(job, 2);
  }

  public static class Tagger extends Mapper<LongWritable, Text, Text, Text> {
    private String fileName;

    @Override
    protected void setup(Context context) {
      fileName = ((FileSplit) context.getInputSplit()).getPath().getName();
    }

    @Override
    protected void map(LongWritable offset, Text value, Context context)
        throws IOException, InterruptedException {
      String[] fields = value.toString().split(",");
      if (fileName.startsWith("customers")) {
        context.write(new Text(fields[0]), new Text("customer\t" + fields[1] + "\t" + fields[2]));
      } else {
        context.write(
            new Text(fields[1]),
            new Text("order\t" + fields[0] + "\t" + fields[2] + "\t" + fields[4]));
      }
    }
  }

  public static class JoinOrders extends Reducer<Text, Text, Text, Text> {
    @Override
    protected void reduce(Text key, Iterable<Text> values, Context context)
        throws IOException, InterruptedException {
      String customer = "";
      List<String> orders = new ArrayList<>();
      for (Text value : values) {
        String[] parts = value.toString().split("\t", 2);
        if (parts[0].equals("customer")) {
          customer = parts[1];
        } else {
          orders.add(parts[1]);
        }
      }
      if (customer.isEmpty()) {
        return;
      }
      Collections.sort(orders);
      for (String order : orders) {
        context.write(key, new Text(customer + "\t" + order));
      }
    }
  }
}
