package dev.gpudiff.cases.reference;

import dev.gpudiff.cases.reference.memory.GroupMemory;
import dev.gpudiff.cases.reference.memory.Port;
import dev.gpudiff.cases.reference.semantics.Flow;
import dev.gpudiff.cases.reference.semantics.UnsupportedInstruction;
import dev.gpudiff.cases.reference.state.Wave;
import dev.gpudiff.isa.DecodeException;

/** Runs one wave, a slice at a time. */
final class WaveRunner implements Flow {
  /** How many instructions a wave runs before the next gets its turn. */
  private static final int SLICE = 1024;

  /** How many instructions rival paths may run without all meeting, before all counts as open. */
  private static final int RIVAL_STEPS = 200_000;

  /** Where a wave stands. */
  enum Status {
    READY,
    AT_BARRIER,
    ENDED
  }

  private final Pass pass;
  private final GroupMemory memory;
  private final Port port;
  private final int index;
  private final Paths paths;
  private Wave path;
  private int offset;
  private int remaining;
  private int rivalSteps;
  private Status status = Status.READY;

  WaveRunner(Pass pass, GroupMemory memory, int index, Wave wave) {
    this.pass = pass;
    this.memory = memory;
    this.index = index;
    port = new Port(memory, index);
    paths = new Paths(wave);
    path = wave;
  }

  Status status() {
    return status;
  }

  void leaveBarrier() {
    if (status == Status.AT_BARRIER) {
      status = Status.READY;
    }
  }

  /** Runs until the slice is used up, or the wave has to wait or ends. */
  void run() {
    for (remaining = SLICE; remaining > 0 && status == Status.READY; remaining--) {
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
        status = Status.ENDED;
      }
    }
  }

  private void step() {
    Steps.Step step = pass.steps.at(offset);
    if (isActual()) {
      pass.budget.step(step.cost().in(path));
      pass.reached(offset);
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

  @Override
  public int waveIndex() {
    return index;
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
      status = Status.AT_BARRIER;
    }
  }

  @Override
  public void pause() {
    remaining = 0;
  }

  @Override
  public void end() {
    paths.end(path);
  }
}
