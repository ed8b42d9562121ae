package dev.gpudiff.cases.importer;

import dev.gpudiff.cases.Case;
import dev.gpudiff.cases.InputException;
import dev.gpudiff.cases.format.CaseFiles;
import dev.gpudiff.cases.format.CaseText;
import dev.gpudiff.cases.request.Request;
import dev.gpudiff.cases.synthesis.Sketch;
import dev.gpudiff.cases.synthesis.Synthesised;
import dev.gpudiff.isa.Dim3;
import dev.gpudiff.isa.EntryState.SystemSgpr;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** The case of a dumped compute shader. */
final class RequestCase {
  /** Several workgroups test the group ids, and many lanes only take longer. */
  private static final int ENOUGH_LANES = 512;

  private final Request.Compute request;
  private final RequestImport.Options options;

  private RequestCase(Request.Compute request, RequestImport.Options options) {
    this.request = request;
    this.options = options;
  }

  /**
   * Makes up the memory and the group counts that a dump lacks.
   *
   * @throws InputException if the request asks for more than a case may hold
   */
  static MadeCase of(String name, Request.Compute request, RequestImport.Options options) {
    return new RequestCase(request, options)
        .make(name, sketch -> List.of(options.synthesis().complete(sketch)))
        .get(0);
  }

  /** Returns that case, and those on other memory that run other code. */
  static List<MadeCase> several(
      String name, Request.Compute request, RequestImport.Options options) {
    return new RequestCase(request, options).make(name, options.synthesis()::completeInSeveralWays);
  }

  private List<MadeCase> make(String name, Function<Sketch, List<Synthesised>> search) {
    Dim3 groups = options.groups().orElseGet(this::severalGroups);
    List<MadeCase> made = on(name, groups, search);
    if (options.groups().isPresent()
        || groups.equals(Dim3.ONE)
        || made.get(0).judgedShare() > 0.5) {
      return made;
    }
    // Made-up pitches and offsets may send the workgroups to the same bytes.
    List<MadeCase> alone = on(name, Dim3.ONE, search);
    return alone.get(0).judgedShare() > made.get(0).judgedShare() ? alone : made;
  }

  private Dim3 severalGroups() {
    int[] counts = {1, 1, 1};
    int lanes = request.workgroup().volume();
    for (int axis = 0; axis < counts.length; axis++) {
      boolean enabled = request.entry().systemSgprs().contains(SystemSgpr.values()[axis]);
      if (enabled && (axis == 0 || 2 * lanes <= ENOUGH_LANES)) {
        counts[axis] = 2;
        lanes *= 2;
      }
    }
    return new Dim3(counts[0], counts[1], counts[2]);
  }

  private List<MadeCase> on(String name, Dim3 groups, Function<Sketch, List<Synthesised>> search) {
    Case skeleton = CaseFiles.parse(name, program("", groups).toString());
    return search.apply(new Sketch(skeleton, request.memory(), List.of(), List.of())).stream()
        .map(found -> with(found, groups))
        .toList();
  }

  private MadeCase with(Synthesised found, Dim3 groups) {
    String about = "A dumped shader on made-up memory: " + found.account() + ".";
    CaseText text = program(about, groups);
    if (!found.jumpTargets().isEmpty()) {
      text.set("functions", found.jumpTargets());
    }
    return new MadeCase(found.finish(text), found.account(), found.soFar(), departures());
  }

  private CaseText program(String about, Dim3 groups) {
    CaseText text =
        new CaseText(about)
            .set("private", options.isPrivate())
            .set("arch", options.arch())
            .set("wave", request.waveSize())
            .size("workgroup", request.workgroup())
            .size("groups", groups)
            .set("lds", request.ldsBytes())
            .set("scratch", request.scratchBytesPerLane())
            .entry(request.entry());
    if (!request.lastWorkgroup().equals(request.workgroup())) {
      text.size("last-workgroup", request.lastWorkgroup());
    }
    if (keepsAddress()) {
      text.set("code-address", "0x" + Long.toHexString(request.address()));
    }
    return text.words("words", request.code());
  }

  private boolean keepsAddress() {
    return request.address() % Integer.BYTES == 0
        && isFree(request.address(), (long) Integer.BYTES * request.code().size());
  }

  private List<String> departures() {
    List<String> departures = new ArrayList<>();

    if (!keepsAddress()) {
      departures.add("its code is moved from an address that a case cannot use");
    }
    if (!request.memory().stream().allMatch(each -> isFree(each.address(), each.bytes().length))) {
      departures.add("lacks dumped memory at an address that a case cannot use");
    }
    return departures;
  }

  private static boolean isFree(long address, long size) {
    return CaseText.isFreeBase(address)
        && CaseText.isFreeBase(address + size)
        && Long.compareUnsigned(address, address + size) <= 0;
  }
}
