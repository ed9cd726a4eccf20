import java.io.*;
import java.util.*;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;

public class Sharing {
  static final int SIZE = 3; //: static(SIZE, Constant)
  static final Text MARK = new Text("*"); //: static(MARK, ReadOnly) owned(MARK)
  static final Text WORD = new Text(); //: static(WORD, TaskField)
  static final Text BY_CALL = new Text(); //: static(BY_CALL, TaskField)
  static final Text BY_FIELD = new Text(); //: static(BY_FIELD, TaskField)
  static final Text BY_RESULT = new Text(); //: static(BY_RESULT, PerAttempt)
  static final Box IN_LIST = new Box(); //: static(IN_LIST, TaskField)
  static final Box BY_LAMBDA = new Box(); //: static(BY_LAMBDA, TaskField)
  static final Text INNER = new Text(); //: static(INNER, PerAttempt)
  static final Holder OUTER = new Holder(INNER); //: static(OUTER, PerAttempt)
  static final List<String> WORDS = new ArrayList<>(); //: static(WORDS, ReadOnly)
  static final List<String> PRUNED = new ArrayList<>(); //: static(PRUNED, TaskField)
  static final Pair ORIGIN = new Pair(); //: static(ORIGIN, ReadOnly)
  static final int[] TABLE = new int[SIZE]; //: static(TABLE, ReadOnly)
  static final int[] SCRATCH = new int[SIZE]; //: static(SCRATCH, PerAttempt)
  static final String[] NONE = {}; //: static(NONE, ReadOnly)
  static final Kind[] KINDS = Kind.values(); //: static(KINDS, ReadOnly)
  static final Cell IN_ANY = new Cell(); //: static(IN_ANY, ReadOnly)
  static int threshold; //: static(threshold, SetByDriver)
  static final List<String> STOP = new ArrayList<>(); //: static(STOP, SetByDriver)
  static int rounds; //: static(rounds, DriverOnly)

  static {
    add(WORDS);
    TABLE[0] = 1;
    ORIGIN.set("0");
  }

  static void add(List<String> list) { list.add("a"); }

  static void fill(Text text) { text.set("a"); }

  static Text buffer() { return BY_RESULT; }

  static void scribble() { SCRATCH[0]++; } //: context(scribble) inTask(scribble) !inDriver(scribble)

  enum Kind {
    PLAIN(1); //: static(PLAIN, ReadOnly)

    int code;

    Kind(int code) { this.code = code; }
  }

  enum Tally { LINES; int n; } //: static(LINES, PerAttempt)

  static class Box { int n; }

  static class Tuple {
    final Text first = new Text(); //: !owned(first)
    final Text alias = first;
  }

  abstract static class Reader extends RecordReader<LongWritable, Text> {
    static final Text LINE = new Text(); //: static(LINE, PerAttempt)

    public Text getCurrentValue() { return LINE; }
  }

  static int total; //: static(total, SetByDriver)
  static int lines; //: static(lines, SetByDriver)
  static int scale; //: static(scale, PerAttempt)
  static final Text BOTH = new Text(); //: static(BOTH, PerAttempt)

  public static class Totals extends Mapper<Text, Text, Text, Text> {
    protected void map(Text key, Text value, Context context) { total++; lines++; scale = 2; BOTH.set(key); }
  }

  public static class Shares extends Reducer<Text, Text, Text, Text> {
    protected void setup(Context context) { BOTH.set("" + total); }
  }

  public static class Scales extends Reducer<Text, Text, Text, Text> {
    static int groups; //: static(groups, PerAttempt)
    static final Text RESULT = new Text(); //: static(RESULT, TaskField)

    protected void setup(Context context) throws IOException, InterruptedException {
      RESULT.set("" + scale + groups++);
      context.write(RESULT, RESULT);
    }
  }

  static class Cached { int hash; public int hashCode() { return hash = 1; } } //: selfChanging(Cached)

  static class Sorted { List<String> all; public String toString() { Collections.sort(all); return ""; } } //: !selfChanging(Sorted)

