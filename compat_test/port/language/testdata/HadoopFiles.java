import java.io.*;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.*;
import java.util.zip.*;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.*;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.io.*;
import org.apache.hadoop.io.compress.*;
import org.apache.hadoop.util.LineReader;
import org.apache.hadoop.util.ReflectionUtils;

/** Hadoop's file system and files, and the streams of java.io. */
public class HadoopFiles {
  static void say(Object what) {
    System.out.println(what);
  }

  static void put(FileSystem fs, Path p, String text) throws IOException {
    try (FSDataOutputStream out = fs.create(p)) {
      out.write(text.getBytes(StandardCharsets.UTF_8));
    }
  }

  static void tree(FileSystem fs, Path dir) throws IOException {
    List<String> names = new ArrayList<>();
    RemoteIterator<LocatedFileStatus> files = fs.listFiles(dir, true);
    while (files.hasNext()) {
      FileStatus file = files.next();
      names.add(file.getPath().toString().substring(dir.toString().length()) + ":" + file.getLen());
    }
    Collections.sort(names);
    say(names);
  }

  static void fileSystem(FileSystem fs, Path dir) throws IOException {
    Path a = new Path(dir, "d/a"), b = new Path(dir, "b"), none = new Path(dir, "none");
    put(fs, a, "old text");
    put(fs, a, "new");
    put(fs, b, "b");
    say(fs.exists(a) + " " + fs.exists(none) + " " + fs.isDirectory(a.getParent()) + " " + fs.delete(none, true) + " " + fs.mkdirs(dir) + " " + fs.getUri());
    say(fs.createNewFile(b) + " " + (fs.globStatus(none) == null) + " " + fs.globStatus(new Path(dir, "x*")).length + " " + fs.listStatus(dir, p -> p.getName().equals("b")).length);
    for (int i = 0; i < 8; i++) {
      try {
        switch (i) {
          case 0: fs.create(a, false); break;
          case 1: fs.create(a.getParent()); break;
          case 2: fs.open(none); break;
          case 3: fs.open(dir); break;
          case 4: fs.delete(a.getParent(), false); break;
          case 5: fs.listStatus(none); break;
          case 6: fs.rename(none, b); break;
          default: fs.exists(new Path("hdfs://nn/a"));
        }
        say("done");
      } catch (FileNotFoundException e) {
        say(i + " not found");
      } catch (FileAlreadyExistsException e) {
        say(i + " exists");
      } catch (IOException e) {
        say(i + " failed");
      } catch (IllegalArgumentException e) {
        say(e.getMessage());
      }
    }
    fs.copyFromLocalFile(a, new Path(dir, "e/f/copy"));
    fs.copyToLocalFile(b, new Path(dir, "e"));
    tree(fs, dir);
    String[] moves = {"b", "d", "d/b", "d/a", "d", "e", "e/f", "g/h"};
    for (int i = 0; i < moves.length; i += 2) {
      say(fs.rename(new Path(dir, moves[i]), new Path(dir, moves[i + 1])));
      tree(fs, dir);
    }
  }

  static void lines(FileSystem fs, Path file) throws IOException {
    put(fs, file, "\ufeffone\r\ntwo é\r\r\n\nlast");
    try (BufferedReader reader = new BufferedReader(new InputStreamReader(fs.open(file), "UTF-8"))) {
      say(reader.read() + " " + reader.ready());
      for (String line; (line = reader.readLine()) != null; ) {
        say("[" + line + "]");
      }
      say(reader.ready() + " " + reader.read());
    }
    FSDataInputStream in = fs.open(file);
    in.seek(3);
    say(in.read() + " " + in.readShort() + " " + in.getPos() + " " + in.available() + " " + in.skip(1));
    LineReader reader = new LineReader(in);
    Text line = new Text();
    for (int n; (n = reader.readLine(line, 3)) > 0; ) {
      say(n + "[" + line + "]");
    }
    try {
      in.seek(99);
    } catch (EOFException e) {
      say("beyond the end");
    }
    reader.close();
  }

