import com.sun.source.tree.ClassTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.WildcardType;
import javax.lang.model.util.Elements;
import javax.tools.Diagnostic;

/**
 * Tells which missing class is behind an error.
 *
 * <p>Javac reports a missing class where it is named, and then lets it fit anywhere in silence. So
 * whatever touches such a type, or a class that extends one, may have been resolved wrongly.
 */
final class Missing {
  private final Trees trees;
  private final Elements elements;
  private final Map<String, String> leftOut;
  private final Map<Tree, Source> sourceOfUnit = new HashMap<>();
  private final Map<Element, TreePath> declarations = new HashMap<>();
  private final Map<Element, String> missingAncestors = new HashMap<>();

  Missing(JavacTask task, List<Source> sources, Map<String, String> leftOut) {
    trees = Trees.instance(task);
    elements = task.getElements();
    this.leftOut = leftOut;
    for (Source source : sources) {
      sourceOfUnit.put(source.unit, source);
      scan(new TreePath(source.unit), this::noteDeclaration);
    }
  }

  /** Visits a tree and all within it. */
  static void scan(TreePath root, Consumer<TreePath> visit) {
    visit.accept(root);
    new TreePathScanner<Void, Void>() {
      @Override
      public Void scan(Tree tree, Void unused) {
        if (tree != null) {
          visit.accept(new TreePath(getCurrentPath(), tree));
        }
        return super.scan(tree, unused);
      }
    }.scan(root, null);
  }

  private void noteDeclaration(TreePath path) {
    Tree tree = path.getLeaf();
    if (tree instanceof ClassTree || tree instanceof MethodTree || tree instanceof VariableTree) {
      declarations.put(trees.getElement(path), path);
    }
  }

  /** Returns a problem about a missing class, which may really be in a file that was left out. */
  Problem problem(Source source, long offset, String message, String name) {
    String simple = name == null ? "" : name.replaceAll(".*\\.", "");
    if (leftOut.containsKey(simple)) {
      return new Problem(source, offset, "cannot use " + simple + ", since " + leftOut.get(simple), null);
    }
    if (message == null && name.contains(".") && elements.getTypeElement(name) != null) {
      return new Problem(source, offset, "cannot use " + name + " here", null).asUntranslated();
    }
    return new Problem(source, offset, message == null ? "cannot find " + name : message, name);
  }

  /** Adds javac's errors to their files. Those in imports go first, since they explain the others. */
  void addErrors(List<? extends Diagnostic<?>> errors) {
    for (boolean inImports : new boolean[] {true, false}) {
      for (Diagnostic<?> error : errors) {
        Source source = (Source) error.getSource();
        if (inImports == source.unit.getImports().stream().anyMatch(line -> covers(source, line, error.getPosition()))) {
          addError(source, error);
        }
      }
    }
  }

  private void addError(Source source, Diagnostic<?> error) {
    String code = error.getCode();
    String message = error.getMessage(Locale.ROOT);
    String name = null;
    if (code.contains("except.never.thrown")) {
      return; // A missing class may be what throws it, and a catch that is never reached does no harm.
    }
    if (code.equals("compiler.err.cant.access")) {
      name = message.replaceAll("(?s).*class file for (\\S+) not found.*|^cannot access (\\S+).*", "$1$2");
    } else if (code.matches(".*(cant.resolve|doesnt.exist|import.static.not.found|static.imp.only).*")) {
      name = nameAt(source, error.getPosition());
    }
    source.problems.add(problem(source, error.getPosition(), message, name));
  }

  private String nameAt(Source source, long offset) {
    for (ImportTree line : source.unit.getImports()) {
      if (covers(source, line, offset)) {
        return addMissingImport(source, line);
      }
    }
    TreePath[] innermost = {null};
    new TreePathScanner<Void, Void>() {
      @Override
      public Void scan(Tree tree, Void unused) {
        if (tree != null && covers(source, tree, offset)) {
          innermost[0] = new TreePath(getCurrentPath(), tree);
          super.scan(tree, unused);
        }
        return null;
      }
    }.scan(new TreePath(source.unit), null);
    return innermost[0] == null ? null : nameOf(innermost[0]);
  }

  private boolean covers(Source source, Tree tree, long offset) {
    SourcePositions positions = trees.getSourcePositions();
    return positions.getStartPosition(source.unit, tree) <= offset
        && offset < positions.getEndPosition(source.unit, tree);
  }

  private static String addMissingImport(Source source, ImportTree line) {
    MemberSelectTree imported = (MemberSelectTree) line.getQualifiedIdentifier();
    String name = (line.isStatic() ? imported.getExpression() : imported).toString();
    if (!imported.getIdentifier().contentEquals("*")) {
      source.missingImports.put(imported.getIdentifier().toString(), name);
    } else if (!source.missingPackages.contains(name)) {
      source.missingPackages.add(name);
    }
    return name;
  }

  /** Returns the class that an unresolved name needs, or null if the name is simply wrong. */
  private String nameOf(TreePath path) {
    Source source = sourceOfUnit.get(path.getCompilationUnit());
    if (path.getLeaf() instanceof MemberSelectTree) {
      TreePath qualifier = new TreePath(path, ((MemberSelectTree) path.getLeaf()).getExpression());
      Element element = trees.getElement(qualifier);
      if (!(element instanceof PackageElement)) {
        return inUseOf(trees.getTypeMirror(qualifier));
      }
      // In Outer.Inner, javac takes a missing Outer for a package.
      String first = path.getLeaf().toString().replaceAll("\\..*", "");
      return Character.isUpperCase(first.charAt(0)) ? nameOf(source, first, path) : path.getLeaf().toString();
    }
    return path.getLeaf() instanceof IdentifierTree ? nameOf(source, path.getLeaf().toString(), path) : null;
  }

