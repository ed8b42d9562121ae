package dev.gpudiff.harness.cli;

import dev.gpudiff.harness.judge.GuestCode;
import dev.gpudiff.isa.Program;
import java.util.List;

/** A program's instructions as lines of text. */
final class GuestListing {
  private GuestListing() {}

  static List<String> of(Program program) {
    return GuestCode.reachable(program).stream()
        .map(line -> String.format("0x%04x: %s", line.address(), line.text()))
        .toList();
  }
}
