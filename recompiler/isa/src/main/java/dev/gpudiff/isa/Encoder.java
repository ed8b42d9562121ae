package dev.gpudiff.isa;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Packs checked operands and fields into words. */
final class Encoder {
  private Encoder() {}

  static int[] encode(Encoding encoding, Map<Role, Operand> operands, Map<Field, Integer> fields) {
    Opcode opcode = encoding.opcode();
    long bits = encoding.fixed();
    for (Map.Entry<Role, Slot> slot : encoding.slots().entrySet()) {
      Operand operand = operands.get(slot.getKey());
      if (operand != null) {
        bits |= slot.getValue().write(OperandCodes.of(operand));
      } else if (slot.getKey() == Role.BASE) {
        bits |= slot.getValue().write(saddr(opcode, operands));
      }
    }
    for (Map.Entry<Field, Bits> field : encoding.fields().entrySet()) {
      bits |= field.getValue().write(fields.getOrDefault(field.getKey(), 0));
    }
    if (encoding.variant() == Variant.DPP8) {
      bits |= VectorEncodings.DPP8 + fields.getOrDefault(Field.FETCH_INACTIVE, 0);
    }
    List<Integer> following = literals(opcode, operands);
    if (operands.get(Role.DATA) instanceof Operand.VgprList exported) {
      bits |= (long) pack(exported.indices()).get(0) << 32;
    } else if (operands.get(Role.ADDR) instanceof Operand.VgprList address) {
      following = pack(address.indices().subList(1, address.indices().size()));
      bits |= MemoryEncodings.NSA.write(following.size());
    }
    return IntStream.concat(
            IntStream.of((int) bits, (int) (bits >>> 32)).limit(encoding.dwords()),
            following.stream().mapToInt(Integer::intValue))
        .toArray();
  }

  /** Returns the code for the scalar address field, which also says which addresses are off. */
  static int saddr(Opcode opcode, Map<Role, Operand> operands) {
    Operand base = operands.get(Role.BASE);
    if (base != null) {
      return OperandCodes.of(base);
    }
    boolean noAddress = opcode.format() == Format.SCRATCH && !operands.containsKey(Role.ADDR);
    return noAddress ? Widths.NO_ADDRESS : Operand.Sgpr.NULL;
  }

  /** Returns the distinct dwords that the literals need. */
  static List<Integer> literals(Opcode opcode, Map<Role, Operand> operands) {
    return Role.SOURCES.stream()
        .<Integer>mapMulti(
            (role, dwords) -> {
              if (operands.get(role) instanceof Operand.Constant constant
                  && constant.code() == Operand.Constant.LITERAL) {
                dwords.accept(Constants.dword(constant, opcode.type(role)));
              }
            })
        .distinct()
        .toList();
  }

  private static List<Integer> pack(List<Integer> bytes) {
    int[] words = new int[(bytes.size() + 3) / 4];
    for (int index = 0; index < bytes.size(); index++) {
      words[index / 4] |= bytes.get(index) << 8 * (index % 4);
    }
    return IntStream.of(words).boxed().toList();
  }
}
