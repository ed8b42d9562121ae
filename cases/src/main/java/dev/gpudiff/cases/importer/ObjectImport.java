package dev.gpudiff.cases.importer;

import dev.gpudiff.cases.InputException;
import dev.gpudiff.cases.InputFiles;
import dev.gpudiff.cases.format.ElementType;
import dev.gpudiff.cases.importer.ImportReport.LeftOut;
import dev.gpudiff.cases.object.CodeObject;
import dev.gpudiff.cases.object.Kernel;
import dev.gpudiff.cases.object.ObjectException;
import dev.gpudiff.cases.object.Parameter;
import dev.gpudiff.cases.synthesis.Synthesis;
import dev.gpudiff.isa.Arch;
import dev.gpudiff.isa.Dim3;
import dev.gpudiff.isa.Spelling;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** Writes a case for each kernel of compiled code objects. */
public final class ObjectImport {
  private static final List<String> EXTENSIONS = List.of(".hsaco", ".co", ".hipfb", ".elf", ".so");
  private static final String AUTO = "auto";
  private static final long BUFFER_BYTES_PER_LANE = 256;
  private static final long MAX_BUFFER_BYTES = 16 << 20;
  private static final int LOCAL_BYTES_PER_LANE = 16;

  /**
   * What the user may say about the kernels.
   *
   * @param arch which code to take from a bundle
   * @param kernels the names of those to import; all if empty
   * @param args one for each parameter, or none: {@code buffer:BYTES}, {@code local:BYTES}, {@code
   *     TYPE:VALUE,...}, {@code hex:DIGITS} or {@code auto}; with none, arguments and memory are
   *     made up
   * @param isPrivate whether cases with made-up memory are marked private
   */
  public record Options(
      Optional<Arch> arch,
      List<String> kernels,
      List<String> args,
      Optional<Dim3> workgroup,
      Dim3 groups,
      Synthesis synthesis,
      boolean isPrivate) {
    public static final Options DEFAULT =
        new Options(Optional.empty(), List.of(), List.of(), Optional.empty(), Dim3.ONE);

    /** Options with the usual search for memory, for private cases. */
    public Options(
        Optional<Arch> arch,
        List<String> kernels,
        List<String> args,
        Optional<Dim3> workgroup,
        Dim3 groups) {
      this(arch, kernels, args, workgroup, groups, Synthesis.DEFAULT, true);
    }
  }

  private final OutputFolder output;
  private final Options options;
  private final MadeCases made;
  private final List<LeftOut> leftOut = new ArrayList<>();
  private final Set<String> kernelsSeen = new TreeSet<>();

  private ObjectImport(OutputFolder output, Options options, ImportProgress progress) {
    made = new MadeCases(output, progress);
    this.output = output;
    this.options = options;
  }

  /**
   * Imports code objects, offload bundles and the host programs that hold them.
   *
   * @throws InputException if no case comes of it, or it would overwrite someone's file
   */
  public static ImportReport run(List<Path> paths, Path out, Options options) {
    return run(paths, out, options, ImportProgress.NONE);
  }

  /** Does the same, and tells how many kernels have been given memory. */
  public static ImportReport run(
      List<Path> paths, Path out, Options options, ImportProgress progress) {
    try (OutputFolder output = new OutputFolder(out)) {
      ObjectImport job = new ObjectImport(output, options, progress);
      Sources.find(paths, EXTENSIONS, output).forEach(job::addFile);
      if (!job.kernelsSeen.isEmpty()) {
        options.kernels.forEach(job::requireSeen);
      }
      ImportReport report = job.made.stage(job.leftOut, List.of());
      output.commit();
      return report;
    }
  }

  private void requireSeen(String kernel) {
    if (!kernelsSeen.contains(kernel)) {
      throw new InputException(
          "there is no kernel '"
              + kernel
              + "'; "
              + Spelling.closest(kernel, kernelsSeen)
                  .map(name -> "did you mean '" + name + "'?")
                  .orElse("name none to import them all"));
    }
  }

  private void addFile(Path file, String folder) {
    try {
      List<CodeObject> objects = CodeObject.readAll(InputFiles.bytes(file), options.arch);
      if (objects.stream().allMatch(object -> object.kernels().isEmpty())) {
        throw new NotImported("it has no kernel");
      }
      objects.forEach(object -> addObject(file, folder, object));
    } catch (ObjectException | NotImported e) {
      leftOut.add(new LeftOut(file.toString(), String.valueOf(e.getMessage())));
    }
  }

