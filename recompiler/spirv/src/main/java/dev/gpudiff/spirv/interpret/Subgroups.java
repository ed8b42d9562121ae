package dev.gpudiff.spirv.interpret;

import static dev.gpudiff.spirv.interpret.Machine.SUBGROUP_SIZE;

import dev.gpudiff.spirv.Statement;
import java.util.function.LongBinaryOperator;
import org.lwjgl.util.spvc.Spv;

/** The instructions that cross lanes. A subgroup is 32 neighbours in a workgroup. */
final class Subgroups {
  /** Gives one lane's result. */
  private interface Crossing {
    /**
     * Takes the operand of every lane.
     *
     * @param start the subgroup's first lane
     * @param mask those of its lanes that run
     */
    long apply(long[] values, int start, int mask, int lane);
  }

  private final Code code;
  private final Machine machine;
  private final Statement statement;
  private final Type type;

  Subgroups(Code code, Statement statement) {
    this.code = code;
    this.statement = statement;
    machine = code.machine;
    type = code.type(statement.type());
  }

  static boolean has(int opcode) {
    return opcode >= Spv.SpvOpGroupNonUniformElect && opcode <= Spv.SpvOpGroupNonUniformQuadSwap;
  }

  Value translate() {
    return switch (statement.opcode()) {
      case Spv.SpvOpGroupNonUniformElect ->
          cross(operand(0), (all, start, mask, lane) -> lane - start == lowest(mask) ? 1 : 0);
      case Spv.SpvOpGroupNonUniformAll -> reduce(operand(1), Spv.SpvOpLogicalAnd, 1);
      case Spv.SpvOpGroupNonUniformAny -> reduce(operand(1), Spv.SpvOpLogicalOr, 0);
      case Spv.SpvOpGroupNonUniformAllEqual -> allEqual();
      case Spv.SpvOpGroupNonUniformBroadcastFirst -> ofFirstLane(operand(1));
      case Spv.SpvOpGroupNonUniformBroadcast, Spv.SpvOpGroupNonUniformShuffle ->
          shuffle((own, id) -> id);
      case Spv.SpvOpGroupNonUniformShuffleXor -> shuffle((own, mask) -> own ^ mask);
      case Spv.SpvOpGroupNonUniformShuffleUp -> shuffle((own, delta) -> own - delta);
      case Spv.SpvOpGroupNonUniformShuffleDown -> shuffle((own, delta) -> own + delta);
      case Spv.SpvOpGroupNonUniformQuadBroadcast -> shuffle((own, index) -> (own & ~3) + index);
      case Spv.SpvOpGroupNonUniformQuadSwap -> shuffle((own, direction) -> own ^ direction + 1);
      case Spv.SpvOpGroupNonUniformBallot -> ballot();
      case Spv.SpvOpGroupNonUniformInverseBallot ->
          cross(operand(1).scalar(0), (all, start, mask, lane) -> all[lane] >> lane - start);
      case Spv.SpvOpGroupNonUniformBallotBitExtract ->
          code.map(type, operand(1).scalar(0), operand(2), (bits, index) -> bits >> index);
      case Spv.SpvOpGroupNonUniformBallotBitCount ->
          cross(
              operand(2).scalar(0),
              (all, start, mask, lane) -> Long.bitCount(all[lane] & reach(lane - start)));
      case Spv.SpvOpGroupNonUniformBallotFindLSB ->
          code.map(type, operand(1).scalar(0), Long::numberOfTrailingZeros);
      case Spv.SpvOpGroupNonUniformBallotFindMSB ->
          code.map(
              type, operand(1).scalar(0), bits -> Long.SIZE - 1 - Long.numberOfLeadingZeros(bits));
      default -> arithmetic();
    };
  }

  private Value arithmetic() {
    Floats floats = new Floats(machine, type.width());
    long most = type.mask() >>> 1;
    return switch (statement.opcode()) {
      case Spv.SpvOpGroupNonUniformIAdd -> scan(Spv.SpvOpIAdd, 0);
      case Spv.SpvOpGroupNonUniformFAdd -> scan(Spv.SpvOpFAdd, 0);
      case Spv.SpvOpGroupNonUniformIMul -> scan(Spv.SpvOpIMul, 1);
      case Spv.SpvOpGroupNonUniformFMul -> scan(Spv.SpvOpFMul, floats.bits(1));
      case Spv.SpvOpGroupNonUniformSMin -> scan("SMin", most);
      case Spv.SpvOpGroupNonUniformUMin -> scan("UMin", type.mask());
      case Spv.SpvOpGroupNonUniformFMin -> scan("NMin", floats.bits(Double.POSITIVE_INFINITY));
      case Spv.SpvOpGroupNonUniformSMax -> scan("SMax", most + 1);
      case Spv.SpvOpGroupNonUniformUMax -> scan("UMax", 0);
      case Spv.SpvOpGroupNonUniformFMax -> scan("NMax", floats.bits(Double.NEGATIVE_INFINITY));
      case Spv.SpvOpGroupNonUniformBitwiseAnd, Spv.SpvOpGroupNonUniformLogicalAnd ->
          scan(Spv.SpvOpBitwiseAnd, type.mask());
      case Spv.SpvOpGroupNonUniformBitwiseOr, Spv.SpvOpGroupNonUniformLogicalOr ->
          scan(Spv.SpvOpBitwiseOr, 0);
      default -> scan(Spv.SpvOpBitwiseXor, 0);
    };
  }

