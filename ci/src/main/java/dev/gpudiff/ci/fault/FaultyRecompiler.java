package dev.gpudiff.ci.fault;

import dev.gpudiff.cases.Case;
import dev.gpudiff.harness.side.RecompilerSide;
import dev.gpudiff.protocol.DeviceProfile;
import dev.gpudiff.protocol.Recompilation;
import dev.gpudiff.protocol.Request;
import dev.gpudiff.recompiler.Recompiler;
import dev.gpudiff.results.SideInfo;
import java.io.IOException;
import java.lang.reflect.Method;
import java.net.URISyntaxException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Type;

/** A second copy of the recompiler, in which any one fault can be on. */
final class FaultyRecompiler {
  static final String FOLDER = "dev/gpudiff/recompiler/";

  /** All that has a part in a module: the translation, the IR, the rewrites and the emitter. */
  private static final Pattern FAULTY =
      Pattern.compile(FOLDER + "(?!exec/|ir/(Listing|Verifier))\\w+/.*");

  /** Both copies share the types in which they are asked and answer. */
  private static final Pattern OWN = Pattern.compile(FOLDER + "(?!(api|isa|spirv|exec)/).*");

  private final Map<String, byte[]> classFiles = new TreeMap<>();
  private final Copy shared = new Copy(classFiles);
  private final List<Fault> faults = new ArrayList<>();

  /** The faults in constants and tables, for each of which the classes must be loaded afresh. */
  private final Reach atStart;

  FaultyRecompiler() throws IOException, URISyntaxException {
    Path origin =
        Path.of(Recompiler.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    try (FileSystem jar = Files.isDirectory(origin) ? null : FileSystems.newFileSystem(origin)) {
      read(jar == null ? origin : jar.getPath("/"));
    }
    List<Rerouting.Found> found = new ArrayList<>();
    classFiles.replaceAll(
        (name, bytes) -> FAULTY.matcher(name).matches() ? Rerouting.of(bytes, found) : bytes);
    Map<String, Integer> turns = new HashMap<>();
    for (int id = 0; id < found.size(); id++) {
      String line = found.get(id).place();
      String place = line + "#" + turns.merge(line, 1, Integer::sum);
      if (found.get(id) instanceof Rerouting.Invocation call) {
        faults.addAll(Mistakes.at(new Call(id, place, method(call.target()))));
      } else if (found.get(id) instanceof Rerouting.Arithmetic own) {
        faults.addAll(new Computation(id, place, own.operator(), own.takesConstant()).faults());
      }
    }
    atStart = new Reach(bySite(faults.stream().filter(each -> each.site() instanceof Computation)));
    Switchboard.with(atStart, shared::initialized);
  }

  static Map<Integer, List<Fault>> bySite(Stream<Fault> faults) {
    return faults.collect(Collectors.groupingBy(fault -> fault.site().id()));
  }

  private void read(Path root) throws IOException {
    try (Stream<Path> files = Files.walk(root.resolve(FOLDER))) {
      for (Path file : files.filter(each -> each.toString().endsWith(".class")).toList()) {
        String name = root.relativize(file).toString().replace('\\', '/').replace(".class", "");
        if (OWN.matcher(name).matches()) {
          classFiles.put(name, Files.readAllBytes(file));
        }
      }
    }
  }

  private Method method(Handle target) {
    return Arrays.stream(
            shared.named(target.getOwner().replace('/', '.'), false).getDeclaredMethods())
        .filter(method -> method.getName().equals(target.getName()))
        .filter(method -> Type.getMethodDescriptor(method).equals(target.getDesc()))
        .findFirst()
        .orElseThrow();
  }

  /** Returns every fault that can be planted, in a fixed order. */
  List<Fault> faults() {
    return List.copyOf(faults);
  }

  /** Returns whether a fault acts before any case is seen, and so may alter every one. */
  boolean actsAtStart(Fault fault) {
    return atStart.has(fault);
  }

  /** Recompiles with no fault. */
  Recompilation watch(Request request, boolean nativeFloats, Reach reach) {
    return Switchboard.with(reach, () -> shared.recompile(request, nativeFloats));
  }

  /** Returns the side that has one fault. */
  RecompilerSide with(Fault fault) {
    Copy copy = actsAtStart(fault) ? new Copy(classFiles) : shared;
    return new RecompilerSide() {
      @Override
      public SideInfo info() {
        return new SideInfo(fault.toString(), false);
      }

      @Override
      public Recompilation recompile(Case subject, DeviceProfile device) {
        Request request = RecompilerSide.request(subject, device);
        return Switchboard.with(
            Switchboard.planting(fault), () -> copy.recompile(request, fault.needsNativeFloats()));
      }
    };
  }
}
