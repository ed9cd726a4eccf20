import com.sun.source.tree.*;
import com.sun.source.util.TreePath;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.NestingKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.TypeParameterElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/** Reads expressions. It throws a {@link Problem} for one that cannot be trusted. */
final class Expressions {
  private static final Map<String, String> OPERATORS = new HashMap<>();

  static {
    String[] pairs = ("MULTIPLY * DIVIDE / REMAINDER % PLUS + MINUS - LEFT_SHIFT << RIGHT_SHIFT >>"
        + " UNSIGNED_RIGHT_SHIFT >>> LESS_THAN < GREATER_THAN > LESS_THAN_EQUAL <= GREATER_THAN_EQUAL >="
        + " EQUAL_TO == NOT_EQUAL_TO != AND & XOR ^ OR | CONDITIONAL_AND && CONDITIONAL_OR || UNARY_PLUS +"
        + " UNARY_MINUS - BITWISE_COMPLEMENT ~ LOGICAL_COMPLEMENT ! INCREMENT + DECREMENT -").split(" ");
    for (int i = 0; i < pairs.length; i += 2) {
      OPERATORS.put(pairs[i], pairs[i + 1]);
    }
  }

  private final Context cx;
  private final Symbols symbols;
  private final Declarations declarations;
  private final Statements statements;
  /** The values of the constant expressions that have been read. */
  private final Map<Json, Object> constants = new IdentityHashMap<>();

  Expressions(Context cx, Declarations declarations, Statements statements) {
    this.cx = cx;
    symbols = cx.symbols;
    this.declarations = declarations;
    this.statements = statements;
  }

  Json read(TreePath parent, ExpressionTree tree) {
    if (tree == null) {
      return null;
    }
    TreePath path = new TreePath(parent, tree);
    if (tree instanceof ParenthesizedTree) {
      return read(path, ((ParenthesizedTree) tree).getExpression());
    }
    Json json = convert(path);
    if (json.get("Static") == null) {
      json.put("Static", symbols.type(cx.type(path)));
    }
    return json.put("At", cx.at(tree)).put("Constant", Constants.json(constants.get(json)));
  }

  private Json constant(Json json, Object value) {
    if (value != null) {
      constants.put(json, value);
    }
    return json;
  }

  private Json convert(TreePath path) {
    Tree tree = path.getLeaf();
    String kind = tree.getKind().name();
    String op = OPERATORS.get(kind.replaceAll("_ASSIGNMENT$|^(PRE|POST)FIX_", ""));
    if (tree instanceof LiteralTree) {
      return literal((LiteralTree) tree);
    }
    if (tree instanceof UnaryTree) {
      Json x = read(path, ((UnaryTree) tree).getExpression());
      if (kind.endsWith("CREMENT")) {
        return Json.of("IncDec").put("Op", op).put("Prefix", kind.startsWith("PRE")).put("Target", x);
      }
      return constant(Json.of("Unary").put("Op", op).put("X", x), Constants.unary(op, constants.get(x), cx.type(path)));
    }
    if (tree instanceof BinaryTree) {
      Json x = read(path, ((BinaryTree) tree).getLeftOperand());
      Json y = read(path, ((BinaryTree) tree).getRightOperand());
      Object value = Constants.binary(op, constants.get(x), constants.get(y), cx.type(path));
      return constant(Json.of("Binary").put("Op", op).put("X", x).put("Y", y), value);
    }
    if (tree instanceof CompoundAssignmentTree) {
      return Json.of("Assign")
          .put("Op", op)
          .put("Target", read(path, ((CompoundAssignmentTree) tree).getVariable()))
          .put("Value", read(path, ((CompoundAssignmentTree) tree).getExpression()));
    }
    switch (kind) {
      case "IDENTIFIER":
      case "MEMBER_SELECT":
        return name(path);
      case "METHOD_INVOCATION":
        return call(path);
      case "NEW_CLASS":
        return newObject(path);
      case "NEW_ARRAY":
        return Json.of("NewArray")
            .put("Dims", Context.map(((NewArrayTree) tree).getDimensions(), x -> read(path, x)))
            .put("Elems", Context.map(((NewArrayTree) tree).getInitializers(), x -> read(path, x)));
      case "ARRAY_ACCESS":
        return Json.of("Index")
            .put("X", read(path, ((ArrayAccessTree) tree).getExpression()))
            .put("Index", read(path, ((ArrayAccessTree) tree).getIndex()));
      case "ASSIGNMENT":
        return Json.of("Assign")
            .put("Target", read(path, ((AssignmentTree) tree).getVariable()))
            .put("Value", read(path, ((AssignmentTree) tree).getExpression()));
      case "CONDITIONAL_EXPRESSION":
        return conditional(path);
      case "TYPE_CAST":
        Json x = read(path, ((TypeCastTree) tree).getExpression());
        return constant(Json.of("Cast").put("X", x), Constants.cast(constants.get(x), cx.type(path)));
      case "INSTANCE_OF":
        return instanceOf(path);
      case "LAMBDA_EXPRESSION":
        return lambda(path);
      case "MEMBER_REFERENCE":
        return methodReference(path);
      case "SWITCH_EXPRESSION":
        return Json.of("SwitchExpr")
            .put("Tag", read(path, Context.newer(tree, "getExpression")))
            .put("Cases", statements.cases(path, Context.newer(tree, "getCases")));
      default:
        throw cx.unsupported(tree);
    }
  }

