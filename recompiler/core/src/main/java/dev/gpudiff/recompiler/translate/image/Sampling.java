package dev.gpudiff.recompiler.translate.image;

import dev.gpudiff.isa.image.ImageDescriptor;
import dev.gpudiff.isa.image.ImageFormat;
import dev.gpudiff.isa.image.ImageInstruction;
import dev.gpudiff.isa.image.ImageInstruction.Argument;
import dev.gpudiff.isa.image.ImageInstruction.Kind;
import dev.gpudiff.isa.image.ImageType;
import dev.gpudiff.isa.image.SamplerDescriptor;
import dev.gpudiff.isa.image.SamplerDescriptor.Address;
import dev.gpudiff.isa.image.SamplerDescriptor.MipFilter;
import dev.gpudiff.protocol.ImageView;
import dev.gpudiff.protocol.SamplerState;
import dev.gpudiff.recompiler.ir.Builder;
import dev.gpudiff.recompiler.ir.HostFloat;
import dev.gpudiff.recompiler.ir.ImageCall;
import dev.gpudiff.recompiler.ir.Node;
import dev.gpudiff.recompiler.translate.image.HostCalls.Later;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A sample, a gather or a query of the level of detail, on one image with one sampler. The host's
 * sampler chooses the levels, unless the module has to know their size: for an offset that is no
 * small constant, for a border behind a mirror, and for a gather, which the host only has on one
 * level.
 */
final class Sampling {
  private static final int OFFSET_BITS = 6;

  /** Every device takes constant offsets from -8 to 7. */
  private static final int HOST_OFFSETS = 8;

  /** A level of detail that picks the first level and the minifying filter. */
  private static final float MINIFIED = 0.25f;

  /** Which of a gather's texels are neighbours along x and along y, the lower first. */
  private static final List<List<List<Integer>>> GATHERED_PAIRS =
      List.of(List.of(List.of(0, 1), List.of(3, 2)), List.of(List.of(3, 0), List.of(2, 1)));

  private final ImageSite image;
  private final ImageInstruction form;

  private final ImageDescriptor view;
  private final SamplerDescriptor sampler;
  private final Node enabled;
  private final Builder ir;
  private final ImageType type;
  private final boolean isCube;
  private final int levels;
  private final List<Address> modes;
  private final List<Node> offsets;

  Sampling(ImageSite image, ImageDescriptor view, SamplerDescriptor sampler, Node enabled) {

    this.image = image;

    this.view = view;
    this.sampler = sampler;
    this.enabled = enabled;
    form = image.form();
    ir = image.ir();
    type = view.image().type();
    isCube = type == ImageType.CUBE && sampler.seamless();
    levels = sampler.mipFilter() == MipFilter.NONE ? 1 : view.levels();
    modes =
        isCube
            ? Collections.nCopies(2, Address.CLAMP_TO_EDGE)
            : sampler.address().subList(0, type.axes());
    offsets =
        IntStream.range(0, type.axes())
            .mapToObj(
                axis ->
                    ir.extractS(image.integer(Argument.OFFSET, 0), Byte.SIZE * axis, OFFSET_BITS))
            .toList();
  }

  /** Returns x, y, z and w. */
  Later result() {
    Node zero = ir.constant(0);
    if (form.kind() == Kind.GET_LOD) {
      return () -> List.of(level(levelOfDetail()).bits(), levelOfDetail().bits(), zero, zero);
    }
    boolean isBlank = form.has(Argument.REFERENCE) && !format().isDepth();
    if (form.kind() == Kind.GATHER) {
      int slot = form.components().get(0);
      int place = ImageSite.placeOf(view, slot);
      return isBlank || place < 0
          ? () ->
              Collections.nCopies(ImageSite.COMPONENTS, image.selected(view, any -> zero).get(slot))
          : gather(place);
    }
    Later read = isBlank ? () -> Collections.nCopies(ImageSite.COMPONENTS, zero) : sample();
    return read.then(
        colours ->
            image.selected(
                view, place -> colours.get(ImageSite.colourOf(view.image().format(), place))));
  }

  private Later sample() {
    boolean hostOffsets =
        modes.stream().noneMatch(mode -> mode.mirrorsOnce() || mode.hasHalfBorder())
            && offsets.stream()
                .allMatch(
                    step ->
                        step.isConstant()
                            && step.immediate() >= -HOST_OFFSETS
                            && step.immediate() < HOST_OFFSETS);
    boolean shifts = form.has(Argument.OFFSET) && !hostOffsets;
    if (levels > 1
        && (shifts || modes.stream().anyMatch(mode -> mode.mirrorsOnce() && mode.hasBorder()))) {
      return sampleKnownLevels();
    }
    List<Node> operands = address(ir.constant(0), shifts);
    boolean hostGradients =
        form.has(Argument.DX)
            && !form.has(Argument.LOD)
            && sampler.lodBias() == 0
            && !isCube
            && !form.isUnnormalized(sampler)
            && modes.stream().noneMatch(Address::mirrorsOnce);
    if (hostGradients) {
      IntStream.range(0, 2 * type.axes())
          .forEach(each -> operands.add(gradient(each / type.axes(), each % type.axes()).bits()));
    } else {
      boolean matters = levels > 1 || sampler.minFilter() != sampler.magFilter();
      operands.add(matters ? levelOfDetail().bits() : ir.constant(0));
    }
    List<Integer> steps =
        form.has(Argument.OFFSET) && hostOffsets
            ? offsets.stream().map(Node::immediate).toList()
            : List.of();
    return image
        .calls()
        .ask(new ImageCall.Sample(hostGradients, steps), bind(0, levels, true), enabled, operands);
  }

