package dev.gpudiff.spirv.reflect;

import dev.gpudiff.spirv.Annotations;
import dev.gpudiff.spirv.Statement;
import dev.gpudiff.spirv.reflect.DataType.Array;
import dev.gpudiff.spirv.reflect.DataType.Kind;
import dev.gpudiff.spirv.reflect.DataType.Member;
import dev.gpudiff.spirv.reflect.DataType.Scalar;
import dev.gpudiff.spirv.reflect.DataType.Struct;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.lwjgl.util.spvc.Spv;

/** Works out where a module's types put their bytes. */
final class Layouts {
  private static final int DEEPEST = 64;

  private static final int LARGEST_MATRIX = 16;

  private final FrozenModule module;
  private final PointerMembers pointers;
  private final List<ShaderInterface.Buffer> addressed = new ArrayList<>();

  /** The structs whose members are being worked out. */
  private final Set<Integer> open = new HashSet<>();

  private final Map<Integer, Struct> structs = new HashMap<>();
  private final Map<Integer, Long> packedSizes = new HashMap<>();

  Layouts(FrozenModule module) {
    this.module = module;
    pointers = new PointerMembers(module);
  }

  /** Returns the buffers that the addresses in the blocks so far lead to. */
  List<ShaderInterface.Buffer> addressed() {
    return List.copyOf(addressed);
  }

  /** Returns at least the bytes that a load of a type reads from a block. */
  long extent(Statement type) {
    return type.is(Spv.SpvOpTypeMatrix)
        ? packedSize(module.definition(type.operand(0)).operand(0), 0) * LARGEST_MATRIX
        : of(type, 0, 0, 0).size();
  }

  /** A list ends at once, since a node that led to its own buffer would make it endless. */
  private DataType.Address address(Statement pointee, String name, int depth) {
    if (open.contains(pointee.id())) {
      return new DataType.Address(-1);
    }
    DataType held = of(pointee, 0, 0, depth);
    Struct block =
        held instanceof Struct struct && (struct.tail().isPresent() || struct.size() == 0)
            ? struct
            : repeated(held);
    if (addressed.size() == DataType.Address.MOST) {
      return new DataType.Address(-1);
    }
    addressed.add(
        new ShaderInterface.Buffer(
            ShaderInterface.BY_ADDRESS,
            addressed.size(),
            false,
            1,
            List.of(name),
            block,
            true,
            ShaderInterface.Writes.ROUNDED));
    return new DataType.Address(addressed.size() - 1);
  }

  /** A pointer to one element is how shaders reach all that follow it. */
  private static Struct repeated(DataType element) {
    DataType all =
        element.size() == 0
            ? element
            : new Array(element, (int) Math.min(Integer.MAX_VALUE, element.size()), 0);
    return new Struct(List.of(new Member("0", 0, all)), 0);
  }

  Struct block(Statement struct) {
    return struct(struct, 0);
  }

  static Scalar scalar(Statement type) {
    return switch (type.opcode()) {
      case Spv.SpvOpTypeBool -> new Scalar(Kind.BOOL, Integer.BYTES);
      case Spv.SpvOpTypePointer -> new Scalar(Kind.UNSIGNED, Long.BYTES);
      case Spv.SpvOpTypeFloat -> new Scalar(Kind.FLOAT, type.operand(0) / Byte.SIZE);
      case Spv.SpvOpTypeInt ->
          new Scalar(
              type.operand(1) == 0 ? Kind.UNSIGNED : Kind.SIGNED, type.operand(0) / Byte.SIZE);
      default -> throw new IllegalArgumentException("a block holds what is no number");
    };
  }

