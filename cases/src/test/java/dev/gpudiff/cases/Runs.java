package dev.gpudiff.cases;

import static org.assertj.core.api.Assertions.assertThat;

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
