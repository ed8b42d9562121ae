package dev.gpudiff.cases.format;

import dev.gpudiff.cases.Limits;
import dev.gpudiff.cases.Part;
import dev.gpudiff.cases.Region;
import dev.gpudiff.cases.yaml.Fields;
import dev.gpudiff.cases.yaml.Node;
import dev.gpudiff.isa.Opcode;
import dev.gpudiff.isa.Opcodes;
import dev.gpudiff.isa.Spelling;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Function;

/**
 * An entry of {@code parts}, assembled but not yet placed in memory.
 *
 * @param key its name in the file
 * @param offset the byte offset of its words in the program
 */
record PartForm(Node key, Fields fields, String mnemonic, int offset, int[] words) {
  private static final List<String> KEYS = List.of("code", "writes", "expect");
  private static final List<String> WRITES_KEYS = List.of("at", "size", "stride");
  private static final int LONGEST_NAME = 200;

  /** Assembles each part alone, so its labels are its own, and lays them out from an offset. */
  static List<PartForm> readAll(Node parts, int firstOffset, Function<Node, int[]> assembler) {
    Fields named = parts.names();
    if (named.keys().isEmpty() || named.keys().size() > Limits.PARTS) {
      throw parts.error("'parts' must hold from 1 to " + Limits.PARTS + " parts");
    }
    List<PartForm> forms = new ArrayList<>();
    int offset = firstOffset;
    for (String name : named.keys()) {
      Node key = named.key(name);
      String mnemonic = mnemonic(key);
      Fields fields = named.get(name).fields(KEYS);
      int[] words = assembler.apply(fields.get("code"));
      if (words.length == 0) {
        throw fields.errorAt("code", "this part's 'code' holds no instruction");
      }
      forms.add(new PartForm(key, fields, mnemonic, offset, words));
      offset += 4 * words.length;
      if (offset > Limits.CODE_BYTES) {
        throw key.error("the code is larger than " + (Limits.CODE_BYTES >> 20) + " MiB");
      }
    }
    return forms;
  }

  /**
   * Gives each part its bytes, which are no other part's.
   *
   * @param shared the case's own expected values, which must hold whichever parts run
   */
  static List<Part> placeAll(
      List<PartForm> forms, AddressSpace space, List<ExpectedValues> shared, Path folder) {
    BitSet taken = new BitSet();
    shared.forEach(expected -> mark(expected.bytes(), taken));
    List<Part> parts = new ArrayList<>();
    for (PartForm form : forms) {
      Part part = form.place(space, folder);
      BitSet own = new BitSet();
      mark(part.writes(), own);
      if (own.intersects(taken)) {
        int clash = part.indices().filter(taken::get).findFirst().orElseThrow();
        throw form.key.error(
            parts.stream()
                .filter(other -> other.writes(clash))
                .findFirst()
                .map(other -> "this part shares bytes with '" + other.name() + "'; give it its own")
                .orElse("the case's 'expect' covers this part's bytes; move that into the part"));
      }
      taken.or(own);
      parts.add(part);
    }
    return List.copyOf(parts);
  }

  private static void mark(List<Part.Bytes> all, BitSet taken) {
    all.forEach(bytes -> bytes.starts().forEach(start -> taken.set(start, start + bytes.size())));
  }

  private static String mnemonic(Node key) {
    if (!key.text().matches("\\P{Cntrl}{1," + LONGEST_NAME + "}")) {
      throw key.mustBe("a part's name: one line of at most " + LONGEST_NAME + " characters");
    }
    String first = key.text().split(" ", 2)[0].replaceFirst("_(e32|e64|sdwa|dpp)$", "");
    if (Opcodes.find(first).isEmpty()) {
      throw key.error(
          "a part's name starts with the mnemonic that it is about, such as 'v_add_f32 with clamp'"
              + Spelling.closest(first, Opcodes.all().stream().map(Opcode::mnemonic).toList())
                  .map(near -> "; did you mean '" + near + "'?")
                  .orElse(""));
    }
    return first;
  }

  private Part place(AddressSpace space, Path folder) {
    List<ExpectedValues> expected =
        fields
            .find("expect")
            .map(expect -> ExpectedValues.readAll(expect, space, folder))
            .orElse(List.of());
    List<Part.Bytes> writes = new ArrayList<>();
    expected.forEach(each -> writes.addAll(each.bytes()));
    if (fields.has("writes")) {
      Fields named = fields.get("writes").names();
      for (String name : named.keys()) {
        Region region = space.region(named.key(name));
        for (Node item : named.get(name).oneOrMore()) {
          writes.add(bytes(item.fields(WRITES_KEYS), region, space));
        }
      }
    }
    if (writes.isEmpty()) {
      throw key.error("this part owns no bytes; give it 'expect' or 'writes'");
    }
    return new Part(
        key.text(),
        mnemonic,
        offset,
        offset + 4 * words.length,
        List.copyOf(writes),
        List.copyOf(expected));
  }

  private static Part.Bytes bytes(Fields fields, Region region, AddressSpace space) {
    int at = fields.integer("at", 0, region.size() - 1, 0);
    int rest = region.size() - at;
    int size = fields.integer("size", 1, rest, rest);
    int stride = fields.integer("stride", size, region.size(), region.size());
    return new Part.Bytes(
        space.memory().indexOf(region.address()) + at, size, stride, (rest - size) / stride + 1);
  }
}
