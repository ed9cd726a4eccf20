import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;

/** The original of internal/plain/pagerank.go. */
public class PageRank {
  static final double DAMPING = 0.85;

  static void define(Job job) {
    job.setMapperClass(ShareRank.class);
    job.setReducerClass(SumShares.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(Text.class);
    Twins.setDefaultNumReduceTasks(job, 2);
  }

  public static class ShareRank extends Mapper<LongWritable, Text, Text, Text> {
    @Override
    protected void map(LongWritable offset, Text value, Context context)
        throws IOException, InterruptedException {
      String[] fields = value.toString().split("\t");
      if (fields.length < 3) {
        context.write(new Text(fields[0]), new Text("|"));
        return;
      }
      double rank = Double.parseDouble(fields[1]);
      String[] links = fields[2].split(",");
      for (String link : links) {
        context.write(new Text(link), new Text(String.valueOf(rank / links.length)));
      }
      context.write(new Text(fields[0]), new Text("|" + fields[2]));
    }
  }

  public static class SumShares extends Reducer<Text, Text, Text, Text> {
    @Override
    protected void reduce(Text page, Iterable<Text> values, Context context)
        throws IOException, InterruptedException {
      String links = "";
      List<Double> shares = new ArrayList<>();
      for (Text value : values) {
        String s = value.toString();
        if (s.startsWith("|")) {
          links = s.substring(1);
        } else {
          shares.add(Double.parseDouble(s));
        }
      }
      Collections.sort(shares); // A sum of doubles depends on their order.
      double sum = 0;
      for (double share : shares) {
        sum += share;
      }
      double rank = 0.15 + DAMPING * sum;
      context.write(page, new Text(String.format(Locale.ROOT, "%.6f\t%s", rank, links)));
    }
  }
}
