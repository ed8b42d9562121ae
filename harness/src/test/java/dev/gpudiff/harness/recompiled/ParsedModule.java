package dev.gpudiff.harness.recompiled;

import dev.gpudiff.spirv.Instructions;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.lwjgl.util.spvc.Spv;

/** What a {@link HostInvocation} looks up in a module. */
final class ParsedModule {
  final int[] words;

  /** Where each function, label and type is declared, by id. */
  final int[] declarations;

  final Map<List<Integer>, Integer> decorations = new HashMap<>();
  int main;
  int invocations;

  private final Map<Integer, Integer> specialization;

  ParsedModule(int[] words, Map<Integer, Integer> specialization) {
    this.words = words;
    this.specialization = specialization;
    declarations = new int[words[3]];
    for (int at : Instructions.of(words).toArray()) {
      switch (words[at] & 0xffff) {
        case Spv.SpvOpEntryPoint -> main = words[at + 2];
        case Spv.SpvOpExecutionMode -> invocations = words[at + 3];
        case Spv.SpvOpDecorate ->
            decorations.put(List.of(words[at + 1], words[at + 2]), words[at + 3]);
        case Spv.SpvOpFunction -> declarations[words[at + 2]] = at;
        case Spv.SpvOpLabel, Spv.SpvOpTypePointer, Spv.SpvOpTypeArray, Spv.SpvOpTypeVector ->
            declarations[words[at + 1]] = at;
        default -> {}
      }
    }
  }

  /** Returns how many dwords a type takes; {@code values} holds the constants. */
  int size(int type, int[][] values) {
    int at = declarations[type];
    return switch (at == 0 ? 0 : words[at] & 0xffff) {
      case Spv.SpvOpTypeArray -> size(words[at + 2], values) * values[words[at + 3]][0];
      case Spv.SpvOpTypeVector -> words[at + 3];
      default -> 1;
    };
  }

  int specialization(int constant) {
    return specialization.get(decorations.get(List.of(constant, Spv.SpvDecorationSpecId)));
  }

  int pointee(int pointerType) {
    return words[declarations[pointerType] + 3];
  }
}
