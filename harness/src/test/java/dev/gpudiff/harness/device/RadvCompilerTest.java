package dev.gpudiff.harness.device;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gpudiff.harness.device.radv.Argument;
import dev.gpudiff.harness.device.radv.Executable;
import dev.gpudiff.harness.device.radv.RadvException;
import dev.gpudiff.harness.host.UserCache;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.testng.annotations.Test;

/** A RADV that cannot be used is refused for its real cause. */
public class RadvCompilerTest {
  private static final Path NEWEST = SoftwareDevices.NEWEST_MESA;

  private static String problem(Path driver, String device) {
    try (DeviceSet none =
        Discovery.open(
            List.of(driver),
            List.of(device),
            DeviceOptions.DEFAULTS,
            UserCache.locate(),
            notice -> {})) {
      assertThat(none.devices()).isEmpty();
      assertThat(none.problems()).hasSize(1);
      return none.problems().get(0).toString();
    }
  }

  @Test
  public void aMisspeltNameIsAnswered() {
    assertThat(problem(NEWEST, "emulated:anv")).contains("emulated:radv-32");
  }

  @Test
  public void aBuildWithoutItsOwnLibrariesIsToldWhichItLacks() {
    assertThat(problem(NEWEST.resolve("radv.json"), "emulated:radv"))
        .containsPattern("RADV does not load from radv.json: .*lib.*(too old|cannot open)");
    assertThat(problem(NEWEST.resolve("lavapipe.json"), "lavapipe"))
        .containsPattern("gives no device: .*lib.*(too old|cannot open)");
  }

  @Test
  public void aFolderMustBeABuild() {
    assertThatThrownBy(() -> DriverArgument.check(NEWEST.resolve("lib").toString()))
        .hasMessageContaining("not a folder as ci/mesa makes it");
  }

  @Test
  public void theSelfTestPassesOnlyIfTheLaunchIsRight() throws RadvException {
    try (RadvCompiler radv =
        RadvCompiler.open(Optional.of(NEWEST), DeviceOptions.DEFAULTS, UserCache.locate())) {
      assertThat(SelfTest.failure(radv::compile)).isEmpty();
      assertThat(
              SelfTest.failure(
                  (job, size) -> misread(radv.compile(job, size), Argument.Source.PUSH_ADDRESS)))
          .hasValueSatisfying(why -> assertThat(why).contains("page fault"));
      assertThat(
              SelfTest.failure(
                  (job, size) -> misread(radv.compile(job, size), Argument.Source.GROUP_COUNT)))
          .isPresent();
    }
  }

  /** Returns the program as if the registers of one source had been taken for unread. */
  private static Executable misread(Executable right, Argument.Source source) {
    List<Argument> userData =
        right.userData().stream()
            .map(each -> each.source() == source ? new Argument(Argument.Source.UNREAD, 0) : each)
            .toList();
    return new Executable(
        right.words(),
        right.codeWords(),
        right.waveSize(),
        right.workgroup(),
        right.vgprs(),
        right.ldsBytes(),
        right.scratchBytesPerLane(),
        right.sharesVgprs(),
        right.floatMode(),
        userData,
        right.systemSgprs(),
        right.localIds(),
        right.table(),
        right.statistics(),
        right.validationErrors());
  }
}
