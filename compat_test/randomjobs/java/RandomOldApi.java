import java.io.IOException;
import java.util.Iterator;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapred.JobClient;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.MapRunnable;
import org.apache.hadoop.mapred.Mapper;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.RecordReader;
import org.apache.hadoop.mapred.Reducer;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.mapred.RunningJob;
import org.apache.hadoop.mapred.lib.MultipleTextOutputFormat;

/** A random job in org.apache.hadoop.mapred. */
public class RandomOldApi {
  static RunningJob submit(RandomRecipe recipe, JobConf conf) throws IOException {
    if (!recipe.mapper.isEmpty()) {
      conf.setMapperClass(Map.class);
    }
    if (!recipe.partitioner.isEmpty()) {
      conf.setPartitionerClass(RandomOrders.Own.class);
    }
    if (!recipe.combiner.isEmpty()) {
      conf.setCombinerClass(Combine.class);
    }
    if (!recipe.reducer.isEmpty()) {
      conf.setReducerClass(Reduce.class);
    }
    if (!recipe.mapRun.isEmpty()) {
      conf.setMapRunnerClass(Runner.class);
    }
    if (recipe.choosesFiles) {
      conf.setOutputFormat(ByKey.class);
    }
    return new JobClient(conf).submitJob(conf);
  }

  private record Task(int number, OutputCollector<Writable, Writable> output, Reporter reporter)
      implements RandomSteps.Task {
    @Override
    public void write(Writable key, Writable value) throws IOException {
      output.collect(key, value);
    }

    @Override
    public void writeAside(LongWritable key, Text value) {
      throw new UnsupportedOperationException("only jobs of the new API have a side output");
    }

    @Override
    public void count(String group, String name, long amount) {
      reporter.incrCounter(group, name, amount);
    }
  }

  /** What a mapper and a reducer have in common. */
  public abstract static class Base {
    final RandomSteps steps;
    int number;
    Task task;

    Base(String role) {
      steps = new RandomSteps(role);
    }

    public void configure(JobConf conf) {
      number = conf.getInt("mapreduce.task.partition", -1);
      steps.setUp();
    }

    public void close() throws IOException {
      steps.cleanUp(task);
    }
  }

  public static class Map extends Base implements Mapper<Writable, Writable, Writable, Writable> {
    public Map() {
      super("map");
    }

    @Override
    public void map(
        Writable key, Writable value, OutputCollector<Writable, Writable> output, Reporter reporter)
        throws IOException {
      task = new Task(number, output, reporter);
      steps.map(task, key, value);
    }
  }

  public static class Reduce extends Base
      implements Reducer<Writable, Writable, Writable, Writable> {
    public Reduce() {
      this("reduce");
    }

    Reduce(String role) {
      super(role);
    }

    @Override
    public void reduce(
        Writable key,
        Iterator<Writable> values,
        OutputCollector<Writable, Writable> output,
        Reporter reporter)
        throws IOException {
      steps.reduce(new Task(number, output, reporter), key, values);
    }
  }

  public static class Combine extends Reduce {
    public Combine() {
      super("combine");
    }
  }

  public static class Runner extends Map
      implements MapRunnable<Writable, Writable, Writable, Writable> {
    @Override
    public void run(
        RecordReader<Writable, Writable> input,
        OutputCollector<Writable, Writable> output,
        Reporter reporter)
        throws IOException {
      Writable key = input.createKey();
      Writable value = input.createValue();
      while (steps.wantsMore() && input.next(key, value)) {
        map(key, value, output, reporter);
      }
      close();
    }
  }

  public static class ByKey extends MultipleTextOutputFormat<Writable, Writable> {
    @Override
    protected String generateFileNameForKeyValue(Writable key, Writable value, String name) {
      return RandomRecipe.digest(key) % 3 + "/" + name;
    }
  }
}
