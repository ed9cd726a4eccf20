import java.io.*;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.lib.reduce.IntSumReducer;
import org.apache.hadoop.util.GenericOptionsParser;

/** A job for a cluster, where each task must find its classes and the file "scale" by their names. */
public class Shipped {
  enum Seen { WORDS }

  public static void main(String[] args) throws Exception {
    Configuration conf = new Configuration();
    args = new GenericOptionsParser(conf, args).getRemainingArgs();
    Job job = Job.getInstance(conf, "shipped");
    job.setMapperClass(Words.class);
    job.setCombinerClass(IntSumReducer.class);
    job.setPartitionerClass(ByLength.class);
    job.setSortComparatorClass(Descending.class);
    job.setReducerClass(Scaled.class);
    job.setMapOutputKeyClass(Text.class);
    job.setMapOutputValueClass(IntWritable.class);
    job.setNumReduceTasks(2);
    FileInputFormat.addInputPath(job, new Path(args[0]));
    FileOutputFormat.setOutputPath(job, new Path(args[1]));
    boolean succeeded = job.waitForCompletion(true);
    System.out.println(succeeded + " " + job.getCounters().findCounter(Seen.WORDS).getValue());
  }

  public static class Words extends Mapper<Object, Text, Text, IntWritable> {
    @Override
    protected void map(Object offset, Text line, Context context) throws IOException, InterruptedException {
      for (String word : line.toString().split(" ")) {
        context.getCounter(Seen.WORDS).increment(1);
        context.write(new Text(word), new IntWritable(1));
      }
    }
  }

  public static class ByLength extends Partitioner<Text, IntWritable> {
    @Override
    public int getPartition(Text word, IntWritable count, int numPartitions) {
      return word.getLength() % numPartitions;
    }
  }

  public static class Descending extends Text.Comparator {
    @Override
    public int compare(byte[] b1, int s1, int l1, byte[] b2, int s2, int l2) {
      return super.compare(b2, s2, l2, b1, s1, l1);
    }
  }

  public static class Scaled extends Reducer<Text, IntWritable, Text, FloatWritable> {
    private float scale;

    @Override
    protected void setup(Context context) throws IOException {
      try (BufferedReader reader = new BufferedReader(new FileReader("scale"))) {
        scale = Float.parseFloat(reader.readLine());
      }
    }

    @Override
    protected void reduce(Text word, Iterable<IntWritable> counts, Context context) throws IOException, InterruptedException {
      int sum = 0;
      for (IntWritable count : counts) {
        sum += count.get();
      }
      context.write(word, new FloatWritable(sum * scale));
    }
  }
}
