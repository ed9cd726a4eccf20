import java.io.*;
import org.apache.hadoop.io.*;

/** A MapWritable makes its values from their names, which in Go gives zero values. */
public class OwnWritables {
  public static class Tagged implements Writable {
    protected Text tag;
    int reads = 100;

    public Tagged() { tag = new Text("none"); }

    Tagged(String tag) {
      this();
      this.tag.set(tag);
    }

    String kind() { return "tagged"; }

    public void write(DataOutput out) throws IOException { tag.write(out); }

    public void readFields(DataInput in) throws IOException {
      tag.readFields(in);
      reads++;
    }

    public String toString() { return kind() + " " + tag + " " + reads; }
  }

  public static class Heir extends Tagged {
    final String own = "heir" + reads;

    public Heir() { super("inherited"); }

    String kind() { return own; }
  }

  public static class Aliased implements Writable {
    final IntWritable number = new IntWritable(3);
    final Writable[] all = {number};

    public void write(DataOutput out) throws IOException { number.write(out); }

    public void readFields(DataInput in) throws IOException { all[0].readFields(in); }

    public String toString() { return "aliased " + number; }
  }

  public static class Ints extends ArrayWritable {
    public Ints() { super(IntWritable.class); }

    public String toString() { return "ints " + get()[0]; }
  }

  static void run() throws IOException {
    Aliased aliased = new Aliased();
    aliased.number.set(9);
    Ints ints = new Ints();
    ints.set(new Writable[] {new IntWritable(4)});

    MapWritable written = new MapWritable(), read = new MapWritable();
    Writable[] values = {new Tagged("t"), new Heir(), aliased, ints};
    for (int i = 0; i < values.length; i++) written.put(new IntWritable(i), values[i]);
    DataOutputBuffer out = new DataOutputBuffer();
    written.write(out);
    DataInputBuffer in = new DataInputBuffer();
    in.reset(out.getData(), out.getLength());
    read.readFields(in);
    for (int i = 0; i < values.length; i++) System.out.println(read.get(new IntWritable(i)));
  }
}
