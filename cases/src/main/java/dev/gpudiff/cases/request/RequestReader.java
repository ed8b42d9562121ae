package dev.gpudiff.cases.request;

import dev.gpudiff.cases.Limits;
import dev.gpudiff.cases.synthesis.Block;
import dev.gpudiff.isa.Dim3;
import dev.gpudiff.isa.EntryState;
import dev.gpudiff.isa.EntryState.SystemSgpr;
import dev.gpudiff.isa.FloatMode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntSupplier;
import java.util.stream.Stream;

/** Reads the fields of a request. They are untagged, and each version only adds to them. */
public final class RequestReader {
  private static final int SIGNATURE = 0x4150_5335;
  private static final int NEWEST_KNOWN_VERSION = 64;
  private static final Set<Integer> WITHDRAWN_VERSIONS = Set.of(50, 58, 59, 60, 61);
  private static final int PARTIAL_GROUPS_SINCE = 3;
  private static final int SCRATCH_SINCE = 10;
  private static final int FLOAT_MODE_SINCE = 13;
  private static final int FALLBACKS_SINCE = 26;
  private static final List<String> STAGES =
      List.of(
          "compute",
          "vertex",
          "tessellation control",
          "tessellation evaluation",
          "geometry",
          "fragment",
          "local",
          "mesh");

  /** Fields at the end that only concern the host: the version that added them, and their size. */
  private record Ignored(int since, int bytes) {}

  private static final List<Ignored> BEFORE_PARTIAL_GROUPS = List.of(new Ignored(2, 1));
  private static final List<Ignored> BEFORE_SCRATCH = List.of(new Ignored(6, 1), new Ignored(9, 4));
  // Version 21 added a byte that its own writers may leave out, so it counts from 22.
  private static final List<Ignored> BEFORE_FALLBACKS =
      List.of(
          new Ignored(12, 1),
          new Ignored(16, 1),
          new Ignored(17, 5),
          new Ignored(18, 1),
          new Ignored(22, 1));
  private static final List<Ignored> LAST =
      List.of(
          new Ignored(32, 1),
          new Ignored(35, 1),
          new Ignored(36, 1),
          new Ignored(41, 1),
          new Ignored(44, 1),
          new Ignored(45, 5),
          new Ignored(48, 1),
          new Ignored(51, 1),
          new Ignored(52, 1),
          new Ignored(53, 1),
          new Ignored(54, 2),
          new Ignored(56, 8),
          new Ignored(57, 5),
          new Ignored(62, 1),
          new Ignored(64, 4));

  private final Payload in;
  private final int version;
  private final List<SystemSgpr> systemSgprs = new ArrayList<>();
  private FloatMode floatMode = FloatMode.DEFAULT;

  /** How many lanes the whole dispatch had along each axis; 0 if it was of whole workgroups. */
  private final int[] dispatchLanes = new int[3];

  private int scratchBytes;

  private RequestReader(byte[] bytes) {
    in = new Payload(bytes);
    if (in.u32("the signature") != SIGNATURE) {
      throw new RequestException("it does not start with the signature of a request");
    }
    version = in.u32("the version");
    if (version < 1 || WITHDRAWN_VERSIONS.contains(version)) {
      throw new RequestException(
          "it has version %s, and gpudiff reads those from 1 on, but for 50 and 58 to 61"
              .formatted(Integer.toUnsignedString(version)));
    }
  }

  /**
   * Reads a request. Bytes after the fields of its version are ignored, as forks add their own.
   *
   * @throws RequestException if it is malformed
   */
  public static Request read(byte[] bytes) {
    return new RequestReader(bytes).request();
  }

  private Request request() {
    int stage = in.u8("the stage");
    if (stage >= STAGES.size()) {
      throw new RequestException("damaged: there is no stage " + stage);
    }
    long address = in.u64("the code address");
    List<Integer> code = in.dwords("the code");
    in.skip("the header address", Long.BYTES);
    in.bytes("the header");
    return stage == 0 ? compute(address, code) : new Request.Graphics(STAGES.get(stage));
  }

  private Request compute(long address, List<Integer> code) {
    if (code.isEmpty() || code.size() > Limits.REQUEST_CODE_WORDS) {
      throw new RequestException(
          "its code must have from 1 to " + Limits.REQUEST_CODE_WORDS + " words");
    }
    int waveSize = in.u32("the wave size");
    if (waveSize != 32 && waveSize != 64) {
      throw new RequestException("the wave size is neither 32 nor 64");
    }
    List<Integer> userData = userData();
    if (!in.bool("the compute info")) {
      throw new RequestException("it is a compute shader with no workgroup size");
    }
    Dim3 workgroup = workgroup();
    int ldsBytes = Integer.BYTES * in.u32("the LDS size in dwords", 0, Limits.LDS_BYTES / 4);
    for (SystemSgpr sgpr : EnumSet.range(SystemSgpr.GROUP_ID_X, SystemSgpr.GROUP_INFO)) {
      if (in.bool("a group id or the group size")) {
        systemSgprs.add(sgpr);
      }
    }
    int localIds = Math.max(1, in.u32("the number of local ids", 0, 3));
    refuse("pixel info");
    refuse("vertex info");
    List<Block> memory = memory();
    readFloatMode();
    skipTarget();
    readTail();
    return new Request.Compute(
        address,
        code,
        waveSize,
        workgroup,
        ldsBytes,
        scratchBytes,
        new EntryState(userData, List.copyOf(systemSgprs), localIds, floatMode),
        memory,
        new Dim3(last(0, workgroup.x()), last(1, workgroup.y()), last(2, workgroup.z())));
  }

