package dev.gpudiff.cases.reference.semantics;

import dev.gpudiff.isa.image.ImageDescriptor;
import java.util.List;

/** How the selects of a buffer's or an image's descriptor act on a store. */
final class Selects {
  static final int UNKNOWN = -1;
  static final int X = ImageDescriptor.X;
  static final List<Integer> XYZW = List.of(X, X + 1, X + 2, X + 3);

  private Selects() {}

  /**
   * Returns which of x, y, z and w a store puts in a channel: the one whose select names it. A
   * select of w also names the second of two channels. With {@link #XYZW} it was measured to win;
   * wherever else there is not just one, the answer is {@link #UNKNOWN}.
   */
  static int stored(List<Integer> selects, int channels, int place) {
    if (channels == 2 && place == 1 && selects.contains(X + 3)) {
      return selects.equals(XYZW) ? 3 : UNKNOWN;
    }
    int slot = selects.indexOf(X + place);
    return slot == selects.lastIndexOf(X + place) ? slot : UNKNOWN;
  }
}
