import java.io.*;
import java.net.URI;
import java.util.*;
import org.apache.hadoop.conf.*;
import org.apache.hadoop.fs.*;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.chain.*;
import org.apache.hadoop.mapreduce.lib.input.*;
import org.apache.hadoop.mapreduce.lib.jobcontrol.*;
import org.apache.hadoop.mapreduce.lib.map.*;
import org.apache.hadoop.mapreduce.lib.output.*;
import org.apache.hadoop.mapreduce.lib.partition.*;
import org.apache.hadoop.mapreduce.lib.reduce.*;
import org.apache.hadoop.util.*;

/** Small jobs of the new API, each with a trap. It prints how each has ended. */
public class NewDrivers extends Configured implements Tool {
  enum Lines { LONG, SHORT }

  private Path in, out;

  public static void main(String[] args) throws Exception {
    System.exit(ToolRunner.run(new NewDrivers(), args));
  }

  @Override
  public int run(String[] args) throws Exception {
    in = new Path(args[0]);
    out = new Path(args[1]);
    defaults();
    nullsAndObjects();
    iterators();
    comparators();
    library();
    failures();
    control();
    return 3;
  }

  private Job job(String name) throws IOException {
    Job job = Job.getInstance(getConf(), name);
    FileInputFormat.setInputPaths(job, in);
    FileOutputFormat.setOutputPath(job, new Path(out, name));
    return job;
  }

