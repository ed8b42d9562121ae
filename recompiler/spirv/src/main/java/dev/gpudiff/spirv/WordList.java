package dev.gpudiff.spirv;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** A growing run of SPIR-V instructions. */
final class WordList {
  private int[] words = new int[64];
  private int size;

  /** Appends an instruction whose operands are {@code head} and then {@code tail}. */
  void instruction(int opcode, int[] head, int... tail) {
    append(new int[] {1 + head.length + tail.length << 16 | opcode}, 1);
    append(head, head.length);
    append(tail, tail.length);
  }

  void append(WordList other) {
    append(other.words, other.size);
  }

  void append(int[] more, int count) {
    if (size + count > words.length) {
      words = Arrays.copyOf(words, 2 * (size + count));
    }
    System.arraycopy(more, 0, words, size, count);
    size += count;
  }

  int[] toArray() {
    return Arrays.copyOf(words, size);
  }

  /** Returns a literal string: UTF-8, ended and padded with zeros. */
  static int[] string(String text) {
    byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
    int[] words = new int[bytes.length / 4 + 1];
    ByteBuffer.wrap(Arrays.copyOf(bytes, 4 * words.length))
        .order(ByteOrder.LITTLE_ENDIAN)
        .asIntBuffer()
        .get(words);
    return words;
  }
}
