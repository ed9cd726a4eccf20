import java.io.*;
import java.net.URI;
import java.util.*;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;

/** Reading on after a failure, the keys of a MapWritable, and the fragment of a Path. */
public class HadoopCorners {
  /** Later versions have added fields. */
  static class Evolved implements Writable {
    int first, second = -1;
    final IntWritable count = new IntWritable(7);
    final Text note = new Text("none");
    final Writable weight = new DoubleWritable(1.5);
    final MapWritable extras = new MapWritable();
    final byte[] tag = {9, 9, 9};

    public void write(DataOutput out) {}

    public void readFields(DataInput in) throws IOException {
      first = in.readInt();
      try {
        second = in.readInt();
        count.readFields(in);
        note.readFields(in);
        weight.readFields(in);
        in.readFully(tag);
        extras.readFields(in);
      } catch (EOFException e) {
        System.out.print("older ");
      }
    }

    public String toString() { return first + " " + second + " " + count + " " + note + " " + weight + " " + Arrays.toString(tag) + extras; }
  }

  static class Outer implements Writable {
    long id = 5;
    final Evolved inner = new Evolved();

    public void write(DataOutput out) {}

    public void readFields(DataInput in) throws IOException {
      id = in.readLong();
      inner.readFields(in);
    }
  }

  static class Checked implements Writable {
    byte value;

    public void write(DataOutput out) {}

    public void readFields(DataInput in) throws IOException {
      if ((value = in.readByte()) < 0) throw new IOException("negative");
    }
  }

  static void optionalFields() throws IOException {
    byte[] data = {0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 2, 0, 0, 0, 3, 0, 0, 0, 4, 0, 64, 0, 0, 0, 0, 0, 0, 0, 1, 2, 3, 0, 0, 0, 0, 0};
    for (int length = 0; length <= data.length; length++) {
      if (length > 32 && length < data.length) continue; // Within the map.
      Outer outer = new Outer();
      outer.inner.extras.put(new Text("old"), new IntWritable(1));
      DataInputBuffer in = new DataInputBuffer();
      in.reset(data, length);
      try {
        outer.readFields(in);
      } catch (EOFException e) {
        System.out.print("short ");
      }
      Show.p(length, outer.id, outer.inner, in.read());
    }
    // This copy reads a slice, as a task does.
    Show.p(WritableUtils.clone(new Padded(), new org.apache.hadoop.conf.Configuration()).inner);
  }

  public static class Padded extends Outer {
    public void write(DataOutput out) {
      try {
        out.write(new byte[18]);
      } catch (IOException e) {
        throw new RuntimeException(e);
      }
    }
  }

  static void readingOn() throws IOException {
    DataInputStream in = new DataInputStream(new ByteArrayInputStream(new byte[] {1, -1, 2, 0, 1, -1, 3, 4, 5}));
    Checked checked = new Checked();
    for (int i = 0; i < 3; i++) {
      try {
        checked.readFields(in);
        Show.p(checked.value);
      } catch (IOException e) {
        Show.p(e.getMessage());
      }
    }
    try {
      in.readUTF();
    } catch (IOException e) {
      Show.p("malformed");
    }
    DataInput data = in;
    Show.p(data.readByte(), data.skipBytes(10));

    DataOutputStream out = new DataOutputStream(new ByteArrayOutputStream());
    for (String text : new String[] {"a", "b".repeat(70000), "c"}) {
      try {
        out.writeUTF(text);
      } catch (IOException e) {
        Show.p("too long");
      }
    }
    Show.p(out.size());
  }

  public static class Anonymous implements Writable {
    String name = "";

    public void write(DataOutput out) throws IOException { out.writeUTF(name); }

    public void readFields(DataInput in) throws IOException { name = in.readUTF(); }
  }

  public static class Caseless extends Anonymous {
    public Caseless() {}

    Caseless(String name) { this.name = name; }

    public int hashCode() { return name.toLowerCase().hashCode(); }

    public boolean equals(Object o) { return o instanceof Caseless && ((Caseless) o).name.equalsIgnoreCase(name); }

    public String toString() { return name; }
  }

