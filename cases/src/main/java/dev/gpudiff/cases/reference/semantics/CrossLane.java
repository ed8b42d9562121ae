package dev.gpudiff.cases.reference.semantics;

import dev.gpudiff.cases.reference.state.Bits;
import dev.gpudiff.cases.reference.state.Lanes;
import dev.gpudiff.cases.reference.state.Value;
import dev.gpudiff.isa.Field;
import dev.gpudiff.isa.Instruction;
import dev.gpudiff.isa.Operand;
import dev.gpudiff.isa.Role;

/** Instructions that move data between lanes. */
final class CrossLane extends Family {
  /** The LDS crossbar serves this many lanes at a time. */
  private static final int CROSSBAR = 32;

  CrossLane() {
    act("v_readlane_b32", CrossLane::readLane);
    act("v_readfirstlane_b32", CrossLane::readFirstLane);
    act("v_writelane_b32", CrossLane::writeLane);
    act("v_permlane16_b32", instruction -> permuteRows(instruction, 0));
    act("v_permlanex16_b32", instruction -> permuteRows(instruction, Dpp.ROW));
    act("ds_swizzle_b32", CrossLane::swizzle);
    act("ds_bpermute_b32", CrossLane::pull);
    act("ds_permute_b32", CrossLane::push);
    define("v_mbcnt_lo_u32_b32", (core, a, b, c) -> Long.bitCount(a & Bits.low(core.lane())) + b)
        .spreads(Spread.MONOTONE);
    define(
            "v_mbcnt_hi_u32_b32",
            (core, a, b, c) -> Long.bitCount(a << Integer.SIZE & Bits.low(core.lane())) + b)
        .spreads(Spread.MONOTONE);
  }

  private static Action readLane(Instruction instruction) {
    int destination = Operands.index(instruction.operand(Role.DST));
    int source = Operands.index(instruction.operand(Role.SRC0));
    Operand selector = instruction.operand(Role.SRC1);
    return core -> {
      Value lane = lane(core, selector);
      core.wave.vgpr(source).values().get((int) lane.bits(), core.result);
      core.wave.writeScalar(destination, 1, core.result.open(Bits.DWORD, lane.causes()));
    };
  }

  private static Action readFirstLane(Instruction instruction) {
    int destination = Operands.index(instruction.operand(Role.DST));
    int source = Operands.index(instruction.operand(Role.SRC0));
    return core -> {
      Value exec = core.wave.exec();
      Lanes values = core.wave.vgpr(source).values();
      Value result = values.get(exec.bits() == 0 ? 0 : Bits.first(exec.bits()), core.result);
      long surely = Long.lowestOneBit(exec.certain());
      long candidates = (exec.open() & (surely - 1)) | (surely == 0 ? 1 : surely);
      for (long rest = exec.open() == 0 ? 0 : candidates; rest != 0; rest &= rest - 1) {
        Value other = values.get(Bits.first(rest), core.cell);
        result.open((other.bits() ^ result.bits()) | other.open(), other.causes() | exec.causes());
      }
      core.wave.writeScalar(destination, 1, result);
    };
  }

  private static Action writeLane(Instruction instruction) {
    int destination = Operands.index(instruction.operand(Role.DST));
    Operand source = instruction.operand(Role.SRC0);
    Operand selector = instruction.operand(Role.SRC1);
    return core -> {
      Value lane = lane(core, selector);
      Value value = Operands.scalar(core.wave, source, 1, core.result);
      core.wave.writeLane(destination, (int) lane.bits(), value);
      core.wave.vgpr(destination).open(Bits.low(core.wave.size()), lane.causes());
    };
  }

  private static Value lane(Core core, Operand selector) {
    return Operands.scalar(core.wave, selector, 1, core.cell)
        .field(0, Bits.first(core.wave.size()));
  }

  private static Action permuteRows(Instruction instruction, int across) {
    Value selects = new Value();
    int flags = instruction.field(Field.OP_SEL);
    Shuffle shuffle =
        new Shuffle(
            instruction.operand(Role.SRC0),
            lane -> ((lane & -Dpp.ROW) ^ across) | (int) (selects.bits() >>> 4 * lane & 15),
            Bits.test(flags, 0),
            Bits.test(flags, 1) ? Shuffle.Missing.READS_ZERO : Shuffle.Missing.IS_NOT_WRITTEN);
    Destination destination = new Destination(instruction);
    return core -> {
      Operands.scalar(core.wave, instruction.operand(Role.SRC1), 1, selects)
          .insert(
              Operands.scalar(core.wave, instruction.operand(Role.SRC2), 1, core.cell),
              Integer.SIZE);
      move(core, shuffle, destination);
      destination.open(core.wave, core.lanes(), selects.causes());
    };
  }

