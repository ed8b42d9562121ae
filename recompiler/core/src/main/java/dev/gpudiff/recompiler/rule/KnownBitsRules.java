package dev.gpudiff.recompiler.rule;

import static dev.gpudiff.recompiler.ir.Arithmetic.lowMask;
import static dev.gpudiff.recompiler.ir.Op.AND;
import static dev.gpudiff.recompiler.ir.Op.EXTRACT_S;
import static dev.gpudiff.recompiler.ir.Op.EXTRACT_U;
import static dev.gpudiff.recompiler.ir.Op.OR;
import static dev.gpudiff.recompiler.ir.Op.SHL;
import static dev.gpudiff.recompiler.ir.Op.SHR;
import static dev.gpudiff.recompiler.rule.Pattern.COUNT;
import static dev.gpudiff.recompiler.rule.Pattern.OFFSET;
import static dev.gpudiff.recompiler.rule.Pattern.WIDTH;
import static dev.gpudiff.recompiler.rule.Pattern.X;
import static dev.gpudiff.recompiler.rule.Pattern.Y;
import static dev.gpudiff.recompiler.rule.Pattern.constant;
import static dev.gpudiff.recompiler.rule.Pattern.op;
import static dev.gpudiff.recompiler.rule.Rule.rule;

import dev.gpudiff.recompiler.ir.Builder;
import dev.gpudiff.recompiler.ir.Node;
import dev.gpudiff.recompiler.ir.Op;
import dev.gpudiff.recompiler.ir.Type;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/**
 * What follows from the bits that a value can hold and that its user reads. Most of it cleans up
 * after 16-bit halves.
 */
public final class KnownBitsRules {
  public static final String NAME = "known-bits";
  public static final String IDLE_MASK = NAME + "/idle-mask";
  public static final String NESTED_MASKS = NAME + "/nested-masks";
  public static final String LOOK_THROUGH = NAME + "/look-through";
  public static final String SHIFT_PAIR = NAME + "/shift-pair";
  public static final String WHOLE_EXTRACT = NAME + "/whole-extract";
  public static final String JOINED_MASKS = NAME + "/joined-masks";
  public static final String SHIFTED_EXTRACT = NAME + "/shifted-extract";

  private static final Pattern.Constant MASK = constant("mask");
  private static final Pattern.Constant OTHER = constant("other");

  static final List<Rule> ALL =
      Stream.of(
              List.of(
                  rule(IDLE_MASK, op(AND, X, MASK), (m, ir) -> m.get(X))
                      .when(m -> (m.possible(X) & ~m.value(MASK)) == 0),
                  rule(
                          IDLE_MASK,
                          op(AND, op(OR, X, Y), MASK),
                          (m, ir) -> ir.and(m.get(X), m.get(MASK)))
                      .when(m -> (m.possible(Y) & m.value(MASK)) == 0),
                  rule(
                      SHIFT_PAIR,
                      op(SHR, op(SHL, X, COUNT), COUNT),
                      (m, ir) -> ir.and(m.get(X), -1 >>> m.value(COUNT)))),
              lookThrough(AND, m -> m.value(OTHER), OTHER),
              lookThrough(SHL, m -> -1 >>> m.value(COUNT), COUNT),
              lookThrough(SHR, m -> -1 << m.value(COUNT), COUNT),
              lookThrough(EXTRACT_U, KnownBitsRules::field, OFFSET, WIDTH),
              lookThrough(EXTRACT_S, KnownBitsRules::field, OFFSET, WIDTH),
              List.of(
                  rule(
                      NESTED_MASKS,
                      op(AND, op(AND, X, MASK), OTHER),
                      (m, ir) -> ir.and(m.get(X), m.value(MASK) & m.value(OTHER))),
                  rule(
                          WHOLE_EXTRACT,
                          op(EXTRACT_U, X, new Pattern.Literal(0), WIDTH),
                          (m, ir) -> m.get(X))
                      .when(m -> (m.possible(X) & ~lowMask(m.value(WIDTH))) == 0),
                  rule(
                      JOINED_MASKS,
                      op(OR, op(AND, X, MASK), op(AND, X, OTHER)),
                      (m, ir) -> ir.and(m.get(X), m.value(MASK) | m.value(OTHER))),
                  shiftedExtract(EXTRACT_U),
                  shiftedExtract(EXTRACT_S)))
          .flatMap(List::stream)
          .toList();

  private KnownBitsRules() {}

  /** A reader of some bits skips a mask that keeps them all, and a merged part that holds none. */
  private static List<Rule> lookThrough(
      Op reader, ToIntFunction<Match> read, Pattern... constants) {
    Function<Pattern, List<Pattern>> operands =
        first -> Stream.concat(Stream.of(first), Arrays.stream(constants)).toList();
    BiFunction<Match, Builder, Node> direct =
        (m, ir) ->
            ir.op(reader, Type.U32, operands.apply(X).stream().map(m::get).toArray(Node[]::new));
    return List.of(
        rule(LOOK_THROUGH, new Pattern.Apply(reader, operands.apply(op(AND, X, MASK))), direct)
            .when(m -> (read.applyAsInt(m) & ~m.value(MASK)) == 0),
        rule(LOOK_THROUGH, new Pattern.Apply(reader, operands.apply(op(OR, X, Y))), direct)
            .when(m -> (read.applyAsInt(m) & m.possible(Y)) == 0));
  }

  private static Rule shiftedExtract(Op extract) {
    return rule(
            SHIFTED_EXTRACT,
            op(extract, op(SHL, X, COUNT), OFFSET, WIDTH),
            (m, ir) ->
                ir.op(
                    extract,
                    Type.U32,
                    m.get(X),
                    ir.constant(m.value(OFFSET) - m.value(COUNT)),
                    m.get(WIDTH)))
        .when(m -> m.value(OFFSET) >= m.value(COUNT));
  }

  private static int field(Match m) {
    return lowMask(m.value(WIDTH)) << m.value(OFFSET);
  }
}
