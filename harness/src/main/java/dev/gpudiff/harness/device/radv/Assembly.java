package dev.gpudiff.harness.device.radv;

import dev.gpudiff.harness.job.Dwords;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.CRC32;

/**
 * Recovers a program's words from its listing ({@code aco_print_asm.cpp}), laid out as {@code
 * aco_assembler.cpp} does. The compiler's checksum proves that they are the very same.
 */
final class Assembly {
  private static final String CONSTANT_DATA = "/* constant data */";
  private static final Pattern REPEATS = Pattern.compile("\t\\(then repeated (\\d{1,8}) times\\)");
  private static final int HEX_DIGITS = 8;
  private static final int S_CODE_END = 0xbf9f_0000;
  private static final int LINE_WORDS = 16;
  private static final int PREFETCHED_LINES = 3;

  private Assembly() {}

  /** Returns the instructions, their padding, and the constant data that they reach past it. */
  static int[] words(String listing, int codeWords, long checksum) throws RadvException {
    int split = listing.indexOf(CONSTANT_DATA);
    String code = split < 0 ? listing : listing.substring(0, split);
    String data = split < 0 ? "" : listing.substring(split);
    int paddedWords = codeWords + (PREFETCHED_LINES + 1) * LINE_WORDS - 1 & -LINE_WORDS;
    IntBuffer words = IntBuffer.allocate(paddedWords + data.length() / HEX_DIGITS);
    readCode(code, words);
    if (words.position() != codeWords) {
      throw RadvException.notUnderstood(
          "the assembly has " + words.position() + " words, and the code " + codeWords);
    }
    while (words.position() < paddedWords) {
      words.put(S_CODE_END);
    }
    data.lines().filter(line -> line.startsWith("[")).forEach(line -> readAfter(']', line, words));
    int[] all = Arrays.copyOf(words.array(), words.position());
    CRC32 crc = new CRC32();
    crc.update(Dwords.toBytes(all));
    // Mesa's CRC leaves out the final inversion.
    if (~(int) crc.getValue() != (int) checksum) {
      throw RadvException.notUnderstood("the assembly does not have the code's checksum");
    }
    return all;
  }

  private static void readCode(String code, IntBuffer words) {
    int lastStart = 0;
    for (String line : code.lines().toList()) {
      if (line.indexOf(';') >= 0) {
        lastStart = words.position();
        readAfter(';', line, words);
      } else {
        Matcher repeats = REPEATS.matcher(line);
        int length = words.position() - lastStart;
        for (int left = repeats.matches() ? Integer.parseInt(repeats.group(1)) : 0;
            left > 0;
            left--) {
          words.put(words.array(), lastStart, length);
        }
      }
    }
  }

  /** Reads the words that end a line, each after one space. */
  private static void readAfter(char mark, String line, IntBuffer words) {
    for (int at = line.lastIndexOf(mark) + 2; at < line.length(); at += HEX_DIGITS + 1) {
      words.put(Integer.parseUnsignedInt(line, at, at + HEX_DIGITS, 16));
    }
  }
}
