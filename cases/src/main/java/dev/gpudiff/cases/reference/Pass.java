package dev.gpudiff.cases.reference;

import dev.gpudiff.cases.reference.memory.GlobalMemory;
import dev.gpudiff.cases.reference.memory.GroupMemory;
import dev.gpudiff.cases.reference.memory.Hindsight;
import dev.gpudiff.cases.reference.memory.Range;
import dev.gpudiff.cases.reference.semantics.Bracketing;
import dev.gpudiff.cases.reference.semantics.Core;
import dev.gpudiff.cases.reference.semantics.Dispute;
import dev.gpudiff.cases.reference.state.Causes;
import dev.gpudiff.cases.reference.state.Wave;
import dev.gpudiff.isa.Instruction;
import dev.gpudiff.isa.Program;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** One run of a whole dispatch, in one fixed order. */
final class Pass {
  /** After this many passes, whatever is still being found out counts as all open. */
  private static final int MAX_PASSES = 12;

  final Launch launch;
  final Steps steps;
  final Budget budget;
  final Hindsight hindsight;
  final GlobalMemory memory;
  final Core core;

  /** The disputes whose rival reading it takes. */
  final Set<Dispute> rivals;

  ReferenceResult.@Nullable EarlyRead earlyRead;
  private final boolean[] reached;

  private Pass(
      Launch launch,
      Steps steps,
      Budget budget,
      Hindsight hindsight,
      Bracketing bracketing,
      Set<Dispute> rivals) {
    this.rivals = rivals;
    this.launch = launch;
    this.steps = steps;
    this.budget = budget;
    this.hindsight = hindsight;
    hindsight.rewind();
    memory =
        new GlobalMemory(launch.memory(), launch.program(), launch.groups().volume(), hindsight);
    core = new Core(launch.program(), bracketing, rivals);
    reached = new boolean[launch.program().code().words().length];
  }

  /** Repeats the dispatch until a pass has learned nothing too late, and returns that pass. */
  static Pass settle(
      Launch launch, Steps steps, Budget budget, Bracketing bracketing, Set<Dispute> rivals) {
    Hindsight hindsight = new Hindsight();
    for (int count = 1; ; count++) {
      Pass pass = new Pass(launch, steps, budget.renewed(), hindsight, bracketing, rivals);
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

  /** Returns the element that was last stored over a byte. */
  Optional<Range> element(long address) {
    return memory.lastStore(address).map(store -> new Range(store.address(), store.size()));
  }

  /** Returns the addresses at which another pass's memory has other bits, or other open ones. */
  LongStream differences(Pass other) {
    return LongStream.concat(memory.writtenPages(), other.memory.writtenPages())
        .distinct()
        .flatMap(base -> memory.differences(other.memory, base));
  }

  boolean faultsAreDetermined() {
    return memory.faults().areDetermined() && !hindsight.isAllBlurred();
  }

  private void run() {
    Workgroup.runAll(launch.groups().volume(), this::start, budget);
    memory.finish();
  }

  private Workgroup start(int number) {
    Program program = launch.program();
    GroupMemory shared = new GroupMemory(memory, number);
    List<Runner> waves = new ArrayList<>();
    for (int index = 0; index < WaveStart.waves(program, launch.groups(), number); index++) {
      Wave wave = new Wave(program);
      new WaveStart(program, launch.groups(), number, index).fill(wave);
      waves.add(new WaveRunner(this, shared, index, wave));
    }
    return new Workgroup(waves, shared::barrier, shared::finish);
  }
}
