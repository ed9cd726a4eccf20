import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.Text;

/** Operands are evaluated from left to right, whatever statements they need. */
public class Order {
  static class Cell {
    int value;
    int[] slots = {10, 20, 30};
    Cell next;

    int bump() {
      return ++value;
    }

    int checkedBump() throws IOException {
      if (value > 100) {
        throw new IOException("too large");
      }
      return value += 10;
    }

    int swapSlots() {
      slots = new int[] {1, 2, 3};
      return 1;
    }

    int plus(int n) {
      return n;
    }

    public String toString() {
      return "cell" + value;
    }
  }

  static int say(int n) {
    System.out.println("say " + n);
    return n;
  }

  static String three(int a, int b, int c) {
    return a + "," + b + "," + c;
  }

  static void locals() {
    int i = 1;
    System.out.println(three(i, i++, ++i) + " " + (i + (i = 10) + i));
    i += i++ + ++i;
    i = i++;
    int[] a = new int[40];
    a[i++] = i;
    a[i] = i = 3;
    a[i++] += i--;
    System.out.println(i + " " + a[32] + " " + a[33] + " " + a[3]);
    int j;
    int k = j = i * 2;
    System.out.println(k + j);
  }

  static void fields() throws IOException {
    Cell c = new Cell();
    System.out.println(c.value + c.bump() + c.value + " " + three(c.value, c.checkedBump(), c.value));
    c.value += c.bump();
    c.value -= c.checkedBump();
    int[] old = c.slots;
    c.slots[0] = c.swapSlots();
    c.slots[c.swapSlots()] += c.swapSlots();
    System.out.println(c.value + " " + old[0] + " " + c.slots[0] + " " + c.slots[1]);
    System.out.println(three(say(1), c.checkedBump(), say(2)) + c.bump() + c);
    Cell first = c;
    c.next = c = new Cell();
    System.out.println((first.next == c) + " " + (c.next == null));
  }

  static void logic() throws IOException {
    Cell c = new Cell();
    boolean b = c.bump() > 5 && c.checkedBump() > 0 || c.checkedBump() > 0 && c.bump() > 0;
    System.out.println(b + " " + c.value + " " + (c.value > 0 | c.bump() > 0) + " " + c.value);
    System.out.println(c.value + (b ? c.checkedBump() : c.bump()) + (c.bump() > 0 ? c.value : 0));
    int n = c.bump() < 0 ? 0 : c.value;
    b &= c.bump() < 0;
    b &= c.bump() > 0;
    System.out.println(n + " " + b + " " + c.value);
  }

  static void exceptions(String[] fields, Cell none, int[] absent) {
    try {
      System.out.println(fields[5] + Integer.parseInt(fields[0]));
    } catch (NumberFormatException e) {
      System.out.println("number");
    } catch (ArrayIndexOutOfBoundsException e) {
      System.out.println("index");
    }
    try {
      none.plus(say(3));
    } catch (NullPointerException e) {
      System.out.println("receiver");
    }
    try {
      none.value = say(4);
    } catch (NullPointerException e) {
      System.out.println("field");
    }
    try {
      none.value += say(5);
    } catch (NullPointerException e) {
      System.out.println("compound");
    }
    try {
      absent[say(6)] = say(7);
    } catch (NullPointerException e) {
      System.out.println("array");
    }
    try {
      System.out.println(new int[say(0)][say(-1)].length);
    } catch (NegativeArraySizeException e) {
      System.out.println("size");
    }
  }

  static Text changed(Text text) {
    text.set("changed");
    return text;
  }

  static int grown(IntWritable n) {
    n.set(n.get() + 1);
    return n.get();
  }

  static void library() {
    Text text = new Text("first");
    System.out.println(text.toString() + changed(text));
    text.set("second");
    System.out.println(text.compareTo(changed(text)));
    IntWritable n = new IntWritable(1);
    System.out.println(text + " is left alone by " + grown(n));
    n.set(n.get() + grown(n));
    List<Integer> list = new ArrayList<>();
    list.add(list.size());
    list.add(list.size() + list.remove(0) + list.size());
    System.out.println(n + " " + list);
  }

  static void run() throws IOException {
    locals();
    fields();
    logic();
    exceptions(new String[] {"x"}, null, null);
    library();
  }
}
