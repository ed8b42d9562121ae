package dev.gpudiff.harness.side.pair;

import dev.gpudiff.cases.InputException;
import dev.gpudiff.cases.InputFiles;
import dev.gpudiff.cases.format.Sizes;
import dev.gpudiff.cases.yaml.Fields;
import dev.gpudiff.cases.yaml.Node;
import dev.gpudiff.cases.yaml.YamlReader;
import dev.gpudiff.isa.Dim3;
import dev.gpudiff.spirv.reflect.DataType;
import dev.gpudiff.spirv.reflect.ShaderInterface.Constant;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A side file: what the user says of a module's inputs. Its faults are {@link InputException}s. */
public final class Inputs {
  private static final int FORMAT = 1;
  private static final List<String> KEYS =
      List.of(
          "format",
          "about",
          "entry",
          "seed",
          "search",
          "groups",
          "specialization",
          "push-constants",
          "buffers",
          "images");

  /** Leaves everything to the defaults. */
  public static final Inputs NONE = parse("", "{}", Path.of(""));

  private final Fields fields;
  private final Path folder;

  private Inputs(Fields fields, Path folder) {
    this.fields = fields;
    this.folder = folder;
  }

  public static Inputs read(Path file) {
    return parse(file.toString(), InputFiles.text(file), file.resolveSibling(""));
  }

  static Inputs parse(String file, String text, Path folder) {
    Node root = YamlReader.read(file, text, "a side file");
    Optional<Node> version = root.names().find("format");
    if (version.isPresent() && version.get().integer(1, Integer.MAX_VALUE) > FORMAT) {
      throw version.get().error("this gpudiff reads up to format " + FORMAT + "; use a newer one");
    }
    return new Inputs(root.fields(KEYS), folder);
  }

  public Optional<String> about() {
    return fields.find("about").map(about -> about.text().strip());
  }

  /** Returns the folder that its paths are relative to. */
  Path folder() {
    return folder;
  }

  Optional<Node> entry() {
    return fields.find("entry");
  }

  long seed() {
    return fields.find("seed").map(seed -> seed.bits(Long.SIZE)).orElse(0L);
  }

  /** Returns whether gpudiff may try other values for all that the file leaves open. */
  boolean allowsSearch() {
    return fields.find("search").map(Node::bool).orElse(true);
  }

  Optional<Dim3> groups() {
    return fields.find("groups").map(Sizes::groups);
  }

  Optional<Node> pushConstants() {
    return fields.find("push-constants");
  }

  /** Returns what is said of the buffer that goes by these names. */
  Optional<Node> buffer(List<String> names) {
    return find("buffers", names);
  }

  /** Returns what is said of the image, sampler or texel buffer that goes by these names. */
  Optional<Node> image(List<String> names) {
    return find("images", names);
  }

  /** Returns the names by which a side file knows a binding, after those of its variable. */
  static List<String> namesOf(List<String> own, int set, int binding) {
    return Stream.concat(
            own.stream(), Stream.of(set + "." + binding, set == 0 ? Integer.toString(binding) : ""))
        .filter(name -> !name.isEmpty())
        .toList();
  }

  /** Returns the dword that a constant is given. */
  Optional<Integer> valueOf(Constant constant) {
    return find("specialization", namesOf(constant)).map(value -> dword(constant.type(), value));
  }

  static List<String> namesOf(Constant constant) {
    return Stream.of(constant.name(), Integer.toUnsignedString(constant.id()))
        .filter(name -> !name.isEmpty())
        .toList();
  }

  private static int dword(DataType.Scalar type, Node value) {
    if (type.kind() == DataType.Kind.BOOL) {
      return value.bool() ? 1 : 0;
    }
    if (type.size() != Integer.BYTES) {
      throw value.error("only a constant of 32 bits can be set; change its default in the module");
    }
    return (int) Filler.elementType(type).parse(value);
  }

  private Optional<Node> find(String section, List<String> names) {
    return fields
        .find(section)
        .map(Node::names)
        .flatMap(all -> all.atMostOneOf(names).map(all::get));
  }

  /** Refuses an entry that names nothing in the modules, since it would be ignored. */
  void requireKnown(List<String> buffers, List<String> images, List<String> constants) {
    fields
        .find("images")
        .ifPresent(section -> requireKnown(section.names(), "image or sampler", images));
    fields.find("buffers").ifPresent(section -> requireKnown(section.names(), "buffer", buffers));
    fields
        .find("specialization")
        .ifPresent(section -> requireKnown(section.names(), "constant", constants));
  }

  static void requireKnown(Fields entries, String what, Collection<String> known) {
    for (String key : entries.keys()) {
      if (!known.contains(key)) {
        throw entries.key(key).unknown(what, known);
      }
    }
  }
}
