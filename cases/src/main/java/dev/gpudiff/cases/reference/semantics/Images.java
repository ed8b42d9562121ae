package dev.gpudiff.cases.reference.semantics;

import dev.gpudiff.cases.reference.image.Estimate;
import dev.gpudiff.isa.Dim3;
import dev.gpudiff.isa.Instruction;
import dev.gpudiff.isa.Opcode;
import dev.gpudiff.isa.Opcodes;
import dev.gpudiff.isa.image.DescriptorException;
import dev.gpudiff.isa.image.ImageInstruction;
import dev.gpudiff.isa.image.ImageInstruction.Argument;
import dev.gpudiff.isa.image.ImageType;
import java.util.Arrays;
import java.util.function.Supplier;

/** MIMG. Every image is resident, so {@code tfe} and {@code lwe} never write their register. */
final class Images extends Family {
  Images() {
    Opcodes.all().stream()
        .filter(ImageInstruction::isModelled)
        .map(Opcode::mnemonic)
        .distinct()
        .forEach(mnemonic -> act(mnemonic, Images::bind));
  }

  private static Action bind(Instruction instruction) {
    ImageOperands operands = named(instruction, () -> new ImageOperands(instruction));
    Action action =
        switch (operands.form.kind()) {
          case LOAD -> new TexelAccess(operands)::load;
          case STORE -> new TexelAccess(operands)::store;
          case ATOMIC -> new TexelAccess(operands).atomic();
          case RESINFO -> core -> size(core, operands);
          case SAMPLE, GATHER, GET_LOD -> new Sampling(operands);
        };
    return core -> {
      if (core.lanes() != 0) {
        named(
            instruction,
            () -> {
              operands.prepare(core);
              action.run(core);
              return operands;
            });
      }
    };
  }

  /** A level past the last has no size. Only an address with a third coordinate gets the layers. */
  private static void size(Core core, ImageOperands operands) {
    ImageType dim = operands.form.dim();
    operands.deliver(
        core,
        (lane, view) -> {
          long level = operands.integer(Argument.LOD, 0, lane);
          int[] values = {0, 0, 0, view.levels()};
          if (level < view.levels()) {
            Dim3 size = view.size((int) level);
            ImageType type = view.image().type();
            boolean second = type == ImageType.LINE_ARRAY && dim == type;
            boolean third = (dim.isLayered() || dim == ImageType.VOLUME) && !second;
            values[0] = size.x();
            values[1] = second ? view.layers() : size.y();
            if (type == ImageType.LINE && operands.form.components().contains(1)) {
              values[1] = (int) core.either(Dispute.LINE_HEIGHT, 1, 0);
            }
            values[2] = type == ImageType.VOLUME ? size.z() : third ? view.layers() : 0;
          }
          return Arrays.stream(values).mapToObj(Estimate::exact).toArray(Estimate[]::new);
        });
  }

  private static <T> T named(Instruction instruction, Supplier<T> work) {
    try {
      return work.get();
    } catch (DescriptorException e) {
      throw new UnsupportedInstruction(instruction.mnemonic() + " with " + e.getMessage());
    }
  }
}
