package dev.gpudiff.cases.object;

import dev.gpudiff.cases.Limits;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;

/** A code object's segments at their places in memory, counted from its base. */
final class Segments {

  private static final int NONE = 0;
  private static final int ABS32_LO = 1;
  private static final int ABS32_HI = 2;
  private static final int ABS64 = 3;
  private static final int ABS32 = 6;
  private static final int RELATIVE64 = 13;

  private final Bytes unrelocated;
  private final List<Elf.Relocation> relocations;
  private int codeStart = Limits.MEMORY_BYTES;
  private int codeEnd;

  Segments(Elf elf) {
    List<Elf.Segment> segments = elf.segments();
    byte[] bytes = new byte[segments.stream().mapToInt(Segments::end).max().orElse(0)];
    for (Elf.Segment segment : segments) {
      byte[] content = segment.content().toArray();
      System.arraycopy(content, 0, bytes, (int) segment.address(), content.length);
      if (segment.executable()) {
        codeStart = Math.min(codeStart, (int) segment.address() & -4);
        codeEnd = Math.max(codeEnd, end(segment) & -4);
      }
    }
    unrelocated = new Bytes("the loaded object", bytes);
    relocations = elf.relocations().stream().filter(each -> each.type() != NONE).toList();
    relocations.forEach(this::check);
  }

  int size() {
    return unrelocated.size();
  }

  int codeStart() {
    return codeStart;
  }

  int codeEnd() {
    return codeEnd;
  }

  /** Returns whether an instruction can start at an address. */
  boolean isCode(long address) {
    return address >= codeStart && address < codeEnd && address % 4 == 0;
  }

  Bytes part(String name, long address, int size) {
    return unrelocated.part(name, address, size);
  }

  byte[] relocated(long base) {
    ByteBuffer bytes = ByteBuffer.wrap(unrelocated.toArray()).order(ByteOrder.LITTLE_ENDIAN);
    for (Elf.Relocation relocation : relocations) {
      int place = (int) relocation.address();
      long target = base + relocation.symbol().address() + relocation.addend();
      switch (relocation.type()) {
        case RELATIVE64 -> bytes.putLong(place, base + relocation.addend());
        case ABS64 -> bytes.putLong(place, target);
        case ABS32_HI -> bytes.putInt(place, (int) (target >>> 32));
        default -> bytes.putInt(place, (int) target);
      }
    }
    return bytes.array();
  }

  private void check(Elf.Relocation relocation) {
    int size =
        switch (relocation.type()) {
          case ABS64, RELATIVE64 -> 8;
          case ABS32, ABS32_LO, ABS32_HI -> 4;
          default ->
              throw new ObjectException(
                  "it has a relocation of type " + relocation.type() + ", which no loader applies");
        };
    part("a relocation", relocation.address(), size);
    if (relocation.type() != RELATIVE64 && !relocation.symbol().defined()) {
      throw new ObjectException(
          "it uses '" + relocation.symbol().name() + "' without defining it; link that in");
    }
  }

  private static int end(Elf.Segment segment) {
    if (segment.address() < 0
        || segment.size() < segment.content().size()
        || segment.size() > Limits.MEMORY_BYTES - segment.address()) {
      throw new ObjectException(
          "a segment is damaged, or ends past the limit of "
              + (Limits.MEMORY_BYTES >> 20)
              + " MiB");
    }
    return (int) (segment.address() + segment.size());
  }
}
