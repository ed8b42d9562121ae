package dev.gpudiff.harness.side.pair;

import dev.gpudiff.harness.side.LayoutFit;
import dev.gpudiff.isa.Dim3;
import dev.gpudiff.protocol.DeviceProfile;
import dev.gpudiff.protocol.Layout;
import dev.gpudiff.spirv.SpirvTools;
import dev.gpudiff.spirv.reflect.DataType;
import dev.gpudiff.spirv.reflect.EntryPoints;
import dev.gpudiff.spirv.reflect.ShaderInterface;
import dev.gpudiff.spirv.reflect.UndefinedValues;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * A valid module with one entry point, and what that takes under the side file's specialization.
 *
 * @param spirv not to be changed
 * @param undefined the number that its undefined values were given, or 0
 */
public record PlainModule(
    int[] spirv, Map<Integer, Integer> specialization, ShaderInterface shader, int undefined) {
  private static final int MOST_SETS = 32;
  private static final int MOST_BINDINGS = 1 << 16;

  private static final int LARGEST_WORKGROUP = 1 << 16;

  /** Reflects a valid module. */
  public static PlainModule of(int[] valid, Inputs inputs) throws CannotRun {
    int[] spirv = EntryPoints.only(valid, entryPoint(EntryPoints.of(valid), inputs));
    Map<Integer, Integer> specialization = new TreeMap<>();
    for (ShaderInterface.Constant constant : ShaderInterface.constantsOf(spirv)) {
      inputs.valueOf(constant).ifPresent(value -> specialization.put(constant.id(), value));
    }
    return of(spirv, specialization, 0).withUndefined(inputs.undefined());
  }

  /** Returns the module with other values for the constants that the pair's first one declares. */
  PlainModule specialized(Map<Integer, Integer> values, PlainModule first) throws CannotRun {
    Map<Integer, Integer> all = new TreeMap<>(specialization);
    first.shader.constants().forEach(constant -> all.remove(constant.id()));
    all.putAll(values);
    return all.equals(specialization) ? this : of(spirv, all, undefined);
  }

  /** Returns the module with a number for its undefined values, unless they have one or it is 0. */
  PlainModule withUndefined(int number) throws CannotRun {
    if (number == 0 || undefined != 0) {
      return this;
    }
    int[] defined = UndefinedValues.set(spirv, number);
    Optional<String> complaint = SpirvTools.validate(defined);
    if (complaint.isPresent()) {
      throw new CannotRun("its undefined values cannot be set: " + complaint.get());
    }
    return new PlainModule(defined, specialization, shader, number);
  }

  /** Returns all that a side file can name in it, by the kind of thing. */
  Map<String, List<String>> names() {
    List<ShaderInterface.Buffer> all =
        Stream.concat(shader.addressed().stream(), shader.buffers().stream()).toList();
    List<DataType.Struct> blocks =
        Stream.concat(
                Stream.of(shader.pushConstants()), all.stream().map(ShaderInterface.Buffer::block))
            .toList();
    return Map.of(
        Inputs.BUFFER, DataSet.namesOf(all),
        Inputs.IMAGE, Textures.namesOf(shader.opaques().stream()),
        Inputs.CONSTANT,
            shader.constants().stream().flatMap(each -> Inputs.namesOf(each).stream()).toList(),
        Inputs.MEMBER, List.copyOf(Filler.memberNames(blocks)));
  }

  private static PlainModule of(int[] spirv, Map<Integer, Integer> specialization, int undefined)
      throws CannotRun {
    try {
      ShaderInterface shader = ShaderInterface.of(spirv, specialization);
      check(shader);
      return new PlainModule(spirv, specialization, shader, undefined);
    } catch (IllegalArgumentException | IllegalStateException e) {
      throw new CannotRun("it cannot be reflected: " + e.getMessage());
    }
  }

  private static String entryPoint(List<String> names, Inputs inputs) throws CannotRun {
    if (names.isEmpty()) {
      throw new CannotRun("it has no compute entry point");
    }
    if (names.size() == 1) {
      return names.get(0);
    }
    if (inputs.entry().isPresent()) {
      return names.get(inputs.entry().get().choice(names));
    }
    if (!names.contains("main")) {
      throw new CannotRun(
          "it has the entry points " + String.join(", ", names) + "; give 'entry' in a side file");
    }
    return "main";
  }

  private static void check(ShaderInterface shader) throws CannotRun {
    if (!shader.obstacles().isEmpty()) {
      throw new CannotRun(String.join("; ", shader.obstacles()));
    }
    List<Layout.Slot> places = new ArrayList<>();
    shader
        .buffers()
        .forEach(buffer -> places.add(new Layout.Slot(buffer.set(), buffer.binding(), 0)));
    shader
        .opaques()
        .forEach(opaque -> places.add(new Layout.Slot(opaque.set(), opaque.binding(), 0)));
    for (Layout.Slot place : places) {
      if (Integer.compareUnsigned(place.set(), MOST_SETS) >= 0
          || Integer.compareUnsigned(place.binding(), MOST_BINDINGS) >= 0) {
        throw new CannotRun(
            "gpudiff binds up to set %d and binding %d"
                .formatted(MOST_SETS - 1, MOST_BINDINGS - 1));
      }
    }
    List<Integer> size = shader.workgroup();
    if (size.get(2) > LayoutFit.DEEPEST_WORKGROUP
        || (double) size.get(0) * size.get(1) * size.get(2) > LARGEST_WORKGROUP) {
      throw new CannotRun("its workgroup of " + size + " is past what Vulkan devices offer");
    }
  }

  public Dim3 workgroup() {
    return new Dim3(
        shader.workgroup().get(0), shader.workgroup().get(1), shader.workgroup().get(2));
  }

  boolean binds(Layout.Slot slot) {
    return shader.buffers().stream()
        .anyMatch(own -> own.set() == slot.set() && own.binding() == slot.binding());
  }

  /** Returns the limit of a device that it is past. */
  public Optional<String> objection(DeviceProfile device) {
    return LayoutFit.objection(shader, device.unpinned());
  }
}
