package dev.gpudiff.cases.suite;

import dev.gpudiff.cases.reference.floats.NumberFormat;
import dev.gpudiff.isa.Opcode;
import dev.gpudiff.isa.Opcodes;
import dev.gpudiff.isa.Role;
import dev.gpudiff.isa.Trait;
import dev.gpudiff.isa.image.ImageType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Makes up the address registers of one image instruction, lane by lane: inside, on and past the
 * edges. Each value has its own stream of random numbers, so instructions that take the same value
 * get the same column of dwords, which a case loads only once.
 */
final class ImageAddresses {
  private final Opcode opcode;
  private final List<String> words;
  private final Texture texture;
  private final ImageType dim;
  private final int seed;
  private final Map<String, Random> streams = new HashMap<>();
  private final List<Integer> texels;
  private final float[] quad = new float[6];

  /** Takes an instruction's mnemonic and modifiers. */
  ImageAddresses(List<String> words, Texture texture, ImageType dim, int seed) {
    this.words = words;
    this.texture = texture;
    this.dim = dim;
    this.seed = seed;
    opcode = Opcodes.named(words.get(0));
    // No two lanes name the same texel, or they would race. Each axis goes one past its end.
    int count =
        texture.sides(0).stream().mapToInt(side -> side + 2).reduce(1, Math::multiplyExact)
            * (texture.image().layers() + 1)
            * (texture.image().levels() + 1);
    texels = new ArrayList<>(IntStream.range(0, count).boxed().toList());
    Collections.shuffle(texels, random("texels"));
  }

  /** Returns the dwords of each lane. */
  List<List<Integer>> lanes(int count) {
    if (opcode.has(Role.SAMPLER)) {
      return IntStream.range(0, count).mapToObj(this::sampled).toList();
    }
    if (opcode.has(Trait.LOD_ONLY)) {
      return IntStream.range(0, count)
          .mapToObj(lane -> List.of(lane < count - 1 ? lane : -1))
          .toList();
    }
    List<List<Integer>> inside = new ArrayList<>();
    List<List<Integer>> outside = new ArrayList<>();
    texels.stream()
        .map(this::texel)
        .distinct()
        .forEach(texel -> (isInside(texel) ? inside : outside).add(texel));
    return Stream.concat(
            inside.stream().limit(3L * count / 4),
            Collections.nCopies(count, outside).stream().flatMap(List::stream))
        .limit(count)
        .map(texel -> packed(texel, words.contains("a16")))
        .toList();
  }

  private List<Integer> texel(int number) {
    List<Integer> address = new ArrayList<>();
    int rest = number;
    for (int limit : limits(0)) {
      int range = limit + (address.size() < texture.sides(0).size() ? 2 : 1);
      address.add(rest % range == limit + 1 ? -1 : rest % range);
      rest /= range;
    }
    return address;
  }

  private boolean isInside(List<Integer> texel) {
    List<Integer> limits = limits(opcode.has(Trait.LOD) ? texel.get(texel.size() - 1) : 0);
    return IntStream.range(0, texel.size())
        .allMatch(index -> Integer.compareUnsigned(texel.get(index), limits.get(index)) < 0);
  }

  private List<Integer> limits(int level) {
    List<Integer> limits = new ArrayList<>(texture.sides(level));
    if (dim.isLayered()) {
      limits.add(texture.image().layers());
    }
    if (opcode.has(Trait.LOD)) {
      limits.add(texture.image().levels());
    }
    return limits;
  }

  private List<Integer> sampled(int lane) {
    List<Integer> dwords = new ArrayList<>();
    boolean halves = words.contains("a16");
    if (opcode.has(Trait.TEXEL_OFFSET)) {
      dwords.add(random("offset").nextInt() & 0x3f3f3f);
    }
    if (opcode.has(Trait.BIAS)) {
      dwords.addAll(floats(List.of(random("bias").nextFloat(-1, 2)), halves));
    }
    if (opcode.has(Trait.COMPARE)) {
      dwords.addAll(floats(List.of(random("reference").nextFloat(-0.1f, 1.1f)), false));
    }
    if (lane % 4 == 0 || !opcode.mnemonic().contains("_cd") && opcode.has(Trait.GRADIENTS)) {
      // Gradients along the axes leave a device the least room.
      Arrays.fill(quad, 0);
      Random random = random("gradients");
      for (int direction = 0; direction < 2; direction++) {
        int axis = random.nextInt(dim.axes());
        quad[3 * direction + axis] =
            Math.scalb(random.nextFloat(0.4f, 0.6f), random.nextInt(4))
                / side(axis)
                * (random.nextBoolean() ? 1 : -1);
      }
    }
    for (int direction = 0; direction < 2 && opcode.has(Trait.GRADIENTS); direction++) {
      int first = 3 * direction;
      float scale = opcode.mnemonic().contains("_cd") ? 1 + lane % 4 * 3 : 1;
      dwords.addAll(
          floats(
              IntStream.range(first, first + dim.axes()).mapToObj(at -> quad[at] * scale).toList(),
              opcode.has(Trait.G16)));
    }
    dwords.addAll(floats(place(lane), halves));
    return dwords;
  }

  private List<Float> place(int lane) {
    boolean implicit = !opcode.has(Trait.GRADIENTS) && !opcode.mnemonic().matches(".*_lz?(_o)?");
    Random ofQuad = new Random(texels.get(lane / 4) * 0x9e3779b97f4a7c15L);
    List<Float> place = new ArrayList<>();
    for (int axis = 0; axis < dim.axes(); axis++) {
      float unit = implicit ? ofQuad.nextFloat() : random("axis " + axis).nextFloat();
      float at = dim == ImageType.CUBE ? 1 + unit : lane < 12 ? unit : 3.5f * unit - 1.25f;
      at += implicit ? lane % 2 * quad[axis] + lane / 2 % 2 * quad[3 + axis] : 0;
      place.add(words.contains("unorm") ? at * side(axis) : at);
    }
    int layers = texture.image().layers();
    if (dim == ImageType.CUBE) {
      place.add(
          (float)
              (lane % ImageType.CUBE_FACES
                  + 8 * random("layer").nextInt(layers / ImageType.CUBE_FACES)));
    } else if (dim.isLayered()) {
      place.add(random("layer").nextInt(-2, 2 * layers + 2) / 2f);
    }
    if (opcode.has(Trait.LOD)) {
      place.add(
          lane % 2 == 0
              ? random("level").nextInt(texture.image().levels())
              : random("level").nextFloat(-0.5f, texture.image().levels()));
    }
    return place;
  }

  private int side(int axis) {
    return texture.sides(0).get(Math.min(axis, texture.image().type().axes() - 1));
  }

  private Random random(String value) {
    return streams.computeIfAbsent(value, name -> new Random(List.of(seed, name).hashCode()));
  }

  private static List<Integer> floats(List<Float> values, boolean halves) {
    return packed(
        values.stream()
            .map(Float::floatToRawIntBits)
            .map(
                bits ->
                    halves ? (int) NumberFormat.FLOAT.narrow(Integer.toUnsignedLong(bits)) : bits)
            .toList(),
        halves);
  }

  private static List<Integer> packed(List<Integer> values, boolean halves) {
    return !halves
        ? values
        : IntStream.iterate(0, at -> at < values.size(), at -> at + 2)
            .mapToObj(
                at ->
                    values.get(at) & 0xffff
                        | (at + 1 < values.size() ? values.get(at + 1) : 0xdead) << Short.SIZE)
            .toList();
  }
}
