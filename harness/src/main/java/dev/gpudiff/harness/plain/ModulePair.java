package dev.gpudiff.harness.plain;

import dev.gpudiff.cases.Case;
import dev.gpudiff.cases.Digest;
import dev.gpudiff.cases.GuestMemory;
import dev.gpudiff.cases.Region;
import dev.gpudiff.harness.job.Dwords;
import dev.gpudiff.isa.Arch;
import dev.gpudiff.isa.Code;
import dev.gpudiff.isa.Dim3;
import dev.gpudiff.isa.EntryState;
import dev.gpudiff.isa.FloatMode;
import dev.gpudiff.isa.Program;
import dev.gpudiff.isa.Scratch;
import dev.gpudiff.protocol.DeviceProfile;
import dev.gpudiff.protocol.GuestRange;
import dev.gpudiff.protocol.Layout;
import dev.gpudiff.protocol.Recompilation;
import dev.gpudiff.spirv.SpirvTools;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Two modules as a case: its memory is their buffers, and it has no guest program.
 *
 * @param base what stands for that side's recompilation
 */
record ModulePair(Case subject, Member base, Member head) {
  private static final int SPAN_ALIGNMENT = 16;
  private static final Program NO_PROGRAM =
      new Program(
          new Code(Arch.GFX1030, new int[0], 0, 0, List.of()),
          32,
          Dim3.ONE,
          0,
          0,
          Scratch.NONE,
          new EntryState(List.of(), List.of(), 0, FloatMode.DEFAULT));
  private static final Layout NO_LAYOUT = new Layout(List.of(), List.of(), Map.of(), Dim3.ONE, 0);

  /** One side of a pair. It has no {@code module} if it is missing, invalid or cannot be run. */
  record Member(Recompilation answer, Optional<PlainModule> module) {
    static Member unsupported(String reason) {
      return new Member(new Recompilation.Unsupported(reason), Optional.empty());
    }

    /** An invalid module is handed on, so that the run finds it so, as from any side. */
    static Member read(Path file, Inputs inputs) {
      int[] words = SpirvFile.read(file);
      Recompilation unbound = new Recompilation.Compiled(words, NO_LAYOUT, List.of());
      try {
        boolean valid = SpirvTools.validate(words).isEmpty();
        return new Member(
            unbound, valid ? Optional.of(PlainModule.of(words, inputs)) : Optional.empty());
      } catch (CannotRun e) {
        return unsupported(e.reason());
      }
    }

    Recompilation on(DeviceProfile device) {
      return module
          .flatMap(own -> own.objection(device))
          .<Recompilation>map(Recompilation.Unsupported::new)
          .orElse(answer);
    }

    Optional<String> complaint() {
      return module.isEmpty() && answer instanceof Recompilation.Compiled invalid
          ? SpirvTools.validate(invalid.spirv())
          : Optional.empty();
    }
  }

  static ModulePair of(String name, Member base, Member head, Inputs inputs) {
    List<PlainModule> modules =
        Stream.concat(base.module().stream(), head.module().stream()).toList();
    if (modules.isEmpty()) {
      return of(name, memory(List.of()), base, head);
    }
    try {
      DataSet data = new DataSet(modules, inputs);
      if (modules.size() == 2) {
        data.requireEveryEntryUsed();
      }
      GuestMemory memory = memory(data.buffers());
      return of(name, memory, bind(base, data, memory), bind(head, data, memory));
    } catch (CannotRun e) {
      return of(
          name, memory(List.of()), Member.unsupported(e.reason()), Member.unsupported(e.reason()));
    }
  }

  private static ModulePair of(String name, GuestMemory memory, Member base, Member head) {
    Digest digest = new Digest().add(memory.bytes());
    for (Member member : List.of(base, head)) {
      if (member.answer() instanceof Recompilation.Compiled compiled) {
        Layout layout = compiled.layout();
        digest.add(Dwords.toBytes(compiled.spirv())).add(Dwords.toBytes(layout.pushConstants()));
        digest.add(layout.groups().x(), layout.groups().y(), layout.groups().z());
        digest.add(layout.specialization().toString());
      }
    }
    return new ModulePair(
        new Case(name, digest.hex(), "", false, NO_PROGRAM, Dim3.ONE, memory, List.of()),
        base,
        head);
  }

  private static GuestMemory memory(List<DataSet.Buffer> buffers) {
    List<Region> regions = new ArrayList<>();
    int size = 0;
    for (DataSet.Buffer buffer : buffers) {
      regions.add(new Region(buffer.name(), size, buffer.content().length, Region.Kind.DATA));
      size += (buffer.content().length + SPAN_ALIGNMENT - 1) & -SPAN_ALIGNMENT;
    }
    if (regions.isEmpty()) {
      regions.add(new Region("(no buffer)", 0, SPAN_ALIGNMENT, Region.Kind.SYSTEM));
      size = SPAN_ALIGNMENT;
    }
    ByteBuffer image = ByteBuffer.allocate(size);
    for (int i = 0; i < buffers.size(); i++) {
      image.put((int) regions.get(i).address(), buffers.get(i).content());
    }
    return new GuestMemory(List.of(new GuestMemory.Span(0, size)), regions, image.array());
  }

  private static Member bind(Member member, DataSet data, GuestMemory memory) {
    if (member.module().isEmpty()) {
      return member;
    }
    PlainModule module = member.module().get();
    List<Layout.Buffer> buffers = new ArrayList<>();
    for (int i = 0; i < data.buffers().size(); i++) {
      Region region = memory.regions().get(i);
      if (module.binds(data.buffers().get(i).slot())) {
        Layout.Guest content =
            new Layout.Guest(List.of(new GuestRange(region.address(), region.size())));
        buffers.add(new Layout.Buffer(Optional.of(data.buffers().get(i).slot()), content));
      }
    }
    buffers.add(new Layout.Buffer(Optional.empty(), new Layout.Status()));
    Layout layout =
        new Layout(buffers, data.pushConstants(), module.specialization(), data.groups(module), 0);
    return new Member(
        new Recompilation.Compiled(module.spirv(), layout, List.of()), member.module());
  }
}
