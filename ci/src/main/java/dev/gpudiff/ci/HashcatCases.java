package dev.gpudiff.ci;

import dev.gpudiff.cases.importer.Clang;
import dev.gpudiff.cases.importer.OutputFolder;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Random;

/**
 * Builds cases from hashcat's hash functions, whose answers {@link MessageDigest} knows. Each lane
 * runs the compression function over the blocks of its own message, which comes padded.
 */
public final class HashcatCases {
  private static final String SOURCES = "packages/hashcat-data/usr/share/hashcat/OpenCL";
  private static final int LANES = 64;
  private static final int MOST_BLOCKS = 3;

  private static final String WRAPPER =
      """
      #define KERNEL_STATIC
      #define VENDOR_ID 1
      #define DEVICE_TYPE 4
      #define VECT_SIZE 1
      #define DGST_ELEM 4
      #define DGST_R0 0
      #define DGST_R1 1
      #define DGST_R2 2
      #define DGST_R3 3
      #define amd_bitalign __builtin_amdgcn_alignbit
      #define QUOTE(text) #text
      #define M2S(text) QUOTE(text)
      #include "inc_vendor.h"
      #include "inc_types.h"
      #include "inc_platform.cl"
      #include "inc_common.cl"
      #include "inc_hash_%1$s.cl"

      kernel void digest(global const u32 *messages, global const u32 *blocks, global WORD *digests) {
        size_t lane = get_global_id(0);
        %1$s_ctx_t context;
        %1$s_init(&context);
        for (u32 block = 0; block < blocks[lane]; block++) {
          u32 w[BLOCK_DWORDS];
          for (int i = 0; i < BLOCK_DWORDS; i++) {
            w[i] = ORDER32(messages[(lane * MOST_BLOCKS + block) * BLOCK_DWORDS + i]);
          }
          %1$s_transform(QUARTETS, context.h);
        }
        for (int i = 0; i < DIGEST_WORDS; i++) {
          digests[lane * DIGEST_WORDS + i] = ORDER_WORD(context.h[i]);
        }
      }
      """;

  /** A hash function, which works on blocks of sixteen words. */
  private record Hash(String algorithm, int wordBytes, ByteOrder order) {
    String name() {
      return algorithm.toLowerCase(Locale.ROOT).replace("-", "");
    }

    int blockBytes() {
      return 16 * wordBytes;
    }

    MessageDigest digest() {
      try {
        return MessageDigest.getInstance(algorithm);
      } catch (NoSuchAlgorithmException e) {
        throw new IllegalStateException(e);
      }
    }
  }

  private static final List<Hash> HASHES =
      List.of(
          new Hash("MD5", 4, ByteOrder.LITTLE_ENDIAN),
          new Hash("SHA-1", 4, ByteOrder.BIG_ENDIAN),
          new Hash("SHA-256", 4, ByteOrder.BIG_ENDIAN),
          new Hash("SHA-512", 8, ByteOrder.BIG_ENDIAN));

  private HashcatCases() {}

  /** Takes the cache folder, the wave size and the output folder. */
  public static void main(String[] arguments) {
    if (arguments.length != 3) {
      System.err.println("usage: HashcatCases CACHE 32|64 OUT");
      System.exit(2);
    }
    write(Path.of(arguments[0]), Integer.parseInt(arguments[1]), Path.of(arguments[2]));
  }

  /** Writes a case for each hash function, from the sources that {@code ci/setup} has cached. */
  public static void write(Path cache, int waveSize, Path out) {
    Path sources = cache.resolve(SOURCES);
    if (!sources.toFile().isDirectory()) {
      throw new IllegalStateException(sources + " is missing; run ci/setup");
    }
    Clang clang = new Clang(Clang.find(), waveSize, "2", cache);
    try (OutputFolder output = new OutputFolder(out)) {
      for (Hash hash : HASHES) {
        output.addFile(
            hash.name() + ".hsaco",
            clang.compile(WRAPPER.formatted(hash.name()), options(hash), sources));
        output.addCase(hash.name(), yaml(hash));
      }
      output.commit();
    }
  }

  private static List<String> options(Hash hash) {
    boolean swaps = hash.order == ByteOrder.BIG_ENDIAN;
    int bits = 8 * hash.wordBytes;
    return List.of(
        "-cl-std=CL1.2",
        "-DWORD=u" + bits,
        "-DMOST_BLOCKS=" + MOST_BLOCKS,
        "-DBLOCK_DWORDS=" + hash.blockBytes() / 4,
        "-DDIGEST_WORDS=" + hash.digest().getDigestLength() / hash.wordBytes,
        "-DORDER32=" + (swaps ? "__builtin_bswap32" : ""),
        "-DORDER_WORD=" + (swaps ? "__builtin_bswap" + bits : ""),
        "-DQUARTETS=w,w+4,w+8,w+12" + (bits == 64 ? ",w+16,w+20,w+24,w+28" : ""));
  }

  private static String yaml(Hash hash) {
    int room = MOST_BLOCKS * hash.blockBytes();
    int lengthBytes = 2 * hash.wordBytes;
    Random random = new Random(1);
    StringBuilder messages = new StringBuilder();
    StringBuilder digests = new StringBuilder();
    int[] blocks = new int[LANES];
    for (int lane = 0; lane < LANES; lane++) {
      byte[] message = new byte[lane * (room - lengthBytes - 1) / (LANES - 1)];
      random.nextBytes(message);
      blocks[lane] = (message.length + lengthBytes) / hash.blockBytes() + 1;
      ByteBuffer padded = ByteBuffer.allocate(room).order(hash.order).put(message).put((byte) 0x80);
      padded.putLong(blocks[lane] * hash.blockBytes() - Long.BYTES, 8L * message.length);
      messages.append(HexFormat.of().formatHex(padded.array()));
      digests.append(HexFormat.of().formatHex(hash.digest().digest(message)));
    }
    return """
        format: 1
        about: hashcat's %s, over a message of a different length in each lane.
        object: %s.hsaco
        kernel: digest
        workgroup: [%d, 1, 1]
        memory:
          messages: {hex: "%s"}
          blocks: {u32: %s}
          digests: {size: %d}
        args: [{address: messages}, {address: blocks}, {address: digests}]
        expect:
          digests: {hex: "%s"}
        """
        .formatted(
            hash.algorithm,
            hash.name(),
            LANES,
            messages,
            Arrays.toString(blocks),
            digests.length() / 2,
            digests);
  }
}
