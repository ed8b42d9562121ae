package dev.gpudiff.harness;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gpudiff.cases.reference.Reference;
import dev.gpudiff.isa.Opcodes;
import dev.gpudiff.recompiler.Recompiler;
import org.testng.annotations.Test;

/** The reference and the recompiler both run the whole compute ISA. */
public class InstructionSupportTest {
  private static final String IMAGES_AND_RAYS = "image_(bvh.*|msaa_load|gather4h)";
  private static final String GDS = "ds_gws_.*|ds_ordered_count";
  private static final String TRAPS_AND_DEBUGGING =
      "s_trap|s_rfe_b64|s_endpgm_saved|s_code_end|v_illegal";
  private static final String GRAPHICS = "exp|v_interp_.*|s_sendmsg.*|s_endpgm_ordered_ps_done";

  @Test
  public void referenceAndRecompilerSupportTheSameOpcodes() {
    assertThat(Opcodes.all())
        .filteredOn(opcode -> Reference.supports(opcode) != Recompiler.supports(opcode))
        .isEmpty();
  }

  @Test
  public void onlyTheStatedGroupsAreUnsupported() {
    String groups = String.join("|", IMAGES_AND_RAYS, GDS, TRAPS_AND_DEBUGGING, GRAPHICS);

    assertThat(Opcodes.all())
        .filteredOn(opcode -> Recompiler.supports(opcode) == opcode.mnemonic().matches(groups))
        .isEmpty();
  }
}
