import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.FileInputFormat;
import org.apache.hadoop.mapred.FileOutputFormat;
import org.apache.hadoop.mapred.InputSplit;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.KeyValueTextInputFormat;
import org.apache.hadoop.mapred.MapReduceBase;
import org.apache.hadoop.mapred.Mapper;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.Partitioner;
import org.apache.hadoop.mapred.Reducer;
import org.apache.hadoop.mapred.Reporter;

/** Jobs of the old API. The twins of oldapi_jobs_test.go. */
public class OldTwins {
  static JobConf newJob(Configuration conf, String name, String in, String out) {
    JobConf job = new JobConf(conf);
    job.setJobName(name);
    switch (name) {
      case "old-maxtemp" -> {
        job.setMapperClass(ParseReading.class);
        job.setPartitionerClass(ByYear.class);
        job.setOutputValueGroupingComparator(MaxTemp.CompareYears.class);
        job.setReducerClass(Hottest.class);
        job.setOutputKeyClass(MaxTemp.Reading.class);
        job.setOutputValueClass(NullWritable.class);
      }
      case "old-province" -> {
        job.setMapperClass(ParseFlow.class);
        job.setPartitionerClass(ByProvince.class);
        job.setReducerClass(SumFlows.class);
        job.setOutputKeyClass(Text.class);
        job.setOutputValueClass(Province.Flow.class);
      }
      default -> defineTraits(job);
    }
    FileInputFormat.addInputPaths(job, in);
    FileOutputFormat.setOutputPath(job, new Path(out));
    return job;
  }

  private static void defineTraits(JobConf job) {
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(Text.class);
    job.setIfUnset("mapred.input.format.class", Hinted.class.getName());
    for (String trait : job.getTrimmedStrings("traits")) {
      switch (trait) {
        case "map-describe" -> job.setMapperClass(Describe.class);
        case "map-side-file" -> job.setMapperClass(SideFile.class);
        case "sort-fold" -> job.setOutputKeyComparatorClass(Traits.Fold.class);
        case "sort-never-equal" -> job.setOutputKeyComparatorClass(Traits.NeverEqual.class);
        case "sort-fields" -> job.setKeyFieldComparatorOptions(job.get("fields"));
        case "partition-fields" -> job.setKeyFieldPartitionerOptions(job.get("fields"));
        case "group-initial" -> job.setOutputValueGroupingComparator(Traits.Initial.class);
        case "group-near" -> job.setOutputValueGroupingComparator(Traits.Near.class);
        case "combine-group-initial" -> job.setCombinerKeyGroupingComparator(Traits.Initial.class);
        case "combine-group-near" -> job.setCombinerKeyGroupingComparator(Traits.Near.class);
        case "combine-join" -> job.setCombinerClass(Join.class);
        case "combine-first" -> job.setCombinerClass(First.class);
        case "reduce-join" -> job.setReducerClass(Join.class);
        case "reduce-first" -> job.setReducerClass(First.class);
        default -> throw new IllegalArgumentException(trait);
      }
    }
  }

  /** LocalJobRunner overwrites mapreduce.job.maps, so "maps" stands in for it. */
  public static class Hinted extends KeyValueTextInputFormat {
    @Override
    public InputSplit[] getSplits(JobConf job, int maps) throws IOException {
      return super.getSplits(job, job.getInt("maps", maps));
    }
  }

  public static class Describe extends MapReduceBase implements Mapper<Text, Text, Text, Text> {
    private String split;
    private OutputCollector<Text, Text> kept;

    @Override
    public void configure(JobConf job) {
      String name = new Path(job.get("map.input.file")).getName();
      split = name + ":" + job.get("map.input.start") + "+" + job.get("map.input.length");
    }

    @Override
    public void map(Text key, Text value, OutputCollector<Text, Text> output, Reporter reporter)
        throws IOException {
      kept = output;
      reporter.incrCounter("describe", "records", 1);
      output.collect(key, value);
    }

    @Override
    public void close() throws IOException {
      if (kept != null) {
        kept.collect(new Text("close"), new Text(split));
      }
    }
  }

  public static class SideFile extends MapReduceBase implements Mapper<Text, Text, Text, Text> {
    private JobConf job;

