package dev.gpudiff.cases.reference.memory;

import dev.gpudiff.cases.reference.state.Causes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * What earlier passes over a dispatch found out too late to act on: races with later writes, and
 * stores whose address is open. It only grows, so repeating the pass comes to an end.
 */
public final class Hindsight {
  private final Map<Scope, Ledger> ledgers = new HashMap<>();
  private final Map<Integer, Blur> blurredLds = new HashMap<>();
  private final List<BlurredRange> blurred = new ArrayList<>();
  private final Routes routes = new Routes();
  private boolean allBlurred;
  private boolean grew;

  /** The waves of a group between two barriers, or all groups. */
  record Scope(Element.Target target, int group, int phase) {
    static final Scope DISPATCH = new Scope(Element.Target.MEMORY, -1, 0);
  }

  /** From this phase on, any byte of a group's LDS may have been overwritten. */
  record Blur(int phase, int causes) {}

  /** Any byte of this range may be overwritten at any time. */
  private record BlurredRange(Range range, int causes) {}

  /** Starts a pass. */
  public void rewind() {
    grew = false;
  }

  /** Returns whether the pass must be repeated. */
  public boolean grew() {
    return grew;
  }

  /** Gives up: any byte may hold anything. */
  public void blurEverything(int causes) {
    blur(Range.EVERYWHERE, causes);
  }

  /** Returns why any store may have hit an address, or 0. */
  public int blurAt(long address) {
    int causes = routes.clashAt(address) ? Causes.RACY : 0;
    for (int index = 0; index < blurred.size(); index++) {
      BlurredRange blur = blurred.get(index);
      causes |= blur.range().contains(address) ? blur.causes() : 0;
    }
    return causes;
  }

  /** Returns whether {@link #blurAt} is anywhere other than 0. */
  public boolean hasBlur() {
    return !blurred.isEmpty() || routes.haveClashed();
  }

  /** Returns whether any byte may hold anything. */
  public boolean isAllBlurred() {
    return allBlurred;
  }

  void route(Element element, Pages<Page> pages, boolean writes) {
    grew |= routes.enter(element, pages, writes);
  }

  void blur(Range range, int causes) {
    if (!allBlurred && blurred.stream().noneMatch(blur -> blur.range().equals(range))) {
      blurred.add(new BlurredRange(range, causes));
      allBlurred = range.equals(Range.EVERYWHERE);
      grew = true;
    }
  }

  void blurLds(int group, int phase, int causes) {
    if (ldsBlur(group, phase) == 0) {
      blurredLds.put(group, new Blur(phase, causes));
      grew = true;
    }
  }

  int ldsBlur(int group, int phase) {
    Blur blur = blurredLds.isEmpty() ? null : blurredLds.get(group);
    return blur != null && blur.phase() <= phase ? blur.causes() : 0;
  }

  Ledger open(Scope scope) {
    Ledger known = ledgers.get(scope);
    if (known == null) {
      return new Ledger();
    }
    known.rewind();
    return known;
  }

  void close(Scope scope, Ledger ledger) {
    if (ledger.learnedLate()) {
      ledgers.put(scope, ledger);
      grew = true;
    }
  }
}
