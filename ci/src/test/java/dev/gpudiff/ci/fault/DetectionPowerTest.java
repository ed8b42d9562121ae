package dev.gpudiff.ci.fault;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gpudiff.ci.Tool;
import java.io.PrintWriter;
import java.io.StringWriter;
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
    String faults = "--only=Carried.java:\\d+ add: is sub|CubeFace.java:\\d+ unless: is left out";

    assertThat(output(DetectionPower::new, "faults/flags-scalar", "--device=swiftshader", faults))
        .containsPattern(
            "Carried.java:\\d+ add: is sub \\| caught: bytes were wrong \\| faults/flags-scalar")
        .containsPattern("CubeFace.java:\\d+ unless: is left out \\| survived: no case reaches it")
        .containsPattern("all: 1 of \\d+ caught");
  }

  @Test
  public void faultsInTheEmitterAreCaught() {
    String faults = "--only=emit/(HostMemory.* when|Operations.* value)";

    assertThat(output(DetectionPower::new, "faults/range-buffer", "--device=swiftshader", faults))
        .containsPattern("Operations.java:\\d+ value: has another opcode \\| caught")
        .containsPattern("HostMemory.java:\\d+ when: loses its condition \\| caught");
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
