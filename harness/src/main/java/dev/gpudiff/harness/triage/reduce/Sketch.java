package dev.gpudiff.harness.triage.reduce;

import dev.gpudiff.cases.Case;
import dev.gpudiff.cases.format.CaseText;
import dev.gpudiff.harness.judge.Oracle;
import dev.gpudiff.isa.Arch;
import dev.gpudiff.isa.Assembler;
import dev.gpudiff.isa.Dim3;
import dev.gpudiff.isa.EntryState;
import dev.gpudiff.isa.EntryState.SystemSgpr;
import dev.gpudiff.isa.FloatMode;
import dev.gpudiff.isa.Program;
import dev.gpudiff.isa.Scratch;
import java.util.List;
import java.util.Set;

/**
 * A case that can be edited.
 *
 * @param frame all that its program is told but for the code and the user data
 */
record Sketch(Program frame, Dim3 groups, Listing listing, Memory memory) {
  private static final List<SystemSgpr> GROUP_IDS =
      List.of(SystemSgpr.GROUP_ID_X, SystemSgpr.GROUP_ID_Y, SystemSgpr.GROUP_ID_Z);
  private static final int LOCAL_IDS = 3;

  /** Returns the ways to write a case, the freest first. The last changes the least. */
  static List<Sketch> formsOf(Oracle oracle) {
    Case subject = oracle.guest();
    MovableListing movable = MovableListing.of(oracle);
    FixedListing fixed = FixedListing.of(oracle);
    Memory data = Memory.of(subject);
    Sketch pinned =
        new Sketch(
            subject.program(),
            subject.groups(),
            movable,
            movable.readsOldCode()
                ? data.withCodeOf(subject, Long.MIN_VALUE, Long.MAX_VALUE)
                : data);
    Memory aroundCode =
        data.withCodeOf(subject, Long.MIN_VALUE, fixed.start())
            .withCodeOf(subject, fixed.end(), Long.MAX_VALUE);
    return List.of(
        pinned.with(pinned.memory().unpinned()), pinned, pinned.with(fixed).with(aroundCode));
  }

  Sketch with(Listing other) {
    return new Sketch(frame, groups, other, memory);
  }

  Sketch with(Memory other) {
    return new Sketch(frame, groups, listing, other);
  }

  Sketch withGroups(Dim3 other) {
    return new Sketch(frame, other, listing, memory);
  }

  Sketch withWorkgroup(Dim3 workgroup) {
    return withFrame(workgroup, frame.ldsBytes(), frame.scratch(), frame.entry());
  }

  Sketch withLds(int bytes) {
    return withFrame(frame.workgroup(), bytes, frame.scratch(), frame.entry());
  }

  Sketch withoutScratch() {
    return withFrame(frame.workgroup(), frame.ldsBytes(), Scratch.NONE, frame.entry())
        .with(memory.without(Set.of("(scratch)")));
  }

  Sketch withUsualIds() {
    return withEntry(new EntryState(List.of(), GROUP_IDS, LOCAL_IDS, frame.entry().floatMode()));
  }

  Sketch withUsualFloatMode() {
    EntryState entry = frame.entry();
    return withEntry(
        new EntryState(List.of(), entry.systemSgprs(), entry.localIds(), FloatMode.DEFAULT));
  }

  private Sketch withEntry(EntryState entry) {
    return withFrame(frame.workgroup(), frame.ldsBytes(), frame.scratch(), entry);
  }

  private Sketch withFrame(Dim3 workgroup, int ldsBytes, Scratch scratch, EntryState entry) {
    return new Sketch(
        new Program(
            frame.code(),
            frame.waveSize(),
            workgroup,
            frame.vgprs(),
            ldsBytes,
            scratch,
            entry,
            lastOf(workgroup)),
        groups,
        listing,
        memory);
  }

  /** Adds its keys to a case file, leaving out those that have their default. */
  CaseText writeTo(CaseText text) {
    Arch arch = frame.code().arch();
    setUnless(text, "arch", arch, Arch.GFX1030);
    setUnless(text, "wave", frame.waveSize(), Integer.SIZE);
    text.size("workgroup", frame.workgroup());
    if (frame.hasPartialWorkgroups()) {
      text.size("last-workgroup", frame.lastWorkgroup());
    }
    if (!groups.equals(Dim3.ONE)) {
      text.size("groups", groups);
    }
    setUnless(text, "lds", frame.ldsBytes(), 0);
    setUnless(text, "scratch", frame.scratch().bytesPerLane(), 0);
    List<String> usual = entryKeys(withUsualIds().withUsualFloatMode().frame().entry());
    entryKeys(frame.entry()).stream()
        .filter(line -> !usual.contains(line))
        .map(line -> line.split(": ", 2))
        .forEach(keyAndValue -> text.set(keyAndValue[0], keyAndValue[1]));
    memory.writeTo(text);
    listing.writeTo(text, new Assembler(arch, frame.waveSize()));
    return text;
  }

  private static List<String> entryKeys(EntryState entry) {
    EntryState withoutUserData =
        new EntryState(List.of(), entry.systemSgprs(), entry.localIds(), entry.floatMode());
    return new CaseText("").entry(withoutUserData).toString().lines().toList();
  }

  private static <T> void setUnless(CaseText text, String key, T value, T usual) {
    if (!value.equals(usual)) {
      text.set(key, value);
    }
  }

  /** Returns the last workgroup's extents, cut to a workgroup that may have shrunk. */
  private Dim3 lastOf(Dim3 workgroup) {
    Dim3 last = frame.hasPartialWorkgroups() ? frame.lastWorkgroup() : workgroup;
    return new Dim3(
        Math.min(last.x(), workgroup.x()),
        Math.min(last.y(), workgroup.y()),
        Math.min(last.z(), workgroup.z()));
  }
}
