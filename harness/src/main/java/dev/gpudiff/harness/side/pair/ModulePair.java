package dev.gpudiff.harness.side.pair;

import dev.gpudiff.cases.Digest;
import dev.gpudiff.cases.GuestMemory;
import dev.gpudiff.cases.Region;
import dev.gpudiff.cases.format.ElementType;
import dev.gpudiff.harness.job.Dwords;
import dev.gpudiff.harness.judge.InputSets;
import dev.gpudiff.harness.judge.Subject;
import dev.gpudiff.harness.side.Binding;
import dev.gpudiff.harness.side.Build;
import dev.gpudiff.harness.side.Builder;
import dev.gpudiff.protocol.DeviceProfile;
import dev.gpudiff.protocol.Layout;
import dev.gpudiff.protocol.json.ImageText;
import dev.gpudiff.results.ModuleInfo;
import dev.gpudiff.results.SideResult;
import dev.gpudiff.results.SideResult.State;
import dev.gpudiff.spirv.SpirvTools;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Two modules that come with no guest program. Its memory is their buffers. */
record ModulePair(
    String name,
    String hash,
    GuestMemory memory,
    Member base,
    Member head,
    Inputs inputs,
    List<DataSet.Buffer> buffers,
    boolean races)
    implements Subject {
  /**
   * One side of a pair.
   *
   * @param build names the module whenever there is a file, so that a difference always shows
   * @param module absent if it is missing, invalid or cannot be run
   */
  record Member(Build build, Optional<PlainModule> module) {
    static Member absent(String reason) {
      return new Member(new Build.Missing(State.UNSUPPORTED, reason, null), Optional.empty());
    }

    static Member read(Path file, Inputs inputs) {
      int[] words = SpirvFile.read(file);
      ModuleInfo info = Builder.describe(words, Map.of(), 0);
      Optional<String> complaint = SpirvTools.validate(words);
      if (complaint.isPresent()) {
        return new Member(
            new Build.Missing(State.INVALID_SPIRV, complaint.get(), info), Optional.empty());
      }
      Build unbound = new Build.Missing(State.NOT_RUN, "", info);
      try {
        return new Member(unbound, Optional.of(PlainModule.of(words, inputs)));
      } catch (CannotRun e) {
        return new Member(unbound, Optional.empty()).refused(e.reason());
      }
    }

    Member refused(String reason) {
      return new Member(
          new Build.Missing(State.UNSUPPORTED, reason, build.result().module()), Optional.empty());
    }

    Build on(DeviceProfile device) {
      return module.flatMap(own -> own.objection(device)).map(this::refused).orElse(this).build();
    }

    /** Where the valid module cannot run either, a validator's dislike of the other is no news. */
    Member beside(Member other) {
      SideResult theirs = other.build.result();
      return isInvalid() && theirs.state() == State.UNSUPPORTED && theirs.module() != null
          ? refused(theirs.detail())
          : this;
    }

    boolean isInvalid() {
      return build.result().state() == State.INVALID_SPIRV;
    }
  }

  static ModulePair of(String name, Member base, Member head, Inputs inputs) {
    List<PlainModule> modules =
        Stream.concat(base.module().stream(), head.module().stream()).toList();
    if (modules.isEmpty()) {
      return of(name, DataSet.memory(Map.of()), base, head, inputs, List.of());
    }
    try {
      DataSet data = new DataSet(modules, inputs);
      if (modules.size() == 2) {
        data.requireEveryEntryUsed();
      }
      GuestMemory memory = data.memory();
      return of(
          name, memory, bind(base, data, memory), bind(head, data, memory), inputs, data.buffers());
    } catch (CannotRun e) {
      UnaryOperator<Member> refuse =
          each -> each.module().isEmpty() ? each : each.refused(e.reason());
      return of(
          name,
          DataSet.memory(Map.of()),
          refuse.apply(base),
          refuse.apply(head),
          inputs,
          List.of());
    }
  }

  @Override
  public Optional<InputSets> inputSets() {
    if (base.module().isEmpty() || head.module().isEmpty()) {
      return Optional.empty();
    }
    try {
      return Optional.of(
          new PairSearch(this, base.module().get(), head.module().get(), inputs).run());
    } catch (CannotRun e) {
      throw new IllegalStateException("inputs that were made once cannot be made again", e);
    }
  }

  @Override
  public Optional<ElementType> typeAt(int index) {
    for (int i = 0; i < buffers.size(); i++) {
      Region region = memory.regions().get(i);
      if (region.contains(index)) {
        return buffers
            .get(i)
            .views()
            .get(0)
            .block()
            .scalarAt((int) (index - region.address()))
            .map(Filler::elementType);
      }
    }
    return Optional.empty();
  }

  /** Returns the same pair, by name and hash, with other inputs. */
  ModulePair with(DataSet data, PlainModule before, PlainModule after, boolean racing) {
    GuestMemory other = data.memory();
    return new ModulePair(
        name,
        hash,
        other,
        bind(new Member(base.build(), Optional.of(before)), data, other),
        bind(new Member(head.build(), Optional.of(after)), data, other),
        inputs,
        data.buffers(),
        racing);
  }

  private static ModulePair of(
      String name,
      GuestMemory memory,
      Member base,
      Member head,
      Inputs inputs,
      List<DataSet.Buffer> buffers) {
    Digest digest = new Digest().add(memory.bytes());
    for (Member member : List.of(base, head)) {
      if (member.build() instanceof Build.Ready ready) {
        Layout layout = ready.binding().layout();
        digest.add(Dwords.toBytes(ready.binding().spirv()));
        digest.add(Dwords.toBytes(layout.pushConstants()));
        digest.add(layout.groups().x(), layout.groups().y(), layout.groups().z());
        digest.add(layout.specialization().toString());
        layout
            .buffers()
            .forEach(
                buffer -> buffer.texels().ifPresent(texels -> digest.add(texels.format().name())));
        layout.images().forEach(image -> digest.add(ImageText.of(image)));
        layout.samplers().forEach(each -> digest.add(ImageText.of(each.sampler())));
      } else {
        Optional.ofNullable(member.build().result().module())
            .ifPresent(own -> digest.add(own.sha256()));
      }
    }
    return new ModulePair(name, digest.hex(), memory, base, head, inputs, buffers, false);
  }

  private static Member bind(Member member, DataSet data, GuestMemory memory) {
    if (member.module().isEmpty()) {
      return member;
    }
    Optional<String> misfit = data.misfit(member.module().get());
    if (misfit.isPresent()) {
      return member.refused(misfit.get());
    }
    Binding binding = data.bind(member.module().get(), memory, memory.regions());
    ModuleInfo info = Objects.requireNonNull(member.build().result().module());
    return new Member(new Build.Ready(info, binding, Optional.empty()), member.module());
  }
}
