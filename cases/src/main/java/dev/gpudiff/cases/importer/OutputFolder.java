package dev.gpudiff.cases.importer;

import dev.gpudiff.cases.Case;
import dev.gpudiff.cases.Digest;
import dev.gpudiff.cases.InputException;
import dev.gpudiff.cases.InputFiles;
import dev.gpudiff.cases.format.CaseFiles;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.UUID;

/**
 * Where generated case files go. They are staged first, and reach the folder all together or not at
 * all. A ledger there holds the hash of each file written, which tells a file that may be replaced
 * from one that someone made or edited.
 */
public final class OutputFolder implements AutoCloseable {
  private static final String LEDGER = ".gpudiff-written";
  private static final String LEDGER_HEADER = "gpudiff-written 1";
  private static final int LONGEST_NAME = 100;

  private final Path folder;
  private final TemporaryFolder stage;
  private final SortedMap<String, String> stagedHashes = new TreeMap<>();
  private final Set<String> takenNames = new HashSet<>();
  private final Map<String, String> freshFolders = new HashMap<>();
  private int cases;

  public OutputFolder(Path folder) {
    if (Files.exists(folder) && !Files.isDirectory(folder)) {
      throw new InputException(folder + " is a file; the output must be a folder");
    }
    this.folder = folder;
    stage = TemporaryFolder.create();
  }

  /**
   * Returns a name made from any text, which every file system takes and which was not returned
   * before, even in another letter case.
   *
   * @param parent empty, or a path that ends with {@code /}
   */
  public String freshName(String parent, String text) {
    String plain = text.replaceAll("[^A-Za-z0-9_.+-]+", "-");
    plain =
        plain.substring(0, Math.min(plain.length(), LONGEST_NAME)).replaceAll("^[-.]+|[-.]+$", "");
    String stem =
        parent + (plain.matches("(?i)|(con|prn|aux|nul|com.|lpt.)(\\..*)?") ? "_" + plain : plain);
    String name = stem;
    for (int number = 2; !takenNames.add(name.toLowerCase(Locale.ROOT)); number++) {
      name = stem + "-" + number;
    }
    return name;
  }

  /** Returns a fresh name for a {@code /}-separated path; paths with one folder share it still. */
  public String freshPath(String path) {
    int slash = path.lastIndexOf('/');
    if (slash < 0) {
      return freshName("", path);
    }
    String parent = path.substring(0, slash);
    String made = freshFolders.get(parent);
    if (made == null) {
      made = freshPath(parent) + "/";
      freshFolders.put(parent, made);
    }
    return freshName(made, path.substring(slash + 1));
  }

  /** Loads a case as if it were staged. Any thread may. */
  Case load(String name, String yaml) {
    return CaseFiles.parse(name, yaml, stage.path().resolve(name).resolveSibling(""));
  }

  /** Stages a file at a {@code /}-separated path. */
  public void addFile(String path, byte[] content) {
    write(stage.path().resolve(path), content);
    stagedHashes.put(path, hash(content));
  }

  /**
   * Stages a case, after the files that it names.
   *
   * @throws InputException if it does not load; then it is not staged
   */
  public void addCase(String name, String yaml) {
    load(name, yaml);
    addFile(name + CaseFiles.SUFFIX, yaml.getBytes(StandardCharsets.UTF_8));
    cases++;
  }

  /** Returns how many cases are staged. */
  public int cases() {
    return cases;
  }

  /**
   * Writes what is staged.
   *
   * @throws InputException before writing anything, if that would lose someone's file
   */
  public void commit() {
    SortedMap<String, String> ledger = readLedger();
    List<String> foreign =
        stagedHashes.keySet().stream().filter(path -> isForeign(path, ledger)).toList();
    if (!foreign.isEmpty()) {
      throw new InputException(
          "%s%s would be overwritten, but was edited or not written by gpudiff; move it, or choose another folder. Nothing was written"
              .formatted(
                  folder.resolve(foreign.get(0)),
                  foreign.size() > 1 ? " (and " + (foreign.size() - 1) + " more)" : ""));
    }
    for (String path : stagedHashes.keySet()) {
      write(folder.resolve(path), InputFiles.bytes(stage.path().resolve(path)));
    }
    ledger.putAll(stagedHashes);
    StringBuilder text = new StringBuilder(LEDGER_HEADER + "\n");
    ledger.forEach((path, hash) -> text.append(hash).append(' ').append(path).append('\n'));
    write(folder.resolve(LEDGER), text.toString().getBytes(StandardCharsets.UTF_8));
  }

  @Override
  public void close() {
    stage.close();
  }

  private boolean isForeign(String path, SortedMap<String, String> ledger) {
    Path file = folder.resolve(path);
    if (!Files.exists(file)) {
      return false;
    }
    String present = hash(InputFiles.bytes(file));
    return !present.equals(stagedHashes.get(path)) && !present.equals(ledger.get(path));
  }

  private SortedMap<String, String> readLedger() {
    SortedMap<String, String> ledger = new TreeMap<>();
    Path file = folder.resolve(LEDGER);
    List<String> lines =
        Files.exists(file) ? InputFiles.text(file).lines().toList() : List.of(LEDGER_HEADER);
    if (lines.indexOf(LEDGER_HEADER) != 0) {
      throw new InputException(
          file.toString(),
          1,
          "this gpudiff cannot read the list of written files; remove it, or choose another folder");
    }
    for (String line : lines.subList(1, lines.size())) {
      String[] hashAndPath = line.split(" ", 2);
      ledger.put(hashAndPath[hashAndPath.length - 1], hashAndPath[0]);
    }
    return ledger;
  }

  private static String hash(byte[] content) {
    return new Digest().add(content).hex();
  }

  /** A reader sees the old file or the new one, never a part. */
  private static void write(Path file, byte[] content) {
    Path partial = file.resolveSibling("." + UUID.randomUUID());
    try {
      Files.createDirectories(file.toAbsolutePath().getParent());
      try {
        Files.move(Files.write(partial, content), file, StandardCopyOption.ATOMIC_MOVE);
      } finally {
        Files.deleteIfExists(partial);
      }
    } catch (IOException e) {
      throw InputFiles.failure("write", file, e);
    }
  }
}
