import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.examples.WordCount;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.input.KeyValueTextInputFormat;
import org.apache.hadoop.mapreduce.lib.map.TokenCounterMapper;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.lib.reduce.IntSumReducer;
import org.apache.hadoop.util.GenericOptionsParser;

/** The Java twins of Howdah's jobs. As a command: Twins [generic options] NAME IN OUT. */
public class Twins {
  public static void main(String[] args) throws Exception {
    Configuration conf = new Configuration();
    String[] rest = new GenericOptionsParser(conf, args).getRemainingArgs();
    System.exit(newJob(conf, rest[0], rest[1], rest[2]).waitForCompletion(false) ? 0 : 1);
  }

  static Job newJob(Configuration conf, String name, String in, String out) throws IOException {
    Job job = Job.getInstance(conf, name);
    switch (name) {
      case "wordcount" -> {
        job.setMapperClass(WordCount.TokenizerMapper.class);
        job.setCombinerClass(WordCount.IntSumReducer.class);
        job.setReducerClass(WordCount.IntSumReducer.class);
        job.setOutputKeyClass(Text.class);
        job.setOutputValueClass(IntWritable.class);
      }
      case "tokencounter" -> {
        job.setMapperClass(TokenCounterMapper.class);
        job.setCombinerClass(IntSumReducer.class);
        job.setReducerClass(IntSumReducer.class);
        job.setOutputKeyClass(Text.class);
        job.setOutputValueClass(IntWritable.class);
      }
      case "sort" -> {
        job.getConfiguration()
            .setIfUnset(MRJobConfig.INPUT_FORMAT_CLASS_ATTR, KeyValueTextInputFormat.class.getName());
        job.setOutputKeyClass(Text.class);
        job.setOutputValueClass(Text.class);
      }
      case "maxtemp" -> MaxTemp.define(job);
      case "province" -> Province.define(job);
      case "traits" -> Traits.define(job);
      case "join" -> Join.define(job, new Path(in, "left*"), new Path(in, "right*"));
      case "library" -> Library.define(job, in);
      case "sessions" -> Sessions.define(job);
      case "wordpairs" -> WordPairs.define(job);
      case "spending" -> Spending.define(job);
      case "invertedindex" -> InvertedIndex.define(job);
      case "reducejoin" -> ReduceJoin.define(job);
      case "topten" -> TopTen.define(job);
      case "latestorders" -> LatestOrders.define(job);
      case "pagerank" -> PageRank.define(job);
      case "dailyevents" -> DailyEvents.define(job);
      default -> TypedKeys.define(job, name);
    }
    FileInputFormat.addInputPaths(job, in);
    FileOutputFormat.setOutputPath(job, new Path(out));
    return job;
  }

  static void setDefaultNumReduceTasks(Job job, int n) {
    String[] sources = job.getConfiguration().getPropertySources(MRJobConfig.NUM_REDUCES);
    if (sources[0].equals("mapred-default.xml")) {
      job.setNumReduceTasks(n);
    }
  }

  static boolean isBlank(String line) {
    for (int i = 0; i < line.length(); i++) {
      if (line.charAt(i) != ' ' && line.charAt(i) != '\t') {
        return false;
      }
    }
    return true;
  }
}
