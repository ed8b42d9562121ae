package dev.gpudiff.cases.importer;

import dev.gpudiff.cases.FileKind;
import dev.gpudiff.cases.InputException;
import dev.gpudiff.cases.format.CaseSource;
import dev.gpudiff.cases.importer.ImportReport.LeftOut;
import dev.gpudiff.cases.request.Request;
import dev.gpudiff.cases.request.RequestScanner;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** The distinct compute shaders in some dumps and logs, and a count of all else in them. */
public final class Dumps {
  /** How the name of a dump ends. */
  public static final String SUFFIX = ".req";

  /**
   * A shader, at the first place where it was found.
   *
   * @param name its file's, and for one of several in a file its address too
   */
  record Shader(String name, String place, String hash, Request.Compute request) {}

  private final Map<String, Shader> byHash = new LinkedHashMap<>();
  private final SortedMap<String, Integer> otherStages = new TreeMap<>();
  private final List<LeftOut> refused = new ArrayList<>();
  private int duplicates;

  /**
   * Reads a dump or a log, and returns whether it held any request, sound or not.
   *
   * @param name its {@code /}-separated path below the folder that was given
   */
  public boolean add(String name, Path file) {
    Contents contents = new Contents(file);
    RequestScanner.scan(file, contents);
    boolean isDump = FileKind.DUMP.matches(name);
    String stem =
        isDump ? FileKind.DUMP.nameOf(name) : name.replaceFirst("(?<=[^/])\\.[^./]*$", "");
    boolean alone = contents.requests == 1 && isDump;
    for (Shader shader : contents.shaders) {
      String own = alone ? stem : stem + "/" + shader.name;
      byHash.put(shader.hash, new Shader(own, shader.place, shader.hash, shader.request));
    }
    return contents.requests > 0;
  }

  /** Notes a file that should have held a request. */
  public void refuseEmpty(Path file) {
    refused.add(
        new LeftOut(file.toString(), "it holds no request; one is base64 that starts with NVNQQ"));
  }

  /**
   * Returns the shaders as cases, whose memory is made up when they are first loaded.
   *
   * @param notices hears, on any thread, what was passed over and how each shader fared
   * @throws InputException if a request is malformed
   */
  public List<CaseSource> sources(Consumer<String> notices) {
    if (!refused.isEmpty()) {
      throw new InputException(
          refused.get(0)
              + (byHash.isEmpty()
                  ? ""
                  : "; 'gpudiff import anyps5' takes the sound requests alone"));
    }
    passedOver().forEach(notices);
    return shaders().stream().<CaseSource>map(each -> new DumpedSource(each, notices)).toList();
  }

  /** Returns the shaders. File names repeat across dumps, so a shared name gets a hash. */
  List<Shader> shaders() {
    Map<String, Long> uses =
        byHash.values().stream()
            .collect(Collectors.groupingBy(Shader::name, Collectors.counting()));
    return byHash.values().stream()
        .map(
            each ->
                uses.getOrDefault(each.name, 0L) == 1
                    ? each
                    : new Shader(
                        each.name + "-" + each.hash.substring(0, 8),
                        each.place,
                        each.hash,
                        each.request))
        .toList();
  }

  List<LeftOut> refused() {
    return refused;
  }

  /** Returns a line for the duplicates and one for the other stages, where there are any. */
  public List<String> passedOver() {
    List<String> lines = new ArrayList<>();
    if (duplicates > 0) {
      lines.add("duplicate requests collapsed: " + duplicates);
    }
    if (!otherStages.isEmpty()) {
      lines.add(
          otherStages.entrySet().stream()
              .map(stage -> stage.getValue() + " " + stage.getKey())
              .collect(Collectors.joining(", ", "other stages left out: ", "")));
    }
    return lines;
  }

  private final class Contents implements RequestScanner.Listener {
    private final Path file;
    private final List<Shader> shaders = new ArrayList<>();
    private final Set<String> hashes = new HashSet<>();
    private int requests;

    Contents(Path file) {
      this.file = file;
    }

    @Override
    public void found(Request request, int line) {
      requests++;
      if (request instanceof Request.Graphics graphics) {
        otherStages.merge(graphics.stage(), 1, Integer::sum);
      } else if (request instanceof Request.Compute compute) {
        String hash = compute.hash();
        if (byHash.containsKey(hash) || !hashes.add(hash)) {
          duplicates++;
        } else {
          String name = "shader_" + Long.toHexString(compute.address());
          shaders.add(new Shader(name, file + ":" + line, hash, compute));
        }
      }
    }

    @Override
    public void refused(String reason, int line) {
      requests++;
      refused.add(new LeftOut(file + ":" + line, "not a sound request: " + reason));
    }
  }
}
