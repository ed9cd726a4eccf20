import com.fasterxml.jackson.databind.JsonNode;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.Map;
import javax.tools.ToolProvider;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.util.Tool;
import org.apache.hadoop.util.ToolRunner;

/** Compiles the Tool whose source is among the files, as JOB.java, and runs it on in and out. */
public class SourceProbe extends JobProbe {
  @Override
  void run(JsonNode question, Configuration conf, Path dir, Map<String, Object> answer)
      throws Exception {
    String name = question.get("job").asText();
    String source = dir.resolve(name + ".java").toString();
    if (ToolProvider.getSystemJavaCompiler().run(null, null, null, "-proc:none", source) != 0) {
      throw new IllegalStateException(name + " does not compile");
    }
    conf.setInt("mapreduce.client.progressmonitor.pollinterval", 5);
    Thread thread = Thread.currentThread();
    ClassLoader usual = thread.getContextClassLoader();
    try (URLClassLoader loader = new URLClassLoader(new URL[] {dir.toUri().toURL()})) {
      thread.setContextClassLoader(loader);
      conf.setClassLoader(loader);
      Tool tool = (Tool) loader.loadClass(name).getConstructor().newInstance();
      if (ToolRunner.run(conf, tool, new String[] {dir + "/in", dir + "/out"}) != 0) {
        answer.put("error", awaitFailure());
      }
    } finally {
      thread.setContextClassLoader(usual);
    }
  }
}
