package dev.gpudiff.harness.device;

import dev.gpudiff.cases.InputException;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.exc.StreamReadException;
import tools.jackson.core.json.JsonFactory;

/** Checks driver manifests, which the loader would pass over in silence. */
final class Manifests {
  private Manifests() {}

  /** Returns the path of a manifest or of a folder of them, given as the user wrote it. */
  static Path checked(String text) {
    try {
      Path manifest = Path.of(text);
      in(manifest).forEach(Manifests::check);
      return manifest;
    } catch (InvalidPathException e) {
      throw new InputException("--driver " + text + ": not a path: " + e.getReason());
    }
  }

  /** Returns the manifests of a build's folder; any other path stands for itself. */
  static List<Path> in(Path path) {
    File[] files = path.toFile().listFiles((folder, name) -> name.endsWith(".json"));
    if (files == null) {
      return List.of(path);
    }
    if (files.length == 0 || !Files.isDirectory(path.resolve("lib"))) {
      throw new InputException(
          "--driver "
              + path
              + ": not a folder as ci/mesa makes it, with manifests and lib; give a driver's JSON manifest");
    }
    return Arrays.stream(files).map(File::toPath).sorted().toList();
  }

  private static void check(Path manifest) {
    if (!Files.isRegularFile(manifest)) {
      throw new InputException(
          "--driver "
              + manifest
              + ": no such file; give a driver's JSON manifest, or container:IMAGE");
    }
    try {
      if (!namesLibrary(manifest)) {
        throw new InputException(
            manifest.toString(), 1, "not a Vulkan driver manifest: it has no ICD.library_path");
      }
    } catch (JacksonException e) {
      int line = e.getLocation() == null ? 1 : Math.max(1, e.getLocation().getLineNr());
      throw new InputException(
          manifest.toString(), line, "not a Vulkan driver manifest: " + e.getOriginalMessage());
    }
  }

  /** Reads it whole, by tokens: no worker starts before this, and a mapper is slow to set up. */
  private static boolean namesLibrary(Path manifest) {
    boolean found = false;
    try (JsonParser json = new JsonFactory().createParser(ObjectReadContext.empty(), manifest)) {
      for (JsonToken token = json.nextToken(); token != null; token = json.nextToken()) {
        found |=
            token == JsonToken.VALUE_STRING
                && json.streamReadContext().pathAsPointer().toString().equals("/ICD/library_path");
        if (json.streamReadContext().inRoot() && json.nextToken() != null) {
          throw new StreamReadException(json, "more follows its end");
        }
      }
    }
    return found;
  }
}
