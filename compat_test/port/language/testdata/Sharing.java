import java.io.*;
import java.util.*;
import java.util.function.*;
import org.apache.hadoop.io.*;

/** What the analysis of the whole program could get wrong: failures and changes that come by way of other code. */
public class Sharing {
  static void show(Object o) { System.out.println(o); }

  static class Touchy implements WritableComparable<Touchy> {
    int calls;
    int n;

    Touchy(int n) { this.n = n; }

    public void write(DataOutput out) throws IOException {
      if (n == 13) throw new IllegalStateException("unlucky");
      out.writeInt(n++);
    }

    public void readFields(DataInput in) throws IOException {
      n = in.readInt();
      if (n < 0) throw new IllegalArgumentException("negative");
      n = 100 / n;
    }

    public int compareTo(Touchy other) { return 10 / other.n - 10 / n; }

    public int hashCode() {
      calls++;
      return Integer.parseInt(n == 7 ? "x" : "1");
    }

    public String toString() { return "t" + n++; }
  }

  static void attempt(String what, Step step) {
    try {
      step.run();
      show(what + ": fine");
    } catch (EOFException e) {
      show(what + ": EOF");
    } catch (IOException e) {
      show(what + ": IO");
    } catch (ArithmeticException | IllegalArgumentException | IllegalStateException | ClassCastException e) {
      show(what + ": " + e.getClass().getSimpleName());
    }
  }

  interface Step { void run() throws IOException; }

  static DataInput input(int n) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    new DataOutputStream(bytes).writeInt(n);
    return new DataInputStream(new ByteArrayInputStream(bytes.toByteArray()));
  }

  static void failures() throws IOException {
    Writable general = new Touchy(13);
    attempt("write", () -> general.write(new DataOutputBuffer()));
    attempt("negative", () -> general.readFields(input(-1)));
    attempt("zero", () -> general.readFields(input(0)));
    DataInput once = input(5);
    attempt("first", () -> general.readFields(once));
    attempt("second", () -> general.readFields(once));
    show(general);
    try {
      new HashSet<Touchy>().add(new Touchy(7));
    } catch (NumberFormatException e) {
      show("from hashCode");
    }
    Map<Touchy, String> sorted = new TreeMap<>();
    sorted.put(new Touchy(1), "a");
    try {
      sorted.get(new Touchy(0));
    } catch (ArithmeticException e) {
      show("from compareTo");
    }
    Map<String, String> byNumber = new TreeMap<>((a, b) -> Integer.parseInt(a) - Integer.parseInt(b));
    byNumber.put("1", "a");
    try {
      byNumber.put("x", "b");
    } catch (NumberFormatException e) {
      show("from a kept comparator");
    }
    Function<String, Integer> parse = Integer::parseInt;
    try {
      parse.apply("x");
    } catch (NumberFormatException e) {
      show("from a function");
    }
    try {
      new HashMap<String, Integer>().computeIfAbsent("x", parse);
    } catch (NumberFormatException e) {
      show("from a function that is handed on");
    }
    try {
      for (int n : countdown(2)) show(n);
    } catch (ArithmeticException e) {
      show("from an iterator");
    }
    try {
      show(Color.valueOf("PINK"));
    } catch (IllegalArgumentException e) {
      show("from valueOf");
    }
    try {
      show(pick(null));
    } catch (NullPointerException e) {
      show("from a switch");
    }
  }

  enum Color { RED }

  static int pick(Color color) {
    switch (color) {
      case RED: return 1;
      default: return 0;
    }
  }

  static Iterable<Integer> countdown(int from) {
    return new Iterable<Integer>() {
      public Iterator<Integer> iterator() {
        return new Iterator<Integer>() {
          int n = from;

          public boolean hasNext() { return true; }

          public Integer next() { return 6 / n--; }
        };
      }
    };
  }

  static class Cell {
    int n = 1;
    String label;

    Cell() { n = n + grow(); }

    int grow() { return n += 10; }

    void relabel(Runnable r) {
      if (label == null) return;
      r.run();
      show(label);
    }
  }

  static void changes() throws IOException {
    Touchy t = new Touchy(1);
    show(t.n + " " + t + " " + t.n + " " + Arrays.asList(t, t) + t.n);
    t.write(new DataOutputBuffer());
    show(t.n);
    Set<Touchy> set = new HashSet<>();
    show(t.calls + " " + set.add(t) + " " + t.calls);
    int[] counter = {0};
    List<Integer> list = new ArrayList<>(Arrays.asList(3, 1, 2));
    Comparator<Integer> counting = (a, b) -> { counter[0] = 1; return a - b; };
    TreeSet<Integer> ordered = new TreeSet<>(counting);
    show(counter[0] + " " + ordered.addAll(list) + " " + counter[0]);
    Cell cell = new Cell();
    show(cell.n);
    cell.label = "set";
    cell.relabel(() -> cell.label = null);
    Iterator<Integer> numbers = list.iterator();
    show(numbers.next() - numbers.next() * list.remove(0) + list.size());
  }

  static class Slow {
    static final int[] TABLE = table();

    static int[] table() {
      show("Slow is initialized");
      return new int[] {1};
    }
  }

  static class Registry { static final List<String> NAMES = new ArrayList<>(); }

  static class Member {
    static { Registry.NAMES.add("member"); }

    static void touch() {}
  }

  static class Snapshot { static final int SIZE = Registry.NAMES.size(); }

  static void initialization(boolean wanted) {
    show("before " + Registry.NAMES);
    if (wanted) show(Slow.TABLE[0]);
    show("between");
    if (wanted) Member.touch();
    show(Registry.NAMES);
    if (wanted) show(Snapshot.SIZE);
  }

  static void run() throws IOException {
    failures();
    changes();
    initialization(false);
    initialization(true);
  }
}
