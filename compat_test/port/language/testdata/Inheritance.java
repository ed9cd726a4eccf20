import java.util.*;

public class Inheritance {
  /** A shape, with a <code>name</code>. */
  abstract static class Shape implements Comparable<Shape> {
    private static int made;
    protected final String name;
    final String early;

    Shape(String name) {
      this.name = name;
      early = describe(); // The subclass has no values yet.
      made++;
    }

    abstract double area();

    String describe() { return name + " " + area(); }

    private String secret() { return "shape of " + area(); }

    String tell(Shape other) { return other.secret(); }

    Shape self() { return this; }

    public int compareTo(Shape other) { return Double.compare(area(), other.area()); }

    public String toString() { return "<" + describe() + ">"; }
  }

  static class Rect extends Shape {
    double width = 1, height = 0;
    String name = "hidden";

    Rect(double width, double height) { this("rect", width, height); }

    Rect(String name, double width, double height) {
      super(name);
      this.width *= width;
      this.height += height;
    }

    double area() { return width * height; }

    String secret() { return "no override"; }

    Rect self() { return this; }
  }

  static class Square extends Rect {
    Square(double side) { super("square", side, side); }

    String describe() { return "a " + super.describe(); }
  }

  interface Greeter {
    int LOUD = 3;

    String name();

    boolean equals(Object other);

    default String greet() { return "hello " + name() + marks(); }

    private String marks() { return "!".repeat(LOUD); }

    static Greeter of(String name) { return () -> name; }
  }

  interface Polite extends Greeter {
    default String greet() { return Greeter.super.greet() + " please"; }
  }

  static class Named {
    public String name() { return "named"; }
  }

  static class Butler extends Named implements Polite {}

  /** It has Greeter's methods, but is none. */
  static class Impostor {
    public String name() { return "x"; }

    public String greet() { return "y"; }
  }

  static class Overloads {
    int size;

    int size() { return size; }

    String of(int x) { return "int"; }

    String of(long x) { return "long"; }

    String of(Object x) { return "object"; }

    String of(String... x) { return "strings " + x.length; }

    boolean equals(Overloads other) { return true; }

    int readByte() { return 7; }

    String type(int range, int func, String err, int len, int self) { return err + range + func + len + self; }
  }

  static class Counted implements Cloneable {
    int[] shared = {1};
    int own = 1;

    public Counted clone() {
      try {
        return (Counted) super.clone();
      } catch (CloneNotSupportedException e) {
        throw new RuntimeException(e);
      }
    }
  }

  static void run() {
    List<Shape> shapes = new ArrayList<>();
    shapes.add(new Rect(2, 3));
    shapes.add(new Square(2));
    Collections.sort(shapes);
    for (Shape shape : shapes) {
      System.out.println(shape + " " + shape.early + " " + shape.name + " " + ((Rect) shape).name);
      System.out.println(shape.tell(shapes.get(0)) + " " + ((Rect) shape).secret() + " " + (shape instanceof Square));
      System.out.println(shape.self() == shape);
      System.out.println(((Rect) shape).self().width + " " + shape.getClass().getSimpleName() + " " + shape.getClass().getName());
    }
    System.out.println(Shape.made);
    try {
      System.out.println((Square) shapes.get(1));
    } catch (ClassCastException e) {
      System.out.println("no square");
    }

    for (Object o : new Object[] {new Butler(), Greeter.of("you"), new Impostor()}) {
      System.out.println(o instanceof Greeter ? ((Greeter) o).greet() : "no greeter");
    }

    Greeter butler = new Butler();
    System.out.println(butler.equals(butler) + " " + butler.equals(new Butler()));

    Overloads o = new Overloads();
    System.out.println(o.of(1) + o.of(1L) + o.of(o) + o.of("a", "b") + o.size() + o.readByte() + o.type(1, 2, "e", 3, 4));
    System.out.println(o.equals(new Overloads()) + " " + o.equals((Object) new Overloads()));
    System.out.println(new Impostor() == new Impostor());

    Counted first = new Counted(), second = first.clone();
    second.shared[0]++;
    second.own++;
    System.out.println(first.shared[0] + " " + first.own);
  }
}
