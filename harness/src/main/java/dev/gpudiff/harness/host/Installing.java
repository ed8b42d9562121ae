package dev.gpudiff.harness.host;

import org.lwjgl.system.Platform;

/** What a user must install for something, in the terms of the system that gpudiff runs on. */
public final class Installing {
  private Installing() {}

  /** Returns how to get a Vulkan driver. */
  public static String driver() {
    return switch (Platform.get()) {
      case WINDOWS -> "install the graphics driver from your GPU's maker, which brings Vulkan";
      case MACOSX -> "install MoltenVK (brew install molten-vk)";
      default ->
          "install your GPU's driver, or Mesa's lavapipe with the Vulkan loader (Debian, Ubuntu and"
              + " Fedora: mesa-vulkan-drivers; Arch: vulkan-swrast)";
    };
  }

  /** Returns a remark on the Vulkan loader, where no driver brings one; else nothing. */
  public static String loader() {
    return Platform.get() == Platform.MACOSX ? " (brew install vulkan-loader)" : "";
  }

  /** Returns how to get the Khronos validation layer. */
  public static String validationLayer() {
    return Platform.get() == Platform.LINUX
        ? "install vulkan-validationlayers or the Vulkan SDK"
        : "install the Vulkan SDK";
  }

  /** Returns how to get RADV. */
  public static String radv() {
    return Platform.get() == Platform.LINUX
        ? "install Mesa's RADV and its DRM shim (Debian: mesa-vulkan-drivers and, from Debian 13, mesa-drm-shim), or pass --driver with the folder that ci/mesa prints"
        : "RADV runs only on Linux, so pass --driver container:IMAGE with an image that has it";
  }
}
