import java.io.IOException;
import java.util.Locale;
import org.apache.hadoop.io.DoubleWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;

/** The original of internal/plain/spending.go. */
public class Spending {
  static void define(Job job) {
    job.setMapperClass(ParsePurchase.class);
    job.setReducerClass(SumAmounts.class);
    job.setMapOutputValueClass(DoubleWritable.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(Text.class);
    Twins.setDefaultNumReduceTasks(job, 2);
  }

  public static class ParsePurchase extends Mapper<LongWritable, Text, Text, DoubleWritable> {
    @Override
    protected void map(LongWritable offset, Text value, Context context)
        throws IOException, InterruptedException {
      String[] fields = value.toString().split(",");
      if (fields.length != 7) {
        return;
      }
      String customer = fields[2].trim();
      String month = fields[1].trim().substring(0, 7);
      double amount = Double.parseDouble(fields[5].trim());
      context.write(new Text(customer + "\t" + month), new DoubleWritable(amount));
    }
  }

  public static class SumAmounts extends Reducer<Text, DoubleWritable, Text, Text> {
    @Override
    protected void reduce(Text key, Iterable<DoubleWritable> amounts, Context context)
        throws IOException, InterruptedException {
      double total = 0;
      for (DoubleWritable amount : amounts) {
        total += amount.get();
      }
      context.write(key, new Text(String.format(Locale.ROOT, "%.2f", total)));
    }
  }
}
