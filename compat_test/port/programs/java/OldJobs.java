import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapred.JobClient;
import org.apache.hadoop.util.GenericOptionsParser;

/** Runs one of the OldTwins: OldJobs [generic options] NAME IN OUT. */
public class OldJobs {
  public static void main(String[] args) throws Exception {
    Configuration conf = new Configuration();
    String[] rest = new GenericOptionsParser(conf, args).getRemainingArgs();
    JobClient.runJob(OldTwins.newJob(conf, rest[0], rest[1], rest[2]));
  }
}
