package dev.gpudiff.spirv.interpret;

import dev.gpudiff.spirv.Statement;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.lwjgl.util.spvc.Spv;

/** The instructions that regroup scalars, or choose among them. */
final class Composites {
  private final Code code;

  Composites(Code code) {
    this.code = code;
  }

  /** Returns an instruction's result, if it is one of these. */
  Optional<Value> translate(Statement each) {
    Type type = code.type(each.type());
    return Optional.ofNullable(
        switch (each.opcode()) {
          case Spv.SpvOpCopyObject, Spv.SpvOpCopyLogical -> code.operand(each, 0);
          case Spv.SpvOpCompositeConstruct,
              Spv.SpvOpConstantComposite,
              Spv.SpvOpSpecConstantComposite ->
              Code.join(type, Arrays.stream(each.operands()).mapToObj(code::value).toList());
          case Spv.SpvOpCompositeExtract -> member(code.operand(each, 0), each.operandsFrom(1));
          case Spv.SpvOpCompositeInsert -> insert(each);
          case Spv.SpvOpVectorShuffle -> shuffle(type, each);
          case Spv.SpvOpVectorExtractDynamic -> extractDynamic(type, each);
          case Spv.SpvOpVectorInsertDynamic -> insertDynamic(type, each);
          case Spv.SpvOpSelect ->
              code.map(
                  new Type(type.declared(), type.scalars(), Long.SIZE, List.of(), 0),
                  code.operand(each, 0),
                  code.operand(each, 1),
                  code.operand(each, 2),
                  (condition, yes, no) -> condition == 0 ? no : yes);
          case Spv.SpvOpBitcast -> bitcast(type, code.operand(each, 0));
          case Spv.SpvOpUndef -> undefined(type);
          default -> null;
        });
  }

  private static Value member(Value whole, int[] indices) {
    Value part = whole;
    for (int index : indices) {
      part = part.member(index);
    }
    return part;
  }

  private Value insert(Statement each) {
    Value whole = code.operand(each, 1);
    Value positions = new Value(whole.type(), IntStream.range(0, whole.size()).toArray());
    int[] replaced = member(positions, each.operandsFrom(2)).registers();
    int[] registers = whole.registers().clone();
    for (int i = 0; i < replaced.length; i++) {
      registers[replaced[i]] = code.operand(each, 0).at(i);
    }
    return new Value(whole.type(), registers);
  }

  private Value shuffle(Type type, Statement each) {
    Value both = Code.join(type, List.of(code.operand(each, 0), code.operand(each, 1)));
    return Code.join(
        type,
        Arrays.stream(each.operandsFrom(2))
            .mapToObj(index -> index < 0 ? undefined(type.component()) : both.scalar(index))
            .toList());
  }

  private Value extractDynamic(Type type, Statement each) {
    Value vector = code.operand(each, 0);
    Value result = undefined(type);
    for (int i = 0; i < vector.size(); i++) {
      result = whereIndexIs(i, code.operand(each, 1), vector.scalar(i), result);
    }
    return result;
  }

  private Value insertDynamic(Type type, Statement each) {
    Value vector = code.operand(each, 0);
    return Code.join(
        type,
        IntStream.range(0, vector.size())
            .mapToObj(
                i ->
                    whereIndexIs(i, code.operand(each, 2), code.operand(each, 1), vector.scalar(i)))
            .toList());
  }

  private Value whereIndexIs(int wanted, Value index, Value then, Value otherwise) {
    return code.map(then.type(), index, then, otherwise, (at, yes, no) -> at == wanted ? yes : no);
  }

  /** Regroups the bits of a scalar or a vector, the lowest first. */
  Value bitcast(Type type, Value in) {
    int from = in.type().width();
    int to = type.width();
    if (from == to) {
      return in;
    }
    List<Value> parts = new ArrayList<>();
    for (int bit = 0; bit < to * type.scalars(); bit += to) {
      int skipped = bit % from;
      Value part = code.map(type.component(), in.scalar(bit / from), x -> x >>> skipped);
      for (int more = from; more < to; more += from) {
        int shift = more;
        part =
            code.map(
                type.component(), part, in.scalar((bit + more) / from), (x, y) -> x | y << shift);
      }
      parts.add(part);
    }
    return Code.join(type, parts);
  }

  private Value undefined(Type type) {
    Value value = code.fresh(type);
    code.spoil(value);
    return value;
  }
}
