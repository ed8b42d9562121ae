package dev.gpudiff.cases.format;

import dev.gpudiff.cases.GuestMemory;
import dev.gpudiff.cases.GuestMemory.Span;
import dev.gpudiff.cases.Limits;
import dev.gpudiff.cases.Region;
import dev.gpudiff.cases.Region.Kind;
import dev.gpudiff.cases.yaml.Node;
import dev.gpudiff.isa.Arch;
import dev.gpudiff.isa.image.Image;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Places a case's regions and builds its guest memory.
 *
 * <p>The regions without a {@code base} share one span, which lies across a 4 GiB boundary so that
 * a lost carry into an address's high half shows. System regions are placed downward from that
 * boundary and data upward, so the code's address does not depend on the data, and cases that share
 * a kernel can share a module.
 */
final class AddressSpace {
  static final String TOO_LARGE =
      "a case's memory is limited to " + (Limits.MEMORY_BYTES >> 20) + " MiB";
  static final String CODE = "(code)";
  static final String SCRATCH = "(scratch)";

  private static final int GUARD = 256;
  private static final int ALIGNMENT = 256;
  private static final int SPAN_ALIGNMENT = 16;
  private static final long FIRST_BOUNDARY = 0x7a5b_0000_0000L;
  private static final long BOUNDARY_STEP = 1L << 32;

  /**
   * A region that the loader fills.
   *
   * @param base its address, if the case gives one
   */
  record SystemRegion(String name, int size, int alignment, Optional<Node> base) {
    SystemRegion(String name, int size, int alignment) {
      this(name, size, alignment, Optional.empty());
    }

    SystemRegion(String name, int size) {
      this(name, size, ALIGNMENT);
    }

    SystemRegion at(Optional<Node> address) {
      return new SystemRegion(name, size, alignment, address);
    }
  }

  private final Map<String, Region> regions = new LinkedHashMap<>();
  private GuestMemory memory;

  AddressSpace(List<SystemRegion> system, List<DataRegion> data, int scratchBytes) {
    List<Span> spans = new ArrayList<>();
    for (SystemRegion region : system) {
      region.base().ifPresent(base -> spans.add(placeAt(base, region)));
    }
    for (DataRegion region : data) {
      region.base().ifPresent(base -> spans.add(placeAt(base, region)));
    }
    List<SystemRegion> floating = system.stream().filter(each -> each.base().isEmpty()).toList();
    if (spans.size() < system.size() + data.size() || scratchBytes > 0) {
      spans.add(placeAround(freeBoundary(spans), floating, data, scratchBytes));
    }
    List<Region> ascending =
        regions.values().stream()
            .sorted(Comparator.comparing(Region::address, Long::compareUnsigned))
            .toList();
    List<Span> joined = join(spans);
    memory = new GuestMemory(joined, ascending, guardPattern(joined));
    if (scratchBytes > 0) {
      int start = memory.indexOf(address(SCRATCH));
      Arrays.fill(memory.bytes(), start, start + scratchBytes, (byte) 0);
    }
  }

  GuestMemory memory() {
    return memory;
  }

  /** Returns the data region that a value names, or for {@code (scratch)} all private segments. */
  Region region(Node name) {
    Region region = regions.get(name.text());
    if (region == null || region.kind() == Kind.SYSTEM) {
      throw name.unknown(
          "region",
          regions.values().stream()
              .filter(each -> each.kind() == Kind.DATA)
              .map(Region::name)
              .toList());
    }
    return region;
  }

  /** Returns a region's address, or 0 if there is no such region. */
  long address(String name) {
    Region region = regions.get(name);
    return region == null ? 0 : region.address();
  }

  /** Notes that a region holds an image. */
  void hold(String name, Image image) {
    Region old = Objects.requireNonNull(regions.get(name));
    List<Image> images = Stream.concat(old.images().stream(), Stream.of(image)).distinct().toList();
    Region region = new Region(name, old.address(), old.size(), old.kind(), images);
    regions.put(name, region);
    List<Region> all =
        memory.regions().stream().map(each -> each.name().equals(name) ? region : each).toList();
    memory = new GuestMemory(memory.spans(), all, memory.bytes());
  }

  /** Sets the first bytes of a region. */
  void write(String name, byte[] bytes) {
    System.arraycopy(bytes, 0, memory.bytes(), memory.indexOf(address(name)), bytes.length);
  }

  private Span placeAt(Node base, SystemRegion wanted) {
    long address = base.unsigned(64);
    if (address % Integer.BYTES != 0) {
      throw base.mustBe("a multiple of 4");
    }
    return place(new Region(wanted.name(), address, wanted.size(), Kind.SYSTEM), base);
  }

