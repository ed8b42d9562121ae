package dev.gpudiff.recompiler.translate.floats;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gpudiff.isa.FloatMode;
import dev.gpudiff.isa.Opcode;
import dev.gpudiff.isa.Opcodes;
import dev.gpudiff.isa.OperandType;
import dev.gpudiff.isa.Role;
import dev.gpudiff.protocol.DeviceProfile.Feature;
import dev.gpudiff.recompiler.translate.OneLane;
import dev.gpudiff.recompiler.translate.OneLane.Setting;
import dev.gpudiff.recompiler.translate.Translations;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Runs float instructions on samples, in every kind of mode and for every kind of device. */
final class Bench {
  /** What compiled kernels run with. */
  static final FloatMode KEEPING = new FloatMode(0, 0, 3, 3, true, true);

  static final Set<Feature> ROUNDING_HOST = Set.of(Feature.NEAREST_EVEN_ADD_MULTIPLY);
  static final Set<Feature> FUSING_HOST =
      Set.of(Feature.NEAREST_EVEN_ADD_MULTIPLY, Feature.FUSED_FMA);

  /** The samples for each instruction and setting. */
  private static final int SAMPLES = Integer.getInteger("gpudiff.floats.samples", 150);

  private static final Translations TRANSLATIONS = translations();

  /** Judges one run. */
  @FunctionalInterface
  interface Judge {
    boolean accepts(Exact exact, long[] in, long result, boolean vcc);
  }

  /** Gives the one right result. */
  @FunctionalInterface
  interface Oracle {
    long result(Exact exact, long[] in);
  }

  private Bench() {}

  static Translations translations() {
    Translations translations = new Translations();
    FloatTranslations.addTo(translations);
    return translations;
  }

  static OneLane lane(String line, FloatMode mode, Set<Feature> features) {
    return lane(line, new Setting(mode, true, features, Set.of()));
  }

  static OneLane lane(String line, Setting setting) {
    return new OneLane(TRANSLATIONS, line, setting, new HostileHost());
  }

  /** Returns an opcode with {@link OneLane}'s registers as its operands. */
  static String line(String mnemonic) {
    Opcode opcode = Opcodes.named(mnemonic);
    List<String> operands = new ArrayList<>();
    if (opcode.has(Role.DST)) {
      operands.add(register(opcode.type(Role.DST), 6));
    }
    if (opcode.has(Role.MASK_DST)) {
      operands.add("vcc_lo");
    }
    List<Role> sources = opcode.sources();
    for (int index = 0; index < sources.size(); index++) {
      operands.add(register(opcode.type(sources.get(index)), 2 * index));
    }
    return mnemonic + " " + String.join(", ", operands);
  }

  /** Checks the form of an operation for one format. */
  static void check(String operation, FloatFormat format, Oracle oracle) {
    checkLine(line(format.mnemonic(operation)), format, oracle);
  }

  static void checkLine(String line, FloatFormat format, Oracle oracle) {
    judge(line, format, (exact, in, result, vcc) -> result == oracle.result(exact, in));
  }

  static void judge(String line, FloatFormat format, Judge judge) {
    Samples samples = new Samples(format);
    List<String> wrong = new ArrayList<>();
    for (Setting setting : settings(format)) {
      OneLane lane = lane(line, setting);
      Exact exact = new Exact(format, setting.mode());
      int count = setting.features().isEmpty() ? SAMPLES : 4 * SAMPLES;
      for (int sample = 0; sample < count && wrong.size() < 3; sample++) {
        long[] in = samples.next();
        long result = lane.withVcc(true).run(in);
        if (!judge.accepts(exact, in, result, lane.vcc())) {
          wrong.add("%x %x %x gave %x in %s%n".formatted(in[0], in[1], in[2], result, setting));
        }
      }
    }
    assertThat(wrong).as(line).isEmpty();
  }

  private static List<Setting> settings(FloatFormat format) {
    List<Setting> settings = new ArrayList<>();
    for (int round = 0; round < 4; round++) {
      for (int denormals = 0; denormals < 4; denormals++) {
        // The other format's fields differ, so that reading the wrong ones shows.
        int flip = format == FloatFormat.F32 ? 0 : 3;
        boolean ieee = (round + denormals) % 2 == 1;
        FloatMode mode =
            new FloatMode(
                round ^ flip,
                round ^ flip ^ 3,
                denormals ^ flip,
                denormals ^ flip ^ 3,
                round < 2,
                ieee);
        settings.add(new Setting(mode, round == 0 || round != denormals, Set.of(), Set.of()));
        if (round == 0 && format == FloatFormat.F32) {
          settings.add(new Setting(mode, true, ROUNDING_HOST, Set.of()));
          settings.add(new Setting(mode, true, FUSING_HOST, Set.of()));
        }
      }
    }
    return settings;
  }

  private static String register(OperandType type, int index) {
    return type == OperandType.F64 ? "v[%d:%d]".formatted(index, index + 1) : "v" + index;
  }
}
