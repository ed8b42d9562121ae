package dev.gpudiff.cases.format;

import dev.gpudiff.cases.Limits;
import dev.gpudiff.cases.yaml.Fields;
import dev.gpudiff.cases.yaml.Node;
import dev.gpudiff.isa.Arch;
import dev.gpudiff.isa.Assembler;
import dev.gpudiff.isa.AssemblyException;
import dev.gpudiff.isa.Code;
import dev.gpudiff.isa.Dim3;
import dev.gpudiff.isa.EntryState;
import dev.gpudiff.isa.EntryState.SystemSgpr;
import dev.gpudiff.isa.FloatMode;
import dev.gpudiff.isa.Program;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A program given as assembly or as machine words, with its entry state spelled out. */
final class AssemblyForm implements Form {
  /** The keys that only this form has. */
  static final List<String> KEYS =
      List.of(
          "code",
          "words",
          "parts",
          "ending",
          "user-data",
          "wave",
          "lds",
          "float-mode",
          "functions",
          "system-sgprs",
          "local-ids",
          "last-workgroup",
          "code-address");

  private static final int VGPRS = 256;
  private static final Pattern COMMENT = Pattern.compile("(?m);|//|^#");
  private static final List<SystemSgpr> GROUP_IDS =
      List.of(SystemSgpr.GROUP_ID_X, SystemSgpr.GROUP_ID_Y, SystemSgpr.GROUP_ID_Z);
  private static final List<String> MODE_KEYS =
      List.of(
          "round", "round16-64", "denorm32", "denorm16-64", "ieee", "dx10-clamp", "fp16-overflow");

  private static final List<String> SYSTEM_SGPRS =
      Arrays.stream(SystemSgpr.values()).map(CaseText::keyOf).toList();
  // In the order of the MODE register's values.
  static final List<String> ROUNDINGS = List.of("nearest-even", "up", "down", "zero");
  static final List<String> DENORMALS = List.of("flush", "keep-inputs", "keep-results", "keep");

  private final Fields fields;
  private final Path folder;
  private final Arch arch;
  private final int waveSize;
  private final List<PartForm> parts;
  private final int[] words;

  AssemblyForm(Fields fields, Arch arch, Path folder) {
    this.fields = fields;
    this.folder = folder;
    this.arch = arch;
    waveSize = 32 << fields.find("wave").map(wave -> wave.choice(List.of("32", "64"))).orElse(0);
    if (fields.has("parts")) {
      fields.refuse(List.of("words", "functions"), "cannot go with 'parts', whose code moves");
      int[] shared = fields.find("code").map(this::assemble).orElse(new int[0]);
      parts = PartForm.readAll(fields.get("parts"), 4 * shared.length, this::assemble);
      words =
          Stream.of(
                  Stream.of(shared),
                  parts.stream().map(PartForm::words),
                  fields.find("ending").map(this::assemble).stream(),
                  Stream.of(new Assembler(arch, waveSize).assemble("s_endpgm")))
              .flatMap(pieces -> pieces)
              .flatMapToInt(Arrays::stream)
              .toArray();
      return;
    }
    fields.refuse(List.of("ending"), "runs after 'parts', and there are none; add it to 'code'");
    parts = List.of();
    String key = fields.has("code") ? "code" : "words";
    words =
        fields.has("code")
            ? assemble(fields.get(key))
            : fields.get(key).list().stream().mapToInt(word -> (int) word.unsigned(32)).toArray();
    if (words.length == 0) {
      throw fields.errorAt(
          key, "'" + key + "' holds no instruction; the shortest program is s_endpgm");
    }
  }

  @Override
  public List<PartForm> parts() {
    return parts;
  }

  @Override
  public int waveSize() {
    return waveSize;
  }

  @Override
  public Dim3 workgroup() {
    return fields.find("workgroup").map(Sizes::workgroup).orElse(new Dim3(waveSize, 1, 1));
  }

  @Override
  public int scratchBytesPerLane() {
    return (int)
        AddressSpace.alignUp(fields.integer("scratch", 0, Limits.SCRATCH_BYTES_PER_LANE, 0), 4);
  }

  @Override
  public List<AddressSpace.SystemRegion> systemRegions() {
    return List.of(
        new AddressSpace.SystemRegion(AddressSpace.CODE, 4 * words.length)
            .at(fields.find("code-address")));
  }

