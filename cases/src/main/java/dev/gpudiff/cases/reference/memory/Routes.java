package dev.gpudiff.cases.reference.memory;

/**
 * The ways by which each byte of an image is reached. A texture cache keeps its own copy, so a byte
 * that is written on one route and touched on another is open.
 */
final class Routes {
  private static final int WRITTEN = 1 << Element.Route.values().length;

  /** For each byte of the pages that hold texels, a bit for each route, and {@link #WRITTEN}. */
  private final Pages<byte[]> marks = new Pages<>(base -> new byte[Pages.SIZE]);

  private boolean hasTexels;
  private boolean clashed;

  /** Enters an access, and returns whether earlier ones have to be seen again. */
  boolean enter(Element element, Pages<Page> pages, boolean writes) {
    boolean texel = element.route != Element.Route.BUFFER;
    boolean late = false;
    if (!texel) {
      pages.at(element.address).reachedAsBuffer = true;
      pages.at(element.byteAddress(element.size - 1)).reachedAsBuffer = true;
    } else if (marks.find(element.address) == null) {
      marks.at(element.address);
      hasTexels = true;
      late = pages.at(element.address).reachedAsBuffer;
    }
    for (int index = 0; hasTexels && index < element.size; index++) {
      long address = element.byteAddress(index);
      byte[] page = marks.find(address);
      if (page != null) {
        int at = Pages.offset(address);
        boolean known = clashes(page[at]);
        page[at] |= (byte) (1 << element.route.ordinal() | (writes ? WRITTEN : 0));
        clashed |= clashes(page[at]);
        late |= clashes(page[at]) && !known;
      }
    }
    return late;
  }

  boolean haveClashed() {
    return clashed;
  }

  boolean clashAt(long address) {
    byte[] page = clashed ? marks.find(address) : null;
    return page != null && clashes(page[Pages.offset(address)]);
  }

  private static boolean clashes(int mark) {
    return (mark & WRITTEN) != 0 && Integer.bitCount(mark & ~WRITTEN) > 1;
  }
}