  private static Action swizzle(Instruction instruction) {
    int pattern = instruction.field(Field.OFFSET);
    Shuffle shuffle =
        new Shuffle(
            instruction.operand(Role.ADDR),
            lane -> (lane & CROSSBAR) | swizzled(pattern, lane % CROSSBAR),
            false,
            Shuffle.Missing.READS_ZERO);
    Destination destination = new Destination(instruction);
    return core -> move(core, shuffle, destination);
  }

  private static int swizzled(int pattern, int lane) {
    int mask = pattern % CROSSBAR;
    int middle = (pattern >> 5) % CROSSBAR;
    if (pattern >= 0xe000) { // The steps of a Fourier transform.
      return (Integer.reverse(lane) >>> 27 >>> Integer.bitCount(mask)) | (lane & mask);
    }
    if (pattern >= 0xc000) { // A rotation of the bits outside the mask.
      int turned = Bits.test(pattern, 10) ? lane - middle : lane + middle;
      return (lane & mask) | (turned & ~mask & (CROSSBAR - 1));
    }
    return pattern >= 0x8000
        ? Dpp.inQuad(pattern, lane)
        : ((lane & mask) | middle) ^ (pattern >> 10);
  }

  private static Action pull(Instruction instruction) {
    Destination destination = new Destination(instruction);
    int[] partners = new int[Long.SIZE];
    Shuffle shuffle =
        new Shuffle(
            instruction.operand(Role.DATA),
            lane -> partners[lane],
            false,
            Shuffle.Missing.READS_ZERO);
    return core -> {
      Lanes addresses = partners(core, instruction, partners);
      Lanes result = core.data[0];
      long written = shuffle.fetch(core, result);
      result.open(shuffle.undecided(), Bits.DWORD, core.wave.exec().causes());
      for (long rest = addresses.openLanes(); rest != 0; rest &= rest - 1) {
        result.open(Long.lowestOneBit(rest), Bits.DWORD, addresses.causes(Bits.first(rest)));
      }
      destination.write(core.wave, result, written);
    };
  }

  private static Action push(Instruction instruction) {
    Destination destination = new Destination(instruction);
    int[] partners = new int[Long.SIZE];
    return core -> {
      Value exec = core.wave.exec();
      Lanes addresses = partners(core, instruction, partners);
      Operands.read(core, instruction.operand(Role.DATA), 0, 1, core.sources[1]);
      Lanes result = core.data[0];
      result.fill(Bits.low(result.size()), core.cell.set(0));
      for (long rest = core.lanes(); rest != 0; rest &= rest - 1) {
        int lane = Bits.first(rest);
        if (Bits.test(exec.bits(), lane)) {
          result.set(partners[lane], core.sources[1].get(lane, core.cell));
        }
        result.open(
            1L << partners[lane], Bits.DWORD, Bits.test(exec.open(), lane) ? exec.causes() : 0);
      }
      for (long rest = addresses.openLanes() & core.lanes(); rest != 0; rest &= rest - 1) {
        int lane = Bits.first(rest);
        result.open(Bits.DWORD << (lane & CROSSBAR), Bits.DWORD, addresses.causes(lane));
      }
      destination.write(core.wave, result, -1);
    };
  }

  /** Finds the lane that each lane's address names, and returns the address bits that count. */
  private static Lanes partners(Core core, Instruction instruction, int[] partners) {
    Lanes addresses = core.sources[0];
    int offset = instruction.field(Field.OFFSET);
    Operands.read(core, instruction.operand(Role.ADDR), 0, 1, addresses);
    addresses.move(core.lanes(), bits -> bits & (4 * CROSSBAR - 1));
    for (long rest = core.lanes(); rest != 0; rest &= rest - 1) {
      int lane = Bits.first(rest);
      partners[lane] = (lane & CROSSBAR) | (int) (addresses.bits(lane) + offset) / 4 % CROSSBAR;
    }
    return addresses;
  }

  private static void move(Core core, Shuffle shuffle, Destination destination) {
    destination.write(core.wave, core.data[0], shuffle.fetch(core, core.data[0]));
    destination.open(core.wave, shuffle.undecided(), core.wave.exec().causes());
  }
}
