import java.io.*;
import org.apache.hadoop.io.*;

// Nothing here calls these methods, so they must be right for any caller in Go.
public class Visit implements Writable {
  private static int version = 1; //: static(version, DriverOnly)
  private String page; //: null(page)
  private String agent = "", referrer = ""; //: !null(agent) null(referrer)
  private Text note = new Text(); //: null(note)

  public static void setVersion(int v) { version = v; }

  public void setAgent(String agent) { this.agent = agent; }

  public void setReferrer(String referrer) { if (referrer == null) agent = ""; this.referrer = referrer; }

  public void setNote(Text note) { this.note = note; }

  public void readFields(DataInput in) throws IOException { page = in.readUTF(); } //: caught(readFields)

  public void write(DataOutput out) {}

  public boolean equals(Object other) { return other == this; } //: null(other)
}
