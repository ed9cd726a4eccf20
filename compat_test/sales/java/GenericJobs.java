import java.io.IOException;
import java.io.PrintStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.apache.avro.AvroRuntimeException;
import org.apache.avro.Schema;
import org.apache.avro.SchemaBuilder;
import org.apache.avro.file.CodecFactory;
import org.apache.avro.file.DataFileReader;
import org.apache.avro.file.DataFileStream;
import org.apache.avro.file.DataFileWriter;
import org.apache.avro.generic.GenericData;
import org.apache.avro.generic.GenericDatumReader;
import org.apache.avro.generic.GenericDatumWriter;
import org.apache.avro.generic.GenericRecord;
import org.apache.avro.mapred.AvroInputFormat;
import org.apache.avro.mapred.AvroKey;
import org.apache.avro.mapred.AvroOutputFormat;
import org.apache.avro.mapred.AvroValue;
import org.apache.avro.mapred.AvroWrapper;
import org.apache.avro.mapred.FsInput;
import org.apache.avro.mapreduce.AvroJob;
import org.apache.avro.mapreduce.AvroKeyInputFormat;
import org.apache.avro.mapreduce.AvroKeyValueInputFormat;
import org.apache.avro.mapreduce.AvroKeyValueOutputFormat;
import org.apache.avro.util.Utf8;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.JobClient;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.MapReduceBase;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.lib.reduce.IntSumReducer;
import org.apache.parquet.avro.AvroParquetInputFormat;
import org.apache.parquet.avro.AvroParquetOutputFormat;
import org.apache.parquet.hadoop.metadata.CompressionCodecName;

/**
 * Jobs that show which objects Avro gives a program, when it reuses them, and how it hashes and prints them. They are
 * for howdah port to translate. As a command: GenericJobs reflect|generic|parquet|old OUT.
 */
public class GenericJobs {
  static final Schema ALL = new Schema.Parser().parse("""
      {"type": "record", "name": "All", "namespace": "test", "fields": [
        {"name": "text", "type": "string"},
        {"name": "plain", "type": {"type": "string", "avro.java.string": "String"}},
        {"name": "number", "type": "long"},
        {"name": "time", "type": {"type": "long", "logicalType": "timestamp-millis"}},
        {"name": "ratio", "type": ["null", "double"], "default": null},
        {"name": "small", "type": "float"},
        {"name": "flag", "type": "boolean", "default": true},
        {"name": "data", "type": "bytes"},
        {"name": "suit", "type": {"type": "enum", "name": "Suit", "symbols": ["Z", "A", "M"]}},
        {"name": "pair", "type": {"type": "fixed", "name": "Two", "size": 2}},
        {"name": "words", "type": {"type": "array", "items": "string"}},
        {"name": "parts", "type": {"type": "array", "items":
          {"type": "record", "name": "Part", "fields": [{"name": "n", "type": "int"}]}}},
        {"name": "counts", "type": {"type": "map", "values": "int"}}]}""");
  static final Schema KEY = SchemaBuilder.record("Key").namespace("test").doc("A key").fields()
      .name("suit").type(ALL.getField("suit").schema()).noDefault()
      .name("number").type().longType().noDefault()
      .optionalString("text").requiredBytes("data").requiredLong("time").endRecord();
  static final Schema FEW = SchemaBuilder.record("All").fields().requiredString("text").optionalDouble("ratio").endRecord();
  static final String[] WORDS = {"", "a", "é", "\"q\"\n", "\u2028", "😀", "a word that is too long to be remembered"};

  static GenericRecord random(Random r) {
    GenericRecord all = new GenericData.Record(ALL);
    String word = WORDS[r.nextInt(WORDS.length)];
    all.put("text", r.nextBoolean() ? word : new Utf8(word));
    all.put(1, WORDS[r.nextInt(WORDS.length)]);
    all.put("number", r.nextInt(9) - 4);
    all.put("time", (long) r.nextInt());
    all.put("ratio", r.nextBoolean() ? null : (Object) (r.nextInt(3) == 0 ? Double.NaN : r.nextDouble() * 1e23));
    all.put("small", r.nextDouble());
    all.put("flag", r.nextBoolean());
    all.put("data", ByteBuffer.wrap(r.nextBoolean() ? new byte[] {-1, 7} : new byte[] {9}));
    Schema suit = ALL.getField("suit").schema();
    all.put("suit", new GenericData.EnumSymbol(suit, suit.getEnumSymbols().get(r.nextInt(3))));
    all.put("pair", new GenericData.Fixed(ALL.getField("pair").schema(), new byte[] {(byte) r.nextInt(), 1}));
    List<String> words = new ArrayList<>();
    List<GenericRecord> parts = new ArrayList<>();
    Map<String, Integer> counts = new HashMap<>();
    for (int n = r.nextInt(5); n > 0; n--) {
      words.add(WORDS[r.nextInt(WORDS.length)]);
      GenericRecord part = new GenericData.Record(ALL.getField("parts").schema().getElementType());
      part.put("n", r.nextInt(100));
      parts.add(part);
      counts.put("é" + r.nextInt(100), n);
    }
    all.put("words", words);
    all.put("parts", parts);
    all.put("counts", counts);
    return all;
  }

