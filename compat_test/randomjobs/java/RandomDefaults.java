import java.lang.reflect.Field;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.metrics2.MetricsSystem;
import org.apache.hadoop.metrics2.impl.MetricsSystemImpl;
import org.apache.hadoop.metrics2.lib.DefaultMetricsSystem;

/**
 * Gives jobs Hadoop's default settings at little cost. Left to itself, Hadoop spends most of a
 * small job's time on parsing its files of defaults, and on writing them out as job.xml.
 */
public class RandomDefaults {
  private static final String OF_LOCAL_JOBS =
      "(mapreduce|io|file|seq|map)\\..*|fs\\.(defaultFS|permissions\\..*)";
  private static final String OF_CLUSTERS =
      "mapreduce\\.(jobhistory|shuffle|am|job\\.(end-notification|speculative|ubertask|acl)).*";

  private final boolean untuned;
  private final Map<String, String> kept = new TreeMap<>();

  /** If untuned, Hadoop is left as it is. */
  RandomDefaults(boolean untuned) {
    this.untuned = untuned;
    if (untuned) {
      return;
    }
    for (Map.Entry<String, String> setting : new JobConf()) {
      if (setting.getKey().matches(OF_LOCAL_JOBS) && !setting.getKey().matches(OF_CLUSTERS)) {
        kept.put(setting.getKey(), setting.getValue());
      }
    }
    // A system of metrics that never starts does not register each task with JMX.
    DefaultMetricsSystem.setInstance(
        new MetricsSystemImpl() {
          @Override
          public MetricsSystem init(String prefix) {
            return this;
          }
        });
  }

  JobConf newConf() throws ReflectiveOperationException {
    if (untuned) {
      return new JobConf();
    }
    // A class may add to this list whenever it is first used.
    Field files = Configuration.class.getDeclaredField("defaultResources");
    files.setAccessible(true);
    @SuppressWarnings("unchecked")
    List<String> names = (List<String>) files.get(null);
    names.clear();
    names.add("random-defaults.xml");

    JobConf conf = new JobConf();
    kept.forEach(conf::set);
    // Each map allocates its sort buffer. It must hold the longest line that is drawn, since Hadoop
    // counts the bytes of a record that does not fit in another way.
    conf.setInt("mapreduce.task.io.sort.mb", 2);
    return conf;
  }
}
