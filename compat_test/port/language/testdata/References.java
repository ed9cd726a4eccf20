import java.util.*;
import java.util.function.*;
import org.apache.hadoop.io.*;

/** Null, identity, casts, arrays, lambdas and method references. */
public class References {
  interface Shape {
    double area();
  }

  interface Operator {
    int apply(int a, int b);
  }

  static class Square implements Shape {
    final int side;

    Square(int side) {
      this.side = side;
    }

    public double area() {
      return side * side;
    }

    public String toString() {
      return "square" + side;
    }
  }

  static class Tile extends Square {
    Tile() {
      super(1);
    }
  }

  static class Dot implements Shape {
    public double area() {
      return 0;
    }
  }

  static class Box<T> {
    T content;

    <U> U second(T first, U other) {
      return other;
    }
  }

  enum Colour { RED, GREEN }

  static String find(Map<String, String> map, String key) {
    return map.get(key);
  }

  static Dot dotIf(boolean wanted) {
    return wanted ? new Dot() : null;
  }

  static void nulls() {
    Map<String, String> map = new HashMap<>();
    map.put("a", "b");
    String found = find(map, "x");
    Shape shape = dotIf(false);
    Object object = found;
    Square square = null;
    System.out.println(found + find(map, "a") + (shape == null) + (object == null) + square + null + (map.get("a") != null));
    Square chosen = found == null ? square : new Square(1);
    Dot dot = dotIf(false);
    int side = chosen == null ? -1 : chosen.side;
    Box<String> box = found == null ? null : new Box<>();
    String content = box == null ? null : box.content;
    System.out.println(content);
    System.out.println(side + (found == null ? "none" : found) + (dot == null ? 0 : dot.area()));
    found += "!";
    found += 1 + 2;
    found += 'c';
    System.out.println(found + (String) object + ((Dot) shape == null));
    String[] names = new String[2];
    names[0] = "x";
    names[1] += names[0];
    System.out.println(names[1] + Arrays.toString(names) + String.join("-", names));
    String[] parts = "a,b".split(",");
    parts[0] = null;
    System.out.println(parts[0] + parts[1]);
  }

  static String describe(Object o) {
    if (o instanceof String s && s.length() > 1) {
      return "long " + s;
    }
    if (!(o instanceof Square s)) {
      return o instanceof Integer ? "int " + ((Integer) o + 1) : o instanceof Text ? "text " + o : "other";
    }
    return s + (o instanceof Tile ? " tile" : "");
  }

  static void casts() {
    for (Object o : new Object[] {"ab", "a", 1, 1L, new Tile(), new Square(2), new Text("t"), null, new int[1]}) {
      System.out.println(describe(o));
    }
    Shape shape = new Dot();
    try {
      System.out.println((Square) shape);
    } catch (ClassCastException e) {
      System.out.println("no square");
    }
    Writable w = new IntWritable(4);
    System.out.println(((IntWritable) w).get() + " " + (w instanceof Text) + " " + w);
    Box<Text> texts = new Box<>();
    Box<String> strings = new Box<>();
    System.out.println((texts.content == null) + " " + strings.content + strings.second("a", 2).intValue());
    texts.content = new Text("in");
    strings.content = "side";
    System.out.println(texts.content + strings.content.toUpperCase());
  }

  static void identity() {
    Square a = new Square(1);
    Square b = new Square(1);
    Shape shape = a;
    Object object = b;
    int[] numbers = {1};
    int[] alias = numbers;
    Colour colour = Colour.RED;
    System.out.println((a == b) + " " + (shape == a) + " " + (object == b) + " " + (numbers == alias) + " " + (numbers == numbers.clone()));
    System.out.println((colour == Colour.RED) + " " + (colour != Colour.GREEN) + " " + colour + a.equals(b) + object.equals(b));
  }

  static int sum(int... numbers) {
    int total = 0;
    for (int n : numbers) {
      total += n;
    }
    return total;
  }

  static void arrays() {
    int[][] grid = new int[2][3];
    long[][][] cube = new long[2][1][2];
    double[][] ragged = {{1}, {2, 3}, null};
    char[][] rows = new char[2][];
    grid[1][2] = 5;
    cube[1][0][1]--;
    System.out.println(grid[0][2] + " " + grid[1][2] + " " + cube[1][0][1] + cube[0][0][1] + ragged[1][1] + (ragged[2] == null) + (rows[0] == null));
    System.out.println(sum() + " " + sum(1, 2) + " " + sum(grid[1]));
  }

  static int twice(int a, int b) {
    return 2 * a + b;
  }

  static void functions() {
    int offset = 3;
    Operator plus = (a, b) -> a + b + offset;
    Operator reference = References::twice;
    Function<String, Integer> length = String::length;
    Function<Integer, Square> make = Square::new;
    Supplier<List<String>> lists = ArrayList::new;
    String prefix = "p";
    Function<String, String> prefixed = prefix::concat;
    List<String> words = lists.get();
    words.addAll(Arrays.asList("ccc", "a", "bb"));
    words.sort((x, y) -> y.length() - x.length());
    words.forEach(System.out::println);
    words.sort(Comparator.comparing(length));
    System.out.println(plus.apply(1, 2) + " " + reference.apply(1, 2) + make.apply(4) + prefixed.apply("q") + words);
  }

  static void run() {
    nulls();
    casts();
    identity();
    arrays();
    functions();
  }
}
