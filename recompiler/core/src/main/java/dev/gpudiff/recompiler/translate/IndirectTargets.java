package dev.gpudiff.recompiler.translate;

import dev.gpudiff.isa.Code;
import dev.gpudiff.isa.Field;
import dev.gpudiff.isa.Instruction;
import dev.gpudiff.isa.Operand;
import dev.gpudiff.isa.Role;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * Guesses where indirect jumps go: to return addresses, to addresses computed from {@code
 * s_getpc_b64}, and, if a call's target is not computed beside it, to any known function. A wrong
 * guess is safe, as the jump compares its real target and reports one that was missed.
 */
final class IndirectTargets {
  private final Code code;
  private final Map<Integer, Instruction> instructions;
  private final Set<Integer> targets = new TreeSet<>();
  private final Set<Instruction> explained = new HashSet<>();

  IndirectTargets(Code code, Map<Integer, Instruction> instructions) {
    this.code = code;
    this.instructions = instructions;
  }

  Set<Integer> find() {
    List<Instruction> indirectCalls = all(Transfer.INDIRECT_CALL);
    List<Instruction> jumps = all(Transfer.INDIRECT_JUMP);
    if (indirectCalls.isEmpty() && jumps.isEmpty()) {
      return Set.of();
    }
    List<Instruction> calls =
        Stream.concat(indirectCalls.stream(), all(Transfer.CALL).stream()).toList();
    calls.forEach(call -> targets.add(call.next()));
    instructions.values().stream()
        .filter(each -> each.mnemonic().equals("s_getpc_b64"))
        .forEach(this::follow);
    if (!explained.containsAll(calls.isEmpty() ? jumps : indirectCalls)) {
      targets.addAll(code.functions());
    }
    return targets;
  }

  private List<Instruction> all(Transfer transfer) {
    return instructions.values().stream().filter(each -> Transfer.of(each) == transfer).toList();
  }

  /** Follows the low dword of the address through the straight-line code after it. */
  private void follow(Instruction getPc) {
    int register = register(getPc, Role.DST);
    Map<Integer, Integer> offsets = new HashMap<>(Map.of(register, getPc.next()));
    consider(getPc.next());
    for (Instruction next = instructions.get(getPc.next());
        next != null && !offsets.isEmpty();
        next = instructions.get(next.next())) {
      Transfer transfer = Transfer.of(next);
      Integer source = offsets.get(register(next, next.has(Role.BASE) ? Role.BASE : Role.SRC0));
      if (transfer != Transfer.NONE) {
        if (source != null) {
          targets.add(source);
          explained.add(next);
        }
        return;
      }
      int written = register(next, Role.DST);
      offsets.remove(written);
      if (source != null && written >= 0) {
        derive(next, source)
            .ifPresent(
                offset -> {
                  offsets.put(written, offset);
                  consider(offset);
                });
      }
    }
  }

  private OptionalInt derive(Instruction instruction, int source) {
    OptionalInt constant =
        instruction.operands().get(Role.SRC1) instanceof Operand.Constant value
            ? OptionalInt.of((int) value.bits())
            : OptionalInt.empty();
    int word = (source + instruction.field(Field.OFFSET)) / 4;
    return switch (instruction.mnemonic()) {
      case "s_mov_b32", "s_mov_b64" -> OptionalInt.of(source);
      case "s_add_u32", "s_add_i32" -> constant.stream().map(value -> source + value).findAny();
      case "s_sub_u32", "s_sub_i32" -> constant.stream().map(value -> source - value).findAny();
      case "s_load_dwordx2" ->
          word >= 0 && word < code.words().length
              ? OptionalInt.of(code.words()[word] - (int) code.address())
              : OptionalInt.empty();
      default -> OptionalInt.empty();
    };
  }

  /**
   * Code that comes with a list of its functions also takes the addresses of its constant tables.
   */
  private void consider(int offset) {
    if (code.functions().isEmpty() || code.functions().contains(offset)) {
      targets.add(offset);
    }
  }

  private static int register(Instruction instruction, Role role) {
    return instruction.operands().get(role) instanceof Operand.Sgpr sgpr ? sgpr.index() : -1;
  }
}