  static void records(FileSystem fs, Path dir, Configuration c) throws IOException {
    Path file = new Path(dir, "seq");
    put(fs, file, "in the way");
    try (SequenceFile.Writer writer = SequenceFile.createWriter(fs, c, file, Text.class, LongWritable.class, SequenceFile.CompressionType.NONE)) {
      writer.append(new Text("a"), new LongWritable(1));
      say(writer.getLength());
      writer.append(new Text("b"), new LongWritable(2));
      try {
        writer.append(new Text("c"), new IntWritable(3));
      } catch (IOException e) {
        say("another class");
      }
    }
    try (SequenceFile.Reader reader = new SequenceFile.Reader(c, SequenceFile.Reader.file(file))) {
      Writable key = (Writable) ReflectionUtils.newInstance(reader.getKeyClass(), c);
      LongWritable value = new LongWritable();
      while (reader.next(key)) {
        reader.getCurrentValue(value);
        say(key + " " + value + " " + reader.getPosition() + " " + reader.getCompressionType());
      }
    }
    Path map = new Path(dir, "map");
    MapFile.Writer writer = new MapFile.Writer(c, map, MapFile.Writer.keyClass(IntWritable.class), MapFile.Writer.valueClass(Text.class));
    for (int i = 0; i < 1000; i += 2) {
      writer.append(new IntWritable(i), new Text("v" + i));
    }
    writer.close();
    MapFile.Reader reader = new MapFile.Reader(map, c);
    IntWritable next = new IntWritable();
    for (int key : new int[] {256, 0, 301, 998, 2000, 254}) {
      say(reader.get(new IntWritable(key), new Text()) + " " + reader.next(next, new Text()) + " " + next);
    }
    reader.close();

    Path packed = new Path(dir, "text.gz");
    CompressionCodec codec = new CompressionCodecFactory(c).getCodec(packed);
    say(new CompressionCodecFactory(c).getCodec(file) == null);
    IOUtils.copyBytes(new ByteArrayInputStream("packed\n".getBytes()), codec.createOutputStream(fs.create(packed)), c);
    IOUtils.copyBytes(codec.createInputStream(fs.open(packed)), System.out, 4096, false);
    byte[] deflated = {0x78, -100, 0x4b, -28, 2, 0, 0, -50, 0, 0x6c};
    IOUtils.copyBytes(new InflaterInputStream(new ByteArrayInputStream(deflated)), System.out, 4096, false);
    IOUtils.copyBytes(new GZIPInputStream(fs.open(packed)), System.out, 4096, false);
  }

  static void javaIo(File dir) throws IOException {
    File file = new File(dir, "sub//text/");
    say(file.getName() + " " + file.exists() + " " + file.getParentFile().mkdirs() + " " + file.getParentFile().mkdirs() + " " + new File("a").getParentFile());
    PrintWriter printer = new PrintWriter(new BufferedWriter(new OutputStreamWriter(new FileOutputStream(file), StandardCharsets.ISO_8859_1)));
    printer.printf("%d é€%n", 12);
    printer.println(1.5f);
    say(file.length());
    printer.close();
    printer.print('x');
    say(file.length() + " " + printer.checkError() + " " + Files.readAllLines(file.toPath(), StandardCharsets.ISO_8859_1));
    try (Writer more = new FileWriter(file.getPath(), true)) {
      more.write("end");
    }
    say(new BufferedReader(new FileReader(file)).readLine() + " " + Files.readAllBytes(file.toPath()).length);
    try {
      new FileInputStream("no/such/file");
    } catch (FileNotFoundException e) {
      say(e.getMessage());
    }
    Scanner scanner = new Scanner(" 12 x\t-3.5e1 99999999999\r\nrest \n");
    say(scanner.nextInt() + " " + scanner.hasNextInt() + " " + scanner.next() + " " + scanner.nextDouble() + " " + scanner.hasNextInt() + " " + scanner.nextLong());
    say("[" + scanner.nextLine() + "|" + scanner.nextLine() + "]" + scanner.hasNextLine() + scanner.hasNext());
    Checksum sum = new CRC32();
    sum.update(new byte[] {1, 2, 3}, 1, 2);
    say(sum.getValue());
  }

  static void run() throws Exception {
    Configuration c = new Configuration();
    FileSystem fs = FileSystem.get(c);
    File scratch = new File(System.getProperty("java.io.tmpdir"), "hadoop-files-" + System.nanoTime());
    Path dir = fs.makeQualified(new Path(scratch.getPath()));
    try {
      fileSystem(fs, dir);
      lines(fs, new Path(dir, "lines"));
      records(fs, dir, c);
      javaIo(scratch);
    } finally {
      say(fs.delete(dir, true));
    }
  }
}
