package dev.gpudiff.harness.side.pair;

import dev.gpudiff.cases.InputException;
import dev.gpudiff.cases.InputFiles;
import dev.gpudiff.harness.job.Dwords;
import java.nio.file.Path;
import java.util.Arrays;
import org.lwjgl.util.spvc.Spv;

/** Reads modules from files. */
public final class SpirvFile {
  /** How the name of a module's file ends. */
  public static final String SUFFIX = ".spv";

  private static final int HEADER_BYTES = 20;
  private static final int MOST_MIB = 64;

  private SpirvFile() {}

  /**
   * Returns a file's words, in either byte order; they have yet to be validated.
   *
   * @throws InputException if it does not start as SPIR-V does
   */
  public static int[] read(Path file) {
    if (file.toFile().length() > MOST_MIB << 20) {
      throw new InputException("cannot read " + file + ": larger than " + MOST_MIB + " MiB");
    }
    byte[] bytes = InputFiles.bytes(file);
    int[] words = Dwords.fromBytes(bytes);
    if (words.length > 0 && words[0] == Integer.reverseBytes(Spv.SpvMagicNumber)) {
      words = Arrays.stream(words).map(Integer::reverseBytes).toArray();
    }
    if (words.length == 0 || words[0] != Spv.SpvMagicNumber) {
      throw new InputException(
          file
              + " is not a SPIR-V binary; compile GLSL with glslangValidator -V, and assembly with spirv-as");
    }
    if (bytes.length < HEADER_BYTES || bytes.length % Integer.BYTES != 0) {
      throw new InputException(
          file + " is cut short, at " + bytes.length + " bytes; make it again");
    }
    return words;
  }
}
