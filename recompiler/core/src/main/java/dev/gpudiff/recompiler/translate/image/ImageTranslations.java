package dev.gpudiff.recompiler.translate.image;

import dev.gpudiff.isa.Opcode;
import dev.gpudiff.isa.Opcodes;
import dev.gpudiff.isa.Role;
import dev.gpudiff.isa.image.DescriptorException;
import dev.gpudiff.isa.image.ImageDescriptor;
import dev.gpudiff.isa.image.ImageInstruction;
import dev.gpudiff.isa.image.ImageInstruction.Kind;
import dev.gpudiff.isa.image.ImageType;
import dev.gpudiff.isa.image.SamplerDescriptor;
import dev.gpudiff.protocol.Layout;
import dev.gpudiff.protocol.Request;
import dev.gpudiff.recompiler.ir.Builder;
import dev.gpudiff.recompiler.ir.Graph;
import dev.gpudiff.recompiler.ir.Node;
import dev.gpudiff.recompiler.ir.Op;
import dev.gpudiff.recompiler.ir.Type;
import dev.gpudiff.recompiler.translate.Site;
import dev.gpudiff.recompiler.translate.Translations;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** Defines the image instructions, for both translations of a program. */
public final class ImageTranslations {
  private ImageTranslations() {}

  /** Defines each as an {@link Op#DESCRIPTORS}, whose value stands for all its results. */
  public static void addSurveyTo(Translations translations) {
    define(
        translations,
        (site, form) -> {
          Node survey = site.ir().node(Op.DESCRIPTORS, Type.U32, 0, form, descriptors(site, form));
          if (site.instruction().has(Role.DST)) {
            site.write(Role.DST, Collections.nCopies(site.width(Role.DST), survey));
          }
        });
  }

  /** Returns the translations for the image instructions that a survey found, if it found any. */
  public static Optional<Translations> after(Graph survey, Request request, Translations others) {
    if (survey.nodes().stream().noneMatch(node -> node.op() == Op.DESCRIPTORS)) {
      return Optional.empty();
    }
    ImagePlan plan = new ImagePlan(survey, request);
    Translations images = new Translations();
    define(images, (site, form) -> translate(site, form, plan));
    return Optional.of(others.overriddenBy(images));
  }

  /**
   * Each descriptor that was foreseen gets its own code, which runs if the registers hold just its
   * words. Any other but a null one is reported as code that was not translated.
   */
  private static void translate(Site site, ImageInstruction form, ImagePlan plan) {
    ImageSite image = new ImageSite(site, form);
    Builder ir = image.ir();
    ImagePlan.Use use = plan.use(site.instruction());
    List<Node> words = descriptors(site, form);
    List<Node> results = new ArrayList<>(Collections.nCopies(image.resultCount(), ir.constant(0)));
    boolean writes = form.kind() == Kind.STORE || form.kind() == Kind.ATOMIC;
    Node known = writes ? ir.bool(false) : ir.ltU(words.get(3), ImageDescriptor.NULL_BELOW);
    if (plan.needsFence(use)) {
      ir.op(Op.FENCE, Type.NONE);
    }
    for (Candidate candidate : use.candidates()) {
      Node chosen = ir.bool(true);
      for (int word = 0; word < words.size() && !use.isFixed(); word++) {
        chosen = ir.and(chosen, ir.eq(words.get(word), candidate.words().get(word)));
      }
      List<Node> values = run(image, plan, candidate, ir.and(site.exec(), chosen));
      for (int index = 0; index < results.size(); index++) {
        results.set(index, ir.select(chosen, values.get(index), results.get(index)));
      }
      known = ir.or(known, chosen);
    }
    if (!known.is(1)) {
      ir.op(
          Op.RAISE,
          Type.NONE,
          ir.select(ir.and(site.exec(), ir.not(known)), Layout.Status.WILD_JUMP, 0));
    }
    image.deliver(results);
  }

  private static List<Node> run(
      ImageSite image, ImagePlan plan, Candidate candidate, Node enabled) {
    ImageDescriptor view = candidate.view();
    return switch (image.form().kind()) {
      case LOAD -> image.fitted(view, new TexelAccess(image, plan, view, enabled).load());
      case STORE -> new TexelAccess(image, plan, view, enabled).store();
      case ATOMIC -> new TexelAccess(image, plan, view, enabled).atomic();
      case RESINFO -> image.fitted(view, size(image, view));
      case SAMPLE, GATHER, GET_LOD ->
          image.fitted(
              view,
              new Sampling(image, plan, view, candidate.sampler().orElseThrow(), enabled).result());
    };
  }

  private static List<Node> size(ImageSite image, ImageDescriptor view) {
    Builder ir = image.ir();
    ImageType type = view.image().type();
    ImageType dim = image.form().dim();
    Node level = image.integer(ImageInstruction.Argument.LOD, 0);
    Node layers = ir.constant(dim.isLayered() || dim == ImageType.VOLUME ? view.layers() : 0);
    Node exists = ir.ltU(level, view.levels());
    return List.of(
        ir.orZero(exists, image.side(view, 0, level)),
        ir.orZero(
            exists,
            type == ImageType.LINE_ARRAY && dim == type ? layers : image.side(view, 1, level)),
        ir.orZero(exists, type == ImageType.VOLUME ? image.side(view, 2, level) : layers),
        ir.constant(view.levels()));
  }

  private static List<Node> descriptors(Site site, ImageInstruction form) {
    List<Node> words = new ArrayList<>(site.dwords(Role.BASE, ImageDescriptor.DWORDS_READ));
    if (form.samples()) {
      words.addAll(site.dwords(Role.SAMPLER, SamplerDescriptor.DWORDS));
    }
    return words;
  }

  private static void define(
      Translations translations, BiConsumer<Site, ImageInstruction> translation) {
    Consumer<Site> named =
        site -> {
          try {
            translation.accept(site, new ImageInstruction(site.instruction()));
          } catch (DescriptorException e) {
            throw site.unsupported(String.valueOf(e.getMessage()));
          }
        };
    Opcodes.all().stream()
        .filter(ImageInstruction::isModelled)
        .map(Opcode::mnemonic)
        .distinct()
        .forEach(mnemonic -> translations.define(mnemonic, named));
  }
}
