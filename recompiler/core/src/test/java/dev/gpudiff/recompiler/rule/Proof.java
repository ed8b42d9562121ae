package dev.gpudiff.recompiler.rule;

import dev.gpudiff.recompiler.ir.Builder;
import dev.gpudiff.recompiler.ir.Node;
import dev.gpudiff.recompiler.ir.Op;
import dev.gpudiff.recompiler.ir.Type;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Checks a rule. Every combination of its constants with small domains is tried, each with several
 * choices of the dword constants and of the bits that its values can have.
 */
final class Proof {
  private static final int INSTANCES = 4000;
  private static final int LEAST_CHOICES = 3;

  private final Rule rule;
  private final Masks masks = new Masks();
  private int matches;

  private Proof(Rule rule) {
    this.rule = rule;
  }

  /** Returns what is wrong with a rule. */
  static Optional<String> fault(Rule rule) {
    return new Proof(rule).fault();
  }

  private Optional<String> fault() {
    List<Map<Pattern, Integer>> combinations = combinations();
    int choices = Math.max(LEAST_CHOICES, INSTANCES / combinations.size());
    for (Map<Pattern, Integer> small : combinations) {
      for (int choice = 0; choice < choices; choice++) {
        Optional<String> fault = check(small);
        if (fault.isPresent()) {
          return fault;
        }
      }
    }
    return matches == 0 ? Optional.of("it never matched") : Optional.empty();
  }

  private Optional<String> check(Map<Pattern, Integer> small) {
    Instance instance = new Instance();
    Node before = build(rule.pattern(), instance, small, new HashMap<>());
    Optional<Match> match = Match.find(rule, before, instance.bits());
    if (match.isEmpty()) {
      return Optional.empty();
    }
    matches++;
    try {
      Node after = rule.result().apply(match.get(), instance.ir());
      if (after.type() != before.type()) {
        return Optional.of("it turns a " + before.type() + " into a " + after.type());
      }
      return instance
          .refute(masks, values -> values.value(before) == values.value(after))
          .map(run -> before + " differs from " + after + " in " + run);
    } catch (IndexOutOfBoundsException e) {
      return Optional.of("a shift or a field is undefined for " + small);
    }
  }

  private Node build(
      Pattern pattern, Instance instance, Map<Pattern, Integer> small, Map<Pattern, Node> named) {
    Builder ir = instance.ir();
    if (pattern instanceof Pattern.Apply apply) {
      Node[] inputs =
          apply.inputs().stream()
              .map(input -> build(input, instance, small, named))
              .toArray(Node[]::new);
      return ir.op(apply.op(), typeOf(apply.op(), inputs), inputs);
    }
    if (pattern instanceof Pattern.Literal literal) {
      return ir.constant(literal.value());
    }
    if (pattern instanceof Pattern.Value value) {
      return named.computeIfAbsent(value, key -> instance.input(value.type(), masks.next()));
    }
    return named.computeIfAbsent(
        pattern,
        key ->
            switch (((Pattern.Constant) pattern).domain()) {
              case DWORD -> ir.constant(masks.next());
              case BOOL -> ir.bool(small.get(pattern) != 0);
              case BIT, WIDTH -> ir.constant(small.get(pattern));
            });
  }

  static Type typeOf(Op op, Node... inputs) {
    return switch (op) {
      case EQ, NE, LT_U, LE_U, LT_S, LE_S -> Type.BOOL;
      case AS_FLOAT -> Type.F32;
      case AS_BITS -> Type.U32;
      case SELECT -> inputs[1].type();
      default -> inputs[0].type();
    };
  }

  private List<Map<Pattern, Integer>> combinations() {
    List<Map<Pattern, Integer>> combinations = List.of(Map.of());
    for (Pattern part : parts(rule.pattern()).distinct().toList()) {
      if (part instanceof Pattern.Constant constant && constant.domain() != Domain.DWORD) {
        combinations =
            combinations.stream()
                .flatMap(
                    some -> constant.domain().members().mapToObj(value -> with(some, part, value)))
                .toList();
      }
    }
    return combinations.stream().filter(this::fieldsFit).toList();
  }

  /** The IR has no field that ends past the dword. */
  private boolean fieldsFit(Map<Pattern, Integer> small) {
    return parts(rule.pattern())
        .allMatch(
            part ->
                !(part instanceof Pattern.Apply apply)
                    || apply.op() != Op.EXTRACT_U && apply.op() != Op.EXTRACT_S
                    || apply.inputs().stream().skip(1).mapToInt(end -> valueOf(end, small)).sum()
                        <= Integer.SIZE);
  }

  private static int valueOf(Pattern pattern, Map<Pattern, Integer> small) {
    return pattern instanceof Pattern.Literal literal
        ? literal.value()
        : small.getOrDefault(pattern, 0);
  }

  private static Stream<Pattern> parts(Pattern pattern) {
    return pattern instanceof Pattern.Apply apply
        ? Stream.concat(Stream.of(pattern), apply.inputs().stream().flatMap(Proof::parts))
        : Stream.of(pattern);
  }

  private static Map<Pattern, Integer> with(Map<Pattern, Integer> some, Pattern name, int value) {
    Map<Pattern, Integer> more = new HashMap<>(some);
    more.put(name, value);
    return more;
  }
}
