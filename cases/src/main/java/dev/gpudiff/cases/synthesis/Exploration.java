package dev.gpudiff.cases.synthesis;

import dev.gpudiff.cases.Case;
import dev.gpudiff.cases.reference.Launch;
import dev.gpudiff.cases.reference.memory.InitialMemory;
import dev.gpudiff.cases.reference.memory.Pages;
import dev.gpudiff.cases.reference.memory.Range;
import dev.gpudiff.cases.reference.state.Wave;
import dev.gpudiff.isa.Format;
import dev.gpudiff.isa.Instruction;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/** One run of the reference on made-up memory, watched for what it touches and how. */
final class Exploration implements InitialMemory {
  private static final int MOST_PARAMETERS = 256;
  private static final int MOST_PAGES = (2 << 20) / Pages.SIZE;

  /** How far an address that depends on a race is taken to stray. */
  private static final long NEIGHBOURHOOD = 1 << 20;

  /** Why a run was given up. */
  enum Stop {
    /** Memory has changed under it. */
    PLANTED,
    TOO_LONG,
    TOO_LARGE
  }

  /**
   * What a run has shown.
   *
   * @param ran the offsets of the instructions that ran; a vector one needs an active lane
   * @param jumpTargets the offsets that computed jumps reached
   * @param parameters the first dwords that the scalar unit loaded
   */
  record Findings(BitSet ran, List<Integer> jumpTargets, List<Long> parameters, List<Hint> hints) {}

  /** Leaves the reference. */
  static final class Stopped extends RuntimeException {
    private final Stop why;

    Stopped(Stop why) {
      super(null, null, false, false);
      this.why = why;
    }

    Stop why() {
      return why;
    }
  }

  private static final class Trail {
    final Origins origins;
    int steps;
    boolean jumped;

    Trail(int userSgprs) {
      origins = new Origins(userSgprs);
    }
  }

  private final Case skeleton;
  private final Contents contents;
  private final Uses uses;
  private final int stepsPerWave;
  private final Map<Long, byte[]> pages = new HashMap<>();
  private final Map<Wave, Trail> trails = new WeakHashMap<>();
  private final SortedSet<Integer> jumpTargets = new TreeSet<>();
  private final Set<Range> images = new LinkedHashSet<>();
  private final BitSet ran = new BitSet();
  private final Set<Long> parameters = new LinkedHashSet<>();
  private final List<Hint> hints = new ArrayList<>();
  private @Nullable Load load;
  private boolean scalar;
  private long steps;

  Exploration(Case skeleton, Contents contents, Uses uses, int stepsPerWave) {
    this.skeleton = skeleton;
    this.contents = contents;
    this.uses = uses;
    this.stepsPerWave = stepsPerWave;
  }

  Launch launch() {
    return new Launch(skeleton.program(), skeleton.groups(), this, this::watch);
  }

  /** Returns the first address of each page that was touched. */
  Set<Long> pages() {
    return pages.keySet();
  }

  Findings findings() {
    return new Findings(ran, List.copyOf(jumpTargets), List.copyOf(parameters), hints);
  }

  long steps() {
    return steps;
  }

  @Override
  public boolean read(long address, byte[] into, int offset) {
    if (!contents.isMapped(address)) {
      return false;
    }
    byte[] page = pages.computeIfAbsent(address & -Pages.SIZE, contents::page);
    if (pages.size() > MOST_PAGES) {
      throw new Stopped(Stop.TOO_LARGE);
    }
    System.arraycopy(page, Pages.offset(address), into, offset, LINE);
    return true;
  }

  @Override
  public void touching(int lane, long address) {
    contents.touch(address, scalar);
    if (load != null) {
      load.touch(lane, address);
      if (scalar && parameters.size() < MOST_PARAMETERS) {
        parameters.add(address);
      }
    }
  }

  @Override
  public void touchingImage(Range image) {
    if (images.add(image)) {
      for (long page = image.start();
          image.contains(page) && contents.isMapped(page);
          page += Pages.SIZE) {
        read(page, new byte[LINE], 0);
      }
    }
  }

  @Override
  public Optional<Range> allocation(long address) {
    return images.stream()
        .filter(image -> image.contains(address))
        .max(Comparator.comparingLong(Range::size))
        .or(() -> Optional.of(new Range(address - NEIGHBOURHOOD, 2 * NEIGHBOURHOOD)));
  }

  private void watch(Instruction instruction, Wave wave) {
    Trail trail =
        trails.computeIfAbsent(
            wave, unused -> new Trail(skeleton.program().entry().userData().size()));
    steps++;
    if (++trail.steps > stepsPerWave) {
      throw new Stopped(Stop.TOO_LONG);
    }
    String mnemonic = instruction.mnemonic();
    if (trail.jumped) {
      jumpTargets.add(instruction.offset());
    }
    trail.jumped = mnemonic.equals("s_swappc_b64") || mnemonic.equals("s_setpc_b64");
    scalar = mnemonic.startsWith("s_");
    boolean loads = mnemonic.contains("_load_") || mnemonic.contains("_atomic_");
    load = loads && instruction.opcode().format() != Format.MIMG ? new Load() : null;
    if (!scalar && wave.exec().bits() == 0 && !mnemonic.contains("lane_")) {
      return;
    }
    if (!ran.get(instruction.offset()) && mnemonic.contains("_cmp")) {
      hints.addAll(Uses.hints(instruction, trail.origins, wave));
    }
    ran.set(instruction.offset());
    if (uses.plantAddress(instruction, trail.origins)) {
      throw new Stopped(Stop.PLANTED);
    }
    uses.suggestValues(instruction, trail.origins);
    if (load != null) {
      trail.origins.load(instruction, load);
    } else {
      trail.origins.follow(instruction, wave);
    }
  }
}
