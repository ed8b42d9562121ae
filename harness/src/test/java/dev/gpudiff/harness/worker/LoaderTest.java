package dev.gpudiff.harness.worker;

import static org.assertj.core.api.Assertions.assertThat;

import org.lwjgl.system.Platform;
import org.testng.annotations.Test;

/** Which libraries a Mac is searched for. */
public class LoaderTest {
  @Test
  public void aManifestOrALayerIsNeverGivenToMoltenVkItself() {
    assertThat(Loader.candidates(Platform.MACOSX, true))
        .contains("/opt/homebrew/lib/libvulkan.1.dylib")
        .noneMatch(library -> library.contains("MoltenVK"));
  }

  @Test
  public void otherwiseTheBundledOneComesBeforeHomebrews() {
    assertThat(Loader.candidates(Platform.MACOSX, false))
        .startsWith("libMoltenVK.dylib", "/opt/homebrew/lib/libMoltenVK.dylib");
  }
}
