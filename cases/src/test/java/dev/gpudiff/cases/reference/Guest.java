package dev.gpudiff.cases.reference;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gpudiff.cases.Case;
import dev.gpudiff.cases.Region;
import dev.gpudiff.cases.format.CaseFiles;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Runs a few lines of assembly. {@code s[0:3]} describes the region {@code out} and {@code s[4:5]}
 * is its address; {@code s[6:7]} is the address of {@code aux}, which {@code s[8:11]} describes;
 * {@code s12} is the group's id; {@code v20} is four times the local id.
 */
final class Guest {
  private final Case guestCase;
  private final ReferenceResult.Finished result;

  private Guest(Case guestCase) {
    this.guestCase = guestCase;
    ReferenceResult ended = Reference.run(guestCase);
    assertThat(ended).isInstanceOf(ReferenceResult.Finished.class);
    result = (ReferenceResult.Finished) ended;
  }

  /** Takes keys of the case format, and code whose lines may also be parted by {@code ;;}. */
  static Case caseOf(String keys, String code) {
    return CaseFiles.parse(
        "test",
        """
        %s
        memory:
          out: {size: 1024, fill: 0xdeadbeef}
          aux: {size: 1024}
        user-data: [{buffer: out}, {address: out}, {address: aux}, {buffer: aux}]
        code: |
          v_lshlrev_b32 v20, 2, v0
        %s  s_endpgm
        """
            .formatted(keys.replace(";; ", "\n"), code.replace(";; ", "\n").indent(2)));
  }

  static Guest run(String keys, String code) {
    return new Guest(caseOf(keys, code));
  }

  /** Runs code, then stores each lane's {@code v1} to {@code out}. */
  static Guest storingV1(String keys, String code) {
    return run(keys, code + "\nbuffer_store_dword v1, v20, s[0:3], 0 offen");
  }

  Case guestCase() {
    return guestCase;
  }

  ReferenceResult.Finished result() {
    return result;
  }

  int index(String region, int offset) {
    Region found =
        guestCase.memory().regions().stream()
            .filter(candidate -> candidate.name().equals(region))
            .findFirst()
            .orElseThrow();
    return guestCase.memory().indexOf(found.address() + offset);
  }

  /** Returns a dword, after checking that it is determined. */
  int dword(String region, int number) {
    assertThat(reasons(region, number)).as("%s[%d]", region, number).isEmpty();
    return ByteBuffer.wrap(result.bytes())
        .order(ByteOrder.LITTLE_ENDIAN)
        .getInt(index(region, Integer.BYTES * number));
  }

  int out(int number) {
    return dword("out", number);
  }

  int[] outs(int count) {
    return IntStream.range(0, count).map(this::out).toArray();
  }

  /** Returns the reason of each open byte of a dword. */
  List<ReferenceResult.Reason> reasons(String region, int number) {
    return IntStream.range(0, Integer.BYTES)
        .mapToObj(place -> result.openness(index(region, Integer.BYTES * number + place)))
        .flatMap(Optional::stream)
        .map(ReferenceResult.Openness::reason)
        .toList();
  }
}
