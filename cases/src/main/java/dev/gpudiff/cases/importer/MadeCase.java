package dev.gpudiff.cases.importer;

import dev.gpudiff.cases.synthesis.Account;
import dev.gpudiff.cases.synthesis.Coverage;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The YAML of a case on made-up memory, and how its program fared.
 *
 * @param soFar what runs in it and in the program's cases before it
 * @param departures the ways in which it does not run as its source asks
 */
record MadeCase(String yaml, Account account, Coverage soFar, List<String> departures) {
  String summary() {
    return Stream.concat(Stream.of(account.toString()), departures.stream())
        .collect(Collectors.joining("; "));
  }

  /** Returns the share of the written bytes by which a device can be judged. */
  double judgedShare() {
    return (double) account.judged() / Math.max(1, account.written());
  }
}
