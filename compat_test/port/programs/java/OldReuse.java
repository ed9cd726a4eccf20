import java.io.*;
import java.util.*;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapred.*;

/** As Reuse, for the old API: two jobs, whose classes change the objects and the settings that they are given. */
public class OldReuse {
  public static class Split extends MapReduceBase implements Mapper<LongWritable, Text, Text, IntWritable> {
    private static int calls;
    private final Text word = new Text();
    private final IntWritable count = new IntWritable();
    private String late;

    public void configure(JobConf job) {
      late = job.get("before") + job.get("after");
      job.set("byMapper", "m");
    }

    public void map(LongWritable offset, Text line, OutputCollector<Text, IntWritable> out, Reporter reporter) throws IOException {
      for (String each : (line + " " + late).split(" ")) {
        word.set(each);
        count.set(++calls);
        out.collect(word, count);
        out.collect(word, count);
      }
      offset.set(-1);
    }
  }

  public static class Keep extends MapReduceBase implements Reducer<Text, IntWritable, Text, IntWritable> {
    public void reduce(Text key, Iterator<IntWritable> values, OutputCollector<Text, IntWritable> out, Reporter reporter) throws IOException {
      IntWritable first = values.next();
      int sum = 2 * first.get();
      while (values.hasNext()) sum += values.next().get() + first.get();
      first.set(sum);
      out.collect(key, first);
    }
  }

  public static class Recall extends MapReduceBase implements Reducer<Text, IntWritable, Text, Text> {
    private final List<Text> keys = new ArrayList<>();
    private String seen;

    public void configure(JobConf job) { seen = job.get("byMapper"); }

    public void reduce(Text key, Iterator<IntWritable> values, OutputCollector<Text, Text> out, Reporter reporter) throws IOException {
      String before = keys.toString();
      keys.add(key);
      IntWritable last = null;
      while (values.hasNext()) last = values.next();
      out.collect(key, new Text(seen + before + keys + last));
    }
  }

  public static void main(String[] args) throws Exception {
    Configuration conf = new Configuration();
    conf.set("before", "b");
    JobConf first = new JobConf(conf), second = new JobConf(first);
    conf.set("after", "a");
    Path between = new Path(args[1] + "-between");
    first.setMapperClass(Split.class);
    first.setCombinerClass(Keep.class);
    first.setReducerClass(Keep.class);
    first.setNumReduceTasks(2);
    first.setOutputKeyClass(Text.class);
    first.setOutputValueClass(IntWritable.class);
    first.setOutputFormat(SequenceFileOutputFormat.class);
    FileInputFormat.setInputPaths(first, args[0]);
    FileOutputFormat.setOutputPath(first, between);
    JobClient.runJob(first);

    second.setInputFormat(SequenceFileInputFormat.class);
    second.setReducerClass(Recall.class);
    second.setMapOutputValueClass(IntWritable.class);
    second.setOutputKeyClass(Text.class);
    second.setOutputValueClass(Text.class);
    FileInputFormat.setInputPaths(second, between);
    FileOutputFormat.setOutputPath(second, new Path(args[1]));
    JobClient.runJob(second);
  }
}
