package dev.gpudiff.recompiler;

import dev.gpudiff.isa.Opcode;
import dev.gpudiff.protocol.Layout;
import dev.gpudiff.protocol.Recompilation;
import dev.gpudiff.protocol.Request;
import dev.gpudiff.protocol.UnsupportedException;
import dev.gpudiff.recompiler.emit.Emitter;
import dev.gpudiff.recompiler.emit.LaneMapping;
import dev.gpudiff.recompiler.ir.Graph;
import dev.gpudiff.recompiler.ir.ImageCall;
import dev.gpudiff.recompiler.ir.Listing;
import dev.gpudiff.recompiler.ir.Table;
import dev.gpudiff.recompiler.memory.MemoryLowering;
import dev.gpudiff.recompiler.memory.MemoryPlan;
import dev.gpudiff.recompiler.pass.DeadCode;
import dev.gpudiff.recompiler.pass.DescriptorShapes;
import dev.gpudiff.recompiler.pass.FlatSkips;
import dev.gpudiff.recompiler.pass.MaskLowering;
import dev.gpudiff.recompiler.pass.Ordering;
import dev.gpudiff.recompiler.pass.RedundantValues;
import dev.gpudiff.recompiler.pass.Rewrites;
import dev.gpudiff.recompiler.rule.Rules;
import dev.gpudiff.recompiler.rule.Simplifier;
import dev.gpudiff.recompiler.table.SharedRoutines;
import dev.gpudiff.recompiler.translate.Environment;
import dev.gpudiff.recompiler.translate.Translations;
import dev.gpudiff.recompiler.translate.Translator;
import dev.gpudiff.recompiler.translate.floats.FloatTranslations;
import dev.gpudiff.recompiler.translate.image.ImageTranslations;
import dev.gpudiff.recompiler.translate.memory.MemoryTranslations;
import dev.gpudiff.recompiler.translate.scalar.ScalarTranslations;
import dev.gpudiff.recompiler.translate.vector.VectorTranslations;
import dev.gpudiff.spirv.SpirvOptimizer;
import dev.gpudiff.spirv.specialize.Specializer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Recompiles guest programs to SPIR-V. It keeps no state, and validates only for spirv-opt. */
public final class Recompiler {
  private static final Translations TRANSLATIONS = translations();

  private final Switches switches;
  private final Predicate<String> isLimited;
  private final int rewriteLimit;

  public Recompiler(Switches switches) {
    this(switches, Integer.MAX_VALUE);
  }

  /** A recompiler that stops rewriting after so many rewrites; its code is right at any limit. */
  public Recompiler(Switches switches, int rewriteLimit) {
    this(switches, rule -> true, rewriteLimit);
  }

  /** The same with a limit on some rules only, so that workarounds can go on to the end. */
  public Recompiler(Switches switches, Predicate<String> isLimited, int rewriteLimit) {
    this.switches = switches;
    this.isLimited = isLimited;
    this.rewriteLimit = rewriteLimit;
  }

  /** Returns whether an opcode is translated. */
  public static boolean supports(Opcode opcode) {
    return TRANSLATIONS.has(opcode);
  }

  /** Returns the same answer for the same request, on any thread. */
  public Recompilation recompile(Request request) {
    return recompile(request, (pass, graph) -> {});
  }

  /**
   * Recompiles, and notes the setting of each switch that it asks for. Any recompiler whose
   * switches agree with those gives the same answer.
   */
  public Recompilation recompileNoting(Request request, Map<String, Boolean> asked) {
    Set<String> on = switches.names();
    Predicate<String> isOn = name -> asked.computeIfAbsent(name, on::contains);
    return recompile(request, isOn, (pass, graph) -> {});
  }

  /**
   * Returns the IR after each pass, by the pass's name and in order, as far as the program gets.
   */
  public Map<String, String> listings(Request request) {
    Map<String, String> listings = new LinkedHashMap<>();
    recompile(request, (pass, graph) -> listings.put(pass, Listing.of(graph)));
    return listings;
  }

  /** Recompiles, and shows an observer each pass's name and the graph after it. */
  public Recompilation recompile(Request request, BiConsumer<String, Graph> observer) {
    return recompile(request, switches.names()::contains, observer);
  }

  private Recompilation recompile(
      Request request, Predicate<String> isOn, BiConsumer<String, Graph> observer) {
    try {
      return compile(request, () -> new Rewrites(isOn, isLimited, rewriteLimit), observer);
    } catch (UnsupportedException e) {
      return new Recompilation.Unsupported(String.valueOf(e.getMessage()));
    }
  }

  private Recompilation compile(
      Request request, Supplier<Rewrites> fresh, BiConsumer<String, Graph> observer) {
    Rewrites first = fresh.get();
    Graph survey = Translator.translate(new Environment(request, first), TRANSLATIONS);
    boolean hasImages = ImageTranslations.areIn(survey);
    Rewrites rewrites = hasImages ? fresh.get() : first;
    Graph graph =
        hasImages
            ? ImageTranslations.translateAfter(
                survey, new Environment(request, rewrites), TRANSLATIONS)
            : survey;
    observer.accept("translate", graph);
    Map<Integer, Integer> shapes =
        DescriptorShapes.run(graph, request.program().entry().userData(), rewrites);
    observer.accept(DescriptorShapes.SPECIALIZE, graph);
    BiConsumer<String, Runnable> pass =
        (name, work) -> {
          work.run();
          graph.prune();
          observer.accept(name, graph);
        };
    pass.accept(FlatSkips.NAME, () -> FlatSkips.run(graph, rewrites));
    pass.accept("masks", () -> MaskLowering.run(graph));
    pass.accept("ordering", () -> Ordering.run(graph, request.program()));
    pass.accept(
        "simplify", () -> Simplifier.run(graph, request.program().waveSize(), Rules.ALL, rewrites));
    pass.accept(RedundantValues.NAME, () -> RedundantValues.run(graph, rewrites));
    pass.accept(DeadCode.NAME, () -> DeadCode.run(graph, rewrites));
    MemoryPlan plan = MemoryPlan.choose(graph, request, rewrites);
    pass.accept("memory", () -> MemoryLowering.run(graph, plan, rewrites));
    LaneMapping mapping = LaneMapping.choose(graph, request, rewrites);
    List<Layout.BoundImage> images = ImageCall.imagesOf(graph);
    pass.accept(
        SharedRoutines.NAME, () -> SharedRoutines.run(graph, request.device(), mapping, rewrites));
    int[] module = Emitter.emit(graph, mapping, plan, images);
    // Where the rewrites stop short of folding the constants, the driver is given their values.
    if (!shapes.isEmpty() && rewrites.apply(DescriptorShapes.SPECIALIZE, -1)) {
      module = Specializer.specialize(module, shapes);
      shapes = Map.of();
    }
    if (rewrites.apply(Changes.SPIRV_OPT, -1)) {
      module = SpirvOptimizer.optimize(module);
    }
    Layout layout =
        new Layout(
            plan.buffers(Table.allOf(graph)),
            List.of(),
            shapes,
            request.groups(),
            mapping.subgroupSize(),
            images,
            List.of());
    return new Recompilation.Compiled(module, layout, rewrites.log());
  }

  private static Translations translations() {
    Translations translations = new Translations();
    ScalarTranslations.addTo(translations);
    VectorTranslations.addTo(translations);
    FloatTranslations.addTo(translations);
    MemoryTranslations.addTo(translations);
    ImageTranslations.addSurveyTo(translations);
    return translations;
  }
}
