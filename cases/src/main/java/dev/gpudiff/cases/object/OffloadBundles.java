package dev.gpudiff.cases.object;

import java.util.ArrayList;
import java.util.List;

/** Finds the device code that clang's offload bundler put into a file. */
final class OffloadBundles {
  private static final String MAGIC = "__CLANG_OFFLOAD_BUNDLE__";
  private static final String COMPRESSED_MAGIC = "CCOB";
  private static final int MAX_ENTRIES = 4096;
  private static final int MAX_ENTRIES_IN_A_FILE = 1 << 16;
  private static final int LONGEST_TARGET = 1024;

  /** A bundle's member; a target reads like {@code hipv4-amdgcn-amd-amdhsa--gfx1030}. */
  record Entry(String target, Bytes content) {
    String processor() {
      return target.substring(Math.max(0, target.indexOf("gfx")));
    }
  }

  private OffloadBundles() {}

  /** A host program has a bundle for each source file, and may also hold the magic as mere text. */
  static List<Entry> deviceEntries(Bytes file) {
    List<Entry> entries = new ArrayList<>();
    int countEnd = MAGIC.length() + Long.BYTES;
    for (int at = 0; at + countEnd <= file.size(); at++) {
      if (file.hasAt(at, MAGIC)
          && Long.compareUnsigned(file.u64(at + MAGIC.length()), MAX_ENTRIES) <= 0) {
        read(file.from(at), entries);
      }
      if (entries.size() > MAX_ENTRIES_IN_A_FILE) {
        throw new ObjectException("it bundles more than " + MAX_ENTRIES_IN_A_FILE + " objects");
      }
    }
    return entries.stream().filter(entry -> entry.target.contains("amdgcn")).toList();
  }

  static boolean hasCompressed(Bytes file) {
    for (int at = 0; at < file.size(); at += 8) {
      if (file.hasAt(at, COMPRESSED_MAGIC)) {
        return true;
      }
    }
    return false;
  }

  private static void read(Bytes bundle, List<Entry> entries) {
    long at = MAGIC.length() + Long.BYTES;
    for (long left = bundle.u64(MAGIC.length()); left > 0; left--) {
      Bytes target = bundle.part("a bundle's target", at + 24, bundle.u64(at + 16));
      if (target.size() > LONGEST_TARGET) {
        throw new ObjectException("damaged: a bundle's target has " + target.size() + " bytes");
      }
      Bytes content =
          target.text().contains("amdgcn")
              ? bundle.part("a bundled object", bundle.u64(at), bundle.u64(at + 8))
              : bundle.part("another target's object", 0, 0);
      entries.add(new Entry(target.text(), content));
      at += 24 + target.size();
    }
  }
}
