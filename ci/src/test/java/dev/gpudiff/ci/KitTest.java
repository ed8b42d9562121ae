package dev.gpudiff.ci;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gpudiff.cases.Case;
import dev.gpudiff.cases.format.CaseFiles;
import dev.gpudiff.harness.job.Dwords;
import dev.gpudiff.harness.side.RecompilerSide;
import dev.gpudiff.harness.side.StandardProfiles;
import dev.gpudiff.isa.Dim3;
import dev.gpudiff.isa.image.Image;
import dev.gpudiff.isa.image.ImageFormat;
import dev.gpudiff.isa.image.ImageType;
import dev.gpudiff.protocol.DeclaredLimits;
import dev.gpudiff.protocol.GuestRange;
import dev.gpudiff.protocol.ImageView;
import dev.gpudiff.protocol.Layout;
import dev.gpudiff.protocol.Recompilation;
import dev.gpudiff.protocol.Request;
import dev.gpudiff.protocol.Rewrite;
import dev.gpudiff.protocol.SamplerState;
import dev.gpudiff.protocol.json.Greeting;
import dev.gpudiff.protocol.json.Question;
import dev.gpudiff.protocol.json.Reply;
import dev.gpudiff.results.CaseResult;
import dev.gpudiff.results.Verdict;
import dev.gpudiff.results.report.ResultsJson;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.testng.annotations.Test;

/** The C++ header speaks the protocol, and the example behind it is a recompiler. */
public class KitTest {
  private static final Path EXAMPLES = Path.of("../docs/examples").toAbsolutePath();

  private static Path compile(Path source) throws IOException, InterruptedException {
    Path program = Invocation.folder().resolve("program");
    Glsl.run(
        "g++",
        "-std=c++17",
        "-Wall",
        "-Wextra",
        "-Wconversion",
        "-Werror",
        "-I",
        EXAMPLES,
        source,
        "-o",
        program);
    return program;
  }

  @Test
  public void theExampleIsRightWhereItAnswersAndNamesWhatItLacks() throws Exception {
    String side = "exec:\"" + compile(EXAMPLES.resolve("tiny_recompiler.cpp")) + "\"";
    Path out = Invocation.folder();
    Path other =
        Files.writeString(
            Invocation.folder().resolve("other.case.yaml"),
            Adapter.caseText(1).replace("v_add_nc_u32", "v_max_u32"));
    Invocation.of(
            "run",
            EXAMPLES.resolve("tiny.case.yaml"),
            other,
            "--base",
            side,
            "--head",
            side,
            "--device",
            "swiftshader",
            "--out",
            out)
        .exits(0);
    List<CaseResult> results = ResultsJson.read(out.resolve("results.json")).results();
    assertThat(results)
        .extracting(CaseResult::verdict)
        .containsExactlyInAnyOrder(Verdict.SAME, Verdict.UNSUPPORTED);
    assertThat(results).anyMatch(result -> result.head().detail().contains("v_max_u32"));
  }

  @Test
  public void everyKindOfAnswerArrivesWhateverElseIsPrinted() throws Exception {
    List<Case> cases =
        IntStream.range(0, 4)
            .mapToObj(how -> CaseFiles.parse("case", Adapter.caseText(how)))
            .toList();
    List<Question> questions =
        cases.stream()
            .map(
                each ->
                    new Question(
                        9, RecompilerSide.request(each, StandardProfiles.ALL.get(4)), true))
            .toList();
    byte[] memory = cases.get(0).memory().bytes();
    Path folder = Invocation.folder();
    Path input =
        Files.write(
            folder.resolve("requests"),
            questions.stream().map(question -> question.line(Optional.of(memory)) + "\r").toList());
    Process process =
        new ProcessBuilder(compile(Path.of("src/test/resources/kit_user.cpp")).toString())
            .redirectInput(input.toFile())
            .redirectError(folder.resolve("printed").toFile())
            .start();
    List<String> lines = process.inputReader(StandardCharsets.UTF_8).lines().toList();
    assertThat(process.waitFor()).isZero();
    assertThat(folder.resolve("printed"))
        .content()
        .contains("starting up", "a stray line", "another");
    assertThat(lines).hasSize(5);
    assertThat(Greeting.parse(lines.get(0)))
        .isEqualTo(
            new Greeting(
                List.of("fold"),
                true,
                List.of("last-workgroup"),
                new DeclaredLimits(false, List.of(448), true, false)));
    List<Reply> replies =
        IntStream.range(0, 4)
            .mapToObj(at -> Reply.parse(lines.get(at + 1), questions.get(at)))
            .toList();
    Reply.Answered first = (Reply.Answered) replies.get(0);
    assertThat(first.listings()).isEqualTo(Map.of("first", "a\tb"));
    Request request = questions.get(0).request();
    assertThat(first.answer())
        .usingRecursiveComparison()
        .isEqualTo(
            new Recompilation.Compiled(
                request.program().code().words(),
                layout(request, memory),
                List.of(new Rewrite("fold", 8))));
    assertThat(((Reply.Answered) replies.get(1)).answer())
        .isEqualTo(
            new Recompilation.Unsupported("a \"quoted\"\\\n\u00e9 opcode", OptionalInt.of(4)));
    assertThat(replies.subList(2, 4)).hasOnlyElementsOfType(Reply.Failed.class);
  }

  private static Layout layout(Request request, byte[] memory) {
    GuestRange last = request.regions().get(request.regions().size() - 1);
    SamplerState sampler =
        SamplerState.of(
            SamplerState.Filter.LINEAR,
            SamplerState.AddressMode.CLAMP_TO_BORDER,
            Optional.of(SamplerState.Compare.GREATER),
            SamplerState.Border.INT_OPAQUE_WHITE);
    return new Layout(
        List.of(
            new Layout.Buffer(
                Optional.empty(), new Layout.Guest(List.of(last), List.of(16L), 16 + last.size())),
            new Layout.Buffer(
                Optional.of(new Layout.Slot(1, 2, 3)),
                new Layout.Words(List.of(0, 0), List.of(new Layout.DeviceAddress(0, 0, 16)))),
            new Layout.Buffer(Optional.of(at(1)), new Layout.Status()),
            new Layout.Buffer(
                Optional.of(at(2)),
                new Layout.Workspace(64),
                Optional.of(new Layout.Texels(ImageFormat.R32_UINT, true))),
            new Layout.Buffer(Optional.of(at(3)), new Layout.Guest(List.of()))),
        List.of(
            Dwords.fromBytes(memory)[0], -1, 32, request.program().entry().floatMode().bits(), 1),
        Map.of(7, 9),
        request.program().workgroup(),
        64,
        List.of(
            new Layout.BoundImage(
                at(4),
                false,
                new Image(
                    last.address(), ImageFormat.R8G8B8A8_UNORM, ImageType.CUBE, Dim3.ONE, 6, 1),
                new ImageView(ImageView.Type.PLANE, 0, 1, 5, 1, "bgr1"),
                Optional.of(sampler))),
        List.of(new Layout.BoundSampler(at(5), sampler)));
  }

  private static Layout.Slot at(int binding) {
    return new Layout.Slot(0, binding, 0);
  }
}
