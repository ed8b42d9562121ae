package dev.gpudiff.cases.format;

import dev.gpudiff.cases.InputFiles;
import dev.gpudiff.cases.Limits;
import dev.gpudiff.cases.Region;
import dev.gpudiff.cases.format.AddressSpace.SystemRegion;
import dev.gpudiff.cases.object.CodeObject;
import dev.gpudiff.cases.object.Kernel;
import dev.gpudiff.cases.object.KernelDescriptor;
import dev.gpudiff.cases.object.ObjectException;
import dev.gpudiff.cases.yaml.Fields;
import dev.gpudiff.cases.yaml.Node;
import dev.gpudiff.isa.Arch;
import dev.gpudiff.isa.Dim3;
import dev.gpudiff.isa.EntryState;
import dev.gpudiff.isa.Program;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** A kernel in a code object, with all that an HSA runtime would set up for its dispatch. */
final class KernelForm implements Form {
  /** The keys that only this form has. */
  static final List<String> KEYS =
      List.of("object", "kernel", "args", "global-offset", "dimensions");

  static final String QUEUE = "(queue)";
  private static final String PACKET = "(dispatch packet)";
  private static final String ARGUMENTS = Region.ARGUMENTS;
  private static final int PAGE = 4096;
  private static final int PACKET_BYTES = 64;
  private static final short KERNEL_DISPATCH = 2;
  private static final int QUEUE_BYTES = 256;
  private static final int QUEUE_APERTURES = 0x40;

  /** Added where the compiler could not bound the stack. */
  private static final int DYNAMIC_STACK_BYTES = 4096;

  private final Fields fields;
  private final CodeObject object;
  private final Kernel kernel;
  private final KernelArguments arguments;

  KernelForm(Fields fields, Optional<Arch> arch, Path folder) {
    this.fields = fields;
    Node file = fields.get("object");
    List<CodeObject> objects;
    try {
      objects = CodeObject.readAll(Values.file(file, folder, InputFiles::bytes), arch);
    } catch (ObjectException e) {
      throw file.error(file.text() + ": " + e.getMessage());
    }

    String name =
        kernelName(
            objects.stream().flatMap(each -> each.kernels().keySet().stream()).distinct().toList());
    object =
        objects.stream().filter(each -> each.kernels().containsKey(name)).findFirst().orElseThrow();
    kernel = object.kernel(name);
    arguments = new KernelArguments(fields, kernel, object.arch(), folder);
  }

  @Override
  public int waveSize() {
    return kernel.descriptor().waveSize();
  }

  @Override
  public Dim3 workgroup() {
    Dim3 size = fields.find("workgroup").map(Sizes::workgroup).orElse(kernel.usualWorkgroup());
    kernel
        .refusal(size)
        .ifPresent(
            reason -> {
              throw fields.errorAt("workgroup", reason);
            });
    return size;
  }

  @Override
  public int scratchBytesPerLane() {
    KernelDescriptor descriptor = kernel.descriptor();
    int fixed = descriptor.privateBytes();
    int usual = fixed + (kernel.dynamicStack() ? DYNAMIC_STACK_BYTES : 0);
    return (int)
        AddressSpace.alignUp(
            fields.integer("scratch", fixed, Limits.SCRATCH_BYTES_PER_LANE, usual), 16);
  }

  @Override
  public List<SystemRegion> systemRegions() {
    return List.of(
        new SystemRegion(AddressSpace.CODE, object.loadedSize(), PAGE),
        new SystemRegion(QUEUE, QUEUE_BYTES),
        new SystemRegion(PACKET, PACKET_BYTES),
        new SystemRegion(ARGUMENTS, arguments.size()));
  }

  @Override
  public Program load(AddressSpace space, Dim3 groups) {
    long base = space.address(AddressSpace.CODE);
    byte[] loaded = object.loadedAt(base);
    Dim3 workgroup = workgroup();
    int dimensions = dimensions(workgroup, groups);
    space.write(AddressSpace.CODE, loaded);
    space.write(QUEUE, queue());
    space.write(PACKET, packet(space, workgroup, groups, dimensions));
    space.write(ARGUMENTS, arguments.bytes(space, workgroup, groups, dimensions));
    KernelDescriptor descriptor = kernel.descriptor();
    return new Program(
        object.code(kernel, loaded, base),
        waveSize(),
        workgroup,
        descriptor.vgprs(),
        arguments.ldsBytes(),
        scratch(space),
        new EntryState(
            userData(space),
            descriptor.systemSgprs(),
            descriptor.localIds(),
            descriptor.floatMode()));
  }

  private String kernelName(List<String> names) {
    if (!fields.has("kernel")) {
      if (names.size() == 1) {
        return names.get(0);
      }
      throw fields.errorAt(
          "object", "the object has " + names.size() + " kernels; name one with 'kernel'");
    }
    Node name = fields.get("kernel");
    if (!names.contains(name.text())) {
      throw name.unknown("kernel", names);
    }
    return name.text();
  }

  private int dimensions(Dim3 workgroup, Dim3 groups) {
    int used = workgroup.y() * groups.y() > 1 ? 2 : 1;
    if (workgroup.z() * groups.z() > 1) {
      used = 3;
    }
    return fields.integer("dimensions", used, 3, used);
  }

  private byte[] queue() {
    return Datum.littleEndian(QUEUE_BYTES)
        .putInt(QUEUE_APERTURES, object.arch().sharedAperture())
        .putInt(QUEUE_APERTURES + 4, object.arch().privateAperture())
        .array();
  }

  private byte[] packet(AddressSpace space, Dim3 workgroup, Dim3 groups, int dimensions) {
    return Datum.littleEndian(PACKET_BYTES)
        .putShort(KERNEL_DISPATCH)
        .putShort((short) dimensions)
        .putShort((short) workgroup.x())
        .putShort((short) workgroup.y())
        .putShort((short) workgroup.z())
        .putShort((short) 0)
        .putInt(workgroup.x() * groups.x())
        .putInt(workgroup.y() * groups.y())
        .putInt(workgroup.z() * groups.z())
        .putInt(scratchBytesPerLane())
        .putInt(arguments.ldsBytes())
        .putLong(space.address(AddressSpace.CODE) + kernel.descriptor().address())
        .putLong(space.address(ARGUMENTS))
        .array();
  }

  private List<Integer> userData(AddressSpace space) {
    KernelDescriptor descriptor = kernel.descriptor();
    long scratch = space.address(AddressSpace.SCRATCH);
    ByteBuffer sgprs = Datum.littleEndian(4 * descriptor.userSgprCount());
    for (KernelDescriptor.UserSgprs enabled : descriptor.userSgprs()) {
      switch (enabled) {
        case PRIVATE_SEGMENT_BUFFER -> sgprs.put(Descriptors.privateSegment(scratch, waveSize()));
        case DISPATCH_POINTER -> sgprs.putLong(space.address(PACKET));
        case QUEUE_POINTER -> sgprs.putLong(space.address(QUEUE));
        case ARGUMENT_POINTER -> sgprs.putLong(space.address(ARGUMENTS));
        case DISPATCH_ID -> sgprs.putLong(0);
        case FLAT_SCRATCH_INIT -> sgprs.putLong(scratch);
        case PRIVATE_SEGMENT_SIZE -> sgprs.putInt(scratchBytesPerLane());
      }
    }
    return Arrays.stream(Datum.dwords(sgprs.array())).boxed().toList();
  }
}
