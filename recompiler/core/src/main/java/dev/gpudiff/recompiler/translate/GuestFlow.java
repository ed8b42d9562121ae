package dev.gpudiff.recompiler.translate;

import dev.gpudiff.isa.Code;
import dev.gpudiff.isa.DecodeException;
import dev.gpudiff.isa.Decoder;
import dev.gpudiff.isa.Instruction;
import dev.gpudiff.isa.Program;
import dev.gpudiff.protocol.UnsupportedException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * The guest's control-flow graph. Blocks are named by their byte offsets. Every indirect jump goes
 * to one block, {@link #DISPATCH}, which picks among all the places that such a jump may reach, so
 * a function is translated once however it is called.
 */
final class GuestFlow {
  static final int DISPATCH = Integer.MIN_VALUE;

  /** Stands for any address that was not translated. */
  static final int WILD = Integer.MIN_VALUE + 1;

  private final Code code;
  private final Decoder decoder;
  private final Map<Integer, Instruction> instructions = new TreeMap<>();
  private final Set<Integer> leaders = new HashSet<>();
  private final SortedSet<Integer> indirectTargets = new TreeSet<>();

  GuestFlow(Program program) {
    code = program.code();
    decoder = new Decoder(code.arch(), program.waveSize());
    explore(entry());
    for (boolean grown = true; grown; ) {
      List<Integer> found =
          new IndirectTargets(code, instructions).find().stream().filter(this::decodes).toList();
      grown = indirectTargets.addAll(found);
      found.forEach(this::explore);
    }
    Optional<Instruction> stop = first(Transfer.STOP);
    if (stop.isPresent() && first(Transfer.END).isEmpty()) {
      throw new UnsupportedException(stop.get().mnemonic());
    }
  }

  int entry() {
    return placed(code.entry());
  }

  /** Returns every instruction that can be reached. */
  Collection<Instruction> instructions() {
    return instructions.values();
  }

  /** Returns a block's instructions; the two blocks that stand for no address have none. */
  List<Instruction> body(int block) {
    List<Instruction> body = new ArrayList<>();
    for (Instruction next = instructions.get(block);
        next != null;
        next = instructions.get(next.next())) {
      body.add(next);
      if (Transfer.of(next) != Transfer.NONE || leaders.contains(next.next())) {
        break;
      }
    }
    return body;
  }

  /** Returns where a block goes; a branch's target comes before its fall-through. */
  List<Integer> successors(int block) {
    if (block == DISPATCH) {
      return Stream.concat(indirectTargets.stream(), Stream.of(WILD)).toList();
    }
    List<Instruction> body = body(block);
    return body.isEmpty() ? List.of() : after(body.get(body.size() - 1));
  }

  private Optional<Instruction> first(Transfer transfer) {
    return instructions.values().stream().filter(each -> Transfer.of(each) == transfer).findFirst();
  }

  private List<Integer> after(Instruction instruction) {
    return switch (Transfer.of(instruction)) {
      case END -> List.of();
      case STOP -> List.of(WILD);
      case NONE, BARRIER -> List.of(placed(instruction.next()));
      case JUMP, CALL -> List.of(placed(instruction.branchTarget()));
      case BRANCH ->
          Stream.of(instruction.branchTarget(), instruction.next())
              .map(this::placed)
              .distinct()
              .toList();
      case INDIRECT_CALL, INDIRECT_JUMP -> List.of(DISPATCH);
    };
  }

  private void explore(int start) {
    leaders.add(start);
    Deque<Integer> work = new ArrayDeque<>(List.of(start));
    while (!work.isEmpty()) {
      int offset = work.pop();
      if (offset < 0) {
        continue;
      }
      if (instructions.containsKey(offset)) {
        leaders.add(offset);
        continue;
      }
      Instruction instruction = decode(offset);
      instructions.put(offset, instruction);
      work.addAll(after(instruction));
      if (Transfer.of(instruction) != Transfer.NONE) {
        leaders.addAll(after(instruction));
      }
    }
  }

  private Instruction decode(int offset) {
    try {
      return decoder.decode(code.words(), offset);
    } catch (DecodeException e) {
      throw new UnsupportedException(String.valueOf(e.getMessage()));
    }
  }

  private boolean decodes(int offset) {
    try {
      return placed(offset) == offset && decoder.decode(code.words(), offset).size() > 0;
    } catch (DecodeException e) {
      return false;
    }
  }

  private int placed(int offset) {
    return offset >= 0 && offset % 4 == 0 && offset / 4 < code.words().length ? offset : WILD;
  }
}
