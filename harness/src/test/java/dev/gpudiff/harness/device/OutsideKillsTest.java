package dev.gpudiff.harness.device;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gpudiff.harness.job.Ending;
import java.util.Iterator;
import java.util.List;
import java.util.stream.LongStream;
import org.testng.annotations.DataProvider;
import org.testng.annotations.Test;

/** Which deaths of a worker count against its job. */
public class OutsideKillsTest {
  private static final Ending KILLED = new Ending.Unavailable("killed");
  private static final Ending DONE = new Ending.Completed(List.of(), List.of());

  @DataProvider
  Object[][] deaths() {
    return new Object[][] {
      {"SIGKILL", 137, false, false, true},
      {"SIGTERM", 143, true, false, true},
      {"SIGABRT", 134, true, false, false},
      {"SIGSEGV", 139, true, false, false},
      {"a driver's own exit", 1, true, false, false},
      {"taskkill", 1, true, true, true},
      {"Stop-Process", -1, true, true, true},
      {"a crash with Java's banner on Windows", 1, false, true, false},
      {"an access violation", 0xc000_0005, true, true, false},
    };
  }

  @Test(dataProvider = "deaths")
  public void aKillIsToldFromACrash(
      String death, int exitCode, boolean silent, boolean windows, boolean kill) {
    assertThat(OutsideKills.explain(exitCode, silent, windows)).as(death).isEqualTo(kill);
  }

  private static Ending after(List<Ending> attempts, long... killsForMemory) {
    Iterator<Ending> endings = attempts.iterator();
    try {
      return OutsideKills.despite(
          () -> {
            Ending next = endings.next();
            if (next != DONE) {
              throw new WorkerLost(next);
            }
            return next;
          },
          LongStream.of(killsForMemory).iterator()::nextLong);
    } catch (WorkerLost e) {
      return e.ending();
    }
  }

  @Test
  public void onlyAKillIsTriedAgain() {
    Ending crash = new Ending.Crashed("SIGSEGV");
    Ending hang = new Ending.Hung("still running");
    assertThat(after(List.of(KILLED, KILLED, KILLED, DONE), 1, 2, 3)).isEqualTo(DONE);
    assertThat(after(List.of(KILLED, crash, DONE), 0)).isEqualTo(crash);
    assertThat(after(List.of(hang, DONE))).isEqualTo(hang);
  }

  @Test
  public void aJobIsBlamedOnlyIfMemoryRanOutEachTime() {
    List<Ending> always = List.of(KILLED, KILLED, KILLED, KILLED);
    assertThat(after(always, 5, 6, 7, 8)).isInstanceOf(Ending.Crashed.class);
    assertThat(after(always, 5, 6, 6, 7)).isInstanceOf(Ending.Unavailable.class);
    assertThat(after(always, 0, 0, 0, 0)).isInstanceOf(Ending.Unavailable.class);
  }
}
