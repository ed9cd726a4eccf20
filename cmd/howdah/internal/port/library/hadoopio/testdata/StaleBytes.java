import java.io.*;
import org.apache.hadoop.io.*;

/** The lines that say "stale" must be holes, and no others. */
public class StaleBytes {
  final Text field = new Text();

  int afterSet(Text text) {
    byte[] b = text.getBytes(); // stale
    text.set("x");
    return b[0];
  }

  int byAlias(Text text) {
    Text alias = text;
    byte[] b = text.getBytes(); // stale
    alias.set("x");
    return b[0];
  }

  int inNextRound(Text text) {
    int sum = 0;
    byte[] b = text.getBytes(); // stale
    for (int i = 0; i < 2; i++) {
      sum += b[0];
      text.set("x");
    }
    return sum;
  }

  int ofLastRound(Iterable<Text> values) {
    byte[] b = {0};
    for (Text value : values) {
      b = value.getBytes(); // stale
    }
    return b[0];
  }

  int inCallee() {
    return changeAndRead(field.getBytes()); // stale
  }

  int changeAndRead(byte[] b) {
    field.set("x");
    return b[0];
  }

  int byStream(Text text) throws IOException {
    InputStream in = new ByteArrayInputStream(text.getBytes(), 0, 1); // stale
    text.set("x");
    return in.read();
  }

  int harmless(Text text, Iterable<Text> values) {
    byte[] b = text.getBytes();
    for (int i = 0; i < 2; i++) field.set(b, i, 1);
    text.set(b, 1, 1);
    text.set("x");
    int sum = 0;
    for (Text value : values) {
      byte[] each = value.getBytes();
      sum += each[0];
      value.set("y");
    }
    return sum;
  }
}
