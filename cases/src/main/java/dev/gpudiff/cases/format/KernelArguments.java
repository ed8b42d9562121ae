package dev.gpudiff.cases.format;

import dev.gpudiff.cases.Limits;
import dev.gpudiff.cases.object.Kernel;
import dev.gpudiff.cases.object.Parameter;
import dev.gpudiff.cases.yaml.Fields;
import dev.gpudiff.cases.yaml.Node;
import dev.gpudiff.isa.Arch;
import dev.gpudiff.isa.Dim3;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A kernel's argument segment: the case's {@code args}, and the hidden arguments after them. */
final class KernelArguments {
  private static final List<String> KEYS = Values.keysAnd(Datum.KEYS, "local");

  private final Kernel kernel;
  private final Arch arch;
  private final List<Datum> given = new ArrayList<>();
  private final long[] globalOffset = new long[3];
  private int ldsBytes;

  KernelArguments(Fields fields, Kernel kernel, Arch arch, Path folder) {
    this.arch = arch;
    this.kernel = kernel;
    ldsBytes = kernel.descriptor().ldsBytes();
    List<Node> items = fields.find("args").map(Node::list).orElse(List.of());
    List<Parameter> parameters = kernel.explicitParameters();
    if (items.size() != parameters.size()) {
      throw fields.errorAt(
          fields.has("args") ? "args" : "object",
          "%s takes %d arguments %s, but 'args' gives %d"
              .formatted(kernel.name(), parameters.size(), parameters, items.size()));
    }
    for (int i = 0; i < items.size(); i++) {
      given.add(read(items.get(i), parameters.get(i), folder));
    }
    List<Node> offsets = fields.find("global-offset").map(Sizes::axes).orElse(List.of());
    for (int axis = 0; axis < offsets.size(); axis++) {
      globalOffset[axis] = offsets.get(axis).unsigned(64);
    }
  }

  /** Compilers widen the last load of the segment, so it is padded as a runtime pads it. */
  int size() {
    return (int) AddressSpace.alignUp(kernel.argumentBytes() + 1, 64);
  }

  /** Returns the kernel's own LDS together with that of its local arguments. */
  int ldsBytes() {
    return ldsBytes;
  }

  byte[] bytes(AddressSpace space, Dim3 workgroup, Dim3 groups, int dimensions) {
    byte[] segment = new byte[size()];
    List<Parameter> parameters = kernel.explicitParameters();
    for (int i = 0; i < given.size(); i++) {
      Datum datum = given.get(i);
      System.arraycopy(datum.resolve(space), 0, segment, parameters.get(i).offset(), datum.size());
    }
    Map<String, Long> hidden = hidden(space, workgroup, groups, dimensions);
    for (Parameter parameter : kernel.parameters()) {
      Long value = hidden.get(parameter.kind());
      if (value != null) {
        System.arraycopy(
            integer(value, parameter.size()), 0, segment, parameter.offset(), parameter.size());
      }
    }
    return segment;
  }

  /** The others stay 0: there is no partial workgroup, printf buffer, heap or device queue. */
  private Map<String, Long> hidden(
      AddressSpace space, Dim3 workgroup, Dim3 groups, int dimensions) {
    Map<String, Long> values = new HashMap<>();
    long[] sizes = {workgroup.x(), workgroup.y(), workgroup.z()};
    long[] counts = {groups.x(), groups.y(), groups.z()};
    for (int axis = 0; axis < 3; axis++) {
      char letter = "xyz".charAt(axis);
      values.put("hidden_global_offset_" + letter, globalOffset[axis]);
      values.put("hidden_group_size_" + letter, sizes[axis]);
      values.put("hidden_block_count_" + letter, counts[axis]);
    }
    values.put("hidden_grid_dims", (long) dimensions);
    values.put("hidden_dynamic_lds_size", (long) ldsBytes - kernel.descriptor().ldsBytes());
    values.put("hidden_shared_base", Integer.toUnsignedLong(arch.sharedAperture()));
    values.put("hidden_private_base", Integer.toUnsignedLong(arch.privateAperture()));
    values.put("hidden_queue_ptr", space.address(KernelForm.QUEUE));
    return values;
  }

  private Datum read(Node item, Parameter parameter, Path folder) {
    boolean local = item.isMapping() && item.fields(KEYS).has("local");
    if (local != parameter.isLocal()) {
      throw item.error(
          "the argument '"
              + parameter
              + (local ? "' does not point to local memory" : "' needs {local: BYTES}"));
    }
    if (local) {
      return allocateLds(item.fields(List.of("local")).get("local"), parameter);
    }
    if (item.is("null") && parameter.isBuffer()) {
      return Datum.of(new byte[parameter.size()]);
    }
    if (item.isScalar()) {
      if (parameter.size() > Long.BYTES || parameter.isFloat()) {
        throw item.error(
            "the argument '" + parameter + "' needs a type, as in {f32: 1.5} or {u32: [1, 2]}");
      }
      return Datum.of(integer(item.bits(8 * parameter.size()), parameter.size()));
    }
    Datum datum = Datum.read(item, folder);
    if (datum.size() != parameter.size()) {
      throw item.error(
          "the argument '%s' takes %d bytes, but this gives %d"
              .formatted(parameter, parameter.size(), datum.size()));
    }
    return datum;
  }

  private Datum allocateLds(Node bytes, Parameter parameter) {
    long start = AddressSpace.alignUp(ldsBytes, parameter.pointeeAlignment());
    long end = start + bytes.integer(1, Limits.LDS_BYTES);
    if (end > Limits.LDS_BYTES) {
      throw bytes.error("this brings LDS to " + end + " bytes; the guest has " + Limits.LDS_BYTES);
    }
    ldsBytes = (int) end;
    return Datum.of(integer(start, parameter.size()));
  }

  private static byte[] integer(long value, int size) {
    return Arrays.copyOf(Datum.littleEndian(Long.BYTES).putLong(value).array(), size);
  }
}
