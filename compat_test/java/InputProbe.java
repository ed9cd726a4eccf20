import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.input.KeyValueTextInputFormat;
import org.apache.hadoop.mapreduce.lib.input.TextInputFormat;
import org.apache.hadoop.mapreduce.task.TaskAttemptContextImpl;

/** Cuts a tree of files into splits, and reads the records of each. */
public class InputProbe implements Probe {
  @Override
  public Object answer(JsonNode question) throws Exception {
    PathTree tree = new PathTree(question.path("files"));
    question.path("conf").fields().forEachRemaining(e -> tree.conf.set(e.getKey(), e.getValue().asText()));
    Job job = Job.getInstance(tree.conf);
    InputFormat<?, Text> format =
        question.path("keyValue").asBoolean() ? new KeyValueTextInputFormat() : new TextInputFormat();

    Map<String, Object> answer = new TreeMap<>();
    try {
      if (question.has("paths")) {
        FileInputFormat.addInputPaths(job, question.get("paths").asText());
        answer.put("inputDir", tree.show(job.getConfiguration().get(FileInputFormat.INPUT_DIR)));
      }
      TaskAttemptContext context = new TaskAttemptContextImpl(job.getConfiguration(), new TaskAttemptID());
      List<Object> splits = new ArrayList<>();
      for (InputSplit split : format.getSplits(job)) {
        splits.add(Map.of("split", tree.show(split), "records", read(format, split, context)));
      }
      answer.put("splits", splits);
    } catch (IOException e) {
      answer.put("exception", e.getClass().getSimpleName());
      answer.put("message", tree.show(e.getMessage()));
    } catch (RuntimeException e) {
      // The message would depend on the JDK.
      answer.put("exception", e.getClass().getSimpleName());
    }
    return answer;
  }

  private static List<List<String>> read(InputFormat<?, Text> format, InputSplit split, TaskAttemptContext context)
      throws IOException, InterruptedException {
    List<List<String>> records = new ArrayList<>();
    try (RecordReader<?, Text> reader = format.createRecordReader(split, context)) {
      reader.initialize(split, context);
      while (reader.nextKeyValue()) {
        records.add(List.of(show(reader.getCurrentKey()), show(reader.getCurrentValue())));
      }
    }
    return records;
  }

  private static String show(Object value) {
    return value instanceof Text text ? Probe.bytes(text.copyBytes()) : value.toString();
  }
}
