package dev.gpudiff.recompiler.translate.image;

import dev.gpudiff.isa.Field;
import dev.gpudiff.isa.Instruction;
import dev.gpudiff.isa.Operand;
import dev.gpudiff.isa.Operand.Sgpr;
import dev.gpudiff.isa.Operand.Vgpr;
import dev.gpudiff.isa.Role;
import dev.gpudiff.isa.Variant;
import dev.gpudiff.isa.image.ImageInstruction;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Follows one round of a loop, to see whether it is a waterfall: it picks the first active lane's
 * values, reads images in just the lanes that have those values, and goes round with the others.
 * Nothing else may pass from one round to the next.
 */
final class WaterfallRound {
  private static final Pattern IDLE = Pattern.compile("s_(waitcnt.*|nop|clause|inst_prefetch)");
  private static final Pattern COMPARISON = Pattern.compile("v_cmpx?_eq_[iu](32|64)");
  private static final Pattern LOGIC =
      Pattern.compile("s_(mov|and|and_saveexec|xor|andn2)_b(32|64)");
  private static final Pattern ADDRESSING =
      Pattern.compile(
          "s_((mov|and|or|lshl|lshr)_b(32|64)|(movk|mulk?|addk?|ashr)_i32"
              + "|(add|lshl._add|mul_hi|bfe|min)_u32|(buffer_)?load_dword.*)");

  /** What a scalar register holds. */
  private sealed interface Content {}

  /** The first active lane's value of a vector register. */
  private record Picked(int vgpr) implements Content {}

  /** The round's lanes in which each of some vector registers has its picked value. */
  private record Matching(Set<Integer> vgprs) implements Content {}

  /** The lanes that are left for the next round. */
  private record Rest() implements Content {}

  /** A value that depends on the round through the picked values alone. */
  private record Computed() implements Content {}

  private final int maskDwords;
  private final Map<Integer, Content> sgprs = new HashMap<>();
  private final Set<Integer> inherited = new HashSet<>();
  private final Set<Integer> picked = new HashSet<>();
  private boolean isPicking = true;
  private boolean sccTellsRest;
  private boolean hasExit;
  private String previous = "";

  private WaterfallRound(int maskDwords) {
    this.maskDwords = maskDwords;
    write(new Sgpr(Sgpr.EXEC_LO, maskDwords), new Matching(Set.of()));
  }

  /** Takes a loop's instructions, of which the last branches to the first. */
  static boolean isWaterfall(List<Instruction> loop, int maskDwords) {
    WaterfallRound round = new WaterfallRound(maskDwords);
    Instruction last = loop.get(loop.size() - 1);
    for (Instruction instruction : loop.subList(0, loop.size() - 1)) {
      if (!round.follow(instruction, last)) {
        return false;
      }
      round.previous = instruction.mnemonic();
    }
    boolean endsWithRest =
        switch (last.mnemonic()) {
          case "s_cbranch_execnz" -> true;
          case "s_cbranch_scc1" -> round.sccTellsRest;
          case "s_branch" -> round.hasExit;
          default -> false;
        };
    return endsWithRest
        && round.exec() instanceof Rest
        && Collections.disjoint(round.inherited, round.sgprs.keySet());
  }

  private boolean follow(Instruction instruction, Instruction last) {
    String name = instruction.mnemonic();
    if (name.equals("s_cbranch_execz")) {
      // The first lane matches itself, so only a wave that came with no lane takes this.
      return exec() instanceof Matching;
    }
    if (name.equals("s_cbranch_scc0")) {
      hasExit = true;
      return sccTellsRest && instruction.branchTarget() > last.offset();
    }
    if (name.equals("v_readfirstlane_b32")) {
      return pick(instruction);
    }
    if (COMPARISON.matcher(name).matches()) {
      return compare(instruction);
    }
    if (LOGIC.matcher(name).matches() && mask(instruction.operand(Role.SRC0)) != null) {
      return combine(instruction);
    }
    if (ADDRESSING.matcher(name).matches()
        || name.equals("s_addc_u32") && previous.equals("s_add_u32")) {
      sccTellsRest = false;
      return !hasExit
          && readsData(instruction)
          && write(instruction.operand(Role.DST), new Computed());
    }
    return IDLE.matcher(name).matches()
        || staysInLane(instruction) && !hasExit && areChosen(exec()) && readsData(instruction);
  }

  private boolean pick(Instruction instruction) {
    if (!isPicking
        || !new Matching(Set.of()).equals(exec())
        || !(instruction.operand(Role.SRC0) instanceof Vgpr source)) {
      return false;
    }
    picked.add(source.index());
    return write(instruction.operand(Role.DST), new Picked(source.index()));
  }