  private void addObject(Path file, String folder, CodeObject object) {
    kernelsSeen.addAll(object.kernels().keySet());
    String objectPath = output.freshName(folder, "object") + ".hsaco";
    List<Kernel> kernels =
        object.kernels().values().stream()
            .filter(kernel -> options.kernels.isEmpty() || options.kernels.contains(kernel.name()))
            .toList();
    if (!kernels.isEmpty()) {
      output.addFile(objectPath, object.bytes());
    }
    for (Kernel kernel : kernels) {
      String name = output.freshName(folder, kernel.name());
      String place = file + " (" + kernel.name() + ")";
      String relative = objectPath.substring(folder.length());
      if (options.args.isEmpty()) {
        made.add(name, place, () -> makeUp(name, file, relative, kernel));
        continue;
      }
      try {
        output.addCase(name, yaml(file, relative, kernel));
      } catch (NotImported | InputException e) {
        leftOut.add(new LeftOut(place, String.valueOf(e.getMessage())));
      }
    }
  }

  private List<MadeCase> makeUp(String name, Path file, String object, Kernel kernel) {
    kernel.explicitParameters().forEach(ObjectImport::requireKnownKind);
    Dim3 workgroup = options.workgroup.orElse(kernel.usualWorkgroup());
    return KernelCase.of(
        kernel,
        ending ->
            KernelCaseText.head(
                    "A kernel of " + file.getFileName() + ending + ".",
                    object,
                    kernel.name(),
                    workgroup,
                    options.groups)
                .set("private", options.isPrivate),
        "local: " + LOCAL_BYTES_PER_LANE * lanes(workgroup),
        yaml -> output.load(name, yaml),
        options.synthesis);
  }

  private static void requireKnownKind(Parameter parameter) {
    if (!parameter.isBuffer() && !parameter.isLocal() && !parameter.isValue()) {
      throw new NotImported("it takes an argument of the kind '" + parameter.kind() + "'");
    }
  }

  private String yaml(Path file, String object, Kernel kernel) {
    List<Parameter> parameters = kernel.explicitParameters();
    if (options.args.size() != parameters.size()) {
      throw new NotImported(
          "it takes "
              + parameters.size()
              + " arguments "
              + parameters
              + ", not "
              + options.args.size());
    }
    Dim3 workgroup = options.workgroup.orElse(kernel.usualWorkgroup());
    KernelCaseText text =
        new KernelCaseText(
            "A kernel of " + file.getFileName() + " on synthetic memory.",
            object,
            kernel.name(),
            workgroup,
            options.groups);
    for (int i = 0; i < parameters.size(); i++) {
      String given = options.args.get(i);
      addArgument(text, given.equals(AUTO) ? plausible(parameters.get(i), workgroup) : given, i);
    }
    return text.finish();
  }

  private static void addArgument(KernelCaseText text, String argument, int seed) {
    if (!argument.matches("\\w+:[\\w.+,-]+")) {
      throw new NotImported(
          "the argument '"
              + argument
              + "' is none of buffer:BYTES, local:BYTES, TYPE:VALUE,... and auto");
    }
    String[] kindAndValue = argument.split(":");
    String kind = kindAndValue[0];
    String value =
        kindAndValue[1].contains(",")
            ? Arrays.toString(kindAndValue[1].split(","))
            : kindAndValue[1];
    if (kind.equals("buffer")) {
      text.buffer("size: " + value + ", random: " + seed);
    } else {
      text.argument(kind + ": " + value);
    }
  }

  /** An integer is most often a count of items, so it gets one that keeps every lane busy. */
  private String plausible(Parameter parameter, Dim3 workgroup) {
    long lanes = lanes(workgroup) * lanes(options.groups);
    if (parameter.isBuffer()) {
      return "buffer:" + Math.min(MAX_BUFFER_BYTES, BUFFER_BYTES_PER_LANE * lanes);
    }
    if (parameter.isLocal()) {
      return "local:" + LOCAL_BYTES_PER_LANE * lanes(workgroup);
    }
    requireKnownKind(parameter);
    ElementType type =
        ClType.named(parameter.typeName())
            .map(ClType::element)
            .orElse(widestDividing(parameter.size()));
    String value =
        type.isFloat() ? "1.5" : Long.toString(Math.min(lanes, type.size() < 4 ? 64 : 1 << 16));
    return type.key() + ":" + (value + ",").repeat(parameter.size() / type.size());
  }

  private static long lanes(Dim3 size) {
    return (long) size.x() * size.y() * size.z();
  }

  private static ElementType widestDividing(int size) {
    return switch (Integer.lowestOneBit(size)) {
      case 1 -> ElementType.U8;
      case 2 -> ElementType.U16;
      case 4 -> ElementType.U32;
      default -> ElementType.U64;
    };
  }
}
