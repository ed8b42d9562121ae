package dev.gpudiff.cases.synthesis;

import dev.gpudiff.isa.Code;
import dev.gpudiff.isa.DecodeException;
import dev.gpudiff.isa.Decoder;
import dev.gpudiff.isa.Instruction;
import dev.gpudiff.isa.Program;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;

/**
 * How much of a program ran.
 *
 * @param reachable the instructions that branches lead to from its entry, or from one that ran
 */
public record Coverage(int ran, int reachable) {
  /** Counts for the offsets that ran. */
  static Coverage of(Program program, BitSet ran) {
    Code code = program.code();
    Decoder decoder = new Decoder(code.arch(), program.waveSize());
    BitSet seen = new BitSet();
    Deque<Integer> pending = new ArrayDeque<>(ran.stream().boxed().toList());
    pending.push(code.entry());
    while (!pending.isEmpty()) {
      int offset = pending.pop();
      if (offset >= 0 && offset / Integer.BYTES < code.words().length && !seen.get(offset)) {
        seen.set(offset);
        pending.addAll(successors(decoder, code, offset));
      }
    }
    return new Coverage(ran.cardinality(), seen.cardinality());
  }

  /** Returns the sum of two programs' counts. */
  public Coverage plus(Coverage other) {
    return new Coverage(ran + other.ran, reachable + other.reachable);
  }

  @Override
  public String toString() {
    return ran + " of " + reachable + " instructions ran (" + 100L * ran / reachable + "%)";
  }

  private static List<Integer> successors(Decoder decoder, Code code, int offset) {
    Instruction instruction;
    try {
      instruction = decoder.decode(code.words(), offset);
    } catch (DecodeException e) {
      return List.of();
    }
    return switch (instruction.mnemonic()) {
      case "s_endpgm", "s_code_end", "s_setpc_b64" -> List.of();
      case "s_branch" -> List.of(instruction.branchTarget());
      default ->
          instruction.mnemonic().matches("s_cbranch_.*|s_call_b64")
              ? List.of(instruction.branchTarget(), instruction.next())
              : List.of(instruction.next());
    };
  }
}