  /** Returns the lanes that the instruction's group operation takes in, for one of them. */
  private long reach(int own) {
    return switch (statement.operand(1)) {
      case Spv.SpvGroupOperationReduce -> -1;
      case Spv.SpvGroupOperationInclusiveScan -> (2L << own) - 1;
      case Spv.SpvGroupOperationExclusiveScan -> (1L << own) - 1;
      default -> {
        long size = machine.registers[operand(3).at(0)][0];
        yield -1L >>> -size << (own & -size);
      }
    };
  }

  private Value scan(int opcode, long identity) {
    return scan(Arithmetic.binary(machine, opcode, type), identity);
  }

  private Value scan(String extreme, long identity) {
    return scan(GlslFunctions.extreme(machine, extreme, type), identity);
  }

  private Value scan(LongBinaryOperator operation, long identity) {
    return cross(
        operand(2),
        (all, start, mask, lane) ->
            fold(all, start, mask & (int) reach(lane - start), operation, identity));
  }

  private Value reduce(Value in, int opcode, long identity) {
    LongBinaryOperator operation = Arithmetic.binary(machine, opcode, type);
    return cross(in, (all, start, mask, lane) -> fold(all, start, mask, operation, identity));
  }

  private long fold(long[] all, int start, int mask, LongBinaryOperator operation, long identity) {
    long result = mask == 0 ? identity : all[start + lowest(mask)];
    for (int rest = mask & mask - 1; rest != 0; rest &= rest - 1) {
      result = operation.applyAsLong(result, all[start + lowest(rest)]);
    }
    machine.trace.steps += Integer.bitCount(mask);
    return result;
  }

  private Value allEqual() {
    Value in = operand(1);
    Value apart = code.map(in.type(), in, ofFirstLane(in), (x, y) -> x == y ? 1 : 0);
    return reduce(code.fold(type, apart, (x, y) -> x & y), Spv.SpvOpLogicalAnd, 1);
  }

  private Value ofFirstLane(Value in) {
    return cross(in.type(), in, (all, start, mask, lane) -> all[start + lowest(mask)]);
  }

  private Value ballot() {
    Type dword = type.component();
    Value bits = cross(dword, operand(1), (all, start, mask, lane) -> all[lane] << lane - start);
    Value first =
        cross(dword, bits, (all, start, mask, lane) -> fold(all, start, mask, (x, y) -> x | y, 0));
    Value zero = code.map(dword, first, x -> 0);
    return Algebra.build(type, type.scalars(), i -> i == 0 ? first : zero);
  }

  private Value shuffle(LongBinaryOperator source) {
    int selector = operand(2).at(0);
    return cross(
        operand(1),
        (all, start, mask, lane) -> {
          long from = source.applyAsLong(lane - start, machine.registers[selector][lane]);
          boolean runs = from >= 0 && from < SUBGROUP_SIZE && (mask >> from & 1) != 0;
          return runs ? all[start + (int) from] : machine.garbage();
        });
  }

  private Value cross(Value in, Crossing crossing) {
    return cross(type, in, crossing);
  }

  private Value cross(Type result, Value in, Crossing crossing) {
    Value out = code.fresh(result);
    for (int i = 0; i < out.size(); i++) {
      int to = out.at(i);
      int from = in.at(i);
      code.emit(() -> run(to, from, result.mask(), crossing));
    }
    return out;
  }

  private void run(int to, int from, long bits, Crossing crossing) {
    int[] active = machine.active;
    int next = 0;
    while (next < active.length) {
      int start = startOf(active[next]);
      int mask = 0;
      for (; next < active.length && startOf(active[next]) == start; next++) {
        mask |= 1 << active[next] - start;
      }
      for (int rest = mask; rest != 0; rest &= rest - 1) {
        int lane = start + lowest(rest);
        machine.registers[to][lane] =
            crossing.apply(machine.registers[from], start, mask, lane) & bits;
      }
    }
  }

  private int startOf(int lane) {
    return lane - lane % machine.groupSize % SUBGROUP_SIZE;
  }

  private static int lowest(int mask) {
    return Integer.numberOfTrailingZeros(mask);
  }

  private Value operand(int index) {
    return code.operand(statement, index);
  }
}
