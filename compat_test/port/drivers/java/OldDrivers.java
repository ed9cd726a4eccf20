import java.io.*;
import java.util.*;
import org.apache.hadoop.conf.*;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapred.*;
import org.apache.hadoop.mapred.lib.*;
import org.apache.hadoop.util.*;

/** Small jobs of the old API, each with a trap. It prints how each has ended. */
public class OldDrivers {
  private static Configuration conf;
  private static Path in, out;

  public static void main(String[] args) throws Exception {
    conf = new Configuration();
    args = new GenericOptionsParser(conf, args).getRemainingArgs();
    in = new Path(args[0]);
    out = new Path(args[1]);

    JobConf job = job("identity");
    job.setNumMapTasks(5);
    job.setNumReduceTasks(0);
    finish(job);

    job = job("tokens");
    job.setMapperClass(TokenCountMapper.class);
    job.setCombinerClass(LongSumReducer.class);
    job.setReducerClass(LongSumReducer.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(LongWritable.class);
    job.setNumReduceTasks(2);
    finish(job);

    job = job("grouped-as-objects");
    job.setMapperClass(Sizes.class);
    job.setReducerClass(Sizes.class);
    job.setOutputKeyClass(NewDrivers.Size.class);
    job.setOutputValueClass(Text.class);
    finish(job);

    job = pairs("raw-grouping");
    job.setOutputValueGroupingComparator(AllEqual.class);
    job.setReducerClass(Count.class);
    finish(job);

    job = pairs("previous-key");
    job.setReducerClass(Previous.class);
    finish(job);

    job = pairs("outputs");
    job.setReducerClass(Scatter.class);
    MultipleOutputs.addNamedOutput(job, "all", TextOutputFormat.class, Text.class, Text.class);
    MultipleOutputs.addMultiNamedOutput(job, "by", TextOutputFormat.class, NullWritable.class, Text.class);
    MultipleOutputs.setCountersEnabled(job, true);
    LazyOutputFormat.setOutputFormatClass(job, TextOutputFormat.class);
    finish(job);

    job = pairs("chain");
    JobConf own = new JobConf(false);
    own.set("suffix", "!");
    ChainMapper.addMapper(job, Suffix.class, Text.class, Text.class, Text.class, Text.class, true, own);
    ChainMapper.addMapper(job, Suffix.class, Text.class, Text.class, Text.class, Text.class, false, new JobConf(false));
    ChainReducer.setReducer(job, Count.class, Text.class, Text.class, Text.class, Text.class, true, new JobConf(false));
    ChainReducer.addMapper(job, Suffix.class, Text.class, Text.class, Text.class, Text.class, true, own);
    finish(job);

    finish(keeping("kept-by-value", true));

    job = pairs("inputs");
    MultipleInputs.addInputPath(job, in, TextInputFormat.class, IdentityMapper.class);
    MultipleInputs.addInputPath(job, in, KeyValueTextInputFormat.class, Suffix.class);
    finish(job);

    job = job("mismatch");
    job.setOutputKeyClass(Text.class);
    finish(job);

    job = job("both-apis");
    job.set("mapreduce.job.inputformat.class", "org.apache.hadoop.mapreduce.lib.input.TextInputFormat");
    finish(job);
    throw new IllegalStateException("the end");
  }

  static void start(String[] args) {
    conf = new Configuration();
    in = new Path(args[0]);
    out = new Path(args[1]);
  }

  static JobConf keeping(String name, boolean byValue) {
    JobConf job = pairs(name);
    ChainMapper.addMapper(job, Suffix.class, Text.class, Text.class, Text.class, Text.class, byValue, new JobConf(false));
    ChainMapper.addMapper(job, KeepLast.class, Text.class, Text.class, Text.class, Text.class, true, new JobConf(false));
    job.setNumReduceTasks(0);
    return job;
  }

  static JobConf job(String name) {
    JobConf job = new JobConf(conf, OldDrivers.class);
    job.setJobName(name);
    FileInputFormat.setInputPaths(job, in);
    FileOutputFormat.setOutputPath(job, new Path(out, name));
    return job;
  }

  private static JobConf pairs(String name) {
    JobConf job = job(name);
    job.setInputFormat(KeyValueTextInputFormat.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(Text.class);
    return job;
  }

  private static void finish(JobConf job) {
    System.out.print(job.getJobName() + ":");
    try {
      Counters counters = JobClient.runJob(job).getCounters();
      System.out.print(" " + counters.getCounter(org.apache.hadoop.mapreduce.TaskCounter.REDUCE_INPUT_RECORDS));
      for (Counters.Counter counter : counters.getGroup(MultipleOutputs.class.getName())) {
        System.out.print(" " + counter.getName() + "=" + counter.getCounter());
      }
      System.out.println();
    } catch (IOException e) {
      System.out.println(" " + e.getMessage());
    }
  }

  /** One class is both the mapper and the reducer. */
  public static class Sizes extends MapReduceBase
      implements Mapper<LongWritable, Text, NewDrivers.Size, Text>, Reducer<NewDrivers.Size, Text, NewDrivers.Size, Text> {
    @Override
    public void map(LongWritable offset, Text line, OutputCollector<NewDrivers.Size, Text> output, Reporter reporter) throws IOException {
      NewDrivers.Size size = new NewDrivers.Size();
      size.size = Integer.parseInt(line.toString().split("\t")[1]);
      output.collect(size, new Text("x"));
    }

    @Override
    public void reduce(NewDrivers.Size size, Iterator<Text> values, OutputCollector<NewDrivers.Size, Text> output, Reporter reporter)
        throws IOException {
      StringBuilder all = new StringBuilder();
      while (values.hasNext()) {
        all.append(values.next());
      }
      output.collect(size, new Text(all.toString()));
    }
  }

  /** The old API groups objects, and so never calls this. */
  public static class AllEqual extends WritableComparator {
    public AllEqual() {
      super(Text.class);
    }

    @Override
    public int compare(byte[] b1, int s1, int l1, byte[] b2, int s2, int l2) {
      return 0;
    }
  }

  public static class Count extends MapReduceBase implements Reducer<Text, Text, Text, Text> {
    @Override
    public void reduce(Text key, Iterator<Text> values, OutputCollector<Text, Text> output, Reporter reporter) throws IOException {
      int count = 0;
      for (; values.hasNext(); values.next()) {
        count++;
      }
      output.collect(key, new Text(Integer.toString(count)));
    }
  }

  /** The old API has two objects for keys, and reads ahead into the one that the reducer is not given. */
  public static class Previous extends MapReduceBase implements Reducer<Text, Text, Text, Text> {
    private Text previous = new Text("none");
    private OutputCollector<Text, Text> kept;

    @Override
    public void reduce(Text key, Iterator<Text> values, OutputCollector<Text, Text> output, Reporter reporter) throws IOException {
      output.collect(key, previous);
      if (key.getLength() > 1) {
        values.next();
        output.collect(key, previous);
      }
      previous = key;
      kept = output;
    }

    @Override
    public void close() throws IOException {
      kept.collect(new Text("close"), previous);
    }
  }

  public static class Scatter extends MapReduceBase implements Reducer<Text, Text, Text, Text> {
    private MultipleOutputs outputs;

    @Override
    public void configure(JobConf job) {
      outputs = new MultipleOutputs(job);
    }

    @Override
    @SuppressWarnings("unchecked")
    public void reduce(Text key, Iterator<Text> values, OutputCollector<Text, Text> output, Reporter reporter) throws IOException {
      OutputCollector<NullWritable, Text> own = outputs.getCollector("by", key.toString().substring(0, 1), reporter);
      own.collect(NullWritable.get(), key);
      outputs.getCollector("all", reporter).collect(key, null);
    }

    @Override
    public void close() throws IOException {
      outputs.close();
    }
  }

  public static class KeepLast extends MapReduceBase implements Mapper<Text, Text, Text, Text> {
    private Text last = new Text("none");

    @Override
    public void map(Text key, Text value, OutputCollector<Text, Text> output, Reporter reporter) throws IOException {
      output.collect(key, last);
      last = key;
    }
  }

  public static class Suffix extends MapReduceBase implements Mapper<Text, Text, Text, Text> {
    private String suffix;

    @Override
    public void configure(JobConf job) {
      suffix = job.get("suffix", job.get("mapreduce.map.input.start", "?"));
    }

    @Override
    public void map(Text key, Text value, OutputCollector<Text, Text> output, Reporter reporter) throws IOException {
      key.set(key + suffix);
      output.collect(key, value);
      output.collect(key, value);
    }
  }
}
