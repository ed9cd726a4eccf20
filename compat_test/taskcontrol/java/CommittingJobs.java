import java.io.FileWriter;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.JobStatus;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.OutputCommitter;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.apache.hadoop.mapreduce.lib.output.FileOutputCommitter;
import org.apache.hadoop.mapreduce.lib.output.NullOutputFormat;
import org.apache.hadoop.mapreduce.lib.output.TextOutputFormat;

/** The twin of committing.go. */
public class CommittingJobs {
  static void note(Configuration conf, String call) throws IOException {
    try (FileWriter log = new FileWriter(conf.get("test.log"), true)) {
      log.write(call + "\n");
    }
    if (conf.getStringCollection("test.fail").contains(call)) {
      throw new IOException("planned failure");
    }
    if (conf.getStringCollection("test.die").contains(call)) {
      Runtime.getRuntime().halt(9);
    }
  }

  static void note(TaskAttemptContext context, String call) throws IOException {
    TaskAttemptID id = context.getTaskAttemptID();
    note(context.getConfiguration(), id.toString().split("_", 4)[3] + " " + call);
  }

  public static class Noting extends FileOutputCommitter {
    Noting(TaskAttemptContext context) throws IOException {
      super(TextOutputFormat.getOutputPath(context), context);
    }

    @Override
    public void setupJob(JobContext job) throws IOException {
      note(job.getConfiguration(), "setupJob");
      super.setupJob(job);
    }

    @Override
    public void setupTask(TaskAttemptContext attempt) throws IOException {
      note(attempt, "setupTask");
      super.setupTask(attempt);
    }

    @Override
    public boolean needsTaskCommit(TaskAttemptContext attempt) throws IOException {
      note(attempt, "needsTaskCommit");
      return super.needsTaskCommit(attempt) || attempt.getConfiguration().getBoolean("test.always", false);
    }

    @Override
    public void commitTask(TaskAttemptContext attempt) throws IOException {
      note(attempt, "commitTask");
      super.commitTask(attempt);
    }

    @Override
    public void abortTask(TaskAttemptContext attempt) throws IOException {
      note(attempt, "abortTask");
      super.abortTask(attempt);
    }

    @Override
    public void commitJob(JobContext job) throws IOException {
      note(job.getConfiguration(), "commitJob");
      super.commitJob(job);
    }

    @Override
    public void abortJob(JobContext job, JobStatus.State state) throws IOException {
      note(job.getConfiguration(), "abortJob " + state);
      super.abortJob(job, state);
    }
  }

  public static class Files extends TextOutputFormat<Object, Object> {
    @Override
    public OutputCommitter getOutputCommitter(TaskAttemptContext context) throws IOException {
      return new Noting(context);
    }
  }

  public static class NoFiles extends NullOutputFormat<Object, Object> {
    @Override
    public OutputCommitter getOutputCommitter(TaskAttemptContext context) {
      try {
        return new Noting(context);
      } catch (IOException e) {
        throw new IllegalStateException(e);
      }
    }

    @Override
    public RecordWriter<Object, Object> getRecordWriter(TaskAttemptContext context) {
      return new RecordWriter<>() {
        @Override
        public void write(Object key, Object value) throws IOException {
          note(context, "write");
        }

        @Override
        public void close(TaskAttemptContext unused) throws IOException {
          note(context, "close");
        }
      };
    }
  }

  public static class NotingMapper extends Mapper<LongWritable, Text, LongWritable, Text> {
    @Override
    protected void cleanup(Context context) throws IOException {
      note(context, "cleanup");
    }
  }

  static Job newJob(Configuration conf) throws IOException {
    conf.setInt("mapreduce.fileoutputcommitter.algorithm.version", 1);
    Job job = Job.getInstance(conf);
    job.setMapperClass(NotingMapper.class);
    job.setOutputFormatClass(conf.getBoolean("test.directory", true) ? Files.class : NoFiles.class);
    return job;
  }
}
