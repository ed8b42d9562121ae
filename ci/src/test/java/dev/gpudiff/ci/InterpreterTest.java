package dev.gpudiff.ci;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gpudiff.harness.job.Dwords;
import dev.gpudiff.spirv.ModuleIndex;
import dev.gpudiff.spirv.interpret.Chance;
import dev.gpudiff.spirv.interpret.Interpreter;
import dev.gpudiff.spirv.interpret.Launch;
import dev.gpudiff.spirv.interpret.Trace;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.testng.annotations.DataProvider;
import org.testng.annotations.Test;

/** The interpreter that steers the search for inputs, on what glslang and spirv-opt make. */
public class InterpreterTest {
  private static final String PRELUDE =
      """
      #extension GL_KHR_shader_subgroup_arithmetic : require
      #extension GL_KHR_shader_subgroup_clustered : require
      #extension GL_KHR_shader_subgroup_ballot : require
      #extension GL_KHR_shader_subgroup_shuffle : require
      #extension GL_EXT_shader_explicit_arithmetic_types : require
      layout(local_size_x = 64) in;
      layout(constant_id = 0) const int N = 1;
      layout(binding = 0) buffer B { layout(row_major) mat2 m; uint z; uint o[]; };
      shared uint s[N * 32];
      #define I gl_LocalInvocationIndex
      #define Z int(z)
      #define F float(z)
      uint sum(inout uint n) { uint t = 0u; while (n > 0u) { t += n--; if (t > 20u) return t; } return t; }
      """;

  /** Each holds in every invocation, if z is 0, m's rows are (1, 2) and (3, 4), and N is 2. */
  private static final List<String> TRUTHS =
      List.of(
          "(Z - 7) / 2 == -3 && (Z - 8) >> 1 == -4 && (z - 1u) / 2u == 0x7fffffffu",
          "Z - 1 < 0 && z - 1u > 5u && (z + 7u) % 4u == 3u",
          "bitfieldExtract(Z + 0xf0, 4, 4) == -1 && bitfieldInsert(z + 1u, 7u, 4, 2) == 0x31u",
          "findMSB(Z - 9) == 3 && findLSB(z) == -1 && bitfieldReverse(z + 2u) == 0x40000000u",
          "(uint64_t(z - 1u) * 16ul) >> 32 == 15ul && int(int8_t(Z + 200)) == -56",
          "packHalf2x16(vec2(F + 1.5, -65504.0)) == 0xfbff3e00u",
          "unpackHalf2x16(z + 1u).x == 1.0 / 16777216.0 && float(float16_t(F + 2049.0)) == 2048.0",
          "packUnorm4x8(vec4(F, 1, 2, 0.2)) == 0x33ffff00u && unpackSnorm4x8(z + 0x80u).x == -1.0",
          "mod(F - 1.0, 4.0) == 3.0 && int(F - 2.75) == -2 && fract(F - 0.25) == 0.75",
          "isnan(F / F) && !(F / F < 1.0) && F / F != 1.0 && isinf(1.0 / F)",
          "clamp(Z - 5, -2, 3) == -2 && mix(F, 8.0, 0.25) == 2.0 && smoothstep(F, 2.0, 1.0) == 0.5",
          "m[0] == vec2(1, 3) && m[Z + 1][Z] == 2.0 && m * vec2(1, 10) == vec2(21, 43)",
          "determinant(m) == -2.0 && inverse(m)[0] == vec2(-2, 1.5) && (m * m)[1] == vec2(10, 22)",
          "length(vec2(3, 4) + F) == 5.0 && cross(vec3(1, F, 0), vec3(0, 1, 0)) == vec3(0, 0, 1)",
          "uint[](4u, 5u, 6u)[I % 3u] == 4u + I % 3u && o.length() == 64",
          "sum(n) == (I % 8u == 7u ? 22u : I % 8u * (I % 8u + 1u) / 2u) && n == (I % 8u == 7u ? 3u : 0u)",
          "s[63u - I] == 126u - 2u * I && s.length() == 64",
          "subgroupExclusiveAdd(1u) == I % 32u && subgroupClusteredMax(I, 4u) == (I | 3u)",
          "subgroupShuffleXor(I, 1u) == (I ^ 1u) && subgroupBallot(I % 2u == 0u).x == 0x55555555u");

  private static ModuleIndex compile(String body, boolean optimized)
      throws IOException, InterruptedException {
    Path file =
        Glsl.compile(
            PRELUDE + "void main() { " + body + " }", "1.1", Invocation.folder().resolve("a.spv"));
    if (optimized) {
      Glsl.run("spirv-opt", "-O", file, "-o", file);
    }
    return new ModuleIndex(Dwords.fromBytes(Files.readAllBytes(file)));
  }

  private static Trace run(ModuleIndex module, Chance chance) {
    ByteBuffer bytes = ByteBuffer.allocate(20 + 256).order(ByteOrder.LITTLE_ENDIAN);
    bytes.putFloat(1).putFloat(2).putFloat(3).putFloat(4);
    Launch.Buffer buffer = new Launch.Buffer(0, 0, bytes.array(), true, Launch.Extent.NONE);
    Launch launch = new Launch(List.of(buffer), new byte[0], Map.of(0, 2), List.of(1, 1, 1));
    return new Interpreter(module).run(launch, 1_000_000, chance);
  }

  @DataProvider
  Object[] optimized() {
    return new Object[] {false, true};
  }

  @Test(dataProvider = "optimized")
  public void itComputesWhatGlslSays(boolean optimized) throws IOException, InterruptedException {
    StringBuilder body = new StringBuilder("uint n = I % 8u; s[I] = 2u * I; barrier();");
    for (int i = 0; i < TRUTHS.size(); i++) {
      body.append("if (%s) o[I] |= 1u << %d;\n".formatted(TRUTHS.get(i), i));
    }
    Trace trace = run(compile(body.toString(), optimized), Chance.USUAL);
    int[] dwords = Dwords.fromBytes(trace.buffers().get(0));
    int held = Arrays.stream(dwords, 5, dwords.length).reduce(-1, (one, other) -> one & other);
    assertThat(TRUTHS).filteredOn(truth -> (held >> TRUTHS.indexOf(truth) & 1) == 0).isEmpty();
    assertThat(trace.races() + trace.strays()).isZero();
  }

  @DataProvider
  Object[][] troubles() {
    return new Object[][] {
      {"o[0] = 7u; atomicAdd(z, I); s[I] = I; barrier(); o[I | 1u] = s[I | 1u];", ""},
      {"o[0] += 1u;", "races"},
      {"s[I] = I + 1u; o[I] = s[63u - I];", "races"},
      {"if (I < 9u) barrier();", "races"},
      {"o[I + 1u] = 1u;", "strays"},
      {"o[atomicAdd(z, 1u)] = I;", "chance"},
      {"uint u; o[I] = u;", "chance"},
      {"o[I] = s[I] + (1u << I);", "chance"},
      {"while (z == 0u) o[I]++;", "endless"},
    };
  }

  @Test(dataProvider = "troubles")
  public void itTellsWhatIsUnsound(String body, String trouble)
      throws IOException, InterruptedException {
    ModuleIndex module = compile(body, false);
    Trace trace = run(module, Chance.USUAL);
    assertThat(
            (trace.races() > 0 ? "races" : "")
                + (trace.strays() > 0 ? "strays" : "")
                + (trace.ended() ? "" : "endless")
                + (trace.races() > 0 || trace.agreesWith(run(module, Chance.LARGE_GARBAGE))
                    ? ""
                    : "chance"))
        .isEqualTo(trouble);
  }
}