  private Json literal(LiteralTree tree) {
    String text = cx.text(tree);
    if (cx.source.garbled && text.chars().anyMatch(c -> c > 127)) {
      throw cx.problem(tree, cx.source.encodingAdvice());
    }
    return constant(Json.of("Literal").put("Text", text), tree.getValue());
  }

  private Json conditional(TreePath path) {
    ConditionalExpressionTree tree = (ConditionalExpressionTree) path.getLeaf();
    Json condition = read(path, tree.getCondition());
    Json then = read(path, tree.getTrueExpression());
    Json otherwise = read(path, tree.getFalseExpression());
    Json json = Json.of("Conditional").put("Cond", condition).put("Then", then).put("Else", otherwise);
    if (constants.containsKey(condition) && constants.containsKey(then) && constants.containsKey(otherwise)) {
      constant(json, Constants.cast(constants.get((Boolean) constants.get(condition) ? then : otherwise), cx.type(path)));
    }
    return json;
  }

  private Json instanceOf(TreePath path) {
    InstanceOfTree tree = (InstanceOfTree) path.getLeaf();
    Json json = Json.of("InstanceOf").put("X", read(path, tree.getExpression()));
    Tree pattern = Context.newer(tree, "getPattern");
    if (pattern != null) {
      VariableTree variable = Context.newer(pattern, "getVariable");
      if (variable == null) {
        throw cx.unsupported(pattern);
      }
      json.put("Binding", statements.variable(new TreePath(path, pattern), variable));
    }
    return json.put("Target", symbols.type(cx.type(new TreePath(path, tree.getType()))));
  }

  /** Returns b for b or a.b, and "" for any other tree. */
  static String lastName(Tree tree) {
    if (tree instanceof MemberSelectTree) {
      return ((MemberSelectTree) tree).getIdentifier().toString();
    }
    return tree instanceof IdentifierTree ? ((IdentifierTree) tree).getName().toString() : "";
  }

  private static TreePath qualifier(TreePath path) {
    Tree tree = path.getLeaf();
    return tree instanceof MemberSelectTree ? new TreePath(path, ((MemberSelectTree) tree).getExpression()) : null;
  }

  private boolean isType(TreePath path) {
    Tree tree = path.getLeaf();
    if (lastName(tree).isEmpty()) {
      return tree instanceof ParameterizedTypeTree || tree instanceof ArrayTypeTree;
    }
    Element element = cx.trees.getElement(path);
    return element instanceof TypeElement || element instanceof TypeParameterElement;
  }

  private Json name(TreePath path) {
    String name = lastName(path.getLeaf());
    TreePath qualifier = qualifier(path);
    if (name.equals("this") || name.equals("super")) {
      TypeElement named = qualifier == null ? null : Symbols.classOf(cx.type(qualifier));
      boolean own = named == null || name.equals("super") && named.getKind().isInterface();
      return self(path.getLeaf(), own ? cx.classes.peek() : named);
    }
    if (name.equals("class")) {
      return Json.of("ClassLiteral").put("Of", symbols.type(cx.type(qualifier)));
    }
    if (qualifier != null && !isType(qualifier)) {
      Json x = read(path, (ExpressionTree) qualifier.getLeaf());
      if (cx.type(qualifier).getKind() == TypeKind.ARRAY) {
        return Json.of("Length").put("X", x);
      }
      VariableElement field = cx.element(path, VariableElement.class);
      return Json.of("Field").put("Var", symbols.id(field)).put(isStatic(field) ? "Discarded" : "X", x);
    }
    VariableElement variable = cx.element(path, VariableElement.class);
    Json json = Json.of(variable.getKind().isField() ? "Field" : "Local").put("Var", symbols.id(variable));
    if (variable.getKind().isField() && !isStatic(variable)) {
      json.put("X", implicitThis(path.getLeaf(), variable, 0));
    }
    return constant(json, variable.getConstantValue());
  }

  private static boolean isStatic(Element element) {
    return element.getModifiers().contains(Modifier.STATIC);
  }

