import java.util.ArrayList;
import java.util.List;

/** Loops, labels and switches. */
public class Loops {
  enum Color { RED, GREEN, BLUE }

  static int calls;

  static int next() throws Exception {
    if (++calls > 1000) throw new Exception("too many");
    return calls;
  }

  static void updates() throws Exception {
    for (int i = 0, j = 10; i < j; i++, j--) {
      if (i == 2) continue;
      System.out.println(i + " " + j);
    }
    for (int i = next(); next() < 12; i += next()) {
      if (i % 2 == 0) continue;
      System.out.println("odd " + i);
    }
    int k = 0;
    do {
      if (k == 1) continue;
      System.out.println("do " + k);
    } while (++k < 3);
    while ((k = k * 2) < 30) System.out.println(k);
    for (;;) {
      if (k-- < 46) break;
    }
    System.out.println(k);
  }

  static void labels() {
    outer:
    for (int i = 0; i < 4; i++) {
      for (int j = 0; j < 4; j++) {
        if (j > i) continue outer;
        if (i == 3) break outer;
        switch (j) {
          case 0: continue;
          case 1: break;
          default: continue outer;
        }
        System.out.println(i + "," + j);
      }
    }
    block: {
      if (calls > 0) break block;
      System.out.println("not reached");
    }
    unused: for (int i = 0; i < 1; i++) System.out.println("once");
  }

  static void ranges() {
    int[] numbers = {1, 2, 3};
    for (int n : numbers) {
      numbers[2] = 9; // The loop sees this,
      numbers = new int[] {0, 0, 0}; // but not this.
      n++;
      System.out.println(n);
    }
    for (long wide : new byte[] {-1, 127}) System.out.println(wide);
    for (byte b : new byte[] {-128}) System.out.println(b);
    for (double d : "ab".toCharArray()) System.out.println(d);
    List<Integer> boxes = new ArrayList<>();
    boxes.add(4);
    for (long n : boxes) System.out.println(n << 40);
    for (Object o : boxes) System.out.println(o);
    for (Integer ignored : boxes) System.out.println("one");
    for (String s : new String[] {"a", null}) System.out.println(s);
    int[] none = calls > 0 ? null : numbers;
    try {
      for (int n : none) System.out.println(n);
    } catch (NullPointerException e) {
      System.out.println("no array");
    }
  }

  static String fall(int n) {
    String s = "";
    switch (n) {
      case 0:
        int shared = 5;
        s += shared;
      case 1:
      default:
        shared = n;
        s += "d" + shared;
      case 2: {
        s += "two";
        if (n == 2) break;
        s += "!";
      }
      case 3:
    }
    return s;
  }

  static int choose(String word, Color color) {
    switch (word) {
      case "a", "b" -> { return 1; }
      case "c" -> calls++;
      default -> { }
    }
    return switch (color) {
      case RED -> 10;
      case GREEN -> {
        for (int i = 0; ; i++) {
          if (i == 3) yield i;
        }
      }
      case BLUE -> throw new IllegalStateException("blue");
    };
  }

  static void run() throws Exception {
    updates();
    labels();
    ranges();
    for (int n = 0; n < 5; n++) System.out.println(fall(n));
    for (String word : new String[] {"a", "c", "z", null}) {
      for (Color color : new Color[] {Color.RED, Color.GREEN, Color.BLUE, null}) {
        try {
          System.out.println(choose(word, color));
        } catch (IllegalStateException | NullPointerException e) {
          System.out.println(e instanceof NullPointerException);
        }
      }
    }
    assert next() < 0 : "not evaluated";
    synchronized (Loops.class) {
      int unused = next();
    }
    System.out.println(calls);
  }
}
