package dev.gpudiff.ci;

import dev.gpudiff.isa.Arch;
import dev.gpudiff.isa.Assembler;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.Map;
import java.util.stream.IntStream;

/** Writes a request as AnyPS5 does, field by field. It shares nothing with the reader. */
final class DumpedRequest {
  /** The tail after the scratch size: the version that added each field, and its bytes. */
  private static final int[][] HOST_FIELDS = {
    {12, 1}, {16, 1}, {17, 1}, {17, 4}, {18, 1}, {21, 1}, {26, 8}, {32, 1}, {35, 1}, {36, 1},
    {41, 1}, {44, 1}, {45, 1}, {45, 4}, {48, 1}, {51, 1}, {52, 1}, {53, 1}, {54, 1}, {54, 1},
    {56, 4}, {56, 4}, {57, 4}, {57, 1}, {62, 1}, {64, 4}
  };

  int version = 64;
  int stage;
  long address = 0x8_0012_3400L;
  int wave = 64;
  int firstSgpr;
  int[] userData = {0x4000, 0x9};
  int[] threads = {8, 8, 1};
  int ldsDwords;
  boolean[] groupIds = {true, false, false};
  boolean groupSize;
  int localIds = 2;
  Map<Long, int[]> regions = Map.of();
  int floatMode = 0xc0;
  boolean fp16Overflow;
  int partialThreads;
  int scratchDwords;

  private final String code;
  private final ByteBuffer out = ByteBuffer.allocate(1 << 14).order(ByteOrder.LITTLE_ENDIAN);

  DumpedRequest(String code) {
    this.code = code;
  }

  int[] words() {
    return new Assembler(Arch.GFX1013, wave).assemble(code);
  }

  String base64() {
    return Base64.getEncoder().encodeToString(bytes());
  }

  Path write(Path file) throws IOException {
    Files.createDirectories(file.toAbsolutePath().getParent());
    return Files.writeString(file, base64());
  }

  byte[] bytes() {
    out.clear().putInt(0x41505335).putInt(version).put((byte) stage).putLong(address);
    vec(words());
    out.putLong(0x8_0012_0000L).putLong(3).put(new byte[3]).putInt(wave).putInt(firstSgpr);
    vec(userData);
    bools(true);
    u32(threads);
    u32(ldsDwords);
    bools(groupIds);
    bools(groupSize);
    u32(localIds);
    bools(false, false);
    out.putLong(regions.size());
    regions.forEach(
        (base, words) -> {
          out.putLong(base).putLong(4L * words.length);
          u32(words);
        });
    if (version >= 13) {
      bools(true);
      u32(floatMode);
      bools(true, false, fp16Overflow);
    }
    host();
    tail();
    return Arrays.copyOf(out.array(), out.position());
  }

  private void host() {
    u32(0x401000, 0x10400, 32, 1);
    vec(1, 11, 61);
    byte[] extension = "SPV_KHR_physical_storage_buffer".getBytes(StandardCharsets.UTF_8);
    out.putLong(1).putLong(extension.length).put(extension);
    bools(true);
    u32(1024, 1024, 64, 1024, 49152);
    bools(true);
    u32(IntStream.range(100, 111).toArray());
    bools(true);
    u32(IntStream.range(100, 107).toArray());
    u32(0, 0, 0, 128);
    bools(false);
  }

  private void tail() {
    if (version >= 2) {
      bools(true);
    }
    if (version >= 3) {
      u32(partialThreads, partialThreads, partialThreads);
    }
    if (version >= 6) {
      bools(true);
    }
    if (version >= 9) {
      u32(7);
    }
    if (version >= 10) {
      u32(scratchDwords);
    }
    for (int[] field : HOST_FIELDS) {
      out.put(new byte[version >= field[0] ? field[1] : 0]);
    }
  }

  private void vec(int... items) {
    out.putLong(items.length);
    u32(items);
  }

  private void u32(int... values) {
    Arrays.stream(values).forEach(out::putInt);
  }

  private void bools(boolean... values) {
    for (boolean value : values) {
      out.put((byte) (value ? 1 : 0));
    }
  }
}
