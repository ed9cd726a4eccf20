import java.io.*;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.*;
import org.apache.hadoop.io.*;

/** Its arguments are what to do, and a directory. */
public class Unclosed {
  public static void main(String[] args) throws IOException {
    Configuration c = new Configuration();
    Path dir = new Path(args[1]), text = new Path(dir, "text"), records = new Path(dir, "records");
    FileSystem fs = dir.getFileSystem(c);
    if (args[0].equals("read")) {
      System.out.println(fs.getFileStatus(text).getLen());
      SequenceFile.Reader reader = new SequenceFile.Reader(c, SequenceFile.Reader.file(records));
      for (Text key = new Text(); reader.next(key); ) System.out.println(key);
      return;
    }
    if (args[0].equals("cut")) {
      Writer writer = new BufferedWriter(new OutputStreamWriter(fs.create(text)));
      for (int i = 0; i < 10000; i++) writer.write("line\n");
      return;
    }
    FSDataOutputStream out = fs.create(text);
    for (int i = 0; i < 20000; i++) out.writeInt(i);
    SequenceFile.Writer writer = SequenceFile.createWriter(fs, c, records, Text.class, Text.class);
    writer.append(new Text("kept"), new Text("value"));
    if (args[0].equals("exit")) System.exit(0);
    if (args[0].equals("close")) {
      fs.close();
      main(new String[] {"read", args[1]});
    }
  }
}
