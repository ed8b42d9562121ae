package dev.gpudiff.cases.importer;

import dev.gpudiff.cases.Limits;
import dev.gpudiff.cases.importer.PiglitSection.Setting;
import dev.gpudiff.cases.object.Kernel;
import dev.gpudiff.isa.Dim3;
import java.util.List;
import java.util.Optional;

/** A test's work sizes, as workgroups. */
record PiglitRange(int dimensions, Dim3 workgroup, Dim3 groups, List<Long> offset) {
  private static final int NATURAL_LANES = 64;

  /**
   * Reads a test's range. Given no local size, piglit runs workgroups of one lane. Those would
   * leave all other lanes untested, so they are kept only for programs that could tell the
   * difference. For the others a local size also gives way if it makes more workgroups than a case
   * can have.
   */
  static PiglitRange of(PiglitSection test, Kernel kernel, boolean seesWorkgroups) {
    int dimensions = test.find("dimensions").map(PiglitRange::dimensions).orElse(1);
    Dim3 global =
        test.find("global_size").map(setting -> size(setting, dimensions)).orElse(Dim3.ONE);
    Optional<Dim3> given = test.find("local_size").map(setting -> size(setting, dimensions));
    if (!seesWorkgroups) {
      given = given.filter(size -> global.x() / size.x() <= Limits.GROUPS_ALONG_AN_AXIS);
    }
    boolean free = !seesWorkgroups || !test.all("local_size").isEmpty();
    Dim3 local =
        given
            .or(kernel::requiredWorkgroup)
            .orElse(natural(global, free ? Math.min(NATURAL_LANES, kernel.maxLanes()) : 1));
    if ((double) local.x() * local.y() * local.z() > kernel.maxLanes()) {
      throw new NotImported(
          "its local_size is past the kernel's limit of "
              + kernel.maxLanes()
              + " lanes, so piglit skips it");
    }
    if (global.x() % local.x() != 0 || global.y() % local.y() != 0 || global.z() % local.z() != 0) {
      throw new NotImported("its local_size does not divide its global_size");
    }
    return new PiglitRange(
        dimensions,
        local,
        new Dim3(global.x() / local.x(), global.y() / local.y(), global.z() / local.z()),
        test.find("global_offset")
            .map(setting -> setting.numbers(3).subList(0, dimensions))
            .orElse(List.of()));
  }

  private static int dimensions(Setting setting) {
    if (setting.number() < 1 || setting.number() > 3) {
      throw setting.error("dimensions must be 1, 2 or 3");
    }
    return (int) setting.number();
  }

  private static Dim3 size(Setting setting, int dimensions) {
    int[] sizes = {1, 1, 1};
    for (int axis = 0; axis < dimensions; axis++) {
      long size = setting.numbers(3).get(axis);
      if (size < 1 || size > Integer.MAX_VALUE) {
        throw setting.error(
            setting.key() + " must be from 1 to " + Integer.MAX_VALUE + " in each dimension used");
      }
      sizes[axis] = (int) size;
    }
    return new Dim3(sizes[0], sizes[1], sizes[2]);
  }

  private static Dim3 natural(Dim3 global, int lanes) {
    int x = largestDivisor(global.x(), lanes);
    int y = largestDivisor(global.y(), lanes / x);
    return new Dim3(x, y, largestDivisor(global.z(), lanes / x / y));
  }

  private static int largestDivisor(int number, int limit) {
    int divisor = limit;
    while (number % divisor != 0) {
      divisor--;
    }
    return divisor;
  }
}
