package dev.gpudiff.cases.suite;

import dev.gpudiff.isa.Opcode;
import dev.gpudiff.isa.Opcodes;
import dev.gpudiff.isa.Role;
import dev.gpudiff.isa.Trait;
import dev.gpudiff.isa.image.ImageFormat;
import dev.gpudiff.isa.image.ImageType;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A case with a part for each image instruction. A part loads its descriptors from a table, and
 * copies each lane's address and data from registers that the case has loaded. It stores what comes
 * back, with the register after it. Software drivers compile each load and each binding slowly, so
 * parts share what they can.
 */
final class ImageCase {
  private static final int LANES = 32;
  private static final int DATA = 4;
  private static final int ADDRESS = 12;
  private static final int RESULT_DWORDS = 5;

  /** The first of the registers that hold the inputs. */
  private static final int INPUTS = 40;

  /** An image's descriptor and a sampler's. */
  private static final int ENTRY_BYTES = 48;

  private static final float[] EDGES = {
    0,
    -0f,
    1,
    -1,
    0.5f,
    2,
    -2,
    1e-6f,
    65504,
    70000,
    Float.NaN,
    Float.POSITIVE_INFINITY,
    Float.NEGATIVE_INFINITY
  };

  private final String about;
  private final int waveSize;
  private final int seed;
  private final Random random;
  private final List<String> table = new ArrayList<>();
  private final List<List<Integer>> inputs = new ArrayList<>();
  private final Map<List<Object>, String> readOnly = new HashMap<>();
  private final StringBuilder regions = new StringBuilder();
  private final StringBuilder parts = new StringBuilder();
  private int count;

  ImageCase(String about, int waveSize, int seed) {
    this.about = about;
    this.waveSize = waveSize;
    this.seed = seed;
    random = new Random(seed);
  }

  /**
   * Adds an instruction, given as its mnemonic and modifiers. Two more words may stand among them:
   * {@code nsa} scatters the address, and {@code offset=N} gives all lanes one constant offset.
   */
  void add(String instruction, Texture texture, String sampler) {
    List<String> words = List.of(instruction.split(" ", -1));
    Opcode opcode = Opcodes.named(words.get(0));
    ImageType dim = value(words, "dim=").map(ImageType::valueOf).orElse(texture.image().type());
    int mask =
        value(words, "dmask:")
            .map(Integer::decode)
            .orElse(opcode.has(Trait.GATHER) || opcode.has(Trait.ATOMIC) ? 1 : 15);
    int components = opcode.has(Trait.GATHER) ? 4 : Integer.bitCount(mask);
    int data =
        (words.contains("d16") ? (components + 1) / 2 : components)
            + (words.contains("tfe") ? 1 : 0);
    List<List<Integer>> lanes = new ImageAddresses(words, texture, dim, seed).lanes(LANES);
    int dwords = lanes.get(0).size();
    List<String> code = new ArrayList<>();
    code.add("s_load_dwordx8 s[16:23], s[8:9], " + ENTRY_BYTES * count);
    if (opcode.has(Role.SAMPLER)) {
      code.add("s_load_dwordx4 s[24:27], s[8:9], " + (ENTRY_BYTES * count + 32));
    }
    boolean nsa = words.contains("nsa");
    List<Integer> registers =
        IntStream.range(0, dwords)
            .mapToObj(at -> nsa ? ADDRESS + 2 * (dwords - at) : ADDRESS + at)
            .toList();
    Optional<String> offset = value(words, "offset=");
    for (int dword = 0; dword < dwords; dword++) {
      int at = dword;
      code.add(
          "v_mov_b32 v%d, %s"
              .formatted(
                  registers.get(at),
                  at == 0 && offset.isPresent()
                      ? offset.get()
                      : input(lane -> lanes.get(lane).get(at))));
    }
    for (int dword = 0; dword < data; dword++) {
      code.add(
          "v_mov_b32 v%d, %s"
              .formatted(
                  DATA + dword,
                  opcode.has(Role.DATA)
                      ? input(data(words, texture.image().format(), dword))
                      : "0x5eed1e55"));
    }
    code.add("s_waitcnt lgkmcnt(0)");
    code.add(
        "%s %s, %s, s[16:23]%s dmask:%d dim:SQ_RSRC_IMG_%s %s"
            .formatted(
                words.get(0),
                range(DATA, data),
                nsa
                    ? registers.stream().map(register -> "v" + register).toList()
                    : range(ADDRESS, dwords),
                opcode.has(Role.SAMPLER) ? ", s[24:27]" : "",
                mask,
                dim.toString().toUpperCase(Locale.ROOT).replace('-', '_'),
                words.stream()
                    .filter(word -> word.matches("unorm|glc|a16|tfe|d16"))
                    .collect(Collectors.joining(" ")))
            .strip());
    int results =
        !opcode.has(Role.DATA)
            ? data
            : words.contains("glc") ? texture.image().format().bytes() / Integer.BYTES : 0;
    int out = Integer.BYTES * LANES * RESULT_DWORDS * count;
    code.addAll(List.of("s_waitcnt vmcnt(0)", "s_mov_b32 s10, " + out));
    for (int dword = 0; dword < results; dword++) {
      code.add(
          "buffer_store_dword v%d, v1, s[4:7], s10 offen offset:%d"
              .formatted(DATA + dword, Integer.BYTES * LANES * dword));
    }
    String region =
        opcode.has(Role.DATA)
            ? region(opcode, texture)
            : readOnly.computeIfAbsent(
                List.of(texture.image(), opcode.has(Role.SAMPLER)), key -> region(opcode, texture));
    String name =
        "%s on %s %s%s%s"
            .formatted(
                instruction,
                texture.image().type(),
                texture.image().format(),
                texture.keys(),
                sampler.isEmpty() ? "" : ", " + sampler);
    parts.append("  \"%s\":\n    code: |\n".formatted(name.replace(":", "")));
    code.forEach(line -> parts.append("      ").append(line).append('\n'));
    List<String> writes = new ArrayList<>();
    if (results > 0) {
      writes.add("out: {at: %d, size: %d}".formatted(out, Integer.BYTES * LANES * results));
    }
    if (opcode.has(Role.DATA)) {
      writes.add(region + ": {at: 0}");
    }
    parts.append("    writes: {").append(String.join(", ", writes)).append("}\n");

    table.addAll(List.of(texture.item(region), "{sampler: {" + sampler + "}}"));
    count++;
  }

