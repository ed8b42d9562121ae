package dev.gpudiff.harness.device.radv;

import dev.gpudiff.isa.Dim3;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The text of a shader as ACO received it, which shows what it asks of its entry registers. */
final class Nir {
  private static final Pattern WORKGROUP =
      Pattern.compile("\nworkgroup-size: (\\d{1,4}), (\\d{1,4}), (\\d{1,4})\n");
  private static final Pattern CALL =
      Pattern.compile(
          "\\s*vec(\\d+) (\\d+) +(?:con |div )?(ssa_\\d+) = intrinsic \\w+ \\((\\w*)\\) \\((?:base=(\\d+))?.*");

  /**
   * One use of an intrinsic.
   *
   * @param bits of each component
   * @param readComponents a mask of the components that anything reads
   * @param offset its base plus its source, if that is a constant
   */
  record Call(int components, int bits, int readComponents, OptionalInt offset) {}

  private final String text;

  Nir(String text) {
    this.text = text;
  }

  Dim3 workgroup() throws RadvException {
    Matcher size = WORKGROUP.matcher(text);
    if (!size.find()) {
      throw RadvException.notUnderstood("the NIR gives no workgroup size");
    }
    return new Dim3(
        Integer.parseInt(size.group(1)),
        Integer.parseInt(size.group(2)),
        Integer.parseInt(size.group(3)));
  }

  boolean calls(String intrinsic) {
    return text.contains(marker(intrinsic));
  }

  /** Returns a mask of the components that are read of any call of an intrinsic. */
  int readComponents(String intrinsic) throws RadvException {
    return callsOf(intrinsic).stream().mapToInt(Call::readComponents).reduce(0, (a, b) -> a | b);
  }

  /** Returns the calls of an intrinsic that has at most one source. */
  List<Call> callsOf(String intrinsic) throws RadvException {
    List<Call> calls = new ArrayList<>();
    String marker = marker(intrinsic);
    for (int at = text.indexOf(marker); at >= 0; at = text.indexOf(marker, at + 1)) {
      String line = text.substring(text.lastIndexOf('\n', at) + 1, text.indexOf('\n', at));
      Matcher call = CALL.matcher(line);
      if (!call.matches()) {
        throw RadvException.notUnderstood("the NIR instruction '" + line.strip() + "'");
      }
      int components = Integer.parseInt(call.group(1));
      int base = call.group(5) == null ? 0 : Integer.parseInt(call.group(5));
      calls.add(
          new Call(
              components,
              Integer.parseInt(call.group(2)),
              readsOf(call.group(3), components),
              call.group(4).isEmpty() ? OptionalInt.of(base) : sum(base, call.group(4))));
    }
    return calls;
  }

  private OptionalInt sum(int base, String value) {
    String definition = " " + value + " = load_const (0x";
    int at = text.indexOf(definition);
    int start = at + definition.length();
    return at < 0
        ? OptionalInt.empty()
        : OptionalInt.of(base + Integer.parseUnsignedInt(text, start, start + 8, 16));
  }

  /** A use without a swizzle reads every component. */
  private int readsOf(String value, int components) {
    String letters = components > 4 ? "abcdefghijklmnop" : "xyzw";
    Matcher use = Pattern.compile(value + "(?!\\d| =)(?:\\.([a-z]+))?").matcher(text);
    int mask = 0;
    while (use.find()) {
      String swizzle = use.group(1) == null ? letters.substring(0, components) : use.group(1);
      for (int index = 0; index < swizzle.length(); index++) {
        mask |= 1 << letters.indexOf(swizzle.charAt(index));
      }
    }
    return mask;
  }

  private static String marker(String intrinsic) {
    return "= intrinsic " + intrinsic + " (";
  }
}
