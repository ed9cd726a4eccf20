import com.sun.source.util.JavacTask;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.TypeParameterElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.IntersectionType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.TypeVariable;
import javax.lang.model.type.UnionType;
import javax.lang.model.type.WildcardType;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;

/** Numbers the types, classes, methods and variables that are mentioned, and describes them. */
final class Symbols {
  // These lists are in the order of the constants of package tree.
  static final List<String> TYPE_KINDS =
      words("ERROR BOOLEAN BYTE SHORT CHAR INT LONG FLOAT DOUBLE VOID NULL DECLARED ARRAY TYPEVAR WILDCARD INTERSECTION UNION");
  private static final List<String> CLASS_KINDS = words("CLASS INTERFACE ENUM RECORD ANNOTATION_TYPE");
  private static final List<String> NESTINGS = words("TOP_LEVEL MEMBER LOCAL ANONYMOUS");
  private static final List<String> VARIABLE_KINDS =
      words("LOCAL_VARIABLE PARAMETER FIELD ENUM_CONSTANT EXCEPTION_PARAMETER RESOURCE_VARIABLE BINDING_VARIABLE");
  private static final List<String> MODIFIERS =
      words("PUBLIC PROTECTED PRIVATE ABSTRACT DEFAULT STATIC FINAL TRANSIENT VOLATILE SYNCHRONIZED NATIVE");

  /** The classes that the language and the rows of libraries rely on, though the source may not name them. */
  private static final List<String> ALWAYS =
      words("java.io.EOFException java.io.FileNotFoundException java.io.IOException java.io.UTFDataFormatException"
          + " java.io.UncheckedIOException java.io.UnsupportedEncodingException java.lang.ArithmeticException"
          + " java.lang.ArrayIndexOutOfBoundsException java.lang.ArrayStoreException java.lang.AssertionError"
          + " java.lang.Boolean java.lang.Byte java.lang.Character java.lang.Class java.lang.ClassCastException"
          + " java.lang.ClassNotFoundException java.lang.CloneNotSupportedException java.lang.Comparable"
          + " java.lang.Double java.lang.Enum java.lang.Error java.lang.Exception java.lang.Float"
          + " java.lang.IllegalAccessException java.lang.IllegalArgumentException java.lang.IllegalStateException"
          + " java.lang.IndexOutOfBoundsException java.lang.InstantiationException java.lang.Integer"
          + " java.lang.InterruptedException java.lang.Iterable java.lang.Long java.lang.NegativeArraySizeException"
          + " java.lang.NullPointerException java.lang.NumberFormatException java.lang.Object"
          + " java.lang.ReflectiveOperationException java.lang.RuntimeException java.lang.Short java.lang.String"
          + " java.lang.StringIndexOutOfBoundsException java.lang.Throwable java.lang.UnsupportedOperationException"
          + " java.net.MalformedURLException java.net.URISyntaxException java.nio.charset.CharacterCodingException"
          + " java.nio.file.NoSuchFileException java.security.GeneralSecurityException"
          + " java.security.NoSuchAlgorithmException java.text.ParseException java.time.DateTimeException"
          + " java.time.format.DateTimeParseException java.util.ConcurrentModificationException"
          + " java.util.EmptyStackException java.util.IllegalFormatException java.util.InputMismatchException"
          + " java.util.Iterator java.util.NoSuchElementException java.util.regex.PatternSyntaxException"
          + " joptsimple.OptionException org.apache.commons.cli.ParseException org.apache.hadoop.fs.ChecksumException"
          + " org.apache.hadoop.fs.FileAlreadyExistsException org.apache.hadoop.mapred.FileAlreadyExistsException"
          + " org.apache.hadoop.mapred.InvalidInputException org.apache.hadoop.mapred.InvalidJobConfException"
          + " org.apache.hadoop.mapreduce.counters.LimitExceededException"
          + " org.apache.hadoop.mapreduce.lib.input.InvalidInputException org.kohsuke.args4j.CmdLineException");

