import com.fasterxml.jackson.databind.JsonNode;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileAlreadyExistsException;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.s3a.S3AFileSystem;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.apache.hadoop.mapreduce.lib.input.InvalidInputException;
import org.apache.hadoop.mapreduce.lib.input.TextInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.lib.output.TextOutputFormat;
import software.amazon.awssdk.core.sync.RequestBody;
import software.amazon.awssdk.services.s3.S3Client;

/** Plants keys with raw requests, and tells what each step gives when it starts from those keys. */
public class LayoutProbe extends BucketProbe {
  private S3Client raw;

  record Outcome(List<String> lines, String error, List<String> changes) {}

  @Override
  public Object answer(JsonNode layout) throws Exception {
    Configuration conf = configuration(layout.path("conf"));
    conf.set("fs.s3.impl", S3AFileSystem.class.getName()); // Hadoop serves s3:// only if it is told how.
    FileSystem.closeAll(); // A cached one would keep the last layout's settings.
    raw = ((S3AFileSystem) path("").getFileSystem(conf)).getS3AInternals().getAmazonS3Client("planting");

    Map<String, Long> planted = plant(layout.path("keys"));
    List<Outcome> outcomes = new ArrayList<>();
    for (JsonNode step : layout.get("steps")) {
      List<String> lines = List.of();
      String error = "";
      try {
        lines = take(step, conf).stream().map(line -> line.replace(bucket, "BUCKET")).toList();
      } catch (IOException | IllegalArgumentException e) {
        error = kindOf(e);
      }
      List<String> changes = changesSince(planted);
      outcomes.add(new Outcome(lines, error, changes));
      if (!changes.isEmpty()) {
        plant(layout.path("keys"));
      }
    }
    return outcomes;
  }

  private List<String> take(JsonNode step, Configuration conf) throws Exception {
    String name = step.get(1).asText();
    Path path = name.contains("://") ? new Path(name.replace("BUCKET", bucket)) : path(name);
    FileSystem fs = path.getFileSystem(conf);
    String op = step.get(0).asText();
    switch (op) {
      case "stat" -> {
        return describe(fs.getFileStatus(path));
      }
      case "list" -> {
        return describe(fs.listStatus(path));
      }
      case "glob" -> {
        FileStatus[] matches = fs.globStatus(path);
        if (matches == null) {
          throw new FileNotFoundException();
        }
        return describe(matches);
      }
      case "read" -> {
        try (InputStream in = fs.open(path)) {
          return List.of(new String(in.readAllBytes(), StandardCharsets.UTF_8));
        } catch (FileNotFoundException e) {
          require(!fs.exists(path)); // Java throws this for a directory too, which Go tells apart.
          throw e;
        }
      }
      case "splits", "recursive-splits" -> {
        Job job = Job.getInstance(conf);
        FileInputFormat.addInputPath(job, path);
        FileInputFormat.setInputDirRecursive(job, op.equals("recursive-splits"));
        // A subdirectory gets a split, and fails the job only when a map opens it.
        for (InputSplit split : new TextInputFormat().getSplits(job)) {
          require(split.getLength() > 0 || fs.getFileStatus(((FileSplit) split).getPath()).isFile());
        }
        return splits(job);
      }
      case "output" -> {
        Job job = Job.getInstance(conf);
        FileOutputFormat.setOutputPath(job, path);
        new TextOutputFormat<>().checkOutputSpecs(job);
      }
      case "create" -> {
        try (OutputStream out = fs.create(path, false)) {
          out.write("new".getBytes());
        }
      }
      case "mkdirs" -> require(fs.mkdirs(path));
      case "delete" -> require(fs.delete(path, true) || !fs.exists(path));
      case "rename" -> require(fs.rename(path, path(step.get(2).asText())));
      default -> throw new UnsupportedOperationException(op);
    }
    return List.of();
  }

  private static void require(boolean done) throws IOException {
    if (!done) {
      throw new IOException("the call returned false");
    }
  }

  private static String kindOf(Exception e) {
    if (e instanceof FileNotFoundException || e instanceof InvalidInputException) {
      return "not found";
    }
    if (e instanceof FileAlreadyExistsException || e instanceof org.apache.hadoop.mapred.FileAlreadyExistsException) {
      return "exists";
    }
    return "refused";
  }

  private static List<String> describe(FileStatus... all) {
    return Arrays.stream(all)
        .map(s -> s.getPath() + (s.isDirectory() ? " is a directory" : " has " + s.getLen() + " in blocks of " + s.getBlockSize()))
        .toList();
  }

  private Map<String, Long> plant(JsonNode keys) {
    sizes().keySet().forEach(key -> raw.deleteObject(request -> request.bucket(bucket).key(key)));
    keys.fields().forEachRemaining(
        e -> raw.putObject(request -> request.bucket(bucket).key(e.getKey()), RequestBody.fromString(e.getValue().asText())));
    return sizes();
  }

  private Map<String, Long> sizes() {
    Map<String, Long> sizes = new TreeMap<>();
    raw.listObjectsV2(request -> request.bucket(bucket).encodingType("url")).contents().forEach(o -> sizes.put(o.key(), o.size()));
    return sizes;
  }

  /** Returns "+KEY SIZE" for each object that has come, and "-KEY SIZE" for each that has gone. */
  private List<String> changesSince(Map<String, Long> before) {
    Map<String, Long> after = sizes();
    List<String> changes = new ArrayList<>();
    after.entrySet().stream().filter(e -> !before.entrySet().contains(e)).forEach(e -> changes.add("+" + e.getKey() + " " + e.getValue()));
    before.entrySet().stream().filter(e -> !after.entrySet().contains(e)).forEach(e -> changes.add("-" + e.getKey() + " " + e.getValue()));
    return changes;
  }
}
