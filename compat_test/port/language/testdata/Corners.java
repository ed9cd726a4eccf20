import java.util.*;
import java.util.function.*;
import org.apache.hadoop.io.*;

/** Corners of expressions in which Go's rules are nearly Java's. */
public class Corners {
  static class Node {
    final int id;
    Node next;
    String name;
    double weight = 1;
    char mark = 'a';
    Text text = new Text();

    Node(int id) {
      this.id = id;
    }

    int constant() {
      return 7;
    }

    Node grow() {
      return next = new Node(id + 1);
    }

    static int parse(String s) throws NumberFormatException {
      return Integer.parseInt(s);
    }
  }

  static final int LIMIT = 3;
  static final long BIG = 1L << 40;
  static final double HALF = 0.5;

  static Node none() {
    System.out.println("none");
    return null;
  }

  static void attempt(Supplier<Object> code) {
    try {
      System.out.println(code.get());
    } catch (RuntimeException e) {
      System.out.println(e.getClass().getName());
    }
  }

  static void failures(String[] fields, Node missing, Integer absent, int zero) {
    attempt(() -> none().parse("4"));
    attempt(() -> none().constant());
    attempt(() -> missing.id + fields[9]);
    attempt(() -> fields[9] + missing.id);
    attempt(() -> fields[1 / zero] + fields[9]);
    attempt(() -> fields[9].length() + 1 / zero);
    attempt(() -> absent + Node.parse("x"));
    attempt(() -> Node.parse("x") + absent);
    attempt(() -> Math.max(fields[9].length(), absent));
    attempt(() -> new Node(1).name.concat(fields[9]));
    attempt(() -> fields[0].substring(5, absent));
    attempt(() -> fields[-1]);
    attempt(() -> new int[-1].length);
    attempt(() -> (Integer) (Object) fields[0] + 1 / zero);
    attempt(() -> missing != null && missing.id > 0 ? missing.id : -1);
  }

  static void chains() {
    Node head = new Node(1);
    Node at = head;
    at = at.next = new Node(2);
    at.grow().grow().name += "x";
    at.next.weight *= at.next.weight += HALF;
    at.mark += 1;
    at.mark++;
    Text before = at.text;
    at.text.set("one");
    at.text = new Text(at.text);
    at.text.set("two");
    System.out.println(head.next.id + at.next.next.name + at.next.weight + at.mark + (at.mark + 1) + before + at.text);
    System.out.println((char) (at.mark + 1) + "" + (at.id > 0 ? at.mark : 0) + (at.id > 0 ? at.mark : at.id) + ('a' + 'b') + 'c');
  }

  static void mixedConstants(int n, float f) {
    System.out.println(n * BIG + " " + n / (double) LIMIT + " " + (n + LIMIT * HALF) + " " + f / LIMIT + " " + (LIMIT << n) + " " + (BIG >>> n));
    System.out.println((n > LIMIT ? LIMIT : BIG) + " " + (n > 0 ? 1 : 2.0f) + " " + (f == 0.1) + " " + (f == 0.1f) + " " + (int) f % LIMIT);
    System.out.println(Math.abs(-LIMIT) + " " + Math.min(LIMIT, BIG) + " " + Math.round(LIMIT * f) + " " + Long.valueOf(LIMIT).equals(LIMIT));
    String s = "abc";
    System.out.println(s.length() - LIMIT * 1_000_000_000 + " " + (s.length() << 31) + " " + -s.indexOf('z') / 2 + " " + (s.length() & -2) + " " + ~s.length());
    Object big = java.math.BigInteger.valueOf(BIG);
    System.out.println(big.equals(java.math.BigInteger.valueOf(BIG)) + big.toString() + big.hashCode());
    Object[] boxes = {LIMIT, BIG, HALF, 'c', (byte) 1, 1f, s.length(), n > 0};
    System.out.println(Arrays.toString(boxes) + boxes[0].equals(boxes[6]) + String.format("%d %s %c", s.length(), 1e7f, 'x'));
  }

  static void closures() {
    List<Supplier<Integer>> later = new ArrayList<>();
    StringBuilder builder = new StringBuilder("a");
    Supplier<Integer> length = builder::length;
    builder = new StringBuilder("bcd");
    for (int i = 0; i < "xy".length(); i++) {
      int copy = i;
      later.add(() -> copy * 10);
    }
    Map<String, Integer> counts = new TreeMap<>();
    for (String word : "b a b".split(" ")) {
      counts.merge(word, 1, Integer::sum);
    }
    List<Map.Entry<String, Integer>> entries = new ArrayList<>(counts.entrySet());
    entries.sort((x, y) -> y.getValue() - x.getValue());
    BiFunction<Integer, Integer, Long> times = (x, y) -> (long) x * y;
    System.out.println(length.get() + " " + later.get(0).get() + later.get(1).get() + entries + times.apply(1 << 30, 8) + builder);
  }

  static void widening() {
    List<Text> texts = Arrays.asList(new Text("a"), null);
    List<Writable> all = new ArrayList<>(texts);
    all.add(new IntWritable(1));
    System.out.println(all.size() + " " + all.get(0) + (all.get(1) == null) + all.get(2));
    for (Object o : new Object[] {"s", 1, new Text("t"), new Node(1), null}) {
      attempt(() -> (Comparable<?>) o != null);
    }
  }

  static void run() {
    widening();
    failures(new String[] {"a"}, null, null, 0);
    chains();
    mixedConstants(35, 0.1f);
    closures();
  }
}
