package dev.gpudiff.harness.cache;

import dev.gpudiff.results.report.AtomicFile;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.Deflater;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.jspecify.annotations.Nullable;

/**
 * Bytes under keys, which are SHA-256 hashes in hex. Any number of threads and processes may share
 * the folder, with no lock: an entry appears whole by a rename, and any that cannot be read is a
 * miss.
 *
 * <p>An entry is a gzip file of its key and its value, so the checksum covers both. Keys spread
 * evenly over 256 subfolders, each held to its share of the limit, so that trimming never has to
 * list the whole store.
 */
public final class Store {
  /** The size of a store unless it is given another. */
  public static final long DEFAULT_BYTES = 1L << 30;

  private static final String FORMAT = "v1";
  private static final int SUBFOLDERS = 256;
  private static final int DISK_BLOCK = 4096;

  /** Entries, and the partial files of runs that were killed. Nothing else is ever deleted. */
  private static final Pattern OWN_FILE = Pattern.compile("\\.?[0-9a-f]{64}(\\.[-0-9a-f]{36})?");

  private record Entry(Path file, long bytes, FileTime used) {}

  private final Path root;
  private final long share;
  private final Map<Path, Long> roomLeft = new HashMap<>();
  private volatile @Nullable String trouble;

  /** Takes a folder, which is made when it is first written, and the most bytes to keep. */
  public Store(Path folder, long limit) {
    root = folder.resolve(FORMAT);
    share = limit / SUBFOLDERS;
  }

  /** Returns what was put under a key, if it is still there and whole. */
  public Optional<byte[]> get(String key) {
    Path file = file(key);
    if (!Files.isRegularFile(file)) {
      return Optional.empty();
    }
    try (InputStream in = new GZIPInputStream(new ByteArrayInputStream(Files.readAllBytes(file)))) {
      if (!Arrays.equals(in.readNBytes(key.length()), key.getBytes(StandardCharsets.US_ASCII))) {
        return Optional.empty();
      }
      byte[] value = in.readAllBytes();
      file.toFile().setLastModified(System.currentTimeMillis());
      return Optional.of(value);
    } catch (IOException damaged) {
      return Optional.empty();
    }
  }

  /** Adds or replaces an entry, if it can. */
  public void put(String key, byte[] value) {
    try {
      byte[] packed = pack(key, value);
      if (onDisk(packed.length) <= share) {
        Path file = file(key);
        makeRoom(Files.createDirectories(file.getParent()), onDisk(packed.length));
        AtomicFile.write(file, out -> out.write(packed));
      }
    } catch (IOException | UncheckedIOException e) {
      trouble = e.toString();
    }
  }

  /** Forgets an entry, if it can. */
  public void remove(String key) {
    try {
      Files.deleteIfExists(file(key));
    } catch (IOException e) {
      trouble = e.toString();
    }
  }

  /** Returns why it could not be written, if that has happened. */
  public Optional<String> trouble() {
    return Optional.ofNullable(trouble);
  }

  private Path file(String key) {
    return root.resolve(key.substring(0, 2)).resolve(key);
  }

  private static byte[] pack(String key, byte[] value) throws IOException {
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (OutputStream out = new QuickGzip(packed)) {
      out.write(key.getBytes(StandardCharsets.US_ASCII));
      out.write(value);
    }
    return packed.toByteArray();
  }

  private synchronized void makeRoom(Path subfolder, long bytes) throws IOException {
    long room = roomLeft.getOrDefault(subfolder, 0L);
    if (room < bytes) {
      room = share - trim(subfolder, share - Math.max(bytes, share / 8));
    }
    roomLeft.put(subfolder, room - bytes);
  }

  /** Deletes the least recently used entries beyond a size, and returns the size of the rest. */
  private static long trim(Path subfolder, long limit) throws IOException {
    List<Entry> newestFirst;
    try (Stream<Path> files = Files.list(subfolder)) {
      newestFirst =
          files
              .filter(file -> OWN_FILE.matcher(file.getFileName().toString()).matches())
              .flatMap(file -> describe(file).stream())
              .sorted(Comparator.comparing(Entry::used).reversed())
              .toList();
    }
    long kept = 0;
    for (Entry entry : newestFirst) {
      if (kept + entry.bytes() <= limit) {
        kept += entry.bytes();
      } else {
        Files.deleteIfExists(entry.file());
      }
    }
    return kept;
  }

  private static Optional<Entry> describe(Path file) {
    try {
      BasicFileAttributes facts = Files.readAttributes(file, BasicFileAttributes.class);
      return Optional.of(new Entry(file, onDisk(facts.size()), facts.lastModifiedTime()));
    } catch (IOException deletedByAnotherRun) {
      return Optional.empty();
    }
  }

  private static long onDisk(long bytes) {
    return (bytes / DISK_BLOCK + 1) * DISK_BLOCK;
  }

  /** A cold run pays for every entry, so speed counts for more than size. */
  private static final class QuickGzip extends GZIPOutputStream {
    QuickGzip(OutputStream out) throws IOException {
      super(out, 1 << 16);
      def.setLevel(Deflater.BEST_SPEED);
    }
  }
}
