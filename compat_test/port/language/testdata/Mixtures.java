import java.io.*;
import java.util.*;
import org.apache.hadoop.io.*;

/** Expressions in which forms, generics, statics and the library's rows meet. */
public class Mixtures {
  interface Named {
    String label();
  }

  enum Option implements Named {
    IN, OUT;

    public String label() {
      return "--" + name().toLowerCase();
    }
  }

  static class Stack<T> {
    private T[] items = (T[]) new Object[4];
    private int size;

    void push(T item) {
      items[size++] = item;
    }

    T pop() {
      return size == 0 ? null : items[--size];
    }
  }

  static class Base {
    int count;
    Integer boxed;

    Base self() {
      count += 100;
      return this;
    }
  }

  static class Derived extends Base {
    final Text label = new Text("d");
    long total;
  }

  static int calls;
  static final StringBuilder LOG = new StringBuilder();

  static int next() {
    LOG.append(calls);
    return ++calls;
  }

  static String labels(Named... all) {
    String text = "";
    for (Named each : all) {
      text += each.label() + ' ';
    }
    return text;
  }

  static <T extends Comparable<T>> T larger(T a, T b) {
    return a.compareTo(b) >= 0 ? a : b;
  }

  static String sign(long n) {
    return n < 0 ? "negative" : n == 0 ? null : "positive";
  }

  static void generics() {
    Stack<String> strings = new Stack<>();
    Stack<Text> texts = new Stack<>();
    strings.push("a");
    texts.push(new Text("t"));
    texts.push(null);
    System.out.println(strings.pop() + strings.pop() + (texts.pop() == null) + texts.pop() + texts.pop());
    System.out.println(larger(3, 4) + larger("a", "b") + larger(new IntWritable(2), new IntWritable(1)) + larger(1.5, -0.0));
    System.out.println(labels(Option.values()) + labels(Option.OUT) + labels() + sign(-1) + sign(0) + sign(1));
    org.apache.hadoop.io.WritableComparable<?>[] row = new IntWritable[2];
    row[0] = new IntWritable(3);
    System.out.println(row[0] + " " + row[1]);
  }

  static void fields() {
    Derived derived = new Derived();
    Base base = derived;
    base.self().count += base.count;
    base.count = base.self().count++ + ++base.count;
    derived.total += derived.count * 1_000_000_000;
    derived.label.set(derived.label + "!" + derived.label.getLength());
    base.boxed = base.boxed == null ? 1 : base.boxed + 1;
    base.boxed <<= 4;
    System.out.println(base.count + " " + derived.total + derived.label + base.boxed++ + --base.boxed + (base == derived));
    calls += next() + next();
    int[] seen = new int[8];
    seen[next()] = seen[calls]++ + next();
    System.out.println(calls + Arrays.toString(seen) + LOG.length() + LOG.append("x").append(next()).length());
  }

  static void maps() {
    Map<String, Integer> counts = new TreeMap<>();
    Map<Character, List<Integer>> places = new HashMap<>();
    String text = "abca";
    for (int i = 0; i < text.length(); i++) {
      String key = text.substring(i, i + 1);
      Integer old = counts.get(key);
      counts.put(key, old == null ? 1 : old + 1);
      char c = text.charAt(i);
      if (places.get(c) == null) {
        places.put(c, new ArrayList<>());
      }
      places.get(c).add(i * 2 - text.length());
    }
    for (Object o : new Object[] {counts.entrySet().iterator().next(), places, places.get('a'), text}) {
      System.out.println((o instanceof Map.Entry) + " " + (o instanceof String));
    }
    long sum = counts.get("a") + counts.getOrDefault("z", -1) * 10L;
    System.out.println(counts + " " + places + " " + sum + counts.get("z"));
    System.out.println(counts.size() + " " + counts.remove("b") + counts.size());
    try {
      int missing = counts.get("z");
      System.out.println(missing);
    } catch (NullPointerException e) {
      System.out.println("no z");
    }
  }

  static void streams() throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    DataOutputStream out = new DataOutputStream(bytes);
    byte small = -2;
    out.writeByte(small);
    out.writeByte(300);
    out.writeShort(70000);
    out.writeInt(next());
    out.writeInt(next());
    out.flush();
    DataInputStream in = new DataInputStream(new ByteArrayInputStream(bytes.toByteArray()));
    System.out.println(in.readByte() + " " + in.readUnsignedByte() + " " + in.readShort() + " " + (in.readInt() - in.readInt()));
    BufferedReader reader = new BufferedReader(new StringReader("a\n\nb"));
    String line;
    int n = 0;
    while ((line = reader.readLine()) != null && n++ < 5) {
      System.out.println(line.isEmpty() ? "empty" : line + n);
    }
  }

  static class Reading implements Writable {
    int time;
    int value;

    public void write(DataOutput out) throws IOException {
      out.writeInt(time);
      out.writeInt(value);
    }

    public void readFields(DataInput in) throws IOException {
      time = in.readInt();
      value = in.readInt();
    }
  }

  static void lastReading() throws IOException {
    DataInput in = new DataInputStream(new ByteArrayInputStream(new byte[] {0, 0, 0, 1, 0, 0, 0, 2, 0, 0, 0, 3}));
    Reading reading = new Reading();
    try {
      while (true) {
        reading.readFields(in);
      }
    } catch (EOFException e) {
      System.out.println(reading.time + " " + reading.value);
    }
  }

  static void run() throws IOException {
    generics();
    fields();
    maps();
    streams();
    lastReading();
  }
}