  String text() {
    return """
        about: %s
        wave: %d
        workgroup: [%d, 1, 1]
        memory:
          in: {u32: %s}
          out: {size: %d, fill: 0xdeadbeef}
          descriptors:
            table:
              - %s
        %suser-data: [{buffer: in}, {buffer: out}, {address: descriptors}]
        code: |
          v_lshlrev_b32 v1, 2, v0
        %s  s_waitcnt vmcnt(0)
        parts:
        %s"""
        .formatted(
            about,
            waveSize,
            LANES,
            inputs.stream()
                .flatMap(List::stream)
                .map(value -> "0x" + Integer.toHexString(value))
                .toList(),
            Integer.BYTES * LANES * RESULT_DWORDS * count,
            String.join("\n      - ", table),
            regions,
            IntStream.range(0, inputs.size())
                .mapToObj(
                    at ->
                        "  s_mov_b32 s10, %d\n  buffer_load_dword v%d, v1, s[0:3], s10 offen\n"
                            .formatted(Integer.BYTES * LANES * at, INPUTS + at))
                .collect(Collectors.joining()),
            parts);
  }

  /** Adds a region of texels, and returns its name. */
  private String region(Opcode opcode, Texture texture) {
    byte[] texels = texture.texels(random, opcode.has(Role.SAMPLER));
    IntBuffer dwords = ByteBuffer.wrap(texels).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer();
    while (opcode.mnemonic().endsWith("cmpswap") && dwords.hasRemaining()) {
      dwords.put(likelyEqual(random));
    }
    regions.append(
        "  texels%d: {hex: \"%s\"}\n".formatted(count, HexFormat.of().formatHex(texels)));
    return "texels" + count;
  }

  /** Returns the register that holds a value for each lane. */
  private String input(IntUnaryOperator ofLane) {
    List<Integer> column = IntStream.range(0, LANES).map(ofLane).boxed().toList();
    if (!inputs.contains(column)) {
      inputs.add(column);
    }
    return "v" + (INPUTS + inputs.indexOf(column));
  }

  /** Returns a register of a store's or an atomic's data. Every other lane has an edge value. */
  private IntUnaryOperator data(List<String> words, ImageFormat format, int dword) {
    Random values = new Random(List.of(seed, "data", dword).hashCode());
    if (words.get(0).endsWith("cmpswap") && dword >= format.bytes() / Integer.BYTES) {
      return lane -> likelyEqual(values);
    }
    if (format.kind().isInteger() || words.get(0).contains("pck")) {
      return lane -> values.nextInt() >> values.nextInt(Integer.SIZE);
    }
    if (words.contains("d16")) {
      return lane -> values.nextInt() & 0xbfff_3fff | 0x2000_2000;
    }
    return lane ->
        Float.floatToRawIntBits(
            lane % 2 == 0
                ? EDGES[Math.floorMod(lane / 2 + 3 * dword + seed, EDGES.length)]
                : values.nextFloat(-0.5f, 1.1f));
  }

  private static int likelyEqual(Random random) {
    return Float.floatToRawIntBits(random.nextInt(1, 3));
  }

  private static Optional<String> value(List<String> words, String prefix) {
    return words.stream()
        .filter(word -> word.startsWith(prefix))
        .map(word -> word.substring(prefix.length()))
        .findFirst();
  }

  private static String range(int first, int count) {
    return count == 1 ? "v" + first : "v[%d:%d]".formatted(first, first + count - 1);
  }
}
