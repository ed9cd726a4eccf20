import java.io.IOException;
import java.io.InputStream;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Mapper;

/** Opens the file test.table by itself, and writes its content once for each line of input. */
public class SideTableMapper extends Mapper<LongWritable, Text, Text, IntWritable> {
  private Text table;

  @Override
  protected void setup(Context context) throws IOException {
    Path path = new Path(context.getConfiguration().get("test.table"));
    try (InputStream in = path.getFileSystem(context.getConfiguration()).open(path)) {
      table = new Text(in.readAllBytes());
    }
  }

  @Override
  protected void map(LongWritable offset, Text line, Context context) throws IOException, InterruptedException {
    context.write(table, new IntWritable(1));
  }
}
