package dev.gpudiff.recompiler.translate.image;

import dev.gpudiff.isa.Instruction;
import dev.gpudiff.isa.Opcode;
import dev.gpudiff.isa.Opcodes;
import dev.gpudiff.isa.Role;
import dev.gpudiff.isa.image.DescriptorException;
import dev.gpudiff.isa.image.ImageDescriptor;
import dev.gpudiff.isa.image.ImageInstruction;
import dev.gpudiff.isa.image.ImageInstruction.Kind;
import dev.gpudiff.isa.image.ImageType;
import dev.gpudiff.isa.image.SamplerDescriptor;
import dev.gpudiff.protocol.DeviceProfile;
import dev.gpudiff.protocol.DeviceProfile.Feature;
import dev.gpudiff.protocol.Layout;
import dev.gpudiff.recompiler.ir.Builder;
import dev.gpudiff.recompiler.ir.Graph;
import dev.gpudiff.recompiler.ir.ImageCall;
import dev.gpudiff.recompiler.ir.Node;
import dev.gpudiff.recompiler.ir.Op;
import dev.gpudiff.recompiler.ir.Type;
import dev.gpudiff.recompiler.pass.Rewrites;
import dev.gpudiff.recompiler.translate.Environment;
import dev.gpudiff.recompiler.translate.Site;
import dev.gpudiff.recompiler.translate.Translations;
import dev.gpudiff.recompiler.translate.Translator;
import dev.gpudiff.recompiler.translate.image.HostCalls.Later;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** Defines the image instructions, for both translations of a program. */
public final class ImageTranslations {
  public static final String ARRAYS = "image-arrays";
  public static final String WATERFALLS = "collapsed-waterfalls";
  public static final String SETTLED_DESCRIPTORS = "settled-descriptors";

  private final Environment environment;
  private final ImagePlan plan;
  private final List<Waterfall> collapsed;
  private final boolean makesArrays;
  private final ImageBindings bindings;

  private ImageTranslations(Graph survey, Environment environment) {
    this.environment = environment;
    plan = new ImagePlan(survey, environment.request());
    Rewrites rewrites = environment.rewrites();
    collapsed = new ArrayList<>();
    for (ImagePlan.Use use : plan.uses()) {
      Instruction instruction = use.form().instruction();
      if (!use.isFixed() && !isCollapsed(instruction)) {
        Waterfall.around(instruction, survey, environment)
            .filter(waterfall -> rewrites.apply(WATERFALLS, instruction.offset()))
            .ifPresent(collapsed::add);
      }
    }
    makesArrays =
        plan.uses().stream().anyMatch(use -> indexOf(use) != ImageCall.Index.CONSTANT)
            && rewrites.apply(ARRAYS, -1);
    bindings = new ImageBindings(makesArrays);
  }

  /** Defines each as an {@link Op#DESCRIPTORS}, whose value stands for all its results. */
  public static void addSurveyTo(Translations translations) {
    Consumer<Site> survey =
        naming(
            site -> {
              ImageInstruction form = new ImageInstruction(site.instruction());
              Node all = site.ir().node(Op.DESCRIPTORS, Type.U32, 0, form, descriptors(site, form));
              if (site.instruction().has(Role.DST)) {
                site.write(Role.DST, Collections.nCopies(site.width(Role.DST), all));
              }
            });
    Opcodes.all().stream()
        .filter(ImageInstruction::isModelled)
        .map(Opcode::mnemonic)
        .distinct()
        .forEach(mnemonic -> translations.define(mnemonic, survey));
  }

  /** Returns whether a first translation met any. */
  public static boolean areIn(Graph survey) {
    return survey.nodes().stream().anyMatch(node -> node.op() == Op.DESCRIPTORS);
  }

  /** Translates a program again, with what its survey tells of the descriptors. */
  public static Graph translateAfter(Graph survey, Environment environment, Translations others) {
    ImageTranslations images = new ImageTranslations(survey, environment);
    Map<Integer, Consumer<Site>> own = new HashMap<>();
    for (ImagePlan.Use use : images.plan.uses()) {
      own.put(use.form().instruction().offset(), naming(site -> images.translate(site, use)));
    }
    for (Waterfall waterfall : images.collapsed) {
      waterfall.picks().forEach(pick -> own.put(pick.offset(), Waterfall::pickInEachLane));
    }
    new SettledLoads(survey, environment.request())
        .find()
        .forEach(
            (offset, dwords) -> {
              if (environment.rewrites().apply(SETTLED_DESCRIPTORS, offset)) {
                own.put(
                    offset,
                    site ->
                        site.write(Role.DST, dwords.stream().map(site.ir()::constant).toList()));
              }
            });
    return Translator.translate(environment, others.overriddenBy(own));
  }

  private boolean isCollapsed(Instruction instruction) {
    return collapsed.stream().anyMatch(waterfall -> waterfall.contains(instruction.offset()));
  }

