package dev.gpudiff.cases.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gpudiff.cases.Case;
import dev.gpudiff.cases.InputException;
import dev.gpudiff.cases.Runs;
import dev.gpudiff.cases.Workspace;
import dev.gpudiff.isa.image.Image;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.util.function.Function;
import javax.imageio.ImageIO;
import org.testng.annotations.DataProvider;
import org.testng.annotations.Test;

/** The items for images and samplers, and pictures as texels. */
public class ImageItemTest {
  private static String text(String region, String item) {
    return "memory: {tex: {%s}}\nuser-data: [%s]\ncode: s_endpgm\n".formatted(region, item);
  }

  /** The words are RADV's, but for the tiling and PERF_MOD, which gpudiff leaves 0. */
  @Test
  public void makesTheWordsThatRadvDoes() {
    Case guest =
        CaseFiles.parse(
            "test",
            text(
                "base: 0x800100040000, size: 3840",
                "{image: tex, format: R8G8B8A8_UNORM, size: [40, 24]}, {sampler: {filter: linear, max-lod: 4, address: [clamp-to-edge, mirrored-repeat, repeat]}}"));
    assertThat(guest.program().entry().userData())
        .containsExactly(
            0x01000400,
            0xc3800080,
            0x8005c009,
            0x90000fac,
            0,
            0,
            0,
            0,
            0xa,
            0x400000,
            0x4500000,
            0);
    assertThat(Runs.region(guest, "tex").images())
        .singleElement()
        .extracting(Image::bytes)
        .isEqualTo(3840L);
  }

  @DataProvider
  static Object[][] mistakes() {
    return new Object[][] {
      {
        "{image: tex, format: R32_UINT, size: [4, 2], levels: 2}",
        "takes 40 bytes, but 'tex' has 32"
      },
      {"{image: tex, format: R32_UNIT, size: [1, 1]}", "did you mean 'R32_UINT'"},
      {"{image: tex, format: R8_UINT, type: 2d-array, size: [1, 1]}", "[width, height, layers]"},
      {"{image: tex, format: R8_UINT, type: cube, size: [2, 1]}", "square faces"},
      {"{image: tex, format: R8_UINT, size: [2, 2], levels: 3}", "1 to 2 levels"},
      {"{image: tex, format: R8_UINT, size: [1, 1], offset: 4}", "multiple of 256"},
      {"{image: tex, format: R8_UINT, size: [1, 1], stride: 4}", "goes with 'buffer'"},
      {"{buffer: tex, levels: 2}", "goes with 'image'"},
      {"{sampler: {address: clamp}}", "clamp-to-edge"},
      {"{sampler: {min-lod: 2, max-lod: 1}}", "below 'min-lod'"}
    };
  }

  @Test(dataProvider = "mistakes")
  public void saysWhatIsWrong(String item, String message) {
    assertThatThrownBy(() -> CaseFiles.parse("test", text("size: 32", item)))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(message);
  }

  @Test
  public void pictureBecomesTexelsOnlyInAnImage() throws IOException {
    Workspace work = Workspace.create();
    BufferedImage picture = new BufferedImage(2, 1, BufferedImage.TYPE_INT_ARGB);
    picture.setRGB(0, 0, 2, 1, new int[] {0x04010203, 0x08050607}, 0, 2);
    ImageIO.write(picture, "png", work.resolve("two.png").toFile());
    Function<String, byte[]> texels =
        item ->
            Runs.initialBytes(
                CaseFiles.parse("test", text("file: two.png", item), work.folder()), "tex");

    assertThat(texels.apply("{image: tex, format: B8G8R8A8_UNORM, size: [2, 1]}"))
        .containsExactly(3, 2, 1, 4, 7, 6, 5, 8);
    assertThat(texels.apply("{table: [{image: tex, format: R16_UNORM, size: [2, 1]}]}"))
        .containsExactly(1, 1, 5, 5);
    assertThat(texels.apply("{buffer: tex}"))
        .isEqualTo(Files.readAllBytes(work.resolve("two.png")));
    assertThatThrownBy(() -> texels.apply("{image: tex, format: R8_UNORM, size: [1, 2]}"))
        .hasMessageContaining("has 2 x 1 pixels, but the image needs 1 x 2");
  }
}
