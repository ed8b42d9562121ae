package dev.gpudiff.cases.reference;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gpudiff.cases.Case;
import dev.gpudiff.cases.format.CaseFiles;
import dev.gpudiff.cases.reference.floats.Rounding;
import dev.gpudiff.cases.reference.semantics.Bracketing;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.testng.annotations.Test;

/** Reruns give the same passes in the same order, on one thread or on several. */
public class RerunsTest {
  private static final Case THIRD =
      CaseFiles.parse(
          "third",
          """
          memory: {out: {size: 4}}
          workgroup: [1, 1, 1]
          user-data: [{address: out}]
          code: |
            v_rcp_f32 v1, 0x40400000
            global_store_dword v0, v1, s[0:1]
            s_endpgm
          """);

  private static Pass longPass(Launch launch) {
    Pass main =
        Pass.settle(
            launch,
            new Steps(launch.program()),
            Budget.standard(),
            place -> Rounding.NEAREST_EVEN,
            Set.of());
    main.budget.spend(1_000_000_000);
    return main;
  }

  private static Launch launch() {
    return new Launch(THIRD.program(), THIRD.groups(), new CaseMemory(THIRD.memory()));
  }

  private static List<Long> results(Launch launch, Set<Thread> threads) {
    List<Bracketing> choices = new ArrayList<>();
    for (int index = 0; index < 40; index++) {
      Rounding way = index % 3 == 0 ? Rounding.UP : Rounding.DOWN;
      choices.add(
          place -> {
            threads.add(Thread.currentThread());
            return way;
          });
    }
    List<Long> results = new ArrayList<>();
    long out =
        THIRD.memory().regions().stream()
            .filter(region -> region.name().equals("out"))
            .findFirst()
            .orElseThrow()
            .address();
    Reruns.of(longPass(launch), choices, pass -> results.add(pass.memory.read(out, 4)));
    return results;
  }

  @Test
  public void aLongDispatchGivesOnOtherThreadsWhatAWatchedOneGivesOnItsOwn() {
    Set<Thread> ofPlain = ConcurrentHashMap.newKeySet();
    Set<Thread> ofWatched = ConcurrentHashMap.newKeySet();
    Launch watched =
        new Launch(THIRD.program(), THIRD.groups(), launch().memory(), (step, wave) -> {});

    List<Long> results = results(launch(), ofPlain);

    assertThat(results).hasSize(40).isEqualTo(results(watched, ofWatched));
    assertThat(results.get(0)).isGreaterThan(results.get(1));
    assertThat(ofWatched).containsExactly(Thread.currentThread());
    assertThat(ofPlain.equals(ofWatched))
        .isEqualTo(Runtime.getRuntime().availableProcessors() == 1);
  }
}
