package dev.gpudiff.cases;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;

import dev.gpudiff.cases.reference.Reference;
import dev.gpudiff.cases.reference.ReferenceResult;
import java.util.Arrays;
import java.util.List;

/** Runs cases in the reference, and looks into their memory. */
public final class Runs {
  private Runs() {}

  public static ReferenceResult.Finished finish(Case guestCase) {
    ReferenceResult result = Reference.run(guestCase);
    assertThat(result).as(guestCase.name()).isInstanceOf(ReferenceResult.Finished.class);
    return (ReferenceResult.Finished) result;
  }

  public static List<Expectation.Miss> misses(Case guestCase, byte[] bytes) {
    return guestCase.expectations().stream().flatMap(each -> each.check(bytes).stream()).toList();
  }

  /** Asserts that a case expects something that only running it brings about. */
  public static ReferenceResult.Finished assertMeetsExpectations(Case guestCase) {
    assertThat(misses(guestCase, guestCase.memory().bytes()))
        .as("%s before it runs", guestCase.name())
        .isNotEmpty();
    ReferenceResult.Finished result = finish(guestCase);
    assertThat(misses(guestCase, result.bytes())).as(guestCase.name()).isEmpty();
    return result;
  }

  /**
   * Asserts that some parts write, without the others, what they wrote among them, and nothing
   * else.
   */
  public static void assertIndependent(Case whole, byte[] wholeOutput, List<Part> kept) {
    Case some = whole.only(kept);
    ReferenceResult.Finished alone = finish(some);
    byte[] wanted = some.memory().bytes().clone();
    kept.forEach(part -> part.indices().forEach(index -> wanted[index] = wholeOutput[index]));
    for (Region region : whole.memory().regions()) {
      int start = whole.memory().indexOf(region.address());
      int at =
          Arrays.mismatch(
              wanted, start, start + region.size(), alone.bytes(), start, start + region.size());
      if (region.kind() == Region.Kind.DATA && at >= 0) {
        fail(
            "%s: %s+%d, of %s, differs with just %s",
            whole.name(),
            region.name(),
            at,
            whole.partWriting(start + at).map(Part::name),
            kept.stream().map(Part::name).toList());
      }
    }
  }

  public static Region region(Case guestCase, String name) {
    return guestCase.memory().regions().stream()
        .filter(each -> each.name().equals(name))
        .findFirst()
        .orElseThrow();
  }

  public static byte[] initialBytes(Case guestCase, String name) {
    Region region = region(guestCase, name);
    int start = guestCase.memory().indexOf(region.address());
    return Arrays.copyOfRange(guestCase.memory().bytes(), start, start + region.size());
  }
}
