package dev.gpudiff.spirv.reflect;

import dev.gpudiff.spirv.Annotations;
import dev.gpudiff.spirv.ModuleIndex;
import dev.gpudiff.spirv.Needs;
import dev.gpudiff.spirv.Statement;
import dev.gpudiff.spirv.reflect.DataType.Struct;
import dev.gpudiff.spirv.reflect.ShaderInterface.Buffer;
import dev.gpudiff.spirv.reflect.ShaderInterface.Constant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.lwjgl.util.spvc.Spv;

/** Reads a module's interface. */
final class Reflector {
  private static final Set<Integer> GROUP_IDS =
      Set.of(Spv.SpvBuiltInWorkgroupId, Spv.SpvBuiltInGlobalInvocationId);

  private final FrozenModule module;
  private final Annotations annotations;
  private final Layouts layouts;
  private final Influences influences;
  private final Set<Integer> loopBounds;
  private final List<Buffer> buffers = new ArrayList<>();
  private final List<ShaderInterface.Opaque> opaques = new ArrayList<>();
  private final List<String> obstacles = new ArrayList<>();
  private Struct pushConstants = new Struct(List.of(), 0);
  private long sharedBytes;
  private boolean usesGroupId;

  private Reflector(FrozenModule module) {
    this.module = module;
    annotations = module.annotations();
    layouts = new Layouts(module);
    influences = new Influences(module);
    loopBounds = influences.onLoopExits();
  }

  static ShaderInterface reflect(int[] words, Map<Integer, Integer> specialization) {
    ModuleIndex original = new ModuleIndex(words);
    return new Reflector(FrozenModule.of(original, specialization)).read(constants(original));
  }

  static List<Constant> constants(ModuleIndex module) {
    Annotations annotations = new Annotations(module);
    List<Constant> constants = new ArrayList<>();
    for (Statement each : module.statements()) {
      Optional<Integer> id = annotations.of(each.id(), Spv.SpvDecorationSpecId);
      if (id.isPresent()) {
        constants.add(
            new Constant(
                id.get(),
                annotations.name(each.id()),
                Layouts.scalar(module.definition(each.type()))));
      }
    }
    return List.copyOf(constants);
  }

  private ShaderInterface read(List<Constant> constants) {
    Needs needs = Needs.of(module.index().words());
    module.usedVariables().forEach(this::add);

    obstacles.addAll(needs.obstacles());
    return new ShaderInterface(
        EntryPoints.name(module.index().all(Spv.SpvOpEntryPoint).findFirst().orElseThrow()),
        module.workgroup(),
        sharedBytes,
        usesGroupId,
        List.copyOf(buffers),
        layouts.addressed(),
        List.copyOf(opaques),
        pushConstants,
        constants,
        List.copyOf(obstacles));
  }

  private void add(Statement variable) {
    Statement type = module.pointee(variable.id());
    switch (variable.operand(0)) {
      case Spv.SpvStorageClassUniform, Spv.SpvStorageClassStorageBuffer ->
          buffers.add(buffer(variable, type));
      case Spv.SpvStorageClassPushConstant -> pushConstants = layouts.block(type);
      case Spv.SpvStorageClassWorkgroup -> sharedBytes += layouts.packedSize(type);
      case Spv.SpvStorageClassInput ->
          usesGroupId |=
              annotations
                  .of(variable.id(), Spv.SpvDecorationBuiltIn)
                  .filter(GROUP_IDS::contains)
                  .isPresent();
      case Spv.SpvStorageClassUniformConstant -> addOpaque(variable, type);
      default -> {}
    }
  }

  private Statement element(Statement type) {
    return FrozenModule.isArray(type) ? module.definition(type.operand(0)) : type;
  }

  private Buffer buffer(Statement variable, Statement type) {
    Statement block = element(type);
    return new Buffer(
        module.set(variable),
        module.binding(variable),
        variable.operand(0) == Spv.SpvStorageClassUniform
            && annotations.of(block.id(), Spv.SpvDecorationBufferBlock).isEmpty(),
        count(type),
        Stream.of(annotations.name(variable.id()), annotations.name(block.id()))
            .filter(name -> !name.isEmpty())
            .toList(),
        layouts.block(block),
        loopBounds.contains(variable.id()),
        influences.writesTo(variable.id()));
  }

  private int count(Statement type) {
    if (type.is(Spv.SpvOpTypeArray)) {
      return module.size(type.operand(1));
    }
    return type.is(Spv.SpvOpTypeRuntimeArray) ? 0 : 1;
  }

  private void addOpaque(Statement variable, Statement type) {
    Statement whole = element(type);
    Statement image =
        whole.is(Spv.SpvOpTypeSampledImage) ? module.definition(whole.operand(0)) : whole;
    boolean isImage = image.is(Spv.SpvOpTypeImage);
    if (isImage ? image.operand(4) != 0 : !whole.is(Spv.SpvOpTypeSampler)) {
      String other =
          whole.is(Spv.SpvOpTypeAccelerationStructureKHR)
              ? "acceleration structure"
              : "opaque resource";
      obstacles.add(
          "the %s at %s cannot be synthesised"
              .formatted(isImage ? "multisampled image" : other, module.place(variable)));
      return;
    }
    opaques.add(
        new ShaderInterface.Opaque(
            module.set(variable),
            module.binding(variable),
            count(type),
            annotations.name(variable.id()),
            loopBounds.contains(variable.id()),
            !whole.is(Spv.SpvOpTypeImage),
            isImage ? Optional.of(texture(image)) : Optional.empty()));
  }

  private ShaderInterface.Texture texture(Statement image) {
    return new ShaderInterface.Texture(
        image.operand(1),
        image.operand(3) != 0,
        image.operand(5) == 2,
        Layouts.scalar(module.definition(image.operand(0))).kind(),
        image.operand(6));
  }
}
