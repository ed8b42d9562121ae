package dev.gpudiff.spirv.reflect;

import dev.gpudiff.spirv.ModuleEditor;
import dev.gpudiff.spirv.ModuleIndex;
import dev.gpudiff.spirv.Statement;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.lwjgl.util.spvc.Spv;

/** Gives a module a new entry point, which calls the old one between a prologue and an epilogue. */
final class EntryWrapper {
  private final ModuleEditor editor;
  private final ModuleIndex module;
  private final List<Integer> variables = new ArrayList<>();

  EntryWrapper(ModuleEditor editor) {
    this.editor = editor;
    module = editor.module();
  }

  /** Notes a global variable that added code uses, and returns it. Inputs were always listed. */
  int use(int variable, int storage) {
    if (module.minorVersion() >= 4 || storage == Spv.SpvStorageClassInput) {
      variables.add(variable);
    }
    return variable;
  }

  /** Declares a dword of each invocation's own, which starts as 0. */
  int privateDword() {
    int own = Spv.SpvStorageClassPrivate;
    int pointer = editor.type(Spv.SpvOpTypePointer, own, editor.uintType());
    return use(editor.declare(Spv.SpvOpVariable, pointer, own, editor.constant(0)), own);
  }

  /** Emits code that runs only if a Boolean holds. */
  void when(int condition, Runnable code) {
    int body = editor.newId();
    int join = editor.newId();
    editor.append(Spv.SpvOpSelectionMerge, join, Spv.SpvSelectionControlMaskNone);
    editor.append(Spv.SpvOpBranchConditional, condition, body, join);
    editor.append(Spv.SpvOpLabel, body);
    code.run();
    editor.append(Spv.SpvOpBranch, join);
    editor.append(Spv.SpvOpLabel, join);
  }

  /** Writes it, after every other edit. */
  void write(Runnable prologue, Runnable epilogue) {
    Statement entry = module.all(Spv.SpvOpEntryPoint).findFirst().orElseThrow();
    Statement old = module.definition(entry.operand(1));
    Statement end = module.all(Spv.SpvOpFunctionEnd).reduce((one, later) -> later).orElseThrow();
    int wrapper = editor.newId();
    editor.rewrite(
        end,
        () -> {
          editor.append(end);
          editor.append(Spv.SpvOpFunction, old.type(), wrapper, 0, old.operand(1));
          editor.append(Spv.SpvOpLabel, editor.newId());
          prologue.run();
          editor.emit(Spv.SpvOpFunctionCall, old.type(), old.id());
          epilogue.run();
          editor.append(Spv.SpvOpReturn);
          editor.append(Spv.SpvOpFunctionEnd);
        });
    Stream.concat(module.all(Spv.SpvOpExecutionMode), module.all(Spv.SpvOpExecutionModeId))
        .filter(mode -> mode.operand(0) == old.id())
        .forEach(mode -> redirect(mode, mode.operands().clone(), 0, wrapper));
    int listStart = 3 + entry.text(2).getBytes(StandardCharsets.UTF_8).length / Integer.BYTES;
    IntStream listed =
        IntStream.concat(
            Arrays.stream(entry.operandsFrom(listStart)), variables.stream().mapToInt(id -> id));
    redirect(
        entry,
        IntStream.concat(Arrays.stream(entry.operands(), 0, listStart), listed.distinct())
            .toArray(),
        1,
        wrapper);
  }

  private void redirect(Statement old, int[] operands, int at, int function) {
    operands[at] = function;
    editor.rewrite(old, () -> editor.append(old.withOperands(operands)));
  }
}
