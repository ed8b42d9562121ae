package dev.gpudiff.recompiler.translate.image;

import dev.gpudiff.isa.image.Image;
import dev.gpudiff.isa.image.ImageDescriptor;
import dev.gpudiff.isa.image.ImageFormat;
import dev.gpudiff.isa.image.ImageInstruction;
import dev.gpudiff.isa.image.ImageInstruction.Kind;
import dev.gpudiff.isa.image.ImageType;
import dev.gpudiff.isa.image.NumericKind;
import dev.gpudiff.protocol.ImageView;
import dev.gpudiff.protocol.Request;
import dev.gpudiff.protocol.UnsupportedException;
import dev.gpudiff.recompiler.ir.Block;
import dev.gpudiff.recompiler.ir.Graph;
import dev.gpudiff.recompiler.ir.Node;
import dev.gpudiff.recompiler.ir.Op;
import dev.gpudiff.recompiler.pass.PossibleBits;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * The descriptors that each image instruction may meet, and the formats in which it reaches texels.
 */
final class ImagePlan {
  /**
   * One instruction.
   *
   * @param isFixed whether its descriptors come from the user data and the code alone
   */
  record Use(ImageInstruction form, List<Candidate> candidates, boolean isFixed) {}

  /** A load, a store or an atomic on one image. */
  private record Reach(ImageInstruction form, Image image) {
    boolean isWideAtomic() {
      return form.kind() == Kind.ATOMIC && form.atomicDwords() > 1;
    }

    boolean writes() {
      return form.kind() != Kind.LOAD;
    }

    /**
     * The host converts, unless the format has nothing to convert or is not for storage. Nor does
     * it store small floats: that is the workaround for the quirk swiftshader-stored-half.
     */
    ImageFormat format() {
      ImageFormat own = image.format();
      boolean converts =
          writes()
              ? own.spirvNumber() != 0
                  && own.kind() != NumericKind.SFLOAT
                  && own.kind() != NumericKind.UFLOAT
              : own.spirvNumber() != 0 || !isRare(own);
      return !form.isPacked() && converts && own.channels().get(0).bits() != Integer.SIZE
          ? own
          : bitsOf(own);
    }
  }

  private final Map<Integer, Use> uses = new TreeMap<>();
  private final List<Reach> reaches = new ArrayList<>();

  private final boolean hasLoops;

  ImagePlan(Graph survey, Request request) {
    Map<Node, Block> homes = new HashMap<>();
    survey.blocks().forEach(block -> block.phis().forEach(phi -> homes.put(phi, block)));
    PossibleBits bits = new PossibleBits(survey, request.program().waveSize(), List.of());
    for (Node node : survey.nodes()) {
      if (node.op() == Op.DESCRIPTORS) {
        Use use = new DescriptorSearch(node, request, homes, bits).run();
        uses.put(node.guestOffset(), use);
        if (isAccess(use)) {
          use.candidates.forEach(each -> reaches.add(new Reach(use.form, each.view().image())));
        }
      }
    }
    Set<Block> before = new HashSet<>();
    hasLoops =
        survey.blocks().stream()
            .anyMatch(
                block ->
                    before.add(block) && block.successors().stream().anyMatch(before::contains));
    for (Reach written : reaches.stream().filter(Reach::writes).toList()) {
      if (overlapping(written.image)
          .anyMatch(other -> !shapeOf(other.image).equals(shapeOf(written.image)))) {
        throw new UnsupportedException(
            written.form.instruction().mnemonic()
                + " with texels that an image of another shape holds too");
      }
      if (written.isWideAtomic() && !overlapping(written.image).allMatch(Reach::isWideAtomic)) {
        throw new UnsupportedException(
            written.form.instruction().mnemonic()
                + " with texels of 64 bits that are loaded or stored too");
      }
    }
  }

  List<Use> uses() {
    return List.copyOf(uses.values());
  }

  /**
   * Returns whether another lane may have reached the same texel before, and one of them writes.
   */
  boolean needsFence(Use use) {
    return isAccess(use)
        && use.candidates.stream()
            .map(candidate -> candidate.view().image())
            .filter(this::isWritten)
            .flatMap(this::overlapping)
            .anyMatch(other -> hasLoops || other.form != use.form);
  }

  boolean isWritten(Image image) {
    return overlapping(image).anyMatch(Reach::writes);
  }

  /**
   * Returns the format through which an instruction reaches texels. All that reach a written image
   * share one, which holds bare bits unless they agree.
   */
  ImageFormat formatFor(ImageInstruction form, Image image) {
    ImageFormat own = new Reach(form, image).format();
    return isWritten(image) && overlapping(image).anyMatch(other -> other.format() != own)
        ? bitsOf(own)
        : own;
  }

  /** Returns the view of some of a descriptor's levels, with a cube's faces as layers. */
  static ImageView viewOf(ImageDescriptor view, int level, int levels) {
    ImageType type = view.image().type();
    return new ImageView(
        type == ImageType.CUBE ? ImageView.Type.PLANE_ARRAY : ImageView.Type.of(view.image()),
        view.baseLevel() + level,
        levels,
        view.baseLayer(),
        view.layers(),
        ImageView.IDENTITY);
  }

  /** Returns the format whose channels are the dwords of a texel, or the whole of a smaller one. */
  static ImageFormat bitsOf(ImageFormat format) {
    return switch (format.bytes()) {
      case 1 -> ImageFormat.R8_UINT;
      case 2 -> ImageFormat.R16_UINT;
      case 4 -> ImageFormat.R32_UINT;
      case 8 -> ImageFormat.R32G32_UINT;
      default -> ImageFormat.R32G32B32A32_UINT;
    };
  }

  /** Few devices can read these as they are. */
  private static boolean isRare(ImageFormat format) {
    return switch (format.kind()) {
      case USCALED, SSCALED -> true;
      case SRGB, UFLOAT -> false;
      default -> !format.isCompressed();
    };
  }

  private Stream<Reach> overlapping(Image image) {
    return reaches.stream()
        .filter(
            other ->
                other.image.contains(image.address()) || image.contains(other.image.address()));
  }

  private static Image shapeOf(Image image) {
    ImageType layered =
        List.of(ImageType.LINE_ARRAY, ImageType.PLANE_ARRAY, ImageType.VOLUME)
            .get(image.type().axes() - 1);
    return withFormat(
        image, image.format().isCompressed() ? image.format() : bitsOf(image.format()), layered);
  }

  static Image withFormat(Image image, ImageFormat format, ImageType type) {
    return new Image(image.address(), format, type, image.size(), image.layers(), image.levels());
  }

  private static boolean isAccess(Use use) {
    return !use.form.samples() && use.form.kind() != Kind.RESINFO;
  }
}
