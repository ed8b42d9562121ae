package dev.gpudiff.recompiler.translate;

import dev.gpudiff.isa.Dim3;
import dev.gpudiff.isa.EntryState;
import dev.gpudiff.isa.Operand.Sgpr;
import dev.gpudiff.isa.Program;
import dev.gpudiff.protocol.Request;
import dev.gpudiff.recompiler.ir.Arithmetic;
import dev.gpudiff.recompiler.ir.Builder;
import dev.gpudiff.recompiler.ir.Node;
import dev.gpudiff.recompiler.ir.Op;
import dev.gpudiff.recompiler.ir.Pair;
import dev.gpudiff.recompiler.ir.Type;
import java.util.ArrayList;
import java.util.List;

/** Fills the registers that the hardware sets before a wave starts. */
public final class WaveEntry {
  private final Request request;
  private final Program program;
  private final Builder ir;
  private final Node wave;

  private WaveEntry(Request request, Builder ir) {
    this.request = request;
    this.ir = ir;
    program = request.program();
    wave = program.wavesPerGroup() == 1 ? ir.constant(0) : ir.op(Op.WAVE_ID, Type.U32);
  }

  /** Returns the workgroup's number in the dispatch, x fastest. */
  public static Node groupIndex(Builder ir, Dim3 groups) {
    Node row = ir.add(ir.mul(ir.numbered(Op.GROUP_ID, 2), groups.y()), ir.numbered(Op.GROUP_ID, 1));
    return ir.add(ir.mul(row, groups.x()), ir.numbered(Op.GROUP_ID, 0));
  }

  static void fill(Request request, Builder ir, Registers registers) {
    new WaveEntry(request, ir.folding()).fill(registers);
  }

  private void fill(Registers registers) {
    EntryState entry = program.entry();
    int sgpr = 0;
    for (; sgpr < entry.userData().size(); sgpr++) {
      registers.write(sgpr, ir.numbered(Op.PARAMETER, sgpr));
    }
    for (EntryState.SystemSgpr system : entry.systemSgprs()) {
      registers.write(sgpr++, system(system));
    }
    registers.write(Registers.MODE, ir.constant(entry.floatMode().bits()));
    Pair scratch =
        ir.pairs()
            .add(
                ir.pairs().constant(program.scratch().address()),
                ir.pairs().zeroExtend(scratchOffset()));
    registers.write(Registers.FLAT_SCRATCH, scratch.low());
    registers.write(Registers.FLAT_SCRATCH + 1, scratch.high());

    Dim3 size = program.workgroup();
    int lastLanes = size.volume() - (program.wavesPerGroup() - 1) * program.waveSize();
    List<Node> exec = new ArrayList<>();
    for (int dword = 0; dword < program.waveSize() / 32; dword++) {
      int last = Arithmetic.lowMask(Math.max(0, Math.min(32, lastLanes - 32 * dword)));
      exec.add(
          lastLanes == program.waveSize()
              ? ir.constant(-1)
              : ir.select(ir.eq(wave, program.wavesPerGroup() - 1), last, -1));
      registers.write(Sgpr.EXEC_LO + dword, exec.get(dword));
    }
    Node live = registers.laneBit(ir, exec);
    Node rest = ir.or(ir.mul(wave, program.waveSize()), ir.op(Op.LANE_ID, Type.U32));
    int[] extents = {size.x(), size.y(), size.z()};
    int remaining = size.volume();
    for (int axis = 0; axis < entry.localIds(); axis++) {
      remaining /= extents[axis];
      Node quotient = remaining == 1 ? ir.constant(0) : ir.divU(rest, ir.constant(extents[axis]));
      registers.writeUnder(
          ir, Registers.VGPR0 + axis, live, ir.sub(rest, ir.mul(quotient, extents[axis])));
      rest = quotient;
    }
  }

  private Node system(EntryState.SystemSgpr system) {
    return switch (system) {
      case GROUP_ID_X -> ir.numbered(Op.GROUP_ID, 0);
      case GROUP_ID_Y -> ir.numbered(Op.GROUP_ID, 1);
      case GROUP_ID_Z -> ir.numbered(Op.GROUP_ID, 2);
      case GROUP_INFO ->
          ir.or(
              ir.or(ir.mul(wave, 1 << 20 | 1 << 6), ir.shl(ir.bit(ir.eq(wave, 0)), 31)),
              program.wavesPerGroup());
      case SCRATCH_OFFSET -> scratchOffset();
    };
  }

  private Node scratchOffset() {
    Node index = ir.add(ir.mul(groupIndex(ir, request.groups()), program.wavesPerGroup()), wave);
    return ir.mul(index, program.scratch().bytesPerLane() * program.waveSize());
  }
}
