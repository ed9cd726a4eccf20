import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.function.Function;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;

/** What the readers of one file's declarations, statements and expressions share. */
final class Context {
  final Trees trees;
  final Types types;
  final Elements elements;
  final Source source;
  final Symbols symbols;
  final Missing missing;
  /** The classes around the code that is being read, innermost first. */
  final Deque<TypeElement> classes = new ArrayDeque<>();

  Context(JavacTask task, Source source, Symbols symbols, Missing missing) {
    trees = Trees.instance(task);
    types = task.getTypes();
    elements = task.getElements();
    this.source = source;
    this.symbols = symbols;
    this.missing = missing;
  }

  static <A, B> List<B> map(List<? extends A> list, Function<A, B> f) {
    List<B> mapped = new ArrayList<>();
    if (list != null) {
      list.forEach(item -> mapped.add(f.apply(item)));
    }
    return mapped;
  }

  /** Calls a getter that Java 8 lacks, and returns null if this JDK's interface lacks it too. */
  @SuppressWarnings("unchecked")
  static <T> T newer(Tree tree, String getter) {
    try {
      return (T) tree.getKind().asInterface().getMethod(getter).invoke(tree);
    } catch (ReflectiveOperationException e) {
      return null;
    }
  }

  /** Returns a method's signature as a member of a type. */
  static ExecutableType signature(Types types, TypeMirror owner, ExecutableElement method) {
    return (ExecutableType) types.asMemberOf((DeclaredType) owner, method);
  }

  long start(Tree tree) {
    return trees.getSourcePositions().getStartPosition(source.unit, tree);
  }

  long end(Tree tree) {
    return trees.getSourcePositions().getEndPosition(source.unit, tree);
  }

  /** Reports whether javac made the tree up. */
  boolean isImplicit(Tree tree) {
    return end(tree) <= start(tree);
  }

  List<Object> at(Tree tree) {
    return at(start(tree), end(tree));
  }

  List<Object> at(long start, long end) {
    return Arrays.asList(source.index, Math.max(0, start), Math.max(0, Math.max(start, end)));
  }

  String text(Tree tree) {
    return isImplicit(tree) ? "" : source.text.substring((int) start(tree), (int) end(tree));
  }

  /** Returns a problem that is not one of javac's errors. */
  Problem problem(Tree tree, String message) {
    return new Problem(source, start(tree), message, null).asUntranslated();
  }

  Problem unsupported(Tree tree) {
    String kind = tree.getKind().name().toLowerCase(java.util.Locale.ROOT).replace('_', ' ');
    return problem(tree, "this form of Java is not translated: " + kind);
  }

  /** Gives up the statement if a class is missing. */
  void require(Tree tree, String absent) {
    if (absent != null) {
      throw missing.problem(source, start(tree), null, absent);
    }
  }

  /** Returns a tree's type, or gives up the statement if that cannot be trusted. */
  TypeMirror type(TreePath path) {
    TypeMirror type = trees.getTypeMirror(path);
    if (type == null) {
      throw problem(path.getLeaf(), "javac could not tell the type of this, because of other errors");
    }
    String absent = missing.inUseOf(type);
    if (absent != null) {
      String inFull = missing.inTree(path.getParentPath(), path.getLeaf());
      require(path.getLeaf(), inFull == null ? absent : inFull);
    }
    return type;
  }

  /** Returns the variable or method that a tree names, or gives up the statement. */
  <E extends Element> E element(TreePath path, Class<E> kind) {
    Element element = trees.getElement(path);
    if (!kind.isInstance(element)) {
      require(path.getLeaf(), missing.inTree(path.getParentPath(), path.getLeaf()));
      throw problem(path.getLeaf(), "javac could not resolve this, because of other errors");
    }
    require(path.getLeaf(), missing.inSignature(element));
    return kind.cast(element);
  }

  /**
   * Returns the best explanation of what is wrong within a tree, or null. It is javac's own error,
   * unless only what was thrown names a missing class.
   */
  Problem explain(Tree tree, Problem thrown) {
    List<Problem> all = source.claim(start(tree), end(tree));
    if (thrown != null) {
      all.add(thrown);
    }
    for (Problem problem : all) {
      if (problem.missing != null && !problem.missing.startsWith("<")) {
        return problem;
      }
    }
    return all.isEmpty() ? null : blame(all.get(0));
  }

  /** Puts an error down to a missing supertype of a class around it, if there is one. */
  Problem blame(Problem problem) {
    String absent = problem.missing != null ? null : Missing.first(classes, missing::amongAncestors);
    return absent == null ? problem : missing.problem(source, problem.offset, null, absent);
  }

  /** Returns what was thrown as a problem. Javac's API fails in its own ways on code with errors. */
  Problem asProblem(Tree tree, RuntimeException e) {
    return e instanceof Problem ? (Problem) e : problem(tree, "javac could not describe this: " + e);
  }
}
