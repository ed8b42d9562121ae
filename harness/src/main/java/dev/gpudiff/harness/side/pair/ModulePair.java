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
import dev.gpudiff.harness.side.search.Candidate;
import dev.gpudiff.protocol.DeviceProfile;
import dev.gpudiff.protocol.Layout;
import dev.gpudiff.protocol.json.ImageText;
import dev.gpudiff.results.ModuleInfo;
import dev.gpudiff.results.SideResult;
import dev.gpudiff.results.SideResult.State;
import dev.gpudiff.spirv.SpirvTools;
import dev.gpudiff.spirv.interpret.Launch;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Two modules that come with no guest program, on one set of inputs. Its memory is their buffers.
 */
public final class ModulePair implements Subject {
  /**
   * One side of a pair.
   *
   * @param build names the module whenever there is a file, so that a difference always shows
   * @param module absent if it is missing, invalid or cannot be run
   * @param file its words as they were read
   */
  record Member(Build build, Optional<PlainModule> module, Optional<int[]> file) {
    static Member absent(String reason) {
      return new Member(
          new Build.Missing(State.UNSUPPORTED, reason, null), Optional.empty(), Optional.empty());
    }

    static Member read(Path file, Inputs inputs) {
      int[] words = SpirvFile.read(file);
      ModuleInfo info = Builder.describe(words, Map.of(), 0);
      Optional<String> complaint = SpirvTools.validate(words);
      if (complaint.isPresent()) {
        return new Member(
            new Build.Missing(State.INVALID_SPIRV, complaint.get(), info),
            Optional.empty(),
            Optional.of(words));
      }
      Build unbound = new Build.Missing(State.NOT_RUN, "", info);
      try {
        return new Member(unbound, Optional.of(PlainModule.of(words, inputs)), Optional.of(words));
      } catch (CannotRun e) {
        return new Member(unbound, Optional.empty(), Optional.of(words)).refused(e.reason());
      }
    }

