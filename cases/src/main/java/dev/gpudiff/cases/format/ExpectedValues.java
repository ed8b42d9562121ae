package dev.gpudiff.cases.format;

import dev.gpudiff.cases.Expectation;
import dev.gpudiff.cases.Limits;
import dev.gpudiff.cases.Part;
import dev.gpudiff.cases.Region;
import dev.gpudiff.cases.yaml.Fields;
import dev.gpudiff.cases.yaml.Node;
import dev.gpudiff.isa.image.Image;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** An entry of {@code expect}: values that lie in the output from {@code start}. */
record ExpectedValues(int start, Values values, Tolerance tolerance) implements Expectation {
  private static final List<String> KEYS =
      Values.keysAnd(Values.KEYS, "at", "ulp", "piglit-ulp", "within", "fields", "margin");

  static List<ExpectedValues> readAll(Node expect, AddressSpace space, Path folder) {
    Fields named = expect.names();
    List<ExpectedValues> all = new ArrayList<>();
    long total = 0;
    for (String name : named.keys()) {
      Region region = space.region(named.key(name));
      List<Node> items = named.get(name).oneOrMore();
      if (items.isEmpty()) {
        throw named
            .get(name)
            .error("nothing is expected of '" + name + "'; give values, or remove it");
      }
      for (Node item : items) {
        ExpectedValues expected = read(item.fields(KEYS), region, space, folder);
        total += expected.values.bytes().length;
        if (total > Limits.MEMORY_BYTES) {
          throw item.error(AddressSpace.TOO_LARGE + ", and so are its expected values");
        }
        all.add(expected);
      }
    }
    return all;
  }

  private static ExpectedValues read(
      Fields fields, Region region, AddressSpace space, Path folder) {
    String kind = fields.oneOf(Values.KEYS);
    Image image = region.images().isEmpty() ? null : region.images().get(0);
    Values values =
        Picture.texels(kind, fields.get(kind), folder, image)
            .map(texels -> new Values(ElementType.U8, texels, new BitSet()))
            .orElseGet(() -> Values.read(kind, fields.get(kind), folder));
    if (values.skipped().cardinality() == values.count()) {
      throw fields.errorAt(kind, "no value is expected here, so nothing would be checked");
    }
    int at = fields.integer("at", 0, region.size() - 1, 0);
    if (values.bytes().length > region.size() - at) {
      throw fields.errorAt(
          kind,
          "the expected values end at byte %d, but '%s' has %d bytes"
              .formatted(at + values.bytes().length, region.name(), region.size()));
    }
    return new ExpectedValues(
        space.memory().indexOf(region.address()) + at,
        values,
        Tolerance.read(fields, values.type()));
  }

  /** Returns the runs of bytes of which it expects something. */
  List<Part.Bytes> bytes() {
    int size = values.type().size();
    BitSet skipped = values.skipped();
    List<Part.Bytes> runs = new ArrayList<>();
    for (int first = skipped.nextClearBit(0); first < values.count(); ) {
      int end = skipped.nextSetBit(first) < 0 ? values.count() : skipped.nextSetBit(first);
      runs.add(new Part.Bytes(start + first * size, (end - first) * size));
      first = skipped.nextClearBit(end);
    }
    return runs;
  }

  @Override
  public List<Miss> check(byte[] output) {
    ElementType type = values.type();
    List<Miss> misses = new ArrayList<>();
    for (int element = 0; element < values.count(); element++) {
      int offset = element * type.size();
      long wanted = type.load(values.bytes(), offset);
      long actual = type.load(output, start + offset);
      if (!values.skipped().get(element) && !tolerance.accepts(type, wanted, actual)) {
        misses.add(new Miss(start + offset, type.size(), wanted, actual, tolerance.describe()));
      }
    }
    return misses;
  }
}
