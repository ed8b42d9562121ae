package dev.gpudiff.harness.quirk.model;

import dev.gpudiff.harness.job.Ending;
import dev.gpudiff.harness.job.Job;
import dev.gpudiff.harness.job.Resource;
import dev.gpudiff.harness.job.Shader;
import dev.gpudiff.protocol.Layout;
import dev.gpudiff.spirv.AddedBuffer;
import dev.gpudiff.spirv.ModuleEditor;
import dev.gpudiff.spirv.ModuleIndex;
import dev.gpudiff.spirv.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.lwjgl.util.spvc.Spv;

/**
 * A dispatch hangs when a subgroup's invocations take both arms of a selection, of which one reads
 * several dwords through device addresses. Reads in a function that is not inlined do not count.
 *
 * <p>Nothing really hangs: the module raises a flag in one more buffer, which decides the ending.
 */
final class HangingRead extends Model {
  private static final int SUBGROUPS_SINCE_VERSION = 3;

  /** A hang has no values to compute. */
  @Override
  void imitate(ModuleEditor editor) {}

  @Override
  public Ending simulate(Job job, Function<Job, Ending> host) {
    int binding = job.slots().stream().mapToInt(slot -> slot.binding() + 1).max().orElse(0);
    Optional<int[]> watched = edit(job.shader().spirv(), editor -> watch(editor, binding));
    if (watched.isEmpty()) {
      return host.apply(job);
    }
    List<Resource> resources = new ArrayList<>(job.resources());
    Optional<Layout.Slot> slot = Optional.of(new Layout.Slot(0, binding, 0));
    resources.add(new Resource.Buffer(slot, Integer.BYTES, new byte[0], List.of(), true));
    Shader shader = job.withModule(watched.get()).shader();
    Ending ending = host.apply(new Job(shader, resources, job.pushConstants(), job.groups()));
    if (!(ending instanceof Ending.Completed completed)) {
      return ending;
    }
    List<byte[]> outputs = new ArrayList<>(completed.outputs());
    long before = job.buffers().stream().filter(Resource.Buffer::output).count();
    return outputs.remove((int) before)[0] == 0
        ? new Ending.Completed(outputs, completed.validationErrors())
        : new Ending.Hung(
            "a subgroup took both arms of a branch around reads through a device address");
  }

  private static void watch(ModuleEditor editor, int binding) {
    ModuleIndex module = editor.module();
    List<Statement> merges = new AddressReads(module).selectionsAroundSeveral();
    if (merges.isEmpty() || module.minorVersion() < SUBGROUPS_SINCE_VERSION) {
      return;
    }
    Statement first = module.statements().get(0);
    editor.rewrite(
        first,
        () -> {
          editor.append(first);
          editor.append(Spv.SpvOpCapability, Spv.SpvCapabilityGroupNonUniformBallot);
        });
    AddedBuffer flag = new AddedBuffer(editor, binding);
    for (Statement merge : merges) {
      int condition = module.statements().get(merge.position() + 1).operand(0);
      editor.rewrite(
          merge,
          () -> {
            int parts =
                editor.bool(Spv.SpvOpLogicalAnd, condition, anyInvocationFails(editor, condition));
            editor.uint(
                Spv.SpvOpAtomicOr,
                flag.dword(0),
                editor.constant(Spv.SpvScopeDevice),
                editor.constant(0),
                editor.uint(Spv.SpvOpSelect, parts, editor.constant(1), editor.constant(0)));
            editor.append(merge);
          });
    }
  }

  private static int anyInvocationFails(ModuleEditor editor, int condition) {
    int votes =
        editor.emit(
            Spv.SpvOpGroupNonUniformBallot,
            editor.type(Spv.SpvOpTypeVector, editor.uintType(), 4),
            editor.constant(Spv.SpvScopeSubgroup),
            editor.bool(Spv.SpvOpLogicalNot, condition));
    int any =
        IntStream.range(0, 4)
            .map(part -> editor.uint(Spv.SpvOpCompositeExtract, votes, part))
            .reduce((some, more) -> editor.uint(Spv.SpvOpBitwiseOr, some, more))
            .orElseThrow();
    return editor.bool(Spv.SpvOpINotEqual, any, editor.constant(0));
  }
}