  final TypeElement object;
  private final Elements elements;
  private final Types types;
  private final Missing missing;
  private final Map<Object, Integer> ids = new HashMap<>();
  private final Deque<Element> undescribed = new ArrayDeque<>();
  private final List<Json> described = new ArrayList<>();
  private final Set<TypeMirror> openCaptures = new HashSet<>();
  private final Map<Element, Set<TypeElement>> ancestors = new HashMap<>();

  Symbols(JavacTask task, Missing missing) {
    elements = task.getElements();
    types = task.getTypes();
    this.missing = missing;
    object = elements.getTypeElement("java.lang.Object");
    ALWAYS.forEach(name -> id(elements.getTypeElement(name)));
    for (String name : words("toString hashCode equals")) {
      id(method(object, name));
    }
  }

  private static List<String> words(String text) {
    return Arrays.asList(text.split(" "));
  }

  /** Returns the first method with a name that a class declares. */
  static ExecutableElement method(TypeElement owner, String name) {
    for (ExecutableElement method : ElementFilter.methodsIn(owner.getEnclosedElements())) {
      if (method.getSimpleName().contentEquals(name)) {
        return method;
      }
    }
    return null;
  }

  /** Returns a number that nothing has yet. The first ones are those of the primitive types. */
  int newId(Object key) {
    ids.put(key, ids.size() + TYPE_KINDS.size());
    return ids.get(key);
  }

  Integer id(Element element) {
    if (element != null && !ids.containsKey(element)) {
      newId(element);
      undescribed.add(element);
    }
    return ids.get(element);
  }

  /** Returns the number of a type, in which a captured wildcard stands for its upper bound. */
  Integer type(TypeMirror type) {
    while (isCaptured(type)) {
      type = ((TypeVariable) type).getUpperBound();
    }
    return argument(type);
  }

  /** Is like {@link #type} for a type that a value is converted to. */
  Integer parameter(TypeMirror type) {
    TypeMirror lower = isCaptured(type) ? ((TypeVariable) type).getLowerBound() : null;
    return type(lower == null || lower.getKind() == TypeKind.NULL ? type : lower);
  }

  private static boolean isCaptured(TypeMirror type) {
    return type != null && type.getKind() == TypeKind.TYPEVAR
        && ((TypeVariable) type).asElement().getSimpleName().toString().startsWith("<");
  }

  private Integer argument(TypeMirror type) {
    if (type == null || type.getKind() == TypeKind.NONE) {
      return null;
    }
    int kind = TYPE_KINDS.indexOf(type.getKind().name());
    if (kind > 0 && kind <= TYPE_KINDS.indexOf("NULL")) {
      return kind;
    }
    Json json = isCaptured(type) ? capture((TypeVariable) type) : describe(type).put("Kind", Math.max(kind, 0));
    String key = json.toString();
    if (!ids.containsKey(key)) {
      described.add(json.put("id", newId(key)));
    }
    return ids.get(key);
  }

  private Json describe(TypeMirror type) {
    Json json = Json.of("Type");
    switch (type.getKind()) {
      case DECLARED:
        DeclaredType declared = (DeclaredType) type;
        return json.put("Class", id(declared.asElement()))
            .put("Args", Context.map(declared.getTypeArguments(), this::argument))
            .put("Outer", type(declared.getEnclosingType()));
      case ARRAY:
        return json.put("Elem", type(((ArrayType) type).getComponentType()));
      case TYPEVAR:
        return json.put("Param", id(((TypeVariable) type).asElement()));
      case WILDCARD:
        return wildcard(((WildcardType) type).getExtendsBound(), ((WildcardType) type).getSuperBound());
      case INTERSECTION:
        return json.put("Parts", Context.map(((IntersectionType) type).getBounds(), this::type));
      case UNION:
        return json.put("Parts", Context.map(((UnionType) type).getAlternatives(), this::type))
            .put("Upper", type(types.erasure(((DeclaredType) type).asElement().asType())));
      default:
        return json.put("Name", type.toString());
    }
  }

