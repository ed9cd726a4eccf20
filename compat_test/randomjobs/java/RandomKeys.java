import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Objects;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.io.WritableUtils;

/** The composite keys of the random jobs. Their twins are in internal/recipe/composite.go. */
public class RandomKeys {
  /** A key whose first field can sort, group and partition by itself. */
  public interface Composite {
    Text firstField();
  }

  /** A key that is made of Writables. */
  public static class Pair implements WritableComparable<Pair>, Composite {
    private final Text name = new Text();
    private final IntWritable number = new IntWritable();

    @Override
    public void write(DataOutput out) throws IOException {
      name.write(out);
      number.write(out);
    }

    @Override
    public void readFields(DataInput in) throws IOException {
      name.readFields(in);
      number.readFields(in);
    }

    @Override
    public int compareTo(Pair other) {
      int order = name.compareTo(other.name);
      return order != 0 ? order : number.compareTo(other.number);
    }

    @Override
    public int hashCode() {
      return name.hashCode() * 163 + number.hashCode();
    }

    @Override
    public String toString() {
      return name + "\t" + number;
    }

    @Override
    public Text firstField() {
      return name;
    }
  }

  /** A key that is made of Java's own types. Its latest time sorts first. */
  public static class Reading implements WritableComparable<Reading>, Composite {
    private String station;
    private long time;
    private double level;

    @Override
    public void write(DataOutput out) throws IOException {
      out.writeUTF(station);
      WritableUtils.writeVLong(out, time);
      out.writeDouble(level);
    }

    @Override
    public void readFields(DataInput in) throws IOException {
      station = in.readUTF();
      time = WritableUtils.readVLong(in);
      level = in.readDouble();
    }

    @Override
    public int compareTo(Reading other) {
      int order = station.compareTo(other.station);
      if (order == 0) {
        order = Long.compare(other.time, time);
      }
      return order != 0 ? order : Double.compare(level, other.level);
    }

    @Override
    public int hashCode() {
      return Objects.hash(station, time, level);
    }

    @Override
    public String toString() {
      return station + "\t" + time + "\t" + Math.round(level);
    }

    @Override
    public Text firstField() {
      return new Text(station);
    }
  }
}
