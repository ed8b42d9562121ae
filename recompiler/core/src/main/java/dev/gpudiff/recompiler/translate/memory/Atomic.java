package dev.gpudiff.recompiler.translate.memory;

import dev.gpudiff.recompiler.ir.Builder;
import dev.gpudiff.recompiler.ir.Graph;
import dev.gpudiff.recompiler.ir.Node;
import dev.gpudiff.recompiler.ir.Pair;
import dev.gpudiff.recompiler.ir.PairBuilder;
import dev.gpudiff.recompiler.ir.Type;
import dev.gpudiff.recompiler.ir.Update;
import dev.gpudiff.recompiler.translate.Site;
import dev.gpudiff.recompiler.translate.floats.MemoryFloats;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What an atomic does. Compare-and-swap takes the new value first, then the comparand. */
public enum Atomic {
  SWAP(Update.Native.SWAP),
  COMPARE_SWAP(Update.Native.COMPARE_SWAP),
  ADD(Update.Native.ADD),
  SUB(Update.Native.SUB),
  MIN_S(Update.Native.MIN_S),
  MIN_U(Update.Native.MIN_U),
  MAX_S(Update.Native.MAX_S),
  MAX_U(Update.Native.MAX_U),
  AND(Update.Native.AND),
  OR(Update.Native.OR),
  XOR(Update.Native.XOR),
  REVERSE_SUB(null),
  CLAMPED_SUB(null),
  INCREMENT(null),
  DECREMENT(null),
  MASKED_OR(null),
  WRAP(null),
  FLOAT_ADD(null),
  FLOAT_MIN(null),
  FLOAT_MAX(null),
  FLOAT_COMPARE_SWAP(null),
  /** Of each dword whose top bit is set, stores the other bits. */
  CONDITIONAL_SWAP(null);

  /** The mnemonics' endings in every format but DS. */
  public static final Map<String, Atomic> BY_SUFFIX =
      Map.ofEntries(
          Map.entry("swap", SWAP),
          Map.entry("cmpswap", COMPARE_SWAP),
          Map.entry("add", ADD),
          Map.entry("sub", SUB),
          Map.entry("csub", CLAMPED_SUB),
          Map.entry("smin", MIN_S),
          Map.entry("umin", MIN_U),
          Map.entry("smax", MAX_S),
          Map.entry("umax", MAX_U),
          Map.entry("and", AND),
          Map.entry("or", OR),
          Map.entry("xor", XOR),
          Map.entry("inc", INCREMENT),
          Map.entry("dec", DECREMENT),
          Map.entry("fmin", FLOAT_MIN),
          Map.entry("fmax", FLOAT_MAX),
          Map.entry("fcmpswap", FLOAT_COMPARE_SWAP));

  private final Update.@Nullable Native host;

  Atomic(Update.@Nullable Native host) {
    this.host = host;
  }

  /** Returns the operands, and after them the mode if the update reads it. */
  public List<Node> withMode(Site site, List<Node> operands) {
    return isFloat() ? Stream.concat(operands.stream(), Stream.of(site.mode())).toList() : operands;
  }

  /** Returns the update of a value of one or two dwords. */
  public Update update(Graph graph, int dwords, int operandDwords) {
    if (host != null && dwords == 1) {
      return host;
    }
    return new Update.Computed(
        graph.routine(
            "atomic_" + name().toLowerCase(Locale.ROOT) + "_b" + 32 * dwords,
            Collections.nCopies(dwords + operandDwords, Type.U32),
            (ir, arguments) ->
                apply(
                    ir,
                    arguments.subList(0, dwords),
                    arguments.subList(dwords, arguments.size()))));
  }

  /** Returns the new value of one or two dwords, given operands {@link #withMode}. */
  List<Node> apply(Builder ir, List<Node> old, List<Node> operands) {
    int dwords = old.size();
    Function<List<Node>, Pair> value =
        from -> dwords == 2 ? Pair.at(from, 0) : ir.pairs().zeroExtend(from.get(0));
    int end = operands.size() - (isFloat() ? 1 : 0);
    List<Node> second = operands.subList(end - dwords, end);
    if (isFloat()) {
      return onFloats(
          new MemoryFloats.Atomics(ir, operands.get(end), old),
          operands.subList(0, dwords),
          second);
    }
    return onIntegers(ir, value.apply(old), value.apply(operands), value.apply(second))
        .dwords()
        .subList(0, dwords);
  }

  private boolean isFloat() {
    return this == FLOAT_ADD
        || this == FLOAT_MIN
        || this == FLOAT_MAX
        || this == FLOAT_COMPARE_SWAP;
  }

  private List<Node> onFloats(MemoryFloats.Atomics memory, List<Node> data, List<Node> comparand) {
    return switch (this) {
      case FLOAT_ADD -> memory.add(data);
      case FLOAT_MIN -> memory.min(data);
      case FLOAT_MAX -> memory.max(data);
      default -> memory.swapIfEqual(data, comparand);
    };
  }

  /**
   * Works in 64 bits; a dword comes zero-extended, and the signed updates of dwords are the host's.
   */
  private Pair onIntegers(Builder ir, Pair old, Pair data, Pair second) {
    PairBuilder pairs = ir.pairs();
    Pair zero = pairs.constant(0);
    return switch (this) {
      case SWAP -> data;
      case COMPARE_SWAP -> pairs.select(pairs.eq(old, second), data, old);
      case ADD -> pairs.add(old, data);
      case SUB -> pairs.sub(old, data);
      case MIN_S -> pairs.select(pairs.ltS(data, old), data, old);
      case MIN_U -> pairs.select(pairs.ltU(data, old), data, old);
      case MAX_S -> pairs.select(pairs.ltS(old, data), data, old);
      case MAX_U -> pairs.select(pairs.ltU(old, data), data, old);
      case AND -> pairs.and(old, data);
      case OR -> pairs.or(old, data);
      case XOR -> pairs.xor(old, data);
      case REVERSE_SUB -> pairs.sub(data, old);
      case CLAMPED_SUB -> pairs.select(pairs.ltU(old, data), zero, pairs.sub(old, data));
      case INCREMENT -> pairs.select(pairs.ltU(old, data), pairs.add(old, 1), zero);
      case DECREMENT ->
          pairs.select(ir.or(pairs.eq(old, zero), pairs.ltU(data, old)), data, pairs.add(old, -1));
      case MASKED_OR -> pairs.or(pairs.and(old, pairs.not(data)), second);
      case WRAP -> pairs.select(pairs.ltU(old, data), pairs.add(old, second), pairs.sub(old, data));
      case FLOAT_ADD, FLOAT_MIN, FLOAT_MAX, FLOAT_COMPARE_SWAP ->
          throw new IllegalStateException(name());
      case CONDITIONAL_SWAP ->
          new Pair(
              swapIfFlagged(ir, old.low(), data.low()), swapIfFlagged(ir, old.high(), data.high()));
    };
  }

  private static Node swapIfFlagged(Builder ir, Node old, Node data) {
    return ir.select(ir.ltS(data, 0), ir.and(data, Integer.MAX_VALUE), old);
  }
}