  private Struct struct(Statement type, int depth) {
    Struct known = structs.get(type.id());
    if (known != null) {
      return known;
    }
    Annotations annotations = module.annotations();
    List<Member> members = new ArrayList<>();
    long size = 0;
    int before = addressed.size();
    boolean isOutermost = open.add(type.id());
    for (int i = 0; i < type.operands().length; i++) {
      int offset = annotations.ofMember(type.id(), i, Spv.SpvDecorationOffset).orElse(0);
      DataType held = of(module.definition(type.operand(i)), type.id(), i, depth + 1);
      members.add(new Member(annotations.memberName(type.id(), i), offset, held));
      size = Math.max(size, Integer.toUnsignedLong(offset) + held.size());
    }
    if (members.stream().mapToLong(member -> member.type().size()).sum() > size) {
      throw new IllegalArgumentException("the members of a block overlap");
    }
    Struct struct = new Struct(List.copyOf(members), Math.min(DataType.HUGE, size));
    if (isOutermost) {
      open.remove(type.id());
    }
    // Each use of a struct with addresses gets buffers of its own.
    if (addressed.size() == before) {
      structs.put(type.id(), struct);
    }
    return struct;
  }

  /** A matrix takes its layout from the member that it is, or is in. */
  private DataType of(Statement type, int struct, int member, int depth) {
    requireShallow(depth);
    Optional<Statement> pointee = pointers.pointee(type, struct, member);
    if (pointee.isPresent()) {
      return address(pointee.get(), module.annotations().memberName(struct, member), depth + 1);
    }
    if (type.is(Spv.SpvOpTypeStruct)) {
      return struct(type, depth);
    }
    if (FrozenModule.isArray(type)) {
      return array(
          of(module.definition(type.operand(0)), struct, member, depth + 1),
          stride(module.annotations().of(type.id(), Spv.SpvDecorationArrayStride)),
          type.is(Spv.SpvOpTypeArray) ? module.size(type.operand(1)) : 0);
    }
    if (type.is(Spv.SpvOpTypeMatrix)) {
      return matrix(type, struct, member);
    }
    return type.is(Spv.SpvOpTypeVector) ? vector(type, type.operand(1)) : scalar(type);
  }

  private Array matrix(Statement type, int struct, int member) {
    Annotations annotations = module.annotations();
    Statement column = module.definition(type.operand(0));
    int stride = stride(annotations.ofMember(struct, member, Spv.SpvDecorationMatrixStride));
    return annotations.ofMember(struct, member, Spv.SpvDecorationRowMajor).isPresent()
        ? array(vector(column, type.operand(1)), stride, column.operand(1))
        : array(vector(column, column.operand(1)), stride, type.operand(1));
  }

  /** The validator does not check this of every array. */
  private static Array array(DataType element, int stride, int length) {
    if (element.size() > stride) {
      throw new IllegalArgumentException("the elements of an array in a block overlap");
    }
    return new Array(element, stride, length);
  }

  private Array vector(Statement type, int length) {
    Scalar component = scalar(module.definition(type.operand(0)));
    return new Array(component, (int) component.size(), length);
  }

  private static int stride(Optional<Integer> decoration) {
    return decoration
        .filter(stride -> stride > 0)
        .orElseThrow(
            () -> new IllegalArgumentException("an array in a block has no usable stride"));
  }

  /** Returns a type's bytes with no padding, the least that any driver can give it. */
  long packedSize(Statement type) {
    return packedSize(type.id(), 0);
  }

  private long packedSize(int id, int depth) {
    requireShallow(depth);
    Long known = packedSizes.get(id);
    if (known != null) {
      return known;
    }
    Statement type = module.definition(id);
    long size =
        switch (type.opcode()) {
          case Spv.SpvOpTypeStruct ->
              Arrays.stream(type.operands()).mapToLong(each -> packedSize(each, depth + 1)).sum();
          case Spv.SpvOpTypeArray ->
              packedSize(type.operand(0), depth + 1) * module.size(type.operand(1));
          case Spv.SpvOpTypeVector, Spv.SpvOpTypeMatrix ->
              packedSize(type.operand(0), depth + 1) * type.operand(1);
          default -> scalar(type).size();
        };
    packedSizes.put(id, Math.min(DataType.HUGE, size));
    return Math.min(DataType.HUGE, size);
  }

  private static void requireShallow(int depth) {
    if (depth > DEEPEST) {
      throw new IllegalArgumentException("its types nest more than " + DEEPEST + " deep");
    }
  }
}
