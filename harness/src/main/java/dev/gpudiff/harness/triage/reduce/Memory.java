package dev.gpudiff.harness.triage.reduce;

import dev.gpudiff.cases.Case;
import dev.gpudiff.cases.GuestMemory;
import dev.gpudiff.cases.Region;
import dev.gpudiff.cases.format.CaseText;
import dev.gpudiff.harness.job.Dwords;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A sketch's regions and user data.
 *
 * @param pinned whether the regions keep their first addresses
 */
record Memory(List<Block> regions, Block userData, boolean pinned) {
  private static final String CODE = "(code)";

  /**
   * Lifts all but the code of a case's memory. What its loader provided becomes regions like any
   * other.
   */
  static Memory of(Case subject) {
    GuestMemory memory = subject.memory();
    Set<String> taken =
        memory.regions().stream().map(Region::name).collect(Collectors.toCollection(HashSet::new));
    Map<Region, String> names = new LinkedHashMap<>();
    for (Region region : memory.regions()) {
      if (region.size() > 0 && !region.name().equals(CODE)) {
        names.put(
            region, region.kind() == Region.Kind.SYSTEM ? freshName(region, taken) : region.name());
      }
    }
    List<Block> blocks = new ArrayList<>();
    names.forEach(
        (region, name) -> {
          if (region.kind() != Region.Kind.SCRATCH) {
            int start = memory.indexOf(region.address());
            byte[] bytes = Arrays.copyOfRange(memory.bytes(), start, start + region.size());
            blocks.add(new Block(name, region.address(), bytes, Pointer.findIn(bytes, names)));
          }
        });
    byte[] userData = Dwords.toBytes(subject.program().entry().userData());
    return new Memory(blocks, new Block("", 0, userData, Pointer.findIn(userData, names)), true);
  }

  /** Adds, as data, the part of a case's loaded code that lies between two addresses. */
  Memory withCodeOf(Case subject, long from, long to) {
    GuestMemory memory = subject.memory();
    Region code =
        memory.regions().stream()
            .filter(region -> region.name().equals(CODE))
            .findAny()
            .orElseThrow();
    long start = Math.max(from, code.address());
    long end = Math.min(to, code.address() + code.size());
    if (start >= end) {
      return this;
    }
    int index = memory.indexOf(start);
    Block block =
        new Block(
            freshName(
                code,
                regions.stream().map(Block::name).collect(Collectors.toCollection(HashSet::new))),
            start,
            Arrays.copyOfRange(memory.bytes(), index, index + (int) (end - start)),
            List.of());
    return new Memory(Stream.concat(regions.stream(), Stream.of(block)).toList(), userData, pinned);
  }

  private static String freshName(Region region, Set<String> taken) {
    String name = region.name().replaceAll("[()]", "").replace(' ', '-');
    while (!taken.add(name)) {
      name = "loader-" + name;
    }
    return name;
  }

  int bytes() {
    return regions.stream().mapToInt(Block::size).sum();
  }

  Memory unpinned() {
    return new Memory(regions, userData, false);
  }

  Memory withUserData(Block other) {
    return new Memory(regions, other, pinned);
  }

  Memory withEach(UnaryOperator<Block> edit) {
    return new Memory(regions.stream().map(edit).toList(), userData, pinned);
  }

  Memory with(String name, UnaryOperator<Block> edit) {
    return withEach(block -> block.name().equals(name) ? edit.apply(block) : block);
  }

  Memory without(Set<String> names) {
    return new Memory(
        regions.stream()
            .filter(block -> !names.contains(block.name()))
            .map(block -> block.withoutPointersTo(names))
            .toList(),
        userData.withoutPointersTo(names),
        pinned);
  }

  /** Keeps of a region only the bytes that are touched. */
  Memory trimmed(String name, BitSet touched) {
    if (touched.isEmpty()) {
      return without(Set.of(name));
    }
    BitSet untouched = new BitSet();
    untouched.set(0, touched.length());
    untouched.andNot(touched);
    return with(
        name,
        block -> (block.isUniform() ? block : block.cleared(untouched)).cutTo(touched.length()));
  }

  void writeTo(CaseText text) {
    text.block("memory", regions.stream().map(block -> block.entry(pinned)).toList());
    if (userData.size() > 0) {
      text.set("user-data", userData.items(userData.size()));
    }
  }
}
