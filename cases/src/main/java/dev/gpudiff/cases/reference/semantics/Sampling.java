package dev.gpudiff.cases.reference.semantics;

import dev.gpudiff.cases.reference.image.Channels;
import dev.gpudiff.cases.reference.image.Estimate;
import dev.gpudiff.cases.reference.image.Filtering;
import dev.gpudiff.cases.reference.image.LevelOfDetail;
import dev.gpudiff.cases.reference.image.Taps;
import dev.gpudiff.cases.reference.memory.Element;
import dev.gpudiff.cases.reference.memory.Transaction;
import dev.gpudiff.cases.reference.state.Bits;
import dev.gpudiff.cases.reference.state.Causes;
import dev.gpudiff.cases.reference.state.Lanes;
import dev.gpudiff.cases.reference.state.Value;
import dev.gpudiff.isa.Dim3;
import dev.gpudiff.isa.Role;
import dev.gpudiff.isa.image.ImageDescriptor;
import dev.gpudiff.isa.image.ImageFormat;
import dev.gpudiff.isa.image.ImageInstruction;
import dev.gpudiff.isa.image.ImageInstruction.Argument;
import dev.gpudiff.isa.image.ImageInstruction.Kind;
import dev.gpudiff.isa.image.ImageInstruction.Slot;
import dev.gpudiff.isa.image.ImageType;
import dev.gpudiff.isa.image.SamplerDescriptor;
import java.util.Arrays;
import java.util.OptionalDouble;

/** The image instructions that take a sampler. Four lanes in a row are a quad, two wide. */
final class Sampling implements Action {
  private static final int OFFSET_BITS = 6;

  /** A filter's work for each texel, in lanes with open sources. */
  private static final int TEXEL_COST = 10;

  private final ImageOperands operands;
  private final ImageInstruction form;
  private final Value[] dwords = {new Value(), new Value(), new Value(), new Value()};

  /** Why the registers that the current lane took from its quad are open, or 0. */
  private int quadCauses;

  Sampling(ImageOperands operands) {
    this.operands = operands;
    form = operands.form;
  }

  @Override
  public void run(Core core) {
    int[] words = operands.descriptor(core, Role.SAMPLER, SamplerDescriptor.DWORDS);
    ImageDescriptor image = operands.view;
    if (image == null || operands.descriptorCauses != 0) {
      operands.deliver(core, (lane, view) -> all(Estimate.ZERO));
      return;
    }
    SamplerDescriptor sampler = SamplerDescriptor.decode(words);
    form.check(image, sampler);
    ImageDescriptor decoded = image.through(sampler);
    Transaction transaction = core.flow.port().begin(operands.instruction);
    operands.deliver(
        core,
        (lane, view) -> {
          quadCauses = 0;
          return Arrays.stream(result(core, transaction, decoded, sampler, lane))
              .map(value -> value.opened(quadCauses))
              .toArray(Estimate[]::new);
        });
  }

  private Estimate[] result(
      Core core,
      Transaction transaction,
      ImageDescriptor view,
      SamplerDescriptor sampler,
      int lane) {
    ImageType type = view.image().type();
    LevelOfDetail lod = levelOfDetail(core, view, sampler, lane);
    double slice = type.isLayered() ? operands.real(Argument.COORDINATE, type.axes(), lane) : 0;
    if (!lod.isNumber() || Double.isNaN(slice)) {
      return all(Estimate.open(Causes.APPROXIMATE));
    }
    if (form.kind() == Kind.GET_LOD) {
      Estimate[] values = all(Estimate.open(Causes.DISPUTED));
      System.arraycopy(lod.query(view, sampler), 0, values, 0, 2);
      return values;
    }
    Taps taps =
        new Taps(
            view,
            sampler,
            offset -> texel(core, transaction, view, offset, lane),
            slice,
            form.has(Argument.REFERENCE)
                ? OptionalDouble.of(operands.real(Argument.REFERENCE, 0, lane))
                : OptionalDouble.empty());
    Estimate[] values = filter(view, sampler, taps, lod, lane, ignoresSelects(core, view));
    core.countShadowed(TEXEL_COST * taps.count());
    return values;
  }

  private boolean ignoresSelects(Core core, ImageDescriptor view) {
    return form.has(Argument.REFERENCE)
        && form.components().stream().anyMatch(slot -> view.selects().get(slot) != Selects.X)
        && core.takesRival(Dispute.COMPARED_SELECTS);
  }

