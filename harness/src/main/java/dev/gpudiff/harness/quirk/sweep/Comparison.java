package dev.gpudiff.harness.quirk.sweep;

import dev.gpudiff.harness.quirk.Probe;
import dev.gpudiff.harness.quirk.ProbeModule;
import dev.gpudiff.harness.quirk.Quirk;
import dev.gpudiff.results.DeviceInfo;
import dev.gpudiff.results.Labels;
import dev.gpudiff.results.ProbeResult.Ending;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;

/** Collects the disagreements in the sweeps of one operation. */
public final class Comparison {
  /**
   * What one device made of a sweep.
   *
   * @param results one for each tuple, if it completed
   */
  public record Seen(DeviceInfo device, Ending ending, List<Integer> results) {}

  private record Key(String label, Quirk.Kind kind, List<DeviceInfo> devices) {}

  private final Map<Key, Disagreement> firsts = new LinkedHashMap<>();
  private final Map<Key, Integer> counts = new HashMap<>();

  /** What each device gave for loaded operands. Another shape is news only where it differs. */
  private final Map<List<Object>, Integer> loaded = new HashMap<>();

  /** Adds a sweep's results. The sweep with loaded operands comes first. */
  public void add(Sweep sweep, List<Seen> devices) {
    List<Seen> completed = new ArrayList<>();
    for (Seen seen : devices) {
      if (seen.ending() == Ending.COMPLETED) {
        completed.add(seen);
      } else if (seen.ending() != Ending.NOT_RUN) {
        addLoss(sweep, seen);
      }
    }
    for (int index = 0; index < sweep.tuples().size(); index++) {
      Map<Integer, List<DeviceInfo>> byResult = new LinkedHashMap<>();
      for (Seen seen : completed) {
        byResult
            .computeIfAbsent(seen.results().get(index), key -> new ArrayList<>())
            .add(seen.device());
      }
      compare(sweep, sweep.tuples().get(index), byResult);
    }
  }

  /** Returns them in the order in which they were first seen. */
  public List<Disagreement> disagreements() {
    return firsts.entrySet().stream()
        .map(entry -> entry.getValue().withCount(counts.getOrDefault(entry.getKey(), 1)))
        .toList();
  }

  private void compare(Sweep sweep, List<Integer> tuple, Map<Integer, List<DeviceInfo>> byResult) {
    Answer answer = sweep.answer(tuple);
    IntPredicate permitted = result -> result == answer.ideal() || answer.permits().test(result);
    // Among permitted results, the ideal one is the standard if any device gives it.
    int right =
        byResult.containsKey(answer.ideal())
            ? answer.ideal()
            : byResult.keySet().stream().filter(permitted::test).findFirst().orElse(answer.ideal());
    byResult.forEach(
        (result, devices) -> {
          List<DeviceInfo> news =
              devices.stream().filter(device -> isNews(sweep, device, tuple, result)).toList();
          if (result != right && !news.isEmpty()) {
            Quirk.Kind kind = permitted.test(result) ? Quirk.Kind.ALLOWED : Quirk.Kind.DRIVER_BUG;
            Key key = new Key(sweep.label(tuple), kind, news);
            counts.merge(key, 1, Integer::sum);
            firsts.computeIfAbsent(key, absent -> describe(key, sweep, tuple, right, result));
          }
        });
  }

  private boolean isNews(Sweep sweep, DeviceInfo device, List<Integer> tuple, Integer result) {
    List<Object> place = List.of(device.id(), tuple);
    if (sweep.shape() == Sweep.Shape.LOADED) {
      loaded.put(place, result);
      return true;
    }
    return sweep.shape() == Sweep.Shape.NARROW || !result.equals(loaded.get(place));
  }

  private static Disagreement describe(
      Key key, Sweep sweep, List<Integer> tuple, int right, int wrong) {
    List<String> values = Probe.hex(List.of(wrong, right));
    String about =
        "%s of the %s operands %s gives %s, where %s %s."
            .formatted(
                sweep.name(),
                Labels.of(sweep.shape()),
                String.join(" and ", Probe.hex(tuple)),
                values.get(0),
                key.kind() == Quirk.Kind.ALLOWED ? "another device gives" : "the specification has",
                values.get(1));
    ProbeModule module = sweep.module(List.of(tuple));
    List<Integer> input = tuple.subList(0, module.inputs());
    Probe probe = new Probe(module, input, List.of(right), List.of(wrong), Ending.COMPLETED, false);
    return new Disagreement(key.label(), key.kind(), key.devices(), 1, about, probe);
  }

  /** A crash or a hang belongs to the module, so any tuple will do for its probe. */
  private void addLoss(Sweep sweep, Seen seen) {
    List<Integer> tuple = sweep.tuples().get(0);
    ProbeModule module = sweep.module(List.of(tuple));
    List<Integer> right = List.of(sweep.answer(tuple).ideal());
    Probe probe =
        new Probe(module, tuple.subList(0, module.inputs()), right, List.of(), seen.ending(), true);
    Key key =
        new Key(sweep.name() + "/" + seen.ending(), Quirk.Kind.DRIVER_BUG, List.of(seen.device()));
    String about =
        "The driver %s on %s of %s operands."
            .formatted(seen.ending(), sweep.name(), Labels.of(sweep.shape()));
    firsts.putIfAbsent(
        key, new Disagreement(key.label(), key.kind(), key.devices(), 1, about, probe));
  }
}
