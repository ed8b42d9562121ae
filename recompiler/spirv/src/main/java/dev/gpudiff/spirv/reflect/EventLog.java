package dev.gpudiff.spirv.reflect;

import dev.gpudiff.spirv.AddedBuffer;
import dev.gpudiff.spirv.ModuleEditor;
import dev.gpudiff.spirv.reflect.GuardedModule.Event;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.lwjgl.util.spvc.Spv;

/**
 * The buffer that a guarded module reads its limits from and notes events in, and its count of loop
 * rounds. Drivers compile an access to memory slowly, so the buffer is touched only at the ends.
 */
final class EventLog {
  private final ModuleEditor editor;
  private final List<Event> events = new ArrayList<>();

  /** The variables that hold a bit for each event. */
  private final List<Integer> flags = new ArrayList<>();

  private final Map<Integer, Integer> limitVariables = new LinkedHashMap<>();
  private final List<Integer> limits = new ArrayList<>();
  private final EntryWrapper entry;
  private final int binding;
  private final AddedBuffer buffer;
  private final int rounds;
  private final int addresses;

  /** Takes the number of device addresses that the buffer starts with. */
  EventLog(FrozenModule module, ModuleEditor editor, EntryWrapper entry, int addresses) {
    this.entry = entry;
    this.addresses = addresses;
    this.editor = editor;
    Set<Integer> taken =
        module
            .index()
            .all(Spv.SpvOpVariable)
            .filter(
                variable ->
                    (FrozenModule.isBuffer(variable)
                            || variable.operand(0) == Spv.SpvStorageClassUniformConstant)
                        && module.set(variable) == 0)
            .map(module::binding)
            .collect(Collectors.toSet());
    binding =
        IntStream.iterate(0, i -> i + 1).filter(i -> !taken.contains(i)).findFirst().orElseThrow();
    rounds = entry.privateDword();
    buffer = new AddedBuffer(editor, binding);
    entry.use(buffer.variable(), Spv.SpvStorageClassStorageBuffer);
  }

  /** Emits the noting of an event, which has happened unless a Boolean holds. */
  void noteUnless(int isFine, Event event) {
    if (!events.contains(event)) {
      if (events.size() % Integer.SIZE == 0) {
        flags.add(entry.privateDword());
      }
      events.add(event);
    }
    int index = events.indexOf(event);
    int word = flags.get(index / Integer.SIZE);
    int bit = editor.uint(Spv.SpvOpSelect, isFine, editor.constant(0), editor.constant(1 << index));
    editor.append(
        Spv.SpvOpStore,
        word,
        editor.uint(Spv.SpvOpBitwiseOr, editor.uint(Spv.SpvOpLoad, word), bit));
  }

  /**
   * Emits the load of a number that belongs to a variable. It comes from the buffer, so that one
   * pipeline serves all its values.
   */
  int limit(int variable, int value) {
    if (!limitVariables.containsKey(variable)) {
      limitVariables.put(variable, entry.privateDword());
      limits.add(value);
    }
    return editor.uint(Spv.SpvOpLoad, Objects.requireNonNull(limitVariables.get(variable)));
  }

  /** Emits the reading of the limits. */
  void open() {
    int at = 2 * addresses;
    for (int variable : limitVariables.values()) {
      editor.append(Spv.SpvOpStore, variable, editor.uint(Spv.SpvOpLoad, buffer.dword(at++)));
    }
  }

  /** Emits the writing of the events. */
  void close() {
    for (int i = 0; i < events.size(); i++) {
      int word = editor.uint(Spv.SpvOpLoad, flags.get(i / Integer.SIZE));
      int bit = editor.uint(Spv.SpvOpBitwiseAnd, word, editor.constant(1 << i));
      int at = 2 * addresses + limits.size() + i;
      entry.when(
          editor.bool(Spv.SpvOpINotEqual, bit, editor.constant(0)),
          () -> editor.append(Spv.SpvOpStore, buffer.dword(at), editor.constant(1)));
    }
  }

  /** Emits the load of an addressed buffer's low dword (0) or high dword (1). */
  int address(int index, int half) {
    return editor.uint(Spv.SpvOpLoad, buffer.dword(2 * index + half));
  }

  /** Emits the counting of a round, and returns whether it is one too many. */
  int countRound() {
    int count = editor.uint(Spv.SpvOpIAdd, editor.uint(Spv.SpvOpLoad, rounds), editor.constant(1));
    editor.append(Spv.SpvOpStore, rounds, count);
    return editor.bool(Spv.SpvOpUGreaterThan, count, editor.constant(GuardedModule.ROUNDS));
  }

  GuardedModule describe(int[] spirv) {
    return new GuardedModule(spirv, binding, List.copyOf(limits), List.copyOf(events));
  }
}
