package dev.gpudiff.protocol.json;

import dev.gpudiff.protocol.DeclaredLimits;
import java.util.List;

/**
 * The line with which a recompiler says that it is ready.
 *
 * @param switches the changes and rules that are on, for reports
 * @param wantsMemory whether requests must hold the bytes of guest memory
 * @param understands the labels of {@link Extension}s; those of a later version are ignored
 */
public record Greeting(
    List<String> switches, boolean wantsMemory, List<String> understands, DeclaredLimits limits) {
  /** A greeting with no limits. */
  public Greeting(List<String> switches, boolean wantsMemory, List<String> understands) {
    this(switches, wantsMemory, understands, DeclaredLimits.NONE);
  }

  /** The version of the protocol. */
  public static final int PROTOCOL = 1;

  private static final int MOST_SWITCHES = 1024;

  /** Reads a greeting. */
  public static Greeting parse(String line) {
    Value message = Json.parse(line);
    requireVersion(message);
    message.only("protocol", "switches", "wantsMemory", "understands", "limits");
    return new Greeting(
        message.list("switches", MOST_SWITCHES, name -> name.text(Reply.LONGEST_NAME)),
        message.flag("wantsMemory"),
        message.list("understands", MOST_SWITCHES, name -> name.text(Reply.LONGEST_NAME)),
        message.find("limits").map(Greeting::limits).orElse(DeclaredLimits.NONE));
  }

  private static DeclaredLimits limits(Value limits) {
    limits.only("subgroupAsWave", "floatModes", "anyNan", "anyDenormal");
    return new DeclaredLimits(
        limits.flag("subgroupAsWave"),
        limits.list("floatModes", MOST_SWITCHES, Value::count),
        limits.flag("anyNan"),
        limits.flag("anyDenormal"));
  }

  static void requireVersion(Value message) {
    Value version = message.get("protocol");
    if (version.count() != PROTOCOL) {
      throw version.error("is " + version.count() + ", and this gpudiff speaks " + PROTOCOL);
    }
  }

  /** Returns it as one line. */
  public String line() {
    Json message =
        new Json()
            .with("protocol", PROTOCOL)
            .with("switches", switches)
            .with("wantsMemory", wantsMemory)
            .with("understands", understands);
    if (!limits.equals(DeclaredLimits.NONE)) {
      message.with(
          "limits",
          new Json()
              .with("subgroupAsWave", limits.subgroupAsWave())
              .with("floatModes", limits.floatModes())
              .with("anyNan", limits.anyNan())
              .with("anyDenormal", limits.anyDenormal()));
    }
    return message.line();
  }
}
