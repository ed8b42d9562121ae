package dev.gpudiff.spirv.reflect;

import dev.gpudiff.spirv.Annotations;
import dev.gpudiff.spirv.ModuleIndex;
import dev.gpudiff.spirv.Statement;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.lwjgl.util.spvc.Spv;

/**
 * What a module does with its images, as far as formats and samplers must allow it. An image that
 * reaches an instruction by a phi or a select is not followed.
 */
public final class ImageUses {
  /** A binding of a set. */
  public record Place(int set, int binding) {}

  /** An image with the sampler that reads it; both are the same for a combined image sampler. */
  public record Sampling(Place image, Place sampler, boolean compares, boolean gathers) {}

  private final ModuleIndex module;
  private final Annotations annotations;
  private final Map<Integer, List<Integer>> arguments = new HashMap<>();
  private final Set<Place> atomics = new HashSet<>();
  private final Set<Sampling> samplings = new LinkedHashSet<>();

  private final Set<Integer> offsets = new TreeSet<>();

  /** Reads a valid module. */
  public ImageUses(int[] spirv) {
    module = new ModuleIndex(spirv);
    annotations = new Annotations(module);
    module.all(Spv.SpvOpFunctionCall).forEach(this::pass);
    for (Statement each : module.statements()) {
      switch (each.opcode()) {
        case Spv.SpvOpImageTexelPointer -> atomics.addAll(places(each.operand(0), 0));
        case Spv.SpvOpImageFetch -> addOffset(each.operandsFrom(2));
        case Spv.SpvOpImageSampleExplicitLod, Spv.SpvOpImageSampleProjExplicitLod ->
            sample(each, false, false);
        case Spv.SpvOpImageSampleDrefExplicitLod, Spv.SpvOpImageSampleProjDrefExplicitLod ->
            sample(each, true, false);
        case Spv.SpvOpImageGather -> sample(each, false, true);
        case Spv.SpvOpImageDrefGather -> sample(each, true, true);
        default -> {}
      }
    }
  }

  /** Returns the images and texel buffers on which it does atomics. */
  public Set<Place> atomics() {
    return Collections.unmodifiableSet(atomics);
  }

  public Set<Sampling> samplings() {
    return Collections.unmodifiableSet(samplings);
  }

  /** Returns the components of the constant offsets of its samples and fetches. */
  public Set<Integer> offsets() {
    return Collections.unmodifiableSet(offsets);
  }

  /** Takes an instruction's image operands, the mask first. */
  private void addOffset(int[] operands) {
    int mask = operands.length == 0 ? 0 : operands[0];
    if ((mask & Spv.SpvImageOperandsConstOffsetMask) != 0) {
      int before =
          Integer.bitCount(mask & (Spv.SpvImageOperandsConstOffsetMask - 1))
              + Integer.bitCount(mask & Spv.SpvImageOperandsGradMask);
      Statement offset = module.definition(operands[1 + before]);
      (offset.is(Spv.SpvOpConstantComposite)
              ? IntStream.of(offset.operands())
              : IntStream.of(offset.id()))
          .forEach(part -> module.constant(part).ifPresent(offsets::add));
    }
  }

  private void pass(Statement call) {
    Iterator<Statement> parameters =
        module.statements().stream()
            .skip(module.definition(call.operand(0)).position())
            .filter(each -> each.is(Spv.SpvOpFunctionParameter))
            .iterator();
    for (int argument : call.operandsFrom(1)) {
      arguments.computeIfAbsent(parameters.next().id(), key -> new ArrayList<>()).add(argument);
    }
  }

  private void sample(Statement instruction, boolean compares, boolean gathers) {
    if (!gathers) {
      addOffset(instruction.operandsFrom(compares ? 3 : 2));
    }
    boolean isCombined = !module.definition(instruction.operand(0)).is(Spv.SpvOpSampledImage);
    for (Place image : places(instruction.operand(0), 0)) {
      for (Place sampler : isCombined ? Set.of(image) : places(instruction.operand(0), 1)) {
        samplings.add(new Sampling(image, sampler, compares, gathers));
      }
    }
  }

  /** Follows a value to its variables, through the image (0) or the sampler (1) of a pair. */
  private Set<Place> places(int value, int half) {
    Set<Place> places = new LinkedHashSet<>();
    Set<Integer> seen = new HashSet<>();
    Deque<Integer> pending = new ArrayDeque<>(List.of(value));
    while (!pending.isEmpty()) {
      Statement at = module.definition(pending.remove());
      if (!seen.add(at.id())) {
        continue;
      }
      switch (at.opcode()) {
        case Spv.SpvOpSampledImage -> pending.add(at.operand(half));
        case Spv.SpvOpLoad,
            Spv.SpvOpAccessChain,
            Spv.SpvOpInBoundsAccessChain,
            Spv.SpvOpCopyObject,
            Spv.SpvOpImage ->
            pending.add(at.operand(0));
        case Spv.SpvOpFunctionParameter ->
            pending.addAll(arguments.getOrDefault(at.id(), List.of()));
        default ->
            annotations
                .of(at.id(), Spv.SpvDecorationBinding)
                .map(
                    binding ->
                        new Place(
                            annotations.of(at.id(), Spv.SpvDecorationDescriptorSet).orElse(0),
                            binding))
                .ifPresent(places::add);
      }
    }
    return places;
  }
}
