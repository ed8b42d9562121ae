package dev.gpudiff.harness.quirk.sweep;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gpudiff.harness.quirk.Quirk;
import dev.gpudiff.harness.quirk.QuirkText;
import dev.gpudiff.harness.quirk.Registry;
import dev.gpudiff.results.DeviceInfo;
import dev.gpudiff.results.ProbeResult.Ending;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.testng.annotations.DataProvider;
import org.testng.annotations.Test;

/** A result is a bug when Vulkan forbids it, and otherwise news only beside another device's. */
public class ComparisonTest {
  private static final int ONE = 0x3f80_0000;

  /** Returns a device that is ideal but for one tuple. */
  private static Comparison.Seen device(String id, Sweep sweep, List<Integer> tuple, int result) {
    assertThat(sweep.tuples()).contains(tuple);
    return new Comparison.Seen(
        new DeviceInfo(id, "", DeviceInfo.Kind.REAL, "radv", "1.2", "", "", 0, 0, ""),
        Ending.COMPLETED,
        sweep.tuples().stream()
            .map(each -> each.equals(tuple) ? result : sweep.answer(each).ideal())
            .toList());
  }

  private static List<Disagreement> compare(Sweep sweep, Comparison.Seen... devices) {
    Comparison comparison = new Comparison();
    comparison.add(sweep, List.of(devices));
    return comparison.disagreements();
  }

  @DataProvider
  Object[][] departures() {
    Quirk.Kind allowed = Quirk.Kind.ALLOWED;
    Quirk.Kind bug = Quirk.Kind.DRIVER_BUG;
    return new Object[][] {
      {"FAdd/denormal", List.of(1, 1), 2, 0, allowed},
      {"FAdd/denormal", List.of(1, 1), 2, 3, bug},
      {"FAdd/ordinary", List.of(ONE, 0x3380_0000), ONE, ONE + 1, allowed},
      {"FAdd/ordinary", List.of(ONE, 0x3380_0000), ONE, ONE - 1, bug},
      {"FAdd/ordinary", List.of(ONE, ONE), 0x4000_0000, 0x4000_0001, bug},
      {"FMul/nan", List.of(0x7fc1_1111, ONE), 0x7fc1_1111, 0x7fff_ffff, allowed},
      {"Fma/ordinary", List.of(0x3fc0_0000, 0x4b00_0001, ONE), 0x4b40_0002, 0x4b40_0003, allowed},
      {"PackHalf2x16/ordinary", List.of(0x4780_0000), 0x7c00, 0x7bff, allowed},
      {"PackHalf2x16/infinite", List.of(0x7f80_0000), 0x7c00, 0x2_7fff, bug},
      {"IAddCarry/ordinary", List.of(-1, 2), 1, 0, bug},
    };
  }

  @Test(dataProvider = "departures")
  public void aDepartureIsClassed(
      String label, List<Integer> tuple, int ideal, int result, Quirk.Kind kind) {
    Sweep sweep = Sweep.of(label.substring(0, label.indexOf('/'))).get(0);
    Comparison.Seen odd = device("odd", sweep, tuple, result);

    assertThat(compare(sweep, odd)).hasSize(kind == Quirk.Kind.DRIVER_BUG ? 1 : 0);
    assertThat(compare(sweep, odd, device("plain", sweep, tuple, ideal)))
        .singleElement()
        .satisfies(
            found -> {
              assertThat(found.label()).isEqualTo(label);
              assertThat(found.kind()).isEqualTo(kind);
              assertThat(found.devices()).containsExactly(odd.device());
              assertThat(found.probe().right()).containsExactly(ideal);
              assertThat(found.probe().wrong()).containsExactly(result);
            });
  }

  @Test
  public void anIdealNanIsTheFirstOperandThatIsOne() {
    int first = 0x7fc1_1111;
    int second = 0xffc2_2222;
    for (String operation : List.of("FAdd", "FSub", "FMul")) {
      Sweep sweep = Sweep.of(operation).get(0);

      assertThat(sweep.answer(List.of(first, second)).ideal()).isEqualTo(first);
      assertThat(sweep.answer(List.of(second, first)).ideal()).isEqualTo(second);
      assertThat(sweep.answer(List.of(ONE, second)).ideal()).isEqualTo(second);
    }
  }

  @Test
  public void aCrashIsDraftedWithAHazardousProbe() throws IOException {
    Sweep sweep = Sweep.of("IAdd").get(0);
    DeviceInfo device = device("odd", sweep, List.of(0, 0), 0).device();
    Quirk draft =
        compare(sweep, new Comparison.Seen(device, Ending.CRASHED, List.of())).get(0).draft();
    Path folder = Files.createTempDirectory(Path.of("target"), "drafts");
    QuirkText.writeDraft(draft, folder.resolve(draft.name() + Registry.SUFFIX));

    assertThat(draft.probe().hazardous()).isTrue();
    assertThat(Registry.read(folder).quirks()).containsExactly(draft);
  }

  @Test
  public void everySweepIsAValidModuleOverSomeTuples() {
    assertThat(Sweep.operationNames().stream().flatMap(name -> Sweep.of(name).stream()))
        .allSatisfy(
            sweep -> {
              assertThat(sweep.tuples()).as(sweep.name()).isNotEmpty();
              assertThat(sweep.module().assemble()).as(sweep.name()).isNotEmpty();
            });
  }
}