    @Override
    public void configure(JobConf job) {
      this.job = job;
    }

    @Override
    public void map(Text key, Text value, OutputCollector<Text, Text> output, Reporter reporter)
        throws IOException {
      Path file = new Path(job.get("mapred.work.output.dir"), key.toString());
      try (OutputStream out = file.getFileSystem(job).create(file)) {
        out.write(value.copyBytes());
      }
    }
  }

  public static class Join extends MapReduceBase implements Reducer<Text, Text, Text, Text> {
    @Override
    public void reduce(
        Text key, Iterator<Text> values, OutputCollector<Text, Text> output, Reporter reporter)
        throws IOException {
      List<String> all = new ArrayList<>();
      values.forEachRemaining(value -> all.add(value.toString()));
      Collections.sort(all);
      output.collect(key, new Text("(" + String.join(" ", all) + ")"));
    }
  }

  public static class First extends MapReduceBase implements Reducer<Text, Text, Text, Text> {
    @Override
    public void reduce(
        Text key, Iterator<Text> values, OutputCollector<Text, Text> output, Reporter reporter)
        throws IOException {
      output.collect(key, values.next());
    }
  }

  public static class ParseReading extends MapReduceBase
      implements Mapper<LongWritable, Text, MaxTemp.Reading, NullWritable> {
    private final Pattern pattern = Pattern.compile("(\\d{4})-\\S+ \\S+\\s(-?\\d+)C");

    @Override
    public void map(
        LongWritable offset,
        Text line,
        OutputCollector<MaxTemp.Reading, NullWritable> output,
        Reporter reporter)
        throws IOException {
      Matcher matcher = pattern.matcher(line.toString());
      if (!matcher.matches()) {
        throw new IOException("not a reading: " + line);
      }
      MaxTemp.Reading reading = new MaxTemp.Reading();
      reading.year = Integer.parseInt(matcher.group(1));
      reading.celsius = Integer.parseInt(matcher.group(2));
      output.collect(reading, NullWritable.get());
    }
  }

  public static class ByYear extends MaxTemp.ByYear
      implements Partitioner<MaxTemp.Reading, NullWritable> {
    @Override
    public void configure(JobConf job) {}
  }

  public static class Hottest extends MapReduceBase
      implements Reducer<MaxTemp.Reading, NullWritable, MaxTemp.Reading, NullWritable> {
    @Override
    public void reduce(
        MaxTemp.Reading first,
        Iterator<NullWritable> values,
        OutputCollector<MaxTemp.Reading, NullWritable> output,
        Reporter reporter)
        throws IOException {
      // In the new API this would leave the coldest in the key.
      values.forEachRemaining(value -> reporter.incrCounter("maxtemp", "readings", 1));
      output.collect(first, NullWritable.get());
    }
  }

  public static class ParseFlow extends MapReduceBase
      implements Mapper<LongWritable, Text, Text, Province.Flow> {
    @Override
    public void map(
        LongWritable offset, Text line, OutputCollector<Text, Province.Flow> output, Reporter reporter)
        throws IOException {
      String[] fields = line.toString().split("\t", -1);
      if (fields.length != 3) {
        throw new IOException("not a flow: " + line);
      }
      Province.Flow flow = new Province.Flow();
      flow.up = Long.parseLong(fields[1]);
      flow.down = Long.parseLong(fields[2]);
      output.collect(new Text(fields[0]), flow);
    }
  }

  public static class ByProvince extends Province.ByProvince
      implements Partitioner<Text, Province.Flow> {
    @Override
    public void configure(JobConf job) {}
  }

  public static class SumFlows extends MapReduceBase
      implements Reducer<Text, Province.Flow, Text, Province.Flow> {
    @Override
    public void reduce(
        Text phone,
        Iterator<Province.Flow> flows,
        OutputCollector<Text, Province.Flow> output,
        Reporter reporter)
        throws IOException {
      Province.Flow total = new Province.Flow();
      while (flows.hasNext()) {
        Province.Flow flow = flows.next();
        total.up += flow.up;
        total.down += flow.down;
      }
      output.collect(phone, total);
    }
  }
}
