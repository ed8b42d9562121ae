package dev.gpudiff.cases.generate;

import static dev.gpudiff.cases.generate.Registers.INPUTS;
import static dev.gpudiff.cases.generate.Registers.SCALAR_INPUTS;
import static dev.gpudiff.cases.generate.Registers.SPARE;

import dev.gpudiff.cases.sweep.Families;
import dev.gpudiff.cases.sweep.Operation;
import dev.gpudiff.isa.Assembler;
import dev.gpudiff.isa.AssemblyException;
import dev.gpudiff.isa.Opcode;
import dev.gpudiff.isa.OperandType;
import dev.gpudiff.isa.Role;
import dev.gpudiff.isa.Trait;
import dev.gpudiff.isa.Variant;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/** Writes chains of ALU instructions, in which each reads the result of the one before. */
final class Chains {
  /** Each one may open a byte, and so cost the whole program another draw. */
  private static final int MOST_APPROXIMATIONS = 2;

  private static final int DRAWS_OF_A_STEP = 200;
  private static final Pattern READS_SCC = Pattern.compile("s_(addc|subb|cselect|cmov).*");

  private final Draft draft;
  private final Dice dice;
  private final Repertoire repertoire;
  private final Decorations decorations;
  private final Assembler assembler;
  private int approximations;

  Chains(Draft draft) {
    this.draft = draft;
    dice = draft.dice();
    repertoire = Repertoire.on(draft.shape().arch());
    decorations = new Decorations(dice);
    assembler = new Assembler(draft.shape().arch(), draft.shape().wave());
  }

  /** Writes a chain that starts in one theme, and may go on in others. */
  void chain(Theme first, List<Theme> themes, Scope scope) {
    List<Theme> others = themes.stream().filter(theme -> !repertoire.of(theme).isEmpty()).toList();
    Optional<Registers> value = Optional.empty();
    Theme theme = first;
    for (int left = dice.between(1, 3); left > 0; left--) {
      value = link(theme, value, scope);
      theme = dice.percent(70) ? theme : dice.pick(others);
    }
    value.ifPresent(last -> draft.fold(last, scope));
  }

  private Optional<Registers> link(Theme theme, Optional<Registers> feed, Scope scope) {
    boolean dpp = theme == Theme.LANES && dice.percent(50);
    Opcode opcode = dpp ? dppOpcode() : dice.pick(repertoire.of(theme));
    if (repertoire.isApproximate(opcode) && approximations++ >= MOST_APPROXIMATIONS) {
      return link(theme, feed, scope);
    }
    if (theme == Theme.LANES) {
      draft.readOtherLanes();
    }
    Step step = draw(() -> dpp ? decorations.dpp(opcode) : decorations.withinLane(opcode), feed);
    // The next step may hide a wrong bit, so some results also reach the output directly.
    if (feed.isPresent() && (!step.readsFeed() || dice.percent(30))) {
      draft.fold(feed.get(), scope);
    }
    prepare(opcode, step, feed);
    if (Families.writesExec(opcode)) {
      return underCompare(step, scope);
    }
    draft.add(step.text());
    return finish(opcode, step, scope);
  }

  private Opcode dppOpcode() {
    Opcode opcode =
        dice.pick(
            repertoire.of(
                dice.pick(List.of(Theme.INTEGERS, Theme.INTEGERS, Theme.HALVES, Theme.FLOATS))));
    return opcode.variants().contains(Variant.DPP16) ? opcode : dppOpcode();
  }

  /** Draws until the operands fit an encoding and the constant bus. */
  private Step draw(Supplier<Operation> operations, Optional<Registers> feed) {
    for (int draws = 1; ; draws++) {
      Step step =
          new Step(draft, operations.get(), draws < DRAWS_OF_A_STEP / 10 ? feed : Optional.empty());
      try {
        assembler.assemble(step.text());
        return step;
      } catch (AssemblyException e) {
        if (draws == DRAWS_OF_A_STEP) {
          throw new IllegalStateException("no legal operands were found for " + step.text(), e);
        }
      }
    }
  }

  /** Sets what an instruction reads without naming it. */
  private void prepare(Opcode opcode, Step step, Optional<Registers> feed) {
    if (Families.isRelative(opcode)) {
      boolean twoIndices = opcode.mnemonic().matches(".*(_2_|swaprel).*");
      draft.add("s_and_b32", "m0", draft.from(SCALAR_INPUTS, 1), twoIndices ? "0x20002" : "2");
    } else if (opcode.has(Trait.READS_VCC)) {
      draft.definedMask(draft.shape().vcc());
    } else if (READS_SCC.matcher(opcode.mnemonic()).matches()) {
      draft.setScc();
    } else if (step.result().isPresent() && hasHalfResult(opcode) && dice.percent(30)) {
      // Compilers clear the half that a 16-bit result keeps, which changes what a driver can prove.
      Registers result = step.result().get();
      if (!step.text().matches(".*,.*\\b" + result + "\\b.*") && !feed.equals(step.result())) {
        draft.add("v_mov_b32", result, 0);
      }
    }
  }

  /** Folds a step's side results, and returns the one that the chain goes on with. */
  private Optional<Registers> finish(Opcode opcode, Step step, Scope scope) {
    if (repertoire.isApproximate(opcode)) {
      return step.result().map(result -> coarse(result, opcode));
    } else if (Families.isScalar(opcode)) {
      if (step.result().isEmpty() || (writesDeterminedScc(opcode) && dice.percent(40))) {
        draft.add("s_cselect_b32", SPARE.at(0), Dice.hex(dice.dword()), 1);
        draft.fold(SPARE.at(0), scope);
      }
      return step.result();
    } else if (step.maskResult().isEmpty()) {
      return step.result();
    }
    step.result().ifPresent(result -> draft.fold(result, scope));
    Registers selected = draft.result();
    int first = dice.below(INPUTS.count());
    draft.add(
        "v_cndmask_b32",
        selected,
        INPUTS.at(first),
        INPUTS.at((first + 1) % INPUTS.count()),
        step.maskResult().get());
    return Optional.of(selected);
  }

  private Optional<Registers> underCompare(Step step, Scope scope) {
    Registers saved = draft.savedExec(scope);
    draft.addOnMasks("s_mov", saved, draft.shape().exec());
    draft.add(step.text());
    draft.fold(draft.input(), scope);
    draft.addOnMasks("s_mov", draft.shape().exec(), saved);
    return Optional.empty();
  }

  /**
   * Drops the bits in which the two floats around a true value mostly differ. The odd addend moves
   * the cut away from round numbers, near which many results lie.
   */
  private Registers coarse(Registers result, Opcode opcode) {
    Registers high = result.at(result.count() - 1);
    draft.add("v_add_nc_u32", high, 0x155, high);
    draft.add("v_lshrrev_b32", high, hasHalfResult(opcode) ? 9 : 12, high);
    for (int low = 0; low < result.count() - 1; low++) {
      draft.add("v_mov_b32", result.at(low), high);
    }
    return high;
  }

  private static boolean writesDeterminedScc(Opcode opcode) {
    return opcode
        .mnemonic()
        .matches("s_(add|sub|min|abs|and|x?n?or|nand|not|lsh|ashr|bfe|bcnt|wqm|quadmask).*");
  }

  private static boolean hasHalfResult(Opcode opcode) {
    return opcode.has(Role.DST)
        && (opcode.type(Role.DST) == OperandType.B16 || opcode.type(Role.DST) == OperandType.F16);
  }
}
