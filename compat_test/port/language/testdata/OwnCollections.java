import java.io.*;
import java.util.*;
import org.apache.hadoop.io.*;

public class OwnCollections {
  static class Range extends AbstractSet<Integer> {
    final int end;

    Range(int end) { this.end = end; }

    public int size() { return end; }

    public boolean contains(Object o) {
      System.out.println("asked for " + o);
      return (Integer) o < end;
    }

    public Iterator<Integer> iterator() {
      return new Iterator<Integer>() {
        int at;

        public boolean hasNext() { return at < end; }

        public Integer next() { return at++; }
      };
    }
  }

  static class Tally extends HashMap<String, Integer> {
    void add(String word) { put(word, containsKey(word) ? get(word) + 1 : 1); }
  }

  public static class Writables<E extends Writable> extends ArrayList<E> implements Writable {
    public void write(DataOutput out) throws IOException {
      out.writeInt(size());
      for (E e : this) e.write(out);
    }

    @SuppressWarnings("unchecked")
    public void readFields(DataInput in) throws IOException {
      clear();
      for (int n = in.readInt(); n > 0; n--) {
        IntWritable e = new IntWritable();
        e.readFields(in);
        add((E) e);
      }
    }
  }

  static boolean matches(Object stored, Object key) {
    Object k;
    return (k = stored) == key || (key != null && key.equals(k));
  }

  static void run() throws IOException {
    System.out.println(matches("a", "A".toLowerCase()) + " " + matches(null, null) + matches("a", null) + matches(0.0, -0.0));

    Set<Integer> range = new Range(3);
    System.out.println(range + " " + range.isEmpty() + range.hashCode() + new ArrayList<>(range));
    System.out.println(range.contains(2));
    for (int i : new Range(2)) System.out.println(i);
    try {
      range.add(7);
    } catch (UnsupportedOperationException e) {
      System.out.println("fixed");
    }

    Tally tally = new Tally();
    for (String word : "b a c b".split(" ")) tally.add(word);
    Map<String, Integer> map = tally;
    System.out.println(map + " " + tally.size() + tally);

    Writables<IntWritable> written = new Writables<>(), read = new Writables<>();
    written.add(new IntWritable(5));
    written.add(new IntWritable(2));
    DataOutputBuffer out = new DataOutputBuffer();
    written.write(out);
    DataInputBuffer in = new DataInputBuffer();
    in.reset(out.getData(), out.getLength());
    read.readFields(in);
    Collections.sort(read);
    for (IntWritable n : read) System.out.println(n.get() + read.get(0).get());
  }
}