  private Json self(Tree tree, TypeElement c) {
    cx.require(tree, cx.missing.amongAncestors(c));
    return Json.of("This").put("At", cx.at(tree)).put("Class", symbols.id(c)).put("Static", symbols.type(c.asType()));
  }

  /** Returns the instance of the innermost class that has a member, after skipping some classes. */
  private Json implicitThis(Tree tree, Element member, int skip) {
    TypeElement owner = Symbols.classAround(member);
    boolean visible = member.getModifiers().contains(Modifier.PUBLIC) || member.getModifiers().contains(Modifier.PROTECTED);
    for (TypeElement c : new ArrayList<>(cx.classes).subList(skip, cx.classes.size())) {
      cx.require(tree, cx.missing.amongAncestors(c));
      boolean inherits = symbols.ancestors(c).contains(owner) && !member.getModifiers().contains(Modifier.PRIVATE)
          && (visible || cx.elements.getAllMembers(c).contains(member));
      if (c == owner || inherits) {
        return self(tree, c).put("Implicit", true);
      }
    }
    throw cx.problem(tree, "no enclosing instance has " + member.getSimpleName());
  }

  /** Returns the enclosing instance that a new object of a class gets, or null if it needs none. */
  Json outerInstance(Tree tree, TypeElement c, int skip) {
    if (((DeclaredType) c.asType()).getEnclosingType().getKind() != TypeKind.DECLARED) {
      return null;
    }
    if (c.getNestingKind() == NestingKind.MEMBER) {
      return implicitThis(tree, c, skip);
    }
    return self(tree, Symbols.classAround(c)).put("Implicit", true);
  }

  private Json call(TreePath path) {
    MethodInvocationTree tree = (MethodInvocationTree) path.getLeaf();
    TreePath select = new TreePath(path, tree.getMethodSelect());
    TreePath qualifier = qualifier(select);
    Json x = qualifier == null || isType(qualifier) ? null : read(select, (ExpressionTree) qualifier.getLeaf());
    TypeMirror receiver = qualifier == null ? null : cx.type(qualifier);
    if (!(cx.trees.getElement(select) instanceof ExecutableElement)) {
      tree.getArguments().forEach(argument -> read(path, argument)); // one of them may tell why
    }
    ExecutableElement method = cx.element(select, ExecutableElement.class);
    if (x != null && receiver.getKind() == TypeKind.ARRAY && method.getSimpleName().contentEquals("clone")) {
      method = Symbols.method(symbols.object, "clone");
    }
    Json json = Json.of("Call");
    if (isStatic(method)) {
      json.put("Discarded", x);
    } else {
      json.put("X", x == null ? implicitThis(tree, method, 0) : x)
          .put("Super", x != null && lastName(qualifier.getLeaf()).equals("super"));
    }
    return invocation(json, path, method, cx.trees.getTypeMirror(select), tree.getArguments());
  }

  /** Adds the fields of an Invocation. The signature is the method's with its type arguments. */
  Json invocation(Json json, TreePath path, ExecutableElement method, TypeMirror signature, List<? extends ExpressionTree> args) {
    json.put("Args", Context.map(args, argument -> read(path, argument)));
    requireOverloads(path, method, args);
    ExecutableType type = (ExecutableType) (signature instanceof ExecutableType ? signature : method.asType());
    List<? extends TypeMirror> params = type.getParameterTypes();
    cx.require(path.getLeaf(), Missing.first(params, cx.missing::inType));
    int last = params.size() - 1;
    boolean expanded = method.isVarArgs() && (args.size() != params.size()
        || !cx.types.isAssignable(cx.type(new TreePath(path, args.get(last))), cx.types.erasure(params.get(last))));
    if (!expanded && args.size() != params.size()) {
      throw cx.problem(path.getLeaf(), "the arguments do not fit " + method);
    }
    return json.put("Method", symbols.id(method)).put("Params", Context.map(params, symbols::parameter)).put("Varargs", expanded);
  }

  /** Gives up if a missing class could have made another method the best fit. */
  private void requireOverloads(TreePath path, ExecutableElement method, List<? extends ExpressionTree> args) {
    TypeElement owner = Symbols.classAround(method);
    cx.require(path.getLeaf(), cx.missing.amongAncestors(owner));
    // No argument is of a missing class, so only one without a class of its own could fit it.
    boolean fitsAny = args.stream().anyMatch(argument -> argument.getKind() == Tree.Kind.NULL_LITERAL
        || argument instanceof LambdaExpressionTree || argument instanceof MemberReferenceTree);
    if (!fitsAny) {
      return;
    }
    for (Element other : cx.elements.getAllMembers(owner)) {
      if (other instanceof ExecutableElement && other.getSimpleName().equals(method.getSimpleName())
          && ((ExecutableElement) other).getParameters().size() == args.size()) {
        cx.require(path.getLeaf(), cx.missing.inSignature(other));
      }
    }
  }

