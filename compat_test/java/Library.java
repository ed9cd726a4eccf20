import java.io.IOException;
import java.io.OutputStream;
import java.util.Locale;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.lib.chain.ChainMapper;
import org.apache.hadoop.mapreduce.lib.chain.ChainReducer;
import org.apache.hadoop.mapreduce.lib.input.KeyValueTextInputFormat;
import org.apache.hadoop.mapreduce.lib.input.MultipleInputs;
import org.apache.hadoop.mapreduce.lib.input.TextInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.lib.output.LazyOutputFormat;
import org.apache.hadoop.mapreduce.lib.output.MultipleOutputs;
import org.apache.hadoop.mapreduce.lib.output.TextOutputFormat;

/** A job of the library classes that the setting "traits" picks. The twin of library_test.go. */
public class Library {
  static void define(Job job, String in) throws IOException {
    Configuration conf = job.getConfiguration();
    job.setInputFormatClass(KeyValueTextInputFormat.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(Text.class);
    for (String trait : conf.getTrimmedStrings("traits")) {
      switch (trait) {
        case "inputs" -> {
          MultipleInputs.addInputPath(
              job, new Path(in, "pairs*"), KeyValueTextInputFormat.class, Mapper.class);
          MultipleInputs.addInputPath(job, new Path(in, "lines*"), TextInputFormat.class, Lines.class);
        }
        case "outputs" -> {
          MultipleOutputs.addNamedOutput(
              job, conf.get("name", "sizes"), TextOutputFormat.class, Text.class, IntWritable.class);
        }
        case "map-scatter" -> job.setMapperClass(MapScatter.class);
        case "reduce-scatter" -> job.setReducerClass(ReduceScatter.class);
        case "map-side-file" -> job.setMapperClass(SideFile.class);
        case "reduce-join" -> job.setReducerClass(Traits.Join.class);
        case "lazy" -> LazyOutputFormat.setOutputFormatClass(job, TextOutputFormat.class);
        case "map-chain" -> {
          ChainMapper.addMapper(job, Upper.class, Text.class, Text.class, Text.class, Text.class, null);
          ChainMapper.addMapper(job, Twice.class, Text.class, Text.class, Text.class, Text.class, null);
        }
        case "reduce-chain" -> {
          ChainReducer.setReducer(
              job, Traits.Join.class, Text.class, Text.class, Text.class, Text.class, null);
          ChainReducer.addMapper(job, Twice.class, Text.class, Text.class, Text.class, Text.class, null);
          ChainReducer.addMapper(job, Upper.class, Text.class, Text.class, Text.class, Text.class, null);
        }
        default -> throw new IllegalArgumentException(trait);
      }
    }
  }

  public static class Lines extends Mapper<LongWritable, Text, Text, Text> {
    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      context.write(line, new Text("at " + offset));
    }
  }

  /** The key says where a record goes, and the value is the name or the base path. */
  static void scatter(MultipleOutputs<Text, Text> outputs, Text key, Text value)
      throws IOException, InterruptedException {
    IntWritable size = new IntWritable(value.getLength());
    switch (key.toString().charAt(0)) {
      case 'n' -> outputs.write(value.toString(), key, size);
      case 'p' -> outputs.write("sizes", key, size, value.toString());
      default -> outputs.write(key, value, value.toString());
    }
  }

  public static class MapScatter extends Mapper<Text, Text, Text, Text> {
    private MultipleOutputs<Text, Text> outputs;

    @Override
    protected void setup(Context context) {
      outputs = new MultipleOutputs<>(context);
    }

    @Override
    protected void map(Text key, Text value, Context context) throws IOException, InterruptedException {
      scatter(outputs, key, value);
      context.write(key, value);
    }

    @Override
    protected void cleanup(Context context) throws IOException, InterruptedException {
      outputs.close();
    }
  }

  public static class ReduceScatter extends Reducer<Text, Text, Text, Text> {
    private MultipleOutputs<Text, Text> outputs;

    @Override
    protected void setup(Context context) {
      outputs = new MultipleOutputs<>(context);
    }

    @Override
    protected void reduce(Text key, Iterable<Text> values, Context context)
        throws IOException, InterruptedException {
      for (Text value : values) {
        scatter(outputs, key, value);
      }
    }

    @Override
    protected void cleanup(Context context) throws IOException, InterruptedException {
      outputs.close();
    }
  }

  /** Writes each value to the side file that the key names. */
  public static class SideFile extends Mapper<Text, Text, Text, Text> {
    @Override
    protected void map(Text key, Text value, Context context) throws IOException, InterruptedException {
      Path file = new Path(FileOutputFormat.getWorkOutputPath(context), key.toString());
      try (OutputStream out = file.getFileSystem(context.getConfiguration()).create(file)) {
        out.write(value.copyBytes());
      }
      String announced = context.getConfiguration().get("mapreduce.task.output.dir");
      context.write(key, new Text(new Path(announced).getName()));
    }
  }

  public static class Upper extends Mapper<Text, Text, Text, Text> {
    @Override
    protected void map(Text key, Text value, Context context) throws IOException, InterruptedException {
      key.set(key.toString().toUpperCase(Locale.ROOT));
      context.write(key, value);
    }

    @Override
    protected void cleanup(Context context) throws IOException, InterruptedException {
      context.write(new Text("upper"), new Text("cleanup"));
    }
  }

  public static class Twice extends Mapper<Text, Text, Text, Text> {
    @Override
    protected void setup(Context context) throws IOException, InterruptedException {
      context.write(new Text("twice"), new Text("setup"));
    }

    @Override
    protected void map(Text key, Text value, Context context) throws IOException, InterruptedException {
      context.write(key, value);
      context.write(key, value);
    }
  }
}
