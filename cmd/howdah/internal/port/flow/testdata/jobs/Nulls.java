import java.io.*;
import java.util.*;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.Mapper;

public class Nulls {
  static void use(Object o) {}

  static void checks(Map<String, Integer> counts, Configuration conf, BufferedReader in) throws IOException {
    Integer n = counts.get("a"); //: null(n)
    Integer before = n; //: null(before)
    if (n == null) n = 0;
    Integer after = n; //: !null(after)
    String a = conf.get("a"), b = conf.get("b", "x"), c = conf.get("c", a); //: null(a) !null(b) null(c)
    if (a != null && a.length() > 0) use(a); //: !null(a)
    if (a == null || a.length() > 0) use(a); //: null(a)
    use(!(a == null) ? a : ""); //: !null(a)
    String line;
    while ((line = in.readLine()) != null) use(line); //: !null(line)
    use(line); //: null(line)
    use(c.length()); //: null(c)
    use(c); //: !null(c)
  }

  static void paths(int k) {
    String s = "";
    for (int i = 0; i < k; i++) {
      use(s); //: null(s)
      if (i == 3) { s = null; continue; }
      s = "";
    }
    s = "";
    outer:
    while (true) {
      while (k > 0) { s = null; if (k == 2) break outer; s = ""; }
      s = "";
    }
    use(s); //: null(s)
    s = "";
    switch (k) {
      case 1: s = null;
      case 2: use(s); //: null(s)
        s = "";
        break;
      case 3: use(s); //: !null(s)
    }
    use(s); //: !null(s)
    try {
      s = null;
      k = Integer.parseInt("x");
      s = "";
    } catch (NumberFormatException e) {
      use(s); //: null(s)
      s = "";
    } finally {
      use(s); //: null(s)
    }
    use(s); //: !null(s)
    do {
      try { s = ""; break; } finally { s = null; }
    } while (false);
    use(s); //: null(s)
  }

  interface Named { String name(String prefix); } //: null(name) null(prefix)

  static class Known implements Named { public String name(String prefix) { return "a"; } } //: null(name) null(prefix)

  static void families(Named named) {
    Named unknown = p -> null;
    named.name(null);
  }

  static class Fields {
    String first, second, partly, late, leaked; //: !null(first) !null(second) null(partly) null(late) null(leaked)
    String cleared = "";

    Fields() { this("a"); }

    Fields(String s) {
      set(s);
      if (s.length() > 1) partly = s;
      peek();
      late = s;
      use(this);
      leaked = s;
    }

    void set(String s) { first = s; this.second = s; }

    void peek() { use(late); }

    void clear() { cleared = null; }

    void narrow(Fields other) {
      if (partly == null || cleared == null) return;
      use(other.partly); //: null(partly)
      clear();
      use(partly); //: !null(partly)
      use(cleared); //: null(cleared)
    }
  }

  abstract static class Base { Base() { show(); } abstract void show(); }

  static class Derived extends Base {
    String early = "a", safe = "b"; //: null(early) !null(safe)

    void show() { use(early); }
  }

  static class Task extends Mapper<Text, Text, Text, Text> {
    String pattern, last; //: !null(pattern) null(last)
    List<String> seen = null; //: !null(seen)

    protected void setup(Context context) { pattern = "a"; seen = new ArrayList<>(); }

    protected void map(Text key, Text value, Context context) { use(pattern); use(seen); last = ""; }
  }

  abstract static class Writer extends org.apache.hadoop.mapreduce.RecordWriter<Text, Text> {
    public void write(Text key, Text value) {} //: null(key) null(value)
  }

  abstract static class Keyless extends org.apache.hadoop.mapreduce.RecordReader<BytesWritable, Text> {
    public BytesWritable getCurrentKey() { return null; }
  }

  static class OfKeyless extends Mapper<BytesWritable, Text, Text, Text> {
    protected void map(BytesWritable key, Text value, Context context) {} //: null(key) !null(value)
  }

  static class OnlyRead implements Writable {
    String name; //: !null(name)

    public void readFields(DataInput in) throws IOException { name = in.readUTF(); }

    public void write(DataOutput out) {}
  }

  static class AlsoMade implements Writable {
    String name; //: null(name)

    public void readFields(DataInput in) throws IOException { name = in.readUTF(); }

    public void write(DataOutput out) { new AlsoMade(); }
  }

  static class Statics {
    static String a = peek(), b = "b", c, d; //: !null(a) null(b) !null(c) null(d)

    static { c = "c"; }

    static String peek() { return "" + b; }
  }

  static void arrays(String line, int n) {
    String[] parts = line.split(","); //: !nullElements(parts)
    String[] empty = new String[n], alias = line.split(";"); //: nullElements(empty) nullElements(alias)
    empty = alias;
    String[] filled = new String[parts.length]; //: !nullElements(filled)
    for (int i = 0; i < parts.length; i++) filled[i] = parts[i];
    String[] cut = new String[n]; //: nullElements(cut)
    for (int i = 0; i < n; i++) { cut[i] = ""; if (i > 2) break; }
    String[] pair = new String[2], half = new String[2]; //: !nullElements(pair) nullElements(half)
    pair[0] = "a";
    pair[1] = "b";
    half[0] = "a";
    int[][] square = new int[n][n], ragged = new int[n][]; //: !nullElements(square) nullElements(ragged)
    for (String s : half) use(s); //: null(s)
    Object hidden = new Text[1];
    Text[] found = (Text[]) hidden; //: nullElements(found)
  }

  static void elements(List<Known> known, List<Task> tasks) {
    known.add(null);
    for (Known k : known) use(k); //: null(k)
    use(known.get(0)); //: null(get)
    use(tasks.get(0)); //: !null(get)
  }
}
