import com.sun.source.tree.*;
import com.sun.source.util.TreePath;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/** Reads statements. */
final class Statements {
  final Expressions expressions;
  private final Context cx;
  private final Declarations declarations;

  Statements(Context cx, Declarations declarations) {
    this.cx = cx;
    this.declarations = declarations;
    expressions = new Expressions(cx, declarations, this);
  }

  /** Returns a statement as a block, with or without braces in the source. */
  Json block(TreePath parent, StatementTree tree) {
    if (tree == null) {
      return null;
    }
    Json block = Json.of("Block").put("At", cx.at(tree));
    if (tree instanceof BlockTree) {
      return block
          .put("span", cx.isImplicit(tree) ? null : cx.at(tree))
          .put("Stmts", list(new TreePath(parent, tree), ((BlockTree) tree).getStatements()));
    }
    return block.put("Stmts", list(parent, Collections.singletonList(tree)));
  }

  private List<Json> list(TreePath parent, List<? extends StatementTree> trees) {
    List<Json> list = new ArrayList<>();
    for (StatementTree tree : trees) {
      if (tree.getKind() != Tree.Kind.EMPTY_STATEMENT && !isSuperOfEnum(tree)) {
        list.add(read(parent, tree));
      }
    }
    return list;
  }

  private boolean isSuperOfEnum(StatementTree tree) {
    TypeElement c = cx.classes.peek();
    return c.getKind() == ElementKind.ENUM && c.getSimpleName().length() > 0 && "super".equals(constructorCalled(tree));
  }

  /** Returns "this" or "super" if the statement calls a constructor, and otherwise null. */
  private static String constructorCalled(Tree tree) {
    Tree x = tree instanceof ExpressionStatementTree ? ((ExpressionStatementTree) tree).getExpression() : null;
    String name = x instanceof MethodInvocationTree ? Expressions.lastName(((MethodInvocationTree) x).getMethodSelect()) : "";
    return name.equals("this") || name.equals("super") ? name : null;
  }

  /** Returns a statement, or a BadStmt if anything is wrong that no statement within it has claimed. */
  private Json read(TreePath parent, StatementTree tree) {
    TreePath path = new TreePath(parent, tree);
    Json json = null;
    Problem problem = null;
    try {
      json = convert(path);
    } catch (RuntimeException e) {
      problem = cx.asProblem(tree, e);
    }
    problem = cx.explain(tree, problem);
    if (problem != null) {
      json = Json.of("BadStmt").put("Problem", problem.json()).put("Declares", declaredBy(path));
    }
    return json.put("At", cx.at(tree)).put("span", cx.isImplicit(tree) ? null : cx.at(tree));
  }

  private List<Json> declaredBy(TreePath statement) {
    List<Json> declared = new ArrayList<>();
    Missing.scan(statement, path -> {
      Element element = path.getLeaf() instanceof VariableTree ? cx.trees.getElement(path) : null;
      if (element != null && (path == statement || element.getKind().name().equals("BINDING_VARIABLE"))) {
        declared.add(declarations.ofVariable(path));
      }
    });
    return declared;
  }

