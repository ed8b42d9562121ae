package dev.gpudiff.recompiler.emit;

import dev.gpudiff.protocol.DeviceProfile;
import dev.gpudiff.recompiler.ir.Node;
import dev.gpudiff.recompiler.ir.Storage;
import dev.gpudiff.recompiler.ir.Type;
import dev.gpudiff.recompiler.memory.MemoryPlan;
import dev.gpudiff.spirv.FunctionWriter;
import dev.gpudiff.spirv.ModuleWriter;
import java.util.HashMap;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.IntSupplier;
import org.lwjgl.util.spvc.Spv;

/** The module's variables and types, each declared on first use. */
final class Resources {
  private final ModuleWriter module = new ModuleWriter();
  private final LaneMapping mapping;
  private final MemoryPlan plan;
  private final Map<String, Integer> variables = new HashMap<>();
  private final SortedMap<Integer, Integer> parameters = new TreeMap<>();

  private final boolean writesImages;
  private boolean hasLoops;

  Resources(LaneMapping mapping, MemoryPlan plan, boolean writesImages) {
    this.writesImages = writesImages;
    this.mapping = mapping;
    this.plan = plan;
  }

  ModuleWriter module() {
    return module;
  }

  DeviceProfile device() {
    return plan.request().device();
  }

  LaneMapping mapping() {
    return mapping;
  }

  int type(Type type) {
    return switch (type) {
      case NONE -> module.voidType();
      case BOOL -> module.boolType();
      case U32 -> module.uintType();
      case F32 -> module.type(Spv.SpvOpTypeFloat, 32);
      case F64 -> wide(Spv.SpvCapabilityFloat64, module.type(Spv.SpvOpTypeFloat, 64));
      case TUPLE -> module.uintVectorType(4);
    };
  }

  int longType() {
    return wide(Spv.SpvCapabilityInt64, module.type(Spv.SpvOpTypeInt, 64, 0));
  }

  int constant(Node node) {
    return node.type() == Type.BOOL ? module.bool(node.is(1)) : module.uint(node.immediate());
  }

  /** Reads a built-in input. */
  int builtIn(FunctionWriter function, int builtIn, int type) {
    return function.load(
        type,
        variable(
            "builtin" + builtIn,
            () -> {
              int variable = module.variable(Spv.SpvStorageClassInput, type);
              module.decorate(variable, Spv.SpvDecorationBuiltIn, builtIn);
              return variable;
            }));
  }

  /**
   * Returns the private variable that holds a parameter; drivers compile buffer reads slowly, so
   * each is read once.
   */
  int parameter(int index) {
    return parameters.computeIfAbsent(
        index, key -> module.variable(Spv.SpvStorageClassPrivate, module.uintType()));
  }

  /** Returns the specialization constant that has an id. */
  int specializationConstant(int id) {
    return variable(
        "shape" + id,
        () -> {
          int constant = module.global(Spv.SpvOpSpecConstant, module.uintType(), 0);
          module.decorate(constant, Spv.SpvDecorationSpecId, id);
          return constant;
        });
  }

  /** Returns the private variable that holds the parameter which is always zero. */
  int zero() {
    return parameter(plan.zeroParameter());
  }

  /** Returns the parameter at which the rows of the tables begin. */
  int firstOfTables() {
    return plan.zeroParameter() + 1;
  }

  boolean writesImages() {
    return writesImages;
  }

  void noteLoop() {
    hasLoops = true;
  }

  boolean hasLoops() {
    return hasLoops;
  }

  /** Fills the variables of all the parameters in use. */
  void readParameters(FunctionWriter function) {
    int uint = module.uintType();
    parameters.forEach(
        (index, variable) ->
            function.store(
                variable,
                function.load(
                    uint,
                    element(function, MemoryPlan.PARAMETER_BINDING, uint, module.uint(index)))));
  }

