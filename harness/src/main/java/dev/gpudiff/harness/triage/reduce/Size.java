package dev.gpudiff.harness.triage.reduce;

import dev.gpudiff.cases.Case;
import dev.gpudiff.cases.Region;
import dev.gpudiff.harness.judge.Oracle;
import dev.gpudiff.isa.Program;

/**
 * How large a case is.
 *
 * @param lanes in each workgroup
 * @param bytes of its regions, without its code and scratch
 */
public record Size(int instructions, int lanes, int groups, int bytes) {
  /** Measures a case, counting the instructions that it can reach. */
  public static Size of(Oracle oracle) {
    return of(oracle.guest(), Listing.instructionsOf(oracle).size());
  }

  static Size of(Case subject, int instructions) {
    Program program = subject.program();
    int bytes =
        subject.memory().regions().stream()
            .filter(
                region ->
                    region.kind() != Region.Kind.SCRATCH
                        && !region.contains(program.code().address()))
            .mapToInt(Region::size)
            .sum();
    return new Size(instructions, program.workgroup().volume(), subject.groups().volume(), bytes);
  }

  @Override
  public String toString() {
    return String.join(
        ", ",
        count(instructions, "instruction"),
        count(lanes, "lane"),
        count(groups, "group"),
        count(bytes, "byte"));
  }

  private static String count(int number, String noun) {
    return number + " " + noun + (number == 1 ? "" : "s");
  }
}
