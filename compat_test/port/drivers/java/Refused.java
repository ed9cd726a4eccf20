import org.apache.hadoop.mapred.*;

/** What Hadoop can do and a translation cannot. That must stop, whatever is caught. */
public class Refused {
  public static void main(String[] args) {
    OldDrivers.start(args);
    try {
      if (args[2].equals("chain")) {
        JobClient.runJob(OldDrivers.keeping("kept-by-reference", false));
      } else {
        Counters counters = JobClient.runJob(OldDrivers.job("identity")).getCounters();
        long sum = 0;
        for (Counters.Counter counter : counters.getGroup("org.apache.hadoop.mapreduce.TaskCounter")) {
          sum += counter.getValue();
        }
        System.err.println(sum);
      }
    } catch (Exception e) {
      System.out.print("caught ");
    }
    System.out.print("done");
  }
}
