package dev.gpudiff.spirv;

import java.util.Arrays;
import org.lwjgl.util.spvc.Spv;

/** One more storage buffer of dwords, in set 0 of a module that is being edited. */
public final class AddedBuffer {
  private final ModuleEditor editor;
  private final int storage;
  private final int buffer;

  /** Declares it. */
  public AddedBuffer(ModuleEditor editor, int binding) {
    this.editor = editor;
    ModuleIndex module = editor.module();
    // SPIR-V 1.3 brought the storage class, and 1.4 dropped the old decoration.
    boolean isModern = module.minorVersion() >= 3;
    storage = isModern ? Spv.SpvStorageClassStorageBuffer : Spv.SpvStorageClassUniform;
    int array = editor.declare(Spv.SpvOpTypeRuntimeArray, 0, editor.uintType());
    int block = editor.declare(Spv.SpvOpTypeStruct, 0, array);
    buffer = editor.declare(Spv.SpvOpVariable, pointerTo(block), storage);
    editor.annotate(Spv.SpvOpDecorate, array, Spv.SpvDecorationArrayStride, Integer.BYTES);
    editor.annotate(Spv.SpvOpMemberDecorate, block, 0, Spv.SpvDecorationOffset, 0);
    editor.annotate(
        Spv.SpvOpDecorate, block, isModern ? Spv.SpvDecorationBlock : Spv.SpvDecorationBufferBlock);
    editor.annotate(Spv.SpvOpDecorate, buffer, Spv.SpvDecorationDescriptorSet, 0);
    editor.annotate(Spv.SpvOpDecorate, buffer, Spv.SpvDecorationBinding, binding);
    if (module.minorVersion() >= 4) {
      module.all(Spv.SpvOpEntryPoint).forEach(this::addToInterface);
    }
  }

  public int variable() {
    return buffer;
  }

  /** Emits a pointer to one of its dwords. */
  public int dword(int index) {
    return editor.emit(
        Spv.SpvOpAccessChain,
        pointerTo(editor.uintType()),
        buffer,
        editor.constant(0),
        editor.constant(index));
  }

  private void addToInterface(Statement entry) {
    int[] operands = Arrays.copyOf(entry.operands(), entry.operands().length + 1);
    operands[operands.length - 1] = buffer;
    editor.rewrite(entry, () -> editor.append(entry.withOperands(operands)));
  }

  private int pointerTo(int type) {
    return editor.type(Spv.SpvOpTypePointer, storage, type);
  }
}
