package dev.gpudiff.cases.format;

import dev.gpudiff.cases.Case;
import dev.gpudiff.cases.Limits;
import dev.gpudiff.cases.Part;
import dev.gpudiff.cases.yaml.Fields;
import dev.gpudiff.cases.yaml.Node;
import dev.gpudiff.isa.Arch;
import dev.gpudiff.isa.Dim3;
import dev.gpudiff.isa.Program;
import dev.gpudiff.isa.image.Image;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Builds a case from its file's tree. */
public final class CaseReader {
  /** The newest version of the format that this build reads, and the one that it writes. */
  public static final int FORMAT = 1;

  private static final List<String> COMMON_KEYS =
      List.of(
          "format",
          "about",
          "private",
          "may-not-end",
          "arch",
          "workgroup",
          "groups",
          "scratch",
          "memory",
          "expect");
  private static final List<String> KEYS =
      Stream.of(COMMON_KEYS, AssemblyForm.KEYS, KernelForm.KEYS).flatMap(List::stream).toList();
  private static final List<String> ARCHES =
      Arrays.stream(Arch.values()).map(Arch::toString).toList();

  private CaseReader() {}

  /** Returns the case; the paths in it are relative to the folder. */
  public static Case read(String name, Node root, Path folder) {
    // A newer file may have keys that are unknown here, so its version is the first thing to tell.
    root.names().find("format").ifPresent(CaseReader::checkVersion);
    Fields fields = root.fields(KEYS);
    Form form = form(fields, folder);
    Dim3 groups = fields.find("groups").map(Sizes::groups).orElse(Dim3.ONE);
    Map<String, Image> pictures = ImageItem.shapes(fields);
    List<DataRegion> data =
        fields
            .find("memory")
            .map(memory -> DataRegion.readAll(memory, folder, pictures))
            .orElse(List.of());
    AddressSpace space =
        new AddressSpace(form.systemRegions(), data, scratchBytes(fields, form, groups));
    data.forEach(region -> space.write(region.name(), region.content().resolve(space)));
    Program program = form.load(space, groups);
    List<ExpectedValues> shared =
        fields
            .find("expect")
            .map(expect -> ExpectedValues.readAll(expect, space, folder))
            .orElse(List.of());
    List<Part> parts = PartForm.placeAll(form.parts(), space, shared, folder);
    List<ExpectedValues> expected = new ArrayList<>(shared);
    parts.forEach(part -> part.expectations().forEach(each -> expected.add((ExpectedValues) each)));
    boolean isPrivate = fields.bool("private", false);
    boolean mayNotEnd = fields.bool("may-not-end", false);
    return new Case(
        name,
        CaseHash.of(program, groups, space.memory(), expected, parts, isPrivate, mayNotEnd),
        fields.find("about").map(about -> about.text().strip()).orElse(""),
        isPrivate,
        program,
        groups,
        space.memory(),
        List.copyOf(expected),
        mayNotEnd,
        parts);
  }

  private static void checkVersion(Node node) {
    int version = node.integer(1, Integer.MAX_VALUE);
    if (version > FORMAT) {
      throw node.error(
          "this case has format "
              + version
              + ", and this gpudiff reads up to format "
              + FORMAT
              + "; use a newer gpudiff");
    }
  }

  private static Form form(Fields fields, Path folder) {
    Optional<Arch> arch = fields.find("arch").map(node -> Arch.values()[node.choice(ARCHES)]);
    List<String> programs = List.of("code", "words", "object");
    String program =
        fields.has("parts") ? fields.atMostOneOf(programs).orElse("code") : fields.oneOf(programs);
    if (program.equals("object")) {
      fields.refuse(List.of("parts"), "needs assembly, and cannot go with 'object'");
      fields.refuse(AssemblyForm.KEYS, "comes from the code object; remove it");
      return new KernelForm(fields, arch, folder);
    }
    fields.refuse(KernelForm.KEYS, "goes with 'object'; remove it");
    return new AssemblyForm(fields, arch.orElse(Arch.GFX1030), folder);
  }

  private static int scratchBytes(Fields fields, Form form, Dim3 groups) {
    long lanesPerGroup = AddressSpace.alignUp(form.workgroup().volume(), form.waveSize());
    long bytes = lanesPerGroup * groups.volume() * form.scratchBytesPerLane();
    if (bytes > Limits.MEMORY_BYTES) {
      throw fields.errorAt(
          fields.has("scratch") ? "scratch" : "groups",
          "all lanes' scratch takes " + bytes + " bytes, and " + AddressSpace.TOO_LARGE);
    }
    return (int) bytes;
  }
}
