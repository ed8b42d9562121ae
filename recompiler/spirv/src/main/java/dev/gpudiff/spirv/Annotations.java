package dev.gpudiff.spirv;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.lwjgl.util.spvc.Spv;

/** The names and decorations of a module that has no decoration groups. */
public final class Annotations {
  private static final int WHOLE = -1;
  private static final int NAME = -1;

  private record Key(int id, int member, int decoration) {}

  private final Map<Key, Integer> values = new HashMap<>();
  private final Map<Key, String> names = new HashMap<>();

  public Annotations(ModuleIndex module) {
    for (Statement each : module.statements()) {
      switch (each.opcode()) {
        case Spv.SpvOpName -> names.put(new Key(each.operand(0), WHOLE, NAME), each.text(1));
        case Spv.SpvOpMemberName ->
            names.put(new Key(each.operand(0), each.operand(1), NAME), each.text(2));
        case Spv.SpvOpDecorate -> decorate(each.operand(0), WHOLE, each.operandsFrom(1));
        case Spv.SpvOpMemberDecorate ->
            decorate(each.operand(0), each.operand(1), each.operandsFrom(2));
        default -> {}
      }
    }
  }

  private void decorate(int id, int member, int[] decoration) {
    values.put(new Key(id, member, decoration[0]), decoration.length > 1 ? decoration[1] : 0);
  }

  /** Returns a decoration's first operand, or 0 for one that has none. */
  public Optional<Integer> of(int id, int decoration) {
    return ofMember(id, WHOLE, decoration);
  }

  public Optional<Integer> ofMember(int struct, int member, int decoration) {
    return Optional.ofNullable(values.get(new Key(struct, member, decoration)));
  }

  public String name(int id) {
    return names.getOrDefault(new Key(id, WHOLE, NAME), "");
  }

  public String memberName(int struct, int member) {
    return names.getOrDefault(new Key(struct, member, NAME), Integer.toString(member));
  }
}