  private Estimate[] filter(
      ImageDescriptor view,
      SamplerDescriptor sampler,
      Taps taps,
      LevelOfDetail lod,
      int lane,
      boolean ignoresSelects) {
    ImageType type = view.image().type();
    double[] coordinates = new double[type.axes()];
    int[] offsets = new int[type.axes()];
    for (int axis = 0; axis < coordinates.length; axis++) {
      double given = operands.real(Argument.COORDINATE, axis, lane);
      coordinates[axis] = form.isUnnormalized(sampler) ? given / side(view, axis) : given;
      if (type == ImageType.CUBE) {
        // A face's coordinates run from 1 to 2.
        double low = Math.max(0, given - 1);
        coordinates[axis] = sampler.seamless() ? Math.min(1, low) : low;
      }
      offsets[axis] =
          (int)
              Bits.signed(
                  operands.integer(Argument.OFFSET, 0, lane) >> Byte.SIZE * axis, OFFSET_BITS);
    }
    Filtering filtering = new Filtering(taps, coordinates, offsets);
    if (!filtering.isInReach()) {
      return all(Estimate.open(Causes.APPROXIMATE));
    }
    if (form.kind() == Kind.SAMPLE) {
      Estimate[] channels = filtering.sample(lod);
      return ignoresSelects ? all(channels[0]) : ImageOperands.selected(view, channels);
    }
    int slot = form.components().get(0);
    int place = ignoresSelects ? 0 : view.selects().get(slot) - ImageDescriptor.X;
    return place >= 0 && place < Channels.count(view.image().format())
        ? filtering.gather(lod, place)
        : all(ImageOperands.selected(view, new Estimate[0])[slot]);
  }

  private LevelOfDetail levelOfDetail(
      Core core, ImageDescriptor view, SamplerDescriptor sampler, int lane) {
    double given = operands.real(Argument.LOD, 0, lane);
    if (form.hasExplicitLod()) {
      return LevelOfDetail.of(given).plus(sampler.lodBias());
    }
    boolean matters =
        (view.levels() > 1 && sampler.mipFilter() != SamplerDescriptor.MipFilter.NONE)
            || sampler.minFilter() != sampler.magFilter()
            || form.kind() == Kind.GET_LOD;
    if (!matters) {
      return LevelOfDetail.of(0);
    }
    double[][] gradients = new double[2][view.image().type().axes()];
    for (int direction = 0; direction < gradients.length; direction++) {
      for (int axis = 0; axis < gradients[direction].length; axis++) {
        gradients[direction][axis] =
            gradient(core, direction, axis, lane)
                * (form.isUnnormalized(sampler) ? 1 : side(view, axis));
      }
    }
    LevelOfDetail lod =
        LevelOfDetail.of(gradients[0], gradients[1])
            .plus(sampler.lodBias() + operands.real(Argument.BIAS, 0, lane));
    return form.has(Argument.LOD) ? lod.atLeast(given) : lod;
  }

  /** With none given, it is the step from the quad's first lane to its right or lower neighbour. */
  private double gradient(Core core, int direction, int axis, int lane) {
    Argument argument = direction == 0 ? Argument.DX : Argument.DY;
    int first = lane & ~3;
    if (axis >= form.slots(Argument.COORDINATE).size()) {
      return 0;
    }
    if (!form.has(argument)) {
      Slot slot = form.slots(Argument.COORDINATE).get(axis);
      return inLane(core, slot, first + 1 + direction) - inLane(core, slot, first);
    }
    return form.hasCoarseGradients()
        ? inLane(core, form.slots(argument).get(axis), first)
        : operands.real(argument, axis, lane);
  }

  /** Reads another lane's register, whether that lane is active or not. */
  private double inLane(Core core, Slot slot, int lane) {
    Lanes lanes = core.wave.vgpr(slot.register()).values();
    quadCauses |= ImageOperands.field(slot, lanes.open(lane)) == 0 ? 0 : lanes.causes(lane);
    return ImageOperands.real(slot, lanes.bits(lane));
  }

  private Estimate[] texel(
      Core core, Transaction transaction, ImageDescriptor view, long offset, int lane) {
    ImageFormat format = view.image().format();
    Element element = Participants.LANES.start(core, 1L << lane, core.element);
    for (int word = 0; Integer.BYTES * word < format.bytes(); word++) {
      long address = view.image().address() + offset + (long) Integer.BYTES * word;
      element.at(Element.Target.MEMORY, address, Math.min(Integer.BYTES, format.bytes()), 0);
      element.through(Element.Route.SAMPLER);
      core.flow.port().load(transaction, element, dwords[word]);
    }
    return Channels.load(format, dwords);
  }

  private static int side(ImageDescriptor view, int axis) {
    Dim3 size = view.size(0);
    return axis == 0 ? size.x() : axis == 1 ? size.y() : size.z();
  }

  private static Estimate[] all(Estimate value) {
    return new Estimate[] {value, value, value, value};
  }
}
