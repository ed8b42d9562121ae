package dev.gpudiff.results;

import dev.gpudiff.results.SideResult.State;
import java.util.BitSet;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * When two failures are the same one. The judge asks it of two sides, bisection and reduction of
 * two modules, and merges and baselines of two runs.
 *
 * @param dispatched whether it came about on the device, and not in the recompiler
 * @param causes what stays of its messages when the module or the build changes
 * @param output see {@link SideResult#outputDigest}
 * @param places where it shows, such as bytes or stores; not to be changed
 */
public record FailureSignature(
    State state, boolean dispatched, Set<String> causes, String output, BitSet places) {
  private static final Pattern NAME =
      Pattern.compile("VUID-[\\w-]+|SIG[A-Z]+|VK_ERROR_\\w+|recompiler exited with code \\d+");
  private static final Pattern JAVA_CRASH = Pattern.compile("threw ([\\w.$]+).* \\((\\w+)\\.java:");
  private static final Pattern FOLDERS = Pattern.compile("[^\\s/\\\\]*+[/\\\\]");
  private static final Pattern NUMBERS = Pattern.compile("0x\\p{XDigit}+|%\\w+|\\d+");

  /** Returns the signature of what a side did, with no places. */
  static FailureSignature of(SideResult side) {
    Stream<String> messages =
        side.detail().lines().limit(side.state() == State.VALIDATION_ERROR ? Long.MAX_VALUE : 1);
    return new FailureSignature(
        side.state(),
        side.runs() > 0,
        messages.map(line -> causeOf(side.state(), line)).collect(Collectors.toSet()),
        side.outputDigest(),
        new BitSet());
  }

  /** Returns what stays of one message. A hang's says only how long it took. */
  public static String causeOf(State state, String message) {
    String first = message.lines().findFirst().orElse("");
    Matcher name = NAME.matcher(first);
    if (name.find()) {
      return name.group();
    }
    Matcher crash = JAVA_CRASH.matcher(first);
    if (crash.find()) {
      return crash.group(1) + " in " + crash.group(2);
    }
    return state == State.HUNG
        ? ""
        : NUMBERS
            .matcher(FOLDERS.matcher(Folders.ANYWHERE.cutFrom(first)).replaceAll(""))
            .replaceAll("#");
  }

  /** Returns the same failure, showing in some places. */
  public FailureSignature at(BitSet where) {
    return new FailureSignature(state, dispatched, causes, output, where);
  }

  /** Returns whether two sides came to the same end, such as the same crash. */
  public boolean endsLike(FailureSignature other) {
    return state == other.state && dispatched == other.dispatched && causes.equals(other.causes);
  }

  /** Returns what the failure of another module has in common with this one, if it is the same. */
  public Optional<FailureSignature> narrowedTo(FailureSignature later) {
    BitSet common = (BitSet) places.clone();
    common.and(later.places);
    return endsLike(later) && places.isEmpty() == common.isEmpty()
        ? Optional.of(at(common))
        : Optional.empty();
  }

  /** Returns one word that is the same for runs that behave the same, if it behaves steadily. */
  public Optional<String> word() {
    if (output.equals(SideResult.VARIES)) {
      return Optional.empty();
    }
    return switch (state) {
      case RIGHT, WRONG -> Optional.of(output).filter(word -> !word.isEmpty());
      default -> Optional.of(output.isEmpty() ? state.toString() : state + ":" + output);
    };
  }
}
