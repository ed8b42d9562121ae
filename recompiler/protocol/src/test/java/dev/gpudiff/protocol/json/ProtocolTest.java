package dev.gpudiff.protocol.json;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.gpudiff.isa.Arch;
import dev.gpudiff.isa.Code;
import dev.gpudiff.isa.Dim3;
import dev.gpudiff.isa.EntryState;
import dev.gpudiff.isa.FloatMode;
import dev.gpudiff.isa.Program;
import dev.gpudiff.isa.Scratch;
import dev.gpudiff.isa.image.Image;
import dev.gpudiff.isa.image.ImageFormat;
import dev.gpudiff.isa.image.ImageType;
import dev.gpudiff.protocol.DeviceProfile;
import dev.gpudiff.protocol.GuestRange;
import dev.gpudiff.protocol.ImageView;
import dev.gpudiff.protocol.Layout;
import dev.gpudiff.protocol.Recompilation;
import dev.gpudiff.protocol.Request;
import dev.gpudiff.protocol.Rewrite;
import dev.gpudiff.protocol.SamplerState;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import org.testng.annotations.DataProvider;
import org.testng.annotations.Test;

/** Messages survive the trip, and a malformed one is refused by name. */
public class ProtocolTest {
  private static final GuestRange LOW = new GuestRange(0x1_0000_1000L, 256);
  private static final GuestRange HIGH = new GuestRange(0xffff_ffff_ffff_ff00L, 16);

  /** Descriptors of 10 records of 8 bytes, of more than is mapped, and of nothing mapped. */
  private static final List<Integer> USER_DATA =
      List.of(0x1010, 8 << 16 | 1, 10, 0, 0x1020, 1, -1, 0, 0x5000, 0, 4, 0);

  private static final Question QUESTION =
      new Question(
          7,
          new Request(
              new Program(
                  new Code(Arch.GFX1013, new int[] {0xbf810000, 1}, 1L << 40, 4, List.of(0, 4)),
                  64,
                  new Dim3(8, 4, 2),
                  24,
                  512,
                  new Scratch(1L << 33, 16),
                  new EntryState(
                      USER_DATA,
                      List.of(EntryState.SystemSgpr.values()),
                      2,
                      new FloatMode(1, 2, 3, 0, false, true))),
              new Dim3(3, 2, 1),
              List.of(LOW, HIGH),
              List.of(new GuestRange(LOW.address() + 16, 3)),
              new byte[0],
              new DeviceProfile(8, 256, 1 << 15, Set.of(DeviceProfile.Feature.FUSED_FMA))),
          true);

  private static final SamplerState SAMPLER =
      SamplerState.of(
          SamplerState.Filter.LINEAR,
          SamplerState.AddressMode.CLAMP_TO_BORDER,
          Optional.of(SamplerState.Compare.LESS),
          SamplerState.Border.INT_OPAQUE_WHITE);

  private static final Reply REPLY =
      new Reply.Answered(
          new Recompilation.Compiled(
              new int[] {0x07230203, -1},
              new Layout(
                  List.of(
                      new Layout.Buffer(
                          Optional.empty(),
                          new Layout.Guest(List.of(LOW, HIGH), List.of(4L, 272L), 320)),
                      bound(
                          0,
                          new Layout.Words(
                              List.of(-1, 0), List.of(new Layout.DeviceAddress(0, 0, 4)))),
                      bound(1, new Layout.Workspace(64)),
                      bound(2, new Layout.Status())),
                  List.of(5, -5),
                  Map.of(3, -1),
                  new Dim3(6, 1, 1),
                  8,
                  List.of(
                      new Layout.BoundImage(
                          new Layout.Slot(0, 1, 2),
                          false,
                          new Image(
                              LOW.address(),
                              ImageFormat.R8_SRGB,
                              ImageType.CUBE,
                              new Dim3(2, 2, 1),
                              12,
                              2),
                          new ImageView(ImageView.Type.PLANE_ARRAY, 1, 1, 3, 4, "a01r"),
                          Optional.of(SAMPLER))),
                  List.of(new Layout.BoundSampler(new Layout.Slot(3, 2, 1), SAMPLER))),
              List.of(new Rewrite("dead-code", 8), new Rewrite("\u00fcber", -1))),
          Optional.of(0.25),
          Map.of("translate", "one\ntwo"));

  private static Layout.Buffer bound(int element, Layout.Content content) {
    return new Layout.Buffer(Optional.of(new Layout.Slot(1, 2, element)), content);
  }

  private static String withBuffer(String buffer) {
    return withLayout("'buffers':[" + buffer + "]");
  }

  private static String withLayout(String keys) {
    return "{'id':7,'spirv':'','layout':{" + keys + "}}";
  }

  private static Reply parse(String singleQuoted) {
    return Reply.parse(singleQuoted.replace('\'', '"'), QUESTION);
  }

  @Test
  public void messagesComeBackWhole() {
    assertThat(Question.parse(QUESTION.line(Optional.of(new byte[272]))).request().bytes())
        .hasSize(272);
    assertThat(Question.parse(QUESTION.line(Optional.empty())))
        .usingRecursiveComparison()
        .isEqualTo(QUESTION);
    assertThat(Reply.parse(REPLY.line(7), QUESTION)).usingRecursiveComparison().isEqualTo(REPLY);
    Greeting greeting = new Greeting(List.of("a", "b/c"), true, Extension.labels());
    assertThat(Greeting.parse(greeting.line())).isEqualTo(greeting);
  }

