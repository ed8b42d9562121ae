package dev.gpudiff.ci.campaign;

/** Vulkan gives an expression no one value for some inputs. */
final class Undefined extends RuntimeException {
  private Undefined() {
    super(null, null, false, false);
  }

  static void unless(boolean defined) {
    if (!defined) {
      throw new Undefined();
    }
  }
}
