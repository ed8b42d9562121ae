package dev.gpudiff.harness.triage.reduce;

import dev.gpudiff.cases.Case;
import dev.gpudiff.cases.reference.Reference;
import dev.gpudiff.cases.reference.ReferenceResult.Finished;
import dev.gpudiff.harness.device.Device;
import dev.gpudiff.harness.device.Shaders;
import dev.gpudiff.harness.engine.Sides;
import dev.gpudiff.harness.job.Ending;
import dev.gpudiff.harness.job.Job;
import dev.gpudiff.harness.side.RecompilerSide;
import dev.gpudiff.harness.side.StandardProfiles;
import dev.gpudiff.isa.Code;
import dev.gpudiff.isa.Dim3;
import dev.gpudiff.isa.Program;
import dev.gpudiff.isa.Variant;
import dev.gpudiff.protocol.DeviceProfile;
import dev.gpudiff.protocol.Layout;
import dev.gpudiff.protocol.Recompilation;
import dev.gpudiff.results.DeviceInfo;
import dev.gpudiff.results.SideInfo;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** A device that gives the reference's output, but has a planted fault in head's jobs. */
final class FaultyMachine implements Device {
  /** A dispatch as it should go, for a fault to change. */
  record Dispatch(Case subject, Finished reference) {
    boolean ran(String mnemonic) {
      return reference.executed().stream().anyMatch(each -> each.mnemonic().equals(mnemonic));
    }

    Ending right() {
      return ending(reference);
    }

    /** Returns the outcome on a machine that takes the VOP2 {@code v_xor_b32} for an OR. */
    Ending withXorAsOr() {
      Program program = subject.program();
      Code code = program.code();
      int[] words = code.words().clone();
      reference.executed().stream()
          .filter(each -> each.mnemonic().equals("v_xor_b32") && each.variant() == Variant.PLAIN)
          .forEach(each -> words[each.offset() / Integer.BYTES] -= 1 << 25);
      Program changed =
          new Program(
              new Code(code.arch(), words, code.address(), code.entry(), code.functions()),
              program.waveSize(),
              program.workgroup(),
              program.vgprs(),
              program.ldsBytes(),
              program.scratch(),
              program.entry());
      Case other =
          new Case("", "", "", false, changed, subject.groups(), subject.memory(), List.of());
      return Reference.run(other, 100_000) instanceof Finished done
          ? ending(done)
          : new Ending.Hung("");
    }

    private static Ending ending(Finished done) {
      return new Ending.Completed(List.of(done.bytes().clone()), List.of());
    }
  }

  private final Function<Dispatch, Ending> fault;
  private final List<Case> compiled = new ArrayList<>();

  FaultyMachine(Function<Dispatch, Ending> fault) {
    this.fault = fault;
  }

  Sides sides() {
    return new Sides(side(0), side(1));
  }

  /** Its push constants tell the device which case to run, and for which side. */
  private RecompilerSide side(int number) {
    return new RecompilerSide() {
      @Override
      public SideInfo info() {
        return new SideInfo("side" + number, true);
      }

      @Override
      public Recompilation recompile(Case subject, DeviceProfile device) {
        compiled.add(subject);
        Layout.Buffer memory =
            new Layout.Buffer(
                Optional.of(new Layout.Slot(0, 0, 0)),
                new Layout.Guest(RecompilerSide.request(subject, device).memory()));
        return new Recompilation.Compiled(
            Shaders.DOUBLES,
            new Layout(
                List.of(memory), List.of(compiled.size() - 1, number), Map.of(), Dim3.ONE, 0),
            List.of());
      }
    };
  }

  @Override
  public Ending dispatch(Job job) {
    Case subject = compiled.get(job.pushConstants().get(0));
    Dispatch dispatch = new Dispatch(subject, (Finished) Reference.run(subject));
    return job.pushConstants().get(1) == 0 ? dispatch.right() : fault.apply(dispatch);
  }

  @Override
  public DeviceInfo info() {
    return new DeviceInfo("faulty", "", DeviceInfo.Kind.SOFTWARE, "", "", "", "", 0, 0, "");
  }

  @Override
  public DeviceProfile profile() {
    return StandardProfiles.ALL.get(0);
  }

  @Override
  public Optional<String> retirement() {
    return Optional.empty();
  }

  @Override
  public void close() {}
}
