package dev.gpudiff.ci.fault;

import dev.gpudiff.cases.Case;
import dev.gpudiff.harness.side.RecompilerSide;
import dev.gpudiff.protocol.DeviceProfile;
import dev.gpudiff.protocol.Recompilation;
import dev.gpudiff.protocol.Request;
import dev.gpudiff.recompiler.Recompiler;
import dev.gpudiff.recompiler.Switches;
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
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Type;

/** A second copy of the recompiler, with its default switches, in which any fault can be on. */
final class FaultyRecompiler extends ClassLoader {
  static final String FOLDER = "dev/gpudiff/recompiler/";

  /** The translation, the rewrites and the emitter, less the one change that is off by default. */
  private static final Pattern FAULTY =
      Pattern.compile(
          FOLDER
              + "((translate|rule|pass|memory|emit)/(?!floats/NativeFloats).*|ir/(PairBuilder|Masks))");

  /** Both copies share the types in which they are asked and answer. */
  private static final Pattern OWN = Pattern.compile(FOLDER + "(?!(api|isa|spirv)/).*");

  private final Map<String, byte[]> classFiles = new TreeMap<>();
  private final List<Call> calls = new ArrayList<>();
  private final Object recompiler;
  private final Method recompile;

  FaultyRecompiler() throws IOException, ReflectiveOperationException, URISyntaxException {
    super(Recompiler.class.getClassLoader());
    Path origin =
        Path.of(Recompiler.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    try (FileSystem jar = Files.isDirectory(origin) ? null : FileSystems.newFileSystem(origin)) {
      read(jar == null ? origin : jar.getPath("/"));
    }
    List<Map.Entry<String, Handle>> found = new ArrayList<>();
    classFiles.replaceAll(
        (name, bytes) ->
            FAULTY.matcher(name).matches()
                ? Rerouting.of(
                    bytes,
                    (place, target) -> {
                      found.add(Map.entry(place, target));
                      return found.size() - 1;
                    })
                : bytes);
    for (Map.Entry<String, Handle> call : found) {
      calls.add(new Call(calls.size(), call.getKey(), method(call.getValue())));
    }
    Class<?> switches = loadClass(Switches.class.getName());
    recompiler =
        loadClass(Recompiler.class.getName())
            .getConstructor(switches)
            .newInstance(switches.getMethod("defaults").invoke(null));
    recompile = recompiler.getClass().getMethod("recompile", Request.class);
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

  private Method method(Handle target) throws ClassNotFoundException {
    return Arrays.stream(loadClass(target.getOwner().replace('/', '.')).getDeclaredMethods())
        .filter(method -> method.getName().equals(target.getName()))
        .filter(method -> Type.getMethodDescriptor(method).equals(target.getDesc()))
        .findFirst()
        .orElseThrow();
  }

  @Override
  protected synchronized Class<?> loadClass(String name, boolean resolve)
      throws ClassNotFoundException {
    byte[] bytes = classFiles.get(name.replace('.', '/'));
    if (bytes == null) {
      return super.loadClass(name, resolve);
    }
    Class<?> loaded = findLoadedClass(name);
    return loaded != null ? loaded : defineClass(name, bytes, 0, bytes.length);
  }

  /** Returns every fault that can be planted, in a fixed order. */
  List<Fault> faults() {
    return calls.stream().flatMap(call -> Mistakes.at(call).stream()).toList();
  }

  /** Recompiles with a fault or none, and notes the id of each call that was reached. */
  Recompilation recompile(Request request, @Nullable Fault fault, BitSet reached) {
    return Switchboard.with(
        fault, reached, () -> (Recompilation) Mistakes.invoke(recompile, recompiler, request));
  }

  /** Returns the side that has one fault. */
  RecompilerSide with(Fault fault) {
    return new RecompilerSide() {
      @Override
      public SideInfo info() {
        return new SideInfo(fault.toString(), false);
      }

      @Override
      public Recompilation recompile(Case subject, DeviceProfile device) {
        return FaultyRecompiler.this.recompile(
            RecompilerSide.request(subject, device), fault, new BitSet());
      }
    };
  }
}