  private boolean compare(Instruction instruction) {
    boolean scalarFirst = instruction.operand(Role.SRC0) instanceof Sgpr;
    if (!isPlain(instruction)
        || !isPicking
        || !(exec() instanceof Matching active)
        || !(instruction.operand(scalarFirst ? Role.SRC0 : Role.SRC1) instanceof Sgpr scalar)
        || !(instruction.operand(scalarFirst ? Role.SRC1 : Role.SRC0) instanceof Vgpr vector)) {
      return false;
    }
    Set<Integer> vgprs = new HashSet<>(active.vgprs());
    for (int dword = 0; dword < vector.count(); dword++) {
      if (!new Picked(vector.index() + dword).equals(sgprs.get(scalar.index() + dword))) {
        return false;
      }
      vgprs.add(vector.index() + dword);
    }
    return write(
        instruction.has(Role.MASK_DST) ? instruction.operand(Role.MASK_DST) : execRegister(),
        new Matching(vgprs));
  }

  private boolean combine(Instruction instruction) {
    String name = instruction.mnemonic();
    Operand result = instruction.operand(Role.DST);
    Content first = Objects.requireNonNull(mask(instruction.operand(Role.SRC0)));
    if (name.startsWith("s_mov_")) {
      return write(result, first);
    }
    boolean saves = name.contains("saveexec");
    Content second = saves ? exec() : mask(instruction.operand(Role.SRC1));
    if (!(first instanceof Matching left) || !(second instanceof Matching right)) {
      return false;
    }
    sccTellsRest = !name.startsWith("s_and_");
    if (sccTellsRest) {
      boolean splits =
          left.vgprs().isEmpty() && areChosen(right)
              || name.startsWith("s_xor_") && right.vgprs().isEmpty() && areChosen(left);
      return splits && write(result, new Rest());
    }
    Set<Integer> both = new HashSet<>(left.vgprs());
    both.addAll(right.vgprs());
    return saves
        ? write(result, right) && write(execRegister(), new Matching(both))
        : write(result, new Matching(both));
  }

  /** Returns whether some lanes are those that match in every way, after which none is added. */
  private boolean areChosen(@Nullable Content lanes) {
    isPicking = false;
    return !picked.isEmpty() && new Matching(picked).equals(lanes);
  }

  /** A write would make the order of the rounds matter, and so would a look at the quad. */
  private static boolean staysInLane(Instruction instruction) {
    if (!ImageInstruction.isModelled(instruction.opcode())) {
      return instruction.mnemonic().equals("v_mov_b32") && isPlain(instruction);
    }
    ImageInstruction form = new ImageInstruction(instruction);
    return !instruction.has(Role.DATA)
        && (!form.samples()
            || form.hasExplicitLod()
            || form.has(ImageInstruction.Argument.DX) && !form.hasCoarseGradients());
  }

  private static boolean isPlain(Instruction instruction) {
    return (instruction.variant() == Variant.PLAIN || instruction.variant() == Variant.E64)
        && !instruction.flag(Field.NEG)
        && !instruction.flag(Field.ABS);
  }

  private boolean readsData(Instruction instruction) {
    for (Map.Entry<Role, Operand> operand : instruction.operands().entrySet()) {
      if (operand.getValue() instanceof Operand.Special) {
        return false;
      }
      if (operand.getKey() != Role.DST && operand.getValue() instanceof Sgpr source) {
        for (int index = source.index(); index < source.index() + source.count(); index++) {
          Content content = sgprs.get(index);
          if (content == null) {
            inherited.add(index);
          } else if (content instanceof Matching || content instanceof Rest) {
            return false;
          }
        }
      }
    }
    return true;
  }

  private @Nullable Content exec() {
    return mask(execRegister());
  }

  private Sgpr execRegister() {
    return new Sgpr(Sgpr.EXEC_LO, maskDwords);
  }

  /** Returns the lanes that an operand holds, or null if it is no whole mask of this round. */
  private @Nullable Content mask(Operand operand) {
    if (!(operand instanceof Sgpr register) || register.count() != maskDwords) {
      return null;
    }
    Content content = sgprs.get(register.index());
    boolean isWhole = Objects.equals(content, sgprs.get(register.index() + maskDwords - 1));
    return isWhole && (content instanceof Matching || content instanceof Rest) ? content : null;
  }

  /** Returns whether the operand is a register that keeps a value. */
  private boolean write(Operand operand, Content content) {
    if (!(operand instanceof Sgpr register) || register.index() == Sgpr.NULL) {
      return false;
    }
    IntStream.range(0, register.count()).forEach(at -> sgprs.put(register.index() + at, content));
    return true;
  }
}
