package dev.gpudiff.cases.generate;

import static dev.gpudiff.cases.generate.Registers.CHECKSUMS;
import static dev.gpudiff.cases.generate.Registers.GROUP;
import static dev.gpudiff.cases.generate.Registers.INPUTS;
import static dev.gpudiff.cases.generate.Registers.LDS_SLOT;
import static dev.gpudiff.cases.generate.Registers.MASK;
import static dev.gpudiff.cases.generate.Registers.RESULTS;
import static dev.gpudiff.cases.generate.Registers.SAVED_MASKS;
import static dev.gpudiff.cases.generate.Registers.SCALAR_INPUTS;
import static dev.gpudiff.cases.generate.Registers.SCALAR_RESULTS;
import static dev.gpudiff.cases.generate.Registers.SLOT;
import static dev.gpudiff.cases.generate.Registers.SPARE;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A program's body as it is written, and the set-up that the body has asked for. */
final class Draft {
  /** Past so many pieces undone in a row, every piece must need an instruction that is avoided. */
  private static final int MOST_UNDOINGS = 100;

  private final Dice dice;
  private final Shape shape;
  private final Set<String> avoided;
  private final List<String> body = new ArrayList<>();
  private final Set<String> setUp = new LinkedHashSet<>();
  private int instructions;
  private int labels;
  private int undoings;
  private boolean usesLds;
  private @Nullable ImageTable images;
  private boolean readsOtherLanes;

  /** Takes the {@link #form}s of instructions that its pieces must not have. */
  Draft(Dice dice, Shape shape, Set<String> avoided) {
    this.avoided = avoided;
    this.dice = dice;
    this.shape = shape;
  }

  Dice dice() {
    return dice;
  }

  Shape shape() {
    return shape;
  }

  int instructions() {
    return instructions;
  }

  /** Returns an instruction's mnemonic, with no suffix but that of DPP or SDWA. */
  static String form(String instruction) {
    String mnemonic = instruction.replaceFirst("(_e32|_e64)?(_dpp)?( .*)?$", "");
    return instruction.matches(".* (quad_perm|dpp8|row_).*") ? mnemonic + "_dpp" : mnemonic;
  }

  /** Writes a piece, and takes it back if it has an instruction that is avoided. */
  void attempt(Runnable piece) {
    int lines = body.size();
    int written = instructions;
    int prepared = setUp.size();
    piece.run();
    List<String> preparation = setUp.stream().skip(prepared).toList();
    List<String> added = body.subList(lines, body.size());
    if (Stream.concat(preparation.stream(), added.stream())
        .map(Draft::form)
        .noneMatch(avoided::contains)) {
      undoings = 0;
    } else if (++undoings <= MOST_UNDOINGS) {
      added.clear();
      preparation.forEach(setUp::remove);
      instructions = written;
    }
  }

  void add(String mnemonic, Object... operands) {
    add(instruction(mnemonic, operands));
  }

  void add(String instruction) {
    body.add(instruction);
    instructions++;
  }

  /** Adds a scalar instruction on lane masks; its mnemonic lacks the width. */
  void addOnMasks(String mnemonic, Object... operands) {
    add(mnemonic + "_b" + shape.wave(), operands);
  }

  String newLabel(String stem) {
    return stem + labels++;
  }

  void place(String label) {
    body.add(label + ":");
  }

  /** Returns some aligned registers of a bank, which hold determined values in every lane. */
  Registers from(Registers bank, int dwords) {
    return defined(bank.part(dice.below(bank.count() / dwords) * dwords, dwords));
  }

  Registers input() {
    return from(INPUTS, 1);
  }

  Registers result() {
    return from(RESULTS, 1);
  }

  /** Has the set-up write any result registers among these, since a write may keep some bits. */
  Registers defined(Registers registers) {
    for (int index = 0; index < registers.count(); index++) {
      Registers one = registers.at(index);
      if (RESULTS.covers(one)) {
        setUp.add(instruction("v_mov_b32", one, INPUTS.at(one.first() % INPUTS.count())));
      } else if (SCALAR_RESULTS.covers(one)) {
        setUp.add(instruction("s_mov_b32", one, SCALAR_INPUTS.at(one.first() % INPUTS.count())));
      }
    }
    return registers;
  }

  /** Returns VCC or the other mask register, to be written. */
  String maskResult() {
    return dice.percent(60) ? shape.vcc() : shape.mask(MASK).toString();
  }

  /** Returns a mask register that holds a determined value. */
  String maskSource() {
    return definedMask(maskResult());
  }

  String definedMask(String mask) {
    int first = mask.equals(shape.vcc()) ? 0 : 2;
    setUp.add(instruction("v_cmp_lt_i32", mask, INPUTS.at(first), INPUTS.at(first + 1)));
    return mask;
  }

  /** Returns the registers that keep EXEC while something inside a scope changes it. */
  Registers savedExec(Scope scope) {
    return shape.mask(SAVED_MASKS.part(2 * scope.depth(), 2));
  }

