package dev.gpudiff.cases;

import dev.gpudiff.isa.Unicode;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.CodingErrorAction;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** Reads the user's files. Whatever goes wrong becomes an {@link InputException}. */
public final class InputFiles {
  private static final int MAX_TEXT_MIB = 32;
  private static final int MAX_BINARY_MIB = 1024;

  private InputFiles() {}

  /** Reads a binary file. */
  public static byte[] bytes(Path file) {
    return read(file, MAX_BINARY_MIB);
  }

  /** Reads a file that is to become guest memory. */
  public static byte[] memory(Path file) {
    return read(file, Limits.MEMORY_BYTES >> 20);
  }

  /** Reads UTF-8, or the encoding that a byte order mark names. */
  public static String text(Path file) {
    byte[] bytes = read(file, MAX_TEXT_MIB);
    try (Reader reader =
        Unicode.reader(new ByteArrayInputStream(bytes), CodingErrorAction.REPORT)) {
      StringWriter text = new StringWriter();
      reader.transferTo(text);
      return text.toString();
    } catch (CharacterCodingException e) {
      String lenient = new String(bytes, StandardCharsets.UTF_8);
      long line = lenient.substring(0, lenient.indexOf('\ufffd') + 1).lines().count();
      throw new InputException(
          file.toString(), Math.max(1, (int) line), "not Unicode text; save the file as UTF-8");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /**
   * Hands over the lines of a log of any length, each cut to a limit. Bytes that are not text are
   * replaced.
   */
  public static void lines(Path file, int longest, Consumer<String> each) {
    try (InputStream bytes = Files.newInputStream(plain(file));
        Reader reader = Unicode.reader(bytes, CodingErrorAction.REPLACE)) {
      StringBuilder line = new StringBuilder();
      char last = 0;
      char[] chunk = new char[1 << 16];
      for (int count = reader.read(chunk); count >= 0; count = reader.read(chunk)) {
        for (int i = 0; i < count; i++) {
          if (chunk[i] == '\r' || (chunk[i] == '\n' && last != '\r')) {
            each.accept(line.toString());
            line.setLength(0);
          } else if (chunk[i] != '\n' && line.length() < longest) {
            line.append(chunk[i]);
          }
          last = chunk[i];
        }
      }
      each.accept(line.toString());
    } catch (IOException e) {
      throw failure("read", file, e);
    }
  }

  /** Returns the files below a folder whose names pass, by their {@code /}-separated paths. */
  public static SortedMap<String, Path> below(Path folder, Predicate<String> fileName) {
    return walk(folder, Integer.MAX_VALUE, fileName);
  }

  /** Does the same for the folder alone, without those below it. */
  public static SortedMap<String, Path> in(Path folder, Predicate<String> fileName) {
    return walk(folder, 1, fileName);
  }

  private static SortedMap<String, Path> walk(Path folder, int depth, Predicate<String> fileName) {
    SortedMap<String, Path> found = new TreeMap<>();
    SimpleFileVisitor<Path> visitor =
        new SimpleFileVisitor<>() {
          @Override
          public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
            if (fileName.test(file.getFileName().toString())) {
              List<String> names = new ArrayList<>();
              folder.relativize(file).forEach(name -> names.add(name.toString()));
              if (found.put(String.join("/", names), file) != null) {
                throw new InputException(
                    "in this locale two files are named %s; set LC_ALL=C.UTF-8, or rename one"
                        .formatted(file));
              }
            }
            return FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFileFailed(Path file, IOException e) {
            if (e instanceof FileSystemLoopException) {
              return FileVisitResult.CONTINUE;
            }
            throw failure("read", file, e);
          }
        };
    try {
      Files.walkFileTree(folder, EnumSet.of(FileVisitOption.FOLLOW_LINKS), depth, visitor);
    } catch (IOException e) {
      throw failure("read", folder, e);
    }
    return found;
  }

  /** Returns a failure to read or write a file, in the user's terms. */
  public static InputException failure(String verb, Path file, IOException cause) {
    String reason = cause.getMessage();
    if (cause instanceof NoSuchFileException) {
      reason = "no such file";
    } else if (cause instanceof AccessDeniedException) {
      reason = "permission denied";
    }
    return new InputException("cannot " + verb + " " + file + ": " + reason);
  }

  /** A pipe or a device might never end. */
  private static Path plain(Path file) throws IOException {
    if (!Files.readAttributes(file, BasicFileAttributes.class).isRegularFile()) {
      throw new InputException("cannot read " + file + ": not a plain file");
    }
    return file;
  }

  private static byte[] read(Path file, int limitMib) {
    try {
      if (Files.size(plain(file)) > (long) limitMib << 20) {
        throw new InputException("cannot read " + file + ": larger than " + limitMib + " MiB");
      }
      return Files.readAllBytes(file);
    } catch (IOException e) {
      throw failure("read", file, e);
    }
  }
}
