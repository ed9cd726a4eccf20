import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayOutputStream;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.DataInputBuffer;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.CompressionCodecFactory;
import org.apache.hadoop.mapred.IFile;

/** Reads the segment of map output that it is given, and writes the same records as Hadoop does. */
public class IFileProbe implements Probe {
  @Override
  public Object answer(JsonNode question) throws Exception {
    Configuration conf = new Configuration();
    CompressionCodec codec =
        new CompressionCodecFactory(conf).getCodecByClassName(question.get("codec").asText());
    Files.write(java.nio.file.Path.of("segment"), Probe.bytes(question.get("segment")));
    IFile.Reader<Text, Text> reader =
        new IFile.Reader<>(conf, FileSystem.getLocal(conf).getRaw(), new Path("segment"), codec, null);
    ByteArrayOutputStream copy = new ByteArrayOutputStream();
    IFile.Writer<Text, Text> writer =
        new IFile.Writer<>(conf, new FSDataOutputStream(copy, null), Text.class, Text.class, codec, null);

    List<Integer> lengths = new ArrayList<>();
    DataInputBuffer key = new DataInputBuffer();
    DataInputBuffer value = new DataInputBuffer();
    while (reader.nextRawKey(key)) {
      reader.nextRawValue(value);
      lengths.addAll(List.of(key.getLength(), value.getLength()));
      writer.append(key, value);
    }
    reader.close();
    writer.close();
    return Map.of("lengths", lengths, "segment", Probe.bytes(copy.toByteArray()), "raw", writer.getRawLength());
  }
}
