package dev.gpudiff.cases.generate;

import static dev.gpudiff.cases.generate.Registers.COUNTERS;
import static dev.gpudiff.cases.generate.Registers.GROUP;
import static dev.gpudiff.cases.generate.Registers.INPUTS;
import static dev.gpudiff.cases.generate.Registers.LANE_COUNTERS;
import static dev.gpudiff.cases.generate.Registers.MASK;
import static dev.gpudiff.cases.generate.Registers.SCALAR_INPUTS;
import static dev.gpudiff.cases.generate.Registers.SCALAR_RESULTS;
import static dev.gpudiff.cases.generate.Registers.SPARE;

import dev.gpudiff.cases.sweep.Families.Family;
import dev.gpudiff.isa.Opcode;
import java.util.List;
import java.util.stream.Stream;

/**
 * Writes a program's body: pieces of its themes, inside branches and loops. Every backward branch
 * counts down a register that nothing else writes, so every program ends.
 */
final class Composer {
  private static final int LONGEST_NEST = 14;

  private final Draft draft;
  private final Dice dice;
  private final Shape shape;
  private final List<Theme> themes;
  private final Chains chains;
  private final BitFields bitFields;
  private final Traffic traffic;
  private final ImageTraffic images;

  /** Takes themes, one as often as it is to be likely. Not all of them may be control flow. */
  Composer(Draft draft, List<Theme> themes) {
    this.draft = draft;
    this.themes = themes;
    dice = draft.dice();
    shape = draft.shape();
    chains = new Chains(draft);
    bitFields = new BitFields(draft);
    traffic = new Traffic(draft);
    images = new ImageTraffic(draft);
  }

  /** Writes pieces until they have so many instructions, and at least one piece. */
  void write(int instructions, Scope scope) {
    int end = draft.instructions() + Math.max(1, instructions);
    while (draft.instructions() < end) {
      Theme theme = dice.pick(themes);
      int room = Math.min(LONGEST_NEST, end - draft.instructions());
      if (!theme.isControl() || (scope.depth() < Scope.DEEPEST && room > 3)) {
        piece(theme, dice.between(1, room), scope);
      }
    }
  }

  private void piece(Theme theme, int room, Scope scope) {
    Runnable chain = () -> chains.chain(theme, themes, scope);
    Runnable piece =
        switch (theme) {
          case BIT_FIELDS -> () -> bitFields.write(scope);
          case LDS -> () -> traffic.lds(scope);
          case MEMORY -> () -> traffic.memory(scope);
          case IMAGES -> () -> images.write(scope);
          case LANES ->
              dice.percent(20)
                  ? () -> traffic.shuffle(scope)
                  : dice.percent(20) ? () -> ballot(scope) : chain;
          case FLOATS, HALVES -> dice.percent(4) ? () -> changeMode(scope) : chain;
          case DIVERGENCE ->
              dice.percent(75) ? () -> divergentIf(room, scope) : () -> rewriteExec(room, scope);
          case LOOPS ->
              dice.percent(50) ? () -> countedLoop(room, scope) : () -> divergentLoop(room, scope);
          case BRANCHES -> dice.percent(60) ? () -> branch(room, scope) : () -> tangle(room, scope);
          default -> chain;
        };
    draft.attempt(piece);
  }

  /** Reads a lane mask as a number. */
  private void ballot(Scope scope) {
    String mask = dice.percent(30) ? shape.exec() : condition(draft.maskResult());
    Registers count = draft.from(SCALAR_RESULTS, 1);
    draft.addOnMasks(dice.pick("s_bcnt1_i32", "s_ff1_i32", "s_flbit_i32"), count, mask);
    draft.fold(count, scope);
  }

  private void changeMode(Scope scope) {
    String field = "hwreg(HW_REG_MODE, %s, %s)".formatted(dice.below(5), dice.between(1, 6));
    switch (dice.below(4)) {
      case 0 -> draft.add("s_setreg_b32", field, draft.from(SCALAR_INPUTS, 1));
      case 1 -> draft.add("s_setreg_imm32_b32", field, dice.below(64));
      default -> draft.add(dice.pick("s_round_mode", "s_denorm_mode"), dice.below(16));
    }
    if (dice.percent(30)) {
      draft.add("s_getreg_b32", SPARE.at(0), field);
      draft.fold(SPARE.at(0), scope);
    }
  }

  /** Sets a mask in about half of the active lanes. */
  private String condition(String mask) {
    int first = dice.below(INPUTS.count());
    draft.add(
        "v_cmp_" + dice.pick("lt", "le", "gt", "ge") + dice.pick("_i32", "_u32", "_u16"),
        mask,
        INPUTS.at(first),
        INPUTS.at((first + dice.between(1, INPUTS.count() - 1)) % INPUTS.count()));
    return mask;
  }