  private Later sampleKnownLevels() {
    HostReal level = level(levelOfDetail());
    if (sampler.mipFilter() == MipFilter.NEAREST) {
      return sampleLevel(level.apply(HostFloat.ROUND_EVEN), level);
    }
    HostReal floor = level.apply(HostFloat.FLOOR);
    Later near = sampleLevel(floor, level);
    Later far = sampleLevel(level.apply(HostFloat.CEIL), level);
    return () -> blended(near.get(), far.get(), level.minus(floor));
  }

  private List<Node> blended(List<Node> near, List<Node> far, HostReal weight) {
    return IntStream.range(0, near.size())
        .mapToObj(
            colour -> {
              HostReal from = HostReal.ofBits(ir, near.get(colour));
              Node blend =
                  from.plus(HostReal.ofBits(ir, far.get(colour)).minus(from).times(weight)).bits();
              return ir.select(ir.eq(near.get(colour), far.get(colour)), near.get(colour), blend);
            })
        .toList();
  }

  private Later sampleLevel(HostReal whole, HostReal level) {
    List<Node> operands = address(whole.toInteger(), true);
    operands.add(ir.orZero(level.isAbove(0), whole.atLeast(HostReal.of(ir, MINIFIED)).bits()));
    return image
        .calls()
        .ask(new ImageCall.Sample(false, List.of()), bind(0, levels, false), enabled, operands);
  }

  private Later gather(int place) {

    boolean isFirst =
        levels == 1
            || (form.hasExplicitLod()
                && !form.has(Argument.LOD)
                && sampler.lodBias() <= 0
                && sampler.minLod() == 0);
    Node level =
        isFirst ? ir.constant(0) : level(levelOfDetail()).apply(HostFloat.ROUND_EVEN).toInteger();
    List<Node> operands = address(level, true);
    ImageCall.Action action =
        new ImageCall.Gather(ImageSite.colourOf(view.image().format(), place));
    List<Later> reads = new ArrayList<>();
    for (int each = 0; each < (isFirst ? 1 : levels); each++) {
      reads.add(
          image
              .calls()
              .ask(action, bind(each, 1, false), ir.and(enabled, ir.eq(level, each)), operands));
    }
    return image
        .whichever(reads)
        .then(texels -> unmirrored(unmirrored(texels, 0, level), 1, level));
  }

  /**
   * Mends a gather that was made at a coordinate's magnitude. Behind the mirror its texels change
   * places, and across the mirror both are the first.
   */
  private List<Node> unmirrored(List<Node> texels, int axis, Node level) {
    if (!modes.get(axis).mirrorsOnce()) {
      return texels;
    }
    HostReal at = unwrapped(axis, level, true).times(side(axis, level));
    Node isBehind = ir.not(at.isAbove(0));
    Node isAcross = ir.not(at.magnitude().isAbove(0.5f));
    List<Node> mended = new ArrayList<>(texels);
    for (List<Integer> pair : GATHERED_PAIRS.get(axis)) {
      Node low = texels.get(pair.get(0));
      Node high = ir.select(isAcross, low, texels.get(pair.get(1)));
      mended.set(pair.get(0), ir.select(isBehind, high, low));
      mended.set(pair.get(1), ir.select(isBehind, low, high));
    }
    return mended;
  }

  /** Returns the host's coordinates for a level, and the reference value if there is one. */
  private List<Node> address(Node level, boolean shifts) {
    List<HostReal> place =
        IntStream.range(0, type.axes()).mapToObj(axis -> coordinate(axis, level, shifts)).toList();
    HostReal slice =
        image
            .real(Argument.COORDINATE, type.axes())
            .apply(type == ImageType.CUBE ? HostFloat.FLOOR : HostFloat.ROUND_EVEN);
    List<Node> operands = new ArrayList<>();
    if (type == ImageType.CUBE) {
      CubeAddress cube = new CubeAddress(slice, view.layers());
      operands.addAll(isCube ? cube.direction(place) : cube.layered(place));
    } else {
      place.forEach(each -> operands.add(each.bits()));
      if (type.isLayered()) {
        operands.add(slice.clamped(0, view.layers() - 1).bits());
      }
    }
    if (form.has(Argument.REFERENCE)) {
      HostReal reference = image.real(Argument.REFERENCE, 0);
      operands.add(
          (format() == ImageFormat.D16_UNORM ? reference.clamped(0, 1) : reference).bits());
    }
    return operands;
  }

