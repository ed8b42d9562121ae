package dev.gpudiff.harness.triage.reduce;

import dev.gpudiff.cases.format.CaseText;
import dev.gpudiff.harness.job.Dwords;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;

/**
 * A region's content, or the user data.
 *
 * @param base the address that it had at first
 * @param bytes not to be changed
 * @param pointers ascending; they stand in place of the bytes under them
 */
record Block(String name, long base, byte[] bytes, List<Pointer> pointers) {
  private static final int MOST_LISTED_DWORDS = 32;
  private static final int HEX_BYTES_IN_A_LINE = 32;

  /** Returns a region's name as YAML. */
  static String key(String name) {
    return name.matches("[a-z][a-z0-9-]*") ? name : CaseText.quote(name);
  }

  int size() {
    return bytes.length;
  }

  /** Returns its first bytes, less any pointer that the cut would go through. */
  Block cutTo(int size) {
    return new Block(
        name,
        base,
        Arrays.copyOf(bytes, size),
        pointers.stream().filter(pointer -> pointer.end() <= size).toList());
  }

  /** Returns it without its first bytes, unless it is too short or holds pointers. */
  Block skipping(int count) {
    return count >= size() || !pointers.isEmpty()
        ? this
        : new Block(name, base, Arrays.copyOfRange(bytes, count, size()), pointers);
  }

  /** Returns it with some bytes zero, and with them each pointer that starts among them. */
  Block cleared(BitSet indexes) {
    byte[] content = bytes.clone();
    indexes.stream().filter(index -> index < content.length).forEach(index -> content[index] = 0);
    List<Pointer> kept = new ArrayList<>();
    for (Pointer pointer : pointers) {
      if (indexes.get(pointer.at())) {
        Arrays.fill(content, pointer.at(), pointer.end(), (byte) 0);
      } else {
        kept.add(pointer);
      }
    }
    return new Block(name, base, content, kept);
  }

  Block withoutPointersTo(Set<String> regions) {
    BitSet starts = new BitSet();
    pointers.stream()
        .filter(pointer -> regions.contains(pointer.region()))
        .forEach(pointer -> starts.set(pointer.at()));
    return cleared(starts);
  }

  /** Returns whether it is one dword over and over. */
  boolean isUniform() {
    return pointers.isEmpty() && size() >= 2 * Integer.BYTES && startOfFill() == 0;
  }

  /** Returns its first bytes as a list of items. */
  String items(int end) {
    StringJoiner items = new StringJoiner(", ", "[", "]");
    int at = 0;
    for (Pointer pointer : pointers) {
      addValues(items, at, pointer.at());
      items.add(pointer.item());
      at = pointer.end();
    }
    addValues(items, at, end);
    return items.toString();
  }

  /** Returns its entry of {@code memory}. */
  String entry(boolean pinned) {
    int end = startOfFill();
    List<String> keys = new ArrayList<>();
    if (pinned) {
      keys.add("base: 0x" + Long.toHexString(base));
    }
    if (end < size()) {
      keys.add("size: " + size());
      int fill = Dwords.fromBytes(Arrays.copyOfRange(bytes, end, end + Integer.BYTES))[0];
      if (fill != 0) {
        keys.add("fill: " + hex(fill));
      }
    }
    if (!pointers.isEmpty()) {
      keys.add("table: " + items(end));
    } else if (end > 0) {
      keys.add(isListed(0, end) ? "u32: " + items(end) : hexKey(0, end));
    }
    return key(name) + ": {" + String.join(", ", keys) + "}";
  }

  /** Returns where a run of at least two equal dwords starts that lasts to the end. */
  private int startOfFill() {
    int floor = pointers.isEmpty() ? 0 : pointers.get(pointers.size() - 1).end();
    int start = size() - Integer.BYTES;
    while (start > floor && bytes[start - 1] == bytes[start - 1 + Integer.BYTES]) {
      start--;
    }
    start = start + Integer.BYTES - 1 & -Integer.BYTES;
    return size() - start >= 2 * Integer.BYTES ? start : size();
  }

  private void addValues(StringJoiner items, int from, int to) {
    if (isListed(from, to)) {
      Arrays.stream(Dwords.fromBytes(Arrays.copyOfRange(bytes, from, to)))
          .mapToObj(Block::hex)
          .forEach(items::add);
    } else {
      items.add("{" + hexKey(from, to) + "}");
    }
  }

  private static boolean isListed(int from, int to) {
    return (to - from) % Integer.BYTES == 0 && to - from <= Integer.BYTES * MOST_LISTED_DWORDS;
  }

  private String hexKey(int from, int to) {
    StringJoiner lines = new StringJoiner("\n  ", "hex: \"", "\"");
    for (int at = from; at < to; at += HEX_BYTES_IN_A_LINE) {
      lines.add(HexFormat.of().formatHex(bytes, at, Math.min(to, at + HEX_BYTES_IN_A_LINE)));
    }
    return lines.toString();
  }

  static String hex(int dword) {
    return dword >= 0 && dword < 10 ? Integer.toString(dword) : "0x" + Integer.toHexString(dword);
  }
}
