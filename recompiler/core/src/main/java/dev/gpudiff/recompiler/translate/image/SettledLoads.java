package dev.gpudiff.recompiler.translate.image;

import dev.gpudiff.protocol.Request;
import dev.gpudiff.recompiler.ir.Access;
import dev.gpudiff.recompiler.ir.Arithmetic;
import dev.gpudiff.recompiler.ir.Footprint;
import dev.gpudiff.recompiler.ir.Graph;
import dev.gpudiff.recompiler.ir.Node;
import dev.gpudiff.recompiler.ir.Op;
import dev.gpudiff.recompiler.pass.Aliasing;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Finds the scalar loads of descriptors whose values are known before the dispatch. Their addresses
 * follow from the user data, and every store of the program goes to a raw buffer that is known in
 * the same way and holds none of the dwords that any of this was read from.
 */
final class SettledLoads {
  private final Request request;
  private final GuestCode code;
  private final List<Node> nodes;
  private final Map<Node, Integer> values = new HashMap<>();
  private final Map<Node, Long> addresses = new HashMap<>();

  SettledLoads(Graph survey, Request request) {
    this.request = request;
    code = new GuestCode(request.program());
    nodes = survey.nodes();
    nodes.forEach(this::evaluate);
  }

  /** Returns the dwords of each such instruction, by its offset. */
  SortedMap<Integer, List<Integer>> find() {
    BitSet needed =
        Graph.neededBy(with(Op.DESCRIPTORS).flatMap(node -> node.inputs().stream()).toList());
    SortedMap<Integer, List<Integer>> settled = new TreeMap<>();
    List<Node> relied = new ArrayList<>();
    for (List<Node> dwords :
        with(Op.LOAD).collect(Collectors.groupingBy(Node::guestOffset)).values()) {
      if (dwords.stream().anyMatch(dword -> needed.get(dword.id()))
          && values.keySet().containsAll(dwords)) {
        settled.put(dwords.get(0).guestOffset(), dwords.stream().map(values::get).toList());
        relied.addAll(dwords);
      }
    }
    Set<List<Integer>> written = new HashSet<>();
    for (Node store : Stream.concat(with(Op.STORE), with(Op.ATOMIC)).toList()) {
      Access access = store.detail(Access.class);
      if (access.space() == Access.Space.LDS) {
        continue;
      }
      if (!(access.footprint() instanceof Footprint.Buffered buffer)
          || buffer.indexed()
          || !buffer.descriptor().stream().allMatch(this::isKnown)) {
        return new TreeMap<>();
      }
      written.add(buffer.descriptor().stream().map(this::value).toList());
      buffer.descriptor().forEach(word -> relied.add(word.current()));
    }
    BitSet read = Graph.neededBy(relied);
    boolean mayChange =
        addresses.entrySet().stream()
            .filter(load -> read.get(load.getKey().id()))
            .anyMatch(
                load ->
                    written.stream()
                        .anyMatch(buffer -> Aliasing.mayReach(buffer, load.getValue())));
    return mayChange ? new TreeMap<>() : settled;
  }

  private void evaluate(Node node) {
    if (!node.inputs().stream().allMatch(this::isKnown)) {
      return;
    }
    if (Arithmetic.covers(node.op())) {
      values.put(node, Arithmetic.apply(node.op(), node.inputs(), this::value));
    } else if (node.op() == Op.SHAPE) {
      values.put(node, value(node.input(0)));
    } else if (node.op() == Op.LOAD
        && value(node.input(2)) != 0
        && code.at(node.guestOffset()).mnemonic().matches("s_(buffer_)?load_dword.*")) {
      long address = DescriptorSearch.addressOf(node, value(node.input(0)), value(node.input(1)));
      addresses.put(node, address);
      request.dwordAt(address).ifPresent(dword -> values.put(node, dword));
    }
  }

  private boolean isKnown(Node given) {
    Node node = given.current();
    return node.isConstant() || node.op() == Op.PARAMETER || values.containsKey(node);
  }

  private int value(Node given) {
    Node node = given.current();
    return switch (node.op()) {
      case CONSTANT -> node.immediate();
      case PARAMETER -> request.program().entry().userData().get(node.immediate());
      default -> Objects.requireNonNull(values.get(node));
    };
  }

  private Stream<Node> with(Op op) {
    return nodes.stream().filter(node -> node.op() == op);
  }
}
