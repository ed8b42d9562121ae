package dev.gpudiff.harness.triage.reduce;

import dev.gpudiff.cases.Region;
import dev.gpudiff.harness.judge.Oracle;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Cuts regions down to what is touched, and clears the values that do not matter. */
final class MemoryPasses {
  /** A large region is cleared in no finer parts than these, since each costs a dispatch. */
  private static final int MOST_PARTS = 16;

  private final Attempts attempts;

  MemoryPasses(Attempts attempts) {
    this.attempts = attempts;
  }

  /** Returns a sketch of a case with only the memory that the case touches. */
  static Sketch trimmed(Sketch sketch, Oracle oracle, Predicate<Block> wanted) {
    Optional<Footprint> footprint = Footprint.of(oracle);
    Memory memory = sketch.memory();
    for (Block block : sketch.memory().regions()) {
      for (Region region : oracle.guest().memory().regions()) {
        if (footprint.isPresent() && region.name().equals(block.name()) && wanted.test(block)) {
          memory = memory.trimmed(block.name(), footprint.get().in(region));
        }
      }
    }
    return sketch.with(memory);
  }

  void trim() {
    attempts.attempt(attempts.sketch().with(memory().unpinned()));
    attempts.removeAmong(
        memory().regions().stream().map(Block::name).toList(),
        names ->
            trimmed(
                attempts.sketch(),
                attempts.best().oracle(),
                block -> names.contains(block.name())));
  }

  void clear() {
    attempts.removeAmong(
        memory().regions().stream().map(Block::name).toList(),
        names -> attempts.sketch().with(memory().without(Set.copyOf(names))));
    for (Block region : memory().regions()) {
      if (!region.isUniform() && !isWritten(region)) {
        attempts.removeAmong(
            parts(region),
            parts ->
                attempts
                    .sketch()
                    .with(memory().with(region.name(), block -> block.cleared(union(parts)))));
      }
    }
    attempts.removeAmong(
        parts(memory().userData()),
        parts ->
            attempts
                .sketch()
                .with(memory().withUserData(memory().userData().cleared(union(parts)))));
    Block userData = memory().userData();
    int used = BitSet.valueOf(userData.bytes()).length();
    int least =
        userData.pointers().stream()
            .mapToInt(Pointer::end)
            .reduce((used + Integer.SIZE - 1) / Integer.SIZE * Integer.BYTES, Math::max);
    attempts.lower(
        least / Integer.BYTES,
        userData.size() / Integer.BYTES,
        dwords ->
            attempts.sketch().with(memory().withUserData(userData.cutTo(Integer.BYTES * dwords))));
  }

  /** An output of one dword keeps its fill, so that a store that is lost still shows. */
  private boolean isWritten(Block region) {
    return region.size() <= Integer.BYTES
        && attempts.best().result().mismatches().stream()
            .anyMatch(wrong -> wrong.region().equals(region.name()));
  }

  /** Splits the dwords that are not zero into parts. A pointer goes with its first dword. */
  private static List<BitSet> parts(Block block) {
    BitSet bytes = new BitSet();
    for (int index = 0; index < block.size(); index++) {
      if (block.bytes()[index] != 0) {
        bytes.set(index & -Integer.BYTES);
      }
    }
    for (Pointer pointer : block.pointers()) {
      bytes.clear(pointer.at(), pointer.end());
      bytes.set(pointer.at());
    }
    int[] starts = bytes.stream().toArray();
    List<BitSet> parts =
        Stream.generate(BitSet::new).limit(Math.min(starts.length, MOST_PARTS)).toList();
    for (int index = 0; index < starts.length; index++) {
      parts
          .get((int) ((long) index * parts.size() / starts.length))
          .set(starts[index], starts[index] + Integer.BYTES);
    }
    return parts;
  }

  private static BitSet union(List<BitSet> parts) {
    BitSet all = new BitSet();
    parts.forEach(all::or);
    return all;
  }

  private Memory memory() {
    return attempts.sketch().memory();
  }
}
