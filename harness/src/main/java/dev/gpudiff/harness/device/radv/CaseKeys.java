package dev.gpudiff.harness.device.radv;

import dev.gpudiff.cases.format.ImageItem;
import dev.gpudiff.harness.job.Job;
import dev.gpudiff.harness.job.Resource;
import dev.gpudiff.isa.Dim3;
import dev.gpudiff.isa.FloatMode;
import dev.gpudiff.isa.image.ImageDescriptor;
import dev.gpudiff.protocol.SamplerState;
import dev.gpudiff.results.Labels;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.OptionalLong;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A {@link GuestLaunch} as lines of a case file, but for the code and the job's own buffers. */
public final class CaseKeys {
  private static final String UNUSED = "{u32: [0, 0, 0, 0]}";

  private CaseKeys() {}

  /** Returns the top-level keys that say how the program starts. */
  public static List<String> program(Executable executable, Job job) {
    List<String> lines = new ArrayList<>();
    lines.add("wave: " + executable.waveSize());
    lines.add("workgroup: " + size(executable.workgroup()));
    lines.add("groups: " + size(job.groups()));
    if (executable.ldsBytes() > 0) {
      lines.add("lds: " + executable.ldsBytes());
    }
    if (executable.scratchBytesPerLane() > 0) {
      lines.add("scratch: " + executable.scratchBytesPerLane());
    }
    if (!executable.floatMode().equals(FloatMode.DEFAULT)) {
      lines.add("float-mode: " + floatMode(executable.floatMode()));
    }
    lines.add("user-data: " + list(userData(executable, job)));
    lines.add(
        "system-sgprs: "
            + list(
                executable.systemSgprs().stream()
                    .map(sgpr -> sgpr.name().toLowerCase(Locale.ROOT).replace('_', '-'))));
    return lines;
  }

  /**
   * Returns the driver's regions, to stand under {@code memory}; they are not indented.
   *
   * @param regions the name of the region that holds the job's buffer of each index
   */
  public static List<String> tables(Executable executable, Job job, IntFunction<String> regions) {
    List<String> lines = new ArrayList<>();
    // An image's item takes two places, of which the second stays empty.
    List<String> places = new ArrayList<>();
    executable
        .table()
        .of(job)
        .forEach(
            (offset, resource) -> {
              places.addAll(
                  Collections.nCopies(
                      offset / DescriptorTable.BUFFER_BYTES - places.size(), UNUSED));
              places.addAll(items(resource, regions));
            });
    if (!places.isEmpty()) {
      Stream<String> items = places.stream().filter(item -> !item.isEmpty());
      lines.add(
          "radv-descriptors: {base: %#x, table: %s}"
              .formatted(GuestLaunch.DESCRIPTORS, list(items)));
    }
    if (!job.pushConstants().isEmpty()) {
      lines.add(
          "radv-push: {base: %#x, u32: %s}"
              .formatted(
                  GuestLaunch.PUSH_CONSTANTS,
                  list(job.pushConstants().stream().map(CaseKeys::hex))));
    }
    return lines;
  }

  /**
   * Returns where the job's buffer of an index must lie, if that matters. The code of a current
   * RADV clears bit 46 of an address for a scalar load, and a case's own placement sets that bit.
   */
  public static OptionalLong address(Executable executable, int buffer) {
    return executable.table().equals(DescriptorTable.OF_MESA_22)
        ? OptionalLong.empty()
        : OptionalLong.of(GuestLaunch.addressOf(buffer));
  }

  private static List<String> items(Resource resource, IntFunction<String> regions) {
    if (resource instanceof Resource.Range range) {
      return List.of("{buffer: " + regions.apply(range.buffer()) + "}");
    } else if (resource instanceof Resource.Image image) {
      String item =
          ImageItem.text(
              ImageDescriptor.of(image.bound().image()), regions.apply(image.buffer()), 0);
      return List.of(item, "");
    }
    return List.of(sampler(((Resource.Sampler) resource).state()));
  }

  private static String sampler(SamplerState state) {
    return "{sampler: {filter: %s, mip-filter: %s, address: %s%s}}"
        .formatted(
            Labels.of(state.magFilter()),
            Labels.of(state.mipmapMode()),
            Labels.of(state.addressU()),
            state.compare().map(compare -> ", compare: " + Labels.of(compare)).orElse(""));
  }

  /** The scratch argument, where there is one, comes first and takes two SGPRs. */
  private static Stream<String> userData(Executable executable, Job job) {
    String scratch =
        executable.scratchBytesPerLane() == 0
            ? "{u64: 0}"
            : "{address: (scratch), offset: -%#x}".formatted(GuestLaunch.SCRATCH_BIAS);
    return Stream.concat(
        Stream.of(scratch)
            .filter(
                item -> executable.userData().contains(new Argument(Argument.Source.SCRATCH, 0))),
        executable.userData().stream()
            .filter(argument -> argument.source() != Argument.Source.SCRATCH)
            .map(argument -> hex(GuestLaunch.valueOf(argument, job))));
  }

  private static String floatMode(FloatMode mode) {
    return "{round: %s, round16-64: %s, denorm32: %s, denorm16-64: %s}"
        .formatted(
            rounding(mode.round32()),
            rounding(mode.round16And64()),
            denormals(mode.denorm32()),
            denormals(mode.denorm16And64()));
  }

  private static String rounding(int field) {
    return field == 0 ? "nearest-even" : "zero";
  }

  private static String denormals(int field) {
    return field == 0 ? "flush" : "keep";
  }

  private static String size(Dim3 size) {
    return List.of(size.x(), size.y(), size.z()).toString();
  }

  private static String hex(int dword) {
    return "0x" + Integer.toHexString(dword);
  }

  private static String list(Stream<String> items) {
    return items.collect(Collectors.joining(", ", "[", "]"));
  }
}
