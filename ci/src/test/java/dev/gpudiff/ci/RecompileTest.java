package dev.gpudiff.ci;

import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.gpudiff.cases.Case;
import dev.gpudiff.cases.format.CaseSource;
import dev.gpudiff.cases.selection.CaseSelection;
import dev.gpudiff.harness.cli.Main;
import dev.gpudiff.harness.host.Child;
import dev.gpudiff.harness.side.RecompilerSide;
import dev.gpudiff.harness.side.StandardProfiles;
import dev.gpudiff.protocol.json.Question;
import dev.gpudiff.protocol.json.Reply;
import dev.gpudiff.recompiler.Switches;
import dev.gpudiff.recompiler.exec.Server;
import dev.gpudiff.results.Revision;
import dev.gpudiff.results.RunResults;
import dev.gpudiff.results.report.ResultsJson;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.Collectors;
import org.testng.annotations.Test;
import tools.jackson.databind.json.JsonMapper;

/** The built-in recompiler over the protocol, the schema, and the example. */
public class RecompileTest {
  private static final String CLASS_PATH = System.getProperty("java.class.path");

  private final Schema schema =
      SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
          .getSchema(Invocation.of("recompile", "--schema").exits(0).json());

  private boolean conforms(String line) {
    return schema.validate(JsonMapper.shared().readTree(line)).isEmpty();
  }

  @Test
  public void realMessagesMeetTheSchemaAndWrongOnesDoNot() throws IOException {
    List<String> requests = new ArrayList<>();
    requests.add(Invocation.of("show", "control/calls", "--request").exits(0).out().strip());
    for (CaseSource source : CaseSelection.select(List.of("changes/device-addresses"))) {
      Case subject = source.load();
      StandardProfiles.ALL.forEach(
          device ->
              requests.add(
                  new Question(2, RecompilerSide.request(subject, device), true)
                      .line(Optional.empty())));
    }
    StringWriter replies = new StringWriter();
    new Server(Switches.defaults())
        .serve(
            new ByteArrayInputStream(String.join("\n", requests).getBytes(StandardCharsets.UTF_8)),
            new PrintWriter(replies));
    assertThat(requests).allMatch(this::conforms);
    assertThat(replies.toString().lines()).hasSize(1 + requests.size()).allMatch(this::conforms);
    assertThat(replies.toString()).contains("\"addresses\":[{", "\"status\"", "\"listings\"");
    assertThat(conforms(new Reply.Failed("why").line(1))).isTrue();

    String reply = replies.toString().lines().toList().get(1);
    assertThat(conforms(reply.replace("\"pushConstants\"", "\"push\""))).isFalse();
    assertThat(conforms(reply.replace("\"0x", "\""))).isFalse();
    assertThat(conforms(requests.get(0).replace("\"waveSize\"", "\"wave\""))).isFalse();
  }

  /** On lavapipe the module needs device addresses, which the device must be seen to have. */
  @Test
  public void theExampleFilterKeepsTheBytes() {
    String server =
        Child.java("-cp", CLASS_PATH, Main.class.getName(), "recompile", "builtin:-dead-code")
            .stream()
            .map(word -> '"' + word + '"')
            .collect(Collectors.joining(" "));
    String filter = "exec:python3 ../docs/examples/spirv_opt_filter.py " + server;
    assertThat(
            Invocation.of(
                    "run",
                    "changes/dead-code",
                    "--head",
                    filter,
                    "--device",
                    "lavapipe",
                    "--expect-change")
                .exits(0)
                .lastLine())
        .isEqualTo("1 passed, 0 failed, 0 skipped");
  }

  @Test
  public void aJarGivesTheSameModulesAndCarriesItsCommit() throws IOException {
    Path folder = Invocation.folder();
    Revision revision = new Revision("a".repeat(40), true, List.of("b".repeat(40), "c".repeat(40)));
    Manifest manifest = new Manifest();
    Attributes attributes = manifest.getMainAttributes();
    attributes.put(Attributes.Name.MANIFEST_VERSION, "1.0");
    attributes.put(Attributes.Name.MAIN_CLASS, Server.class.getName());
    attributes.put(
        Attributes.Name.CLASS_PATH,
        Arrays.stream(CLASS_PATH.split(File.pathSeparator))
            .map(entry -> Path.of(entry).toUri().toString())
            .collect(Collectors.joining(" ")));
    attributes.putValue("Gpudiff-Commit", revision.commit());
    attributes.putValue("Gpudiff-Dirty", "true");
    attributes.putValue("Gpudiff-Contains", String.join(" ", revision.contains()));
    Path jar = folder.resolve("other.jar");
    new JarOutputStream(Files.newOutputStream(jar), manifest).close();

    Invocation.of(
            "run",
            "changes/device-addresses",
            "--base",
            "jar:" + jar + ":-dead-code",
            "--head",
            "builtin:-dead-code",
            "--expect-identical",
            "--out",
            folder)
        .exits(0);
    RunResults results = ResultsJson.read(folder.resolve("results.json"));
    assertThat(results.base().revision()).isEqualTo(revision);
    assertThat(results.base().switches()).isEqualTo(results.head().switches());
    assertThat(results.results().get(0).base().module().rulesFired())
        .isNotEmpty()
        .isEqualTo(results.results().get(0).head().module().rulesFired());
  }
}
