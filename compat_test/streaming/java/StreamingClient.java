import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.streaming.HadoopStreaming;
import org.apache.log4j.Level;

/** The streaming jar's main class, with the job's progress and counters on standard output. */
public class StreamingClient {
  public static void main(String[] args) throws Exception {
    Probe.listen(Job.class, Level.INFO, event -> System.out.println(event.getMessage()));
    HadoopStreaming.main(args);
  }
}
