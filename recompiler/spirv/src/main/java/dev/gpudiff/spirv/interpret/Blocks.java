package dev.gpudiff.spirv.interpret;

import dev.gpudiff.spirv.Annotations;
import dev.gpudiff.spirv.ModuleIndex;
import dev.gpudiff.spirv.Statement;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.lwjgl.util.spvc.Spv;

/**
 * A module's blocks, numbered as in a {@link Trace}. Each has a fingerprint of what it computes,
 * which does not depend on ids.
 */
public final class Blocks {
  private static final long MIXER = 0x9e3779b97f4a7c15L;
  private static final List<Integer> TELLING_DECORATIONS =
      List.of(
          Spv.SpvDecorationDescriptorSet,
          Spv.SpvDecorationBinding,
          Spv.SpvDecorationBuiltIn,
          Spv.SpvDecorationSpecId,
          Spv.SpvDecorationArrayStride,
          Spv.SpvDecorationNoContraction,
          Spv.SpvDecorationRelaxedPrecision);

  private final ModuleIndex module;
  private final Annotations annotations;
  private final long[] ofValues;
  private final List<Long> prints = new ArrayList<>();
  private final List<String> names = new ArrayList<>();
  private final List<List<Integer>> targets = new ArrayList<>();

  /** The number of each label's block, and of each function's first. */
  private final Map<Integer, Integer> numbers = new HashMap<>();

  /** Reads a valid module with one entry point. */
  public Blocks(ModuleIndex module) {
    this.module = module;
    annotations = new Annotations(module);
    ofValues = new long[module.bound()];
    Map<Integer, Integer> positions =
        module
            .all(Spv.SpvOpLabel)
            .collect(Collectors.toMap(label -> label.operand(0), Statement::position));
    String function = "";
    for (Statement each : module.statements()) {
      if (each.id() != 0) {
        ofValues[each.id()] = print(each);
      }
      if (each.is(Spv.SpvOpFunction)) {
        function = annotations.name(each.id()).replaceFirst("\\(.*", "");
        numbers.put(each.id(), prints.size());
      } else if (each.is(Spv.SpvOpLabel)) {
        numbers.put(each.operand(0), prints.size());
        prints.add(0L);
        names.add("%" + each.operand(0) + (function.isEmpty() ? "" : " in " + function));
        targets.add(new ArrayList<>());
      } else if (!prints.isEmpty() && doesSomething(each)) {
        int last = prints.size() - 1;
        prints.set(last, mix(prints.get(last), print(each)));
        targets.get(last).addAll(targetsOf(each));
        prints.set(last, mix(prints.get(last), order(each, positions)));
      }
    }
  }

  /** Returns the blocks that branches and calls lead to from the entry point. */
  public BitSet reachable() {
    BitSet seen = new BitSet();
    Deque<Integer> pending = new ArrayDeque<>();
    module.all(Spv.SpvOpEntryPoint).forEach(entry -> pending.add(entry.operand(1)));
    while (!pending.isEmpty()) {
      Integer number = numbers.get(pending.remove());
      if (number != null && !seen.get(number)) {
        seen.set(number);
        pending.addAll(targets.get(number));
      }
    }
    return seen;
  }

  /** Returns those reachable blocks that another module lacks, or has fewer of. */
  public BitSet alteredFrom(Blocks other) {
    int shorter = Math.min(prints.size(), other.prints.size());
    int start = 0;
    while (start < shorter && prints.get(start).equals(other.prints.get(start))) {
      start++;
    }
    int tail = 0;
    while (start + tail < shorter && fromEnd(tail) == other.fromEnd(tail)) {
      tail++;
    }
    Map<Long, Long> own = counts(start, tail);
    Map<Long, Long> theirs = other.counts(start, tail);
    BitSet altered = new BitSet();
    for (int i = start; i < prints.size() - tail; i++) {
      altered.set(i, own.getOrDefault(prints.get(i), 0L) > theirs.getOrDefault(prints.get(i), 0L));
    }
    altered.and(reachable());
    return altered;
  }

  /** Returns a block's label as a disassembly with raw ids shows it, and its function. */
  public String name(int number) {
    return names.get(number);
  }

  private long fromEnd(int distance) {
    return prints.get(prints.size() - 1 - distance);
  }

  private Map<Long, Long> counts(int start, int tail) {
    return prints.subList(start, prints.size() - tail).stream()
        .collect(Collectors.groupingBy(Function.identity(), Collectors.counting()));
  }

