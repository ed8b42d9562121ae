package dev.gpudiff.ci.fault;

import dev.gpudiff.protocol.Recompilation;
import dev.gpudiff.protocol.Request;
import dev.gpudiff.recompiler.Recompiler;
import dev.gpudiff.recompiler.Switches;
import java.util.Map;

/** The recompiler's rerouted classes, loaded once more. They run only under a switchboard. */
final class Copy extends ClassLoader {
  private final Map<String, byte[]> classFiles;

  /** Takes class files by their internal names. */
  Copy(Map<String, byte[]> classFiles) {
    super(Recompiler.class.getClassLoader());
    this.classFiles = classFiles;
  }

  /** Has every class compute its constants and tables now, and not during some case. */
  Copy initialized() {
    classFiles.keySet().forEach(name -> named(name.replace('/', '.'), true));
    return this;
  }

  /** Recompiles with the default switches, but for {@code native-floats}. */
  Recompilation recompile(Request request, boolean nativeFloats) {
    Class<?> switches = named(Switches.class.getName(), true);
    Class<?> recompiler = named(Recompiler.class.getName(), true);
    try {
      Object setting =
          switches
              .getMethod("with", String.class, boolean.class)
              .invoke(switches.getMethod("defaults").invoke(null), "native-floats", nativeFloats);
      return (Recompilation)
          Mistakes.invoke(
              recompiler.getMethod("recompile", Request.class),
              recompiler.getConstructor(switches).newInstance(setting),
              request);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("the recompiler's API has changed", e);
    }
  }

  Class<?> named(String name, boolean initialize) {
    try {
      return Class.forName(name, initialize, this);
    } catch (ClassNotFoundException e) {
      throw new LinkageError(name, e);
    }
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
}
