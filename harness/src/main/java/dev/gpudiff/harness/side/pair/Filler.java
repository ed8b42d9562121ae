package dev.gpudiff.harness.side.pair;

import dev.gpudiff.cases.format.ElementType;
import dev.gpudiff.cases.format.Values;
import dev.gpudiff.cases.yaml.Fields;
import dev.gpudiff.cases.yaml.Node;
import dev.gpudiff.spirv.reflect.DataType;
import dev.gpudiff.spirv.reflect.DataType.Array;
import dev.gpudiff.spirv.reflect.DataType.Member;
import dev.gpudiff.spirv.reflect.DataType.Scalar;
import dev.gpudiff.spirv.reflect.DataType.Struct;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;

/** Fills one block with seeded values that suit its members, or with those of a side file. */
final class Filler {
  /** The keys of a side file that say what a block holds. */
  static final List<String> KEYS =
      Stream.concat(Values.KEYS.stream(), Stream.of("fill", "range", "members")).toList();

  /** Not zero, so that a store of zero to padding shows. */
  private static final byte PADDING = (byte) 0xa5;

  /** An array longer than any vector holds data. All else is taken for a parameter. */
  static final int LONGEST_VECTOR = 4;

  private final byte[] bytes;
  private final Fields given;
  private final SyntheticValues synthetic;
  private final Map<String, Optional<ToLongFunction<ElementType>>> members = new HashMap<>();

  private Filler(int size, Fields given, SyntheticValues synthetic) {
    bytes = new byte[size];
    Arrays.fill(bytes, PADDING);
    this.given = given;
    this.synthetic = synthetic;
  }

  /**
   * Returns a block's bytes.
   *
   * @param views its types; where they disagree, the first holds
   * @param inputs the file that {@code given} is from
   */
  static byte[] fill(
      List<Struct> views, int size, SyntheticValues synthetic, Fields given, Inputs inputs) {
    Filler filler = new Filler(size, given, synthetic);
    given
        .find("members")
        .map(Node::names)
        .ifPresent(named -> inputs.requireKnown(named, Inputs.MEMBER, memberNames(views)));
    given.atMostOneOf(List.of("fill", "range"));
    given.find("fill").ifPresent(filler::repeat);
    for (int i = views.size() - 1; i >= 0; i--) {
      filler.members.clear();
      synthetic.restart();
      filler.fill(views.get(i), 0, false, given.find("range").map(synthetic::within));
    }
    given
        .atMostOneOf(Values.KEYS)
        .ifPresent(key -> overlay(filler.bytes, given, key, inputs.folder()));
    return filler.bytes;
  }

  static Set<String> memberNames(List<Struct> views) {
    Set<String> names = new TreeSet<>();
    Set<DataType> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    Deque<DataType> pending = new ArrayDeque<>(views);
    while (!pending.isEmpty()) {
      DataType type = pending.remove();
      if (type instanceof Array array) {
        pending.add(array.element());
      } else if (type instanceof Struct struct && seen.add(struct)) {
        struct.members().forEach(member -> names.add(member.name()));
        struct.members().forEach(member -> pending.add(member.type()));
      }
    }
    return names;
  }

  private void repeat(Node dword) {
    long bits = dword.bits(Integer.SIZE);
    for (int at = 0; at < bytes.length; at += Integer.BYTES) {
      ElementType.U32.store(bytes, at, bits);
    }
  }

  /** Writes the values under a key over the start of some bytes. */
  static void overlay(byte[] bytes, Fields given, String key, Path folder) {
    byte[] values = Values.definite(key, given.get(key), folder);
    if (values.length > bytes.length) {
      throw given.errorAt(
          key,
          "the values take " + values.length + " bytes, and there is room for " + bytes.length);
    }
    System.arraycopy(values, 0, bytes, 0, values.length);
  }

  private void fill(
      DataType type, int offset, boolean isData, Optional<ToLongFunction<ElementType>> source) {
    if (type instanceof Scalar scalar) {
      ElementType element = elementType(scalar);
      if (source.isPresent()) {
        element.store(bytes, offset, source.get().applyAsLong(element));
      } else if (!given.has("fill")) {
        element.store(
            bytes, offset, isData ? synthetic.datum(element) : synthetic.parameter(element));
      }
    } else if (type instanceof DataType.Address address) {
      ElementType.U64.store(bytes, offset, address.nominal());
    } else if (type instanceof Array array) {
      int length = array.lengthIn(bytes.length - offset);
      boolean holdsData = isData || array.length() == 0 || length > LONGEST_VECTOR;
      for (int i = 0; i < length; i++) {
        fill(array.element(), offset + i * array.stride(), holdsData, source);
      }
    } else {
      for (Member member : ((Struct) type).members()) {
        if (member.holdsData()) {
          fill(
              member.type(),
              offset + member.offset(),
              isData,
              sourceOf(member.name()).or(() -> source));
        }
      }
    }
  }

  private Optional<ToLongFunction<ElementType>> sourceOf(String member) {
    return members.computeIfAbsent(
        member,
        name -> given.find("members").flatMap(all -> all.names().find(name)).map(this::source));
  }

  /** A list gives a member's scalars in the order of memory, and starts again when it runs out. */
  private ToLongFunction<ElementType> source(Node node) {
    if (node.isMapping()) {
      return synthetic.within(node.fields(List.of("range")).get("range"));
    }
    List<Node> values = node.oneOrMore();
    if (values.isEmpty()) {
      throw node.mustBe("a number, a list of numbers, or {range: [LEAST, MOST]}");
    }
    Deque<Node> turns = new ArrayDeque<>(values);
    return type -> {
      turns.addLast(turns.removeFirst());
      return type.parse(turns.getLast());
    };
  }

  static ElementType elementType(Scalar scalar) {
    String letter =
        switch (scalar.kind()) {
          case FLOAT -> scalar.size() > 1 ? "F" : "U";
          case SIGNED -> "I";
          case UNSIGNED, BOOL -> "U";
        };
    return ElementType.valueOf(letter + scalar.size() * Byte.SIZE);
  }
}
