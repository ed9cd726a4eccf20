import java.io.IOException;
import java.io.InputStream;
import java.io.Writer;
import java.nio.file.Files;
import java.util.HexFormat;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.SequenceFile;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.CompressionCodecFactory;
import org.apache.hadoop.util.ReflectionUtils;

/** Has Hadoop read a file of Howdah's, as internal/outcome/decode.go has Howdah read Hadoop's. */
public class RandomDecoder {
  /** Writes the data of a compressed file, or else the records of a SequenceFile, to a new file. */
  static void decode(Configuration conf, String from, String to) throws IOException {
    Path source = new Path(from);
    java.nio.file.Path target = java.nio.file.Path.of(to);
    Files.createDirectories(target.getParent());
    CompressionCodec codec = new CompressionCodecFactory(conf).getCodec(source);
    if (codec != null) {
      try (InputStream in = codec.createInputStream(FileSystem.getLocal(conf).open(source))) {
        Files.copy(in, target);
      }
      return;
    }
    try (var reader = new SequenceFile.Reader(conf, SequenceFile.Reader.file(source));
        Writer out = Files.newBufferedWriter(target)) {
      String codecClass =
          reader.isCompressed() ? reader.getCompressionCodec().getClass().getName() : "";
      out.write(reader.getKeyClassName() + " " + reader.getValueClassName() + " ");
      out.write(reader.getCompressionType() + " " + codecClass + "\n");
      Writable key = (Writable) ReflectionUtils.newInstance(reader.getKeyClass(), conf);
      Writable value = (Writable) ReflectionUtils.newInstance(reader.getValueClass(), conf);
      while (reader.next(key, value)) {
        out.write(hex(key) + " " + hex(value) + "\n");
      }
    }
  }

  private static String hex(Writable writable) {
    return HexFormat.of().formatHex(RandomRecipe.encode(writable));
  }
}
