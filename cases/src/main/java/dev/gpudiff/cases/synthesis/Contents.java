package dev.gpudiff.cases.synthesis;

import dev.gpudiff.cases.GuestMemory;
import dev.gpudiff.cases.format.CaseText;
import dev.gpudiff.cases.reference.memory.Pages;
import dev.gpudiff.cases.reference.memory.Range;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.function.LongToIntFunction;

/**
 * What every address holds in one attempt. Given bytes outrank planted ones (pointers and
 * descriptors), those outrank adapted ones (floats), and the recipe gives the rest.
 */
final class Contents {
  private final Sketch sketch;
  private final KnownBytes known;
  private final Recipe recipe;
  private final Map<Long, Integer> planted = new HashMap<>();
  private final Map<Long, Integer> adapted = new HashMap<>();
  private final Map<Long, Integer> suggested = new HashMap<>();
  private final Map<Long, Fill> fills = new HashMap<>();

  Contents(Sketch sketch, KnownBytes known, Recipe recipe) {
    this.sketch = sketch;
    this.known = known;
    this.recipe = recipe;
  }

  /** Returns a copy, in which the payload is made anew if the recipe is another. */
  Contents copy(Recipe other, Collection<Long> parameters) {
    Contents copy = new Contents(sketch, known, other);
    copy.planted.putAll(planted);
    if (other.equals(recipe)) {
      copy.adapted.putAll(adapted);
      copy.fills.putAll(fills);
    } else {
      parameters.stream()
          .filter(this::isFree)
          .forEach(address -> copy.adapted.put(address, dword(address)));
    }
    return copy;
  }

  /** Gives a dword a value, if it is free. */
  void set(long address, int dword) {
    if (isFree(address)) {
      adapted.put(address, dword);
    }
  }

  /** Returns whether the dword at an address is made up, and is no pointer or descriptor yet. */
  boolean isFree(long address) {
    return address % Integer.BYTES == 0
        && !planted.containsKey(address)
        && !known.has(address)
        && (isBlank(address)
            || (CaseText.isFreeBase(address & -Pages.SIZE) && sketch.regionAt(address).isEmpty()));
  }

  /** Sets those of some dwords that are free. */
  void plant(long address, int... dwords) {
    for (int i = 0; i < dwords.length; i++) {
      long place = address + (long) Integer.BYTES * i;
      if (isFree(place)) {
        planted.put(place, dwords[i]);
      }
    }
  }

  /** Changes a dword that was planted. */
  void replant(long address, int dword) {
    planted.replace(address, dword);
  }

  /** Proposes a value, made from noise, that suits a dword's use. The first proposal stands. */
  void suggest(long address, LongToIntFunction fromNoise) {
    if (!adapted.containsKey(address) && fillAt(address).adapts() && isFree(address)) {
      suggested.putIfAbsent(
          address, fromNoise.applyAsInt(Fill.noise(recipe.seedAt(address), address)));
    }
  }

  /** Takes up the proposals, between runs, and returns whether there were any. */
  boolean adapt() {
    boolean any = !suggested.isEmpty();
    adapted.putAll(suggested);
    suggested.clear();
    return any;
  }

  /** Notes who touches a page; the first to do so decides its kind of data. */
  void touch(long address, boolean byScalarUnit) {
    fills.putIfAbsent(address & -Pages.SIZE, byScalarUnit ? recipe.constants() : recipe.payload());
  }

  /** Returns whether an address is mapped: any that a case could map, and the skeleton's. */
  boolean isMapped(long address) {
    return CaseText.isFreeBase(address & -Pages.SIZE)
        || sketch.skeleton().memory().indexOf(address) >= 0;
  }

  /** Returns the page that starts at an address. */
  byte[] page(long base) {
    touch(base, false);
    ByteBuffer madeUp = ByteBuffer.allocate(Pages.SIZE).order(ByteOrder.LITTLE_ENDIAN);
    while (madeUp.hasRemaining()) {
      madeUp.putInt(dword(base + madeUp.position()));
    }
    byte[] bytes = madeUp.array();
    known.overlay(base, bytes);
    GuestMemory memory = sketch.skeleton().memory();
    boolean free = CaseText.isFreeBase(base);
    for (int offset = 0; offset < Pages.SIZE; offset++) {
      long address = base + offset;
      int index = memory.indexOf(address);
      if (index >= 0 && !isBlank(address) && (!free || sketch.regionAt(address).isPresent())) {
        bytes[offset] = memory.bytes()[index];
      }
    }
    return bytes;
  }

  /** Returns the bytes of a range. */
  Block block(Range range) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    for (long at = range.start(); range.contains(at); at = range.start() + bytes.size()) {
      int offset = Pages.offset(at);
      int length = (int) Math.min(Pages.SIZE - offset, range.size() - bytes.size());
      bytes.write(page(at - offset), offset, length);
    }
    return new Block(range.start(), bytes.toByteArray());
  }

  /** Returns what a dword holds, if it is made up. */
  int dword(long address) {
    Integer chosen = planted.getOrDefault(address, adapted.get(address));
    return chosen != null ? chosen : fillAt(address).dword(recipe.seedAt(address), address);
  }

  private Fill fillAt(long address) {
    return fills.getOrDefault(address & -Pages.SIZE, recipe.payload());
  }

  private boolean isBlank(long address) {
    for (Range blank : sketch.blanks()) {
      if (blank.contains(address)) {
        return true;
      }
    }
    return false;
  }
}