    Member refused(String reason) {
      return new Member(
          new Build.Missing(State.UNSUPPORTED, reason, build.result().module()),
          Optional.empty(),
          file);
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

  private final String name;
  private final String hash;
  private final Optional<DataSet> data;
  private final GuestMemory memory;
  private final Member base;
  private final Member head;
  private final boolean races;
  private Candidate.@Nullable Grade grade;

  /** The pair on each further combination of the values that its side file lists. */
  private final List<ModulePair> others;

  /** Binds both members. With no hash given, it gets its own. */
  private ModulePair(
      String name,
      Optional<String> hash,
      Optional<DataSet> data,
      List<Member> members,
      boolean races,
      List<ModulePair> others) {
    this.name = name;
    this.data = data;
    this.races = races;
    this.others = others;
    memory = data.map(DataSet::memory).orElseGet(() -> DataSet.memory(Map.of()));
    base = data.map(own -> bind(members.get(0), own, memory)).orElse(members.get(0));
    head = data.map(own -> bind(members.get(1), own, memory)).orElse(members.get(1));
    this.hash = hash.orElseGet(this::digest);
  }

  static ModulePair of(String name, Member base, Member head, Inputs inputs) {
    List<Member> members = List.of(base, head);
    List<PlainModule> modules = members.stream().flatMap(each -> each.module().stream()).toList();
    Optional<DataSet> data = Optional.empty();
    try {
      data = modules.isEmpty() ? data : Optional.of(new DataSet(modules, inputs));
    } catch (CannotRun e) {
      members =
          members.stream()
              .map(each -> each.module().isEmpty() ? each : each.refused(e.reason()))
              .toList();
    }
    data.filter(own -> modules.size() == 2).ifPresent(DataSet::requireEveryEntryUsed);
    ModulePair pair = new ModulePair(name, Optional.empty(), data, members, false, List.of());
    pair.buffers()
        .forEach(
            buffer -> buffer.tolerance().ifPresent(node -> RoundingAllowance.stated(buffer, node)));
    return pair;
  }

  /**
   * Returns one pair for all the combinations of a side file, which give its hash, and some more.
   */
  static ModulePair joined(List<ModulePair> listed, List<ModulePair> more) {
    if (listed.size() + more.size() == 1) {
      return listed.get(0);
    }
    Digest digest = new Digest();
    listed.forEach(each -> digest.add(each.hash));
    String hash = listed.size() == 1 ? listed.get(0).hash : digest.hex();
    return listed
        .get(0)
        .as(
            hash,
            Stream.concat(listed.stream().skip(1), more.stream())
                .map(each -> each.as(hash, List.of()))
                .toList());
  }

  private ModulePair as(String whole, List<ModulePair> further) {
    return new ModulePair(name, Optional.of(whole), data, List.of(base, head), races, further);
  }

  /**
   * Returns the same pair, by name and hash, on a changed {@link #launch}; nothing if a module then
   * takes more than the buffers hold.
   *
   * @param undefined the number for undefined values, or 0 to leave them as they are
   */
  Optional<ModulePair> with(Launch launch, int undefined, boolean racing) {
    try {
      PlainModule first = base.module().orElseThrow();
      List<PlainModule> modules = new ArrayList<>();
      List<Member> members = new ArrayList<>();
      for (Member each : List.of(base, head)) {
        PlainModule module =
            each.module()
                .orElseThrow()
                .specialized(launch.specialization(), first)
                .withUndefined(undefined);
        modules.add(module);
        members.add(new Member(each.build(), Optional.of(module), each.file()));
      }
      return Optional.of(data().with(modules, launch))
          .filter(DataSet::holdsEveryBlock)
          .map(
              other ->
                  new ModulePair(
                      name, Optional.of(hash), Optional.of(other), members, racing, List.of()));
    } catch (CannotRun e) {
      return Optional.empty();
    }
  }

  /** Returns it on a changed {@link #launch}, unless base's result is less certain on that. */
  public Optional<ModulePair> soundlyWith(Launch launch) {
    return with(launch, 0, races).filter(other -> other.grade().compareTo(grade()) <= 0);
  }

  private Candidate.Grade grade() {
    if (grade == null) {
      grade = PairSearch.grade(this);
    }
    return grade;
  }

  /** Returns whether both modules can be given its inputs. */
  public boolean isWhole() {
    return base.module().isPresent() && head.module().isPresent();
  }

  /** Returns its inputs as base gets them. It must be whole. */
  public Launch launch() {
    return data().launch(base.module().orElseThrow());
  }

  /** Returns its buffers, which are the first of its launch's. */
  public List<DataSet.Buffer> buffers() {
    return data.map(DataSet::buffers).orElse(List.of());
  }

  /** Returns the words of base's file, if there is one. */
  public Optional<int[]> baseFile() {
    return base.file();
  }

  /** Returns the words of head's file, if there is one. */
  public Optional<int[]> headFile() {
    return head.file();
  }

  DataSet data() {
    return data.orElseThrow();
  }

  Member base() {
    return base;
  }

  Member head() {
    return head;
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public String hash() {
    return hash;
  }

  @Override
  public GuestMemory memory() {
    return memory;
  }

  @Override
  public boolean races() {
    return races;
  }

  @Override
  public InputSets inputSets() {
    return PairSearch.of(Stream.concat(Stream.of(this), others.stream()).toList());
  }

  @Override
  public Optional<String> sideFile() {
    return data.filter(own -> isWhole()).map(SideFileText::of);
  }

  @Override
  public Optional<ElementType> typeAt(int index) {
    for (int i = 0; i < buffers().size(); i++) {
      Region region = memory.regions().get(i);
      if (region.contains(index)) {
        return buffers()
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

  @Override
  public BitSet tolerated(byte[] before, byte[] after) {
    BitSet bytes = new BitSet();
    for (int i = 0; i < buffers().size(); i++) {
      DataSet.Buffer buffer = buffers().get(i);
      int start = (int) memory.regions().get(i).address();
      int end = start + buffer.content().length;
      if (buffer.tolerance().isPresent()) {
        RoundingAllowance.stated(buffer, buffer.tolerance().get())
            .excused(
                buffer,
                Arrays.copyOfRange(before, start, end),
                Arrays.copyOfRange(after, start, end))
            .stream()
            .forEach(at -> bytes.set(start + at));
      }
    }
    return bytes;
  }

  private String digest() {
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
    return digest.hex();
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
    return new Member(
        new Build.Ready(info, binding, Optional.empty()), member.module(), member.file());
  }
}
