package dev.gpudiff.protocol.json;

import dev.gpudiff.isa.Program;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;

/**
 * A part of a request that a side must say it understands. One that overlooked it would compile
 * another program, so it is never asked.
 */
public enum Extension {
  FP16_OVERFLOW(program -> program.entry().floatMode().fp16Overflow()),
  LAST_WORKGROUP(Program::hasPartialWorkgroups);

  private final Predicate<Program> needed;

  Extension(Predicate<Program> needed) {
    this.needed = needed;
  }

  /** Returns the labels of all. */
  public static List<String> labels() {
    return Arrays.stream(values()).map(Json::label).toList();
  }

  /** Returns the labels of those that a program's request has. */
  public static List<String> of(Program program) {
    return Arrays.stream(values())
        .filter(each -> each.needed.test(program))
        .map(Json::label)
        .toList();
  }
}