  /**
   * Returns a normalized coordinate, with as much of its address mode applied as the host lacks.
   */
  private HostReal coordinate(int axis, Node level, boolean shifts) {
    HostReal at = unwrapped(axis, level, shifts);
    Address mode = modes.get(axis);
    if (mode.mirrorsOnce()) {
      // The border before the first texel must stay out of reach.
      float least = form.kind() == Kind.GATHER ? 1 : 0.5f;
      at =
          mode.hasBorder()
              ? at.magnitude().atLeast(HostReal.of(ir, least).over(side(axis, level)))
              : at.magnitude();
    }
    return mode.hasHalfBorder() ? at.clamped(0, 1) : at;
  }

  private HostReal side(int axis, Node level) {
    return HostReal.ofInteger(ir, image.side(view, axis, level));
  }

  private HostReal unwrapped(int axis, Node level, boolean shifts) {
    HostReal at = image.real(Argument.COORDINATE, axis);
    if (type == ImageType.CUBE) {
      at = at.plus(-1).atLeast(HostReal.of(ir, 0));
    }
    if (form.isUnnormalized(sampler)) {
      // A whole number names a texel, and the division must not move it into the one before.
      boolean picks =
          form.kind() == Kind.SAMPLE
              && sampler.magFilter() == SamplerDescriptor.Filter.NEAREST
              && sampler.minFilter() == SamplerDescriptor.Filter.NEAREST;
      at = (picks ? at.apply(HostFloat.FLOOR).plus(0.5f) : at).times(1f / baseSide(axis));
    }
    return shifts && !offsets.get(axis).is(0)
        ? at.plus(HostReal.ofInteger(ir, offsets.get(axis)).over(side(axis, level)))
        : at;
  }

  /**
   * Returns the level of detail with its biases and the instruction's clamp, but not the sampler's.
   */
  private HostReal levelOfDetail() {
    HostReal given = image.real(Argument.LOD, 0);
    if (form.hasExplicitLod()) {
      return given.plus(sampler.lodBias());
    }
    HostReal lod =
        squaredLength(0)
            .atLeast(squaredLength(1))
            .atLeast(HostReal.of(ir, Float.MIN_NORMAL))
            .apply(HostFloat.LOG2)
            .times(0.5f)
            .plus(sampler.lodBias());
    HostReal biased = form.has(Argument.BIAS) ? lod.plus(image.real(Argument.BIAS, 0)) : lod;
    return form.has(Argument.LOD) ? biased.atLeast(given) : biased;
  }

  private HostReal level(HostReal lod) {
    return lod.clamped(sampler.minLod(), Math.min(sampler.maxLod(), levels - 1));
  }

  private HostReal squaredLength(int direction) {
    return IntStream.range(0, type.axes())
        .mapToObj(
            axis ->
                gradient(direction, axis).times(form.isUnnormalized(sampler) ? 1 : baseSide(axis)))
        .map(texels -> texels.times(texels))
        .reduce(HostReal::plus)
        .orElseThrow();
  }

  private HostReal gradient(int direction, int axis) {
    Argument argument = direction == 0 ? Argument.DX : Argument.DY;
    if (axis >= form.slots(Argument.COORDINATE).size()) {
      return HostReal.of(ir, 0);
    }
    if (!form.has(argument)) {
      return image
          .inQuad(Argument.COORDINATE, axis, 1 + direction)
          .minus(image.inQuad(Argument.COORDINATE, axis, 0));
    }
    return form.hasCoarseGradients() ? image.inQuad(argument, axis, 0) : image.real(argument, axis);
  }

  private int baseSide(int axis) {
    return image.side(view, axis, ir.constant(0)).immediate();
  }

  private ImageFormat format() {
    ImageFormat own = view.image().format();
    return switch (own) {
      case R16_UNORM -> form.has(Argument.REFERENCE) ? ImageFormat.D16_UNORM : own;
      case R32_SFLOAT -> form.has(Argument.REFERENCE) ? ImageFormat.D32_SFLOAT : own;
      default -> own;
    };
  }

  private ImageBindings.Element bind(int level, int count, boolean choosesLevels) {
    ImageView flat = ImagePlan.viewOf(view, level, count);
    ImageView.Type cubes =
        view.layers() > ImageType.CUBE_FACES ? ImageView.Type.CUBE_ARRAY : ImageView.Type.CUBE;
    ImageView seen =
        isCube
            ? new ImageView(
                cubes, flat.baseLevel(), count, flat.baseLayer(), flat.layers(), flat.swizzle())
            : flat;
    SamplerState state = HostSampler.of(form, sampler, modes, format(), choosesLevels, count > 1);
    return image.bindings().bind(view.image(), format(), seen, false, Optional.of(state));
  }
}
