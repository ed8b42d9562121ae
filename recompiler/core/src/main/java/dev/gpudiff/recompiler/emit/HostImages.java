package dev.gpudiff.recompiler.emit;

import dev.gpudiff.isa.image.ImageFormat;
import dev.gpudiff.isa.image.ImageType;
import dev.gpudiff.protocol.ImageView;
import dev.gpudiff.protocol.Layout;
import dev.gpudiff.protocol.SamplerState;
import dev.gpudiff.recompiler.ir.ImageCall;
import dev.gpudiff.recompiler.ir.Type;
import dev.gpudiff.recompiler.ir.Update;
import dev.gpudiff.spirv.FunctionWriter;
import dev.gpudiff.spirv.ModuleWriter;
import java.util.Arrays;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.lwjgl.util.spvc.Spv;

/** The SPIR-V of one {@link ImageCall}. */
final class HostImages {
  /** The storage formats that need no further capability. */
  private static final Pattern COMMON_FORMATS =
      Pattern.compile("R32(G32B32A32)?_.*|R8G8B8A8_.*|R16G16B16A16_(SFLOAT|.INT)");

  private final Resources resources;
  private final ModuleWriter module;
  private final FunctionWriter function;
  private final HostMemory memory;
  private final ImageCall call;
  private final Layout.BoundImage bound;
  private final ImageType shown;
  private final int[] in;
  private final int real;
  private final int component;
  private int next = 2;

  HostImages(
      Resources resources, FunctionWriter function, HostMemory memory, ImageCall call, int[] in) {
    this.resources = resources;
    this.function = function;
    this.memory = memory;
    this.call = call;
    this.in = in;
    module = resources.module();
    bound = call.binding().first();
    shown = bound.view().type().shown();
    real = resources.type(Type.F32);
    component =
        switch (bound.image().format().kind()) {
          case UINT -> module.uintType();
          case SINT -> signed();
          default -> real;
        };
  }

  /** Appends the call. What it yields is zero where it is not enabled. */
  int emit() {
    if (call.action() instanceof ImageCall.Store) {
      function.when(
          memory.writes(in[0]),
          () ->
              function.statement(
                  Spv.SpvOpImageWrite, image(), coordinate(signed()), take(component, 4)));
      return 0;
    }
    if (call.action() instanceof ImageCall.Atomic atomic) {
      return function.whenOrZero(
          memory.writes(in[0]), module.uintType(), () -> update(atomic.update()));
    }
    int tuple = resources.type(Type.TUPLE);
    return function.whenOrZero(
        in[0],
        tuple,
        () ->
            component == module.uintType()
                ? read()
                : function.value(Spv.SpvOpBitcast, tuple, read()));
  }

  private int update(Update update) {
    int pointer =
        function.value(
            Spv.SpvOpImageTexelPointer,
            module.pointerType(Spv.SpvStorageClassImage, component),
            element(),
            coordinate(signed()),
            module.uint(0));
    return memory.update(
        update,
        component,
        marked(pointer),
        Spv.SpvScopeDevice,
        Arrays.copyOfRange(in, next, in.length));
  }

  private int read() {
    int texel = vector(component, 4);
    if (call.action() instanceof ImageCall.Sample sample) {
      return sample(sample, texel);
    }
    if (call.action() instanceof ImageCall.Gather gather) {
      return compares()
          ? function.value(
              Spv.SpvOpImageDrefGather, texel, image(), coordinate(real), take(real, 1))
          : function.value(
              Spv.SpvOpImageGather, texel, image(), coordinate(real), module.uint(gather.colour()));
    }
    return bound.storage()
        ? function.value(Spv.SpvOpImageRead, texel, image(), coordinate(signed()))
        : function.value(
            Spv.SpvOpImageFetch,
            texel,
            image(),
            coordinate(signed()),
            Spv.SpvImageOperandsLodMask,
            take(signed(), 1));
  }

  private int sample(ImageCall.Sample sample, int texel) {
    IntStream.Builder operands = IntStream.builder().add(image()).add(coordinate(real));
    if (compares()) {
      operands.add(take(real, 1));
    }
    int offset = sample.offsets().isEmpty() ? 0 : Spv.SpvImageOperandsConstOffsetMask;
    if (sample.hasGradients()) {
      operands
          .add(Spv.SpvImageOperandsGradMask | offset)
          .add(take(real, shown.axes()))
          .add(take(real, shown.axes()));
    } else {
      operands.add(Spv.SpvImageOperandsLodMask | offset).add(take(real, 1));
    }
    if (offset != 0) {
      int[] steps =
          sample.offsets().stream()
              .mapToInt(step -> module.constant(Spv.SpvOpConstant, signed(), step))
              .toArray();
      operands.add(
          steps.length == 1
              ? steps[0]
              : module.constant(Spv.SpvOpConstantComposite, vector(signed(), steps.length), steps));
    }
    if (!compares()) {
      return function.value(Spv.SpvOpImageSampleExplicitLod, texel, operands.build().toArray());
    }
    int passed =
        function.value(Spv.SpvOpImageSampleDrefExplicitLod, real, operands.build().toArray());
    return function.value(Spv.SpvOpCompositeConstruct, texel, passed, passed, passed, passed);
  }

