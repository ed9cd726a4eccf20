import java.io.*;
import java.util.*;
import org.apache.hadoop.io.*;

/** Objects that two names share, and copies that must share nothing. */
public class Aliasing {
  static void show(Object o) { System.out.println(o); }

  static class Pair implements WritableComparable<Pair> {
    Text left = new Text();
    final IntWritable right = new IntWritable();

    Pair() {}

    Pair(String s, int n) { left.set(s); right.set(n); }

    Text left() { return left; }

    public void write(DataOutput out) throws IOException { left.write(out); right.write(out); }

    public void readFields(DataInput in) throws IOException { left.readFields(in); right.readFields(in); }

    int compared;

    public int compareTo(Pair other) { other.compared++; compared += 10; return other == this ? 7 : left.compareTo(other.left); }

    public String toString() { return left + ":" + right; }
  }

  static class Borrower implements Writable {
    Text text;

    Borrower() { text = new Text(); }

    Borrower(Text text) { this.text = text; }

    public void write(DataOutput out) throws IOException { text.write(out); }

    public void readFields(DataInput in) throws IOException { text.readFields(in); }
  }

  static class Node {
    static final List<Node> ALL = new ArrayList<>();
    int n;

    Node() { ALL.add(this); }
  }

  static class Ticker {
    int n;
    final Runnable tick = () -> n++;
    final Inner inner = new Inner();

    class Inner { int get() { return n; } }
  }

  static Text change(Text t, String s) { t.set(s); return t; }

  static int bump(IntWritable n) { n.set(n.get() + 1); return n.get(); }

  static String both(Text a, Text b) { return a + "," + b; }

  static void texts() {
    Text a = new Text("abcdef"), same = a, copy = new Text(a), set = new Text();
    set.set(a);
    byte[] bytes = a.getBytes();
    bytes[0] = 'X';
    show(a + " " + same + " " + copy + " " + set);
    a.set(new Text("12"));
    show(a + " " + same + " " + copy + " " + set);
    String before = copy.toString();
    copy.append(new byte[] {'!'}, 0, 1);
    copy.set(new byte[] {'z', 'z'});
    show(before + copy);
    a.set(a);
    a.append(a.getBytes(), 0, a.getLength());
    show(a);
    byte[] own = {'a', 'b'};
    Text fromBytes = new Text(own);
    BytesWritable wrapped = new BytesWritable(own);
    own[0] = 'c';
    byte[] copied = fromBytes.copyBytes();
    copied[1] = 'd';
    show(fromBytes + " " + wrapped);
    show(both(a, change(a, "new")));
    show(a.toString() + change(a, "newer"));
    show(a.equals(change(a, "newest")));
    show(a.compareTo(change(a, "last")));
    Text cleared = new Text("full"), other = new Text();
    other.set(cleared);
    cleared.clear();
    cleared.append(own, 0, 2);
    show(other + " " + cleared);
  }

  static void numbers() {
    IntWritable n = new IntWritable(1), same = n;
    show(n.get() + bump(same) * 10 + n.get() * 100);
    List<IntWritable> list = new ArrayList<>();
    for (int i = 0; i < 3; i++) {
      IntWritable fresh = new IntWritable(i);
      n.set(i);
      list.add(n);
      list.add(fresh);
      fresh.set(i + 10);
    }
    show(list);
    IntWritable chosen = list.size() > 2 ? n : new IntWritable();
    chosen.set(9);
    show(n + " " + (chosen == n) + " " + (new IntWritable(9) == n));
    IntWritable[] array = {n, n};
    array[0].set(4);
    for (IntWritable each : array) bump(each);
    show(array[1]);
    Object hidden = n;
    ((IntWritable) hidden).set(8);
    Writable general = n;
    n.set(n.get() + 1);
    show(general + " " + hidden);
    NullWritable nothing = NullWritable.get();
    show(nothing == NullWritable.get());
  }

  static void parts() throws IOException {
    Pair p = new Pair("a", 1), q = new Pair("b", 2);
    Text left = p.left();
    DataOutputBuffer out = new DataOutputBuffer();
    q.write(out);
    DataInputBuffer in = new DataInputBuffer();
    in.reset(out.getData(), out.getLength());
    p.readFields(in);
    show(left + " " + p);
    p.left.set(new Text("c"));
    in.reset(out.getData(), out.getLength());
    Borrower borrower = new Borrower(left);
    borrower.readFields(in);
    show(left + " " + p + " " + q);
    show(p.compareTo(q) + " " + p.compareTo(p) + " " + p.compared + " " + q.compared);

    Node node = new Node();
    node.n = 5;
    show(Node.ALL.get(0).n);
    Ticker ticker = new Ticker();
    ticker.tick.run();
    ticker.n += 10;
    show(ticker.n + " " + ticker.inner.get());
  }

  static void keys() {
    Text key = new Text("a");
    Map<Text, Integer> counts = new HashMap<>();
    TreeMap<Integer, Text> byNumber = new TreeMap<>();
    for (int i = 0; i < 3; i++) {
      key.set("k" + i);
      counts.put(key, i);
      byNumber.put(i, key);
    }
    show(counts + " " + byNumber + " " + counts.get(new Text("k0")) + " " + counts.get(new Text("k2")));
    MapWritable map = new MapWritable();
    IntWritable one = new IntWritable(1);
    map.put(new Text("x"), one);
    one.set(2);
    show(map.get(new Text("x")));
    ((IntWritable) map.get(new Text("x"))).set(3);
    show(one);
    for (Map.Entry<Writable, Writable> entry : map.entrySet()) ((IntWritable) entry.getValue()).set(4);
    show(one);
    Writable[] values = {one};
    ArrayWritable array = new ArrayWritable(IntWritable.class, values);
    one.set(5);
    show(array.get()[0]);
    values[0] = new IntWritable(6);
    show(array.get()[0]);
  }

  static void containers() {
    String[] words = {"b", "a", "c"};
    List<String> view = Arrays.asList(words), copy = new ArrayList<>(view), fixed = Collections.unmodifiableList(copy);
    Collections.sort(view);
    words[2] = "z";
    copy.add("d");
    show(Arrays.toString(words) + view + copy + fixed);
    int[] numbers = {1, 2, 3}, same = numbers;
    for (int n : numbers) { same[2] = 9; System.out.print(n); }
    for (int n : numbers) { numbers = new int[] {7, 7, 7}; System.out.print(n); }
    for (String s : copy) { copy.set(3, "e"); System.out.print(s); }
    int[][] rows = new int[2][2], shallow = rows.clone();
    shallow[0][0] = 1;
    shallow[1] = same;
    show(rows[0][0] + " " + rows[1][0]);
    StringBuilder b = new StringBuilder("x"), alias = b.append("y");
    String early = b.toString();
    alias.setCharAt(0, 'q');
    alias.setLength(1);
    b.append(b).append(b.length());
    show(early + " " + b + " " + alias);
    Map<String, List<String>> groups = new HashMap<>();
    List<String> group = new ArrayList<>();
    groups.put("g", group);
    Set<String> names = groups.keySet();
    group.add("late");
    groups.put("h", group);
    groups.get("h").add("later");
    show(groups + " " + names);
  }

  static void run() throws IOException {
    texts();
    numbers();
    parts();
    keys();
    containers();
  }
}
