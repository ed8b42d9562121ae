package dev.gpudiff.harness.device;

import java.util.Optional;

/** A value of {@code --driver}: a manifest's path, or {@code container:IMAGE}. */
public final class DriverArgument {
  private DriverArgument() {}

  /**
   * Checks one, and starts nothing.
   *
   * @throws dev.gpudiff.cases.InputException if it is neither
   */
  public static void check(String text) {
    Driver.named(text, Optional.empty());
  }
}
