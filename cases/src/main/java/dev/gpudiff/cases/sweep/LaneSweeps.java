package dev.gpudiff.cases.sweep;

import dev.gpudiff.cases.sweep.Families.Family;
import dev.gpudiff.isa.Opcode;
import dev.gpudiff.isa.OperandType;
import dev.gpudiff.isa.Trait;
import dev.gpudiff.isa.Variant;
import java.util.ArrayList;
import java.util.List;

/** The sweeps whose results depend on how lanes make up a wave, in both wave sizes. */
final class LaneSweeps {
  private static final List<String> CONTROLS =
      List.of(
          "row_shl:1",
          "row_shl:15",
          "row_shr:1",
          "row_shr:9",
          "row_ror:5",
          "row_mirror",
          "row_half_mirror",
          "row_share:11",
          "row_xmask:13");

  private static final List<String> OPTIONS =
      List.of(
          "",
          "bound_ctrl:1",
          "fi:1",
          "row_mask:0x9 bank_mask:0x6",
          "row_mask:0x6 bank_mask:0xd bound_ctrl:1 fi:1");

  /** One of each way in which DPP meets a result: whole, half, accumulated, carried, selected. */
  private static final List<String> SHAPES =
      List.of("v_mov_b32", "v_add_f16", "v_fmac_f32", "v_add_co_ci_u32", "v_cndmask_b32");

  private final Families families;
  private final int waveSize;
  private final RandomModifiers random;

  LaneSweeps(Families families, int waveSize) {
    this.families = families;
    this.waveSize = waveSize;
    this.random = new RandomModifiers(waveSize);
  }

  List<Sweep> all() {
    return List.of(
        Sweep.of("lanes/dpp", "Each DPP16 control, and DPP8.", dpp()).inWave(waveSize),
        Sweep.of("lanes/opcodes", "Opcodes that read or count other lanes.", opcodes())
            .inWave(waveSize),
        Sweep.of("lanes/masks", "Compares and carries leave 0 for inactive lanes.", masks())
            .inWave(waveSize));
  }

  private List<Operation> dpp() {
    List<Opcode> integers =
        families.of(Family.INTEGER).stream()
            .filter(opcode -> opcode.variants().contains(Variant.DPP16))
            .toList();
    List<String> controls = new ArrayList<>(CONTROLS);
    controls.add("quad_perm:" + random.lanes(4));
    List<Operation> operations = new ArrayList<>();
    for (int index = 0; index < controls.size(); index++) {
      String control = controls.get(index) + " ";
      Operation shape = random.signs(Operation.of(SHAPES.get(index % SHAPES.size())));
      operations.add(shape.with(control + random.pick(OPTIONS)));
      operations.add(
          Operation.of(random.pick(integers))
              .with(control + OPTIONS.get(index % OPTIONS.size()))
              .underPartialExec());
    }
    operations.add(Operation.of("v_sub_f32").with("dpp8:" + random.lanes(8)));
    for (String fetch : List.of("", " fi:1")) {
      operations.add(
          Operation.of(random.pick(integers))
              .with("dpp8:" + random.lanes(8) + fetch)
              .underPartialExec());
    }
    return operations;
  }

  private List<Operation> opcodes() {
    List<Operation> operations = new ArrayList<>();
    for (Opcode opcode : families.of(Family.ACROSS_LANES)) {
      Operation partial = Operation.of(opcode).underPartialExec();
      operations.add(Operation.of(opcode));
      operations.add(partial);
      if (opcode.has(Trait.LANE_FLAGS)) {
        operations.add(partial.with("op_sel:[1,0]"));
        operations.add(partial.with("op_sel:[0,1]"));
      }
    }
    return operations;
  }

  private List<Operation> masks() {
    List<Opcode> opcodes =
        new ArrayList<>(
            families.arithmetic(
                opcode ->
                    opcode.operands().containsValue(OperandType.MASK)
                        && !opcode.operands().containsValue(OperandType.F64)));
    opcodes.addAll(Families.every(23, 15, families.compares(opcode -> true)));
    List<Operation> operations = new ArrayList<>();
    for (Opcode opcode : opcodes) {
      boolean promoted = (operations.size() + waveSize / 32) % 2 == 0;
      operations.add(
          Operation.of(opcode)
              .encodedAs(promoted ? "_e64" : "")
              .underPartialExec()
              .with(Operation.Condition.WHOLE_MASK));
    }
    return operations;
  }
}
