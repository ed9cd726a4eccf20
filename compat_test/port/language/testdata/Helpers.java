import java.io.IOException;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.Text;

/** What the generated methods call, and the arguments that they are given. */
public class Helpers {
  /** Sums up the side effects, in their order. */
  static long trace;

  static class Cell {
    int i;
    long l = 5;
    byte b;
    char c = 'c';
    double d;
    String s = "cell";
    Integer box = 3;
    Text text = new Text("text");
    final int[] row = new int[3];

    int bump(int by) { return i += by; }
  }

  static class Failure extends RuntimeException {
    Failure(String message) { super(message); }
  }

  static int note(int x) { trace = trace * 31 + x; return x; }
  static long note(long x) { trace = trace * 37 + x; return x; }
  static double note(double x) { note(Double.doubleToLongBits(x)); return x; }
  static boolean note(boolean x) { note(x ? 1 : 2); return x; }
  static String note(String x) { note(x == null ? 3 : x.hashCode()); return x; }

  static int even(int x) throws IOException {
    if (note(x) % 8 == 1) throw new IOException("odd");
    return x;
  }

  static long small(long x) {
    if (x % 8 == 3) throw new Failure("large");
    return x;
  }

  static int sum(int... xs) {
    int sum = 0;
    for (int x : xs) sum = sum * 3 + x;
    return sum;
  }

  static Integer maybe(int x) { return x % 8 == 2 ? null : x; }

  static Text same(Text t) { return t; }

  static IntWritable doubled(IntWritable w) {
    w.set(w.get() * 2);
    return w;
  }

  static String cut(String s) { return s == null || s.length() < 40 ? s : s.substring(0, 40); }

  static final int ROWS = 8;
  static final int[] INTS = {0, 1, -1, 2, 33, Integer.MAX_VALUE, Integer.MIN_VALUE, -1000003};
  static final long[] LONGS = {1, 0, Long.MIN_VALUE, -1, 65, 1L << 32, Long.MAX_VALUE, 9007199254740993L};
  static final double[] DOUBLES = {0.5, -0.0, Double.NaN, 1e19, -2.5, Double.NEGATIVE_INFINITY, 4.9e-324, 2147483647.5};
  static final float[] FLOATS = {0.1f, 3e9f, 0f, Float.NaN, 16777216f, -1.5f, Float.MAX_VALUE, Float.POSITIVE_INFINITY};
  static final String[] STRINGS = {"12", "", "a,b,,c", " Straße ", null, "-2147483649", "日本語", "7"};

  static int[] array(int row) {
    if (row == 5) return null;
    return row == 6 ? new int[0] : new int[] {row, -7, INTS[row], 100};
  }
}
