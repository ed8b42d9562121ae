package dev.gpudiff.recompiler.rule;

import static dev.gpudiff.recompiler.rule.Pattern.COUNT;
import static dev.gpudiff.recompiler.rule.Pattern.OFFSET;
import static dev.gpudiff.recompiler.rule.Pattern.WIDTH;
import static dev.gpudiff.recompiler.rule.Pattern.X;
import static dev.gpudiff.recompiler.rule.Pattern.Y;
import static dev.gpudiff.recompiler.rule.Pattern.constant;
import static dev.gpudiff.recompiler.rule.Pattern.op;
import static dev.gpudiff.recompiler.rule.Rule.rule;

import dev.gpudiff.recompiler.ir.Node;
import dev.gpudiff.recompiler.ir.Op;
import dev.gpudiff.recompiler.ir.Type;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Computes operations on constants, and drops those that a constant makes idle. */
public final class ConstantRules {
  public static final String NAME = "constant-folding";

  private static final Pattern.Constant A = constant("a");
  private static final Pattern.Constant B = constant("b");
  private static final Pattern.Constant FLAG = new Pattern.Constant("flag", Domain.BOOL);
  private static final Pattern CONDITION = new Pattern.Value("condition", Type.BOOL);

  static final List<Rule> ALL =
      Stream.of(
              computed(
                  Type.U32,
                  List.of(A),
                  Op.NOT,
                  Op.BIT_COUNT,
                  Op.BIT_REVERSE,
                  Op.LOWEST_BIT,
                  Op.HIGHEST_BIT),
              computed(
                  Type.U32,
                  List.of(A, B),
                  Op.ADD,
                  Op.SUB,
                  Op.MUL,
                  Op.MUL_HIGH_U,
                  Op.MUL_HIGH_S,
                  Op.AND,
                  Op.OR,
                  Op.XOR,
                  Op.MIN_U,
                  Op.MAX_U,
                  Op.MIN_S,
                  Op.MAX_S),
              computed(Type.U32, List.of(A, COUNT), Op.SHL, Op.SHR, Op.SAR),
              computed(Type.U32, List.of(A, OFFSET, WIDTH), Op.EXTRACT_U, Op.EXTRACT_S),
              computed(Type.BOOL, List.of(A, B), Op.EQ, Op.NE, Op.LT_U, Op.LE_U, Op.LT_S, Op.LE_S),
              computed(Type.BOOL, List.of(FLAG), Op.BOOL_NOT),
              idle(0, Op.ADD, Op.SUB, Op.OR, Op.XOR, Op.SHL, Op.SHR, Op.SAR),
              idle(1, Op.MUL),
              absorbing(0, Op.AND, Op.MUL, Op.MUL_HIGH_U, Op.MUL_HIGH_S),
              absorbing(-1, Op.OR),
              Stream.of(
                  rule(
                      NAME,
                      op(Op.SELECT, FLAG, X, Y),
                      (m, ir) -> m.get(m.value(FLAG) != 0 ? X : Y)),
                  rule(
                      NAME,
                      op(Op.BOOL_AND, CONDITION, FLAG),
                      (m, ir) -> m.get(m.value(FLAG) != 0 ? CONDITION : FLAG)),
                  rule(
                      NAME,
                      op(Op.BOOL_OR, CONDITION, FLAG),
                      (m, ir) -> m.get(m.value(FLAG) != 0 ? FLAG : CONDITION))))
          .flatMap(rules -> rules)
          .toList();

  private ConstantRules() {}

  private static Stream<Rule> computed(Type type, List<Pattern> operands, Op... ops) {
    return Arrays.stream(ops)
        .map(
            op ->
                rule(
                    NAME,
                    new Pattern.Apply(op, operands),
                    (m, ir) ->
                        ir.folding()
                            .op(op, type, operands.stream().map(m::get).toArray(Node[]::new))));
  }

  private static Stream<Rule> idle(int neutral, Op... ops) {
    return Arrays.stream(ops)
        .map(op -> rule(NAME, op(op, X, new Pattern.Literal(neutral)), (m, ir) -> m.get(X)));
  }

  private static Stream<Rule> absorbing(int value, Op... ops) {
    return Arrays.stream(ops)
        .map(
            op -> rule(NAME, op(op, X, new Pattern.Literal(value)), (m, ir) -> ir.constant(value)));
  }
}
