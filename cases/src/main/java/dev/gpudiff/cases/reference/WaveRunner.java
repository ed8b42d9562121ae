package dev.gpudiff.cases.reference;

import dev.gpudiff.cases.reference.memory.GroupMemory;
import dev.gpudiff.cases.reference.memory.Port;
import dev.gpudiff.cases.reference.memory.ShadowedPort;
import dev.gpudiff.cases.reference.semantics.UnsupportedInstruction;
import dev.gpudiff.cases.reference.state.Wave;
import dev.gpudiff.isa.DecodeException;
import dev.gpudiff.isa.Format;
import dev.gpudiff.isa.Instruction;
import java.util.Optional;

/** Runs one wave of a pass, and the rival paths that it might take. */
final class WaveRunner extends Runner {
  /** How many instructions rival paths may run without all meeting, before all counts as open. */
  private static final int RIVAL_STEPS = 200_000;

  private final Pass pass;
  private final GroupMemory memory;
  private final ShadowedPort port;
  private final Paths paths;
  private final LoadsInFlight loads = new LoadsInFlight();
  private Wave path;
  private int offset;
  private int rivalSteps;

  WaveRunner(Pass pass, GroupMemory memory, int index, Wave wave) {
    super(index);
    this.pass = pass;
    this.memory = memory;
    port = new ShadowedPort(memory, index);
    paths = new Paths(wave);
    path = wave;
  }

  @Override
  void advance() {
    path = paths.next();
    offset = path.pc();
    try {
      step();
    } catch (UnsupportedInstruction | DecodeException e) {
      if (isActual()) {
        throw e instanceof DecodeException
            ? e
            : new UnsupportedInstruction(e.getMessage() + " at 0x" + Integer.toHexString(offset));
      }
      lose(paths.doubt());
    }
    if (paths.haveEnded()) {
      stop(Status.ENDED);
    }
  }

  private void step() {
    Steps.Step step = pass.steps.at(offset);
    if (isActual()) {
      pass.budget.step(step.cost().in(path));
      pass.reached(offset);
      followLoads(step);
      pass.launch.watcher().accept(step.instruction(), path);
      rivalSteps = paths.doubt() == 0 ? 0 : rivalSteps;
    } else if (++rivalSteps > RIVAL_STEPS) {
      lose(paths.doubt());
      return;
    } else {
      pass.budget.spend(step.cost().in(path));
    }
    path.jump(step.next());
    path.credit(offset);
    pass.core.enter(path, this);
    step.action().run(pass.core);
    pass.budget.spend(Cost.OPEN_LANE * pass.core.takeShadowed());
  }

  /** A vector instruction that no lane runs reads nothing. */
  private void followLoads(Steps.Step step) {
    if (pass.earlyRead == null) {
      // A waterfall loop repeats an image instruction for other lanes, and need not wait between.
      boolean image = step.instruction().opcode().format() == Format.MIMG;
      Optional<Instruction> load = loads.overtakenBy(step.waits());
      if (load.isPresent()
          && !(image && load.get().equals(step.instruction()))
          && (path.exec().bits() != 0 || step.instruction().mnemonic().startsWith("s_"))) {
        pass.earlyRead = new ReferenceResult.EarlyRead(step.instruction(), load.get());
      }
      step.waits().change().accept(loads);
    }
  }

  @Override
  public Port port() {
    return port;
  }

  @Override
  public boolean isActual() {
    return paths.isActual(path);
  }

  @Override
  public int doubt() {
    return paths.doubt();
  }

  @Override
  public void fork(int otherTarget, int causes) {
    if (pass.hindsight.isAllBlurred()) {
      paths.abandonRivals();
      return;
    }
    if (path.pc() <= offset || otherTarget <= offset) {
      pause(); // It may be waiting for another wave.
    }
    pass.budget.spend(Cost.ofCopying(path));
    paths.fork(path, offset, otherTarget, causes, port.openings());
  }

  @Override
  public void lose(int causes) {
    pass.hindsight.blurEverything(causes);
    paths.abandonRivals();
  }

  @Override
  public void barrier() {
    if (paths.hasRivals()) {
      memory.distrustBarriers();
    }
    if (isActual()) {
      stop(Status.AT_BARRIER);
    }
  }

  @Override
  public void end() {
    paths.end(path);
  }
}
