package dev.gpudiff.isa;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** How the lane pattern of {@code ds_swizzle_b32} is written. */
final class SwizzleSyntax {
  private static final List<String> MODES =
      List.of("QUAD_PERM", "BITMASK_PERM", "SWAP", "REVERSE", "BROADCAST");
  private static final Pattern BITMASK = Pattern.compile("\"([01pi]{5})\"");
  private static final int QUAD = 0x8000;
  private static final int ALL = 31;

  private SwizzleSyntax() {}

  static String print(int offset) {
    if ((offset & 0xff00) == QUAD) {
      return "swizzle(QUAD_PERM," + Modifier.items(offset, 4, 2) + ")";
    } else if (offset >= QUAD) {
      return Integer.toString(offset);
    }
    int and = offset & ALL;
    int or = offset >> 5 & ALL;
    int xor = offset >> 10;
    int group = ALL + 1 - and;
    if (and == ALL && or == 0 && Integer.bitCount(xor) == 1) {
      return "swizzle(SWAP," + xor + ")";
    } else if (and == ALL && or == 0 && xor > 0 && Integer.bitCount(xor + 1) == 1) {
      return "swizzle(REVERSE," + (xor + 1) + ")";
    } else if (group > 1 && Integer.bitCount(group) == 1 && or < group && xor == 0) {
      return "swizzle(BROADCAST," + group + "," + or + ")";
    }
    StringBuilder mask = new StringBuilder();
    for (int bit = 4; bit >= 0; bit--) {
      int fromZero = (or ^ xor) >> bit & 1;
      int fromOne = ((and | or) ^ xor) >> bit & 1;
      mask.append("0pi1".charAt(2 * fromZero + fromOne));
    }
    return "swizzle(BITMASK_PERM,\"" + mask + "\")";
  }

  static int read(Cursor cursor) {
    if (!cursor.acceptCall("swizzle")) {
      return cursor.integer("the offset", 0, 0xffff);
    }
    String mode = MODES.get(cursor.oneOf(MODES));
    cursor.expect(",");
    int offset =
        switch (mode) {
          case "QUAD_PERM" -> quad(cursor);
          case "BITMASK_PERM" -> bitmask(cursor);
          case "SWAP" -> ALL | groupSize(cursor, 1, 16) << 10;
          case "REVERSE" -> ALL | (groupSize(cursor, 2, 32) - 1) << 10;
          default -> {
            int group = groupSize(cursor, 2, 32);
            cursor.expect(",");
            yield (ALL + 1 - group) | cursor.integer("the lane", 0, group - 1) << 5;
          }
        };
    cursor.expect(")");
    return offset;
  }

  private static int quad(Cursor cursor) {
    int offset = QUAD | cursor.integer("a lane", 0, 3);
    for (int lane = 1; lane < 4; lane++) {
      cursor.expect(",");
      offset |= cursor.integer("a lane", 0, 3) << 2 * lane;
    }
    return offset;
  }

  private static int bitmask(Cursor cursor) {
    Matcher mask = cursor.match(BITMASK);
    if (mask == null) {
      throw cursor.expected("five of 0, 1, p and i in quotes");
    }
    int offset = 0;
    for (char letter : mask.group(1).toCharArray()) {
      offset =
          offset << 1
              | switch (letter) {
                case '1' -> 1 << 5;
                case 'p' -> 1;
                case 'i' -> 1 | 1 << 10;
                default -> 0;
              };
    }
    return offset;
  }

  private static int groupSize(Cursor cursor, int min, int max) {
    int size = cursor.integer("the group size", min, max);
    if (Integer.bitCount(size) != 1) {
      throw cursor.error("the group size must be a power of two, not " + size);
    }
    return size;
  }
}
