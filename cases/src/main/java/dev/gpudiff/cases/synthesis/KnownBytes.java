package dev.gpudiff.cases.synthesis;

import dev.gpudiff.cases.reference.memory.Pages;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Given memory by page. Its blocks may overlap, and then the later one counts. */
final class KnownBytes {
  private record Page(byte[] bytes, BitSet given) {}

  private final Map<Long, Page> pages = new HashMap<>();

  KnownBytes(List<Block> blocks) {
    for (Block block : blocks) {
      for (int done = 0; done < block.bytes().length; ) {
        int offset = Pages.offset(block.address() + done);
        int length = Math.min(Pages.SIZE - offset, block.bytes().length - done);
        Page page =
            pages.computeIfAbsent(
                block.address() + done - offset,
                unused -> new Page(new byte[Pages.SIZE], new BitSet()));
        System.arraycopy(block.bytes(), done, page.bytes, offset, length);
        page.given.set(offset, offset + length);
        done += length;
      }
    }
  }

  /** Returns the first address of each page that has a given byte. */
  Set<Long> pages() {
    return pages.keySet();
  }

  boolean has(long address) {
    Page page = pages.get(address & -Pages.SIZE);
    return page != null && page.given.get(Pages.offset(address));
  }

  /** Copies the given bytes of a page over the made-up ones. */
  void overlay(long base, byte[] bytes) {
    Page page = pages.get(base);
    if (page != null) {
      page.given.stream().forEach(offset -> bytes[offset] = page.bytes[offset]);
    }
  }
}
