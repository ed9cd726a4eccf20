import java.lang.reflect.*;
import java.util.*;

/**
 * Reads lines of a class's name and a row's signature, and prints a class with a call of each method that anyone may call.
 * A line that names no method is printed as an error.
 */
public class WriteCalls {
  static final String TEXT = "org.apache.hadoop.io.Text";

  public static void main(String[] args) throws Exception {
    System.out.println("public class Calls {");
    int count = 0;
    for (Scanner lines = new Scanner(System.in); lines.hasNext(); ) {
      Class<?> owner = Class.forName(lines.next(), false, WriteCalls.class.getClassLoader());
      String row = lines.next();
      List<Executable> found = find(owner, row.replace("super.", "").replace("super(", "new("));
      if (found.isEmpty() && !(owner.isInterface() && row.equals("super()"))) {
        System.err.println("There is no " + owner.getName() + "." + row);
      }
      for (Executable e : found) {
        if (!row.startsWith("super") && Modifier.isPublic(e.getModifiers())) {
          print(owner, e, count++);
        }
      }
    }
    System.out.println("}");
  }

  static List<Executable> find(Class<?> owner, String signature) {
    List<Executable> all = new ArrayList<>(List.of(owner.getDeclaredConstructors()));
    all.addAll(List.of(owner.getMethods()));
    for (Class<?> c = owner; c != null; c = c.getSuperclass()) {
      all.addAll(List.of(c.getDeclaredMethods()));
    }
    Map<String, Executable> found = new TreeMap<>();
    for (Executable e : all) {
      String name = e instanceof Method ? e.getName() : "new";
      StringJoiner own = new StringJoiner(",", name + "(", ")");
      for (Class<?> parameter : e.getParameterTypes()) {
        own.add(parameter.getSimpleName());
      }
      if (signature.equals(own.toString()) || signature.equals(name + "(*)")) {
        found.putIfAbsent(own.toString(), e);
      }
    }
    return new ArrayList<>(found.values());
  }

  static String nameOf(Class<?> c) {
    int count = c == Class.class || c == Enum.class ? 0 : c.getTypeParameters().length;
    return c.getCanonicalName() + (count == 0 ? "" : "<" + String.join(",", Collections.nCopies(count, TEXT)) + ">");
  }

  /** Prints a method that drops the result, and one that uses it. */
  static void print(Class<?> owner, Executable e, int number) {
    StringJoiner parameters = new StringJoiner(", "), arguments = new StringJoiner(", ", "(", ")");
    String callee = "new " + nameOf(owner);
    if (e instanceof Method && Modifier.isStatic(e.getModifiers())) {
      callee = owner.getCanonicalName() + "." + e.getName();
    } else if (e instanceof Method) {
      parameters.add(nameOf(owner) + " x");
      callee = "x." + e.getName();
    }
    for (Parameter p : e.getParameters()) {
      String type = p.getParameterizedType() instanceof TypeVariable && p.getType() != Enum.class ? TEXT : nameOf(p.getType());
      parameters.add(type.replace("java.lang.Enum", "Kind") + " " + p.getName());
      arguments.add(p.getName());
    }
    String format = "  public static %s%d(" + parameters + ") throws Exception { %s" + callee + arguments + "; }%n";
    if (number == 0) {
      System.out.println("  public enum Kind { ONE }");
    }
    System.out.printf(format, "void drop", number, "");
    if (!(e instanceof Method method && method.getReturnType() == void.class)) {
      System.out.printf(format, "Object use", number, "return ");
    }
  }
}