  private int coordinate(int type) {
    return take(type, shown.axes() + (shown == ImageType.CUBE ? 1 : 0) + (isArrayed() ? 1 : 0));
  }

  /** Takes the next inputs as a scalar or a vector. */
  private int take(int type, int count) {
    int[] parts = Arrays.copyOfRange(in, next, next + count);
    next += count;
    if (type != module.uintType()) {
      Arrays.setAll(parts, index -> function.value(Spv.SpvOpBitcast, type, parts[index]));
    }
    return count == 1
        ? parts[0]
        : function.value(Spv.SpvOpCompositeConstruct, vector(type, count), parts);
  }

  private int image() {
    return marked(function.load(type(), element()));
  }

  /** Returns a pointer to the image. */
  private int element() {
    if (length() == 1) {
      return variable();
    }
    if (call.index() != ImageCall.Index.CONSTANT) {
      module.require(
          bound.storage()
              ? Spv.SpvCapabilityStorageImageArrayDynamicIndexing
              : Spv.SpvCapabilitySampledImageArrayDynamicIndexing);
    }
    return marked(
        function.value(
            Spv.SpvOpAccessChain,
            module.pointerType(Spv.SpvStorageClassUniformConstant, type()),
            variable(),
            in[1]));
  }

  /**
   * Returns an id that follows from the index, decorated if that may differ between invocations.
   */
  private int marked(int id) {
    if (call.index() == ImageCall.Index.NON_UNIFORM && length() > 1) {
      module.require("SPV_EXT_descriptor_indexing");
      module.require(Spv.SpvCapabilityShaderNonUniform);
      module.require(
          bound.storage()
              ? Spv.SpvCapabilityStorageImageArrayNonUniformIndexing
              : Spv.SpvCapabilitySampledImageArrayNonUniformIndexing);
      module.decorate(id, Spv.SpvDecorationNonUniform);
    }
    return id;
  }

  private int length() {
    return call.binding().images().size();
  }

  private int variable() {
    return resources.variable(
        "image" + bound.slot().binding(),
        () -> {
          int variable =
              module.variable(
                  Spv.SpvStorageClassUniformConstant,
                  length() == 1 ? type() : module.arrayType(type(), length()));
          module.decorate(variable, Spv.SpvDecorationDescriptorSet, bound.slot().set());
          module.decorate(variable, Spv.SpvDecorationBinding, bound.slot().binding());
          if (bound.storage()) {
            module.decorate(variable, Spv.SpvDecorationCoherent);
            module.decorate(variable, Spv.SpvDecorationAliased);
          }
          return variable;
        });
  }

  private int type() {
    ImageFormat format = bound.image().format();
    if (shown.axes() == 1) {
      module.require(bound.storage() ? Spv.SpvCapabilityImage1D : Spv.SpvCapabilitySampled1D);
    }
    if (bound.view().type() == ImageView.Type.CUBE_ARRAY) {
      module.require(Spv.SpvCapabilitySampledCubeArray);
    }
    if (bound.storage() && !COMMON_FORMATS.matcher(format.name()).matches()) {
      module.require(Spv.SpvCapabilityStorageImageExtendedFormats);
    }
    int image =
        module.type(
            Spv.SpvOpTypeImage,
            component,
            shown == ImageType.CUBE ? Spv.SpvDimCube : Spv.SpvDim1D + shown.axes() - 1,
            compares() ? 1 : 0,
            isArrayed() ? 1 : 0,
            0,
            bound.storage() ? 2 : 1,
            bound.storage() ? format.spirvNumber() : Spv.SpvImageFormatUnknown);
    return bound.sampler().isPresent() ? module.type(Spv.SpvOpTypeSampledImage, image) : image;
  }

  private boolean isArrayed() {
    return shown.isLayered() && bound.view().type() != ImageView.Type.CUBE;
  }

  private boolean compares() {
    return bound.sampler().flatMap(SamplerState::compare).isPresent();
  }

  private int vector(int type, int count) {
    return module.type(Spv.SpvOpTypeVector, type, count);
  }

  private int signed() {
    return module.type(Spv.SpvOpTypeInt, Integer.SIZE, 1);
  }
}
