import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.util.Map;
import java.util.TreeMap;
import org.apache.avro.Schema;
import org.apache.avro.SchemaBuilder;
import org.apache.avro.generic.GenericData;
import org.apache.avro.generic.GenericRecord;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FsShell;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.ArrayWritable;
import org.apache.hadoop.io.DoubleWritable;
import org.apache.hadoop.io.FloatWritable;
import org.apache.hadoop.io.GenericWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.MapWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.ObjectWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.lib.output.MultipleOutputs;
import org.apache.hadoop.mapreduce.lib.output.TextOutputFormat;
import org.apache.hadoop.mapreduce.lib.partition.KeyFieldBasedPartitioner;

/** Runs a job that prints floats in every way, or else hadoop fs -text, and answers with the output. */
public class DigitsJobProbe implements Probe {
  static final Schema READING =
      SchemaBuilder.record("Reading").fields().requiredFloat("low").requiredDouble("high").endRecord();

  public static class Parse extends Mapper<LongWritable, Text, FloatWritable, DoubleWritable> {
    @Override
    protected void map(LongWritable offset, Text line, Context context) throws IOException, InterruptedException {
      double number = Double.parseDouble(line.toString());
      context.write(new FloatWritable((float) number), new DoubleWritable(number));
    }
  }

  public static class Cell extends GenericWritable {
    @Override
    @SuppressWarnings("unchecked")
    protected Class<? extends Writable>[] getTypes() {
      return new Class[] {FloatWritable.class};
    }
  }

  public static class Report extends Reducer<FloatWritable, DoubleWritable, FloatWritable, DoubleWritable> {
    MultipleOutputs<FloatWritable, DoubleWritable> outputs;

    @Override
    protected void setup(Context context) {
      outputs = new MultipleOutputs<>(context);
    }

    @Override
    protected void reduce(FloatWritable key, Iterable<DoubleWritable> values, Context context)
        throws IOException, InterruptedException {
      DoubleWritable most = new DoubleWritable(Double.NEGATIVE_INFINITY);
      for (DoubleWritable value : values) {
        most.set(Math.max(most.get(), value.get()));
      }
      context.write(key, most);

      MapWritable inner = new MapWritable();
      inner.put(key, new ObjectWritable(double.class, most.get()));
      MapWritable map = new MapWritable();
      map.put(new Text("5.049754E9"), inner);
      Cell cell = new Cell();
      cell.set(key);
      outputs.write("maps", cell, map);

      GenericRecord reading = new GenericData.Record(READING);
      reading.put("low", key.get());
      reading.put("high", most.get());
      outputs.write("records", reading, new ArrayWritable(FloatWritable.class, new Writable[] {key, key}));
    }

    @Override
    protected void cleanup(Context context) throws IOException, InterruptedException {
      outputs.close();
    }
  }

  @Override
  public Object answer(JsonNode question) throws Exception {
    return question.has("Print") ? print(question.get("Print").asText()) : run(question.get("Input").asText());
  }

  static String print(String path) throws Exception {
    PrintStream usual = System.out;
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    System.setOut(new PrintStream(printed, true));
    int status = new FsShell(new Configuration()).run(new String[] {"-text", path});
    System.setOut(usual);
    if (status != 0) {
      throw new IOException("cannot print " + path);
    }
    return printed.toString();
  }

  static Map<String, String> run(String input) throws Exception {
    String dir = Files.createTempDirectory(new File(".").toPath(), "job").toAbsolutePath().toString();
    Files.writeString(new File(dir, "in").toPath(), input);
    Configuration conf = new Configuration();
    Probe.runJobsIn(dir, conf);
    Job job = Job.getInstance(conf);
    job.setMapperClass(Parse.class);
    job.setPartitionerClass(KeyFieldBasedPartitioner.class);
    job.setReducerClass(Report.class);
    job.setNumReduceTasks(3);
    job.setOutputKeyClass(FloatWritable.class);
    job.setOutputValueClass(DoubleWritable.class);
    for (String name : new String[] {"maps", "records"}) {
      MultipleOutputs.addNamedOutput(job, name, TextOutputFormat.class, NullWritable.class, NullWritable.class);
    }
    FileInputFormat.addInputPath(job, new Path(dir, "in"));
    FileOutputFormat.setOutputPath(job, new Path(dir, "out"));
    if (!job.waitForCompletion(false)) {
      throw new IOException("the job has failed");
    }
    Map<String, String> files = new TreeMap<>();
    for (File file : new File(dir, "out").listFiles((parent, name) -> !name.startsWith("."))) {
      files.put(file.getName(), Files.readString(file.toPath()));
    }
    return files;
  }
}
