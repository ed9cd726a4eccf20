import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ModifiersTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/** Reads classes and their members. What {@link Symbols} says of them is not repeated. */
final class Declarations {
  private final Context cx;
  private final Statements statements;
  private final Expressions expressions;

  Declarations(Context cx) {
    this.cx = cx;
    statements = new Statements(cx, this);
    expressions = statements.expressions;
  }

  List<Json> classes() {
    TreePath unit = new TreePath(cx.source.unit);
    List<Json> classes = new ArrayList<>();
    for (Tree tree : cx.source.unit.getTypeDecls()) {
      if (tree instanceof ClassTree && isEntered(new TreePath(unit, tree))) {
        classes.add(ofClass(new TreePath(unit, tree)));
      }
    }
    return classes;
  }

  /** Reports whether javac accepted a declaration, as it does not accept a second with one name. */
  private boolean isEntered(TreePath path) {
    Element element = cx.trees.getElement(path);
    return element != null && !(element instanceof TypeElement && element.asType().getKind() == TypeKind.ERROR);
  }

  Json ofClass(TreePath path) {
    ClassTree tree = (ClassTree) path.getLeaf();
    TypeElement c = (TypeElement) cx.trees.getElement(path);
    List<Problem> problems = new ArrayList<>();
    Json json = declaration("Class", path, tree.getModifiers(), null, problems);
    List<Json> members = new ArrayList<>();
    Set<Element> written = new HashSet<>();
    cx.classes.push(c);
    try {
      for (Tree member : tree.getMembers()) {
        TreePath memberPath = new TreePath(path, member);
        if (member instanceof BlockTree) {
          members.add(ofInitializer(memberPath));
        } else if (isEntered(memberPath)) {
          written.add(cx.trees.getElement(memberPath));
          members.add(member instanceof ClassTree ? ofClass(memberPath)
              : member instanceof MethodTree ? ofMethod(memberPath) : ofField(memberPath));
        }
      }
    } finally {
      cx.classes.pop();
    }
    for (ExecutableElement method : ElementFilter.methodsIn(c.getEnclosedElements())) {
      if (!written.contains(method)) {
        members.add(Json.of("Method").put("id", cx.symbols.id(method)).put("At", json.get("At")).put("Implicit", true));
      }
    }
    String absent = cx.missing.amongAncestors(c);
    if (absent == null) {
      json.put("Inherited", cx.symbols.inherited(c));
    }
    return finish(json.put("Members", members), tree, absent, problems);
  }

  private Json ofInitializer(TreePath path) {
    BlockTree tree = (BlockTree) path.getLeaf();
    return Json.of("Initializer")
        .put("At", cx.at(tree))
        .put("span", cx.at(tree))
        .put("Class", cx.symbols.id(cx.classes.peek()))
        .put("Static", tree.isStatic())
        .put("Body", statements.block(path.getParentPath(), tree));
  }

  private Json ofMethod(TreePath path) {
    MethodTree tree = (MethodTree) path.getLeaf();
    List<Problem> problems = new ArrayList<>();
    Json json = declaration("Method", path, tree.getModifiers(), tree.getReturnType(), problems)
        .put("Implicit", cx.isImplicit(tree))
        .put("Params", Context.map(tree.getParameters(), p -> ofVariable(new TreePath(path, p))))
        .put("Body", statements.block(path, tree.getBody()));
    // What a method throws changes nothing in what it does.
    for (Tree thrown : tree.getThrows()) {
      cx.source.claim(cx.start(thrown), cx.end(thrown));
    }
    return finish(json, tree, cx.missing.inSignature(cx.trees.getElement(path)), problems);
  }

  private Json ofField(TreePath path) {
    VariableTree tree = (VariableTree) path.getLeaf();
    List<Problem> problems = new ArrayList<>();
    Json json = declaration("Variable", path, tree.getModifiers(), tree.getType(), problems);
    if (tree.getInitializer() != null) {
      json.put("Init", expressionOrBad(path, tree.getInitializer()));
    }
    return finish(json, tree, cx.missing.inSignature(cx.trees.getElement(path)), problems);
  }