  /** Tells of each record, and of what has become of the objects of those before it. */
  static class Watcher {
    private final List<Object> kept = new ArrayList<>();

    String describe(GenericRecord record) {
      StringBuilder line = new StringBuilder(record.toString());
      GenericRecord holder = new GenericData.Record(FEW);
      holder.put("text", kept);
      line.append(" kept ").append(holder);
      if (kept.size() > 40) {
        kept.clear();
      }
      kept.add(record);
      for (Schema.Field field : record.getSchema().getFields()) {
        Object value = record.get(field.pos());
        line.append(" ").append(field.name()).append(field.schema().getType());
        line.append(value instanceof String ? "=String" : value instanceof Utf8 ? "=Utf8" : "");
        kept.add(value);
      }
      if (record.get("parts") != null) {
        for (Object part : (List<?>) record.get("parts")) {
          kept.add(part);
        }
        for (CharSequence word : (List<CharSequence>) record.get("words")) {
          kept.add(word);
        }
        line.append(" hash ").append(record.hashCode());
      }
      return line.append(" ").append("a".equals(record.get("text"))).toString();
    }
  }

  public static class ByRecord
      extends Mapper<AvroKey<GenericRecord>, NullWritable, AvroKey<GenericRecord>, AvroValue<GenericRecord>> {
    private final GenericRecord key = new GenericData.Record(KEY);
    private final AvroKey<GenericRecord> wrapper = new AvroKey<>();

    @Override
    protected void map(AvroKey<GenericRecord> in, NullWritable none, Context context)
        throws IOException, InterruptedException {
      GenericRecord all = in.datum();
      key.put("suit", all.get("suit"));
      key.put("number", ((Long) all.get("number")).intValue()); // It hashes as an Integer.
      key.put("text", (Boolean) all.get("flag") ? all.get("text") : null);
      key.put("data", all.get("data"));
      key.put("time", all.get("time")); // No two keys are equal, since those would come in any order.
      wrapper.datum(key);
      context.write(wrapper, new AvroValue<>(all));
    }
  }

  public static class Watch extends Reducer<AvroKey<GenericRecord>, AvroValue<GenericRecord>, AvroKey<GenericRecord>, Text> {
    private final Watcher watcher = new Watcher();

    @Override
    protected void reduce(AvroKey<GenericRecord> key, Iterable<AvroValue<GenericRecord>> values, Context context)
        throws IOException, InterruptedException {
      for (AvroValue<GenericRecord> value : values) {
        context.write(key, new Text(watcher.describe(value.datum())));
      }
    }
  }

  /** Its keys are Strings or Utf8s, as they were read, and the two go to different parts. */
  public static class ByText
      extends Mapper<AvroKey<GenericRecord>, AvroValue<CharSequence>, AvroKey<CharSequence>, IntWritable> {
    @Override
    protected void map(AvroKey<GenericRecord> key, AvroValue<CharSequence> value, Context context)
        throws IOException, InterruptedException {
      CharSequence text = (CharSequence) key.datum().get("text");
      if (text != null) {
        context.write(new AvroKey<>(text), new IntWritable(value.datum().length()));
        context.write(new AvroKey<CharSequence>(new Utf8(text + "é")), new IntWritable(key.hashCode()));
      }
    }
  }

  public static class ToRow extends Mapper<AvroKey<GenericRecord>, NullWritable, Void, GenericRecord> {
    @Override
    protected void map(AvroKey<GenericRecord> key, NullWritable none, Context context)
        throws IOException, InterruptedException {
      context.write(null, key.datum());
    }
  }

  public static class FromRow extends Mapper<Void, GenericRecord, Text, NullWritable> {
    private final Watcher watcher = new Watcher();

    @Override
    protected void map(Void none, GenericRecord row, Context context) throws IOException, InterruptedException {
      context.write(new Text(watcher.describe(row)), NullWritable.get());
    }
  }

  public static void main(String[] args) throws Exception {
    Configuration conf = new Configuration();
    Path out = new Path(args[1]);
    writeAndRead(conf, out);
    if (args[0].equals("parquet")) {
      throughParquet(conf, out);
    } else if (args[0].equals("old")) {
      throughOldFormats(conf, out);
    } else {
      throughShuffles(conf, out, args[0].equals("generic"));
    }
  }