  private Span placeAt(long base, DataRegion wanted) {
    return place(new Region(wanted.name(), base, wanted.content().size(), Kind.DATA), wanted.key());
  }

  private Span place(Region region, Node key) {
    long base = region.address();
    long last = base + region.size() - 1;
    if (Long.compareUnsigned(base, -(long) region.size() - 2 * GUARD) > 0) {
      throw key.error(
          "the region and its guard bytes pass the end of the address space; lower its 'base'");
    }
    if (inAperture(base - GUARD) || inAperture(last + GUARD)) {
      throw key.error("flat addresses here reach LDS or scratch; choose another 'base'");
    }
    for (Region other : regions.values()) {
      if (other.contains(base) || region.contains(other.address())) {
        throw key.error("the region overlaps '" + other.name() + "'; choose another 'base'");
      }
    }
    regions.put(region.name(), region);
    long start = Long.compareUnsigned(base, GUARD) < 0 ? 0 : base - GUARD & -SPAN_ALIGNMENT;
    return new Span(start, (int) (alignUp(last + 1 + GUARD, SPAN_ALIGNMENT) - start));
  }

  private Span placeAround(
      long boundary, List<SystemRegion> system, List<DataRegion> data, int scratchBytes) {
    long start = boundary - ALIGNMENT - GUARD;
    for (int i = system.size() - 1; i >= 0; i--) {
      SystemRegion region = system.get(i);
      long address = start - region.size() & -region.alignment();
      regions.put(region.name(), new Region(region.name(), address, region.size(), Kind.SYSTEM));
      start = address - GUARD;
    }
    long next = boundary - ALIGNMENT;
    for (DataRegion region : data) {
      if (region.base().isEmpty()) {
        next = append(new Region(region.name(), next, region.content().size(), Kind.DATA));
      }
    }
    if (scratchBytes > 0) {
      next = append(new Region(SCRATCH, next, scratchBytes, Kind.SCRATCH));
    }
    return new Span(start, (int) (next - start));
  }

  private long append(Region region) {
    regions.put(region.name(), region);
    return alignUp(region.address() + region.size() + GUARD, ALIGNMENT);
  }

  /** Returns whether a small region may have this {@code base}, and moves no other by that. */
  static boolean isFree(long base) {
    return Long.compareUnsigned(base, -4L * GUARD) < 0
        && !inAperture(base - 2 * GUARD)
        && !inAperture(base + 2 * GUARD)
        && Long.compareUnsigned(base - FIRST_BOUNDARY + 2 * BOUNDARY_STEP, 4 * BOUNDARY_STEP) >= 0;
  }

  private static long freeBoundary(List<Span> taken) {
    long boundary = FIRST_BOUNDARY;
    while (isNear(boundary, taken)) {
      boundary -= BOUNDARY_STEP;
    }
    return boundary;
  }

  private static boolean isNear(long boundary, List<Span> spans) {
    return spans.stream()
        .anyMatch(
            span ->
                Long.compareUnsigned(span.address() - boundary + BOUNDARY_STEP, 2 * BOUNDARY_STEP)
                    < 0);
  }

  private static List<Span> join(List<Span> spans) {
    spans.sort(Comparator.comparing(Span::address, Long::compareUnsigned));
    List<Span> joined = new ArrayList<>();
    Span open = spans.get(0);
    for (Span span : spans) {
      long distance = span.address() - open.address();
      if (Long.compareUnsigned(distance, open.size()) <= 0) {
        open = new Span(open.address(), Math.max(open.size(), (int) distance + span.size()));
      } else {
        joined.add(open);
        open = span;
      }
    }
    joined.add(open);
    return List.copyOf(joined);
  }

  /** A guard byte is never zero and depends on its address, so a stray load or copy shows. */
  private static byte[] guardPattern(List<Span> spans) {
    byte[] bytes = new byte[spans.stream().mapToInt(Span::size).sum()];
    int index = 0;
    for (Span span : spans) {
      for (int i = 0; i < span.size(); i++) {
        bytes[index++] =
            (byte) (1 + (int) ((span.address() + i) * 0x9e3779b97f4a7c15L >>> 40) % 255);
      }
    }
    return bytes;
  }

  private static boolean inAperture(long address) {
    int high = (int) (address >>> 32);
    return Arrays.stream(Arch.values())
        .anyMatch(arch -> high == arch.sharedAperture() || high == arch.privateAperture());
  }

  static long alignUp(long value, int alignment) {
    return value + alignment - 1 & -alignment;
  }
}
