import java.util.*;

public class Nesting {
  private int total = 10;

  class Adder {
    private final int step;

    Adder(int step) { this.step = step; }

    void add() { total += step; }

    class Twice {
      int go() {
        add();
        add();
        return Nesting.this.total * step;
      }
    }
  }

  class Loud extends Adder {
    Loud() { super(100); }

    void add() {
      super.add();
      System.out.println("now " + total);
    }
  }

  interface Source<T> {
    T next();
  }

  static class Bag<T> implements Iterable<T> {
    private final List<T> items = new ArrayList<>();
    private T last;

    Bag<T> add(T item) {
      items.add(item);
      last = item;
      return this;
    }

    T last() { return last; }

    <U> U either(boolean first, U a, U b) { return first ? a : b; }

    public Iterator<T> iterator() {
      return new Iterator<T>() {
        int at = items.size();

        public boolean hasNext() { return at > 0; }

        public T next() { return items.get(--at); }
      };
    }
  }

  static class Pair<A, B> {
    final A left;
    final B right;

    Pair(A left, B right) {
      this.left = left;
      this.right = right;
    }

    public boolean equals(Object o) {
      if (o == null || getClass() != o.getClass()) return false;
      Pair<?, ?> other = (Pair<?, ?>) o;
      return left.equals(other.left) && right.equals(other.right);
    }

    public int hashCode() { return left.hashCode() * 31 + right.hashCode(); }
  }

  static class Words implements Source<String> {
    public String next() { return "word"; }
  }

  static <T extends Comparable<T>> T larger(T a, T b) { return a.compareTo(b) > 0 ? a : b; }

  static Source<Integer> counter(int from) {
    int[] calls = new int[1];
    class Counter implements Source<Integer> {
      int at = from;

      public Integer next() {
        calls[0]++;
        return at++ * calls[0];
      }
    }
    return new Counter();
  }

  record Point(int x, double y, String label) {
    Point {
      if (x < 0) throw new IllegalArgumentException("negative");
    }

    Point(int x) { this(x, 0.5, null); }
  }

  static class BadRecord extends Exception {
    final int line;

    BadRecord(String message, int line) {
      super(message);
      this.line = line;
    }
  }

  static class EmptyRecord extends BadRecord {
    EmptyRecord() { super("empty", 7); }
  }

  static void run() {
    Nesting outer = new Nesting();
    System.out.println(outer.new Adder(2).new Twice().go());
    System.out.println(outer.new Loud().new Twice().go());

    Bag<String> bag = new Bag<>();
    System.out.println(bag.last());
    for (String s : bag.add("a").add("b")) System.out.println(s + bag.last() + bag.either(false, 1, 2));

    Map<Pair<String, Integer>, String> byPair = new HashMap<>();
    for (int i = 0; i < 20; i++) byPair.put(new Pair<>("k" + i % 3, i % 2), "v" + i);
    for (Map.Entry<Pair<String, Integer>, String> e : byPair.entrySet()) {
      System.out.println(e.getKey().left.length() + e.getKey().right + e.getValue());
    }

    Source<String> words = new Words();
    Source<Integer> numbers = counter(5);
    System.out.println(words.next() + numbers.next() + numbers.next() + larger("a", "b") + larger(3, 2));

    final int sign = numbers.next() > 0 ? -1 : 1;
    List<String> list = new ArrayList<>(Arrays.asList("bb", "a", "ccc"));
    Collections.sort(list, new Comparator<String>() {
      public int compare(String a, String b) { return sign * (a.length() - b.length()); }
    });
    System.out.println(list);

    Point p = new Point(3, 1.5, "p");
    System.out.println(p + " " + new Point(1) + " " + p.hashCode() + " " + p.equals(new Point(3, 1.5, "p")) + p.equals(null) + p.x());
    try {
      new Point(-1);
    } catch (IllegalArgumentException e) {
      System.out.println(e.getMessage());
    }

    try {
      throw new EmptyRecord();
    } catch (BadRecord e) {
      System.out.println(e + " " + e.line + " " + (e instanceof EmptyRecord));
    }
  }
}