  private Json convert(TreePath path) {
    Tree tree = path.getLeaf();
    if (tree instanceof ClassTree) {
      return Json.of("ClassDecl").put("Class", declarations.ofClass(path));
    }
    switch (tree.getKind().name()) {
      case "BLOCK":
        return block(path.getParentPath(), (BlockTree) tree);
      case "EMPTY_STATEMENT":
        return Json.of("Block");
      case "VARIABLE":
        return Json.of("VarDecl").put("Var", variable(path.getParentPath(), (VariableTree) tree));
      case "EXPRESSION_STATEMENT":
        ExpressionTree x = ((ExpressionStatementTree) tree).getExpression();
        return constructorCalled(tree) == null
            ? Json.of("ExprStmt").put("X", expressions.read(path, x))
            : constructorCall(new TreePath(path, x));
      case "IF":
        IfTree branch = (IfTree) tree;
        StatementTree otherwise = branch.getElseStatement();
        return Json.of("If")
            .put("Cond", expressions.read(path, branch.getCondition()))
            .put("Then", block(path, branch.getThenStatement()))
            .put("Else", otherwise instanceof IfTree ? read(path, otherwise) : block(path, otherwise));
      case "WHILE_LOOP":
        return Json.of("While")
            .put("Cond", expressions.read(path, ((WhileLoopTree) tree).getCondition()))
            .put("Body", block(path, ((WhileLoopTree) tree).getStatement()));
      case "DO_WHILE_LOOP":
        return Json.of("DoWhile")
            .put("Cond", expressions.read(path, ((DoWhileLoopTree) tree).getCondition()))
            .put("Body", block(path, ((DoWhileLoopTree) tree).getStatement()));
      case "FOR_LOOP":
        ForLoopTree loop = (ForLoopTree) tree;
        return Json.of("For")
            .put("Init", clause(path, loop.getInitializer()))
            .put("Cond", expressions.read(path, loop.getCondition()))
            .put("Update", clause(path, loop.getUpdate()))
            .put("Body", block(path, loop.getStatement()));
      case "ENHANCED_FOR_LOOP":
        EnhancedForLoopTree each = (EnhancedForLoopTree) tree;
        return Json.of("ForEach")
            .put("Var", variable(path, each.getVariable()))
            .put("X", expressions.read(path, each.getExpression()))
            .put("Body", block(path, each.getStatement()));
      case "LABELED_STATEMENT":
        return Json.of("Labeled")
            .put("Label", ((LabeledStatementTree) tree).getLabel())
            .put("Body", read(path, ((LabeledStatementTree) tree).getStatement()));
      case "SWITCH":
        return Json.of("Switch")
            .put("Tag", expressions.read(path, ((SwitchTree) tree).getExpression()))
            .put("Cases", cases(path, ((SwitchTree) tree).getCases()));
      case "BREAK":
        return Json.of("Break").put("Label", ((BreakTree) tree).getLabel());
      case "CONTINUE":
        return Json.of("Continue").put("Label", ((ContinueTree) tree).getLabel());
      case "YIELD":
        return Json.of("Yield").put("X", expressions.read(path, Context.newer(tree, "getValue")));
      case "RETURN":
        return Json.of("Return").put("X", expressions.read(path, ((ReturnTree) tree).getExpression()));
      case "THROW":
        return Json.of("Throw").put("X", expressions.read(path, ((ThrowTree) tree).getExpression()));
      case "TRY":
        TryTree attempt = (TryTree) tree;
        return Json.of("Try")
            .put("Resources", Context.map(attempt.getResources(), r -> resource(path, r)))
            .put("Body", block(path, attempt.getBlock()))
            .put("Catches", Context.map(attempt.getCatches(), c -> catchClause(new TreePath(path, c))))
            .put("Finally", block(path, attempt.getFinallyBlock()));
      case "SYNCHRONIZED":
        return Json.of("SynchronizedStmt")
            .put("Lock", expressions.read(path, ((SynchronizedTree) tree).getExpression()))
            .put("Body", block(path, ((SynchronizedTree) tree).getBlock()));
      case "ASSERT":
        return Json.of("Assert")
            .put("Cond", expressions.read(path, ((AssertTree) tree).getCondition()))
            .put("Detail", expressions.read(path, ((AssertTree) tree).getDetail()));
      default:
        throw cx.unsupported(tree);
    }
  }

  /** Returns a clause of a for loop, whose errors are the loop's. */
  private List<Json> clause(TreePath loop, List<? extends StatementTree> trees) {
    return Context.map(trees, tree -> convert(new TreePath(loop, tree)).put("At", cx.at(tree)));
  }

  Json variable(TreePath parent, VariableTree tree) {
    TreePath path = new TreePath(parent, tree);
    cx.element(path, VariableElement.class);
    return declarations.ofVariable(path).put("Init", expressions.read(path, tree.getInitializer()));
  }

