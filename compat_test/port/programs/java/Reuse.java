import java.io.*;
import java.util.*;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.util.GenericOptionsParser;

/** A job whose output shows which objects Hadoop uses again, and what its tasks do to statics. */
public class Reuse {
  public static class Key implements WritableComparable<Key> {
    final Text word = new Text();
    final Writable[] parts = {word};
    int line;

    public void write(DataOutput out) throws IOException { word.write(out); out.writeInt(line); }

    public void readFields(DataInput in) throws IOException { parts[0].readFields(in); line = in.readInt(); }

    public int compareTo(Key other) {
      int order = word.compareTo(other.word);
      return order != 0 ? order : Integer.compare(line, other.line);
    }

    public int hashCode() { return word.hashCode(); }

    public String toString() { return word + "@" + line; }
  }

  /** Its readFields forgets to clear, as many do, so the notes of all values pile up. */
  public static class Value implements Writable {
    final List<String> notes = new ArrayList<>();
    String optional;
    int reads = 100, writes;

    public void write(DataOutput out) throws IOException {
      out.writeUTF(notes.get(notes.size() - 1));
      writes++;
      out.writeBoolean(optional != null);
      if (optional != null) out.writeUTF(optional);
    }

    public void readFields(DataInput in) throws IOException {
      notes.add(in.readUTF());
      if (in.readBoolean()) optional = in.readUTF();
      reads++;
    }

    public String toString() { return notes + " " + optional + " " + reads; }
  }

  public static class ByWord extends WritableComparator {
    public ByWord() { super(Key.class, true); }

    @SuppressWarnings("rawtypes")
    public int compare(WritableComparable a, WritableComparable b) { return ((Key) a).word.compareTo(((Key) b).word); }
  }

  static class Numbers {
    private static int last;

    static int next() { return ++last; }
  }

  public static class Split extends Mapper<LongWritable, Text, Key, Value> {
    private static final Key KEY = new Key();
    private static final Text ALIASED = new Text("start");
    private final Text alias = ALIASED;
    private Text firstLine, longest = new Text();
    private LongWritable firstOffset;

    protected void map(LongWritable offset, Text line, Context context) throws IOException, InterruptedException {
      if (firstLine == null) {
        firstLine = line;
        firstOffset = offset;
      }
      if (line.getLength() > longest.getLength()) longest.set(line);
      for (String word : line.toString().split(" ")) {
        Value value = new Value();
        value.notes.add(firstOffset + ":" + firstLine + ":" + ALIASED + ":" + longest);
        if (word.equals("b")) value.optional = "" + offset;
        KEY.word.set(word);
        KEY.line = Numbers.next();
        context.write(KEY, value);
        KEY.word.set("spoiled");
        alias.set(word + value.writes);
      }
      line.append(new byte[] {'#', '#', '#'}, 0, 3);
    }

    protected void cleanup(Context context) throws IOException, InterruptedException {
      Value value = new Value();
      value.notes.add("[" + firstOffset + firstLine + "]");
      KEY.word.set("end");
      context.write(KEY, value);
    }
  }

  public static class Collect extends Reducer<Key, Value, Text, Text> {
    private static final Map<Integer, Key> SEEN = new TreeMap<>();
    private Text previous;

    protected void reduce(Key key, Iterable<Value> values, Context context) throws IOException, InterruptedException {
      StringBuilder text = new StringBuilder("previous=" + previous + " before=" + key);
      List<Value> kept = new ArrayList<>();
      Value first = null;
      for (Value value : values) {
        if (first == null) first = value;
        kept.add(value);
        text.append(" ").append(key.line).append(first == value);
        if (kept.size() == 2) break;
      }
      for (Value value : values) text.append(" rest=").append(key.line);
      for (Value value : values) text.append(" again");
      SEEN.put(key.line, key);
      previous = key.word;
      context.write(key.word, new Text(text + " after=" + key + " " + kept));
    }

    protected void cleanup(Context context) throws IOException, InterruptedException {
      context.write(new Text("seen"), new Text(SEEN.toString()));
    }
  }

  public static void main(String[] args) throws Exception {
    Configuration conf = new Configuration();
    args = new GenericOptionsParser(conf, args).getRemainingArgs();
    Job job = Job.getInstance(conf);
    job.setMapperClass(Split.class);
    job.setReducerClass(Collect.class);
    job.setGroupingComparatorClass(ByWord.class);
    job.setMapOutputKeyClass(Key.class);
    job.setMapOutputValueClass(Value.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(Text.class);
    FileInputFormat.addInputPath(job, new Path(args[0]));
    FileOutputFormat.setOutputPath(job, new Path(args[1]));
    System.exit(job.waitForCompletion(true) ? 0 : 1);
  }
}
