package dev.gpudiff.recompiler.translate.image;

import dev.gpudiff.recompiler.ir.Builder;
import dev.gpudiff.recompiler.ir.ImageBinding;
import dev.gpudiff.recompiler.ir.ImageCall;
import dev.gpudiff.recompiler.ir.Node;
import dev.gpudiff.recompiler.ir.Op;
import dev.gpudiff.recompiler.ir.Type;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/**
 * The host's image instructions for one of the guest's. The code for each descriptor asks for its
 * calls first and takes their results later. So the calls of several descriptors, whose images lie
 * in one array, can become one call with a computed index.
 */
final class HostCalls {
  /** Values that exist once the calls have been emitted. */
  @FunctionalInterface
  interface Later {
    List<Node> get();

    default Later then(UnaryOperator<List<Node>> step) {
      return () -> step.apply(get());
    }
  }

  /**
   * What calls must have in common to become one.
   *
   * @param turn how many calls their descriptor asked for before
   */
  private record Shape(int turn, ImageCall.Action action, ImageBinding binding) {}

  /** A call that was asked for, with its inputs as {@link ImageCall} lists them. */
  private record Wanted(Node chosen, List<Node> inputs, List<Node> results) {}

  private final Builder ir;
  private final Map<Shape, List<Wanted>> waiting = new LinkedHashMap<>();
  private Node chosen;
  private int turn;

  HostCalls(Builder ir) {
    this.ir = ir;
    chosen = ir.bool(true);
  }

  /** Starts on the next descriptor, which is the one in the registers if a condition holds. */
  void begin(Node condition) {
    chosen = condition;
    turn = 0;
  }

  /** Asks for a call. Where its descriptor is chosen, it yields zero unless it is enabled. */
  Later ask(
      ImageCall.Action action, ImageBindings.Element image, Node enabled, List<Node> operands) {
    List<Node> inputs = new ArrayList<>(List.of(enabled, ir.constant(image.index())));
    inputs.addAll(operands);
    Wanted wanted = new Wanted(chosen, inputs, new ArrayList<>());
    waiting
        .computeIfAbsent(new Shape(turn++, action, image.binding()), shape -> new ArrayList<>())
        .add(wanted);
    return wanted::results;
  }

  /** Emits the calls that were asked for since the last time. */
  void emit(ImageCall.Index index) {
    waiting.forEach(
        (shape, calls) -> {
          List<Node> inputs = new ArrayList<>(calls.get(0).inputs());
          for (Wanted call : calls.subList(1, calls.size())) {
            for (int at = 0; at < inputs.size(); at++) {
              inputs.set(at, ir.select(call.chosen(), call.inputs().get(at), inputs.get(at)));
            }
          }
          boolean isAlone = calls.size() == 1;
          List<Node> results =
              append(
                  new ImageCall(
                      shape.action(), shape.binding(), isAlone ? ImageCall.Index.CONSTANT : index),
                  inputs);
          calls.forEach(call -> call.results().addAll(results));
        });
    waiting.clear();
  }

  private List<Node> append(ImageCall call, List<Node> inputs) {
    if (call.action() instanceof ImageCall.Store) {
      ir.node(Op.IMAGE_WRITE, Type.NONE, 0, call, inputs);
      return List.of();
    }
    return call.action() instanceof ImageCall.Atomic
        ? List.of(ir.node(Op.IMAGE_WRITE, Type.U32, 0, call, inputs))
        : ir.parts(ir.node(Op.IMAGE_READ, Type.TUPLE, 0, call, inputs), ImageSite.COMPONENTS);
  }
}