  private String nameOf(Source source, String simple, TreePath path) {
    if (source.missingImports.containsKey(simple)) {
      return source.missingImports.get(simple);
    }
    if (leftOut.containsKey(simple)) {
      return simple;
    }
    for (TreePath p = path; p.getParentPath() != null; p = p.getParentPath()) {
      Tree parent = p.getParentPath().getLeaf();
      if (parent instanceof ClassTree && ((ClassTree) parent).getMembers().contains(p.getLeaf())) {
        String ancestor = amongAncestors(trees.getElement(p.getParentPath()));
        if (ancestor != null) {
          return ancestor;
        }
      }
    }
    if (!source.missingPackages.isEmpty()) {
      return source.missingPackages.get(0) + (source.missingPackages.size() > 1 ? " or another package" : "");
    }
    return simple.matches("\\p{Lu}.*\\p{Ll}.*") ? simple : null;
  }

  /** Adds an error wherever javac found another meaning for a name whose import failed. */
  void addShadowedImports(Source source) {
    if (source.missingImports.isEmpty()) {
      return;
    }
    scan(new TreePath(source.unit), path -> {
      String name = path.getLeaf() instanceof IdentifierTree ? source.missingImports.get(path.getLeaf().toString()) : null;
      Element found = name == null ? null : trees.getElement(path);
      if (found == null || found.asType().getKind() == TypeKind.ERROR) {
        return;
      }
      TreePath declaration = declarations.get(found);
      boolean elsewhere = declaration == null || declaration.getCompilationUnit() != source.unit;
      if (elsewhere && (found instanceof TypeElement || found.getModifiers().contains(Modifier.STATIC))) {
        long offset = trees.getSourcePositions().getStartPosition(source.unit, path.getLeaf());
        source.problems.add(problem(source, offset, null, name));
      }
    });
  }

  /** Returns the first missing class that is named in a type as it is written, or null. */
  String inTree(TreePath parent, Tree type) {
    if (type == null) {
      return null;
    }
    List<String> names = new ArrayList<>();
    scan(new TreePath(parent, type), path -> {
      TypeMirror mirror = trees.getTypeMirror(path);
      boolean isName = path.getLeaf() instanceof IdentifierTree || path.getLeaf() instanceof MemberSelectTree;
      if (isName && mirror != null && mirror.getKind() == TypeKind.ERROR) {
        names.add(nameOf(path));
      }
    });
    return first(names, name -> name);
  }

  /** Returns a missing class within a type, or null. */
  String inType(TypeMirror type) {
    switch (type == null ? TypeKind.NONE : type.getKind()) {
      case ERROR:
        return type.toString();
      case ARRAY:
        return inType(((ArrayType) type).getComponentType());
      case WILDCARD:
        WildcardType wildcard = (WildcardType) type;
        return inType(wildcard.getSuperBound() == null ? wildcard.getExtendsBound() : wildcard.getSuperBound());
      case DECLARED:
        String inArguments = first(((DeclaredType) type).getTypeArguments(), this::inType);
        return inArguments != null ? inArguments : inType(((DeclaredType) type).getEnclosingType());
      default:
        return null;
    }
  }

  /** Returns a missing class that could change what a value of the type fits, or null. */
  String inUseOf(TypeMirror type) {
    while (type != null && type.getKind() == TypeKind.ARRAY) {
      type = ((ArrayType) type).getComponentType();
    }
    String name = inType(type);
    return name == null && type instanceof DeclaredType ? amongAncestors(((DeclaredType) type).asElement()) : name;
  }

  /** Returns a missing class among the supertypes of a class, or null. */
  String amongAncestors(Element element) {
    if (!(element instanceof TypeElement) || missingAncestors.containsKey(element)) {
      return missingAncestors.get(element);
    }
    missingAncestors.put(element, null); // ends a cycle
    String name = null;
    TreePath path = declarations.get(element);
    if (path != null) {
      ClassTree tree = (ClassTree) path.getLeaf();
      List<Tree> written = new ArrayList<>(tree.getImplementsClause());
      written.add(0, tree.getExtendsClause());
      name = first(written, type -> inTree(path, type));
    }
    if (name == null) {
      List<TypeMirror> supertypes = new ArrayList<>(((TypeElement) element).getInterfaces());
      supertypes.add(0, ((TypeElement) element).getSuperclass());
      name = first(supertypes, this::inUseOf);
    }
    missingAncestors.put(element, name);
    return name;
  }

  /** Returns a missing class in the type of a variable or the signature of a method, or null. */
  String inSignature(Element element) {
    TypeMirror type = element.asType();
    if (element instanceof ExecutableElement) {
      String name = first(((ExecutableElement) element).getParameters(), this::inSignature);
      if (name != null) {
        return name;
      }
      type = ((ExecutableElement) element).getReturnType();
    }
    String name = inType(type);
    TreePath path = declarations.get(element);
    if (name == null || path == null) {
      return name;
    }
    Tree tree = path.getLeaf();
    String inFull = inTree(path, tree instanceof MethodTree ? ((MethodTree) tree).getReturnType() : ((VariableTree) tree).getType());
    return inFull == null ? name : inFull;
  }

  static <T> String first(Collection<? extends T> items, Function<T, String> find) {
    for (T item : items) {
      String found = find.apply(item);
      if (found != null) {
        return found;
      }
    }
    return null;
  }
}
