import java.io.IOException;
import java.util.Iterator;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.io.WritableComparator;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.MapReduceBase;
import org.apache.hadoop.mapred.MapRunnable;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.RecordReader;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.mapred.lib.MultithreadedMapRunner;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.lib.chain.ChainMapper;
import org.apache.hadoop.mapreduce.lib.chain.ChainReducer;
import org.apache.hadoop.mapreduce.lib.input.KeyValueTextInputFormat;
import org.apache.hadoop.mapreduce.lib.map.MultithreadedMapper;

/** The twins of running_test.go. */
public class RunningJobs {
  /** Counts its hooks, and writes in its cleanup. */
  public static class Hooked extends Mapper<Text, Text, Text, Text> {
    @Override
    protected void setup(Context context) {
      context.getCounter("test", "setups").increment(1);
    }

    @Override
    protected void cleanup(Context context) throws IOException, InterruptedException {
      context.write(new Text("cleanup"), new Text(""));
    }
  }

  /** Maps the first test.limit records, and calls cleanup but not setup. */
  public static class Limited extends Hooked {
    @Override
    public void run(Context context) throws IOException, InterruptedException {
      for (int left = context.getConfiguration().getInt("test.limit", 1 << 30); left > 0 && context.nextKeyValue(); left--) {
        map(context.getCurrentKey(), context.getCurrentValue(), context);
      }
      cleanup(context);
    }
  }

  /** Takes the steps of test.script, and writes the record that each has led to. */
  public static class Scripted extends Reducer<Text, Text, Text, Text> {
    @Override
    public void run(Context context) throws IOException, InterruptedException {
      for (char step : context.getConfiguration().get("test.script", "").toCharArray()) {
        boolean moved;
        if (step == 'V') {
          Iterator<Text> values = context.getValues().iterator();
          moved = values.hasNext() && values.next() != null;
        } else {
          moved = step == 'K' ? context.nextKey() : context.nextKeyValue();
          if (!moved) {
            context.getCounter("test", "ends").increment(1);
            return;
          }
        }
        if (moved) {
          context.write(context.getCurrentKey(), new Text(step + ":" + context.getCurrentValue()));
        }
      }
    }
  }

  public static class FirstByte extends WritableComparator {
    public FirstByte() {
      super(Text.class, true);
    }

    @Override
    @SuppressWarnings("rawtypes")
    public int compare(WritableComparable a, WritableComparable b) {
      return ((Text) a).charAt(0) - ((Text) b).charAt(0);
    }
  }

  /** Reads two records at a time, and swaps their values. */
  public static class Swapping extends MapReduceBase implements MapRunnable<Text, Text, Text, Text> {
    private int limit;

    @Override
    public void configure(JobConf job) {
      limit = job.getInt("test.limit", 1 << 30);
    }

    @Override
    public void run(RecordReader<Text, Text> input, OutputCollector<Text, Text> output, Reporter reporter) throws IOException {
      Text key1 = input.createKey(), value1 = input.createValue(), key2 = input.createKey(), value2 = input.createValue();
      for (int left = limit; left > 0 && input.next(key1, value1) && input.next(key2, value2); left--) {
        output.collect(key1, value2);
        output.collect(key2, value1);
      }
    }
  }

  /** Tells in its close how many records this one instance has seen. */
  public static class Counting extends MapReduceBase implements org.apache.hadoop.mapred.Mapper<Text, Text, Text, Text> {
    private final AtomicInteger seen = new AtomicInteger();
    private volatile OutputCollector<Text, Text> kept;

    @Override
    public void map(Text key, Text value, OutputCollector<Text, Text> output, Reporter reporter) throws IOException {
      seen.incrementAndGet();
      kept = output;
      reporter.incrCounter("test", "mapped", 1);
      output.collect(key, value);
    }

    @Override
    public void close() throws IOException {
      if (kept != null) {
        kept.collect(new Text("seen"), new Text(seen.toString()));
      }
    }
  }

  static Job newJob(Configuration conf, String name) throws IOException {
    if (name.startsWith("old")) {
      return Job.getInstance(oldJob(new JobConf(conf), name));
    }
    Job job = Job.getInstance(conf);
    job.setInputFormatClass(KeyValueTextInputFormat.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(Text.class);
    if (conf.getBoolean("test.grouped", false)) {
      job.setGroupingComparatorClass(FirstByte.class);
    }
    Class<Text> text = Text.class;
    switch (name) {
      case "mapper" -> job.setMapperClass(Limited.class);
      case "reducer" -> job.setReducerClass(Scripted.class);
      case "combiner" -> job.setCombinerClass(Scripted.class);
      case "threads" -> {
        job.setMapperClass(MultithreadedMapper.class);
        MultithreadedMapper.setMapperClass(job, Hooked.class);
      }
      case "threads of run" -> {
        job.setMapperClass(MultithreadedMapper.class);
        MultithreadedMapper.setMapperClass(job, Limited.class);
      }
      case "chain" -> {
        ChainMapper.addMapper(job, Hooked.class, text, text, text, text, new Configuration(false));
        ChainMapper.addMapper(job, Limited.class, text, text, text, text, new Configuration(false));
        ChainReducer.setReducer(job, Scripted.class, text, text, text, text, new Configuration(false));
        ChainReducer.addMapper(job, Limited.class, text, text, text, text, new Configuration(false));
      }
      default -> throw new IllegalArgumentException(name);
    }
    return job;
  }

  private static JobConf oldJob(JobConf job, String name) {
    job.setInputFormat(org.apache.hadoop.mapred.KeyValueTextInputFormat.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(Text.class);
    job.setNumMapTasks(1);
    job.setMapperClass(Counting.class);
    job.setReducerClass(org.apache.hadoop.mapred.lib.IdentityReducer.class);
    job.setMapRunnerClass(name.equals("old threads") ? MultithreadedMapRunner.class : Swapping.class);
    return job;
  }
}
