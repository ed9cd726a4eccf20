import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;

/**
 * The Java side of compat_test/internal/javabench. Its two arguments name a class and a static
 * method, which takes a case's arguments and inputs as two String arrays and returns an Operation.
 *
 * <p>Standard input holds those arrays, and then requests. The first answer is the checksum of all
 * results. Each request is a number of passes over the inputs, and is answered when they are done.
 */
public class JavaBench {
  /** An Operation handles the input at an index, and gives all its results to the sink. */
  interface Operation {
    void run(int index, Sink sink) throws IOException;
  }

  /** A Sink consumes results. It is the twin of the Go type of that name. */
  static final class Sink {
    private long sum;
    private boolean checking;

    void add(long number) {
      sum = 31 * sum + number;
    }

    void add(boolean truth) {
      add(truth ? 1 : 0);
    }

    void add(double number) {
      add(Double.doubleToRawLongBits(number));
    }

    /** A group that took no part in a match is null in Java, and empty in Go. */
    void add(String text) {
      if (checking) {
        byte[] bytes = (text == null ? "" : text).getBytes(StandardCharsets.UTF_8);
        add(bytes, bytes.length);
      } else {
        add(text == null ? 0 : text.length());
      }
    }

    void add(byte[] bytes, int length) {
      add(length);
      for (int i = 0; checking && i < length; i++) {
        add(bytes[i] & 0xff);
      }
    }
  }

  public static void main(String[] names) throws IOException, ReflectiveOperationException {
    var in = new DataInputStream(new BufferedInputStream(System.in));
    String[] arguments = readStrings(in);
    String[] inputs = readStrings(in);
    var prepare = Class.forName(names[0]).getDeclaredMethod(names[1], String[].class, String[].class);
    var operation = (Operation) prepare.invoke(null, arguments, inputs);

    var sink = new Sink();
    sink.checking = true;
    pass(operation, inputs.length, sink);
    System.out.println(sink.sum);

    sink.checking = false;
    for (int passes = in.readInt(); passes > 0; passes = in.readInt()) {
      for (int i = 0; i < passes; i++) {
        pass(operation, inputs.length, sink);
      }
      System.out.println(sink.sum);
    }
  }

  private static void pass(Operation operation, int inputs, Sink sink) throws IOException {
    for (int index = 0; index < inputs; index++) {
      operation.run(index, sink);
    }
  }

  private static String[] readStrings(DataInputStream in) throws IOException {
    String[] strings = new String[in.readInt()];
    for (int i = 0; i < strings.length; i++) {
      strings[i] = new String(in.readNBytes(in.readInt()), StandardCharsets.UTF_8);
    }
    return strings;
  }
}