  static void keys() throws IOException {
    MapWritable map = new MapWritable();
    Text key = new Text();
    for (String word : "b a Aa BB c a".split(" ")) {
      key.set(word);
      map.put(key, new IntWritable(map.size()));
    }
    Show.p(map, map.get(new Text("b")), map.get(new Text("a")), map.put(new Text("c"), new Text("again")), map.size());
    Show.p(map.remove(new Text("b")), map.remove(key), map, new MapWritable(map));

    map.clear();
    for (String name : "x Y X y z".split(" ")) map.put(new Caseless(name), new Text(name));
    Show.p(map, map.get(new Caseless("Z")), new MapWritable(map).containsKey(new Caseless("Z")));

    map.clear();
    Anonymous one = new Anonymous();
    map.put(one, new IntWritable(1));
    map.put(new Anonymous(), new IntWritable(2));
    map.put(one, new IntWritable(3));
    Show.p(map.size(), map.get(one), map.get(new Anonymous()));

    map = new MapWritable();
    for (int i = 0; i < 200; i++) {
      map.put(i % 2 == 0 ? new Text("k" + i * 7) : new LongWritable(i * 1000003L), new IntWritable(i));
      if (i % 9 == 0) map.remove(new Text("k" + i * 7 / 2));
      if (i % 40 == 12) Show.p(map);
    }
    for (Writable each : map.keySet()) System.out.print(each + " ");
    DataOutputBuffer out = new DataOutputBuffer();
    map.write(out);
    Show.p(MD5Hash.digest(out.getData(), 0, out.getLength()));
  }

  static void leftovers() throws IOException {
    org.apache.hadoop.conf.Configuration c = new org.apache.hadoop.conf.Configuration(false);
    c.addResource("classpath:/core-default.xml");
    c.addResource("/core-default.xml");
    Show.p(c.get("io.file.buffer.size"));

    c = new org.apache.hadoop.conf.Configuration();
    org.apache.hadoop.fs.FileSystem fs = org.apache.hadoop.fs.FileSystem.getLocal(c);
    Path dir = new Path("doomed" + System.nanoTime());
    Show.p(fs.deleteOnExit(dir), fs.mkdirs(new Path(dir, "inner")), fs.deleteOnExit(dir), fs.exists(dir));
    fs.close();
    Show.p(fs.exists(dir));
  }

  enum Kind { WEB, STORE }

  static void replaceFirst(Writable[] items) { items[0] = new Text("first"); }

  static void others() throws IOException {
    Text original = new Text("original"), none = null;
    Text copy = org.apache.hadoop.util.ReflectionUtils.copy(new org.apache.hadoop.conf.Configuration(), original, none);
    original.set("changed");
    Show.p(copy, org.apache.hadoop.util.ReflectionUtils.copy(new org.apache.hadoop.conf.Configuration(), original, copy) == copy, copy.toString());
    DataOutputBuffer out = new DataOutputBuffer();
    WritableUtils.writeEnum(out, Kind.STORE);
    Text.writeString(out, "MAIL");
    DataInputBuffer in = new DataInputBuffer();
    in.reset(out.getData(), out.getLength());
    for (int i = 0; i < 3; i++) {
      try {
        Show.p(WritableUtils.readEnum(in, Kind.class));
      } catch (IllegalArgumentException e) {
        Show.p(e.getMessage());
      } catch (EOFException e) {
        Show.p("the end");
      }
    }

    Writable[] items = {new Text("a")};
    ArrayWritable array = new ArrayWritable(Text.class, items);
    array.get()[0] = new Text("b");
    Show.p(items[0]);
    Text[] texts = {new Text("a"), new Text("b"), null};
    array.set(texts);
    replaceFirst(array.get());
    texts[2] = new Text("c");
    Show.p(array); // Only this passes the first store on to texts.
    Show.p(texts[0]);

    File file = new File("lines" + System.nanoTime());
    try (Writer writer = new FileWriter(file)) {
      writer.write("\u00e9\r\nb");
    }
    for (int i = 0; i < 2; i++) {
      try (BufferedReader reader = java.nio.file.Files.newBufferedReader(file.toPath())) {
        Show.p(reader.readLine(), reader.readLine(), reader.readLine());
      } catch (IOException e) {
        Show.p(e.getClass().getName());
      }
      file.delete();
    }
  }

  static void run() throws Exception {
    others();
    leftovers();
    optionalFields();
    readingOn();
    keys();
    Path cached = new Path(new URI("file:/data/stop.txt#link"));
    Show.p(cached.getName(), cached.toUri().getPath(), new Path(new URI("file:/data/a%20b")));
    Text line = new Text("one two"), word = new Text();
    byte[] bytes = line.getBytes();
    for (int start = 0; start < line.getLength(); start += 4) {
      word.set(bytes, start, 3);
      Show.p(word);
    }
    line.set("three");
  }
}
