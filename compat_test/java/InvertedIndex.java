import java.io.IOException;
import java.util.Set;
import java.util.StringTokenizer;
import java.util.TreeSet;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;

/** The original of internal/plain/invertedindex.go. */
public class InvertedIndex {
  static void define(Job job) {
    job.setMapperClass(EmitPostings.class);
    job.setReducerClass(JoinPostings.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(Text.class);
    Twins.setDefaultNumReduceTasks(job, 2);
  }

  public static class EmitPostings extends Mapper<LongWritable, Text, Text, Text> {
    @Override
    protected void map(LongWritable offset, Text value, Context context)
        throws IOException, InterruptedException {
      String[] parts = value.toString().split("\t", 2);
      String document = parts[0];
      StringTokenizer tokens = new StringTokenizer(parts[1].toLowerCase(), " ,.");
      while (tokens.hasMoreTokens()) {
        context.write(new Text(tokens.nextToken()), new Text(document));
      }
    }
  }

  public static class JoinPostings extends Reducer<Text, Text, Text, Text> {
    @Override
    protected void reduce(Text word, Iterable<Text> values, Context context)
        throws IOException, InterruptedException {
      Set<String> documents = new TreeSet<>();
      for (Text value : values) {
        documents.add(value.toString());
      }
      context.write(word, new Text(String.join(",", documents)));
    }
  }
}
