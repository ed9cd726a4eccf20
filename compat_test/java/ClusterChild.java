import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Arrays;

/** Runs another class's main, and halts when the parent process, which holds our input, is gone. */
public class ClusterChild {
  public static void main(String[] args) throws Exception {
    InputStream parent = System.in;
    System.setIn(InputStream.nullInputStream());
    Thread watcher = new Thread(() -> haltAtEnd(parent), "parent watcher");
    watcher.setDaemon(true);
    watcher.start();
    Object rest = Arrays.copyOfRange(args, 1, args.length);
    Class.forName(args[0]).getMethod("main", String[].class).invoke(null, rest);
  }

  private static void haltAtEnd(InputStream parent) {
    try {
      parent.transferTo(OutputStream.nullOutputStream());
    } catch (IOException e) {
      e.printStackTrace();
    }
    Runtime.getRuntime().halt(1);
  }
}
