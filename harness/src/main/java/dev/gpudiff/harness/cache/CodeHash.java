package dev.gpudiff.harness.cache;

import dev.gpudiff.harness.job.Sha256;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;
import java.util.zip.Checksum;
import org.lwjgl.Version;

/** Identifies a build by the content of its code. */
public final class CodeHash {
  private CodeHash() {}

  /** Hashes the jars or class folders that classes came from, and the version of LWJGL. */
  public static String of(Class<?>... members) throws IOException {
    List<String> parts = new ArrayList<>(List.of(Version.getVersion()));
    Set<Path> origins = new LinkedHashSet<>();
    for (Class<?> member : members) {
      origins.add(origin(member));
    }
    for (Path origin : origins) {
      try (Stream<Path> files = Files.walk(origin, FileVisitOption.FOLLOW_LINKS)) {
        for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
          parts.add(origin.relativize(file) + " " + checksums(Files.readAllBytes(file)));
        }
      }
    }
    return Sha256.ofLines(parts);
  }

  /** Every run starts with this, and a cold Java takes a tenth of a second over SHA-256. */
  private static String checksums(byte[] content) {
    StringBuilder sums = new StringBuilder().append(content.length);
    for (Checksum sum : List.of(new CRC32(), new CRC32C())) {
      sum.update(content);
      sums.append(' ').append(sum.getValue());
    }
    return sums.toString();
  }

  private static Path origin(Class<?> member) throws IOException {
    try {
      return Path.of(member.getProtectionDomain().getCodeSource().getLocation().toURI());
    } catch (URISyntaxException | RuntimeException e) {
      throw new IOException("cannot find the code of " + member.getName(), e);
    }
  }
}