  @interface Option {}

  static class Options { @Option Text name = new Text(); } //: !owned(name)

  interface Plugin { void apply(); }

  public static class Named implements Plugin {
    static int uses; //: static(uses, PerAttempt)

    public void apply() { uses++; }
  }

  public static class Pluggable extends Mapper<LongWritable, Text, Text, Text> {
    protected void map(LongWritable key, Text value, Context context) {
      value.set("a");
      org.apache.hadoop.util.ReflectionUtils.newInstance(context.getConfiguration().getClass("plugin", null, Plugin.class), null).apply();
    }
  }

  static class Cell { int n; void clear() { n = 0; } }

  static class Holder {
    final Text text; //: !owned(text)

    Holder(Text text) { this.text = text; } //: kept(text)
  }

  static class Pair {
    Text first; //: owned(first)
    Text second = new Text(); //: !owned(second)

    Pair() { first = new Text(); }

    void set(String s) { first.set(s); second = new Text(s); }

    static Pair of(String s) { Pair pair = new Pair(); pair.set(s); return pair; } //: !writes(of)
  }

  public static class Work extends Mapper<Text, Text, Text, Text> {
    Text alias, previous;
    final Pair pair = new Pair(); //: owned(pair)

    protected void setup(Context context) { alias = BY_FIELD; }

    protected void map(Text key, Text value, Context context) throws IOException, InterruptedException { //: !kept(key) kept(value) reached(map, Sharing) !reached(map, Other)
      previous = value;
      WORD.set(key);
      fill(BY_CALL);
      alias.set("a");
      buffer().set("a");
      List<Box> boxes = new ArrayList<>();
      boxes.add(IN_LIST);
      boxes.get(0).n++;
      Box box = BY_LAMBDA;
      WORDS.forEach(w -> box.n++);
      OUTER.text.set("a");
      WORDS.iterator().next();
      add(new ArrayList<>(WORDS));
      PRUNED.iterator().remove();
      pair.set("" + ORIGIN.first + TABLE[0] + threshold + STOP.get(0));
      scribble();
      Tally.values()[0].n++;
      List<Object> anything = new ArrayList<>();
      anything.add(NONE);
      anything.add(KINDS[0]);
      anything.add(IN_ANY);
      ((List<String>) anything.get(0)).add("a");
      context.write(key, MARK);
      new Square().area();
      new HashMap<Shown, Box>().get(new Shown());
    }

    void unused() {} //: !reached(unused, Sharing)
  }

  static Text longest(Iterable<Text> values, Iterable<Text> others) {
    Text best = null;
    for (Text value : values) { Text same = value; best = same; } //: kept(value)
    for (Text other : others) { Text same = other; fill(same); } //: !kept(other)
    return best;
  }

  interface Shape { int area(); }

  static class Square implements Shape { public int area() { return ((Shape) this).area(); } } //: reached(area, Sharing)

  static class Shown { public int hashCode() { return 1; } } //: reached(hashCode, Sharing)

  static class Circle implements Shape { public int area() { return 3; } } //: !reached(area, Sharing)

  public static void main(String[] args) throws Exception { //: job(main) inDriver(main) !inTask(main)
    threshold = 3;
    rounds++;
    add(STOP);
    Job job = Job.getInstance();
    job.setMapperClass(Work.class);
    job.setCombinerClass(Scales.class);
    job.waitForCompletion(true);
    rounds = lines;
  }

  public static class Other {
    public String toString() { return ""; } //: !reached(toString, Other)

    public static void main(String[] args) throws Exception { new Other(); Job.getInstance().setJarByClass(Work.class); } //: !job(main)
  }

  static class Quiet { static final List<String> NAMES = new ArrayList<>(); static { add(NAMES); } } //: eager(Quiet)

  static class Meddling { static { Loud.count++; } } //: !eager(Meddling)

  static class Loud { static int count = Integer.parseInt("x"); } //: !eager(Loud)
}