  @Test
  public void aRequestMayGainKeysAndFeatures() {
    String newer =
        QUESTION
            .line(Optional.empty())
            .replace("\"features\":[", "\"more\":1,\"features\":[\"new\",");
    assertThat(Question.parse(newer)).usingRecursiveComparison().isEqualTo(QUESTION);
  }

  @Test
  public void aDescriptorStandsForWhatIsMappedOfItsBuffer() {
    Reply reply = parse(withBuffer("{'binding':0,'descriptor':0},{'binding':1,'descriptor':4}"));
    Layout layout = ((Recompilation.Compiled) ((Reply.Answered) reply).answer()).layout();
    assertThat(layout.buffers())
        .extracting(Layout.Buffer::content)
        .containsExactly(
            new Layout.Guest(List.of(new GuestRange(LOW.address() + 16, 80))),
            new Layout.Guest(List.of(new GuestRange(LOW.address() + 32, 224))));
    assertThat(layout.groups()).isEqualTo(new Dim3(3, 2, 1));
  }

  @DataProvider
  Object[][] malformedReplies() {
    return new Object[][] {
      {"compiling...", "belongs on standard error"},
      {"{'id':7,'error':'x'} {}", "not one JSON object"},
      {"{'id':7,'id':7,'error':'x'}", "Duplicate"},
      {"{'id':" + "[".repeat(1000), "nesting depth"},
      {"{'id':6,'error':'x'}", "id is 6, and the request's is 7"},
      {"{'id':7}", "exactly one of spirv, unsupported, error"},
      {"{'id':7,'unsuported':'x'}", "did you mean 'unsupported'?"},
      {"{'id':7,'unsupported':' '}", "must give a reason"},
      {"{'id':7,'spirv':'AAAA','layout':{}}", "3 bytes, which are not whole dwords"},
      {"{'id':7,'spirv':'!','layout':{}}", "spirv must be base64"},
      {"{'id':7,'spirv':''}", "lacks the key 'layout'"},
      {withLayout("'buffers':[],'groups':[0,1,1]"), "layout.groups[0] must be an integer from 1"},
      {withLayout("'buffers':[],'groups':[65535,65535,65535]"), "in all"},
      {withLayout("'buffers':[],'subgroupSize':32"), "must be 0 or the device's 8"},
      {withLayout("'buffers':[],'pushConstants':[4294967296]"), "pushConstants[0] must be"},
      {withLayout("'buffers':[],'specialization':{'x':1}"), "no constant id"},
      {
        withBuffer("{'binding':1000000,'status':true}"), "binding must be an integer from 0 to 4095"
      },
      {withBuffer("{'set':0,'status':true}"), "has 'set', which needs 'binding'"},
      {withBuffer("{'status':true,'workspace':4}"), "exactly one of"},
      {withBuffer("{'status':false}"), "must be true"},
      {withBuffer("{'workspace':1073741824},{'workspace':4}"), "all workspaces"},
      {withBuffer("{'guest':[{'address':4096,'size':4}]}"), "guest[0].address must be a string"},
      {withBuffer("{'guest':[{'padding':1073741824},{'padding':4}]}"), "and padding to more"},
      {withBuffer("{'guest':[{'padding':4,'size':4}]}"), "unknown key 'size'"},
      {withBuffer("{'descriptor':9}"), "user data has 12"},
      {withBuffer("{'descriptor':8}"), "0x5000, which is not mapped"},
    };
  }

  @Test(dataProvider = "malformedReplies")
  public void aMalformedReplyIsRefusedByName(String reply, String complaint) {
    assertThatThrownBy(() -> parse(reply))
        .isInstanceOf(ProtocolException.class)
        .hasMessageContaining(complaint);
  }

  @Test
  public void aLaterVersionIsNamedBeforeItsKeys() {
    assertThatThrownBy(() -> Greeting.parse("{\"protocol\":2,\"new\":true}"))
        .hasMessage("protocol is 2, and this gpudiff speaks 1");
  }

  @Test
  public void aMutatedMessageIsReadOrRefused() {
    mutate(REPLY.line(7), line -> Reply.parse(line, QUESTION));
    mutate(QUESTION.line(Optional.empty()), Question::parse);
    mutate(new Greeting(List.of("a"), true, List.of("b")).line(), Greeting::parse);
  }

  private static void mutate(String line, Consumer<String> parser) {
    List<String> pieces =
        List.of(
            "", "-", "9999999999", "1e999", ".5", "null", "[]", "{}", "\"", ",", "true", "\"x\"");
    Random random = new Random(1);
    int refused = 0;
    for (int round = 0; round < 2000; round++) {
      int start = random.nextInt(line.length());
      int end = Math.min(line.length(), start + random.nextInt(6));
      String mutated =
          line.substring(0, start)
              + pieces.get(random.nextInt(pieces.size()))
              + line.substring(end);
      Throwable thrown = catchThrowable(() -> parser.accept(mutated));
      if (thrown != null) {
        assertThat(thrown).as(mutated).isInstanceOf(ProtocolException.class);
        refused++;
      }
    }
    assertThat(refused).isBetween(1000, 1999);
  }

  @DataProvider
  Object[] encodings() {
    return new Object[] {"UTF-8", "UTF-16LE", "UTF-16BE"};
  }

  @Test(dataProvider = "encodings")
  public void linesMayComeAsWindowsWritesThem(String encoding) throws IOException {
    byte[] bytes = "\ufeff{\u00e9}\r\n\r\n{2}".getBytes(Charset.forName(encoding));
    LineReader lines = new LineReader(new ByteArrayInputStream(bytes), 8);
    assertThat(List.of(lines.next(), lines.next(), lines.next()))
        .containsExactly(Optional.of("{\u00e9}"), Optional.of("{2}"), Optional.empty());
  }
}
