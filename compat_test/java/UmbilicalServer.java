import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.Arrays;
import java.util.TreeSet;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.ipc.ProtobufRpcEngine2;
import org.apache.hadoop.ipc.ProtocolInfo;
import org.apache.hadoop.ipc.RPC;
import org.apache.hadoop.ipc.VersionedProtocol;
import org.apache.hadoop.mapred.AMFeedback;
import org.apache.hadoop.mapred.Counters;
import org.apache.hadoop.mapred.JvmTask;
import org.apache.hadoop.mapred.MapTask;
import org.apache.hadoop.mapred.MapTaskCompletionEventsUpdate;
import org.apache.hadoop.mapred.ReduceTask;
import org.apache.hadoop.mapred.Task;
import org.apache.hadoop.mapred.TaskAttemptID;
import org.apache.hadoop.mapred.TaskCompletionEvent;
import org.apache.hadoop.mapred.TaskStatus;
import org.apache.hadoop.mapred.TaskUmbilicalProtocol;
import org.apache.hadoop.mapreduce.FileSystemCounter;
import org.apache.hadoop.mapreduce.security.TokenCache;
import org.apache.hadoop.mapreduce.security.token.JobTokenIdentifier;
import org.apache.hadoop.mapreduce.security.token.JobTokenSecretManager;
import org.apache.hadoop.mapreduce.split.JobSplit.TaskSplitIndex;
import org.apache.hadoop.security.Credentials;
import org.apache.hadoop.security.token.Token;
import org.apache.hadoop.tools.proto.GetUserMappingsProtocolProtos.GetUserMappingsProtocolService;

/**
 * Serves the task protocol with Hadoop's RPC server and Writables, and prints each call as
 * they decode it. It writes the job's token to the file args[0]. For each line of input,
 * a dialect and a level of protection, it starts a server and prints the port.
 */
public class UmbilicalServer {
  static final String NAME = "org.apache.hadoop.mapred.TaskUmbilicalProtocol";
  static final String JOB = "1700000000000_0001";

  @ProtocolInfo(protocolName = NAME, protocolVersion = 19)
  public interface Version19 extends VersionedProtocol {}

  @ProtocolInfo(protocolName = NAME, protocolVersion = 1)
  public interface InProtobuf {}

  public static void main(String[] args) throws Exception {
    JobTokenSecretManager secrets = new JobTokenSecretManager();
    Token<JobTokenIdentifier> token = new Token<>(new JobTokenIdentifier(new Text("job_" + JOB)), secrets);
    token.setService(new Text("job_" + JOB));
    secrets.addTokenForJob("job_" + JOB, token);
    Credentials credentials = new Credentials();
    TokenCache.setJobToken(token, credentials);
    credentials.writeTokenStorageFile(new Path(args[0]), new Configuration());

    BufferedReader orders = new BufferedReader(new InputStreamReader(System.in));
    for (String order; (order = orders.readLine()) != null; ) {
      Configuration conf = new Configuration();
      conf.set("hadoop.rpc.protection", order.split(" ")[1]);
      RPC.Builder builder = new RPC.Builder(conf).setBindAddress("127.0.0.1").setSecretManager(secrets);
      switch (order.split(" ")[0]) {
        case "21" -> builder.setProtocol(TaskUmbilicalProtocol.class).setInstance(proxy(TaskUmbilicalProtocol.class));
        case "19" -> builder.setProtocol(Version19.class).setInstance(proxy(Version19.class));
        default -> {
          RPC.setProtocolEngine(conf, InProtobuf.class, ProtobufRpcEngine2.class);
          builder.setProtocol(InProtobuf.class).setInstance(GetUserMappingsProtocolService.newReflectiveBlockingService(null));
        }
      }
      RPC.Server server = builder.build();
      server.start();
      System.out.println(server.getPort());
    }
    System.exit(0);
  }

  static Object proxy(Class<?> protocol) {
    return Proxy.newProxyInstance(protocol.getClassLoader(), new Class<?>[] {protocol}, UmbilicalServer::answer);
  }

  static Object answer(Object proxy, Method method, Object[] args) throws Exception {
    if (method.getName().equals("getTask")) {
      String jvm = hidden(args[0].getClass(), "jvmId").get(args[0]).toString();
      System.out.println("getTask [" + jvm + "]");
      return task(jvm);
    }
    System.out.println(method.getName() + " " + Arrays.stream(args).map(UmbilicalServer::describe).toList());
    switch (method.getName()) {
      case "statusUpdate":
        AMFeedback feedback = new AMFeedback();
        feedback.setTaskFound(args[1] != null);
        return feedback;
      case "getMapCompletionEvents":
        return new MapTaskCompletionEventsUpdate(
            Arrays.stream(TaskCompletionEvent.Status.values()).map(UmbilicalServer::event).toArray(TaskCompletionEvent[]::new), false);
      case "canCommit":
        return true;
      default:
        return null;
    }
  }

  /** The container 1 is early, and 2 is not wanted. */
  static JvmTask task(String jvm) throws Exception {
    if (jvm.endsWith("_000001") || jvm.endsWith("_000002")) {
      return jvm.endsWith("1") ? null : new JvmTask(null, true);
    }
    Task task = new MapTask("", attempt("m_000002_1003"), 2, new TaskSplitIndex("hdfs://nn/job.split", 5_000_000_000L), 1);
    if (jvm.contains("_r_")) {
      task = new ReduceTask("", attempt("r_000002_1003"), 2, 77, 1);
      task.setEncryptedSpillKey(new byte[16]);
    }
    hidden(Task.class, "user").set(task, "ann");
    Counters counters = ((TaskStatus) hidden(Task.class, "taskStatus").get(task)).getCounters();
    counters.findCounter("HDFS", FileSystemCounter.BYTES_READ).increment(1);
    return new JvmTask(task, false);
  }

  static Field hidden(Class<?> owner, String name) throws Exception {
    Field field = owner.getDeclaredField(name);
    field.setAccessible(true);
    return field;
  }

  static TaskAttemptID attempt(String name) {
    return TaskAttemptID.forName("attempt_" + JOB + "_" + name);
  }

  static TaskCompletionEvent event(TaskCompletionEvent.Status status) {
    int n = status.ordinal();
    return new TaskCompletionEvent(n, attempt("m_00000" + n + "_0"), n, true, status, "http://" + status);
  }

  static String describe(Object argument) {
    if (!(argument instanceof TaskStatus status)) {
      return String.valueOf(argument);
    }
    TreeSet<String> counters = new TreeSet<>();
    for (Counters.Group group : status.getCounters()) {
      group.forEach(counter -> counters.add(counter.getName() + "=" + counter.getValue()));
    }
    String ends = status.getIsMap() ? "" + status.getMapFinishTime()
        : status.getShuffleFinishTime() + " " + status.getSortFinishTime() + " " + status.getFetchFailedMaps();
    return String.format("%s %s %s '%s' %s %s",
        status.getTaskID(), status.getPhase(), status.getProgress(), status.getStateString(), ends, counters);
  }
}
