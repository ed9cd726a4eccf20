import java.io.IOException;
import org.apache.hadoop.io.BooleanWritable;
import org.apache.hadoop.io.ByteWritable;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.DoubleWritable;
import org.apache.hadoop.io.FloatWritable;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.ShortWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.VIntWritable;
import org.apache.hadoop.io.VLongWritable;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.lib.reduce.IntSumReducer;

/** Counts lines as keys of the type that the job is named after. The twin of typedkeys_test.go. */
public class TypedKeys extends Mapper<LongWritable, Text, Writable, IntWritable> {
  static void define(Job job, String type) {
    job.setMapperClass(TypedKeys.class);
    job.setReducerClass(IntSumReducer.class);
    job.setOutputKeyClass(parse(type, new Text("0")).getClass());
    job.setOutputValueClass(IntWritable.class);
  }

  @Override
  protected void map(LongWritable offset, Text line, Context context)
      throws IOException, InterruptedException {
    context.write(parse(context.getJobName(), line), new IntWritable(1));
  }

  private static Writable parse(String type, Text line) {
    String text = line.toString();
    return switch (type) {
      case "Null" -> NullWritable.get();
      case "Boolean" -> new BooleanWritable(Long.parseLong(text) > 0);
      case "Byte" -> new ByteWritable((byte) Long.parseLong(text));
      case "Short" -> new ShortWritable((short) Long.parseLong(text));
      case "Int" -> new IntWritable((int) Long.parseLong(text));
      case "VInt" -> new VIntWritable((int) Long.parseLong(text));
      case "Long" -> new LongWritable(Long.parseLong(text));
      case "VLong" -> new VLongWritable(Long.parseLong(text));
      case "Float" -> new FloatWritable((float) Double.parseDouble(text));
      case "Double" -> new DoubleWritable(Double.parseDouble(text));
      case "Bytes" -> new BytesWritable(line.copyBytes());
      default -> throw new IllegalArgumentException("no job named " + type);
    };
  }
}
