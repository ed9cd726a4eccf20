import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hdfs.DistributedFileSystem;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.input.TextInputFormat;

/** Does one thing to a path under the given settings, and answers with a list of strings. */
public class HdfsProbe implements Probe {
  @Override
  public Object answer(JsonNode question) throws Exception {
    Configuration conf = new Configuration();
    conf.setBoolean("fs.automatic.close", false); // "flush" leaves its file open.
    conf.setBoolean("fs.hdfs.impl.disable.cache", true);
    conf.setBoolean("fs.viewfs.impl.disable.cache", true);
    question.path("conf").fields().forEachRemaining(e -> conf.set(e.getKey(), e.getValue().asText()));
    Path path = new Path(question.get("path").asText());
    String argument = question.path("argument").asText();
    FileSystem fs = path.getFileSystem(conf);
    List<String> answer = new ArrayList<>();
    switch (question.get("op").asText()) {
      case "qualify" -> answer.add(fs.makeQualified(path).toString());
      case "describe" -> answer.add(describe(fs, path));
      case "digest" -> {
        for (FileStatus file : fs.listStatus(path)) {
          try (InputStream in = fs.open(file.getPath())) {
            answer.add(file.getPath().getName() + " " + DigestUtils.sha256Hex(in));
          }
        }
      }
      case "write" -> {
        try (FSDataOutputStream out = fs.create(path)) {
          Files.copy(java.nio.file.Path.of(argument), out);
        }
      }
      case "flush" -> {
        FSDataOutputStream out = fs.create(path);
        Files.copy(java.nio.file.Path.of(argument), out);
        out.hflush();
      }
      case "touch" -> fs.create(path).close();
      case "mkdir" -> fs.mkdirs(path);
      case "stripe" -> {
        DistributedFileSystem dfs = (DistributedFileSystem) fs;
        dfs.mkdirs(path);
        dfs.enableErasureCodingPolicy(argument);
        dfs.setErasureCodingPolicy(path, argument);
      }
      case "splits" -> {
        Job job = Job.getInstance(conf);
        TextInputFormat.addInputPath(job, path);
        new TextInputFormat().getSplits(job).forEach(split -> answer.add(split.toString()));
      }
      case "province" -> {
        String scratch = Files.createTempDirectory(java.nio.file.Path.of("").toAbsolutePath(), "job").toString();
        conf.set("hadoop.tmp.dir", scratch);
        conf.set("mapreduce.jobtracker.staging.root.dir", scratch + "/staging");
        conf.setInt("mapreduce.client.completion.pollinterval", 5);
        conf.setInt("mapreduce.task.io.sort.mb", 4);
        if (!Twins.newJob(conf, "province", path.toString(), argument).waitForCompletion(false)) {
          throw new IOException("the job failed");
        }
      }
      default -> throw new IllegalArgumentException(question.toString());
    }
    return answer;
  }

  private static String describe(FileSystem fs, Path path) throws IOException {
    FileStatus s = fs.getFileStatus(path);
    boolean open = s.isFile() && !((DistributedFileSystem) fs).isFileClosed(path);
    return String.format(
        "%s owner=%s replication=%d blocksize=%d length=%d open=%b",
        s.getPermission(), s.getOwner(), s.getReplication(), s.getBlockSize(), s.getLen(), open);
  }
}
