import java.net.URI;
import java.util.Arrays;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.util.StringUtils;

/** Configuration and Path. */
public class HadoopSettings {
  static void settings() {
    Configuration c = new Configuration();
    c.set("a", " 0x10 ");
    c.set("list", "x,, y ,");
    c.set("blank", "");
    c.set("both", "${a}|${none}");
    c.setFloat("f", 5.049754E9f);
    c.setStrings("numbers", "1", " 2");
    c.setIfUnset("io.file.buffer.size", "1");
    for (String name : new String[] {"a", "list", "blank", "both", "f", "none", "io.file.buffer.size", "fs.default.name"}) {
      System.out.println("[" + c.get(name) + "|" + c.get(name, "${a}") + "|" + c.get(name, null) + "|" + c.getTrimmed(name) + "|" + c.getRaw(name) + "]");
      System.out.println(Arrays.toString(c.getStrings(name)) + Arrays.toString(c.getTrimmedStrings(name)) + Arrays.toString(c.getStrings(name, "d")));
      try {
        System.out.println(c.getBoolean(name, true) + " " + c.getInt(name, -1));
      } catch (NumberFormatException e) {
        System.out.println("no number");
      }
    }
    System.out.println(Arrays.toString(c.getInts("numbers")) + c.getPropertySources("a")[0] + c.getPropertySources("io.map.index.interval")[0]);
    try {
      c.set("a", c.get("none"));
    } catch (IllegalArgumentException e) {
      System.out.println(e.getMessage());
    }
    Configuration copy = new Configuration(c);
    copy.unset("a");
    System.out.println(copy.get("a") + c.get("a") + new Configuration(false).get("fs.defaultFS"));
  }

  static void paths() throws Exception {
    String[] names = {"a", "a/b/", ".", "./a", "../a", "/", "/a//b", "file:///a", "hdfs://nn:8020", "hdfs://nn/a b/%20é", "//h/a", "a/.."};
    for (String name : names) {
      Path p = new Path(name);
      System.out.println(p + "|" + p.getName() + "|" + p.getParent() + "|" + p.isAbsolute() + "|" + p.toUri().getPath() + "|" + p.suffix(".x"));
      for (String child : new String[] {"c/d", "/c", "../c", "file:/c", "//g/c", "."}) {
        if (!name.startsWith("hdfs://nn:") && !(name.equals("/") || name.equals("/a//b")) || !child.startsWith("..")) {
          System.out.println("  " + new Path(p, child) + " " + new Path(name, child).equals(p));
        }
      }
    }
    System.out.println(new Path(new URI("file:/a%20b")) + " " + new Path("/a b").toUri() + " " + new Path("/a").compareTo(new Path("/c")));
    System.out.println(new Path("x").makeQualified(new URI("hdfs://nn/"), new Path("/user/u")));
    for (String bad : new String[] {"", "a:b"}) {
      try {
        System.out.println(new Path(bad));
      } catch (IllegalArgumentException e) {
        System.out.println("no path");
      }
    }
    for (String s : new String[] {"", ",", "a,,b,,", ",a"}) {
      System.out.println(StringUtils.split(s, ',').length + StringUtils.join("|", StringUtils.split(s, ',')));
    }
  }

  static void run() throws Exception {
    settings();
    paths();
  }
}
