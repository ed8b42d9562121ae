package dev.gpudiff.isa.image;

import static dev.gpudiff.isa.image.DescriptorException.refuseIf;

import dev.gpudiff.isa.Field;
import dev.gpudiff.isa.Format;
import dev.gpudiff.isa.Instruction;
import dev.gpudiff.isa.Opcode;
import dev.gpudiff.isa.Operand;
import dev.gpudiff.isa.Role;
import dev.gpudiff.isa.Trait;
import dev.gpudiff.isa.image.SamplerDescriptor.Address;
import dev.gpudiff.isa.image.SamplerDescriptor.Border;
import dev.gpudiff.isa.image.SamplerDescriptor.Filter;
import dev.gpudiff.isa.image.SamplerDescriptor.MipFilter;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * An image instruction's operands by what they are, and the descriptors that it is modelled with.
 */
public final class ImageInstruction {
  /** What an instruction does. */
  public enum Kind {
    LOAD,
    STORE,
    ATOMIC,
    RESINFO,
    SAMPLE,
    GATHER,
    GET_LOD
  }

  /** The values in an address, in their order. */
  public enum Argument {
    /** Six signed bits for each axis, at bits 0, 8 and 16. */
    OFFSET,
    BIAS,
    REFERENCE,
    /** The change of each coordinate along x. */
    DX,
    DY,
    /** One for each axis of the instruction's {@link #dim}, then the layer if it has layers. */
    COORDINATE,
    /** A level, a level of detail, or a lower limit for that. */
    LOD
  }

  /**
   * Where a value lies.
   *
   * @param register a vector register's number
   * @param bits 32, or 16 for a half
   */
  public record Slot(int register, int shift, int bits) {}

  private final Instruction instruction;
  private final List<String> pieces;
  private final Kind kind;
  private final ImageType dim;
  private final Map<Argument, List<Slot>> slots = new EnumMap<>(Argument.class);
  private int dwords;

  /**
   * Takes an instruction whose opcode {@link #isModelled}.
   *
   * @throws DescriptorException if it has a modifier that is not modelled
   */
  public ImageInstruction(Instruction instruction) {
    this.instruction = instruction;
    pieces = List.of(instruction.mnemonic().split("_", -1));
    kind = readKind();
    refuseIf(instruction.field(Field.DIM) >= ImageType.values().length, "a multisampled image");
    int mask = instruction.field(Field.DMASK);
    refuseIf(
        mask == 0
            || (kind == Kind.GATHER && Integer.bitCount(mask) != 1)
            || (kind == Kind.ATOMIC && mask != atomicMask(1) && mask != atomicMask(2)),
        "dmask:0x" + Integer.toHexString(mask));
    dim = ImageType.values()[instruction.field(Field.DIM)];
    boolean halves = instruction.flag(Field.A16);
    take(Argument.OFFSET, has(Trait.TEXEL_OFFSET) ? 1 : 0, false);
    take(Argument.BIAS, has(Trait.BIAS) ? 1 : 0, halves);
    take(Argument.REFERENCE, has(Trait.COMPARE) ? 1 : 0, false);
    take(Argument.DX, has(Trait.GRADIENTS) ? dim.axes() : 0, has(Trait.G16));
    take(Argument.DY, has(Trait.GRADIENTS) ? dim.axes() : 0, has(Trait.G16));
    int coordinates = kind == Kind.RESINFO ? 0 : dim.axes() + (dim.isLayered() ? 1 : 0);
    take(Argument.COORDINATE, coordinates + (has(Trait.LOD) || coordinates == 0 ? 1 : 0), halves);
    List<Slot> last = slots(Argument.COORDINATE);
    slots.put(Argument.COORDINATE, last.subList(0, coordinates));
    slots.put(Argument.LOD, last.subList(coordinates, last.size()));
  }

