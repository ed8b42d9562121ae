package dev.gpudiff.recompiler.translate.image;

import dev.gpudiff.isa.Role;
import dev.gpudiff.isa.image.Image;
import dev.gpudiff.isa.image.ImageDescriptor;
import dev.gpudiff.isa.image.ImageFormat;
import dev.gpudiff.isa.image.ImageFormat.Channel;
import dev.gpudiff.isa.image.ImageInstruction.Argument;
import dev.gpudiff.isa.image.ImageType;
import dev.gpudiff.isa.image.NumericKind;
import dev.gpudiff.protocol.ImageView;
import dev.gpudiff.recompiler.ir.Access;
import dev.gpudiff.recompiler.ir.Arithmetic;
import dev.gpudiff.recompiler.ir.Builder;
import dev.gpudiff.recompiler.ir.Footprint;
import dev.gpudiff.recompiler.ir.ImageCall;
import dev.gpudiff.recompiler.ir.Node;
import dev.gpudiff.recompiler.ir.Op;
import dev.gpudiff.recompiler.ir.Pair;
import dev.gpudiff.recompiler.ir.Type;
import dev.gpudiff.recompiler.ir.Update;
import dev.gpudiff.recompiler.translate.Site;
import dev.gpudiff.recompiler.translate.floats.MemoryFloats;
import dev.gpudiff.recompiler.translate.image.HostCalls.Later;
import dev.gpudiff.recompiler.translate.memory.Atomic;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A load, a store or an atomic on one image. The range check is the module's own. */
final class TexelAccess {
  private final ImageSite image;
  private final ImagePlan plan;
  private final ImageDescriptor view;
  private final Builder ir;
  private final ImageFormat format;
  private final ImageFormat host;
  private final Node level;
  private final List<Node> coordinates = new ArrayList<>();
  private final Node inside;

  TexelAccess(ImageSite image, ImagePlan plan, ImageDescriptor view, Node enabled) {
    this.image = image;
    this.plan = plan;
    this.view = view;
    ir = image.ir();
    format = view.image().format();
    host = plan.formatFor(image.form(), view.image());
    level = image.integer(Argument.LOD, 0);
    ImageType type = view.image().type();
    Node fits = ir.and(enabled, ir.ltU(level, view.levels()));
    for (int axis = 0; axis < type.axes(); axis++) {
      coordinates.add(image.integer(Argument.COORDINATE, axis));
      fits = ir.and(fits, ir.ltU(coordinates.get(axis), image.side(view, axis, level)));
    }
    if (type != ImageType.VOLUME) {
      Node layer =
          image.integer(Argument.COORDINATE, image.form().dim() == ImageType.LINE_ARRAY ? 1 : 2);
      fits = ir.and(fits, ir.ltU(layer, view.layers()));
      if (type.isLayered()) {
        coordinates.add(layer);
      }
    }
    inside = fits;
  }

  /** Returns x, y, z and w. */
  Later load() {
    if (plan.isWritten(view.image())) {
      return image.whichever(eachLevel(new ImageCall.Load(), coordinates)).then(this::converted);
    }
    // A view of all levels serves every base level, and is the workaround for
    // swiftshader-fetch-base-level.
    ImageView levels = ImagePlan.viewOf(view, -view.baseLevel(), view.image().levels());
    return image
        .calls()
        .ask(
            new ImageCall.Load(),
            image.bindings().bind(view.image(), host, levels, false, Optional.empty()),
            inside,
            withCoordinates(List.of(ir.add(level, view.baseLevel()))))
        .then(this::converted);
  }

  private List<Node> converted(List<Node> read) {
    List<Node> texel = new ArrayList<>(read);
    if (!image.form().isPacked()) {
      return image.selected(
          view,
          place ->
              host == format
                  ? texel.get(ImageSite.colourOf(format, place))
                  : unpacked(texel, place));
    }
    if (image.form().extendsSign() && format.bytes() < Integer.BYTES) {
      texel.set(0, ir.extractS(texel.get(0), 0, Byte.SIZE * format.bytes()));
    }
    return texel;
  }

  /** Returns no results. */
  Later store() {
    if (format.dropsStores() && !image.form().isPacked()) {
      return List::of;
    }
    List<Node> texel = new ArrayList<>(Collections.nCopies(ImageSite.COMPONENTS, ir.constant(0)));
    if (image.form().isPacked()) {
      int mask = Arithmetic.lowMask(Math.min(Integer.SIZE, Byte.SIZE * format.bytes()));
      IntStream.range(0, host.channels().size())
          .forEach(word -> texel.set(word, ir.and(image.data(word, format), mask)));
    }
    for (int place = 0; place < format.channels().size() && !image.form().isPacked(); place++) {
      Channel channel = format.channels().get(place);
      Node value = image.data(slotOf(place), format);
      if (host == format) {
        texel.set(ImageSite.colourOf(format, place), tamed(value, channel.bits()));
      } else {
        int word = channel.shift() / Integer.SIZE;
        Node bits =
            channel.bits() == Integer.SIZE
                ? value
                : MemoryFloats.store(ir, value, ir.constant(channel.bits()), storedNumber());
        texel.set(word, ir.or(ir.shl(bits, channel.shift()), texel.get(word)));
      }
    }
    eachLevel(new ImageCall.Store(), withCoordinates(texel));
    return List::of;
  }

