import java.io.*;
import java.nio.ByteBuffer;
import java.text.*;
import java.util.*;
import org.apache.hadoop.conf.*;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.Job;

/** Where a library copies what it is given, and where it keeps it. */
public class Copies {
  static void show(Object o) { System.out.println(o); }

  static class Holder extends Configured {
    Holder(Configuration conf) { super(conf); }
  }

  static void settings() throws IOException {
    Configuration conf = new Configuration(), copy = new Configuration(conf);
    Job job = Job.getInstance(conf);
    JobConf old = new JobConf(conf);
    Configuration oldAsNew = old;
    Job fromOld = Job.getInstance(old);
    Holder holder = new Holder(conf);
    conf.set("a", "late");
    job.getConfiguration().set("b", "job");
    oldAsNew.set("c", "old");
    show(copy.get("a") + job.getConfiguration().get("a") + old.get("a") + holder.getConf().get("a") + conf.get("b"));
    show(job.getConfiguration().get("b") + old.get("c") + fromOld.getConfiguration().get("c"));
  }

  static void dates() throws ParseException {
    SimpleDateFormat format = new SimpleDateFormat("yyyy-MM-dd");
    format.setTimeZone(TimeZone.getTimeZone("UTC"));
    Date day = format.parse("2020-01-31"), same = day;
    Calendar calendar = Calendar.getInstance(TimeZone.getTimeZone("UTC")), alias = calendar;
    calendar.setTime(day);
    Date before = calendar.getTime();
    alias.add(Calendar.MONTH, 1);
    same.setTime(0);
    show(format.format(day) + format.format(before) + format.format(calendar.getTime()));
  }

  static void bytes() throws IOException {
    BytesWritable bytes = new BytesWritable(), other = new BytesWritable();
    byte[] source = {1, 2, 3};
    bytes.set(source, 0, 3);
    other.set(bytes);
    source[0] = 9;
    bytes.getBytes()[1] = 8;
    show(bytes + " " + other);
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    out.write(source);
    byte[] first = out.toByteArray();
    out.reset();
    out.write(7);
    ByteArrayInputStream in = new ByteArrayInputStream(source);
    ByteBuffer buffer = ByteBuffer.wrap(source);
    buffer.put((byte) 5);
    show(Arrays.toString(first) + in.read() + source[0]);
    char[] letters = {'a', 'b'};
    String word = new String(letters);
    letters[0] = 'z';
    word.getBytes()[0] = 'y';
    word.toCharArray()[1] = 'x';
    Text text = new Text(word);
    text.getBytes()[0] = 'w';
    show(word + text);
  }

  static void writables() throws IOException {
    MapWritable map = new MapWritable();
    IntWritable n = new IntWritable(1);
    Text key = new Text("k");
    map.put(key, n);
    MapWritable copy = new MapWritable(map), filled = new MapWritable();
    filled.putAll(map);
    n.set(2);
    show(copy.get(key) + " " + filled.get(key));
    Text clone = WritableUtils.clone(key, new Configuration());
    key.set("j");
    show(clone + " " + map.keySet());
    SortedMapWritable<Text> sorted = new SortedMapWritable<>();
    sorted.put(key, n);
    key.set("i");
    n.set(3);
    show(sorted.firstKey() + " " + sorted.get(key));
    ArrayWritable array = new ArrayWritable(IntWritable.class, new Writable[] {n});
    Writable[] before = array.get();
    DataOutputBuffer out = new DataOutputBuffer();
    new ArrayWritable(IntWritable.class, new Writable[] {new IntWritable(4)}).write(out);
    DataInputBuffer in = new DataInputBuffer();
    in.reset(out.getData(), out.getLength());
    array.readFields(in);
    show(before[0] + " " + array.get()[0] + " " + n);
  }

  static void entries() {
    Map<String, Integer> counts = new HashMap<>();
    counts.put("a", 1);
    List<Map.Entry<String, Integer>> entries = new ArrayList<>(counts.entrySet());
    counts.put("a", 2);
    show(entries);
    entries.get(0).setValue(3);
    show(counts);
    TreeMap<String, Integer> sorted = new TreeMap<>(counts);
    Map.Entry<String, Integer> snapshot = sorted.firstEntry();
    Collection<Integer> values = sorted.values();
    SortedMap<String, Integer> head = sorted.headMap("c");
    sorted.put("a", 4);
    sorted.put("b", 5);
    show(snapshot + " " + values + head);
    List<Integer> list = new ArrayList<>(Arrays.asList(1, 2, 3, 4));
    Object[] array = list.toArray();
    list.subList(1, 3).set(0, 9);
    list.subList(2, 4).clear();
    show(list + Arrays.toString(array));
    for (Integer n : list) if (n == 1) list.remove(n);
    show(list);
  }

  static void run() throws Exception {
    settings();
    dates();
    bytes();
    writables();
    entries();
  }
}
