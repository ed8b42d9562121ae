package dev.gpudiff.harness.triage.bisect;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gpudiff.harness.side.Build;
import dev.gpudiff.harness.triage.Reading;
import dev.gpudiff.recompiler.Switches;
import dev.gpudiff.results.ModuleInfo;
import dev.gpudiff.results.SideResult;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.testng.annotations.Test;

/** The fewest switches, for failures that a predicate decides. */
public class SwitchSearchTest {
  private static List<String> fewest(String suspect, Predicate<Switches> fails) {
    Map<Build, Reading> readings = new HashMap<>();
    SwitchSearch search =
        new SwitchSearch(
            switches -> {
              ModuleInfo module = new ModuleInfo(0, switches.toString(), Map.of(), 0, false);
              Build build = new Build.Missing(SideResult.State.NOT_RUN, "", module);
              readings.put(build, fails.test(switches) ? Reading.bad("") : Reading.good(""));
              return build;
            },
            build -> readings.getOrDefault(build, Reading.skipped("")),
            1);
    SwitchSet found = search.from(Switches.none(), Switches.defaults(), Optional.of(suspect));
    return found.settings().stream().map(Setting::toString).toList();
  }

  @Test
  public void namesAllThatItTakesTogether() {
    assertThat(
            fewest(
                "dead-code",
                on -> on.isOn("dead-code") && on.isOn("specialize") && on.isOn("span-reads")))
        .containsExactlyInAnyOrder("+dead-code", "+specialize", "+span-reads");
  }

  @Test
  public void prefersOneSwitchToAPairAndTheSuspectToAnother() {
    assertThat(
            fewest(
                "dead-code",
                on -> on.isOn("dead-code") && on.isOn("span-reads") || on.isOn("specialize")))
        .containsExactly("+specialize");
    assertThat(fewest("specialize", on -> on.isOn("dead-code") || on.isOn("specialize")))
        .containsExactly("+specialize");
  }
}