  static void writeAndRead(Configuration conf, Path out) throws IOException {
    FileSystem files = FileSystem.getLocal(conf);
    Path data = new Path(out, "data/all.avro");
    try (PrintStream log = new PrintStream(files.create(new Path(out, "log")))) {
      try (DataFileWriter<GenericRecord> writer = new DataFileWriter<>(new GenericDatumWriter<GenericRecord>(ALL))) {
        writer.setCodec(CodecFactory.deflateCodec(3)).setMeta("by", "é").create(ALL, files.create(data));
        Random r = new Random(1);
        for (int i = 0; i < 100; i++) {
          writer.append(random(r));
        }
        Object[] wrong = {null, "1", 1, 1.5f, true};
        for (Schema.Field field : ALL.getFields()) {
          for (Object value : wrong) {
            GenericRecord record = random(r);
            record.put(field.name(), value);
            try {
              writer.append(record);
            } catch (DataFileWriter.AppendWriteException e) {
              log.println(record + " " + e.getCause().getClass().getName());
            }
          }
        }
      }
      try {
        random(new Random(2)).get("missing");
      } catch (AvroRuntimeException e) {
        log.println(e + " " + KEY + " " + FEW + " " + random(new Random(2)).equals(random(new Random(2))));
      }
      Watcher watcher = new Watcher();
      try (DataFileReader<GenericRecord> reader = new DataFileReader<>(new FsInput(data, conf), new GenericDatumReader<>())) {
        log.println(reader.getSchema() + reader.getMetaString("by") + reader.getMetaString("none"));
        for (GenericRecord record = null; reader.hasNext(); ) {
          record = reader.next(record);
          log.println(watcher.describe(record));
        }
      }
      try (DataFileStream<GenericRecord> stream = new DataFileStream<>(files.open(data), new GenericDatumReader<>(FEW))) {
        for (GenericRecord record : stream) {
          log.println(record);
        }
      }
    }
  }

  static void throughShuffles(Configuration conf, Path out, boolean isGeneric) throws Exception {
    Job first = newJob(conf, out, "data", "pairs", 3);
    first.setInputFormatClass(AvroKeyInputFormat.class);
    first.setMapperClass(ByRecord.class);
    AvroJob.setMapOutputKeySchema(first, KEY);
    AvroJob.setMapOutputValueSchema(first, ALL);
    first.setReducerClass(Watch.class);
    AvroJob.setOutputKeySchema(first, KEY);
    first.setOutputFormatClass(AvroKeyValueOutputFormat.class);

    Job second = newJob(conf, out, "pairs/part-r-00001.avro", "text", 4);
    second.setInputFormatClass(AvroKeyValueInputFormat.class);
    AvroJob.setInputKeySchema(second, KEY);
    AvroJob.setInputValueSchema(second, Schema.create(Schema.Type.STRING));
    second.setMapperClass(ByText.class);
    AvroJob.setMapOutputKeySchema(second, Schema.create(Schema.Type.STRING));
    second.setReducerClass(IntSumReducer.class);
    second.setMapOutputValueClass(IntWritable.class);
    if (isGeneric) {
      AvroJob.setDataModelClass(first, GenericData.class);
      AvroJob.setDataModelClass(second, GenericData.class);
    }
    run(first);
    run(second);
  }

  static void throughParquet(Configuration conf, Path out) throws Exception {
    Job write = newJob(conf, out, "data", "rows", 0);
    write.setInputFormatClass(AvroKeyInputFormat.class);
    write.setMapperClass(ToRow.class);
    write.setOutputFormatClass(AvroParquetOutputFormat.class);
    AvroParquetOutputFormat.setSchema(write, ALL);
    AvroParquetOutputFormat.setCompression(write, CompressionCodecName.GZIP);
    run(write);
    for (String name : new String[] {"whole", "projected"}) {
      Job read = newJob(conf, out, "rows", name, 0);
      read.setInputFormatClass(AvroParquetInputFormat.class);
      read.setMapperClass(FromRow.class);
      if (name.equals("projected")) {
        AvroParquetInputFormat.setRequestedProjection(read, FEW);
      }
      run(read);
    }
  }

  public static class Old extends MapReduceBase
      implements org.apache.hadoop.mapred.Mapper<AvroWrapper<GenericRecord>, NullWritable, AvroWrapper<String>, NullWritable> {
    private final Watcher watcher = new Watcher();

    @Override
    public void map(AvroWrapper<GenericRecord> key, NullWritable none,
        OutputCollector<AvroWrapper<String>, NullWritable> output, Reporter reporter) throws IOException {
      output.collect(new AvroWrapper<>(watcher.describe(key.datum())), none);
    }
  }

  static void throughOldFormats(Configuration conf, Path out) throws IOException {
    JobConf job = new JobConf(conf);
    job.setInputFormat(AvroInputFormat.class);
    job.setMapperClass(Old.class);
    job.setNumReduceTasks(0);
    job.setOutputFormat(AvroOutputFormat.class);
    job.set(org.apache.avro.mapred.AvroJob.OUTPUT_SCHEMA, Schema.create(Schema.Type.STRING).toString());
    org.apache.hadoop.mapred.FileInputFormat.addInputPath(job, new Path(out, "data"));
    org.apache.hadoop.mapred.FileOutputFormat.setOutputPath(job, new Path(out, "old"));
    JobClient.runJob(job);
  }

  static Job newJob(Configuration conf, Path out, String from, String to, int reducers) throws IOException {
    Job job = Job.getInstance(conf, to);
    FileInputFormat.addInputPath(job, new Path(out, from));
    FileOutputFormat.setOutputPath(job, new Path(out, to));
    job.setNumReduceTasks(reducers);
    return job;
  }

  static void run(Job job) throws Exception {
    if (!job.waitForCompletion(true)) {
      System.exit(1);
    }
  }
}
