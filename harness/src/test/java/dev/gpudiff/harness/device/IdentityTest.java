package dev.gpudiff.harness.device;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gpudiff.harness.worker.wire.Adapter;
import dev.gpudiff.protocol.DeviceProfile.Feature;
import dev.gpudiff.results.DeviceInfo;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.testng.annotations.DataProvider;
import org.testng.annotations.Test;

/** How devices are named, chosen and probed, for drivers that no test machine has. */
public class IdentityTest {
  private static DeviceInfo describe(int driverId, int version, String info) {
    return DriverNames.describe(
        new Adapter("Some GPU (A+)", 2, 0, 0, 0, driverId, version, info, ""));
  }

  @DataProvider
  Object[][] drivers() {
    return new Object[][] {
      {13, 1, "Mesa 22.3.6 (LLVM 15.0.6)", "lavapipe", "22.3.6"},
      {3, 0, "Mesa 25.2.8-0ubuntu1", "radv", "25.2.8"},
      {4, 580 << 22 | 178 << 14, "580.178.04", "nvidia", "580.178.04"},
      {4, 470 << 22 | 5 << 14, "", "nvidia", "470.05"},
      {5, 101 << 14 | 5762, "", "intel-windows", "101.5762"},
      {1, 2 << 22 | 302, "24.5.1", "amd-proprietary", "24.5.1"},
      {1, 2 << 22 | 353, "25.10.2 (AMD proprietary shader compiler)", "amd-proprietary", "25.10.2"},
      {1, 2 << 22 | 279, "(AMD proprietary shader compiler)", "amd-proprietary", "2.0.279"},
      {14, 10402, "1.4.2", "moltenvk", "1.4.2"},
      {999, 1 << 22, "", "driver-999", "1.0.0"},
    };
  }

  @Test(dataProvider = "drivers")
  public void readsEachVendorsVersion(
      int id, int packed, String info, String driver, String version) {
    assertThat(describe(id, packed, info))
        .extracting(DeviceInfo::driver, DeviceInfo::driverVersion)
        .containsExactly(driver, version);
  }

  @Test
  public void idsAreUnique() {
    DeviceInfo card = describe(4, 0, "580.1");
    List<DeviceInfo> devices =
        List.of(describe(13, 0, "Mesa 25.0.5"), describe(13, 0, "Mesa 26.1.6"), card, card);
    assertThat(DriverNames.distinguish(devices))
        .extracting(DeviceInfo::id)
        .containsExactly("lavapipe-25.0.5", "lavapipe-26.1.6", "nvidia", "nvidia-2");
  }

  private static Discovery.Found found(int driverId, int type, String name) {
    DeviceInfo info = DriverNames.describe(new Adapter(name, type, 1, 2, 0, driverId, 0, "", ""));
    return new Discovery.Found(Driver.system(Optional.empty()), 0, 0, info);
  }

  @Test
  public void theLayerOverDirect3dRunsOnlyWhenNamed() {
    Discovery.Found own = found(1, 2, "AMD Radeon RX 6600");
    Discovery.Found layered = found(23, 2, "Microsoft Direct3D12 (AMD Radeon RX 6600)");
    List<Discovery.Found> both = List.of(own, layered);
    List<String> notices = new ArrayList<>();

    assertThat(Discovery.withoutLayered(both, List.of(), notices::add)).containsExactly(own);
    assertThat(Discovery.withoutLayered(both, List.of("*6600*"), notices::add))
        .containsExactly(own);
    assertThat(Discovery.withoutLayered(both, List.of("dozen"), notices::add)).contains(layered);
    assertThat(notices).singleElement().asString().contains("--device dozen");
    assertThat(layered.gpu()).isEqualTo(own.gpu());
  }

  @Test
  public void aSimulationKeepsOffTheGpuWhereItCan() {
    Discovery.Found first = found(1, 2, "a GPU");
    Discovery.Found second = found(4, 2, "another");
    Discovery.Found software = found(13, 4, "llvmpipe");

    assertThat(Discovery.simulationHost(List.of(first), List.of(first, software)))
        .isEqualTo(software);
    assertThat(Discovery.simulationHost(List.of(second), List.of(first, second))).isEqualTo(second);
  }

  @Test
  public void aGlobIsNoRegularExpression() {
    DeviceInfo device = describe(3, 0, "");
    assertThat(List.of("radv", "RA?V", "*gpu (a+)"))
        .allMatch(glob -> Discovery.matches(glob, device));
    assertThat(List.of("rad", "r.dv", "[", "\\E*"))
        .noneMatch(glob -> Discovery.matches(glob, device));
  }

  @Test
  public void theFloatProbeTellsOneRoundingFromTwo() {
    assertThat(probe(value -> (float) value, true))
        .containsExactlyInAnyOrder(Feature.NEAREST_EVEN_ADD_MULTIPLY, Feature.FUSED_FMA);
    assertThat(probe(value -> (float) value, false))
        .containsExactly(Feature.NEAREST_EVEN_ADD_MULTIPLY);
  }

  @Test
  public void theFloatProbeNoticesTiesThatRoundAwayFromZero() {
    assertThat(probe(value -> (float) (value * (1 + 0x1p-52)), true))
        .doesNotContain(Feature.NEAREST_EVEN_ADD_MULTIPLY);
  }

  private interface Rounding {
    float of(double exact);
  }

  private static Set<Feature> probe(Rounding rounding, boolean fused) {
    int[] rows = Probes.floatOperands();
    for (int start = 0; start < rows.length; start += 8) {
      double[] row =
          Arrays.stream(rows, start, start + 5).mapToDouble(Float::intBitsToFloat).toArray();
      double product = fused ? row[2] * row[3] : rounding.of(row[2] * row[3]);
      rows[start + 5] = Float.floatToIntBits(rounding.of(row[0] + row[1]));
      rows[start + 6] = Float.floatToIntBits(rounding.of(row[0] * row[1]));
      rows[start + 7] = Float.floatToIntBits(rounding.of(product + row[4]));
    }
    return Probes.floatFeatures(rows);
  }
}