  private void divergentIf(int room, Scope scope) {
    Registers saved = draft.savedExec(scope);
    draft.addOnMasks("s_and_saveexec", saved, condition(draft.maskResult()));
    boolean hasElse = dice.percent(40);
    masked(hasElse ? room / 2 : room, scope);
    if (hasElse) {
      draft.addOnMasks("s_andn2", shape.exec(), saved, shape.exec());
      masked(room / 2, scope);
    }
    draft.addOnMasks("s_or", shape.exec(), shape.exec(), saved);
  }

  /** Runs a body under whatever one of the opcodes that rewrite EXEC makes of a condition. */
  private void rewriteExec(int room, Scope scope) {
    List<Opcode> opcodes =
        Repertoire.on(shape.arch()).of(Family.EXEC).stream()
            .filter(opcode -> opcode.mnemonic().endsWith("_b" + shape.wave()))
            .toList();
    Registers saved = draft.savedExec(scope);
    Registers written = shape.mask(SPARE);
    String mask = condition(shape.mask(MASK).toString());
    draft.addOnMasks("s_mov", saved, shape.exec());
    draft.addOnMasks("s_mov", shape.exec(), condition(shape.vcc()));
    draft.add(dice.pick(opcodes).mnemonic(), written, mask);
    draft.addOnMasks("s_and", shape.exec(), shape.exec(), saved);
    draft.fold(written, scope);
    masked(room, scope);
    draft.addOnMasks("s_mov", shape.exec(), saved);
  }

  private void masked(int room, Scope scope) {
    if (dice.percent(60)) {
      skippable("s_cbranch_execz", room, scope.perWave());
    } else {
      write(room, scope.nested());
    }
  }

  private void skippable(String branch, int room, Scope scope) {
    String end = draft.newLabel("skip");
    draft.add(branch, end);
    write(room, scope.nested());
    draft.place(end);
  }

  private void countedLoop(int room, Scope scope) {
    Registers counter = COUNTERS.at(scope.depth());
    if (dice.percent(50)) {
      draft.add("s_mov_b32", counter, dice.between(1, 3));
    } else {
      draft.add("s_add_u32", counter, GROUP, dice.below(2));
    }
    String top = draft.newLabel("loop");
    draft.place(top);
    write(room, scope.nested().looping());
    draft.add("s_sub_u32", counter, counter, 1);
    draft.add("s_cbranch_scc0", top);
  }

  private void divergentLoop(int room, Scope scope) {
    Registers counter = LANE_COUNTERS.at(scope.depth());
    Registers saved = draft.savedExec(scope);
    draft.add("v_bfe_u32", counter, draft.input(), dice.below(8), 2);
    draft.addOnMasks("s_mov", saved, shape.exec());
    String top = draft.newLabel("loop");
    draft.place(top);
    write(room, scope.nested().looping().perWave());
    draft.add("v_add_nc_u32", counter, -1, counter);
    draft.add("v_cmpx_le_i32", 0, counter);
    draft.add("s_cbranch_execnz", top);
    draft.addOnMasks("s_mov", shape.exec(), saved);
  }

  /** Branches on the workgroup, or on a vote that few lanes win. */
  private void branch(int room, Scope scope) {
    if (scope.depth() == 0 && dice.percent(60)) {
      draft.add("s_bitcmp1_b32", GROUP, 0);
      skippable(dice.pick("s_cbranch_scc0", "s_cbranch_scc1"), room, scope);
    } else {
      draft.add("v_cmp_eq_u32", shape.vcc(), dice.between(0, 1), draft.input());
      skippable("s_cbranch_vccz", room, scope.perWave());
    }
  }

  /** Joins blocks by random edges, irreducible ones too, until the fuel is spent. */
  private void tangle(int room, Scope scope) {
    Registers fuel = COUNTERS.at(scope.depth());
    List<String> blocks =
        Stream.generate(() -> draft.newLabel("block")).limit(dice.between(2, 4)).toList();
    String end = draft.newLabel("spent");
    draft.add("s_add_u32", fuel, GROUP, dice.between(5, 9));
    draft.add("s_bitcmp1_b32", GROUP, 0);
    draft.add("s_cbranch_scc1", dice.pick(blocks));
    for (String block : blocks) {
      draft.place(block);
      write(room / blocks.size(), scope.nested().looping());
      draft.add("s_sub_u32", fuel, fuel, 1);
      draft.add("s_cbranch_scc1", end);
      draft.add("s_bitcmp1_b32", Dice.hex(dice.dword()), fuel);
      draft.add("s_cbranch_scc1", dice.pick(blocks));
    }
    draft.place(end);
  }
}
