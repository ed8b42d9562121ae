package dev.gpudiff.harness.side.pair;

import dev.gpudiff.cases.InputException;
import dev.gpudiff.cases.InputFiles;
import dev.gpudiff.cases.format.Sizes;
import dev.gpudiff.cases.yaml.Fields;
import dev.gpudiff.cases.yaml.Node;
import dev.gpudiff.cases.yaml.YamlReader;
import dev.gpudiff.isa.Dim3;
import dev.gpudiff.spirv.reflect.DataType;
import dev.gpudiff.spirv.reflect.ShaderInterface;
import dev.gpudiff.spirv.reflect.ShaderInterface.Constant;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiPredicate;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/** A side file: what the user says of a module's inputs. Its faults are {@link InputException}s. */
public final class Inputs {
  static final String BUFFER = "buffer";
  static final String IMAGE = "image or sampler";
  static final String CONSTANT = "constant";
  static final String MEMBER = "member";

  private static final int FORMAT = 1;
  private static final List<String> KEYS =
      List.of(
          "format",
          "about",
          "entry",
          "seed",
          "search",
          "undefined",
          "tolerance",
          "groups",
          "specialization",
          "push-constants",
          "buffers",
          "images");

  private static final String EACH_OF = "each-of";
  private static final int MOST_COMBINATIONS = 64;

  /** Leaves everything to the defaults. */
  public static final Inputs NONE = parse("", "{}", Path.of("")).get(0);

  private final Fields fields;
  private final Path folder;
  private final boolean mayLoosen;

  /** Says whether another module that the file covers has a thing of some kind and name. */
  private final BiPredicate<String, String> isElsewhere;

  private Inputs(
      Fields fields, Path folder, boolean mayLoosen, BiPredicate<String, String> isElsewhere) {
    this.fields = fields;
    this.folder = folder;
    this.mayLoosen = mayLoosen;
    this.isElsewhere = isElsewhere;
  }

  /** Reads a file that gives one value for each thing. */
  public static Inputs read(Path file) {
    List<Inputs> all = readAll(file);
    if (all.size() > 1) {
      throw new InputException(file + ": '" + EACH_OF + "' is for spv: sides; give one value");
    }
    return all.get(0);
  }

  /** Returns each combination of the values that a file lists. */
  static List<Inputs> readAll(Path file) {
    return parse(file.toString(), InputFiles.text(file), file.resolveSibling(""));
  }

  static List<Inputs> parse(String file, String text, Path folder) {
    Node root = YamlReader.read(file, text, "a side file");
    Optional<Node> version = root.names().find("format");
    if (version.isPresent() && version.get().integer(1, Integer.MAX_VALUE) > FORMAT) {
      throw version.get().error("this gpudiff reads up to format " + FORMAT + "; use a newer one");
    }
    root.fields(KEYS).find("entry").ifPresent(Node::text);
    List<Node> combinations = new ArrayList<>();
    combine(root, combinations);
    return combinations.stream()
        .map(each -> new Inputs(each.fields(KEYS), folder, true, (what, name) -> false))
        .toList();
  }

  private static void combine(Node root, List<Node> combinations) {
    Optional<Node> open =
        root.all().filter(node -> node.isMapping() && node.names().has(EACH_OF)).findFirst();
    if (open.isEmpty()) {
      combinations.add(root);
      return;
    }
    Node values = open.get().fields(List.of(EACH_OF)).get(EACH_OF);
    if (values.list().isEmpty()) {
      throw values.error("'" + EACH_OF + "' needs at least one value");
    }
    for (Node value : values.list()) {
      if (combinations.size() == MOST_COMBINATIONS) {
        throw values.error(
            "the lists make more than " + MOST_COMBINATIONS + " combinations; list fewer values");
      }
      combine(root.replacing(open.get(), value), combinations);
    }
  }

  /** Returns it as a file that only head has, which cannot allow a tolerance. */
  Inputs ofHeadAlone() {
    return new Inputs(fields, folder, false, isElsewhere);
  }

  /**
   * Returns it as a file that covers other modules too, in which its entries may find their use.
   */
  Inputs sharedWith(BiPredicate<String, String> others) {
    return new Inputs(fields, folder, mayLoosen, others);
  }

  boolean isOfHeadAlone() {
    return !mayLoosen;
  }

  /** Returns a buffer's own tolerance, or else the one for all, if that suits it. */
  Optional<Node> tolerance(Fields buffer, BooleanSupplier holdsRoundedFloats) {
    Optional<Node> forAll = fields.find("tolerance");
    forAll.ifPresent(node -> node.fields(List.of("ulp")).get("ulp").integer(0, Integer.MAX_VALUE));
    return buffer
        .find("tolerance")
        .or(() -> forAll.filter(node -> holdsRoundedFloats.getAsBoolean()))
        .filter(node -> mayLoosen);
  }

  /** Returns the number that undefined values are given, or 0 to leave them to the driver. */
  int undefined() {
    return fields.integer("undefined", 1, Integer.MAX_VALUE, 0);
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
    return fields.bool("search", true);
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
    if (set == ShaderInterface.BY_ADDRESS) {
      return Stream.concat(
              own.stream().filter(name -> !name.matches("\\d*")), Stream.of("address." + binding))
          .toList();
    }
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
  void requireKnown(List<PlainModule> modules) {
    List<Map<String, List<String>>> names = modules.stream().map(PlainModule::names).toList();
    new TreeMap<>(Map.of("images", IMAGE, "buffers", BUFFER, "specialization", CONSTANT))
        .forEach(
            (key, what) ->
                fields
                    .find(key)
                    .ifPresent(
                        section ->
                            requireKnown(
                                section.names(),
                                what,
                                names.stream()
                                    .flatMap(own -> own.getOrDefault(what, List.of()).stream())
                                    .distinct()
                                    .toList())));
    entry()
        .ifPresent(
            entry ->
                entry.choice(
                    modules.stream()
                        .map(module -> module.shader().entryPoint())
                        .distinct()
                        .toList()));
  }

  void requireKnown(Fields entries, String what, Collection<String> known) {
    for (String key : entries.keys()) {
      if (!known.contains(key) && !isElsewhere.test(what, key)) {
        throw entries.key(key).unknown(what, known);
      }
    }
  }
}