  private boolean doesSomething(Statement each) {
    return switch (each.opcode()) {
      case Spv.SpvOpVariable,
          Spv.SpvOpLine,
          Spv.SpvOpNoLine,
          Spv.SpvOpNop,
          Spv.SpvOpFunctionParameter,
          Spv.SpvOpFunctionEnd,
          Spv.SpvOpSelectionMerge,
          Spv.SpvOpLoopMerge ->
          false;
      default -> !module.isNonSemantic(each);
    };
  }

  private List<Integer> targetsOf(Statement each) {
    return switch (each.opcode()) {
      case Spv.SpvOpBranch, Spv.SpvOpFunctionCall -> List.of(each.operand(0));
      case Spv.SpvOpBranchConditional -> List.of(each.operand(1), each.operand(2));
      case Spv.SpvOpSwitch -> {
        List<Integer> labels = new ArrayList<>();
        for (int at = 1; at < each.operands().length; at += caseWords(each)) {
          labels.add(each.operand(at));
        }
        yield labels;
      }
      default -> List.of();
    };
  }

  /** Labels have no fingerprint, so a branch's ways are told apart by which comes first. */
  private static int order(Statement each, Map<Integer, Integer> positions) {
    return each.is(Spv.SpvOpBranchConditional)
        ? Integer.compare(
            positions.getOrDefault(each.operand(1), 0), positions.getOrDefault(each.operand(2), 0))
        : 0;
  }

  private int caseWords(Statement choice) {
    return module.integerWidth(module.definition(choice.operand(0)).type()) > Integer.SIZE ? 3 : 2;
  }

  /** An operand's definition has run before it, so a change there may count here too. */
  private long print(Statement each) {
    long print = mix(each.opcode(), ofValues[each.type()]);
    for (int decoration : TELLING_DECORATIONS) {
      print = mix(print, annotations.of(each.id(), decoration).orElse(-1));
    }
    if (each.is(Spv.SpvOpVariable) || each.is(Spv.SpvOpFunctionParameter)) {
      print = mix(print, annotations.name(each.id()).hashCode());
    }
    for (int i = 0; i < each.operands().length; i++) {
      int word = each.operand(i);
      if (isLiteral(each, i)) {
        print = mix(print, word);
      } else if (word > 0 && word < ofValues.length && !isFromElsewhere(each, word)) {
        print = mix(print, ofValues[word]);
      }
    }
    return print;
  }

  private boolean isFromElsewhere(Statement user, int id) {
    int opcode = module.definition(id).opcode();
    return opcode == Spv.SpvOpFunction
        || user.is(Spv.SpvOpPhi)
            && (opcode < Spv.SpvOpConstantTrue || opcode > Spv.SpvOpSpecConstantOp);
  }

  private boolean isLiteral(Statement each, int index) {
    return switch (each.opcode()) {
      case Spv.SpvOpConstant,
          Spv.SpvOpSpecConstant,
          Spv.SpvOpTypeInt,
          Spv.SpvOpTypeFloat,
          Spv.SpvOpExtInstImport ->
          true;
      case Spv.SpvOpVariable, Spv.SpvOpTypePointer, Spv.SpvOpFunction, Spv.SpvOpSpecConstantOp ->
          index == 0;
      case Spv.SpvOpTypeVector,
          Spv.SpvOpTypeMatrix,
          Spv.SpvOpTypeImage,
          Spv.SpvOpLoad,
          Spv.SpvOpCompositeExtract,
          Spv.SpvOpArrayLength ->
          index > 0;
      case Spv.SpvOpStore, Spv.SpvOpCopyMemory, Spv.SpvOpCompositeInsert, Spv.SpvOpVectorShuffle ->
          index > 1;
      case Spv.SpvOpBranchConditional -> index > 2;
      case Spv.SpvOpSwitch -> index > 0 && (index - 1) % caseWords(each) != 0;
      case Spv.SpvOpExtInst, Spv.SpvOpGroupNonUniformBallotBitCount -> index == 1;
      default ->
          index == 1
              && each.opcode() >= Spv.SpvOpGroupNonUniformIAdd
              && each.opcode() <= Spv.SpvOpGroupNonUniformLogicalXor;
    };
  }

  private static long mix(long print, long more) {
    return Long.rotateLeft((print ^ more) * MIXER, Short.SIZE + 1) + 1;
  }
}
