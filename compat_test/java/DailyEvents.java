import java.io.IOException;
import java.text.ParseException;
import java.text.SimpleDateFormat;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Date;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TimeZone;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;

/** The original of internal/plain/dailyevents.go. */
public class DailyEvents {
  static void define(Job job) {
    job.setMapperClass(ParseEvent.class);
    job.setReducerClass(CountEvents.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(Text.class);
    Twins.setDefaultNumReduceTasks(job, 2);
  }

  public static class ParseEvent extends Mapper<LongWritable, Text, Text, Text> {
    private final SimpleDateFormat localTime = new SimpleDateFormat("yyyy-MM-dd HH:mm:ss,SSS", Locale.US);
    private final SimpleDateFormat utcDay = new SimpleDateFormat("yyyy-MM-dd", Locale.US);

    @Override
    protected void setup(Context context) {
      localTime.setTimeZone(TimeZone.getTimeZone("America/New_York"));
      utcDay.setTimeZone(TimeZone.getTimeZone("UTC"));
    }

    @Override
    protected void map(LongWritable offset, Text value, Context context)
        throws IOException, InterruptedException {
      String[] fields = value.toString().split("\t");
      if (fields.length != 5) {
        return;
      }
      Date time;
      try {
        time = localTime.parse(fields[0]);
      } catch (ParseException e) {
        context.getCounter("log", "malformed").increment(1);
        return;
      }
      context.write(new Text(fields[2] + "\t" + utcDay.format(time)), new Text(fields[3]));
    }
  }

  public static class CountEvents extends Reducer<Text, Text, Text, Text> {
    @Override
    protected void reduce(Text key, Iterable<Text> values, Context context)
        throws IOException, InterruptedException {
      List<String> events = new ArrayList<>();
      for (Text value : values) {
        events.add(value.toString());
      }
      Collections.sort(events);
      Map<String, Integer> counts = new HashMap<>();
      for (String event : events) {
        counts.put(event, counts.getOrDefault(event, 0) + 1);
      }
      context.write(key, new Text(counts.toString()));
    }
  }
}
