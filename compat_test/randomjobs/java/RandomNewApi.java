import java.io.IOException;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.TaskInputOutputContext;
import org.apache.hadoop.mapreduce.lib.map.MultithreadedMapper;
import org.apache.hadoop.mapreduce.lib.output.MultipleOutputs;
import org.apache.hadoop.mapreduce.lib.output.TextOutputFormat;

/** A random job in org.apache.hadoop.mapreduce. */
public class RandomNewApi {
  static Job submit(RandomRecipe recipe, JobConf conf) throws Exception {
    Job job = Job.getInstance(conf);
    if (recipe.mapRun.equals("in threads")) {
      job.setMapperClass(MultithreadedMapper.class);
      job.getConfiguration().setClass(MultithreadedMapper.MAP_CLASS, Map.class, Mapper.class);
    } else if (!recipe.mapper.isEmpty()) {
      job.setMapperClass(recipe.mapRun.isEmpty() ? Map.class : RunningMap.class);
    }
    if (!recipe.partitioner.isEmpty()) {
      job.setPartitionerClass(RandomOrders.Own.class);
    }
    if (!recipe.combiner.isEmpty()) {
      job.setCombinerClass(Combine.class);
    }
    if (!recipe.reducer.isEmpty()) {
      job.setReducerClass(recipe.reduceRun.isEmpty() ? Reduce.class : RunningReduce.class);
    }
    if (recipe.sideOutput) {
      MultipleOutputs.addNamedOutput(
          job, "side", TextOutputFormat.class, LongWritable.class, Text.class);
    }
    job.submit();
    return job;
  }

  private record Task(
      TaskInputOutputContext<?, ?, Writable, Writable> context, MultipleOutputs<?, ?> outputs)
      implements RandomSteps.Task {
    @Override
    public int number() {
      return context.getTaskAttemptID().getTaskID().getId();
    }

    @Override
    public void write(Writable key, Writable value) throws IOException {
      try {
        context.write(key, value);
      } catch (InterruptedException e) {
        throw new IOException(e);
      }
    }

    @Override
    public void writeAside(LongWritable key, Text value) throws IOException {
      try {
        outputs.write("side", key, value);
      } catch (InterruptedException e) {
        throw new IOException(e);
      }
    }

    @Override
    public void count(String group, String name, long amount) {
      context.getCounter(group, name).increment(amount);
    }
  }

  public static class Map extends Mapper<Writable, Writable, Writable, Writable> {
    final RandomSteps steps = new RandomSteps("map");
    private Task task;

    @Override
    protected void setup(Context context) {
      task = new Task(context, new MultipleOutputs<>(context));
      steps.setUp();
    }

    @Override
    protected void map(Writable key, Writable value, Context context) throws IOException {
      steps.map(task, key, value);
    }

    @Override
    protected void cleanup(Context context) throws IOException, InterruptedException {
      task.outputs.close();
      steps.cleanUp(task);
    }
  }

  public static class Reduce extends Reducer<Writable, Writable, Writable, Writable> {
    final RandomSteps steps = new RandomSteps(this instanceof Combine ? "combine" : "reduce");

    @Override
    protected void setup(Context context) {
      steps.setUp();
    }

    @Override
    protected void reduce(Writable key, Iterable<Writable> values, Context context)
        throws IOException {
      steps.reduce(new Task(context, null), key, values.iterator());
    }

    @Override
    protected void cleanup(Context context) throws IOException {
      steps.cleanUp(new Task(context, null));
    }
  }

  public static class Combine extends Reduce {}

  public static class RunningMap extends Map {
    @Override
    public void run(Context context) throws IOException, InterruptedException {
      setup(context);
      while (steps.wantsMore() && context.nextKeyValue()) {
        map(context.getCurrentKey(), context.getCurrentValue(), context);
      }
      cleanup(context);
    }
  }

  public static class RunningReduce extends Reduce {
    @Override
    public void run(Context context) throws IOException, InterruptedException {
      setup(context);
      if (RandomRecipe.current.reduceRun.equals("record by record")) {
        while (context.nextKeyValue()) {
          context.write(context.getCurrentKey(), context.getCurrentValue());
        }
      } else {
        while (steps.wantsMore() && context.nextKey()) {
          reduce(context.getCurrentKey(), context.getValues(), context);
        }
      }
      cleanup(context);
    }
  }
}
