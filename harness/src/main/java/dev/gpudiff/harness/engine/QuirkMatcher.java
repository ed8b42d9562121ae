package dev.gpudiff.harness.engine;

import dev.gpudiff.harness.device.Device;
import dev.gpudiff.harness.device.survey.Survey;
import dev.gpudiff.harness.job.Ending;
import dev.gpudiff.harness.judge.Oracle;
import dev.gpudiff.harness.judge.Output;
import dev.gpudiff.harness.quirk.Quirk;
import dev.gpudiff.harness.quirk.model.Model;
import dev.gpudiff.harness.side.Binding;
import dev.gpudiff.results.DeviceInfo;
import dev.gpudiff.results.ProbeResult;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Finds the quirks that explain a side's wrong bytes on a device.
 *
 * <p>A quirk explains them when its probe fires there and two dispatches agree with its model: one
 * that is free of the quirk must be right, or the fault lies elsewhere, and one that imitates it
 * must be wrong in the very same bytes and values. Both go to the device itself where the model can
 * avoid the quirk, and otherwise to another device of the run whose probe is right.
 */
final class QuirkMatcher {
  private final Survey survey;
  private final Oracle oracle;
  private final Device device;
  private final Dispatcher.Share share;
  private final Binding binding;
  private final Output actual;
  private final BitSet wrongBytes;

  QuirkMatcher(Survey survey, Oracle oracle, Device device, Dispatcher.Share share, Output actual) {
    this.survey = survey;
    this.oracle = oracle;
    this.device = device;
    this.share = share;
    binding = share.binding();
    this.actual = actual;
    wrongBytes = oracle.check(actual).bytes();
  }

  /** Returns quirks that explain every wrong byte, none of them idle; empty if there are none. */
  List<Quirk> explanation() {
    List<Quirk> suspects =
        survey.quirksOn(device, ProbeResult.Status::fired).stream()
            .filter(quirk -> rewrite(List.of(quirk), Model::imitate).isPresent())
            .toList();
    List<Quirk> found =
        fewest(
            suspects.stream().filter(quirk -> rewrite(List.of(quirk), Model::avoid).isPresent()),
            quirks -> explains(quirks, device, rewrite(quirks, Model::avoid).orElseThrow()));
    for (Device witness : survey.devices()) {
      if (found.isEmpty() && canStandIn(witness)) {
        List<Quirk> lacked = survey.quirksOn(witness, ProbeResult.Status::isRight);
        found =
            fewest(
                suspects.stream().filter(lacked::contains),
                quirks -> explains(quirks, witness, binding.spirv()));
      }
    }
    return found;
  }

  private static List<Quirk> fewest(Stream<Quirk> suspects, Predicate<List<Quirk>> suffice) {
    List<Quirk> all = suspects.toList();
    if (all.isEmpty() || !suffice.test(all)) {
      return List.of();
    }
    List<Quirk> needed = all;
    for (Quirk quirk : all) {
      List<Quirk> rest = needed.stream().filter(other -> !other.equals(quirk)).toList();
      if (!rest.isEmpty() && suffice.test(rest)) {
        needed = rest;
      }
    }
    return needed;
  }

  private boolean explains(List<Quirk> quirks, Device witness, int[] control) {
    return output(witness, control)
            .filter(output -> oracle.check(output).bytes().isEmpty())
            .isPresent()
        && rewrite(quirks, Model::imitate)
            .flatMap(imitation -> output(witness, imitation))
            .filter(output -> oracle.check(output).bytes().equals(wrongBytes))
            .filter(output -> !output.differing(actual).intersects(wrongBytes))
            .isPresent();
  }

  /** The module was made for the device's profile, so a witness must offer all of that. */
  private boolean canStandIn(Device witness) {
    return witness.info().kind() != DeviceInfo.Kind.SIMULATED
        && Profiles.unmet(device.profile(), binding.layout(), witness.profile()).isEmpty();
  }

  private Optional<int[]> rewrite(
      List<Quirk> quirks, BiFunction<Model, int[], Optional<int[]>> edit) {
    Optional<int[]> edited = Optional.empty();
    for (Quirk quirk : quirks) {
      int[] module = edited.orElse(binding.spirv());
      Optional<int[]> next = quirk.behaviour().flatMap(model -> edit.apply(model, module));
      edited = next.isPresent() ? next : edited;
    }
    return edited;
  }

  private Optional<Output> output(Device witness, int[] module) {
    if (witness.dispatch(binding.job().withModule(module)) instanceof Ending.Completed done) {
      return Optional.of(share.gather(done.outputs()))
          .filter(output -> output.status() == output.faults())
          .map(oracle::withoutScratch)
          .map(
              output -> {
                oracle.excuse(output);
                return output;
              });
    }
    return Optional.empty();
  }
}
