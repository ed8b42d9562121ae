package dev.gpudiff.ci.fault;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gpudiff.ci.Tool;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Function;
import org.testng.annotations.Test;

/** The measurements can tell a catch from a miss. */
public class DetectionPowerTest {
  private static String output(Function<PrintWriter, Object> command, String... arguments) {
    StringWriter text = new StringWriter();
    assertThat(Tool.of(command.apply(new PrintWriter(text))).execute(arguments)).isZero();
    return text.toString();
  }

  @Test
  public void aFaultIsCaughtOnlyByACaseThatItAlters() {
    String faults = "--only=Carried.java:\\S+ add: is sub|CubeFace.java:\\S+ unless: is left out";

    assertThat(output(DetectionPower::new, "faults/flags-scalar", "--device=swiftshader", faults))
        .containsPattern(
            "Carried.java:\\S+ add: is sub \\| caught: bytes were wrong \\| faults/flags-scalar")
        .containsPattern("CubeFace.java:\\S+ unless: is left out \\| survived: no case reaches it")
        .containsPattern("all: 1 of \\d+ caught");
  }

  @Test
  public void whenTheTimeIsUpEveryFaultHasALine() {
    String faults = "--only=Carried.java:\\S+ add: is sub";
    assertThat(
            output(
                DetectionPower::new,
                "faults/flags-scalar",
                "--device=swiftshader",
                "--seconds=0",
                faults))
        .containsPattern("add: is sub \\| survived: it was not tried \\| 1 cases untried")
        .containsPattern("all: 0 of \\d+ caught");
  }

  @Test
  public void faultsInTheEmitterAreCaught() {
    String faults = "--only=emit/(HostMemory.* when|Operations.* value)";

    assertThat(output(DetectionPower::new, "faults/range-buffer", "--device=swiftshader", faults))
        .containsPattern("Operations.java:\\S+ value: has another opcode \\| caught")
        .containsPattern("HostMemory.java:\\S+ when: loses its condition \\| caught");
  }

  @Test
  public void faultsInJavasTablesAndInHostFloatsAreCaught() throws IOException {
    Path reciprocal =
        Files.writeString(
            Files.createTempDirectory(Path.of("target"), "faults").resolve("rcp.case.yaml"),
            """
            workgroup: [2, 1, 1]
            memory: {out: {size: 8}}
            user-data: [{buffer: out}]
            code: |
              v_cvt_f32_u32 v1, v0
              v_rcp_f32 v1, v1
              v_lshlrev_b32 v0, 2, v0
              buffer_store_dword v1, v0, s[0:3], 0 offen
              s_endpgm
            """);
    String faults = "--only=NativeFloats.* or: is and|TwoOverPi.* Java's [+]: is";
    String[] arguments = {
      "faults/large-angles", reciprocal.toString(), "--device=swiftshader", faults
    };
    assertThat(output(DetectionPower::new, arguments))
        .containsPattern("TwoOverPi.java:\\S+ Java's [+]: is - \\| caught: bytes were wrong")
        .containsPattern("NativeFloats.java:\\S+ or: is and \\| caught: bytes were wrong");
  }

  @Test
  public void unknownCaseIsBadInput() {
    StringWriter text = new StringWriter();
    PrintWriter out = new PrintWriter(text);

    assertThat(Tool.of(new FalseAlarms(out)).setErr(out).execute("no-such-case")).isEqualTo(2);
    assertThat(text.toString())
        .startsWith("ci/check false-alarms: 'no-such-case' is no")
        .hasLineCount(1);
  }

  @Test
  public void equalSidesAreDispatchedApart() {
    assertThat(output(FalseAlarms::new, "faults/product-u16", "--device=swiftshader", "--runs=1"))
        .contains("run 1: 1 passed, 0 failed, 0 skipped; 1 dispatched apart");
  }
}
