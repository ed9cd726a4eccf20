import java.util.List;
import java.util.stream.Collectors;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.s3a.S3AFileSystem;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.input.TextInputFormat;
import org.apache.hadoop.util.GenericOptionsParser;

/** For the benchmark: ListSplits [generic options] IN prints how long getSplits takes, and then the splits. */
public class ListSplits {
  public static void main(String[] args) throws Exception {
    Configuration conf = new Configuration();
    String[] rest = new GenericOptionsParser(conf, args).getRemainingArgs();
    Job job = Job.getInstance(conf);
    Path in = new Path(rest[0]);
    TextInputFormat.addInputPath(job, in);
    ((S3AFileSystem) in.getFileSystem(conf)).getS3AInternals().getAmazonS3Client("to start it before the clock");
    long start = System.nanoTime();
    List<InputSplit> splits = new TextInputFormat().getSplits(job);
    System.out.println((System.nanoTime() - start) + "ns");
    System.out.println(splits.stream().map(Object::toString).collect(Collectors.joining("\n")));
    System.exit(0);
  }
}
