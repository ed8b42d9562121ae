package dev.gpudiff.cases.reference;

import dev.gpudiff.cases.reference.floats.Rounding;
import dev.gpudiff.cases.reference.memory.PlainPort;
import dev.gpudiff.cases.reference.memory.Port;
import dev.gpudiff.cases.reference.memory.Range;
import dev.gpudiff.cases.reference.memory.Segment;
import dev.gpudiff.cases.reference.semantics.Core;
import dev.gpudiff.cases.reference.semantics.UnsupportedInstruction;
import dev.gpudiff.cases.reference.state.Junk;
import dev.gpudiff.cases.reference.state.Wave;
import dev.gpudiff.isa.DecodeException;
import dev.gpudiff.isa.Dim3;
import dev.gpudiff.isa.Instruction;
import dev.gpudiff.isa.Program;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Runs a dispatch once, as one machine would, with the reference's semantics and none of its
 * shadow. What the reference leaves open is settled the same way every time: waves take turns in
 * order, lanes go from the lowest up, an approximation gives the nearest float, a dispute takes its
 * usual reading unless RADV relies on the other, and storage that was never written holds {@link
 * Junk}.
 */
public final class PlainRun {
  /** How a run ended. */
  public enum Ending {
    FINISHED,
    /** It reached an instruction that is not modelled. */
    UNSUPPORTED,
    /** It touched an address that is not mapped. */
    FAULTED,
    /** No workgroup ended within the limit. */
    ENDLESS
  }

  /** An ending, with its cause in words. */
  public record Result(Ending ending, String detail) {}

  /** Stands around each instruction of each wave. */
  interface Watcher {
    void around(int group, int waveIndex, Wave wave, Instruction instruction, Runnable step);
  }

  private final @Nullable Watcher watcher;
  private final Program program;
  private final Dim3 groups;
  private final List<Segment> memory;
  private final Budget budget;
  private final Steps steps;
  private final Core core;

  private PlainRun(
      Program program,
      Dim3 groups,
      List<Segment> memory,
      Duration limit,
      @Nullable Watcher watcher) {
    this.watcher = watcher;
    this.program = program;
    this.groups = groups;
    this.memory = memory;
    budget = Budget.ofWork(limit);
    steps = Steps.plain(program);
    core = new Core(program, place -> Rounding.NEAREST_EVEN, Set.of());
  }

  /**
   * Runs a program, and leaves what it stores in the segments.
   *
   * @param limit the work that may pass with no workgroup ending; it is counted, not timed
   */
  public static Result run(Program program, Dim3 groups, List<Segment> memory, Duration limit) {
    return run(program, groups, memory, limit, null);
  }

  static Result run(
      Program program,
      Dim3 groups,
      List<Segment> memory,
      Duration limit,
      @Nullable Watcher watcher) {
    PlainRun run = new PlainRun(program, groups, memory, limit, watcher);
    try {
      Workgroup.runAll(groups.volume(), run::start, run.budget);
      return new Result(Ending.FINISHED, "");
    } catch (UnsupportedInstruction | DecodeException e) {
      return new Result(Ending.UNSUPPORTED, String.valueOf(e.getMessage()));
    } catch (PlainPort.PageFault e) {
      return new Result(Ending.FAULTED, String.valueOf(e.getMessage()));
    } catch (Budget.Exhausted e) {
      return new Result(Ending.ENDLESS, "still running after " + e.steps() + " instructions");
    }
  }

  private Workgroup start(int number) {
    byte[] lds = Junk.bytes(program.ldsBytes());
    List<Runner> waves = new ArrayList<>();
    for (int index = 0; index < WaveStart.waves(program, groups, number); index++) {
      WaveStart start = new WaveStart(program, groups, number, index);
      Wave wave = Wave.ofJunk(program);
      Range scratch = new Range(start.scratchAddress(), start.scratchBytes());
      Port port = new PlainPort(memory, lds, scratch, number, index);
      waves.add(new PlainRunner(number, index, start.fill(wave), port));
    }
    return new Workgroup(waves, () -> {}, () -> {});
  }

  /** Follows the one path that this machine takes. */
  private final class PlainRunner extends Runner {
    private final Wave wave;
    private final Port port;

    private final int group;
    private final int waveIndex;

    PlainRunner(int group, int index, Wave wave, Port port) {
      super(index);
      this.group = group;
      waveIndex = index;
      this.wave = wave;
      this.port = port;
    }

    @Override
    void advance() {
      Steps.Step step = steps.at(wave.pc());
      budget.step(step.cost().in(wave));
      wave.jump(step.next());
      core.enter(wave, this);
      if (watcher == null) {
        step.action().run(core);
      } else {
        watcher.around(group, waveIndex, wave, step.instruction(), () -> step.action().run(core));
      }
    }

    @Override
    public Port port() {
      return port;
    }

    @Override
    public boolean isActual() {
      return true;
    }

    @Override
    public int doubt() {
      return 0;
    }

    @Override
    public void fork(int otherTarget, int causes) {}

    @Override
    public void lose(int causes) {}

    @Override
    public void barrier() {
      stop(Status.AT_BARRIER);
    }

    @Override
    public void end() {
      stop(Status.ENDED);
    }
  }
}