  private List<Integer> userData() {
    int first = in.u32("the first user SGPR", 0, Limits.USER_SGPRS);
    List<Integer> given = in.dwords("the user data");
    if (first + given.size() > Limits.USER_SGPRS) {
      throw new RequestException("its user data takes more than " + Limits.USER_SGPRS + " SGPRs");
    }
    return Stream.concat(Collections.nCopies(first, 0).stream(), given.stream()).toList();
  }

  private Dim3 workgroup() {
    IntSupplier axis = () -> in.u32("the workgroup size", 1, Limits.WORKGROUP_LANES);
    Dim3 size = new Dim3(axis.getAsInt(), axis.getAsInt(), axis.getAsInt());
    if (size.volume() > Limits.WORKGROUP_LANES) {
      throw new RequestException(
          "its workgroup has more than " + Limits.WORKGROUP_LANES + " lanes");
    }
    return size;
  }

  private List<Block> memory() {
    int count = in.count("the list of regions", 2 * Long.BYTES);
    if (count > Limits.REQUEST_REGIONS) {
      throw new RequestException("it has more than " + Limits.REQUEST_REGIONS + " regions");
    }
    List<Block> blocks = new ArrayList<>();
    while (blocks.size() < count) {
      blocks.add(new Block(in.u64("a region"), in.bytes("a region")));
    }
    return List.copyOf(blocks);
  }

  private int last(int axis, int whole) {
    int rest = Integer.remainderUnsigned(dispatchLanes[axis], whole);
    return rest == 0 ? whole : rest;
  }

  private void readFloatMode() {
    String field = "the float mode";
    if (version >= FLOAT_MODE_SINCE && in.bool(field)) {
      int bits = in.u32(field);
      floatMode =
          new FloatMode(
              bits & 3,
              bits >> 2 & 3,
              bits >> 4 & 3,
              bits >> 6 & 3,
              in.bool(field),
              in.bool(field),
              in.bool(field));
    }
  }

  /** What follows describes the host of the dump, and gpudiff has its own. */
  private void skipTarget() {
    in.skip("the target", 4 * Integer.BYTES);
    in.skip("the capabilities", Integer.BYTES * in.count("the capabilities", Integer.BYTES));
    for (int left = in.count("the extensions", Long.BYTES); left > 0; left--) {
      in.bytes("an extension");
    }
    in.bool("barycentrics");
    in.skip("the limits", 5 * Integer.BYTES);
    in.skip("the mesh limits", in.bool("the mesh limits") ? 11 * Integer.BYTES : 0);
    in.skip("the tessellation limits", in.bool("the tessellation limits") ? 7 * Integer.BYTES : 0);
    in.skip("the layout", 4 * Integer.BYTES);
    refuse("graphics context");
  }

  private void readTail() {
    skip(BEFORE_PARTIAL_GROUPS);
    for (int axis = 0; axis < 3 && version >= PARTIAL_GROUPS_SINCE; axis++) {
      dispatchLanes[axis] = in.u32("the partial groups");
    }
    skip(BEFORE_SCRATCH);
    if (version >= SCRATCH_SINCE) {
      int most = Limits.SCRATCH_BYTES_PER_LANE / Integer.BYTES;
      scratchBytes = Integer.BYTES * in.u32("the scratch size in dwords", 0, most);
    }
    if (scratchBytes > 0) {
      systemSgprs.add(SystemSgpr.SCRATCH_OFFSET);
    }
    // The rest only shows that the file is whole, which cannot be told of a newer version.
    if (version > NEWEST_KNOWN_VERSION) {
      return;
    }
    skip(BEFORE_FALLBACKS);
    if (version >= FALLBACKS_SINCE) {
      in.skip("the linked calls", Integer.BYTES * in.count("the linked calls", Integer.BYTES));
    }
    skip(LAST);
  }

  private void skip(List<Ignored> fields) {
    fields.stream()
        .filter(field -> version >= field.since)
        .forEach(field -> in.skip("the fields of version " + field.since, field.bytes));
  }

  private void refuse(String field) {
    if (in.bool("the " + field)) {
      throw new RequestException("damaged: it is a compute shader, yet has " + field);
    }
  }
}
