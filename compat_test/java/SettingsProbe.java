import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.JarURLConnection;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.Collections;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.regex.Pattern;
import javax.xml.parsers.DocumentBuilderFactory;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.ChecksumException;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.CompressionCodecFactory;
import org.apache.hadoop.mapred.FileInputFormat;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.Job;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

/** Lists the names of Hadoop's settings, and shows what a few of them do. */
public class SettingsProbe implements Probe {
  private static final Pattern KEY =
      Pattern.compile(
          "(mapred|mapreduce|map|io|fs|file|zlib|bzip2|[a-z]+inputformat|sequencefile|mo|stream|aggregate|aggregator)"
              + "(\\.[A-Za-z0-9_-]+)+\\.?");

  @Override
  public Object answer(JsonNode question) throws Exception {
    String subject = question.path("subject").asText();
    JobConf conf = new JobConf();
    question.path("conf").fields().forEachRemaining(e -> conf.set(e.getKey(), e.getValue().asText()));
    return switch (question.get("op").asText()) {
      case "names" -> defaults(subject).keySet();
      case "defaults" -> defaults(subject);
      case "default" -> conf.getRaw(subject);
      case "constants" -> constants(subject);
      case "stale checksum" -> readsPastStaleChecksum(conf);
      case "small buffer" -> readsUsualChunks(subject, conf);
      case "working directory" -> movesRelativeInput(subject, conf);
      default -> throw new IllegalArgumentException(question.toString());
    };
  }

  /** Reads a file such as core-default.xml itself, as a Configuration drops a name with no value. */
  private static Map<String, String> defaults(String file) throws Exception {
    Map<String, String> all = new TreeMap<>();
    try (InputStream in = Configuration.class.getClassLoader().getResourceAsStream(file)) {
      NodeList properties =
          DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(in).getElementsByTagName("property");
      for (int i = 0; i < properties.getLength(); i++) {
        Element property = (Element) properties.item(i);
        all.put(child(property, "name").trim(), child(property, "value"));
      }
    }
    return all;
  }

  private static String child(Element parent, String tag) {
    NodeList found = parent.getElementsByTagName(tag);
    return found.getLength() == 0 ? "" : found.item(0).getTextContent();
  }

  /** Returns the strings that look like current names of settings, in all classes of a class's package. */
  private static Set<String> constants(String className) throws Exception {
    String file = className.replace('.', '/') + ".class";
    String dir = file.substring(0, file.lastIndexOf('/') + 1);
    JarFile jar =
        ((JarURLConnection) Configuration.class.getClassLoader().getResource(file).openConnection()).getJarFile();
    Set<String> keys = new TreeSet<>();
    for (JarEntry entry : Collections.list(jar.entries())) {
      if (entry.getName().matches(Pattern.quote(dir) + "[^/]+\\.class")) {
        try (DataInputStream in = new DataInputStream(jar.getInputStream(entry))) {
          addConstants(in, keys);
        }
      }
    }
    return keys;
  }

  /** Walks the constant pool at the start of a class file. */
  private static void addConstants(DataInputStream in, Set<String> keys) throws IOException {
    in.skipNBytes(8); // the magic number and the version
    int count = in.readUnsignedShort();
    for (int i = 1; i < count; i++) {
      switch (in.readUnsignedByte()) {
        case 1 -> {
          String text = in.readUTF();
          if (KEY.matcher(text).matches() && !Configuration.isDeprecated(text)) {
            keys.add(text);
          }
        }
        case 5, 6 -> { // A long or a double takes two places.
          in.skipNBytes(8);
          i++;
        }
        case 7, 8, 16, 19, 20 -> in.skipNBytes(2);
        case 15 -> in.skipNBytes(3);
        default -> in.skipNBytes(4);
      }
    }
  }

  /** Tells whether a local file can be read after it was changed behind its .crc file. */
  private static boolean readsPastStaleChecksum(Configuration conf) throws IOException {
    try (FileSystem fs = FileSystem.newInstanceLocal(conf)) {
      Path path = new Path("stale");
      try (OutputStream out = fs.create(path)) {
        out.write('a');
      }
      Files.writeString(java.nio.file.Path.of("stale"), "b");
      try (InputStream in = fs.open(path)) {
        return in.read() == 'b';
      } catch (ChecksumException e) {
        return false;
      }
    }
  }

  /** Tells whether a codec with these settings can read what it writes with the default ones. */
  private static boolean readsUsualChunks(String name, Configuration conf) throws IOException {
    byte[] data = new byte[1 << 20];
    new Random(1).nextBytes(data);
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    try (OutputStream out = new CompressionCodecFactory(new Configuration()).getCodecByName(name).createOutputStream(file)) {
      for (int at = 0; at < data.length; at += 1024) {
        out.write(data, at, 1024);
      }
    }
    CompressionCodec codec = new CompressionCodecFactory(conf).getCodecByName(name);
    try (InputStream in = codec.createInputStream(new ByteArrayInputStream(file.toByteArray()), codec.createDecompressor())) {
      return Arrays.equals(data, in.readAllBytes());
    } catch (IOException | RuntimeException | InternalError e) {
      return false;
    }
  }

  /** Tells whether the "old" or the "new" API starts a relative input path at /elsewhere. */
  private static boolean movesRelativeInput(String api, JobConf conf) throws IOException {
    if (api.equals("old")) {
      FileInputFormat.addInputPath(conf, new Path("in"));
    } else {
      Job job = Job.getInstance(conf);
      org.apache.hadoop.mapreduce.lib.input.FileInputFormat.addInputPath(job, new Path("in"));
      conf = new JobConf(job.getConfiguration());
    }
    return FileInputFormat.getInputPaths(conf)[0].toUri().getPath().equals("/elsewhere/in");
  }
}
