package dev.gpudiff.spirv.reflect;

import dev.gpudiff.spirv.ModuleEditor;
import dev.gpudiff.spirv.Statement;
import dev.gpudiff.spirv.reflect.GuardedModule.Event;
import java.util.ArrayList;
import java.util.Arrays;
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
  private final int storage;
  private final int buffer;
  private final int rounds;

  EventLog(FrozenModule module, ModuleEditor editor) {
    this.editor = editor;
    Set<Integer> taken =
        module
            .index()
            .all(Spv.SpvOpVariable)
            .filter(variable -> FrozenModule.isBuffer(variable) && module.set(variable) == 0)
            .map(module::binding)
            .collect(Collectors.toSet());
    binding =
        IntStream.iterate(0, i -> i + 1).filter(i -> !taken.contains(i)).findFirst().orElseThrow();
    // SPIR-V 1.3 brought the storage class, and 1.4 dropped the old decoration.
    boolean isModern = module.index().minorVersion() >= 3;
    storage = isModern ? Spv.SpvStorageClassStorageBuffer : Spv.SpvStorageClassUniform;
    int array = editor.declare(Spv.SpvOpTypeRuntimeArray, 0, editor.uintType());
    int block = editor.declare(Spv.SpvOpTypeStruct, 0, array);
    buffer = editor.declare(Spv.SpvOpVariable, pointer(storage, block), storage);
    editor.annotate(Spv.SpvOpDecorate, array, Spv.SpvDecorationArrayStride, Integer.BYTES);
    editor.annotate(Spv.SpvOpMemberDecorate, block, 0, Spv.SpvDecorationOffset, 0);
    editor.annotate(
        Spv.SpvOpDecorate, block, isModern ? Spv.SpvDecorationBlock : Spv.SpvDecorationBufferBlock);
    editor.annotate(Spv.SpvOpDecorate, buffer, Spv.SpvDecorationDescriptorSet, 0);
    editor.annotate(Spv.SpvOpDecorate, buffer, Spv.SpvDecorationBinding, binding);
    int own = Spv.SpvStorageClassPrivate;
    rounds =
        editor.declare(Spv.SpvOpVariable, pointer(own, editor.uintType()), own, editor.constant(0));
    if (module.index().minorVersion() >= 4) {
      module.index().all(Spv.SpvOpEntryPoint).forEach(this::addToInterface);
    }
  }

  private void addToInterface(Statement entry) {
    int[] operands =
        IntStream.concat(Arrays.stream(entry.operands()), IntStream.of(buffer, rounds)).toArray();
    editor.rewrite(entry, () -> editor.append(entry.withOperands(operands)));
  }

  private int pointer(int storageClass, int type) {
    return editor.type(Spv.SpvOpTypePointer, storageClass, type);
  }

  /** Emits the store that notes an event. */
  void note(Event event) {
    if (!events.contains(event)) {
      events.add(event);
    }
    int dword =
        editor.emit(
            Spv.SpvOpAccessChain,
            pointer(storage, editor.uintType()),
            buffer,
            editor.constant(0),
            editor.constant(events.indexOf(event)));
    editor.append(Spv.SpvOpStore, dword, editor.constant(1));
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