  private Json newObject(TreePath path) {
    NewClassTree tree = (NewClassTree) path.getLeaf();
    cx.type(new TreePath(path, tree.getIdentifier()));
    if (!(cx.trees.getElement(path) instanceof ExecutableElement)) {
      tree.getArguments().forEach(argument -> read(path, argument)); // one of them may tell why
    }
    ExecutableElement constructor = cx.element(path, ExecutableElement.class);
    TypeElement c = Symbols.classAround(constructor);
    Json json = Json.of("New");
    if (tree.getClassBody() != null && (tree.getEnclosingExpression() != null || isInConstructorCall(path))) {
      throw cx.problem(tree, "an anonymous class is not translated after \"x.new\" or within this() or super()");
    }
    json.put("Outer", tree.getEnclosingExpression() == null ? outerInstance(tree, c, 0) : read(path, tree.getEnclosingExpression()));
    invocation(json, path, constructor, Context.signature(cx.types, cx.type(path), constructor), tree.getArguments());
    return json.put("Body", tree.getClassBody() == null ? null : declarations.ofClass(new TreePath(path, tree.getClassBody())));
  }

  private static boolean isInConstructorCall(TreePath path) {
    for (; !(path.getLeaf() instanceof ClassTree); path = path.getParentPath()) {
      if (path.getLeaf() instanceof MethodInvocationTree
          && lastName(((MethodInvocationTree) path.getLeaf()).getMethodSelect()).matches("this|super")) {
        return true;
      }
    }
    return false;
  }

  private Json lambda(TreePath path) {
    LambdaExpressionTree tree = (LambdaExpressionTree) path.getLeaf();
    Json json = function(Json.of("Lambda"), path).put("Params", Context.map(tree.getParameters(), p -> statements.variable(path, p)));
    if (tree.getBody() instanceof BlockTree) {
      return json.put("Body", statements.block(path, (BlockTree) tree.getBody()));
    }
    boolean isVoid = json.get("Result").equals(symbols.type(cx.types.getNoType(TypeKind.VOID)));
    List<Object> at = cx.at(tree.getBody());
    Json only = Json.of(isVoid ? "ExprStmt" : "Return").put("At", at).put("X", read(path, (ExpressionTree) tree.getBody()));
    return json.put("Body", Json.of("Block").put("At", at).put("Stmts", Collections.singletonList(only)));
  }

  private Json methodReference(TreePath path) {
    MemberReferenceTree tree = (MemberReferenceTree) path.getLeaf();
    TreePath qualifier = new TreePath(path, tree.getQualifierExpression());
    TypeMirror of = cx.type(qualifier);
    Json json = function(Json.of("MethodRef"), path).put("Of", symbols.type(of));
    if (of.getKind() == TypeKind.ARRAY) {
      if (tree.getMode() == MemberReferenceTree.ReferenceMode.NEW) {
        return json;
      }
      throw cx.unsupported(tree);
    }
    ExecutableElement method = cx.element(path, ExecutableElement.class);
    json.put("Method", symbols.id(method));
    if (isType(qualifier)) {
      return json.put("Unbound", method.getKind() == ElementKind.METHOD && !isStatic(method));
    }
    return json.put("X", read(path, tree.getQualifierExpression())).put("Super", lastName(qualifier.getLeaf()).equals("super"));
  }

  /** Adds the fields of a Function. */
  private Json function(Json json, TreePath path) {
    TypeMirror type = cx.type(path);
    if (type.getKind() != TypeKind.DECLARED) {
      throw cx.unsupported(path.getLeaf());
    }
    TypeElement face = Symbols.classOf(type);
    List<ExecutableElement> methods = new ArrayList<>();
    symbols.ancestors(face).forEach(c -> methods.addAll(ElementFilter.methodsIn(c.getEnclosedElements())));
    for (ExecutableElement method : methods) {
      boolean taken = methods.stream().anyMatch(other -> cx.elements.overrides(other, method, face)
          || Symbols.classAround(other) == symbols.object && other.getModifiers().contains(Modifier.PUBLIC)
              && other.toString().equals(method.toString()));
      if (method.getModifiers().contains(Modifier.ABSTRACT) && !taken) {
        ExecutableType signature = Context.signature(cx.types, type, method);
        return json.put("Implements", symbols.id(method))
            .put("ParamTypes", Context.map(signature.getParameterTypes(), symbols::type))
            .put("Result", symbols.type(signature.getReturnType()));
      }
    }
    throw cx.unsupported(path.getLeaf());
  }
}
