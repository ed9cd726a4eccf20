import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.io.WritableComparator;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;

/** The original of internal/plain/topten.go. */
public class TopTen {
  static void define(Job job) {
    job.setMapperClass(ParseVideo.class);
    job.setSortComparatorClass(Descending.class);
    job.setReducerClass(FirstTen.class);
    job.setMapOutputKeyClass(LongWritable.class);
    job.setMapOutputValueClass(Text.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(LongWritable.class);
    Twins.setDefaultNumReduceTasks(job, 1);
  }

  public static class ParseVideo extends Mapper<LongWritable, Text, LongWritable, Text> {
    @Override
    protected void map(LongWritable offset, Text value, Context context)
        throws IOException, InterruptedException {
      String[] fields = value.toString().split("\t");
      long views = Long.parseLong(fields[4]);
      context.write(new LongWritable(views), new Text(fields[0]));
    }
  }

  public static class Descending extends WritableComparator {
    public Descending() {
      super(LongWritable.class, true);
    }

    @Override
    @SuppressWarnings("rawtypes")
    public int compare(WritableComparable a, WritableComparable b) {
      return -((LongWritable) a).compareTo((LongWritable) b);
    }
  }

  public static class FirstTen extends Reducer<LongWritable, Text, Text, LongWritable> {
    private int written;

    @Override
    protected void reduce(LongWritable views, Iterable<Text> values, Context context)
        throws IOException, InterruptedException {
      if (written >= 10) {
        return;
      }
      List<String> videos = new ArrayList<>();
      for (Text value : values) {
        videos.add(value.toString());
      }
      Collections.sort(videos);
      for (String video : videos) {
        if (written < 10) {
          context.write(new Text(video), views);
          written++;
        }
      }
    }
  }
}