  /** Gives SCC a determined value that a recompiler cannot foresee. */
  void setScc() {
    add("s_bitcmp1_b32", from(SCALAR_INPUTS, 1), dice.percent(50) ? GROUP : dice.below(32));
  }

  /** Makes the output depend on every bit of some registers. */
  void fold(Registers value, Scope scope) {
    for (int index = 0; index < value.count(); index++) {
      Registers checksum = from(CHECKSUMS, 1);
      if (scope.inLoop()) {
        // Or the same wrong sign bit in two rounds would cancel.
        add("v_alignbit_b32", checksum, checksum, checksum, 7);
      }
      add("v_add_nc_u32", checksum, value.at(index), checksum);
    }
  }

  /** Has the set-up fill each lane's slot of LDS. */
  void useLds() {
    usesLds = true;
    readOtherLanes();
    setUp.add(instruction("v_lshlrev_b32", LDS_SLOT, 4, "v0"));
    setUp.add(instruction("ds_write_b128", LDS_SLOT, INPUTS));
  }

  /** Returns the program's images, which the first call makes. */
  ImageTable images() {
    if (images == null) {
      images = ImageTable.draw(dice, shape);
    }
    return images;
  }

  /** Has the set-up run also in the lanes past the end of the workgroup. */
  void readOtherLanes() {
    readsOtherLanes = true;
  }

  /** Returns the case file. */
  String yaml(String about) {
    List<String> lines = new ArrayList<>();
    lines.add("format: 1");
    lines.add("about: " + about);
    lines.add("arch: " + shape.arch());
    lines.add("wave: " + shape.wave());
    lines.add("workgroup: [%s, %s, 1]".formatted(shape.columns(), shape.rows()));
    lines.add("groups: [%s, 1, 1]".formatted(shape.groups()));
    if (usesLds) {
      lines.add("lds: " + shape.slots() * Shape.SLOT_BYTES);
    }
    if (!shape.floatMode().isEmpty()) {
      lines.add("float-mode: " + shape.floatMode());
    }
    lines.add("memory:");
    lines.add("  in: {size: %s, random: %s}".formatted(shape.regionBytes(), dice.below(1 << 30)));
    lines.add("  out: {size: %s, fill: 0xdeadbeef}".formatted(shape.regionBytes()));
    List<String> scalars =
        Stream.generate(() -> Dice.hex(dice.edgeDword())).limit(SCALAR_INPUTS.count()).toList();
    if (images != null) {
      images.regions().forEach(line -> lines.add("  " + line));
      scalars = List.of(scalars.get(0), scalars.get(1), "{address: " + ImageTable.REGION + "}");
    }
    lines.add("user-data: [" + Port.USER_DATA + ", " + String.join(", ", scalars) + "]");
    lines.add("code: |");
    Stream.of(prologue(), body, epilogue())
        .flatMap(List::stream)
        .forEach(line -> lines.add("  " + line));
    return String.join("\n", lines) + "\n";
  }

  private List<String> prologue() {
    List<String> code = new ArrayList<>();
    if (shape.rows() > 1) {
      code.add(instruction("v_mad_u32_u24", "v0", "v1", shape.columns(), "v0"));
    }
    boolean wakesLanes = readsOtherLanes && shape.hasPartialWave();
    Registers live = savedExec(Scope.OUTERMOST);
    if (wakesLanes) {
      code.add(instruction("v_readfirstlane_b32", SPARE.at(0), "v0"));
      code.add(instruction("s_or_saveexec_b" + shape.wave(), live, -1));
      code.add(instruction("v_mbcnt_lo_u32_b32", "v0", -1, SPARE.at(0)));
      if (shape.wave() == 64) {
        code.add("v_mbcnt_hi_u32_b32 v0, -1, v0");
      }
    }
    code.add(instruction("v_mad_u32_u24", SLOT, GROUP, shape.slots(), "v0"));
    code.add(instruction("v_lshlrev_b32", SLOT, 4, SLOT));
    code.add(Port.input(shape.usesBuffers()).load("dwordx4", INPUTS, SLOT, 0));
    code.add("s_waitcnt vmcnt(0)");
    code.add(instruction("v_mov_b32", CHECKSUMS.at(0), 0));
    code.add(instruction("v_mov_b32", CHECKSUMS.at(1), 0));
    code.addAll(setUp);
    if (wakesLanes) {
      code.add(instruction("s_mov_b" + shape.wave(), shape.exec(), live));
    }
    return code;
  }

  private List<String> epilogue() {
    return List.of(
        Port.output(shape.usesBuffers()).store("dwordx2", CHECKSUMS, SLOT, 0), "s_endpgm");
  }

  private static String instruction(String mnemonic, Object... operands) {
    return Stream.of(operands).map(String::valueOf).collect(joining(", ", mnemonic + " ", ""));
  }
}
