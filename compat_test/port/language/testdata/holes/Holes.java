import java.io.IOException;

/** Holes in every kind of statement. Each marked line must be reported, and stop the run that reaches it. */
public class Holes {
  static int inReturn(int n) {
    try {
      if (n > 0) return Thread.activeCount(); // reached by 1
      return 10 / n;
    } catch (Throwable e) {
      return -1;
    }
  }

  static void inHeader(int n) {
    outer:
    for (int i = 0; i < n; i++) {
      while (Thread.activeCount() > 0) { // reached by 2
        if (i > 0) continue outer;
        Thread.dumpStack(); // not reached
        break;
      }
    }
  }

  static int inDeclaration(String word) {
    int count = Thread.activeCount(); // reached by 3
    return count + word.length();
  }

  static void inUpdate() {
    for (int i = 0; i < 2; i += Thread.activeCount()) { // reached by 4
      if (i == 0) continue;
      System.out.println(i);
    }
  }

  static int inCatch(String word) throws IOException {
    try {
      return Integer.parseInt(word) + Integer.parseInt(word + "0");
    } catch (NumberFormatException e) {
      throw new IOException("" + Thread.activeCount()); // reached by 5
    }
  }

  static int inCase(int n) {
    return switch (n) {
      case 6 -> Thread.activeCount(); // reached by 6
      default -> n;
    };
  }

  static class Loud {
    static {
      System.out.println("initialized");
    }
  }

  static void unlikeJava(java.util.TimeZone zone, java.util.List<java.util.TimeZone> zones, Object[] objects)
      throws Exception {
    Class.forName("Holes$Loud"); // refused
    Class.forName("com.example.Driver"); // refused
    objects[0] = zone; // refused
    System.out.println(zones.toString()); // refused
  }

  public static void main(String[] args) {
    try {
      switch (Integer.parseInt(args[0])) {
        case 1 -> inReturn(1);
        case 2 -> inHeader(1);
        case 3 -> inDeclaration("word");
        case 4 -> inUpdate();
        case 5 -> inCatch("x");
        case 6 -> inCase(6);
        default -> System.out.println(inReturn(0) + inCatch("1") + inCase(7));
      }
    } catch (Throwable e) {
      System.out.println("caught");
    }
  }
}