  /** Returns how the device can pick among an instruction's images. */
  private ImageCall.Index indexOf(ImagePlan.Use use) {
    DeviceProfile device = environment.device();
    if (use.candidates().size() < 2 || !device.has(Feature.IMAGE_INDEXING)) {
      return ImageCall.Index.CONSTANT;
    }
    if (environment.program().wavesPerGroup() == 1 && !isCollapsed(use.form().instruction())) {
      return ImageCall.Index.UNIFORM;
    }
    return device.has(Feature.NON_UNIFORM_IMAGE_INDEXING)
        ? ImageCall.Index.NON_UNIFORM
        : ImageCall.Index.CONSTANT;
  }

  /**
   * Each descriptor that was foreseen gets its own code, which runs if the registers hold just its
   * words. Any other but a null one is reported as code that was not translated.
   */
  private void translate(Site site, ImagePlan.Use use) {
    ImageInstruction form = use.form();
    ImageSite image = new ImageSite(site, form, bindings);
    Builder ir = image.ir();
    List<Node> words = descriptors(site, form);

    boolean writes = form.kind() == Kind.STORE || form.kind() == Kind.ATOMIC;
    Node known = writes ? ir.bool(false) : ir.ltU(words.get(3), ImageDescriptor.NULL_BELOW);
    if (plan.needsFence(use)) {
      ir.op(Op.FENCE, Type.NONE);
    }
    ImageCall.Index index = makesArrays ? indexOf(use) : ImageCall.Index.CONSTANT;
    List<Map.Entry<Node, Later>> outcomes = new ArrayList<>();
    for (Candidate candidate : use.candidates()) {
      Node chosen = ir.bool(true);
      for (int word = 0; word < words.size() && !use.isFixed(); word++) {
        chosen = ir.and(chosen, ir.eq(words.get(word), candidate.words().get(word)));
      }
      image.calls().begin(chosen);
      outcomes.add(Map.entry(chosen, run(image, candidate, ir.and(site.exec(), chosen))));
      if (index == ImageCall.Index.CONSTANT) {
        image.calls().emit(index);
      }
      known = ir.or(known, chosen);
    }
    image.calls().emit(index);
    List<Node> results = new ArrayList<>(Collections.nCopies(image.resultCount(), ir.constant(0)));
    for (Map.Entry<Node, Later> outcome : outcomes) {
      List<Node> values = outcome.getValue().get();
      for (int at = 0; at < results.size(); at++) {
        results.set(at, ir.select(outcome.getKey(), values.get(at), results.get(at)));
      }
    }
    if (!known.is(1)) {
      ir.op(
          Op.RAISE,
          Type.NONE,
          ir.select(ir.and(site.exec(), ir.not(known)), Layout.Status.WILD_JUMP, 0));
    }
    image.deliver(results);
  }

  private Later run(ImageSite image, Candidate candidate, Node enabled) {
    ImageDescriptor view = candidate.view();
    UnaryOperator<List<Node>> fit = values -> image.fitted(view, values);
    return switch (image.form().kind()) {
      case LOAD -> new TexelAccess(image, plan, view, enabled).load().then(fit);
      case STORE -> new TexelAccess(image, plan, view, enabled).store();
      case ATOMIC -> new TexelAccess(image, plan, view, enabled).atomic();
      case RESINFO -> () -> fit.apply(size(image, view));
      case SAMPLE, GATHER, GET_LOD ->
          new Sampling(image, view, candidate.sampler().orElseThrow(), enabled).result().then(fit);
    };
  }

  private static List<Node> size(ImageSite image, ImageDescriptor view) {
    Builder ir = image.ir();
    ImageType type = view.image().type();
    ImageType dim = image.form().dim();
    Node level = image.integer(ImageInstruction.Argument.LOD, 0);
    Node layers = ir.constant(dim.isLayered() || dim == ImageType.VOLUME ? view.layers() : 0);
    boolean layersAreHeight = type == ImageType.LINE_ARRAY && dim == type;
    Node depth = layersAreHeight ? ir.constant(0) : layers;
    Node exists = ir.ltU(level, view.levels());
    return List.of(
        ir.orZero(exists, image.side(view, 0, level)),
        ir.orZero(exists, layersAreHeight ? layers : image.side(view, 1, level)),
        ir.orZero(exists, type == ImageType.VOLUME ? image.side(view, 2, level) : depth),
        ir.constant(view.levels()));
  }

  private static List<Node> descriptors(Site site, ImageInstruction form) {
    List<Node> words = new ArrayList<>();
    if (form.hasShortDescriptor()) {
      // Its last level becomes the MAX_MIP of a whole descriptor.
      Builder ir = site.ir();
      words.addAll(site.dwords(Role.BASE, ImageDescriptor.SHORT_DWORDS));
      words.addAll(List.of(ir.constant(0), ir.shl(ir.extractU(words.get(3), 16, 4), 4)));
    } else {
      words.addAll(site.dwords(Role.BASE, ImageDescriptor.DWORDS_READ));
    }
    if (form.samples()) {
      words.addAll(site.dwords(Role.SAMPLER, SamplerDescriptor.DWORDS));
    }
    return words;
  }

  /** Returns a translation whose refusals name the instruction. */
  private static Consumer<Site> naming(Consumer<Site> translation) {
    return site -> {
      try {
        translation.accept(site);
      } catch (DescriptorException e) {
        throw site.unsupported(String.valueOf(e.getMessage()));
      }
    };
  }
}
