package dev.gpudiff.cases.sweep;

import dev.gpudiff.cases.sweep.Families.Family;
import dev.gpudiff.cases.sweep.Sweep.Launch;
import dev.gpudiff.cases.sweep.Sweep.PartWriter;
import dev.gpudiff.isa.Opcode;
import dev.gpudiff.isa.Role;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * The sweeps of lane masks under a partial EXEC. Many recompilers keep a mask as a bool in each
 * lane, so a scalar opcode on a compare's mask takes another path than on a number.
 */
final class MaskSweeps {
  private static final String LANE_BY_LANE =
      "s_(c?mov|cselect|not|n?(and|or)(n[12])?|xn?or)(_saveexec|_wrexec)?_b";
  private static final String ACROSS_LANES = "s_(wqm_b|quadmask_b|(bcnt|ff)1_i32_b|cmp_lg_u)";

  /** In wave64, one of so many compares runs: they differ from wave32's only in their mask. */
  private static final int WIDE_COMPARE_STEP = 7;

  private final Families families;
  private final int waveSize;

  MaskSweeps(Families families, int waveSize) {
    this.families = families;
    this.waveSize = waveSize;
  }

  List<Sweep> all() {
    List<PartWriter> whole = new ArrayList<>(logic(ACROSS_LANES));
    for (String condition : List.of("vccz", "vccnz", "execz", "execnz", "scc1")) {
      whole.add(text -> branch(text, condition));
    }
    List<PartWriter> logic = new ArrayList<>(logic(LANE_BY_LANE));
    for (String number : List.of("0", "-1", "5", "0x80f0a501")) {
      logic.add(text -> numberAsMask(text, number));
    }
    return Stream.of(
            Sweep.of("masks/writers", "Inactive lanes get 0 in every mask.", writers()),
            Sweep.of("masks/logic", "Scalar logic acts on each lane's bit.", Launch.VECTOR, logic),
            Sweep.of("masks/whole", "All of a mask decides.", Launch.VECTOR.acrossLanes(), whole))
        .map(sweep -> sweep.inWave(waveSize))
        .toList();
  }

  private List<Operation> writers() {
    List<Operation> operations = new ArrayList<>();
    for (Opcode opcode : families.arithmetic(each -> each.has(Role.MASK_DST))) {
      Operation plain = Operation.of(opcode).underPartialExec();
      operations.add(plain);
      if (plain.impliesVcc()) {
        operations.add(plain.encodedAs("_e64"));
      }
    }
    for (Opcode opcode :
        Families.every(waveSize == 32 ? 1 : WIDE_COMPARE_STEP, 0, families.compares(any -> true))) {
      // The compares that write a mask have a plain sweep too, so here they meet constants.
      Operation plain = Operation.of(opcode).underPartialExec();
      int count = operations.size();
      operations.add(
          Families.writesExec(opcode)
              ? plain.encodedAs(count % 3 == 0 ? "_e64" : "")
              : count % 4 == 0 ? plain : OperandSweeps.turn(plain, count));
    }
    return operations;
  }

  private List<PartWriter> logic(String mnemonics) {
    List<PartWriter> parts = new ArrayList<>();
    for (Opcode opcode : families.of(Family.SCALAR, Family.EXEC)) {
      if (opcode.mnemonic().matches(mnemonics + waveSize)) {
        Operation operation = Operation.of(opcode).underPartialExec();
        for (Role source : opcode.sources()) {
          operation = operation.with(source, Operation.MASK);
        }
        parts.add(OperationWriter.of(operation));
      }
    }
    return parts;
  }

  /** The wave goes one way as a whole, so the scalar move shows in the inactive lanes too. */
  private void branch(SweepText text, String condition) {
    String saved = text.mask(36);
    text.add("s_mov_b32 s24, 0\nv_mov_b32 v24, 0");
    text.randomMask(text.vcc(), 3);
    text.add("s_and_saveexec_b" + waveSize + " " + saved + ", " + text.vcc());
    text.sparseMask(text.vcc());
    if (!condition.startsWith("vcc")) {
      String target = condition.startsWith("exec") ? text.exec() : text.mask(38);
      text.add("s_and_b%s %s, %s, %s".formatted(waveSize, target, text.exec(), text.vcc()));
    }
    text.add("s_cbranch_" + condition + " past\ns_mov_b32 s24, 1\nv_mov_b32 v24, 1\npast:");
    text.moveMask(text.exec(), saved);
    text.store('s', 24, 1);
    text.store('v', 24, 1);
    text.endPart("s_cbranch_" + condition + " on a mask that differs between lanes");
  }

  private void numberAsMask(SweepText text, String number) {
    text.moveMask(text.vcc(), number);
    text.storeLaneBit(text.vcc());
    text.add("v_mov_b32 v24, 0");
    text.moveMask(text.mask(36), text.exec());
    text.moveMask(text.exec(), number);
    text.add("v_mov_b32 v24, 1");
    text.moveMask(text.exec(), text.mask(36));
    text.store('v', 24, 1);
    text.endPart("s_mov_b" + waveSize + " of " + number + " to VCC and to EXEC");
  }
}
