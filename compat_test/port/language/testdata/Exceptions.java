import java.io.EOFException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Every way into a catch, and every way out of a try. */
public class Exceptions {
  static class BadLine extends Exception {
    final int number;

    BadLine(String message, int number) {
      super(message);
      this.number = number;
    }
  }

  static class WorseLine extends BadLine {
    WorseLine() { super("worse", -1); }

    @Override public String getMessage() { return "much " + super.getMessage(); }
  }

  static class Resource implements AutoCloseable {
    final String name;

    Resource(String name) throws IOException {
      if (name.equals("unopened")) throw new IOException(name);
      this.name = name;
    }

    @Override public void close() throws IOException {
      System.out.println("close " + name);
      if (name.equals("stuck")) throw new EOFException(name);
    }
  }

  static int raise(int n) throws IOException, BadLine {
    switch (n) {
      case 0: throw new IOException("io");
      case 1: throw new EOFException();
      case 2: throw new BadLine("bad", 7);
      case 3: throw new WorseLine();
      case 4: throw new IllegalArgumentException("outer", new IOException("inner"));
      case 5: throw new RuntimeException(new IOException("cause"));
      case 6: return Integer.parseInt("x");
      case 7: return 1 / (n - 7);
      case 8: throw new AssertionError("error");
      default: return n;
    }
  }

  static void classes(int n) {
    try {
      try {
        System.out.println(raise(n));
      } catch (EOFException | NumberFormatException e) {
        System.out.println("either " + e.getMessage());
      } catch (BadLine e) {
        System.out.println(e.number + " " + e.getMessage() + " " + e);
      } catch (Exception e) {
        System.out.println(e + " from " + e.getCause());
      }
    } catch (Throwable e) {
      System.out.println("last " + e.getClass().getName());
    }
  }

  static int orElse(String s, int otherwise) {
    try {
      return Integer.parseInt(s);
    } catch (NumberFormatException e) {
      return otherwise;
    }
  }

  static void simple(String[] words) {
    long sum = 0;
    for (String word : words) {
      int n;
      try {
        n = Integer.parseInt(word);
      } catch (NumberFormatException e) {
        continue;
      }
      try {
        long wide = Long.parseLong(word + "000000000000");
        sum += wide;
      } catch (NumberFormatException e) {
        sum--;
      }
      sum += n + orElse(word + "0", 3);
    }
    System.out.println(sum);
  }

  static int ways(int n) throws Exception {
    int i = 0;
    loop:
    for (; i < 3; i++) {
      try {
        try {
          if (n == 10) return i++;
          if (n == 11) break;
          if (n == 12) continue loop;
          raise(n);
        } catch (IOException e) {
          if (n == 0) return -1;
          throw e;
        } finally {
          System.out.println("inner " + i);
          if (n == 2) continue;
          if (n == 7) return 77;
        }
        System.out.println("after");
      } finally {
        System.out.println("outer " + i);
        if (n == 3) throw new IllegalStateException("replaced");
      }
    }
    return i;
  }

  static String resources(String first, String second, int n) {
    try (Resource a = new Resource(first); Resource none = null; Resource b = new Resource(second)) {
      if (n == 20) return "early";
      raise(n);
    } catch (Exception e) {
      return e.getMessage();
    } finally {
      System.out.println("finally");
    }
    return "late";
  }

  static void throughComparator() {
    List<String> list = new ArrayList<>();
    list.add("1");
    list.add("x");
    try {
      list.sort((a, b) -> Integer.parseInt(a) - Integer.parseInt(b));
    } catch (NumberFormatException e) {
      System.out.println(e.getMessage());
    }
  }

  static void run() {
    for (int n = 0; n < 10; n++) classes(n);
    simple(new String[] {"1", "x", "2147483647", ""});
    for (int n = 0; n < 14; n++) {
      try {
        System.out.println(ways(n));
      } catch (Throwable e) {
        System.out.println(e.getClass().getSimpleName());
      }
    }
    for (String name : new String[] {"plain", "stuck", "unopened"}) {
      for (int n : new int[] {0, 7, 9, 20}) {
        System.out.println(resources("first", name, n));
      }
    }
    throughComparator();
  }
}
