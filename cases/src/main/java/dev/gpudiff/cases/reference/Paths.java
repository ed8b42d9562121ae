package dev.gpudiff.cases.reference;

import dev.gpudiff.cases.reference.state.Wave;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The path that a wave takes in this run, and the <em>rival</em> paths that it might take on
 * another machine because a branch depended on open bits.
 *
 * <p>Whichever path is furthest behind runs next, and paths that meet become one, with the bits in
 * which they differ open. While there is more than one, or once a rival has ended the wave, every
 * store may or may not happen. Rivals never change a value; they only open bits. At each open
 * branch a rival goes on only if it brings something new, so loops come to an end.
 */
final class Paths {
  private final Wave actual;
  private final List<Wave> rivals = new ArrayList<>();
  private final Map<Integer, Explored> explored = new HashMap<>();
  private boolean actualEnded;
  private boolean rivalEnded;
  private int doubt;

  /** All states that rivals have left a branch with, and how far memory had opened by then. */
  private record Explored(Wave state, long openings) {}

  Paths(Wave actual) {
    this.actual = actual;
  }

  @SuppressWarnings("ReferenceEquality") // A path is its state object.
  boolean isActual(Wave path) {
    return path == actual;
  }

  /** Returns why it is open whether a path is taken, or 0. */
  int doubt() {
    return doubt;
  }

  boolean hasRivals() {
    return !rivals.isEmpty();
  }

  boolean haveEnded() {
    return actualEnded && rivals.isEmpty();
  }

  /** Returns the path to run next, after joining those that have met. */
  Wave next() {
    if (doubt == 0) {
      return actual;
    }
    Wave first = actualEnded ? rivals.get(0) : actual;
    for (Wave rival : rivals) {
      first = compare(rival, first) < 0 ? rival : first;
    }
    for (int index = rivals.size() - 1; index >= 0; index--) {
      Wave rival = rivals.get(index);
      if (!rival.equals(first) && compare(rival, first) == 0) {
        first.cover(rivals.remove(index), doubt);
      }
    }
    if (rivals.isEmpty() && !rivalEnded) {
      doubt = 0;
      explored.clear();
    }
    return first;
  }

  /**
   * Splits a path at an open branch.
   *
   * @param openings a count that grows when memory opens, which makes a second visit news
   */
  void fork(Wave path, int branch, int otherTarget, int causes, long openings) {
    doubt |= causes;
    if (!isActual(path) && !isNews(path, branch, openings)) {
      rivals.remove(path);
      return;
    }
    for (Wave rival : rivals) {
      if (!rival.equals(path)
          && rival.pc() == otherTarget
          && rival.callDepth() == path.callDepth()) {
        rival.cover(path, doubt);
        return;
      }
    }
    Wave rival = new Wave(path);
    rival.jump(otherTarget);
    rivals.add(rival);
  }

  void end(Wave path) {
    if (isActual(path)) {
      actualEnded = true;
    } else {
      rivals.remove(path);
      rivalEnded = true;
    }
  }

  /** Stops following rivals, once everything that they could change is open anyway. */
  void abandonRivals() {
    rivals.clear();
  }

  /** Widens a rival to all states seen at a branch; returns false if that is nothing new. */
  private boolean isNews(Wave rival, int branch, long openings) {
    Explored before = explored.get(branch);
    if (before == null) {
      explored.put(branch, new Explored(new Wave(rival), openings));
      return true;
    }
    boolean grew = before.state().cover(rival, doubt);
    rival.cover(before.state(), doubt);
    explored.put(branch, new Explored(before.state(), openings));
    return grew || before.openings() != openings;
  }

  /** Orders paths by how far they have come; one inside a call is behind its caller. */
  private static int compare(Wave a, Wave b) {
    return a.callDepth() != b.callDepth()
        ? Integer.compare(b.callDepth(), a.callDepth())
        : Integer.compare(a.pc(), b.pc());
  }
}
