package dev.gpudiff.cases.reference;

import dev.gpudiff.cases.reference.memory.GlobalMemory;
import dev.gpudiff.cases.reference.memory.Hindsight;
import dev.gpudiff.cases.reference.semantics.Bracketing;
import dev.gpudiff.cases.reference.semantics.Core;
import dev.gpudiff.cases.reference.state.Causes;
import dev.gpudiff.isa.Instruction;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** One run of a whole dispatch, in one fixed order. */
final class Pass {
  /** How many workgroups may wait for one another. */
  private static final int RESIDENT_GROUPS = 256;

  /** After this many passes, whatever is still being found out counts as all open. */
  private static final int MAX_PASSES = 12;

  final Launch launch;
  final Steps steps;
  final Budget budget;
  final Hindsight hindsight;
  final GlobalMemory memory;
  final Core core;
  private final boolean[] reached;

  private Pass(
      Launch launch, Steps steps, Budget budget, Hindsight hindsight, Bracketing bracketing) {
    this.launch = launch;
    this.steps = steps;
    this.budget = budget;
    this.hindsight = hindsight;
    hindsight.rewind();
    memory =
        new GlobalMemory(launch.memory(), launch.program(), launch.groups().volume(), hindsight);
    core = new Core(launch.program(), bracketing);
    reached = new boolean[launch.program().code().words().length];
  }

  /** Repeats the dispatch until a pass has learned nothing too late, and returns that pass. */
  static Pass settle(Launch launch, Steps steps, Budget budget, Bracketing bracketing) {
    Hindsight hindsight = new Hindsight();
    for (int count = 1; ; count++) {
      Pass pass = new Pass(launch, steps, budget.renewed(), hindsight, bracketing);
      pass.run();
      if (hindsight.grew() && count == MAX_PASSES) {
        hindsight.blurEverything(Causes.RACY);
      }
      if (!hindsight.grew() || hindsight.isAllBlurred()) {
        return pass;
      }
    }
  }

  void reached(int offset) {
    reached[offset / Integer.BYTES] = true;
  }

  /** Returns the instructions that ran, by offset. */
  List<Instruction> executed() {
    return IntStream.range(0, reached.length)
        .filter(index -> reached[index])
        .mapToObj(index -> steps.instruction(Integer.BYTES * index))
        .toList();
  }

  boolean faultsAreDetermined() {
    return memory.faults().areDetermined() && !hindsight.isAllBlurred();
  }

  /** A workgroup normally ends in its first turn. One that does not may be waiting for others. */
  private void run() {
    List<Workgroup> resident = new ArrayList<>();
    int started = 0;
    while (started < launch.groups().volume() || !resident.isEmpty()) {
      if (started < launch.groups().volume() && resident.size() < RESIDENT_GROUPS) {
        resident.add(new Workgroup(this, started++));
      }
      if (resident.removeIf(Workgroup::run)) {
        budget.groupEnded();
      }
    }
    memory.finish();
  }
}
