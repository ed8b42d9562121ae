package dev.gpudiff.spirv.reflect;

import dev.gpudiff.spirv.AddedBuffer;
import dev.gpudiff.spirv.ModuleEditor;
import dev.gpudiff.spirv.reflect.GuardedModule.Event;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.lwjgl.util.spvc.Spv;

/** The buffer in which a guarded module notes events, and its count of loop rounds. */
final class EventLog {
  private final ModuleEditor editor;
  private final List<Event> events = new ArrayList<>();
  private final int binding;
  private final AddedBuffer buffer;
  private final int rounds;
  private final int addresses;

  /** Takes the number of device addresses that the buffer starts with. */
  EventLog(FrozenModule module, ModuleEditor editor, int addresses) {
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
    int own = Spv.SpvStorageClassPrivate;
    int pointer = editor.type(Spv.SpvOpTypePointer, own, editor.uintType());
    rounds = editor.declare(Spv.SpvOpVariable, pointer, own, editor.constant(0));
    buffer = new AddedBuffer(editor, binding, rounds);
  }

  /** Emits the store that notes an event. */
  void note(Event event) {
    if (!events.contains(event)) {
      events.add(event);
    }
    editor.append(
        Spv.SpvOpStore, buffer.dword(2 * addresses + events.indexOf(event)), editor.constant(1));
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
    return new GuardedModule(spirv, binding, List.copyOf(events));
  }
}
