import java.util.*;

public class Statics {
  static final int MASK = 0xFF, NEGATIVE = 0x80000000;
  static final char TAB = '\t';
  static final float THIRD = 1f / 3;
  static final double NOTHING = 0.0 / 0, MINUS_ZERO = -0.0;
  static final String[] NAMES = {"a", "b"};

  enum Color { RED, GREEN, BLUE }

  enum Level {
    LOW(1, "l"), RED(5, "r");

    private static final Map<Integer, Level> BY_CODE = new HashMap<>();

    static {
      for (Level level : values()) BY_CODE.put(level.code, level);
    }

    final int code;
    private final String name;

    Level(int code, String name) {
      this.code = code;
      this.name = name;
    }

    static Level of(int code) { return BY_CODE.get(code); }

    public String toString() { return name; }
  }

  enum Op {
    ADD("+") {
      int apply(int a, int b) { return a + b; }
    },
    MUL("*") {
      int apply(int a, int b) { return a * b; }
    };

    final String sign;

    Op(String sign) { this.sign = sign; }

    abstract int apply(int a, int b);

    String show(int a, int b) { return a + sign + b + "=" + apply(a, b) + " " + name() + ordinal(); }
  }

  static class Noisy {
    static int first = note("first");

    static {
      System.out.println("block " + first);
    }

    static int second = note("second");

    static int note(String what) {
      System.out.println(what);
      return what.length();
    }

    static void touch() {}
  }

  static class Forward {
    static int early = peek() + 1;
    static int late = Integer.valueOf(5);

    static int peek() { return late; }
  }

  static class Setting {
    static int scale = 1;
  }

  static class Scaled {
    static final int TWICE = 2 * Setting.scale;
  }

  static class Unused {
    static final int BROKEN = Integer.parseInt("x");
  }

  static class Order {
    int a = say("a");

    {
      say("block");
    }

    int b = say("b");

    Order() {
      this(say("argument"));
      say("outer");
    }

    Order(int n) { say("inner"); }

    static int say(String what) {
      System.out.println(what);
      return 1;
    }
  }

  static void run() {
    System.out.println(MASK + " " + NEGATIVE + TAB + THIRD + (double) THIRD + NOTHING + MINUS_ZERO + NAMES[1]);
    for (Color color : Color.values()) {
      switch (color) {
        case RED:
          System.out.println("red");
          break;
        default:
          System.out.println(color + " " + color.ordinal() + " " + color.compareTo(Color.RED) + color.equals(Color.BLUE));
      }
    }
    try {
      System.out.println(Color.valueOf("GREEN") == Color.GREEN);
      Color.valueOf("PINK");
    } catch (IllegalArgumentException e) {
      System.out.println(e.getMessage());
    }
    System.out.println(Level.of(5) + " " + Level.of(5).name() + " " + Level.of(2));
    for (Op op : Op.values()) System.out.println(op.show(2, 3) + op);

    Map<Color, Integer> counts = new HashMap<>(), sorted = new TreeMap<>();
    counts.put(Color.BLUE, 1);
    sorted.put(Color.BLUE, 1);
    sorted.put(Color.RED, 2);
    System.out.println(counts.get(Color.BLUE) + " " + counts.get(Color.RED) + sorted);

    System.out.println("before");
    Noisy.touch();
    System.out.println("after");
    System.out.println(Forward.early + " " + Forward.late);
    new Order();
    Setting.scale = 4;
    System.out.println(Scaled.TWICE);
  }
}
