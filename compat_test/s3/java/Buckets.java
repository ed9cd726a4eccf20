import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.Objects;
import org.apache.hadoop.conf.Configuration;

/** Leads a probe to the server that its test has started. */
final class Buckets {
  private Buckets() {}

  /** The settings come in the environment, since the port differs from run to run and a recorded question may not. */
  static Configuration configuration() throws IOException {
    String settings = Objects.requireNonNull(System.getenv("S3_SETTINGS"), "S3_SETTINGS");
    Configuration conf = new Configuration();
    new ObjectMapper().readTree(settings).fields().forEachRemaining(e -> conf.set(e.getKey(), e.getValue().asText()));
    return conf;
  }
}
