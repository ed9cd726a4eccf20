import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.io.BinaryComparable;
import org.apache.hadoop.io.DataOutputBuffer;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.apache.hadoop.mapreduce.lib.input.CombineFileSplit;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.apache.hadoop.mapreduce.task.TaskAttemptContextImpl;

/** Cuts files into splits with the input format that is named, and reads the records of each. */
public class FormatProbe implements Probe {
  @Override
  public Object answer(JsonNode question) throws Exception {
    if (question.has("serialized")) {
      return rewrite(Probe.bytes(question.get("serialized")));
    }
    PathTree tree = new PathTree(question.path("files"));
    question.path("conf").fields().forEachRemaining(e -> tree.conf.set(e.getKey(), e.getValue().asText()));
    Job job = Job.getInstance(tree.conf);
    FileInputFormat.addInputPaths(job, question.get("paths").asText());
    String name = FileInputFormat.class.getPackageName() + "." + question.get("format").asText() + "InputFormat";
    InputFormat<?, ?> format = (InputFormat<?, ?>) Class.forName(name).getConstructor().newInstance();
    TaskAttemptContext context = new TaskAttemptContextImpl(job.getConfiguration(), new TaskAttemptID());
    try {
      List<Object> splits = new ArrayList<>();
      for (InputSplit split : format.getSplits(job)) {
        splits.add(Map.of("split", describe(split), "records", read(format, split, context)));
      }
      return Map.of("splits", splits);
    } catch (IOException e) {
      return Map.of("message", tree.show(e.getMessage()));
    }
  }

  /** Reads a CombineFileSplit, and writes it again. */
  private static Object rewrite(byte[] serialized) throws IOException {
    CombineFileSplit split = new CombineFileSplit();
    split.readFields(new DataInputStream(new ByteArrayInputStream(serialized)));
    DataOutputBuffer out = new DataOutputBuffer();
    split.write(out);
    return List.of(split.getClass().getName(), describe(split), Probe.bytes(Arrays.copyOf(out.getData(), out.getLength())));
  }

  private static String describe(InputSplit split) {
    if (split instanceof FileSplit s) {
      return s.getPath().getName() + ":" + s.getStart() + "+" + s.getLength();
    }
    CombineFileSplit s = (CombineFileSplit) split;
    List<String> pieces = new ArrayList<>();
    for (int i = 0; i < s.getNumPaths(); i++) {
      pieces.add(describe(new FileSplit(s.getPath(i), s.getOffset(i), s.getLength(i), null)));
    }
    return String.join(" ", pieces);
  }

  private static List<List<String>> read(InputFormat<?, ?> format, InputSplit split, TaskAttemptContext context)
      throws IOException, InterruptedException {
    List<List<String>> records = new ArrayList<>();
    try (RecordReader<?, ?> reader = format.createRecordReader(split, context)) {
      reader.initialize(split, context);
      while (reader.nextKeyValue()) {
        BinaryComparable value = (BinaryComparable) reader.getCurrentValue();
        byte[] bytes = Arrays.copyOf(value.getBytes(), value.getLength());
        records.add(List.of(reader.getCurrentKey().toString(), Probe.bytes(bytes)));
      }
    }
    return records;
  }
}
