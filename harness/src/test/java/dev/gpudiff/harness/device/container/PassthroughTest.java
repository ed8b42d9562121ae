package dev.gpudiff.harness.device.container;

import static org.assertj.core.api.Assertions.assertThat;

import com.github.dockerjava.api.model.Device;
import com.github.dockerjava.api.model.DeviceRequest;
import com.github.dockerjava.api.model.HostConfig;
import org.testng.annotations.Test;

/** What the engine is asked for. The test machines have no GPU to hand over. */
public class PassthroughTest {
  @Test
  public void aContainerGetsOnlyTheGpusThatWereAskedFor() {
    HostConfig none = WorkerContainer.hostConfig(Passthrough.NONE);
    assertThat(none.getDevices()).isNull();
    assertThat(none.getDeviceRequests()).isNull();
    assertThat(WorkerContainer.hostConfig(Passthrough.DRI).getDevices())
        .extracting(Device::getPathOnHost)
        .containsExactly("/dev/dri");
    assertThat(WorkerContainer.hostConfig(Passthrough.NVIDIA).getDeviceRequests())
        .extracting(DeviceRequest::getDriver)
        .containsExactly("nvidia");
  }
}
