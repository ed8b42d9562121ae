package dev.gpudiff.cases.reference.semantics;

import dev.gpudiff.cases.reference.floats.FloatFormat;
import dev.gpudiff.cases.reference.floats.FloatUnit;
import dev.gpudiff.cases.reference.floats.Rounding;
import dev.gpudiff.cases.reference.image.Tolerances;
import dev.gpudiff.cases.reference.memory.Element;
import dev.gpudiff.cases.reference.state.Lanes;
import dev.gpudiff.cases.reference.state.ScalarRegisters;
import dev.gpudiff.cases.reference.state.Value;
import dev.gpudiff.cases.reference.state.Wave;
import dev.gpudiff.isa.Arch;
import dev.gpudiff.isa.Program;
import java.util.Collections;
import java.util.EnumSet;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Where actions run: the current wave, and working storage that spares them allocation. */
public final class Core {
  private static final int WIDEST_ACCESS = 16;

  final Program program;
  final Lanes[] sources;
  final Lanes[] data;
  final Lanes spare;

  /** Sources that may be the registers themselves, and so are not to be changed. */
  final Lanes[] views;

  final Lanes zeros;
  final Value[] operands = {new Value(), new Value(), new Value()};
  final Value result = new Value();
  final Value flag = new Value();
  final Value cell = new Value();
  final Element element = new Element();

  /** An element for each lane, for instructions whose lanes must be seen together. */
  final Element[] elements = Stream.generate(Element::new).limit(Long.SIZE).toArray(Element[]::new);

  @SuppressWarnings("NullAway.Init") // Set by enter before any action runs.
  Wave wave;

  @SuppressWarnings("NullAway.Init") // Likewise.
  Flow flow;

  private final @Nullable Mode[] modes = new Mode[Mode.COUNT];
  private final Tolerances tolerances = new Tolerances();
  private final Bracketing bracketing;
  private final Set<Dispute> rivals;
  private final Set<Dispute> met = EnumSet.noneOf(Dispute.class);
  private long approximations;
  private long place;
  private long lastSource;
  private int shadowed;
  private int lane;
  private boolean askedForLane;

  /** Makes a core for one pass over a dispatch, which takes the rival reading of some disputes. */
  public Core(Program program, Bracketing bracketing, Set<Dispute> rivals) {
    this.rivals = rivals;
    this.program = program;
    this.bracketing = bracketing;
    sources = lanes(3, program.waveSize());
    data = lanes(WIDEST_ACCESS, program.waveSize());
    views = sources.clone();
    zeros = new Lanes(program.waveSize());
    spare = new Lanes(program.waveSize());
  }

  /** Makes a wave the current one. */
  public void enter(Wave newWave, Flow newFlow) {
    wave = newWave;
    flow = newFlow;
  }

  /** Returns how many approximating instructions have run. */
  public long approximations() {
    return approximations;
  }

  /** Returns how far the results of image instructions may be off. */
  public Tolerances tolerances() {
    return tolerances;
  }

  /** Returns the disputes whose reading may have mattered so far. */
  public Set<Dispute> disputes() {
    return Collections.unmodifiableSet(met);
  }

  /** Returns how many lanes had open sources, which are slower, since the last call. */
  public int takeShadowed() {
    int count = shadowed;
    shadowed = 0;
    return count;
  }

  void enterLane(int newLane) {
    lane = newLane;
    askedForLane = false;
  }

  /** Returns the lane that an operation is being applied to. */
  int lane() {
    askedForLane = true;
    return lane;
  }

  /** Returns whether the last result may be another in another lane with the same sources. */
  boolean askedForLane() {
    return askedForLane;
  }

  void countShadowed(int lanes) {
    shadowed += lanes;
  }

  void countApproximation() {
    approximations++;
    place = wave.countApproximation();
    lastSource = 0;
  }

  /** Returns how the current lane's approximation rounds. */
  Rounding bracket(long source) {
    place += source == lastSource ? 0 : 1;
    lastSource = source;
    return bracketing.choose(place);
  }

  /** Notes that a dispute matters, and returns whether this pass takes its rival reading. */
  boolean takesRival(Dispute dispute) {
    met.add(dispute);
    return rivals.contains(dispute);
  }

  /** Returns the value that this pass's reading of a dispute gives. */
  long either(Dispute dispute, long usual, long rival) {
    return usual != rival && takesRival(dispute) ? rival : usual;
  }

  Mode mode() {
    int bits = wave.sgprs().bits(ScalarRegisters.MODE);
    Mode mode = modes[Mode.index(bits)];
    if (mode == null) {
      mode = new Mode(bits);
      modes[Mode.index(bits)] = mode;
    }
    return mode;
  }

  /** Returns whether this is the PS5's processor. */
  boolean isConsole() {
    return program.code().arch() == Arch.GFX1013;
  }

  FloatUnit unit(FloatFormat format) {
    return mode().unit(format);
  }

  /** Returns the lanes that are active on some correct machine. */
  long lanes() {
    return wave.exec().possible();
  }

  private static Lanes[] lanes(int count, int size) {
    return Stream.generate(() -> new Lanes(size)).limit(count).toArray(Lanes[]::new);
  }
}