  @Override
  public Program load(AddressSpace space, Dim3 groups) {
    ByteBuffer bytes = Datum.littleEndian(4 * words.length);
    bytes.asIntBuffer().put(words);
    space.write(AddressSpace.CODE, bytes.array());
    FloatMode mode =
        fields.find("float-mode").map(AssemblyForm::floatMode).orElse(FloatMode.DEFAULT);
    return new Program(
        new Code(arch, words, space.address(AddressSpace.CODE), 0, functions()),
        waveSize,
        workgroup(),
        VGPRS,
        fields.integer("lds", 0, Limits.LDS_BYTES, 0),
        scratch(space),
        new EntryState(userData(space), systemSgprs(), fields.integer("local-ids", 1, 3, 3), mode),
        lastWorkgroup());
  }

  private Dim3 lastWorkgroup() {
    Dim3 whole = workgroup();
    Dim3 last = fields.find("last-workgroup").map(Sizes::workgroup).orElse(whole);
    if (last.x() > whole.x() || last.y() > whole.y() || last.z() > whole.z()) {
      throw fields.errorAt("last-workgroup", "is larger than 'workgroup' along an axis");
    }
    return last;
  }

  private List<SystemSgpr> systemSgprs() {
    if (!fields.has("system-sgprs")) {
      return GROUP_IDS;
    }
    List<SystemSgpr> sgprs = new ArrayList<>();
    for (Node item : items("system-sgprs")) {
      SystemSgpr sgpr = SystemSgpr.values()[item.choice(SYSTEM_SGPRS)];
      if (sgprs.contains(sgpr)) {
        throw item.error("'" + item.text() + "' is listed twice; keep one");
      }
      sgprs.add(sgpr);
    }
    return List.copyOf(sgprs);
  }

  private int[] assemble(Node code) {
    // In lines that YAML has joined, a comment would swallow all the code after it.
    if (!code.isScalar() || code.isJoined() && COMMENT.matcher(code.text()).find()) {
      throw code.needsBar();
    }
    try {
      return new Assembler(arch, waveSize).assemble(code.text());
    } catch (AssemblyException e) {
      if (code.isJoined()) {
        throw code.needsBar();
      }
      throw code.errorInText(
          e.line(),
          fields.bool("private", false)
              ? "this line does not assemble; remove 'private' to have it quoted"
              : String.valueOf(e.getMessage()));
    }
  }

  private List<Integer> functions() {
    List<Integer> offsets = new ArrayList<>();
    for (Node item : items("functions")) {
      int offset = item.integer(0, 4 * words.length - 4);
      if (offset % 4 != 0) {
        throw item.mustBe("the byte offset of an instruction, a multiple of 4");
      }
      offsets.add(offset);
    }
    return List.copyOf(offsets);
  }

  private List<Integer> userData(AddressSpace space) {
    List<Integer> sgprs = new ArrayList<>();
    for (Node item : items("user-data")) {
      Datum datum = Datum.read(item, folder);
      if (datum.size() == 0 || datum.size() % 4 != 0) {
        throw item.error(
            "user data fills whole SGPRs of 4 bytes, and this item has " + datum.size());
      }
      if (sgprs.size() + datum.size() / 4 > Limits.USER_SGPRS) {
        throw item.error(
            "user data is limited to "
                + Limits.USER_SGPRS
                + " SGPRs; move the rest to a 'table' in memory");
      }
      Arrays.stream(Datum.dwords(datum.resolve(space))).forEach(sgprs::add);
    }
    return List.copyOf(sgprs);
  }

  private List<Node> items(String key) {
    return fields.find(key).map(Node::list).orElse(List.of());
  }

  private static FloatMode floatMode(Node node) {
    Fields mode = node.fields(MODE_KEYS);
    FloatMode usual = FloatMode.DEFAULT;
    int round = choice(mode, "round", ROUNDINGS, usual.round32());
    return new FloatMode(
        round,
        choice(mode, "round16-64", ROUNDINGS, round),
        choice(mode, "denorm32", DENORMALS, usual.denorm32()),
        choice(mode, "denorm16-64", DENORMALS, usual.denorm16And64()),
        mode.bool("dx10-clamp", usual.dx10Clamp()),
        mode.bool("ieee", usual.ieee()),
        mode.bool("fp16-overflow", usual.fp16Overflow()));
  }

  private static int choice(Fields fields, String key, List<String> words, int fallback) {
    return fields.find(key).map(node -> node.choice(words)).orElse(fallback);
  }
}
