import java.io.IOException;
import java.util.Arrays;
import java.util.Locale;
import java.util.StringTokenizer;
import java.util.regex.Pattern;
import org.apache.hadoop.io.DataInputBuffer;
import org.apache.hadoop.io.DataOutputBuffer;
import org.apache.hadoop.io.Text;

/** The twins of the operations in compat_test/internal/javabench/library.go. See JavaBench. */
public class LibraryOperations {
  /** String.split needs no Pattern for one plain or escaped character, and is then the faster. */
  static JavaBench.Operation split(String[] arguments, String[] inputs) {
    String expression = arguments[0];
    int limit = Integer.parseInt(arguments[1]);
    if (expression.matches(".|\\\\\\W")) {
      return (i, sink) -> addAll(inputs[i].split(expression, limit), sink);
    }
    Pattern pattern = Pattern.compile(expression);
    return (i, sink) -> addAll(pattern.split(inputs[i], limit), sink);
  }

  private static void addAll(String[] fields, JavaBench.Sink sink) {
    for (String field : fields) {
      sink.add(field);
    }
  }

  static JavaBench.Operation tokenize(String[] arguments, String[] inputs) {
    return (i, sink) -> {
      for (var tokens = new StringTokenizer(inputs[i]); tokens.hasMoreTokens(); ) {
        sink.add(tokens.nextToken());
      }
    };
  }

  static JavaBench.Operation toLowerCase(String[] arguments, String[] inputs) {
    return (i, sink) -> sink.add(inputs[i].toLowerCase(Locale.ROOT));
  }

  static JavaBench.Operation toUpperCase(String[] arguments, String[] inputs) {
    return (i, sink) -> sink.add(inputs[i].toUpperCase(Locale.ROOT));
  }

  static JavaBench.Operation trim(String[] arguments, String[] inputs) {
    return (i, sink) -> sink.add(inputs[i].trim());
  }

  static JavaBench.Operation cutAtComma(String[] arguments, String[] inputs) {
    return (i, sink) -> {
      int comma = inputs[i].indexOf(",");
      sink.add(inputs[i].substring(0, comma));
      sink.add(inputs[i].substring(comma + 1));
    };
  }

  static JavaBench.Operation compareTo(String[] arguments, String[] inputs) {
    return (i, sink) -> sink.add(inputs[i].compareTo(inputs[i ^ 1]));
  }

  static JavaBench.Operation equalsIgnoreCase(String[] arguments, String[] inputs) {
    return (i, sink) -> sink.add(inputs[i].equalsIgnoreCase(inputs[i ^ 1]));
  }

  /** A String remembers its hash code, so each call needs a new one, as each record has. */
  static JavaBench.Operation hashCode(String[] arguments, String[] inputs) {
    Text[] texts = Arrays.stream(inputs).map(Text::new).toArray(Text[]::new);
    return (i, sink) -> sink.add(texts[i].toString().hashCode());
  }

  static JavaBench.Operation parseInt(String[] arguments, String[] inputs) {
    return (i, sink) -> sink.add(Integer.parseInt(inputs[i]));
  }

  static JavaBench.Operation parseLong(String[] arguments, String[] inputs) {
    return (i, sink) -> sink.add(Long.parseLong(inputs[i]));
  }

  static JavaBench.Operation parseDouble(String[] arguments, String[] inputs) {
    return (i, sink) -> sink.add(Double.parseDouble(inputs[i]));
  }

  static JavaBench.Operation formatDouble(String[] arguments, String[] inputs) {
    double[] numbers = Arrays.stream(inputs).mapToDouble(Double::parseDouble).toArray();
    return (i, sink) -> sink.add(Double.toString(numbers[i]));
  }

  static JavaBench.Operation formatFixed(String[] arguments, String[] inputs) {
    double[] numbers = Arrays.stream(inputs).mapToDouble(Double::parseDouble).toArray();
    return (i, sink) -> sink.add(String.format(Locale.ROOT, "%.2f", numbers[i]));
  }

  static JavaBench.Operation textToString(String[] arguments, String[] inputs) {
    Text[] texts = Arrays.stream(inputs).map(Text::new).toArray(Text[]::new);
    return (i, sink) -> sink.add(texts[i].toString());
  }

  static JavaBench.Operation writeUTF(String[] arguments, String[] inputs) {
    var out = new DataOutputBuffer();
    return (i, sink) -> {
      out.reset().writeUTF(inputs[i]);
      sink.add(out.getData(), out.getLength());
    };
  }

  static JavaBench.Operation readUTF(String[] arguments, String[] inputs) throws IOException {
    byte[][] encoded = new byte[inputs.length][];
    var out = new DataOutputBuffer();
    for (int i = 0; i < inputs.length; i++) {
      out.reset().writeUTF(inputs[i]);
      encoded[i] = Arrays.copyOf(out.getData(), out.getLength());
    }
    var in = new DataInputBuffer();
    return (i, sink) -> {
      in.reset(encoded[i], encoded[i].length);
      sink.add(in.readUTF());
    };
  }
}