  /** Returns which of x, y, z and w a channel takes. A select of w names the second of a pair. */
  private int slotOf(int place) {
    int last = view.selects().indexOf(ImageDescriptor.X + 3);
    return format.channels().size() == 2 && place == 1 && last >= 0
        ? last
        : view.selects().indexOf(ImageDescriptor.X + place);
  }

  /** A scaled format is stored as a norm. */
  private Node storedNumber() {
    return switch (format.kind()) {
      case USCALED -> ir.constant(MemoryFloats.UNORM);
      case SSCALED -> ir.constant(MemoryFloats.SNORM);
      default -> image.number(format);
    };
  }

  /** Returns the old dwords. */
  Later atomic() {
    Site site = image.site();

    Atomic atomic = Objects.requireNonNull(Atomic.BY_SUFFIX.get(image.form().atomicOperation()));
    List<Node> operands =
        atomic.withMode(site, site.dwords(Role.DATA, image.form().components().size()));
    if (image.form().atomicDwords() > 1) {
      List<Node> old = inGuestMemory(atomic.update(ir.graph(), 2, operands.size()), operands);
      return () -> old;
    }
    return image
        .calls()
        .ask(
            new ImageCall.Atomic(atomic.update(ir.graph(), 1, operands.size())),
            storage(0),
            inside,
            withCoordinates(operands));
  }

  /** Few devices have images of 64-bit integers, so such a texel is updated where it lies. */
  private List<Node> inGuestMemory(Update update, List<Node> operands) {
    Image whole = view.image();
    int axes = whole.type().axes();
    Node texel = ir.constant(0);
    for (int axis = axes - 1; axis >= 0; axis--) {
      texel = ir.add(ir.mul(texel, image.side(view, axis, ir.constant(0))), coordinates.get(axis));
    }
    Node offset = ir.mul(texel, Long.BYTES);
    if (whole.type().isLayered()) {
      offset =
          ir.add(offset, ir.mul(coordinates.get(axes), (int) (whole.bytes() / whole.layers())));
    }
    Pair address =
        ir.pairs()
            .add(
                ir.pairs().zeroExtend(offset),
                whole.address() + whole.offsetOf(view.baseLayer(), view.baseLevel()));
    List<Node> inputs = new ArrayList<>(List.of(address.low(), address.high(), inside));
    inputs.addAll(operands);
    Access access =
        new Access(
            Access.Space.MEMORY, Long.BYTES, 0, Footprint.Plain.ANYWHERE, Optional.of(update));
    return ir.parts(ir.node(Op.ATOMIC, Type.TUPLE, 0, access, inputs), 2);
  }

  /** A storage view has one level, so each level that the address can name has its own call. */
  private List<Later> eachLevel(ImageCall.Action action, List<Node> operands) {
    List<Later> calls = new ArrayList<>();
    for (int each = 0; each < view.levels(); each++) {
      Node enabled = ir.and(inside, ir.eq(level, each));
      if (!enabled.is(0)) {
        calls.add(image.calls().ask(action, storage(each), enabled, operands));
      }
    }
    return calls;
  }

  private ImageBindings.Element storage(int each) {
    return image
        .bindings()
        .bind(view.image(), host, ImagePlan.viewOf(view, each, 1), true, Optional.empty());
  }

  private Node unpacked(List<Node> dwords, int place) {
    if (format.kind() == NumericKind.SRGB || format.hasSharedExponent()) {
      throw image
          .site()
          .unsupported("the format " + format + " on texels that are written in another");
    }
    Channel channel = format.channels().get(place);
    Node bits = ir.shr(dwords.get(channel.shift() / Integer.SIZE), channel.shift());
    return channel.bits() == Integer.SIZE
        ? bits
        : MemoryFloats.load(ir, bits, ir.constant(channel.bits()), image.number(format));
  }

  /** Vulkan leaves open what becomes of an integer that does not fit, and of a NaN in a norm. */
  private Node tamed(Node value, int bits) {
    int most = Arithmetic.lowMask(bits);
    return switch (format.kind()) {
      case UINT -> ir.minU(value, most);
      case SINT -> ir.maxS(ir.minS(value, most >>> 1), ~(most >>> 1));
      case UNORM, SNORM ->
          ir.orZero(
              ir.leU(
                  ir.and(value, Integer.MAX_VALUE),
                  Float.floatToRawIntBits(Float.POSITIVE_INFINITY)),
              value);
      default -> value;
    };
  }

  private List<Node> withCoordinates(List<Node> operands) {
    return Stream.concat(coordinates.stream(), operands.stream()).toList();
  }
}