  private Json constructorCall(TreePath path) {
    MethodInvocationTree tree = (MethodInvocationTree) path.getLeaf();
    Tree statement = path.getParentPath().getLeaf();
    Tree body = path.getParentPath().getParentPath().getLeaf();
    if (!(body instanceof BlockTree) || ((BlockTree) body).getStatements().get(0) != statement) {
      throw cx.problem(tree, "statements before this() or super() are not translated");
    }
    TreePath select = new TreePath(path, tree.getMethodSelect());
    ExecutableElement constructor = cx.element(select, ExecutableElement.class);
    boolean isSuper = constructorCalled(statement).equals("super");
    Json json = Json.of("ConstructorCall").put("Super", isSuper).put("Implicit", cx.isImplicit(statement));
    if (select.getLeaf() instanceof MemberSelectTree) {
      json.put("Outer", expressions.read(select, ((MemberSelectTree) select.getLeaf()).getExpression()));
    } else if (isSuper) {
      json.put("Outer", expressions.outerInstance(tree, Symbols.classAround(constructor), 1));
    }
    return expressions.invocation(json, path, constructor, cx.trees.getTypeMirror(select), tree.getArguments());
  }

  List<Json> cases(TreePath parent, List<? extends CaseTree> trees) {
    return Context.map(trees, tree -> oneCase(new TreePath(parent, tree)));
  }

  @SuppressWarnings("deprecation")
  private Json oneCase(TreePath path) {
    CaseTree tree = (CaseTree) path.getLeaf();
    List<ExpressionTree> values = Context.newer(tree, "getExpressions");
    if (values == null) {
      values = tree.getExpression() == null ? Collections.emptyList() : Collections.singletonList(tree.getExpression());
    }
    boolean isDefault = values.isEmpty();
    if (isDefault && !cx.text(tree).startsWith("default") || values.toString().equals("null")) {
      throw cx.problem(tree, "a case with a pattern or null is not translated");
    }
    Tree arrow = Context.newer(tree, "getBody");
    List<Json> body;
    if (arrow instanceof ExpressionTree) {
      Json value = expressions.read(path, (ExpressionTree) arrow);
      body = Collections.singletonList(Json.of("Yield").put("At", cx.at(arrow)).put("X", value));
    } else if (arrow instanceof BlockTree) {
      body = list(new TreePath(path, arrow), ((BlockTree) arrow).getStatements());
    } else {
      body = list(path, arrow == null ? tree.getStatements() : Collections.singletonList((StatementTree) arrow));
    }
    return Json.of("Case")
        .put("At", cx.at(tree))
        .put("span", cx.at(tree))
        .put("Values", Context.map(values, value -> expressions.read(path, value)))
        .put("Default", isDefault)
        .put("Arrow", arrow != null)
        .put("Body", body);
  }

  private Json catchClause(TreePath path) {
    CatchTree tree = (CatchTree) path.getLeaf();
    return new Json()
        .put("At", cx.at(tree))
        .put("Var", variable(path, tree.getParameter()))
        .put("Body", block(path, tree.getBlock()));
  }

  private Json resource(TreePath parent, Tree tree) {
    TypeMirror type = cx.type(new TreePath(parent, tree));
    Json variable = tree instanceof VariableTree
        ? variable(parent, (VariableTree) tree)
        : new Json().put("At", cx.at(tree)).put("Init", expressions.read(parent, (ExpressionTree) tree));
    for (TypeElement c : cx.symbols.ancestors(Symbols.classOf(cx.types.erasure(type)))) {
      for (ExecutableElement method : ElementFilter.methodsIn(c.getEnclosedElements())) {
        if (method.getSimpleName().contentEquals("close") && method.getParameters().isEmpty()) {
          return new Json().put("Var", variable).put("Close", new Json().put("Method", cx.symbols.id(method)));
        }
      }
    }
    throw cx.unsupported(tree);
  }
}
