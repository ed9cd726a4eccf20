import java.io.*;
import java.math.*;
import java.util.*;
import java.util.concurrent.atomic.*;
import java.util.function.*;
import org.apache.hadoop.io.*;

/** What Java knows of an object at run time, and its Go type does not tell. */
public class Checks {
  static final byte VERSION = -2;
  static final char MARK = 'm';

  enum Tier {
    GOLD {
      @Override
      int rank() {
        return 1;
      }
    },
    PLAIN;

    int rank() {
      return 0;
    }
  }

  interface Plugin {}

  static class Loud implements Plugin {
    static {
      System.out.println("initialized");
    }

    public Loud() {}
  }

  static class Quiet {}

  static void attempt(Supplier<Object> code) {
    try {
      System.out.println(code.get());
    } catch (ClassCastException e) {
      System.out.println("refused");
    }
  }

  static void casts() {
    Object[] objects = {
      "s", 'c', true, 1, 2L, 1.5f, BigInteger.ONE, new BigDecimal("1.5"), new AtomicLong(), new StringBuilder("b"),
      new Text("t"), new IntWritable(1), new Quiet(), Tier.GOLD, new int[1], null
    };
    for (Object o : objects) {
      attempt(() -> (Number) o != null);
      attempt(() -> (CharSequence) o != null);
    }
  }

  static void classes() throws Exception {
    for (Class<?> c : new Class<?>[] {Loud.class, Quiet.class, Plugin.class, Text.class}) {
      attempt(() -> c.asSubclass(Plugin.class).getName());
      attempt(() -> c.asSubclass(Writable.class).getName());
    }
    String name = "Checks$" + "loud".replace('l', 'L');
    System.out.println(Class.forName(name).asSubclass(Plugin.class).getConstructor().newInstance() != null);
    System.out.println(Class.forName(name.replace("Loud", "Quiet")).getName() + Class.forName("Checks$Quiet").getName());
  }

  static void padding() {
    String[] fields = Arrays.copyOf("a,b".split(","), 3);
    System.out.println(fields[2] + (fields[2] == null) + Arrays.toString(Arrays.copyOfRange("a,b".split(","), 1, 4)));
    List<String> list = new ArrayList<>(Arrays.asList("a"));
    System.out.println(Arrays.copyOf(list.toArray(new String[0]), 2)[1] + String.join("|", Arrays.copyOf("a".split(","), 2)));
    String[] row = new String[3];
    System.arraycopy("a,b".split(","), 0, row, 0, 2);
    System.out.println(Arrays.toString(row));
  }

  static <T extends Writable> T copy(T from, T to) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    from.write(new DataOutputStream(bytes));
    to.readFields(new DataInputStream(new ByteArrayInputStream(bytes.toByteArray())));
    return to;
  }

  static <T extends Comparable<T>> T greater(T a, T b) {
    return a.compareTo(b) > 0 ? a : b;
  }

  static void constants(byte version, char mark) throws IOException {
    DataOutputBuffer out = new DataOutputBuffer();
    out.writeByte(VERSION);
    out.writeShort(VERSION);
    out.writeChar(VERSION);
    out.writeByte(MARK);
    int weight = switch (version) {
      case VERSION -> 1;
      default -> 2;
    };
    System.out.println(Arrays.toString(Arrays.copyOf(out.getData(), out.getLength())));
    System.out.println((version > VERSION) + " " + (mark < VERSION) + (mark == MARK) + (version + VERSION) + weight);
  }

  static void run() throws Exception {
    casts();
    classes();
    padding();
    System.out.println(copy(new Text("t"), new Text()) + " " + greater(new Text("a"), new Text("c")));
    constants((byte) 1, 'm');
    Map<Tier, Integer> ranks = new EnumMap<>(Tier.class);
    for (Tier tier : new TreeSet<>(Arrays.asList(Tier.PLAIN, Tier.GOLD))) {
      ranks.put(tier, tier.rank());
    }
    System.out.println(ranks);
  }
}
