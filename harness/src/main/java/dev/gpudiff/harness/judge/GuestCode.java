package dev.gpudiff.harness.judge;

import dev.gpudiff.isa.Code;
import dev.gpudiff.isa.DecodeException;
import dev.gpudiff.isa.Decoder;
import dev.gpudiff.isa.Instruction;
import dev.gpudiff.isa.Printer;
import dev.gpudiff.isa.Program;
import dev.gpudiff.results.Mismatch;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Lists the instructions that a program can reach. Its words may hold data and other kernels. */
public final class GuestCode {
  private GuestCode() {}

  /** Returns them in order of address. */
  public static List<Mismatch.Line> reachable(Program program) {
    Code code = program.code();
    Decoder decoder = new Decoder(code.arch(), program.waveSize());
    Map<Integer, String> lines = new TreeMap<>();
    Deque<Integer> pending = new ArrayDeque<>(code.functions());
    pending.push(code.entry());
    while (!pending.isEmpty()) {
      int offset = pending.pop();
      if (offset < 0
          || offset / Integer.BYTES >= code.words().length
          || lines.containsKey(offset)) {
        continue;
      }
      try {
        Instruction instruction = decoder.decode(code.words(), offset);
        lines.put(offset, Printer.print(instruction));
        successors(instruction).forEach(pending::push);
      } catch (DecodeException e) {
        lines.put(offset, "; " + e.getMessage());
      }
    }
    return lines.entrySet().stream()
        .map(line -> new Mismatch.Line(line.getKey(), line.getValue()))
        .toList();
  }

  /** Returns the mnemonic of the instruction at a byte offset, if there is one. */
  public static Optional<String> mnemonicAt(Program program, int offset) {
    try {
      return Optional.of(offset)
          .filter(at -> at >= 0 && at % Integer.BYTES == 0)
          .map(
              at ->
                  new Decoder(program.code().arch(), program.waveSize())
                      .decode(program.code().words(), at)
                      .mnemonic());
    } catch (DecodeException e) {
      return Optional.empty();
    }
  }

  private static List<Integer> successors(Instruction instruction) {
    String mnemonic = instruction.mnemonic();
    if (mnemonic.equals("s_branch")) {
      return List.of(instruction.branchTarget());
    }
    if (mnemonic.startsWith("s_cbranch") || mnemonic.equals("s_call_b64")) {
      return List.of(instruction.branchTarget(), instruction.next());
    }
    // What follows s_setpc_b64 is listed too, since a computed jump most often lands there.
    boolean ends = mnemonic.startsWith("s_endpgm") || mnemonic.equals("s_code_end");
    return ends ? List.of() : List.of(instruction.next());
  }
}