  private Job pairs(String name) throws IOException {
    Job job = job(name);
    job.setInputFormatClass(KeyValueTextInputFormat.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(Text.class);
    return job;
  }

  private Job numbers(String name) throws IOException {
    Job job = job(name);
    job.setMapperClass(Parse.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(IntWritable.class);
    return job;
  }

  private static void finish(Job job) throws Exception {
    boolean succeeded = job.waitForCompletion(false);
    System.out.print(job.getJobName() + ": " + succeeded);
    if (succeeded) {
      Counters counters = job.getCounters();
      System.out.print(" in=" + counters.findCounter(TaskCounter.MAP_INPUT_RECORDS).getValue());
      System.out.print(" reduced=" + counters.findCounter(TaskCounter.REDUCE_INPUT_RECORDS).getValue());
      System.out.print(" groups=" + counters.findCounter("org.apache.hadoop.mapred.Task$Counter", "REDUCE_INPUT_GROUPS").getValue());
      for (Counter counter : counters.getGroup(Lines.class.getName())) {
        System.out.print(" " + counter.getDisplayName() + "=" + counter.getValue());
      }
    }
    System.out.println();
  }

  private void defaults() throws Exception {
    finish(job("identity"));

    Job job = numbers("sequence");
    job.setOutputFormatClass(SequenceFileOutputFormat.class);
    job.setReducerClass(IntSumReducer.class);
    finish(job);

    job = job("inverse");
    FileInputFormat.setInputPaths(job, new Path(out, "sequence"));
    job.setInputFormatClass(SequenceFileInputFormat.class);
    job.setMapperClass(InverseMapper.class);
    job.setNumReduceTasks(0);
    finish(job);

    job = numbers("wrong-reduce");
    job.setReducerClass(NeverCalled.class);
    finish(job);
  }

  private void nullsAndObjects() throws Exception {
    Job job = numbers("nulls");
    job.setReducerClass(Nulls.class);
    finish(job);

    job = numbers("strings");
    job.setReducerClass(Strings.class);
    finish(job);

    job = pairs("generic");
    job.setMapperClass(Twice.class);
    job.setReducerClass(AnyRecords.class);
    finish(job);

    job = pairs("raw");
    job.setMapperClass(RawMapper.class);
    job.setNumReduceTasks(0);
    finish(job);
  }

  private void iterators() throws Exception {
    Job job = numbers("peek");
    job.setGroupingComparatorClass(Initial.class);
    job.setReducerClass(Peek.class);
    finish(job);

    job = numbers("kept");
    job.setReducerClass(Keep.class);
    finish(job);

    job = job("draining");
    job.setMapperClass(Drain.class);
    job.setOutputValueClass(Tally.class);
    finish(job);

    job = numbers("run");
    job.setMapperClass(EveryOther.class);
    job.setReducerClass(FirstTwo.class);
    finish(job);

    job = numbers("outside");
    job.setMapperClass(Outside.class);
    job.setReducerClass(OutsideGroups.class);
    job.setMapOutputValueClass(Text.class);
    finish(job);

    job = pairs("outside-pairs");
    job.setMapperClass(Outside.class);
    job.setReducerClass(OutsideRecords.class);
    finish(job);

    job = numbers("skipped");
    job.setMapOutputValueClass(Trail.class);
    job.setMapperClass(Trails.class);
    job.setReducerClass(FirstTrail.class);
    finish(job);

    job = numbers("statics");
    job.setReducerClass(Numbered.class);
    job.setNumReduceTasks(1);
    finish(job);
  }

  private void comparators() throws Exception {
    Job job = numbers("descending");
    job.setSortComparatorClass(Descending.class);
    job.setReducerClass(IntSumReducer.class);
    finish(job);

    job = numbers("ignored-override");
    job.setSortComparatorClass(Ignored.class);
    job.setReducerClass(IntSumReducer.class);
    finish(job);

    job = job("defined");
    job.setMapperClass(ParseSize.class);
    job.setOutputKeyClass(Size.class);
    job.setOutputValueClass(NullWritable.class);
    job.setReducerClass(Records.class);
    job.getConfiguration().setInt("modulus", 2);
    job.setPartitionerClass(Modulo.class);
    job.setNumReduceTasks(3);
    finish(job);

    job = pairs("total-order");
    job.setNumReduceTasks(2);
    job.setPartitionerClass(TotalOrderPartitioner.class);
    TotalOrderPartitioner.setPartitionFile(job.getConfiguration(), new Path(out, "_cuts"));
    // The sampler and the partitioner compare objects, and so go upwards.
    job.setSortComparatorClass(Descending.class);
    job.getConfiguration().setBoolean("mapreduce.totalorderpartitioner.naturalorder", false);
    InputSampler.writePartitionFile(job, new InputSampler.IntervalSampler<Text, Text>(0.5));
    finish(job);
  }

  private void library() throws Exception {
    Job job = pairs("chain");
    Configuration own = new Configuration(false);
    own.set("suffix", "!");
    ChainMapper.addMapper(job, Suffix.class, Text.class, Text.class, Text.class, Text.class, own);
    ChainMapper.addMapper(job, Suffix.class, Text.class, Text.class, Text.class, Text.class, new Configuration(false));
    finish(job);

    job = pairs("cache");
    job.addCacheFile(new URI(in.toString() + "#table"));
    job.setMapperClass(Lookup.class);
    job.setNumReduceTasks(0);
    finish(job);

    job = numbers("submitted");
    job.submit();
    try {
      job.setNumReduceTasks(2);
    } catch (IllegalStateException e) {
      System.out.println(e.getMessage());
    }
    while (!job.isComplete()) {
      Thread.sleep(10);
    }
    finish(job);
  }

  private void failures() throws Exception {
    Job job = job("mismatch");
    job.setMapperClass(Parse.class);
    finish(job);

    job = pairs("cast");
    job.setMapperClass(Parse.class);
    finish(job);

    job = numbers("wrong-class");
    job.setReducerClass(Strings.class);
    job.setOutputFormatClass(SequenceFileOutputFormat.class);
    finish(job);

    job = numbers("no-instances");
    job.setSortComparatorClass(NoInstances.class);
    finish(job);

    try {
      finish(job("identity"));
    } catch (org.apache.hadoop.mapred.FileAlreadyExistsException e) {
      System.out.println("the output exists");
    }
    try {
      job = job("no-input");
      FileInputFormat.addInputPath(job, new Path(in, "nothing"));
      finish(job);
    } catch (IOException e) {
      System.out.println(e.getClass().getSimpleName());
    }
  }

  private void control() throws Exception {
    ControlledJob first = new ControlledJob(numbers("first"), null);
    Job reader = pairs("second");
    FileInputFormat.setInputPaths(reader, new Path(out, "first"));
    ControlledJob second = new ControlledJob(reader, null);
    second.addDependingJob(first);
    ControlledJob refused = new ControlledJob(job("identity"), null);
    ControlledJob never = new ControlledJob(job("never"), null);
    never.addDependingJob(refused);

    JobControl control = new JobControl("all");
    control.addJobCollection(Arrays.asList(first, second, refused, never));
    Thread thread = new Thread(control);
    thread.setDaemon(true);
    thread.start();
    while (!control.allFinished()) {
      Thread.sleep(10);
    }
    control.stop();
    System.out.println(control.getSuccessfulJobList().size() + " succeeded, " + control.getFailedJobList().size() + " failed");
  }

  public static class Parse extends Mapper<LongWritable, Text, Text, IntWritable> {
    @Override
    protected void map(LongWritable offset, Text line, Context context) throws IOException, InterruptedException {
      String[] fields = line.toString().split("\t");
      Lines kind = fields[0].length() > 2 ? Lines.LONG : Lines.SHORT;
      context.getCounter(kind).increment(1);
      context.getCounter(Lines.LONG).increment(100);
      context.write(new Text(fields[0]), new IntWritable(Integer.parseInt(fields[1])));
    }
  }

  /** Its reduce has the old API's Iterator, and so overrides nothing. */
  public static class NeverCalled extends Reducer<Text, IntWritable, Text, IntWritable> {
    public void reduce(Text key, Iterator<IntWritable> values, Context context) throws IOException, InterruptedException {
      context.write(key, new IntWritable(-1));
    }
  }

  public static class Nulls extends Reducer<Text, IntWritable, Text, IntWritable> {
    @Override
    protected void reduce(Text key, Iterable<IntWritable> values, Context context) throws IOException, InterruptedException {
      for (IntWritable value : values) {
        context.write(value.get() % 2 == 0 ? null : key, value.get() % 3 == 0 ? null : value);
      }
    }
  }

  public static class Strings extends Reducer<Text, IntWritable, String, Float> {
    @Override
    protected void reduce(Text key, Iterable<IntWritable> values, Context context) throws IOException, InterruptedException {
      context.write(key + "?", 5.049754E9f);
    }
  }

  public static class Twice<K, V> extends Mapper<K, V, K, V> {
    @Override
    protected void map(K key, V value, Context context) throws IOException, InterruptedException {
      context.write(key, value);
      super.map(key, value, context);
    }
  }

  @SuppressWarnings({"rawtypes", "unchecked"})
  public static class RawMapper extends Mapper<Text, Text, Text, Text> {
    @Override
    protected void map(Text key, Text value, Mapper.Context context) throws IOException, InterruptedException {
      key.append(new byte[] {'+', '+', '+'}, 0, 3);
      context.write(key, value);
      context.write(NullWritable.get(), new IntWritable(value.getLength()));
    }
  }

  public static class Initial extends WritableComparator {
    Initial() {
      super(Text.class, true);
    }

    @Override
    @SuppressWarnings("rawtypes")
    public int compare(WritableComparable a, WritableComparable b) {
      return ((Text) a).charAt(0) - ((Text) b).charAt(0);
    }
  }

  /** hasNext must leave the key and the value alone. */
  public static class Peek extends Reducer<Text, IntWritable, Text, Text> {
    @Override
    protected void reduce(Text key, Iterable<IntWritable> values, Context context) throws IOException, InterruptedException {
      Iterator<IntWritable> iterator = values.iterator();
      while (iterator.hasNext()) {
        IntWritable value = iterator.next();
        boolean hasMore = iterator.hasNext() && values.iterator().hasNext();
        context.write(key, new Text(value + " " + hasMore));
        value.set(-7);
      }
      try {
        iterator.next();
      } catch (NoSuchElementException e) {
        context.write(key, new Text(e.getMessage()));
      }
    }
  }

  /** The list holds one object many times, and so does the field. */
  public static class Keep extends Reducer<Text, IntWritable, Text, Text> {
    private Text first;

    @Override
    protected void reduce(Text key, Iterable<IntWritable> values, Context context) throws IOException, InterruptedException {
      if (first == null) {
        first = key;
      }
      List<IntWritable> all = new ArrayList<>();
      for (IntWritable value : values) {
        all.add(value);
      }
      context.write(first, new Text(all.toString()));
    }
  }

  /** Writing it changes it. */
  public static class Tally implements Writable {
    int count;

    @Override
    public void write(DataOutput out) throws IOException {
      out.writeInt(count);
      count = 0;
    }

    @Override
    public void readFields(DataInput in) throws IOException {
      count = in.readInt();
    }

    @Override
    public String toString() {
      return "count " + count;
    }
  }

  public static class Drain extends Mapper<LongWritable, Text, LongWritable, Tally> {
    private final Tally tally = new Tally();

    @Override
    protected void map(LongWritable offset, Text line, Context context) throws IOException, InterruptedException {
      tally.count += line.getLength();
      context.write(offset, tally);
    }
  }

  public static class EveryOther extends Parse {
    @Override
    public void run(Context context) throws IOException, InterruptedException {
      setup(context);
      while (context.nextKeyValue() && context.nextKeyValue()) {
        map(context.getCurrentKey(), context.getCurrentValue(), context);
      }
      cleanup(context);
    }
  }

  public static class FirstTwo extends Reducer<Text, IntWritable, Text, IntWritable> {
    @Override
    public void run(Context context) throws IOException, InterruptedException {
      for (int i = 0; i < 2 && context.nextKey(); i++) {
        reduce(context.getCurrentKey(), context.getValues(), context);
      }
    }
  }

  /** Readers differ in what is current before the first record and after the last. */
  public static class Outside extends Mapper<Object, Text, Text, Text> {
    @Override
    protected void setup(Context context) throws IOException, InterruptedException {
      Text value = context.getCurrentValue();
      context.write(new Text("map setup"), new Text(context.getCurrentKey() + " " + value + " " + (value == null)));
    }

    @Override
    protected void map(Object key, Text value, Context context) throws IOException, InterruptedException {
      context.write(new Text("z"), new Text("current " + value.equals(context.getCurrentValue())));
    }

    @Override
    protected void cleanup(Context context) throws IOException, InterruptedException {
      context.write(new Text("map cleanup"), new Text(context.getCurrentKey() + " " + context.getCurrentValue()));
    }
  }

  /** It leaves values unread. */
  public static class OutsideGroups extends Reducer<Text, Text, Text, Text> {
    @Override
    protected void setup(Context context) throws IOException, InterruptedException {
      context.write(context.getCurrentKey(), new Text("setup " + (context.getCurrentValue() == null)));
    }

    @Override
    protected void reduce(Text key, Iterable<Text> values, Context context) throws IOException, InterruptedException {
      context.write(key, context.getCurrentValue());
    }

    @Override
    protected void cleanup(Context context) throws IOException, InterruptedException {
      Text key = context.getCurrentKey();
      context.write(key, new Text("cleanup " + context.getCurrentValue()));
    }
  }

  public static class OutsideRecords extends OutsideGroups {
    @Override
    public void run(Context context) throws IOException, InterruptedException {
      while (context.nextKeyValue()) {
        context.write(context.getCurrentKey(), context.getCurrentValue());
      }
      cleanup(context);
    }
  }

  public static class Records extends Reducer<Size, NullWritable, Size, NullWritable> {
    @Override
    public void run(Context context) throws IOException, InterruptedException {
      while (context.nextKeyValue()) {
        NullWritable value = context.getCurrentValue();
        context.write(context.getCurrentKey(), value);
      }
    }
  }

  public static class AnyRecords<K, V> extends Reducer<K, V, K, V> {
    @Override
    public void run(Context context) throws IOException, InterruptedException {
      while (context.nextKey()) {
        K key = context.getCurrentKey();
        reduce(key, context.getValues(), context);
      }
    }

    @Override
    protected void reduce(K key, Iterable<V> values, Context context) throws IOException, InterruptedException {
      context.write(key, context.getCurrentValue());
    }
  }

  /** It counts how often it has been read into. */
  public static class Trail implements Writable {
    int reads;

    @Override
    public void write(DataOutput out) {}

    @Override
    public void readFields(DataInput in) {
      reads++;
    }
  }

  public static class Trails extends Mapper<Object, Text, Text, Trail> {
    @Override
    protected void map(Object offset, Text line, Context context) throws IOException, InterruptedException {
      context.write(line, new Trail());
    }
  }

  public static class FirstTrail extends Reducer<Text, Trail, Text, IntWritable> {
    @Override
    protected void reduce(Text key, Iterable<Trail> values, Context context) throws IOException, InterruptedException {
      context.write(key, new IntWritable(values.iterator().next().reads));
    }
  }

  static class Sequence {
    private static int last;

    static int next() {
      return ++last;
    }
  }

  public static class Numbered extends Reducer<Text, IntWritable, Text, IntWritable> {
    @Override
    protected void reduce(Text key, Iterable<IntWritable> values, Context context) throws IOException, InterruptedException {
      context.write(key, new IntWritable(Sequence.next()));
    }
  }

  public static class Descending extends Text.Comparator {
    @Override
    public int compare(byte[] b1, int s1, int l1, byte[] b2, int s2, int l2) {
      return -super.compare(b1, s1, l1, b2, s2, l2);
    }
  }

  /** Text.Comparator compares bytes, so the sort never calls this. */
  public static class Ignored extends Text.Comparator {
    @Override
    @SuppressWarnings("rawtypes")
    public int compare(WritableComparable a, WritableComparable b) {
      return -super.compare(a, b);
    }
  }

  public static class NoInstances extends WritableComparator {
    NoInstances() {
      super(Text.class);
    }
  }

  /** Its bytes sort downwards, and its objects upwards. */
  public static class Size implements WritableComparable<Size> {
    int size;

    static {
      WritableComparator.define(Size.class, new Bytes());
    }

    @Override
    public void write(DataOutput out) throws IOException {
      out.writeInt(size);
    }

    @Override
    public void readFields(DataInput in) throws IOException {
      size = in.readInt();
    }

    @Override
    public int compareTo(Size other) {
      return Integer.compare(size / 4, other.size / 4);
    }

    @Override
    public String toString() {
      return "size " + size;
    }

    public static class Bytes extends WritableComparator {
      public Bytes() {
        super(Size.class);
      }

      @Override
      public int compare(byte[] b1, int s1, int l1, byte[] b2, int s2, int l2) {
        return readInt(b2, s2) - readInt(b1, s1);
      }
    }
  }

  public static class ParseSize extends Mapper<Object, Text, Size, NullWritable> {
    private final Size size = new Size();

    @Override
    protected void map(Object offset, Text line, Context context) throws IOException, InterruptedException {
      size.size = Integer.parseInt(line.toString().split("\t")[1]);
      context.write(size, NullWritable.get());
    }
  }

  public static class Modulo extends Partitioner<Size, NullWritable> implements Configurable {
    private Configuration conf;
    private int modulus;

    @Override
    public void setConf(Configuration conf) {
      this.conf = conf;
      modulus = conf.getInt("modulus", 1);
    }

    @Override
    public Configuration getConf() {
      return conf;
    }

    @Override
    public int getPartition(Size key, NullWritable value, int numPartitions) {
      return key.size % modulus;
    }
  }

  public static class Suffix extends Mapper<Text, Text, Text, Text> {
    @Override
    protected void map(Text key, Text value, Context context) throws IOException, InterruptedException {
      context.write(new Text(key + context.getConfiguration().get("suffix", "?")), value);
    }
  }

  public static class Lookup extends Mapper<Text, Text, Text, Text> {
    @Override
    @SuppressWarnings("deprecation")
    protected void setup(Context context) throws IOException, InterruptedException {
      try (BufferedReader reader = new BufferedReader(new FileReader("table"))) {
        context.write(new Text(context.getCacheFiles()[0].getFragment()), new Text(reader.readLine()));
      }
      Path local = context.getLocalCacheFiles()[0];
      context.write(new Text(local.toUri().getScheme()), new Text(local.getName()));
      context.write(new Text("archives"), new Text(String.valueOf(context.getCacheArchives() == null)));
    }
  }
}
