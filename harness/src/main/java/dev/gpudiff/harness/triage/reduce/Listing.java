package dev.gpudiff.harness.triage.reduce;

import dev.gpudiff.cases.format.CaseText;
import dev.gpudiff.cases.reference.ReferenceResult;
import dev.gpudiff.harness.judge.GuestCode;
import dev.gpudiff.harness.judge.Oracle;
import dev.gpudiff.isa.Assembler;
import dev.gpudiff.isa.Decoder;
import dev.gpudiff.isa.Instruction;
import dev.gpudiff.isa.Program;
import dev.gpudiff.results.Mismatch;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** A program's instructions, in a form from which some can be taken out. */
sealed interface Listing permits MovableListing, FixedListing {
  /** Returns the instructions that are left, in order. */
  List<Line> lines();

  /** Returns the listing with new texts for the lines at some origins. */
  Listing edited(Map<Integer, String> texts);

  /** Adds the code, and what goes with it, to a case file. */
  void writeTo(CaseText text, Assembler assembler);

  /** Returns the instruction that each of {@link #lines} became in a program made from it. */
  List<Instruction> decode(Program program);

  default Listing without(Collection<Line> removed) {
    return edited(removed.stream().collect(Collectors.toMap(Line::origin, line -> "")));
  }

  /** Returns, by offset, the instructions that a case's branches reach or its reference ran. */
  static SortedMap<Integer, Instruction> instructionsOf(Oracle oracle) {
    Program program = oracle.guest().program();
    Decoder decoder = new Decoder(program.code().arch(), program.waveSize());
    SortedMap<Integer, Instruction> instructions = new TreeMap<>();
    for (Mismatch.Line line : GuestCode.reachable(program)) {
      if (!line.text().startsWith(";")) {
        instructions.put(line.address(), decoder.decode(program.code().words(), line.address()));
      }
    }
    if (oracle.reference() instanceof ReferenceResult.Finished finished) {
      finished.executed().forEach(each -> instructions.put(each.offset(), each));
    }
    return instructions;
  }
}
