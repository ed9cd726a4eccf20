import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hdfs.HdfsConfiguration;

/**
 * Runs province from HDFS to HDFS. Its arguments are a local input, where to put it in HDFS, the
 * output directory in HDFS, and where to put a local copy of that.
 */
public class KerberosJob {
  public static void main(String[] args) throws Exception {
    Configuration conf = new HdfsConfiguration();
    conf.setInt("dfs.blocksize", 256 << 10);
    conf.setInt("mapreduce.client.completion.pollinterval", 100);
    conf.set("hadoop.tmp.dir", args[3] + ".tmp");
    conf.set("mapreduce.jobtracker.staging.root.dir", args[3] + ".staging");
    // Even a local job fetches tokens, and wants someone to name as their renewer.
    conf.set("yarn.resourcemanager.principal", conf.get("dfs.namenode.kerberos.principal"));

    FileSystem hdfs = FileSystem.get(conf);
    hdfs.copyFromLocalFile(new Path(args[0]), new Path(args[1]));
    if (!Twins.newJob(conf, "province", args[1], args[2]).waitForCompletion(false)) {
      throw new IllegalStateException("the job failed");
    }
    hdfs.copyToLocalFile(false, new Path(args[2]), new Path(args[3]), true);
    System.exit(0);
  }
}
