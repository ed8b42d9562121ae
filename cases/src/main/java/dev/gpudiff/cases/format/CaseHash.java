package dev.gpudiff.cases.format;

import dev.gpudiff.cases.Digest;
import dev.gpudiff.cases.GuestMemory;
import dev.gpudiff.cases.Part;
import dev.gpudiff.isa.Code;
import dev.gpudiff.isa.Dim3;
import dev.gpudiff.isa.EntryState;
import dev.gpudiff.isa.Program;
import java.util.List;

/** A case's identity: all that it runs and expects, and nothing of how its file spells that. */
final class CaseHash {
  private CaseHash() {}

  static String of(
      Program program,
      Dim3 groups,
      GuestMemory memory,
      List<ExpectedValues> expected,
      List<Part> parts,
      boolean isPrivate,
      boolean mayNotEnd) {
    Digest digest = new Digest();
    Code code = program.code();
    digest.add(code.arch().toString()).add(code.address(), code.entry(), code.words().length);
    digest.add(code.functions().toString());
    digest.add(
        program.waveSize(), program.vgprs(), program.ldsBytes(), program.scratch().bytesPerLane());
    for (Dim3 size : List.of(program.workgroup(), groups)) {
      digest.add(size.x(), size.y(), size.z());
    }
    if (program.hasPartialWorkgroups()) {
      digest.add(
          "last-workgroup "
              + program.lastWorkgroup().x()
              + " "
              + program.lastWorkgroup().y()
              + " "
              + program.lastWorkgroup().z());
    }
    EntryState entry = program.entry();
    digest.add(entry.userData().toString()).add(entry.systemSgprs().toString());
    digest.add(
        entry.localIds(),
        entry.floatMode().bits(),
        (isPrivate ? 1 : 0) | (mayNotEnd ? 2 : 0),
        memory.regions().size());
    memory
        .regions()
        .forEach(region -> digest.add(region.name()).add(region.address(), region.size()));
    // Memory holds the code's words too.
    digest.add(memory.bytes());
    for (ExpectedValues each : expected) {
      Values values = each.values();
      digest.add(values.type().key()).add(values.bytes()).add(values.skipped().toByteArray());
      digest.add(each.tolerance().rule().name()).add(each.start(), each.tolerance().amount());
      each.tolerance().fields().forEach(width -> digest.add(width));
      if (each.tolerance().margin() > 0) {
        digest.add(Double.doubleToLongBits(each.tolerance().margin()));
      }
    }
    for (Part part : parts) {
      digest.add(part.name()).add(part.codeStart(), part.codeEnd(), part.expectations().size());
      part.writes().forEach(run -> digest.add(run.start(), run.size(), run.stride(), run.count()));
    }
    return digest.hex();
  }
}