  /** Returns the invocation's status bits. */
  int status() {
    int pointer = module.pointerType(Spv.SpvStorageClassPrivate, module.uintType());
    return variable(
        "status",
        () ->
            module.global(Spv.SpvOpVariable, pointer, Spv.SpvStorageClassPrivate, module.uint(0)));
  }

  /** Returns the shared count of the invocations whose waves have ended. */
  int endedInvocations() {
    return variable(
        "ended_invocations",
        () -> module.variable(Spv.SpvStorageClassWorkgroup, module.uintType()));
  }

  /** Returns how many dwords of shared memory hold LDS. */
  int sharedDwords() {
    return plan.lds() == Storage.SHARED && variables.containsKey("lds") ? plan.ldsStride() / 4 : 0;
  }

  /** Returns a pointer to a dword, or to a 64-bit integer, at a place in host memory. */
  int pointer(FunctionWriter function, Storage storage, int type, int low, int high) {
    if (storage == Storage.DEVICE) {
      module.require(Spv.SpvCapabilityPhysicalStorageBufferAddresses);
      module.require("SPV_KHR_physical_storage_buffer");
      int address =
          function.value(Spv.SpvOpCompositeConstruct, module.uintVectorType(2), low, high);
      return function.value(
          Spv.SpvOpBitcast,
          module.pointerType(Spv.SpvStorageClassPhysicalStorageBuffer, type),
          address);
    }
    if (storage == Storage.SHARED) {
      int array =
          variable(
              "lds",
              () ->
                  module.variable(
                      Spv.SpvStorageClassWorkgroup, module.arrayType(type, plan.ldsStride() / 4)));
      return function.value(
          Spv.SpvOpAccessChain, module.pointerType(Spv.SpvStorageClassWorkgroup, type), array, low);
    }
    int index =
        type == module.uintType()
            ? low
            : function.uint(Spv.SpvOpShiftRightLogical, low, module.uint(1));
    return element(
        function,
        storage == Storage.ARENA ? MemoryPlan.ARENA_BINDING : MemoryPlan.WORKSPACE_BINDING,
        type,
        index);
  }

  /** Returns a pointer to an element of a storage buffer. */
  int element(FunctionWriter function, int binding, int type, int index) {
    int bytes = type == module.uintType() ? 4 : 8;
    int buffer =
        variable("binding" + binding + "_u" + 8 * bytes, () -> declareBuffer(binding, type, bytes));
    return function.value(
        Spv.SpvOpAccessChain,
        module.pointerType(Spv.SpvStorageClassStorageBuffer, type),
        buffer,
        module.uint(0),
        index);
  }

  private int declareBuffer(int binding, int type, int bytes) {
    int array = module.newType(Spv.SpvOpTypeRuntimeArray, type);
    module.decorate(array, Spv.SpvDecorationArrayStride, bytes);
    int struct = module.newType(Spv.SpvOpTypeStruct, array);
    module.decorate(struct, Spv.SpvDecorationBlock);
    module.decorateMember(struct, 0, Spv.SpvDecorationOffset, 0);
    module.decorateMember(
        struct,
        0,
        binding == MemoryPlan.PARAMETER_BINDING
            ? Spv.SpvDecorationNonWritable
            : Spv.SpvDecorationCoherent);
    int variable = module.variable(Spv.SpvStorageClassStorageBuffer, struct);
    module.decorate(variable, Spv.SpvDecorationDescriptorSet, 0);
    module.decorate(variable, Spv.SpvDecorationBinding, binding);
    if (binding >= MemoryPlan.ARENA_BINDING) {
      // Wide atomics see the same buffer through a second variable.
      module.decorate(variable, Spv.SpvDecorationAliased);
    }
    return variable;
  }

  /** Returns the variable of a name, which is declared on first use. */
  int variable(String name, IntSupplier declare) {
    return variables.computeIfAbsent(
        name,
        key -> {
          int variable = declare.getAsInt();
          module.name(variable, name);
          return variable;
        });
  }

  private int wide(int capability, int type) {
    module.require(capability);
    return type;
  }
}
