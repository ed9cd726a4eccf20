import java.io.*;
import java.util.*;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.*;
import org.apache.hadoop.util.StringUtils;
import org.apache.hadoop.util.bloom.*;
import org.apache.hadoop.util.hash.*;

/** Hadoop's Writables, and DataInput and DataOutput. */
public class HadoopWritables {
  static void say(Object what) {
    System.out.println(what);
  }

  static byte[] bytesOf(Writable w) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    w.write(new DataOutputStream(bytes));
    return bytes.toByteArray();
  }

  static void show(Writable w) throws IOException {
    say(StringUtils.byteToHexString(bytesOf(w)));
  }

  static void fill(Writable w, byte[] bytes) throws IOException {
    w.readFields(new DataInputStream(new ByteArrayInputStream(bytes)));
  }

  static void texts() throws IOException {
    Text a = new Text("héllo wörld \ud83d\ude00"), b = new Text(a), empty = new Text();
    b.set("héllo wz");
    say(a + " " + b + " " + a.getLength() + " " + a.getTextLength() + " " + a.hashCode() + " " + empty.copyBytes().length);
    say(a.compareTo(b) + " " + b.compareTo(a) + " " + a.compareTo(empty) + " " + a.compareTo(new Text(a)));
    say(a.equals(b) + " " + a.equals(new Text(a)) + " " + a.equals("x") + " " + a.equals(null));
    say(a.find("l") + " " + a.find("l", 5) + " " + a.find("q") + " " + a.charAt(1) + " " + a.charAt(2) + " " + a.charAt(14) + " " + a.charAt(99));
    b.append(a.getBytes(), 1, 1);
    b.set(b.getBytes(), 1, b.getLength() - 1);
    show(b);
    say(b + " " + Text.decode(a.getBytes(), 0, 2) + " " + a.getBytes()[1]);
    b.clear();
    say("[" + b + "]");
    try {
      b.set(new byte[2], 1, 2);
    } catch (IndexOutOfBoundsException e) {
      say("out of bounds");
    }
    byte[] shared = {1, 2, -3};
    BytesWritable bytes = new BytesWritable(shared), copy = new BytesWritable();
    copy.set(bytes);
    shared[0] = 9;
    copy.setSize(5);
    say(bytes + "|" + copy + "|" + bytes.hashCode() + " " + bytes.compareTo(copy) + " " + bytes.equals(copy));
  }

  static void numbers() throws IOException {
    IntWritable i = new IntWritable(-7), same = i;
    same.set(i.get() * 3);
    say(i + " " + i.hashCode() + " " + i.compareTo(new IntWritable(100)) + " " + i.equals(new IntWritable(-21)) + " " + i.equals(new LongWritable(-21)));
    DoubleWritable nan = new DoubleWritable(Double.NaN), zero = new DoubleWritable(-0.0);
    say(nan.equals(nan) + " " + zero.equals(new DoubleWritable()) + " " + zero.compareTo(new DoubleWritable()) + " " + nan.compareTo(zero));
    say(new FloatWritable(5.049754E9f) + " " + new DoubleWritable(2e23) + " " + new BooleanWritable(true).hashCode() + " " + NullWritable.get());
    say(new ByteWritable((byte) -100).compareTo(new ByteWritable((byte) 100)) + " " + new ShortWritable((short) 5).compareTo(new ShortWritable()));
    show(new VLongWritable(-1L << 40));
    show(new VIntWritable(300));
    show(NullWritable.get());
    MD5Hash hash = MD5Hash.digest("é\ud83d\ude00");
    say(hash + " " + hash.halfDigest() + " " + hash.hashCode() + " " + hash.compareTo(MD5Hash.digest(new byte[3])));
  }

  static void data() throws IOException {
    DataOutputBuffer out = new DataOutputBuffer();
    int big = 0x1234abcd;
    out.writeByte(200);
    out.writeByte(big);
    out.writeShort(big);
    out.writeChar(big);
    out.writeUTF("a\u0000é");
    out.writeBytes("a\u0141");
    out.writeChars("é");
    say(Text.writeString(out, "né"));
    WritableUtils.writeString(out, null);
    WritableUtils.writeStringArray(out, new String[] {"a", ""});
    WritableUtils.writeVLong(out, Long.MIN_VALUE);
    out.writeFloat(1.5f);
    byte[] all = Arrays.copyOf(out.getData(), out.getLength());
    say(StringUtils.byteToHexString(all) + " " + out.size());
    say(WritableComparator.readInt(all, 1) + " " + WritableComparator.readLong(all, 0) + " " + WritableComparator.readVInt(all, 1)
        + " " + WritableComparator.hashBytes(all, 2, 9) + " " + WritableComparator.compareBytes(all, 0, 12, all, 3, 12));
    say(WritableUtils.decodeVIntSize((byte) -115) + " " + WritableUtils.getVIntSize(-257));

    WritableUtils.writeCompressedString(out, "packed");
    DataInputBuffer in = new DataInputBuffer();
    in.reset(out.getData(), out.getLength());
    say(in.readByte() + " " + in.readUnsignedByte() + " " + in.readShort() + " " + (int) in.readChar() + " " + in.readUTF().length());
    say(in.skipBytes(4) + " " + in.getPosition() + " " + Text.readString(in) + " " + WritableUtils.readString(in));
    say(WritableUtils.readStringArray(in).length + " " + WritableUtils.readVLong(in) + " " + in.readFloat() + " " + WritableUtils.readCompressedString(in));
    try {
      in.readInt();
    } catch (EOFException e) {
      say("the end");
    }
    out.reset();
    out.writeInt(1);
    WritableUtils.writeCompressedString(out, "only");
    in.reset(out.getData(), out.getLength());
    say(WritableUtils.readCompressedStringArray(in)[0]);
    in.reset(all, 1, 2);
    say(in.readShort());
  }

  /** Its readFields would never end on the zeros that follow a failure. */
  static class Run implements Writable {
    int length;

    public void write(DataOutput out) throws IOException {
      out.write(new byte[length]);
      out.writeByte(1);
    }

    public void readFields(DataInput in) throws IOException {
      length = 0;
      while (in.readByte() != 1) {
        length++;
      }
    }
  }

  public static class Words extends ArrayWritable {
    public Words() {
      super(Text.class);
    }
  }

  public static class Either extends GenericWritable {
    @SuppressWarnings("unchecked")
    protected Class<? extends Writable>[] getTypes() {
      return new Class[] {Text.class, Words.class, LongWritable.class};
    }
  }

  static class Second extends VersionedWritable {
    public byte getVersion() {
      return 2;
    }

    public void write(DataOutput out) throws IOException {
      super.write(out);
      out.writeBoolean(true);
    }

    public void readFields(DataInput in) throws IOException {
      super.readFields(in);
      in.readBoolean();
    }
  }

  static void containers() throws IOException {
    try {
      fill(new Run(), new byte[5]);
    } catch (EOFException e) {
      say("no end of the run");
    }
    Text[] items = {new Text("a"), new Text("b")};
    Words words = new Words();
    words.set(items);
    items[1] = new Text("c");
    Words clone = WritableUtils.clone(words, new Configuration());
    say(clone + " " + clone.toStrings()[1] + " " + clone.get().length);
    Either either = new Either(), other = new Either();
    either.set(words);
    show(either);
    fill(other, bytesOf(either));
    say(other);

    show(new Second());
    fill(new Second(), new byte[] {2, 1});
    try {
      fill(new Second(), new byte[] {1, 1});
    } catch (VersionMismatchException e) {
      say("another version");
    }

    MapWritable map = new MapWritable();
    say(map.put(new Text("k"), new IntWritable(1)) + " " + map.put(new Text("k"), new DoubleWritable(2)));
    map.put(new IntWritable(70), NullWritable.get());
    show(map);
    MapWritable copy = new MapWritable(map);
    say(copy + " " + copy.containsKey(new Text("k")) + " " + copy.get(new Text("x")) + " " + copy.size());
    for (Map.Entry<Writable, Writable> entry : copy.entrySet()) {
      say(entry.getKey() + "=" + entry.getValue());
    }

    SortedMapWritable<IntWritable> sorted = new SortedMapWritable<>(), more = new SortedMapWritable<>();
    sorted.put(new IntWritable(5), new Text("five"));
    more.put(new IntWritable(2), new Text("two"));
    fill(sorted, bytesOf(more));
    say(sorted.size() + " " + sorted.firstKey() + " " + sorted.lastKey());
  }

  static void filters() throws IOException {
    BloomFilter filter = new BloomFilter(64, 3, Hash.MURMUR_HASH), read = new BloomFilter();
    filter.add(new Key("a".getBytes()));
    show(filter);
    fill(read, bytesOf(filter));
    read.or(filter);
    byte[] bytes = {1, -2, 3, 4, 5, 6};
    say(MurmurHash.getInstance().hash(bytes) + " " + JenkinsHash.getInstance().hash(bytes, 5, 7));
    say(read.membershipTest(new Key("a".getBytes())) + " " + read.membershipTest(new Key("b".getBytes())) + " " + read);
  }

  /** Keeps the longest texts. */
  static class Longest extends org.apache.hadoop.util.PriorityQueue<Text> {
    Longest(int count) {
      initialize(count);
    }

    protected boolean lessThan(Object a, Object b) {
      return ((Text) a).getLength() < ((Text) b).getLength();
    }
  }

  static void ties() {
    Longest queue = new Longest(6);
    for (int i = 0; i < 40; i++) {
      queue.insert(new Text(Integer.toString(i * 37 % 120)));
    }
    for (Text least; (least = queue.pop()) != null; ) {
      say(least + " " + queue.size());
    }
  }

  static void run() throws Exception {
    texts();
    numbers();
    data();
    containers();
    filters();
    ties();
  }
}
