package dev.gpudiff.harness.host;

import dev.gpudiff.cases.Packaged;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * Lets Java programs run from a folder whose name ends in "!". In the URL of a jar's resource Java
 * takes that for the end of the jar's name, and so finds no resource, unless the mark is escaped.
 */
public final class ClassPath {
  private static final String MAIN_CLASS = "gpudiff.mainClass";

  private ClassPath() {}

  /** Returns Java's arguments that run a jar, wherever it is. */
  public static List<String> running(Path jar, String mainClass) {
    String file = jar.toAbsolutePath().toString();
    return isMisread(file)
        ? List.of(
            "-D" + MAIN_CLASS + "=" + mainClass,
            "-cp",
            file + File.pathSeparator + Packaged.home(ClassPath.class),
            ClassPath.class.getName())
        : List.of("-jar", file);
  }

  /** Runs the program that {@link #running} named. */
  public static void main(String[] arguments) {
    runsAnew(System.getProperty(MAIN_CLASS), arguments);
  }

  /**
   * If Java misreads the class path, runs a program to its end on an escaped copy of that.
   *
   * @return whether it did, so that the caller has nothing left to do
   */
  public static boolean runsAnew(String mainClass, String[] arguments) {
    List<String> entries = List.of(System.getProperty("java.class.path").split(File.pathSeparator));
    if (ClassPath.class.getClassLoader() != ClassLoader.getSystemClassLoader()
        || entries.stream().noneMatch(ClassPath::isMisread)) {
      return false;
    }
    try {
      List<URL> urls = new ArrayList<>();
      for (String entry : entries) {
        urls.add(URI.create(real(entry).toURI().toASCIIString().replace("!", "%21")).toURL());
      }
      ClassLoader loader =
          new URLClassLoader(urls.toArray(URL[]::new), ClassLoader.getPlatformClassLoader());
      Thread.currentThread().setContextClassLoader(loader);
      loader
          .loadClass(mainClass)
          .getMethod("main", String[].class)
          .invoke(null, (Object) arguments);
      return true;
    } catch (IOException | ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }

  private static boolean isMisread(String entry) {
    return real(entry).getPath().contains("!" + File.separator);
  }

  /** Java follows links before it makes a URL. */
  private static File real(String entry) {
    try {
      return new File(entry).getCanonicalFile();
    } catch (IOException e) {
      return new File(entry).getAbsoluteFile();
    }
  }
}
