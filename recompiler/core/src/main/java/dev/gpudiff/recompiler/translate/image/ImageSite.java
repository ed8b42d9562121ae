package dev.gpudiff.recompiler.translate.image;

import dev.gpudiff.isa.Dim3;
import dev.gpudiff.isa.Field;
import dev.gpudiff.isa.Role;
import dev.gpudiff.isa.image.ImageDescriptor;
import dev.gpudiff.isa.image.ImageFormat;
import dev.gpudiff.isa.image.ImageInstruction;
import dev.gpudiff.isa.image.ImageInstruction.Argument;
import dev.gpudiff.isa.image.ImageInstruction.Kind;
import dev.gpudiff.isa.image.ImageInstruction.Slot;
import dev.gpudiff.recompiler.ir.Builder;
import dev.gpudiff.recompiler.ir.Node;
import dev.gpudiff.recompiler.ir.Op;
import dev.gpudiff.recompiler.ir.Type;
import dev.gpudiff.recompiler.translate.Site;
import dev.gpudiff.recompiler.translate.floats.MemoryFloats;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** An image instruction being translated: its address, and its data or results. */
record ImageSite(
    Site site, ImageInstruction form, ImageBindings bindings, HostCalls calls, Builder ir) {
  static final int COMPONENTS = 4;

  ImageSite(Site site, ImageInstruction form, ImageBindings bindings) {
    this(site, form, bindings, new HostCalls(site.ir().folding()), site.ir().folding());
  }

  /** Returns a value of the address, zero-extended; 0 if the instruction has none. */
  Node integer(Argument argument, int index) {
    List<Slot> slots = form.slots(argument);
    return index < slots.size()
        ? field(slots.get(index), site.activeVgpr(slots.get(index).register()))
        : ir.constant(0);
  }

  /** Returns a value of the address as an f32; 0 if the instruction has none. */
  HostReal real(Argument argument, int index) {
    return index < form.slots(argument).size()
        ? widened(form.slots(argument).get(index), integer(argument, index))
        : HostReal.of(ir, 0);
  }

  /** Returns a value of the address as one of this lane's quad has it, active or not. */
  HostReal inQuad(Argument argument, int index, int member) {
    Slot slot = form.slots(argument).get(index);
    Node lane = ir.or(ir.and(site.lane(), ~3), member);
    return widened(
        slot, field(slot, ir.op(Op.SHUFFLE, Type.U32, site.vgpr(slot.register()), lane)));
  }

  /** Returns the texels along an axis of a level, counted from the base level. */
  Node side(ImageDescriptor view, int axis, Node level) {
    Dim3 size = view.size(0);
    return ir.maxU(ir.shr(ir.constant(List.of(size.x(), size.y(), size.z()).get(axis)), level), 1);
  }

  /** Returns the x, y, z or w that a store sends; one that {@code dmask} leaves out is 0. */
  Node data(int slot, ImageFormat format) {
    int index = form.components().indexOf(slot);
    if (index < 0) {
      return ir.constant(0);
    }
    return hasHalves()
        ? MemoryFloats.widen(
            ir, ir.shr(site.read(Role.DATA, index / 2), Short.SIZE * (index % 2)), number(format))
        : site.read(Role.DATA, index);
  }

  /** Returns what the selects make of a texel's channels, which are asked for by their place. */
  List<Node> selected(ImageDescriptor view, IntFunction<Node> channel) {
    ImageFormat format = view.image().format();

    Node one = ir.constant(format.kind().isInteger() ? 1 : Float.floatToRawIntBits(1));
    return IntStream.range(0, COMPONENTS)
        .mapToObj(
            slot -> {
              int select = view.selects().get(slot);
              if (placeOf(view, slot) >= 0 && form.components().contains(slot)) {
                return channel.apply(placeOf(view, slot));
              }
              return select == ImageDescriptor.ONE || select == ImageDescriptor.X + COMPONENTS - 1
                  ? one
                  : ir.constant(0);
            })
        .toList();
  }

  /** Returns the place of the channel that a select names, or -1 if it gives a constant. */
  static int placeOf(ImageDescriptor view, int slot) {
    ImageFormat format = view.image().format();
    int place = view.selects().get(slot) - ImageDescriptor.X;
    return place >= 0 && place < format.channels().size() - (format.hasSharedExponent() ? 1 : 0)
        ? place
        : -1;
  }

  /** Returns those of x, y, z and w that go to registers, each narrowed if it takes half of one. */
  List<Node> fitted(ImageDescriptor view, List<Node> values) {
    List<Node> wanted =
        form.kind() == Kind.GATHER ? values : form.components().stream().map(values::get).toList();
    return hasHalves()
        ? wanted.stream()
            .map(value -> MemoryFloats.narrow(ir, value, number(view.image().format())))
            .toList()
        : wanted;
  }

  int resultCount() {
    return switch (form.kind()) {
      case STORE -> 0;
      case ATOMIC -> site.instruction().has(Role.DST) ? form.atomicDwords() : 0;
      case GATHER -> COMPONENTS;
      default -> form.components().size();
    };
  }

  /** Writes the results. The register after them, for {@code tfe}, keeps its value. */
  void deliver(List<Node> results) {
    List<Node> dwords = hasHalves() ? new ArrayList<>() : results;
    for (int index = 0; hasHalves() && index < results.size(); index += 2) {
      Node high =
          index + 1 < results.size()
              ? ir.shl(results.get(index + 1), Short.SIZE)
              : ir.and(site.read(Role.DST, index / 2), 0xffff_0000);
      dwords.add(ir.or(results.get(index), high));
    }
    if (!dwords.isEmpty()) {
      site.write(Role.DST, dwords);
    }
  }

  /** Returns the one of several reads that is enabled; the others yield zeros. */
  HostCalls.Later whichever(List<HostCalls.Later> reads) {
    return () ->
        IntStream.range(0, COMPONENTS)
            .mapToObj(
                part ->
                    reads.stream()
                        .map(read -> read.get().get(part))
                        .reduce(ir::or)
                        .orElse(ir.constant(0)))
            .toList();
  }

  /** Returns which of red, green, blue and alpha the host calls a format's channel. */
  static int colourOf(ImageFormat format, int place) {
    return Math.max(0, "RGBA".indexOf(format.channels().get(place).name()));
  }

  /** Returns a format's kind as {@link MemoryFloats} takes it. */
  Node number(ImageFormat format) {
    return ir.constant(
        switch (format.kind()) {
          case UNORM, SRGB -> MemoryFloats.UNORM;
          case SNORM -> MemoryFloats.SNORM;
          case USCALED -> MemoryFloats.USCALED;
          case SSCALED -> MemoryFloats.SSCALED;
          case UINT -> MemoryFloats.UINT;
          case SINT -> MemoryFloats.SINT;
          case SFLOAT, UFLOAT -> MemoryFloats.FLOAT;
        });
  }

  private boolean hasHalves() {
    return site.instruction().flag(Field.D16);
  }

  private Node field(Slot slot, Node register) {
    return slot.bits() == Integer.SIZE
        ? register
        : ir.extractU(register, slot.shift(), slot.bits());
  }

  private HostReal widened(Slot slot, Node bits) {
    return HostReal.ofBits(
        ir,
        slot.bits() == Integer.SIZE
            ? bits
            : MemoryFloats.widen(ir, bits, ir.constant(MemoryFloats.FLOAT)));
  }
}
