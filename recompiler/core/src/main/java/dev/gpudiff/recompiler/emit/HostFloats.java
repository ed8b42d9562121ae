package dev.gpudiff.recompiler.emit;

import dev.gpudiff.recompiler.ir.HostFloat;
import dev.gpudiff.recompiler.ir.Type;
import dev.gpudiff.spirv.FunctionWriter;
import org.lwjgl.util.spvc.Spv;

/** The SPIR-V of the host's float instructions. The IR has no vectors, so they are made here. */
record HostFloats(Resources resources, FunctionWriter function) {
  /** Appends an instruction whose inputs have these ids, and returns its id. */
  int emit(HostFloat operation, int type, int[] in) {
    return switch (operation) {
      case PACK_HALVES -> instruction(operation, type, pair(Type.F32, in));
      case PACK_DOUBLE -> instruction(operation, type, pair(Type.U32, in));
      case UNPACK_HALF -> part(type, instruction(operation, pairType(Type.F32), in), 0);
      case DOUBLE_LOW -> part(type, instruction(operation, pairType(Type.U32), in), 0);
      case DOUBLE_HIGH -> part(type, instruction(operation, pairType(Type.U32), in), 1);
      default -> uncontracted(instruction(operation, type, in));
    };
  }

  private int instruction(HostFloat operation, int type, int... in) {
    return operation.extended() != 0
        ? function.extended(operation.extended(), type, in)
        : function.value(operation.opcode(), type, in);
  }

  private int uncontracted(int id) {
    resources.module().decorate(id, Spv.SpvDecorationNoContraction);
    return id;
  }

  private int pair(Type element, int[] parts) {
    return function.value(Spv.SpvOpCompositeConstruct, pairType(element), parts);
  }

  private int part(int type, int pair, int index) {
    return function.value(Spv.SpvOpCompositeExtract, type, pair, index);
  }

  private int pairType(Type element) {
    return resources.module().type(Spv.SpvOpTypeVector, resources.type(element), 2);
  }
}
