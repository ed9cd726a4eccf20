import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.Iterator;
import java.util.Map;
import java.util.TreeMap;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.DataOutputBuffer;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.SequenceFile;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.JobClient;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.Mapper;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.Reducer;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.mapred.SequenceFileOutputFormat;
import org.apache.hadoop.mapred.TextOutputFormat;
import org.apache.hadoop.mapred.lib.MultipleOutputs;
import org.apache.hadoop.mapred.lib.MultipleSequenceFileOutputFormat;
import org.apache.hadoop.mapred.lib.MultipleTextOutputFormat;
import org.apache.hadoop.mapreduce.Counters;
import org.apache.hadoop.mapreduce.Job;

/** Runs a job whose formats the settings name, and which but for Named passes its records on. */
@SuppressWarnings("unchecked")
public class WriteProbe extends JobProbe {
  /** Writes each value to a directory that has the name of its key. */
  public static class ByKey extends MultipleTextOutputFormat<Text, Text> {
    @Override
    protected String generateFileNameForKeyValue(Text key, Text value, String name) {
      return key + "/" + name;
    }

    @Override
    protected Text generateActualKey(Text key, Text value) {
      return null;
    }
  }

  /** Swaps keys and values, and files them by the value's length. */
  public static class Swapped extends MultipleSequenceFileOutputFormat<Text, Text> {
    @Override
    protected String generateLeafFileName(String name) {
      return name.replace("part", "leaf");
    }

    @Override
    protected String generateFileNameForKeyValue(Text key, Text value, String name) {
      return name + "." + value.getLength();
    }

    @Override
    protected Text generateActualKey(Text key, Text value) {
      return value;
    }

    @Override
    protected Text generateActualValue(Text key, Text value) {
      return key;
    }
  }

  /** Writes to named outputs, in both its roles. */
  public static class Named implements Mapper<Text, Text, Text, Text>, Reducer<Text, Text, Text, Text> {
    private MultipleOutputs outputs;

    @Override
    public void configure(JobConf job) {
      outputs = new MultipleOutputs(job);
    }

    @Override
    public void map(Text key, Text value, OutputCollector<Text, Text> output, Reporter reporter) throws IOException {
      OutputCollector<Text, Text> longer = outputs.getCollector("long", reporter);
      if (value.getLength() > 3) {
        longer.collect(key, value);
      }
      output.collect(key, value);
    }

    @Override
    public void reduce(Text key, Iterator<Text> values, OutputCollector<Text, Text> output, Reporter reporter)
        throws IOException {
      while (values.hasNext()) {
        Text value = values.next();
        outputs.getCollector("sizes", key.toString(), reporter).collect(value, new IntWritable(value.getLength()));
      }
      output.collect(key, key);
    }

    @Override
    public void close() throws IOException {
      outputs.close();
    }
  }

  @Override
  void run(JsonNode question, Configuration conf, Path dir, Map<String, Object> answer) throws Exception {
    conf.set("mapreduce.input.fileinputformat.inputdir", dir + "/in/*");
    conf.set("mapreduce.output.fileoutputformat.outputdir", dir + "/out");
    conf.set("mapreduce.join.expr", conf.get("mapreduce.join.expr", "").replace("DIR", dir.toString()));
    conf.setInt("mapreduce.client.progressmonitor.pollinterval", 5);
    conf.setInt("mapreduce.task.io.sort.mb", 1);

    Counters counters;
    if (question.get("old").asBoolean()) {
      JobConf old = new JobConf(conf);
      if (question.get("job").asText().equals("named")) {
        old.setMapperClass(Named.class);
        old.setReducerClass(Named.class);
        MultipleOutputs.addNamedOutput(old, "long", TextOutputFormat.class, Text.class, Text.class);
        MultipleOutputs.addMultiNamedOutput(old, "sizes", SequenceFileOutputFormat.class, Text.class, IntWritable.class);
      }
      var running = new JobClient(old).submitJob(old);
      while (!running.isComplete()) {
        Thread.sleep(5);
      }
      counters = running.isSuccessful() ? new Counters(running.getCounters()) : null;
    } else {
      Job job = Job.getInstance(conf);
      counters = job.waitForCompletion(false) ? job.getCounters() : null;
    }
    if (counters == null) {
      answer.put("error", awaitFailure());
      return;
    }

    Map<String, Long> counts = new TreeMap<>();
    counters.forEach(group -> group.forEach(counter -> {
      if (group.getName().endsWith("MultipleOutputs") || counter.getName().matches("(MAP|REDUCE)_.*_RECORDS")) {
        counts.put(group.getName() + " " + counter.getName(), counter.getValue());
      }
    }));
    answer.put("counters", counts);
    try (var walk = Files.walk(dir.resolve("out"))) {
      for (Path file : walk.filter(Files::isRegularFile).toList()) {
        if (file.toString().endsWith(".crc")) {
          Files.delete(file);
        } else if (Probe.bytes(Files.readAllBytes(file)).startsWith("SEQ\6")) {
          Files.writeString(file, dump(conf, file));
        }
      }
    }
  }

  /** Leaves out a SequenceFile's random marker, and how its codec has packed it. */
  private static String dump(Configuration conf, Path file) throws IOException {
    var path = new org.apache.hadoop.fs.Path(file.toUri());
    try (var reader = new SequenceFile.Reader(conf, SequenceFile.Reader.file(path))) {
      var text = new StringBuilder(
          reader.getKeyClassName() + " " + reader.getValueClassName() + " " + reader.getCompressionType() + "\n");
      SequenceFile.ValueBytes value = reader.createValueBytes();
      for (var record = new DataOutputBuffer(); reader.nextRaw(record, value) >= 0; record.reset()) {
        record.write(0xff);
        value.writeUncompressedBytes(record);
        text.append(HexFormat.of().formatHex(record.getData(), 0, record.getLength())).append("\n");
      }
      return text.toString();
    }
  }
}