  /** Returns whether an opcode is an image instruction with a {@link Kind}. */
  public static boolean isModelled(Opcode opcode) {
    return opcode.format() == Format.MIMG
        && !opcode.mnemonic().matches("image_(bvh.*|msaa_load|gather4h)");
  }

  public Instruction instruction() {
    return instruction;
  }

  public Kind kind() {
    return kind;
  }

  /** Returns whether its image's descriptor has only {@link ImageDescriptor#SHORT_DWORDS}. */
  public boolean hasShortDescriptor() {
    return instruction.flag(Field.R128);
  }

  /** Returns the type for which its address is laid out. */
  public ImageType dim() {
    return dim;
  }

  /** Returns where an argument's values lie; none if the instruction lacks it. */
  public List<Slot> slots(Argument argument) {
    return slots.getOrDefault(argument, List.of());
  }

  public boolean has(Argument argument) {
    return !slots(argument).isEmpty();
  }

  /** Returns which of x, y, z and w (0 to 3) it transfers, in the order of its registers. */
  public List<Integer> components() {
    int mask = instruction.field(Field.DMASK);
    return IntStream.range(0, 4).filter(bit -> (mask >> bit & 1) != 0).boxed().toList();
  }

  /** Returns whether it moves a texel's bits without converting them. */
  public boolean isPacked() {
    return isNamed("pck");
  }

  /** Returns whether a packed load extends the sign. */
  public boolean extendsSign() {
    return isNamed("sgn");
  }

  /** Returns whether its level of detail is given outright, or is zero. */
  public boolean hasExplicitLod() {
    return isNamed("l") || isNamed("lz");
  }

  /** Returns whether all four lanes of a quad take the gradients of the first. */
  public boolean hasCoarseGradients() {
    return isNamed("cd");
  }

  /** Returns the dwords of the texel that an atomic updates. */
  public int atomicDwords() {
    return instruction.field(Field.DMASK) == atomicMask(1) ? 1 : 2;
  }

  /** Returns the part of an atomic's mnemonic that names its operation. */
  public String atomicOperation() {
    return pieces.get(2);
  }

  /** Returns whether its coordinates count texels. */
  public boolean isUnnormalized(SamplerDescriptor sampler) {
    return instruction.flag(Field.UNORM) || sampler.unnormalized();
  }

  /**
   * Checks that it is modelled on an image.
   *
   * @throws DescriptorException if it is not
   */
  public void check(ImageDescriptor view) {
    ImageType type = view.image().type();
    ImageFormat format = view.image().format();
    refuseIf(
        hasShortDescriptor() && type != ImageType.LINE && type != ImageType.PLANE,
        "r128 on a " + type + " image");
    if (kind == Kind.RESINFO) {
      return;
    }
    refuseIf(samples() && !format.isInVulkan(), "the format " + format);
    boolean fits =
        switch (type) {
          case LINE -> dim != ImageType.CUBE;
          case LINE_ARRAY -> dim.axes() == 1;
          case PLANE, PLANE_ARRAY -> dim.axes() > 1 && (dim != ImageType.CUBE || !samples());
          case VOLUME -> {
            boolean isFlat = dim == ImageType.PLANE && view.image().size().z() == 1;
            yield dim == type || ((dim == ImageType.PLANE_ARRAY || isFlat) && !has(Argument.DX));
          }
          case CUBE -> dim == type || dim == ImageType.PLANE || (dim.axes() > 1 && !samples());
        };
    refuseIf(!fits, "a " + dim + " address on a " + type + " image");
    refuseIf((kind == Kind.STORE || isPacked()) && format.isCompressed(), "a compressed image");
    refuseIf(
        kind == Kind.STORE
            && !isPacked()
            && (format.kind() == NumericKind.SRGB || format.hasSharedExponent()),
        "the format " + format);
    refuseIf(
        kind == Kind.ATOMIC
            && (format.channels().get(0).bits() != Integer.SIZE
                || format.channels().size() != atomicDwords()),
        "the format " + format);
  }

