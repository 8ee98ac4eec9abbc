package myosu;

import com.sun.source.tree.*;
import com.sun.source.util.*;
import java.nio.charset.StandardCharsets;
import java.nio.file.*;
import java.util.*;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import javax.tools.*;

/** Prints a source with its integer arithmetic as calls of MyosuMarks. */
public final class OverflowRewriter extends TreePathScanner<Void, Void> {
  private static final Map<Tree.Kind, Character> OPERATORS = Map.of(Tree.Kind.PLUS, '+',
      Tree.Kind.MINUS, '-', Tree.Kind.MULTIPLY, '*', Tree.Kind.PLUS_ASSIGNMENT, '+',
      Tree.Kind.MINUS_ASSIGNMENT, '-', Tree.Kind.MULTIPLY_ASSIGNMENT, '*');

  private final String source;
  private final Trees trees;
  private final CompilationUnitTree unit;
  private final StringBuilder out = new StringBuilder();
  private int copied = 0;

  private OverflowRewriter(String source, Trees trees, CompilationUnitTree unit) {
    this.source = source;
    this.trees = trees;
    this.unit = unit;
  }

  public static void main(String[] arguments) throws Exception {
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    StandardJavaFileManager files =
        compiler.getStandardFileManager(null, null, StandardCharsets.UTF_8);
    JavacTask task = (JavacTask) compiler.getTask(null, files, null,
        List.of("-proc:none", "-nowarn"), null, files.getJavaFileObjects(arguments[0]));
    CompilationUnitTree unit = task.parse().iterator().next();
    task.analyze();
    OverflowRewriter rewriter =
        new OverflowRewriter(Files.readString(Path.of(arguments[0])), Trees.instance(task), unit);
    rewriter.scan(unit, null);
    rewriter.copyTo(rewriter.source.length());
    System.out.write(rewriter.out.toString().getBytes(StandardCharsets.UTF_8));
    System.out.flush();
    files.close();
  }

  private int start(Tree tree) {
    return (int) trees.getSourcePositions().getStartPosition(unit, tree);
  }

  private int end(Tree tree) {
    return (int) trees.getSourcePositions().getEndPosition(unit, tree);
  }

  private void copyTo(int place) {
    out.append(source, copied, place);
    copied = place;
  }

  private TreePath pathOf(Tree child) {
    return new TreePath(getCurrentPath(), child);
  }

  private TypeKind kindOf(Tree tree) {
    return trees.getTypeMirror(pathOf(tree)).getKind();
  }

  private boolean isInteger(Tree tree) {
    return kindOf(tree) == TypeKind.INT || kindOf(tree) == TypeKind.LONG;
  }

  /** A constant must stay one: it may be a case label, or be assigned to a narrower type. */
  private boolean isConstant(Tree tree) {
    if (tree instanceof ParenthesizedTree)
      return isConstant(((ParenthesizedTree) tree).getExpression());
    if (tree instanceof UnaryTree)
      return isConstant(((UnaryTree) tree).getExpression());
    if (tree instanceof TypeCastTree)
      return isConstant(((TypeCastTree) tree).getExpression());
    if (tree instanceof BinaryTree) {
      return isConstant(((BinaryTree) tree).getLeftOperand())
          && isConstant(((BinaryTree) tree).getRightOperand());
    }
    Object element = trees.getElement(pathOf(tree));
    return tree instanceof LiteralTree
        || (element instanceof VariableElement
            && ((VariableElement) element).getConstantValue() != null);
  }

  /** Puts an operand between {@code before} and {@code after}. */
  private void wrap(Tree operand, String before, String after) {
    copyTo(start(operand));
    out.append(before);
    scan(operand, null);
    copyTo(end(operand));
    out.append(after);
  }

  private String closing(Tree tree) {
    return ", " + unit.getLineMap().getLineNumber(start(tree)) + ")";
  }

  @Override
  public Void visitBinary(BinaryTree tree, Void none) {
    Character operator = OPERATORS.get(tree.getKind());
    boolean shifts = tree.getKind() == Tree.Kind.LEFT_SHIFT;
    if ((operator == null && !shifts) || !isInteger(tree) || isConstant(tree))
      return super.visitBinary(tree, none);
    wrap(tree.getLeftOperand(), shifts ? " MyosuMarks.shift(" : " MyosuMarks.apply(",
        shifts ? ", " : ", '" + operator + "', ");
    copied = start(tree.getRightOperand());
    wrap(tree.getRightOperand(), "", closing(tree));
    return null;
  }

  @Override
  public Void visitCompoundAssignment(CompoundAssignmentTree tree, Void none) {
    Character operator = OPERATORS.get(tree.getKind());
    String target = source.substring(start(tree.getVariable()), end(tree.getVariable()));
    // The target is evaluated twice, so it must have no effects.
    boolean plain = !target.matches("(?s).*(\\w\\s*\\(|\\+\\+|--|=).*");
    if (operator == null || !plain || !isInteger(tree.getVariable())
        || !isInteger(tree.getExpression())) {
      return super.visitCompoundAssignment(tree, none);
    }
    wrap(tree.getExpression(), " MyosuMarks.operand(" + target + ", '" + operator + "', ",
        closing(tree));
    return null;
  }

  @Override
  public Void visitTypeCast(TypeCastTree tree, Void none) {
    if (kindOf(tree) != TypeKind.INT || kindOf(tree.getExpression()) != TypeKind.LONG
        || isConstant(tree)) {
      return super.visitTypeCast(tree, none);
    }
    wrap(tree.getExpression(), " MyosuMarks.narrow(", closing(tree));
    return null;
  }
}
