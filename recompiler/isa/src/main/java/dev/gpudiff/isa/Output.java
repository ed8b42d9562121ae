package dev.gpudiff.isa;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;

/** The bytes assembled so far, and the directives that add data or padding to them. */
final class Output {
  private static final int LARGEST = 1 << 26;
  private static final int S_NOP = 0xbf800000;

  private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();

  int size() {
    return bytes.size();
  }

  /** Returns the bytes as words, the last one padded with zeros. */
  int[] words() {
    int[] words = new int[(size() + 3) / 4];
    ByteBuffer.wrap(Arrays.copyOf(bytes.toByteArray(), 4 * words.length))
        .order(ByteOrder.LITTLE_ENDIAN)
        .asIntBuffer()
        .get(words);
    return words;
  }

  void instruction(int[] words, Cursor cursor) {
    if (size() % 4 != 0) {
      throw cursor.error("an instruction must start on a dword; put .p2align 2 before it");
    }
    for (int word : words) {
      write(word, 4, cursor);
    }
  }

  void directive(String name, Cursor cursor) {
    switch (name) {
      case ".byte" -> data(1, cursor);
      case ".short", ".2byte" -> data(2, cursor);
      case ".long", ".int", ".4byte" -> data(4, cursor);
      case ".quad", ".8byte" -> data(8, cursor);
      case ".float", ".single" -> floats(4, cursor);
      case ".double" -> floats(8, cursor);
      case ".p2align" -> align(1 << cursor.integer("the power of two", 0, 16), 1, cursor);
      case ".p2alignl" -> align(1 << cursor.integer("the power of two", 2, 16), 4, cursor);
      case ".align", ".balign" -> align(cursor.integer("the alignment", 1, 1 << 16), 1, cursor);
      case ".zero", ".space", ".skip" -> fill(cursor.integer("the size", 0, LARGEST), 1, cursor);
      case ".fill" -> {
        int count = cursor.integer("the count", 0, LARGEST);
        fill(count, cursor.accept(",") ? cursor.integer("the size", 1, 8) : 1, cursor);
      }
      default -> throw cursor.error("the directive " + name + " is not supported");
    }
    cursor.expectEnd();
  }

  private void data(int width, Cursor cursor) {
    do {
      cursor.symbols().moveTo(size());
      long value = Expression.read(cursor).absolute(cursor);
      if (width < 8) {
        cursor.within("the value", value, -(1L << 8 * width - 1), (1L << 8 * width) - 1);
      }
      write(value, width, cursor);
    } while (cursor.accept(","));
  }

  private void floats(int width, Cursor cursor) {
    do {
      Double real = ConstantSyntax.real(cursor);
      double value = real != null ? real : (double) Expression.read(cursor).absolute(cursor);
      write(
          width == 4 ? Float.floatToIntBits((float) value) : Double.doubleToLongBits(value),
          width,
          cursor);
    } while (cursor.accept(","));
  }

  private void fill(int count, int width, Cursor cursor) {
    long value = cursor.accept(",") ? Expression.read(cursor).absolute(cursor) : 0;
    for (int index = 0; index < count; index++) {
      write(value, width, cursor);
    }
  }

  /** Pads with the given value, or else with instructions that do nothing. */
  private void align(int alignment, int width, Cursor cursor) {
    if (Integer.bitCount(alignment) != 1) {
      throw cursor.error("the alignment must be a power of two, not " + alignment);
    }
    long value = cursor.accept(",") ? Expression.read(cursor).absolute(cursor) : 0;
    while (size() % alignment != 0) {
      if (value == 0 && size() % 4 == 0) {
        write(S_NOP, 4, cursor);
      } else {
        write(value, size() % width == 0 ? width : 1, cursor);
      }
    }
  }

  private void write(long value, int width, Cursor cursor) {
    if (size() + width > LARGEST) {
      throw cursor.error("the code is larger than " + (LARGEST >> 20) + " MiB");
    }
    for (int index = 0; index < width; index++) {
      bytes.write((int) (value >> 8 * index));
    }
  }
}
