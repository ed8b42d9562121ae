package dev.gpudiff.cases.reference;

import dev.gpudiff.cases.Case;
import dev.gpudiff.cases.GuestMemory;
import dev.gpudiff.cases.reference.ReferenceResult.Access;
import dev.gpudiff.cases.reference.ReferenceResult.Finished;
import dev.gpudiff.cases.reference.memory.Segment;
import dev.gpudiff.cases.reference.state.Wave;
import dev.gpudiff.isa.Instruction;
import dev.gpudiff.isa.Operand;
import dev.gpudiff.isa.Role;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** Finds the source operands that an instruction had in the lane that went on to store a byte. */
public final class SourceTrace {
  /**
   * One lane's run of an instruction.
   *
   * @param sources its register sources, by name, each as the dwords that it had, lowest first
   */
  public record Inputs(Instruction instruction, Map<String, List<Integer>> sources) {
    /** Returns how many bits it takes to write the values down. */
    public int size() {
      return sources.values().stream()
          .flatMap(List::stream)
          .mapToInt(
              dword ->
                  Integer.bitCount(dword)
                      + (Integer.SIZE - Integer.numberOfLeadingZeros(dword)) / 4)
          .sum();
    }
  }

  /** A wave, by its workgroup's number and its own. */
  private record Place(int group, int wave) {}

  private final Case guest;
  private final String mnemonic;
  private final List<Segment> memory = new ArrayList<>();
  private final Map<Integer, Map<Integer, Access>> watchedByStore = new HashMap<>();
  private final Map<Integer, Byte> lastSeen = new HashMap<>();
  private final Map<Place, List<Inputs>> latest = new HashMap<>();
  private final Map<Integer, Inputs> found = new TreeMap<>();

  private SourceTrace(Case guest, String mnemonic) {
    this.guest = guest;
    this.mnemonic = mnemonic;
    int start = 0;
    for (GuestMemory.Span span : guest.memory().spans()) {
      memory.add(
          new Segment(
              span.address(),
              Arrays.copyOfRange(guest.memory().bytes(), start, start + span.size())));
      start += span.size();
    }
  }

  /**
   * Returns, for some bytes of a case's output, the inputs of the last instruction with a mnemonic
   * that ran before their store. A byte that no store changed has no entry.
   */
  public static Map<Integer, Inputs> of(
      Case guest, Finished reference, String mnemonic, IntStream indexes) {
    SourceTrace trace = new SourceTrace(guest, mnemonic);
    indexes.forEach(
        index ->
            reference
                .lastStore(index)
                .ifPresent(
                    store ->
                        trace
                            .watchedByStore
                            .computeIfAbsent(store.instruction().offset(), key -> new HashMap<>())
                            .put(index, store)));
    PlainRun.run(
        guest.program(), guest.groups(), trace.memory, Duration.ofSeconds(2), trace::watch);
    return trace.found;
  }

  private void watch(int group, int waveIndex, Wave wave, Instruction instruction, Runnable step) {
    Place place = new Place(group, waveIndex);
    if (instruction.mnemonic().equals(mnemonic)) {
      latest.put(
          place,
          IntStream.range(0, wave.size())
              .mapToObj(lane -> inputs(wave, instruction, lane))
              .toList());
    }
    step.run();
    List<Inputs> lanes = latest.get(place);
    watchedByStore
        .getOrDefault(instruction.offset(), Map.of())
        .forEach(
            (index, store) -> {
              byte now = byteAt(index);
              byte before =
                  Objects.requireNonNullElse(
                      lastSeen.put(index, now), guest.memory().bytes()[index]);
              if (now != before && lanes != null && store.wave() == waveIndex) {
                found.put(index, lanes.get(Math.max(0, store.lane())));
              }
            });
  }

  private static Inputs inputs(Wave wave, Instruction instruction, int lane) {
    Map<String, List<Integer>> sources = new LinkedHashMap<>();
    for (Role role : List.of(Role.SRC0, Role.SRC1, Role.SRC2, Role.ADDR, Role.DATA, Role.DATA1)) {
      Operand operand = instruction.has(role) ? instruction.operand(role) : null;
      String name = role.name().toLowerCase(Locale.ROOT);
      if (operand instanceof Operand.Vgpr vgpr) {
        sources.put(
            name,
            dwords(vgpr.index(), vgpr.count(), at -> (int) wave.vgpr(at).values().bits(lane)));
      } else if (operand instanceof Operand.Sgpr sgpr) {
        sources.put(name, dwords(sgpr.index(), sgpr.count(), wave.sgprs()::bits));
      }
    }
    return new Inputs(instruction, sources);
  }

  private static List<Integer> dwords(int first, int count, IntUnaryOperator register) {
    return IntStream.range(first, first + count).map(register).boxed().toList();
  }

  private byte byteAt(int index) {
    int rest = index;
    for (Segment segment : memory) {
      if (rest < segment.bytes().length) {
        return segment.bytes()[rest];
      }
      rest -= segment.bytes().length;
    }
    throw new IndexOutOfBoundsException(index);
  }
}
