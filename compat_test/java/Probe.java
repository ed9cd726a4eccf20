import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import java.io.BufferedOutputStream;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.function.Consumer;
import org.apache.hadoop.conf.Configuration;
import org.apache.log4j.AppenderSkeleton;
import org.apache.log4j.Level;
import org.apache.log4j.Logger;
import org.apache.log4j.spi.LoggingEvent;

/** Answers questions about Hadoop: one line of JSON in, one line of JSON out. */
public interface Probe {
  /** Returns anything that Jackson can write. An exception ends the run and fails the test. */
  Object answer(JsonNode question) throws Exception;

  /** Decodes what Go sent as hadoop.Bytes. */
  static byte[] bytes(JsonNode node) {
    return node.asText().getBytes(StandardCharsets.ISO_8859_1);
  }

  /** Encodes bytes for Go to read as hadoop.Bytes. */
  static String bytes(byte[] data) {
    return new String(data, StandardCharsets.ISO_8859_1);
  }

  /** Keeps the local runner's own files in dir, and has the client soon see a job's end. */
  static void runJobsIn(String dir, Configuration conf) {
    conf.set("hadoop.tmp.dir", dir + "/tmp");
    conf.set("mapreduce.jobtracker.staging.root.dir", dir + "/staging");
    conf.setInt("mapreduce.client.completion.pollinterval", 5);
  }

  /** Gives what a class logs to the listener, in place of the console. */
  static void listen(Class<?> source, Level level, Consumer<LoggingEvent> listener) {
    Logger log = Logger.getLogger(source);
    log.setLevel(level);
    log.setAdditivity(false);
    log.addAppender(
        new AppenderSkeleton() {
          @Override
          protected void append(LoggingEvent event) {
            listener.accept(event);
          }

          @Override
          public boolean requiresLayout() {
            return false;
          }

          @Override
          public void close() {}
        });
  }

  /** Runs the probe whose class is named by the only argument. */
  static void main(String[] args) throws Exception {
    OutputStream answers = new BufferedOutputStream(System.out);
    System.setOut(System.err);
    Probe probe = (Probe) Class.forName(args[0]).getDeclaredConstructor().newInstance();
    ObjectMapper json = new ObjectMapper().enable(SerializationFeature.ORDER_MAP_ENTRIES_BY_KEYS);
    BufferedReader questions =
        new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
    for (String line; (line = questions.readLine()) != null; ) {
      answers.write(json.writeValueAsBytes(probe.answer(json.readTree(line))));
      answers.write('\n');
    }
    answers.flush();
    System.exit(0);
  }
}
