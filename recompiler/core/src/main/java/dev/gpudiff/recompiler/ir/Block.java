package dev.gpudiff.recompiler.ir;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Straight-line code, and where the wave goes after it. */
public final class Block {
  private final String label;
  private final List<Node> phis = new ArrayList<>();
  private final List<Node> nodes = new ArrayList<>();
  private final List<Block> predecessors = new ArrayList<>();
  private final List<Block> successors = new ArrayList<>();
  private final List<Node> conditions = new ArrayList<>();
  private boolean barrier;

  Block(String label) {
    this.label = label;
  }

  public List<Node> phis() {
    return phis;
  }

  public List<Node> nodes() {
    return nodes;
  }

  /** Returns a block for each edge that comes in, in the order of the phis' inputs. */
  public List<Block> predecessors() {
    return predecessors;
  }

  /** Returns where the wave may go; it ends when there is nowhere. */
  public List<Block> successors() {
    return successors;
  }

  /**
   * Returns a uniform bool for each successor but the last. The first that holds picks its
   * successor; if none does, the last is taken.
   */
  public List<Node> conditions() {
    conditions.replaceAll(Node::current);
    return conditions;
  }

  /** Adds an edge. */
  public void link(Block successor) {
    successors.add(successor);
    successor.predecessors.add(this);
  }

  /** Removes an edge, and with it an input of the successor's phis. */
  public void unlink(Block successor) {
    int edge = successor.predecessors.indexOf(this);
    successors.remove(successor);
    successor.predecessors.remove(edge);
    for (Node phi : successor.phis) {
      List<Node> inputs = new ArrayList<>(phi.inputs());
      inputs.remove(edge);
      phi.setInputs(inputs);
    }
  }

  /**
   * Takes over the code and the edges of the one successor, which has no other predecessor, and
   * returns it.
   */
  public Block absorbSuccessor() {
    Block next = successors.get(0);
    next.phis.forEach(phi -> phi.replaceWith(phi.input(0)));
    nodes.addAll(next.nodes);
    leaveAs(next);
    return next;
  }

  /** Takes over another block's way out, in place of its own. */
  public void leaveAs(Block other) {
    if (other != this) {
      conditions.clear();
      conditions.addAll(other.conditions);
      successors.clear();
      successors.addAll(other.successors);
      barrier = other.barrier;
      successors.forEach(after -> Collections.replaceAll(after.predecessors, other, this));
    }
  }

  /** Moves the nodes from an index on to a new successor, which the caller adds to the graph. */
  public Block splitAt(int index) {
    Block rest = new Block(label + "_" + index);
    List<Node> moved = nodes.subList(index, nodes.size());
    rest.nodes.addAll(moved);
    moved.clear();
    rest.leaveAs(this);
    conditions.clear();
    successors.clear();
    barrier = false;
    link(rest);
    return rest;
  }

  /** Returns whether the wave waits for its workgroup before it goes to its one successor. */
  public boolean endsInBarrier() {
    return barrier;
  }

  public void endInBarrier() {
    barrier = true;
  }

  @Override
  public String toString() {
    return label;
  }
}