  /**
   * Checks that it is modelled on an image with a sampler.
   *
   * @throws DescriptorException if it is not
   */
  public void check(ImageDescriptor view, SamplerDescriptor sampler) {
    Image image = view.image();
    List<Address> modes = sampler.address().subList(0, image.type().axes());
    boolean blends =
        sampler.magFilter() == Filter.LINEAR
            || sampler.minFilter() == Filter.LINEAR
            || (sampler.mipFilter() == MipFilter.LINEAR && view.levels() > 1);
    refuseIf(sampler.anisotropic() && !hasExplicitLod(), "an anisotropic filter");
    refuseIf(
        image.format().kind().isInteger() && blends && kind == Kind.SAMPLE,
        "a linear filter on integers");
    refuseIf(
        image.type() == ImageType.VOLUME
            && sampler.zFilter() != 0
            && (sampler.zFilter() - 1 != sampler.magFilter().ordinal()
                || sampler.magFilter() != sampler.minFilter()),
        "a Z_FILTER that differs from the other filters");
    if (modes.stream().anyMatch(Address::hasBorder)) {
      refuseIf(sampler.border() == Border.TABLE, "a border colour from a table");
      refuseIf(
          sampler.border() == Border.OPAQUE_BLACK
              && (!view.borderAlphaIsLast() || image.format().placeOf(3) == 0),
          "an opaque black border on an image whose alpha is not last");
    }
    refuseIf(
        isUnnormalized(sampler)
            && (image.type() == ImageType.CUBE
                || modes.contains(Address.REPEAT)
                || modes.contains(Address.MIRRORED_REPEAT)
                || (view.levels() > 1 && sampler.mipFilter() != MipFilter.NONE && !isNamed("lz"))),
        "unnormalized coordinates that repeat, lie on a cube or choose among levels");
    refuseIf(
        image.type() == ImageType.CUBE
            && (has(Argument.OFFSET) || view.baseLayer() % ImageType.CUBE_FACES != 0),
        "an offset on a cube, or a cube that starts at another face than its first");
    refuseIf(kind == Kind.GATHER && image.type().axes() != 2, "a " + image.type() + " image");
    refuseIf(has(Argument.REFERENCE) && image.type() == ImageType.VOLUME, "a 3d image");
  }

  /** Returns whether it takes a sampler. */
  public boolean samples() {
    return instruction.has(Role.SAMPLER);
  }

  private int atomicMask(int texelDwords) {
    return (1 << (isNamed("cmpswap") || isNamed("fcmpswap") ? 2 * texelDwords : texelDwords)) - 1;
  }

  private boolean isNamed(String piece) {
    return pieces.contains(piece);
  }

  private boolean has(Trait trait) {
    return instruction.opcode().has(trait);
  }

  /** Takes the next values of the address, from a new dword on. */
  private void take(Argument argument, int count, boolean halves) {
    Operand address = instruction.operand(Role.ADDR);
    List<Slot> taken = new ArrayList<>();
    for (int index = 0; index < count; index++) {
      int dword = dwords + (halves ? index / 2 : index);
      int register =
          address instanceof Operand.VgprList list
              ? list.indices().get(dword)
              : ((Operand.Vgpr) address).index() + dword;
      taken.add(
          halves
              ? new Slot(register, Short.SIZE * (index % 2), Short.SIZE)
              : new Slot(register, 0, Integer.SIZE));
    }
    dwords += halves ? (count + 1) / 2 : count;
    slots.put(argument, List.copyOf(taken));
  }

  private Kind readKind() {
    return switch (pieces.get(1)) {
      case "load" -> Kind.LOAD;
      case "store" -> Kind.STORE;
      case "atomic" -> Kind.ATOMIC;
      case "sample" -> Kind.SAMPLE;
      case "gather4" -> Kind.GATHER;
      default -> has(Trait.LOD_ONLY) ? Kind.RESINFO : Kind.GET_LOD;
    };
  }
}
