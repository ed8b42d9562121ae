package dev.gpudiff.harness.judge;

import dev.gpudiff.cases.InputException;
import dev.gpudiff.results.SideResult;
import dev.gpudiff.results.StoredOutput;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.zip.DeflaterInputStream;
import java.util.zip.InflaterInputStream;

/**
 * Puts into a result what the judge needs of an observation, and takes it out again. An output is
 * stored as its difference from the reference's, which is nearly always none; its hash then proves
 * that it was restored rightly, even by a build with another reference.
 */
public final class StoredOutputs {
  /** The length past which a difference is left out, so that only the hash remains. */
  private static final int LONGEST = 1 << 20;

  private StoredOutputs() {}

  /** Returns an observation's result, from which {@link #restore} makes it again. */
  static SideResult store(Oracle oracle, Observation seen) {
    List<StoredOutput.Omission> omitted = new ArrayList<>();
    seen.omitted()
        .forEach(
            (part, alone) ->
                omitted.add(
                    new StoredOutput.Omission(part, alone.state(), alone.detail(), alone.runs())));
    if (seen.output().isEmpty()) {
      return seen.result().withOutput(new StoredOutput(false, "", "", "", omitted, 0));
    }
    Output output = seen.output().get();
    Output origin = oracle.origin();
    // A pair's identity holds both its modules, so no other run can take it as base.
    boolean keepsBytes = oracle.subject().guest().isPresent() && !oracle.subject().isPrivate();
    String difference =
        keepsBytes && !origin.differing(output).isEmpty() ? pack(xor(origin, flat(output))) : "";
    return seen.result()
        .withOutput(
            new StoredOutput(
                oracle.wroteNothing(seen),
                difference.length() > LONGEST ? "" : difference,
                pack(seen.varying().toByteArray()),
                pack(seen.varying().isEmpty() ? new byte[0] : seen.wrong().toByteArray()),
                omitted,
                seen.excused()));
  }

  /** Returns the observation behind a result, held against today's reference. */
  public static Observation restore(Oracle oracle, SideResult result) {
    StoredOutput stored = Objects.requireNonNullElse(result.output(), StoredOutput.PLAIN);
    Output origin = oracle.origin();
    int length = origin.bytes().length;
    byte[] flat = xor(origin, Arrays.copyOf(unpack(stored.difference(), length), length + 1));
    BitSet varying = BitSet.valueOf(unpack(stored.varying(), length)).get(0, length + 1);
    BitSet wrongAtTimes = BitSet.valueOf(unpack(stored.everWrong(), length));
    wrongAtTimes.and(varying);
    // A file does not say how often bytes changed, so they count as having done so in every run.
    int changes = ByteSets.minus(varying, oracle.chanceBytes()).isEmpty() ? 0 : result.runs() - 1;
    Observation hashOnly =
        new Observation(
            result,
            Optional.empty(),
            wrongAtTimes,
            new Observation.Variation(
                varying, varying, changes, Optional.empty(), Optional.empty()),
            stored.excused());
    Map<String, SideResult> omitted = new HashMap<>();
    stored.omitted().forEach(each -> omitted.put(each.part(), each.result()));
    return completed(
        oracle, hashOnly.without(omitted), new Output(Arrays.copyOf(flat, length), flat[length]));
  }

  /** Gives an observation that has only a hash the output of that hash, if this is it. */
  static Observation completed(Oracle oracle, Observation seen, Output candidate) {
    if (seen.output().isPresent()
        || seen.result().outputSha256() == null
        || !candidate.sha256().equals(seen.result().outputSha256())) {
      return seen;
    }
    Oracle.Errors errors = oracle.check(candidate);
    BitSet wrong = ByteSets.union(seen.wrong(), errors.bytes());
    // A released file does not say which bytes were wrong in a later run.
    boolean unexplained = wrong.isEmpty() && seen.result().wrongRuns() < seen.result().runs();
    return new Observation(
        unexplained ? seen.result() : seen.result().rechecked(wrong.cardinality(), errors.sample()),
        Optional.of(candidate),
        wrong,
        seen.variation(),
        seen.omitted(),
        seen.excused(),
        seen.scope());
  }

  private static byte[] flat(Output output) {
    byte[] flat = Arrays.copyOf(output.bytes(), output.bytes().length + 1);
    flat[flat.length - 1] = (byte) output.faults();
    return flat;
  }

  private static byte[] xor(Output origin, byte[] other) {
    byte[] result = flat(origin);
    for (int index = 0; index < result.length; index++) {
      result[index] ^= other[index];
    }
    return result;
  }

  private static String pack(byte[] bytes) {
    if (bytes.length == 0) {
      return "";
    }
    try (InputStream packed = new DeflaterInputStream(new ByteArrayInputStream(bytes))) {
      return Base64.getUrlEncoder().encodeToString(packed.readAllBytes());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static byte[] unpack(String text, int length) {
    if (text.isEmpty()) {
      return new byte[0];
    }
    try (InputStream bytes =
        new InflaterInputStream(new ByteArrayInputStream(Base64.getUrlDecoder().decode(text)))) {
      return bytes.readNBytes(length + 1);
    } catch (IOException | IllegalArgumentException e) {
      throw new InputException("the earlier results hold a damaged output: " + e.getMessage());
    }
  }
}
