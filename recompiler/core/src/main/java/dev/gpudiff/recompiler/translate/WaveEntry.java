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
import java.util.function.ToIntFunction;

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

  /** Returns whether the wave exists: a partial workgroup has fewer than the host starts. */
  static Node fill(Request request, Builder ir, Registers registers) {
    WaveEntry entry = new WaveEntry(request, ir.folding());
    entry.fill(registers);
    return entry.program.hasPartialWorkgroups()
        ? ir.ltU(entry.wave, entry.waveCount())
        : ir.bool(true);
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

    if (program.hasPartialWorkgroups()) {
      fillLanesOfAnySize(registers);
    } else {
      fillLanes(registers);
    }
  }

  private void fillLanesOfAnySize(Registers registers) {
    Node first = ir.mul(wave, program.waveSize());
    List<Node> exec = new ArrayList<>();
    for (int dword = 0; dword < program.waveSize() / 32; dword++) {
      Node lanes = ir.maxS(ir.sub(volume(), ir.add(first, 32 * dword)), 0);
      exec.add(
          ir.select(ir.ltU(lanes, 32), ir.sub(ir.shl(ir.constant(1), lanes), 1), ir.constant(-1)));
      registers.write(Sgpr.EXEC_LO + dword, exec.get(dword));
    }
    Node live = registers.laneBit(ir, exec);
    Node rest = ir.or(first, ir.op(Op.LANE_ID, Type.U32));
    for (int axis = 0; axis < program.entry().localIds(); axis++) {
      Node quotient = ir.divU(rest, extent(axis));
      registers.writeUnder(
          ir, Registers.VGPR0 + axis, live, ir.sub(rest, ir.mul(quotient, extent(axis))));
      rest = quotient;
    }
  }

  /** Returns this workgroup's extent along an axis. */
  private Node extent(int axis) {
    ToIntFunction<Dim3> along = size -> axis == 0 ? size.x() : axis == 1 ? size.y() : size.z();
    int whole = along.applyAsInt(program.workgroup());
    int last = along.applyAsInt(program.lastWorkgroup());
    return whole == last
        ? ir.constant(whole)
        : ir.select(
            ir.eq(ir.numbered(Op.GROUP_ID, axis), along.applyAsInt(request.groups()) - 1),
            last,
            whole);
  }

  private Node volume() {
    return ir.mul(ir.mul(extent(0), extent(1)), extent(2));
  }

  private Node waveCount() {
    return ir.divU(ir.add(volume(), program.waveSize() - 1), ir.constant(program.waveSize()));
  }

  /** As {@link #fillLanesOfAnySize}, with less left for run time. */
  private void fillLanes(Registers registers) {
    EntryState entry = program.entry();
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
              waveCount());
      case SCRATCH_OFFSET -> scratchOffset();
    };
  }

  private Node scratchOffset() {
    Node index = ir.add(ir.mul(groupIndex(ir, request.groups()), program.wavesPerGroup()), wave);
    return ir.mul(index, program.scratch().bytesPerLane() * program.waveSize());
  }
}
