import java.io.*;
import java.util.*;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Mapper;

public class Failures {
  static int parse(String s) { return Integer.parseInt(s); } //: throws(parse, java.lang.NumberFormatException) !panics(parse) caught(parse)

  static int declares() throws IOException { return 1; } //: !fails(declares)

  static int even(int n) { return n == 0 ? 1 : odd(n - 1); } //: fails(even) !caught(even)

  static int odd(int n) { return n == 0 ? parse("") : even(n - 1); }

  static int handles(String s) { //: !fails(handles)
    try { //: !needs(try)
      return parse(s);
    } catch (IllegalArgumentException e) { //: !dead(catch)
      return 0;
    } catch (RuntimeException e) { //: dead(catch)
      throw e;
    }
  }

  static int first(int[] numbers) { return numbers[0]; } //: !fails(first) panics(first)

  static int guards(int[] numbers, int d) { //: !panics(guards)
    try { return first(numbers); } catch (IndexOutOfBoundsException e) { d++; } //: needs(try) !dead(catch)
    try { return 1 / d; } catch (ArithmeticException e) { d++; } //: needs(try)
    try { return d / 2; } catch (ArithmeticException e) { return 0; } //: !needs(try) dead(catch)
  }

  static void narrower(BufferedReader in) throws IOException { //: throws(narrower, java.io.IOException)
    int unused = 0, onlyDead = 1; //: !read(unused) !read(onlyDead)
    unused++;
    try { in.readLine(); } catch (EOFException e) { return; } //: !dead(catch)
    try { declares(); } catch (IOException e) { parse("" + onlyDead); } //: dead(catch)
    try { in.readLine().length(); } catch (NullPointerException e) { return; } //: needs(try)
  }

  interface Shape { int area(); } //: fails(area)

  static class Square implements Shape { public int area() { return 1; } } //: fails(area)

  static class Broken implements Shape { public int area() { throw new IllegalStateException(); } }

  static int measure(Square square) { return square.area(); } //: fails(measure)

  static class Key implements Comparable<Key> {
    public int compareTo(Key other) { return parse(""); } //: caught(compareTo)

    public String toString() { return "" + parse(""); }
  }

  static void callbacks(List<Key> keys, List<Square> squares, Key key) { //: !fails(callbacks)
    try { Collections.sort(keys); } catch (NumberFormatException e) { return; } //: needs(try)
    try { String s = "" + key; } catch (NumberFormatException e) { return; } //: needs(try)
    try { String s = "" + squares; } catch (NumberFormatException e) { return; } //: dead(catch)
    try { Arrays.asList(""); new ArrayList<String>().forEach(Failures::parse); } catch (NumberFormatException e) { return; } //: needs(try)
  }

  static class Initialized {
    int n = parse("1");

    Initialized() {} //: fails(new)
  }

  static void opens(Configuration conf) throws IOException { FileSystem.getLocal(conf); } //: context(opens)

  static void inTask(Mapper<Text, Text, Text, Text>.Context context) throws IOException { opens(null); } //: context(inTask)

  static void passesOn() throws IOException { inTask(null); } //: !context(passesOn)

  static class Counter {
    final int limit = parse("3");
    int count;

    int limit() { return limit; } //: !reads(limit) !writes(limit)

    int count() { return count; } //: reads(count) !writes(count)

    int next() { return ++count; } //: writes(next)

    static int own() { Counter c = new Counter(); return c.next(); } //: !writes(own)

    static int given(Counter c) { return c.next(); } //: writes(given) writes(next)
  }
}
