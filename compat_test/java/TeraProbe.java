import com.fasterxml.jackson.databind.JsonNode;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.examples.terasort.TeraGen;
import org.apache.hadoop.examples.terasort.TeraOutputFormat;
import org.apache.hadoop.examples.terasort.TeraSort;
import org.apache.hadoop.examples.terasort.TeraValidate;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.util.ReflectionUtils;
import org.apache.hadoop.util.Tool;
import org.apache.hadoop.util.ToolRunner;

/** Runs Apache's teragen, terasort or teravalidate, and tells what is in its output. */
public class TeraProbe implements Probe {
  private static final String WANTED_MAPS = "probe.maps";

  @Override
  public Object answer(JsonNode question) throws Exception {
    Configuration conf = new Configuration();
    Probe.runJobsIn(new File("").getAbsolutePath(), conf);
    conf.setInt("mapreduce.client.progressmonitor.pollinterval", 5);
    conf.setInt("mapreduce.task.io.sort.mb", 4);
    question.path("conf").fields().forEachRemaining(e -> conf.set(e.getKey(), e.getValue().asText()));
    String name = question.get("tool").asText();
    String[] args = {question.get("in").asText(), question.get("out").asText()};
    Tool tool =
        switch (name) {
          case "teragen" -> question.path("conf").has(MRJobConfig.NUM_MAPS) ? new ManyMaps() : new TeraGen();
          case "terasort" -> new TeraSort();
          default -> new TeraValidate();
        };
    if (ToolRunner.run(conf, tool, args) != 0) {
      return null;
    }
    Map<String, String> files = new TreeMap<>();
    for (File file : new File(args[1]).listFiles((dir, entry) -> !entry.endsWith(".crc"))) {
      byte[] data = Files.readAllBytes(file.toPath());
      files.put(
          file.getName(),
          name.equals("teravalidate")
              ? Probe.bytes(data)
              : HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(data), 0, 8));
    }
    return files;
  }

  /** TeraGen with the maps that it would have on a cluster: LocalJobRunner sets them to 1. */
  private static class ManyMaps extends TeraGen {
    @Override
    public int run(String[] args) throws IOException, InterruptedException, ClassNotFoundException {
      getConf().set(WANTED_MAPS, getConf().get(MRJobConfig.NUM_MAPS));
      getConf().set("mapreduce.terasort.num-rows", args[0]);
      Job job = Job.getInstance(getConf());
      job.setInputFormatClass(Ranges.class);
      job.setMapperClass(SortGenMapper.class);
      job.setNumReduceTasks(0);
      job.setOutputFormatClass(TeraOutputFormat.class);
      TeraOutputFormat.setOutputPath(job, new Path(args[1]));
      return job.waitForCompletion(false) ? 0 : 1;
    }
  }

  /** Leaves all to TeraGen's own format. */
  public static class Ranges extends InputFormat<Object, Object> {
    private final InputFormat<Object, Object> real;

    @SuppressWarnings("unchecked")
    public Ranges() throws ClassNotFoundException {
      Class<?> format = Class.forName(TeraGen.class.getName() + "$RangeInputFormat");
      real = (InputFormat<Object, Object>) ReflectionUtils.newInstance(format, null);
    }

    @Override
    public List<InputSplit> getSplits(JobContext job) throws IOException, InterruptedException {
      job.getConfiguration().set(MRJobConfig.NUM_MAPS, job.getConfiguration().get(WANTED_MAPS));
      return real.getSplits(job);
    }

    @Override
    public RecordReader<Object, Object> createRecordReader(InputSplit split, TaskAttemptContext task)
        throws IOException, InterruptedException {
      return real.createRecordReader(split, task);
    }
  }
}
