import java.io.*;
import java.util.*;
import org.apache.hadoop.conf.*;
import org.apache.hadoop.fs.*;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.*;
import org.apache.hadoop.mapreduce.lib.output.*;
import org.apache.hadoop.util.*;

/** Jobs with formats of their own. Each writes to a directory within the output. */
public class OwnFormats extends Configured implements Tool {
  /** Joins each two lines of the files whose names do not start with s. */
  public static class Pairs extends FileInputFormat<Text, Text> {
    protected boolean isSplitable(JobContext job, Path file) {
      return false;
    }

    protected List<FileStatus> listStatus(JobContext job) throws IOException {
      List<FileStatus> kept = new ArrayList<>();
      for (FileStatus file : super.listStatus(job)) {
        if (!file.getPath().getName().startsWith("s")) {
          kept.add(file);
        }
      }
      return kept;
    }

    public RecordReader<Text, Text> createRecordReader(InputSplit split, TaskAttemptContext task) {
      return new PairReader();
    }
  }

  static class PairReader extends RecordReader<Text, Text> {
    private final LineRecordReader lines = new LineRecordReader();
    private final Text first = new Text();
    private Text second;

    public void initialize(InputSplit split, TaskAttemptContext task) throws IOException {
      lines.initialize(split, task);
    }

    public boolean nextKeyValue() throws IOException {
      if (!lines.nextKeyValue()) {
        return false;
      }
      first.set(lines.getCurrentKey() + ":" + lines.getCurrentValue());
      lines.nextKeyValue();
      second = lines.getCurrentValue();
      return true;
    }

    public Text getCurrentKey() {
      return first;
    }

    public Text getCurrentValue() {
      return second;
    }

    public float getProgress() throws IOException {
      return lines.getProgress();
    }

    public void close() throws IOException {
      lines.close();
    }
  }

  public static class Quoted extends FileOutputFormat<Text, Text> {
    public RecordWriter<Text, Text> getRecordWriter(TaskAttemptContext task) throws IOException {
      Path file = getDefaultWorkFile(task, ".csv");
      FSDataOutputStream out = file.getFileSystem(task.getConfiguration()).create(file, false);
      return new RecordWriter<Text, Text>() {
        public void write(Text key, Text value) throws IOException {
          out.writeBytes("\"" + key + "\"," + value + "\n");
        }

        public void close(TaskAttemptContext task) throws IOException {
          out.close();
        }
      };
    }
  }

  /** Cuts only the files whose names start with s, and reads the start of those. */
  public static class Whole extends TextInputFormat {
    protected boolean isSplitable(JobContext job, Path file) {
      return file.getName().startsWith("s") && super.isSplitable(job, file);
    }

    public List<InputSplit> getSplits(JobContext job) throws IOException {
      List<InputSplit> splits = super.getSplits(job);
      splits.removeIf(split -> ((FileSplit) split).getStart() > 10);
      return splits;
    }
  }

  /** Looks its lines up in a file of the cache, which it opens by the name of its link. */
  public static class Lookup extends Mapper<LongWritable, Text, Text, Text> {
    private String known;

    protected void setup(Context context) throws IOException {
      try (BufferedReader reader = new BufferedReader(new FileReader("known"))) {
        known = reader.readLine();
      }
    }

    protected void map(LongWritable offset, Text line, Context context) throws IOException, InterruptedException {
      String file = ((FileSplit) context.getInputSplit()).getPath().getName();
      context.write(new Text(file + offset), new Text(line + " " + line.toString().equals(known)));
    }
  }

  /** Numbers the lines of a file, in the old API. */
  public static class Numbered extends org.apache.hadoop.mapred.FileInputFormat<Text, IntWritable> {
    protected boolean isSplitable(org.apache.hadoop.fs.FileSystem fs, Path file) {
      return false;
    }

    public org.apache.hadoop.mapred.RecordReader<Text, IntWritable> getRecordReader(
        org.apache.hadoop.mapred.InputSplit split, org.apache.hadoop.mapred.JobConf job, org.apache.hadoop.mapred.Reporter reporter) throws IOException {
      Path file = ((org.apache.hadoop.mapred.FileSplit) split).getPath();
      LineReader lines = new LineReader(file.getFileSystem(job).open(file));
      return new org.apache.hadoop.mapred.RecordReader<Text, IntWritable>() {
        public boolean next(Text line, IntWritable number) throws IOException {
          number.set(number.get() + 1);
          return lines.readLine(line) > 0;
        }

        public Text createKey() {
          return new Text();
        }

        public IntWritable createValue() {
          return new IntWritable(100);
        }

        public long getPos() {
          return 0;
        }

        public float getProgress() {
          return 0;
        }

        public void close() throws IOException {
          lines.close();
        }
      };
    }
  }

  public static class ByInitial extends org.apache.hadoop.mapred.lib.MultipleTextOutputFormat<Text, IntWritable> {
    protected String generateFileNameForKeyValue(Text line, IntWritable number, String name) {
      return line.toString().charAt(0) + "/" + name;
    }

    protected IntWritable generateActualValue(Text line, IntWritable number) {
      return number.get() % 2 == 0 ? null : number;
    }
  }

  public int run(String[] args) throws Exception {
    getConf().setLong(FileInputFormat.SPLIT_MAXSIZE, 8);
    Job pairs = Job.getInstance(getConf());
    pairs.setInputFormatClass(Pairs.class);
    pairs.setOutputFormatClass(Quoted.class);
    pairs.setNumReduceTasks(0);
    FileInputFormat.addInputPaths(pairs, args[0]);
    FileOutputFormat.setOutputPath(pairs, new Path(args[1], "pairs"));

    Job whole = Job.getInstance(getConf());
    whole.setInputFormatClass(Whole.class);
    whole.setMapperClass(Lookup.class);
    whole.setOutputKeyClass(Text.class);
    whole.addCacheFile(new java.net.URI(args[0] + "/b#known"));
    FileInputFormat.addInputPaths(whole, args[0]);
    FileOutputFormat.setOutputPath(whole, new Path(args[1], "whole"));

    org.apache.hadoop.mapred.JobConf old = new org.apache.hadoop.mapred.JobConf(getConf());
    old.setInputFormat(Numbered.class);
    old.setOutputFormat(ByInitial.class);
    old.setOutputKeyClass(Text.class);
    old.setOutputValueClass(IntWritable.class);
    org.apache.hadoop.mapred.FileInputFormat.addInputPaths(old, args[0]);
    org.apache.hadoop.mapred.FileOutputFormat.setOutputPath(old, new Path(args[1], "old"));
    org.apache.hadoop.mapred.JobClient.runJob(old);
    return pairs.waitForCompletion(true) && whole.waitForCompletion(true) ? 0 : 1;
  }

  public static void main(String[] args) throws Exception {
    System.exit(ToolRunner.run(new OwnFormats(), args));
  }
}