  /** Describes a captured wildcard as a wildcard. Its bound may mention it. */
  private Json capture(TypeVariable captured) {
    if (!openCaptures.add(captured)) {
      return wildcard(null, null);
    }
    TypeMirror lower = captured.getLowerBound();
    Json json = wildcard(captured.getUpperBound(), lower.getKind() == TypeKind.NULL ? null : lower);
    openCaptures.remove(captured);
    return json;
  }

  private Json wildcard(TypeMirror upper, TypeMirror lower) {
    return Json.of("Type")
        .put("Kind", TYPE_KINDS.indexOf("WILDCARD"))
        .put("Upper", type(upper == null ? object.asType() : upper))
        .put("Lower", type(lower));
  }

  /** Returns all that has been mentioned, with all that it mentions in turn. */
  List<Json> describeAll() {
    while (!undescribed.isEmpty()) {
      Element element = undescribed.remove();
      Json json;
      if (element instanceof TypeParameterElement) {
        json = describe((TypeParameterElement) element);
      } else if (element instanceof TypeElement) {
        json = describe((TypeElement) element).put("Modifiers", modifiers(element));
      } else if (element instanceof ExecutableElement) {
        json = describe((ExecutableElement) element).put("Modifiers", modifiers(element));
      } else {
        json = describe((VariableElement) element).put("Modifiers", modifiers(element));
      }
      described.add(json.put("id", id(element)));
    }
    return described;
  }

  private static int modifiers(Element element) {
    int bits = 0;
    for (Modifier modifier : element.getModifiers()) {
      int index = MODIFIERS.indexOf(modifier.name());
      bits |= index < 0 ? 0 : 1 << index;
    }
    return bits;
  }

  private Json describe(TypeParameterElement parameter) {
    Element owner = parameter.getGenericElement();
    List<Integer> bounds = Context.map(parameter.getBounds(), this::type);
    return Json.of("TypeParam")
        .put("Name", parameter.getSimpleName())
        .put(owner instanceof TypeElement ? "Class" : "Method", id(owner))
        .put("Bounds", bounds.isEmpty() ? Arrays.asList(type(object.asType())) : bounds);
  }

  private Json describe(TypeElement c) {
    boolean inner = c.asType().getKind() == TypeKind.DECLARED
        && ((DeclaredType) c.asType()).getEnclosingType().getKind() == TypeKind.DECLARED;
    List<TypeMirror> interfaces = new ArrayList<>(c.getInterfaces());
    interfaces.removeIf(type -> type.getKind() != TypeKind.DECLARED);
    boolean superclassMissing = c.getSuperclass().getKind() == TypeKind.ERROR;
    return Json.of("Class")
        .put("Name", elements.getBinaryName(c))
        .put("Simple", c.getSimpleName())
        .put("Package", elements.getPackageOf(c).getQualifiedName())
        .put("Kind", Math.max(0, CLASS_KINDS.indexOf(c.getKind().name())))
        .put("Nesting", NESTINGS.indexOf(c.getNestingKind().name()))
        .put("Outer", id(classAround(c)))
        .put("Inner", inner)
        .put("TypeParams", Context.map(c.getTypeParameters(), this::id))
        .put("Type", type(c.asType()))
        .put("Super", type(superclassMissing ? object.asType() : c.getSuperclass()))
        .put("Interfaces", Context.map(interfaces, this::type));
  }

  static TypeElement classAround(Element element) {
    do {
      element = element.getEnclosingElement();
    } while (element != null && !(element instanceof TypeElement));
    return (TypeElement) element;
  }

