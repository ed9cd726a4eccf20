import static org.apache.spark.sql.Encoders.BINARY;
import static org.apache.spark.sql.functions.expr;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.compress.SnappyCodec;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.lib.output.SequenceFileOutputFormat;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.SparkSession;
import scala.Tuple2;

/** The benchmark's jobs, with DataFrames. As a command: SparkJobs NAME PARTS IN OUT. */
public class SparkJobs {
  public static void main(String[] args) {
    if (args[0].equals("version")) {
      System.out.println("Spark " + org.apache.spark.package$.MODULE$.SPARK_VERSION());
      return;
    }
    SparkSession spark = SparkSession.builder().appName(args[0]).getOrCreate();
    int parts = Integer.parseInt(args[1]);
    String in = args[2];
    String out = args[3];
    switch (args[0]) {
      case "wordcount" -> spark.read().text(in)
          .selectExpr("explode(split(value, ' ')) AS word")
          .groupBy("word").count()
          .selectExpr("concat(word, '\t', count)")
          .write().text(out);
      // As in MapReduce, each part is sorted. One order over all would cost a pass for a sample.
      case "sort" -> spark.read().text(in)
          .repartition(parts, expr("substring_index(value, '\t', 1)"))
          .sortWithinPartitions("value")
          .write().text(out);
      case "maxtemp" -> spark.read().text(in)
          .selectExpr("int(left(value, 4)) AS year", "int(substring_index(substr(value, 21), 'C', 1)) AS celsius")
          .groupBy("year").agg(expr("max(celsius) AS hottest"))
          .selectExpr("concat(year, '\t', hottest, 'C')")
          .write().text(out);
      case "province" -> spark.read().text(in)
          .selectExpr(
              "substring_index(value, '\t', 1) AS phone",
              "bigint(substring_index(substring_index(value, '\t', 2), '\t', -1)) AS up",
              "bigint(substring_index(value, '\t', -1)) AS down")
          .groupBy("phone").agg(expr("sum(up) AS up"), expr("sum(down) AS down"))
          .selectExpr("concat(phone, '\t', up, '\t', down, '\t', up + down)")
          .write().text(out);
      case "terasort" -> teraSort(spark, parts, in, out);
      case "seqfile" -> sortSequenceFiles(spark, parts, in, out);
      default -> throw new IllegalArgumentException("no job " + args[0]);
    }
    spark.stop();
  }

  // DataFrames have no source or sink for these two formats, so RDDs read and write them.

  private static void teraSort(SparkSession spark, int parts, String in, String out) {
    var records = new JavaSparkContext(spark.sparkContext()).binaryRecords(in, 100);
    spark.createDataset(records.rdd(), BINARY())
        .repartitionByRange(parts, expr("value"))
        .sortWithinPartitions("value")
        .toJavaRDD()
        .mapToPair(record -> new Tuple2<>(record, NullWritable.get()))
        .saveAsNewAPIHadoopFile(out, byte[].class, NullWritable.class, BytesOutputFormat.class);
  }

  private static void sortSequenceFiles(SparkSession spark, int parts, String in, String out) {
    var context = new JavaSparkContext(spark.sparkContext());
    var conf = new Configuration(context.hadoopConfiguration());
    conf.setBoolean(FileOutputFormat.COMPRESS, true);
    conf.set(FileOutputFormat.COMPRESS_TYPE, "BLOCK");
    conf.set(FileOutputFormat.COMPRESS_CODEC, SnappyCodec.class.getName());
    var records = context.sequenceFile(in, Text.class, Text.class)
        .map(record -> new Tuple2<>(record._1().copyBytes(), record._2().copyBytes()));
    spark.createDataset(records.rdd(), Encoders.tuple(BINARY(), BINARY()))
        .repartition(parts, expr("_1"))
        .sortWithinPartitions("_1")
        .toJavaRDD()
        .mapToPair(record -> new Tuple2<>(new Text(record._1()), new Text(record._2())))
        .saveAsNewAPIHadoopFile(out, Text.class, Text.class, SequenceFileOutputFormat.class, conf);
  }

  /** Writes the bytes of each key, and no more. */
  public static class BytesOutputFormat extends FileOutputFormat<byte[], NullWritable> {
    @Override
    public RecordWriter<byte[], NullWritable> getRecordWriter(TaskAttemptContext task) throws IOException {
      Path path = getDefaultWorkFile(task, "");
      OutputStream file = new BufferedOutputStream(path.getFileSystem(task.getConfiguration()).create(path), 128 << 10);
      return new RecordWriter<>() {
        @Override
        public void write(byte[] record, NullWritable nothing) throws IOException {
          file.write(record);
        }

        @Override
        public void close(TaskAttemptContext task) throws IOException {
          file.close();
        }
      };
    }
  }
}
