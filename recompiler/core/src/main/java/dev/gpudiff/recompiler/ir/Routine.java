package dev.gpudiff.recompiler.ir;

import java.util.List;

/** A function without branches. The module holds it once, however often it is called. */
public final class Routine {
  /** Builds a routine from its arguments: one result of any type, two to four dwords, or none. */
  @FunctionalInterface
  public interface Body {
    List<Node> build(Builder builder, List<Node> arguments);
  }

  private final String name;
  private final List<Node> arguments;
  private final List<Node> body;
  private final List<Node> results;
  private final boolean pure;
  private final boolean effect;
  private final int inlinedSize;

  Routine(String name, List<Node> arguments, List<Node> body, List<Node> results) {
    this.name = name;
    this.arguments = arguments;
    this.body = body;
    this.results = results;
    this.pure = body.stream().allMatch(Node::isPure);
    this.effect = body.stream().anyMatch(Node::hasEffect);
    this.inlinedSize = body.stream().mapToInt(Node::inlinedSize).sum();
  }

  public List<Node> arguments() {
    return arguments;
  }

  public List<Node> body() {
    return body;
  }

  public List<Node> results() {
    return results;
  }

  /** Returns the type of a call. */
  public Type type() {
    return switch (results.size()) {
      case 0 -> Type.NONE;
      case 1 -> results.get(0).type();
      default -> Type.TUPLE;
    };
  }

  int inlinedSize() {
    return inlinedSize;
  }

  boolean isPure() {
    return pure;
  }

  boolean hasEffect() {
    return effect;
  }

  @Override
  public String toString() {
    return name;
  }
}