  private Json describe(ExecutableElement method) {
    TypeElement owner = classAround(method);
    List<Integer> overrides = new ArrayList<>();
    for (TypeElement ancestor : ancestors(owner)) {
      for (ExecutableElement other : ElementFilter.methodsIn(ancestor.getEnclosedElements())) {
        if (other.getSimpleName().equals(method.getSimpleName()) && elements.overrides(method, other, owner)) {
          overrides.add(id(other));
        }
      }
    }
    List<TypeMirror> thrown = new ArrayList<>(method.getThrownTypes());
    thrown.removeIf(type -> missing.inType(type) != null);
    return Json.of("Method")
        .put("Name", method.getKind() == ElementKind.CONSTRUCTOR ? "new" : method.getSimpleName())
        .put("Class", id(owner))
        .put("TypeParams", Context.map(method.getTypeParameters(), this::id))
        .put("Params", Context.map(method.getParameters(), this::id))
        .put("Varargs", method.isVarArgs())
        .put("Result", type(method.getReturnType()))
        .put("Throws", Context.map(thrown, this::type))
        .put("Overrides", overrides);
  }

  private Json describe(VariableElement variable) {
    String absent = missing.inSignature(variable);
    boolean invalid = absent != null && variable.asType().getKind() == TypeKind.ERROR;
    return Json.of("Variable")
        .put("Name", variable.getSimpleName())
        .put("Kind", Math.max(0, VARIABLE_KINDS.indexOf(variable.getKind().name())))
        .put("Type", invalid ? new Json().put("Name", absent) : type(variable.asType()))
        .put("Class", id(classAround(variable)))
        .put("Const", Constants.json(variable.getConstantValue()));
  }

  /** Returns a class and its supertypes: superclasses first, and Object last. */
  Set<TypeElement> ancestors(TypeElement c) {
    if (!ancestors.containsKey(c)) {
      List<TypeElement> all = new ArrayList<>();
      for (TypeElement s = c; s != null && s != object && !all.contains(s); s = classOf(s.getSuperclass())) {
        all.add(s);
      }
      for (int i = 0; i < all.size(); i++) {
        for (TypeMirror type : all.get(i).getInterfaces()) {
          if (classOf(type) != null && !all.contains(classOf(type))) {
            all.add(classOf(type));
          }
        }
      }
      all.add(object);
      ancestors.put(c, new LinkedHashSet<>(all));
    }
    return ancestors.get(c);
  }

  static TypeElement classOf(TypeMirror type) {
    return type.getKind() == TypeKind.DECLARED ? (TypeElement) ((DeclaredType) type).asElement() : null;
  }

  /** Lists the methods of superclasses that implement an interface only by way of this class. */
  List<Json> inherited(TypeElement c) {
    List<Json> found = new ArrayList<>();
    TypeElement superclass = classOf(c.getSuperclass());
    if (superclass == null) {
      return found;
    }
    for (TypeElement face : ancestors(c)) {
      if (face.getKind().isInterface() && !ancestors(superclass).contains(face)) {
        for (ExecutableElement wanted : ElementFilter.methodsIn(face.getEnclosedElements())) {
          ExecutableElement method = implementation(c, wanted);
          if (method != null && classAround(method) != c && classAround(method) != object) {
            found.add(new Json().put("Method", id(method)).put("Overridden", id(wanted)));
          }
        }
      }
    }
    return found;
  }

  private ExecutableElement implementation(TypeElement c, ExecutableElement wanted) {
    for (TypeElement ancestor : ancestors(c)) {
      for (ExecutableElement method : ElementFilter.methodsIn(ancestor.getEnclosedElements())) {
        if (!ancestor.getKind().isInterface() && method.getSimpleName().equals(wanted.getSimpleName())
            && !wanted.getModifiers().contains(Modifier.STATIC) && !method.getModifiers().contains(Modifier.PRIVATE)
            && types.isSubsignature(Context.signature(types, c.asType(), method), Context.signature(types, c.asType(), wanted))) {
          return method;
        }
      }
    }
    return null;
  }
}