  /** Returns a parameter or a local variable, without its value. */
  Json ofVariable(TreePath path) {
    VariableTree tree = (VariableTree) path.getLeaf();
    return declaration("Variable", path, tree.getModifiers(), tree.getType(), cx.source.problems);
  }

  private Json declaration(String struct, TreePath path, ModifiersTree modifiers, Tree type, List<Problem> problems) {
    Tree tree = path.getLeaf();
    Element element = cx.trees.getElement(path);
    long from = Math.max(cx.start(tree), cx.end(modifiers));
    if (type != null && !cx.text(type).endsWith("]")) {
      from = Math.max(from, cx.end(type));
    }
    TreePath modifiersPath = new TreePath(path, modifiers);
    return Json.of(struct)
        .put("id", cx.symbols.id(element))
        .put("At", cx.at(findName(element.getSimpleName().toString(), from, cx.end(tree)), cx.end(tree)))
        .put("span", cx.isImplicit(tree) ? null : cx.at(tree))
        .put("Annotations", Context.map(modifiers.getAnnotations(), a -> ofAnnotation(modifiersPath, a, problems)));
  }

  private long findName(String name, long from, long to) {
    if (name.isEmpty() || from < 0 || to <= from) {
      return from;
    }
    Matcher matcher = Pattern.compile("\\b" + Pattern.quote(name) + "\\b").matcher(cx.source.text);
    return matcher.region((int) from, (int) to).find() ? matcher.start() : from;
  }

  /** Adds the errors that nothing within the declaration has claimed. */
  private Json finish(Json json, Tree tree, String absent, List<Problem> problems) {
    problems.addAll(cx.source.claim(cx.start(tree), cx.end(tree)));
    problems.replaceAll(cx::blame);
    if (absent != null && problems.stream().noneMatch(p -> p.missing != null)) {
      long name = ((Number) ((List<?>) json.get("At")).get(1)).longValue();
      problems.add(0, cx.missing.problem(cx.source, name, null, absent));
    }
    return json.put("Problems", Context.map(problems, Problem::json));
  }

  private Json ofAnnotation(TreePath parent, AnnotationTree tree, List<Problem> problems) {
    TreePath path = new TreePath(parent, tree);
    TypeMirror type = cx.trees.getTypeMirror(new TreePath(path, tree.getAnnotationType()));
    TypeElement c = type == null ? null : Symbols.classOf(type);
    String name = c != null ? cx.elements.getBinaryName(c).toString() : cx.missing.inTree(path, tree.getAnnotationType());
    Json values = new Json();
    if (c == null) {
      cx.source.claim(cx.start(tree), cx.end(tree)); // by itself, an annotation does nothing
    } else {
      for (ExpressionTree argument : tree.getArguments()) {
        AssignmentTree named = argument instanceof AssignmentTree ? (AssignmentTree) argument : null;
        values.put(named == null ? "value" : named.getVariable().toString(),
            expressionOrBad(path, named == null ? argument : named.getExpression()));
      }
    }
    if (name != null && name.contains("lombok.")) {
      problems.add(cx.problem(tree, "Lombok rewrites this code: port what delombok makes of it"));
    }
    return new Json()
        .put("At", cx.at(tree))
        .put("Class", cx.symbols.id(c))
        .put("Name", name == null ? tree.getAnnotationType().toString() : name)
        .put("Values", values);
  }

  private Json expressionOrBad(TreePath parent, ExpressionTree tree) {
    Json json = null;
    Problem problem = null;
    try {
      json = expressions.read(parent, tree);
    } catch (RuntimeException e) {
      problem = cx.asProblem(tree, e);
    }
    problem = cx.explain(tree, problem);
    if (problem == null) {
      return json;
    }
    return Json.of("BadExpr").put("At", cx.at(tree)).put("Static", new Json()).put("Problem", problem.json());
  }
}
