package dev.gpudiff.cases.suite;

import static dev.gpudiff.isa.image.ImageFormat.R16G16B16A16_SFLOAT;
import static dev.gpudiff.isa.image.ImageFormat.R16_UNORM;
import static dev.gpudiff.isa.image.ImageFormat.R32_SFLOAT;
import static dev.gpudiff.isa.image.ImageFormat.R32_UINT;
import static dev.gpudiff.isa.image.ImageFormat.R8G8B8A8_UINT;
import static dev.gpudiff.isa.image.ImageFormat.R8G8B8A8_UNORM;

import dev.gpudiff.isa.Dim3;
import dev.gpudiff.isa.Opcodes;
import dev.gpudiff.isa.Role;
import dev.gpudiff.isa.Trait;
import dev.gpudiff.isa.image.Image;
import dev.gpudiff.isa.image.ImageFormat;
import dev.gpudiff.isa.image.ImageInstruction;
import dev.gpudiff.isa.image.ImageType;
import dev.gpudiff.isa.image.NumericKind;
import dev.gpudiff.isa.image.SamplerDescriptor;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.SortedMap;
import java.util.TreeMap;

/** The generated cases of {@code images/}, which the reference alone judges. */
final class ImageCases {
  /** Few enough images for every device to bind at once. */
  private static final int MOST_PARTS = 14;

  private static final String LINEAR = "filter: linear";
  private static final String TRILINEAR = "filter: linear, mip-filter: linear";
  private static final Texture COLOURS = Texture.of(R8G8B8A8_UNORM);
  private static final Texture NUMBERS = Texture.of(R8G8B8A8_UINT);
  private static final Texture LEVELS =
      Texture.of(R16G16B16A16_SFLOAT, ImageType.PLANE, 4).sized(16, 8, 1);
  private static final Texture DEPTHS = Texture.of(R32_SFLOAT, ImageType.PLANE, 3);

  /** An instruction, as {@link ImageCase#add} takes it. */
  private record Use(String instruction, Texture texture, String sampler) {}

  private final SortedMap<String, String> cases = new TreeMap<>();
  private final List<Use> uses = new ArrayList<>();

  private ImageCases() {}

  /** Returns each case's YAML by its name. */
  static SortedMap<String, String> all() {
    ImageCases all = new ImageCases();
    all.formats();
    all.texels();
    all.filters();
    all.forms();
    all.cases.putAll(WaterfallCases.all());
    return all.cases;
  }

  private void formats() {
    List<ImageFormat> formats =
        Arrays.stream(ImageFormat.values())
            .filter(format -> format.isForImages() && !format.isCompressed() && !format.isDepth())
            .filter(
                format ->
                    !format
                        .name()
                        .matches("(A8B8G8R8|A2R10G10B10|B8G8R8A8)_(?!UNORM$).*|R8(G8)?_SRGB"))
            .toList();
    formats.forEach(format -> use("image_load", Texture.of(format)));
    finish("load-formats", "Loads convert every format.");
    formats.stream()
        .filter(format -> format.kind() != NumericKind.SRGB && !format.hasSharedExponent())
        .forEach(format -> use("image_store", Texture.of(format)));
    finish("store-formats", "Stores convert, round and saturate into every format.");
    for (String name :
        """
        R8_UNORM R8G8_SNORM B8G8R8A8_UNORM R8G8B8A8_SRGB A2B10G10R10_UNORM_PACK32 R16G16_UNORM R16_SFLOAT
        R32G32B32A32_SFLOAT B10G11R11_UFLOAT_PACK32 E5B9G9R9_UFLOAT_PACK32 A1R5G5B5_UNORM_PACK16
        BC1_RGBA_UNORM_BLOCK BC5_SNORM_BLOCK BC7_SRGB_BLOCK
        """
            .split("\\s+")) {
      use("image_sample_lz", Texture.of(ImageFormat.valueOf(name)), LINEAR);
    }
    finish("filter-formats", "A linear filter works on converted texels.");
  }

  private void texels() {
    for (ImageType type : ImageType.values()) {
      Texture texture = Texture.of(R8G8B8A8_UINT, type, 3);
      Texture part =
          texture.with(type.isLayered() ? "base-level: 1, base-layer: 1" : "base-level: 1");
      use("image_load_mip", texture);
      use("image_load", part);
      use("image_get_resinfo", part);
      use(type.axes() == 2 ? "image_store" : "image_store_mip", part);
    }
    finish("types", "Every type of image has its levels and layers where its descriptor says.");
    Texture halves = Texture.of(R16G16B16A16_SFLOAT);
    use("image_load dmask:0xa", NUMBERS.with("select: w0x1"));
    use("image_load dmask:0x7 d16", halves);
    use("image_load d16", COLOURS);
    use("image_load_mip a16 tfe", Texture.of(R8G8B8A8_UINT, ImageType.PLANE, 3));
    use("image_load_mip nsa", Texture.of(R8G8B8A8_UINT, ImageType.VOLUME, 2));
    use("image_load dim=PLANE_ARRAY", NUMBERS);
    use(
        "image_load dim=PLANE",
        Texture.of(R8G8B8A8_UINT, ImageType.PLANE_ARRAY, 1).with("base-layer: 2"));
    use("image_load_pck dmask:0x3", halves);
    use("image_load_pck_sgn dmask:0x1", Texture.of(ImageFormat.R8_SNORM));
    use("image_load_mip_pck dmask:0x1", Texture.of(R16_UNORM, ImageType.PLANE, 2));
    use("image_load_mip_pck_sgn dmask:0x1", Texture.of(ImageFormat.R16_SINT, ImageType.PLANE, 2));
    use("image_store dmask:0x5", NUMBERS);
    use("image_store", NUMBERS.with("select: wxyz"));
    use("image_store d16", halves);
    use("image_store dmask:0x3 a16 d16", Texture.of(ImageFormat.R8G8_SINT));
    use("image_store_pck dmask:0x1", COLOURS);
    use("image_store_mip_pck dmask:0x1", Texture.of(R16_UNORM, ImageType.PLANE, 2));
    finish("modifiers", "Masks, selects, halves, packed texels and scattered addresses.");
    for (String operation : "swap add sub smin umin smax umax and or xor inc dec".split(" ", -1)) {
      use("image_atomic_" + operation + " glc", Texture.of(R32_UINT));
    }
    use("image_atomic_cmpswap dmask:0x3 glc", Texture.of(ImageFormat.R32_SINT, ImageType.LINE, 1));
    use("image_atomic_add", Texture.of(R32_UINT, ImageType.VOLUME, 2).with("base-level: 1"));
    use("image_atomic_fmin glc", Texture.of(R32_SFLOAT));
    use("image_atomic_fmax glc", Texture.of(R32_SFLOAT, ImageType.PLANE_ARRAY, 1));
    use("image_atomic_fcmpswap dmask:0x3 glc", Texture.of(R32_SFLOAT));
    finish("atomics", "Atomics update a texel's dword, and return the old one.");
    ImageFormat wide = ImageFormat.R32G32_UINT;
    use(
        "image_atomic_umax dmask:0x3 glc",
        Texture.of(wide, ImageType.PLANE_ARRAY, 2).with("base-level: 1, base-layer: 1"));
    use("image_atomic_add dmask:0x3", Texture.of(wide, ImageType.VOLUME, 1));
    use("image_atomic_cmpswap dmask:0xf glc", Texture.of(wide));
    finish("wide-atomics", "Atomics update a texel of 64 bits.");
  }

  private void filters() {
    for (SamplerDescriptor.Address mode : SamplerDescriptor.Address.values()) {
      String address = "address: " + mode.name().toLowerCase(Locale.ROOT).replace('_', '-');
      use("image_sample_lz", NUMBERS, address + ", border: opaque-white");
      use("image_sample_l", LEVELS, address + ", " + LINEAR + ", border: opaque-black");
    }
    use(
        "image_sample_lz",
        Texture.of(R32_SFLOAT, ImageType.VOLUME, 1),
        "address: [clamp-to-border, repeat, mirrored-repeat]");
    use("image_gather4_lz_o", NUMBERS, "address: [mirror-clamp-to-border, mirror-clamp-to-edge]");
    use(
        "image_gather4_l",
        LEVELS,
        "address: [mirror-clamp-to-half-border, mirror-clamp-to-border]");
    use("image_sample_lz unorm", COLOURS, LINEAR + ", address: clamp-to-border");
    finish("address-modes", "What lies beyond the edge, with each address mode and border colour.");
    for (ImageType type : ImageType.values()) {
      Texture texture = Texture.of(R16G16B16A16_SFLOAT, type, 3);
      use("image_sample_l", texture.with("base-level: 1"), "address: clamp-to-edge");
      use("image_sample_d", texture, type == ImageType.CUBE ? "mip-filter: linear" : TRILINEAR);
    }
    Texture cubes = Texture.of(R16G16B16A16_SFLOAT, ImageType.CUBE, 1).sized(4, 4, 18);
    use("image_sample_lz", cubes.with("base-layer: 6"), LINEAR);
    use("image_sample_lz", cubes, LINEAR + ", seamless: false, address: clamp-to-edge");
    finish("sample-types", "Every type of image is sampled, with its layer rounded and clamped.");
    use("image_sample_l", LEVELS, TRILINEAR + ", min-lod: 0.5, max-lod: 2.25");
    use("image_sample_l", LEVELS, "lod-bias: 1");
    use("image_sample_lz", LEVELS, "min-lod: 1");
    use("image_sample_l", LEVELS, "mip-filter: none, min-filter: linear");
    use("image_sample_l", LEVELS.with("base-level: 1, last-level: 2"), TRILINEAR);
    use("image_sample_l_o", LEVELS, TRILINEAR);
    use("image_sample_l_o offset=0x3d07", LEVELS, "filter: nearest");
    use("image_sample_l a16 d16", LEVELS, "filter: nearest");
    use("image_sample_d nsa tfe dmask:0x6", LEVELS, "lod-bias: -0.75");
    use("image_get_lod dmask:0x3", LEVELS, TRILINEAR + ", max-lod: 1.5");
    use("image_gather4_lz dmask:0x4", COLOURS.with("select: yzwx"), "address: clamp-to-border");
    use("image_gather4_lz dmask:0x8", Texture.of(R32_SFLOAT), "filter: nearest");
    use(
        "image_gather4_lz dmask:0x2",
        Texture.of(R16G16B16A16_SFLOAT, ImageType.PLANE_ARRAY, 1),
        "address: mirrored-repeat");
    use(
        "image_gather4_lz d16",
        Texture.of(R16G16B16A16_SFLOAT, ImageType.CUBE, 1),
        "filter: nearest");
    finish(
        "levels-and-gathers",
        "A sampler's limits and bias choose the level, and a gather its four texels.");
    // Every host takes constant offsets from -8 to 7, and a guest's run from -32 to 31.
    for (int step : new int[] {-32, -9, -8, 7, 8, 31}) {
      use(
          "image_sample_l_o dmask:0x1 offset=0x%x".formatted((step & 0x3f) * 0x101),
          Texture.of(R32_UINT, ImageType.PLANE, 2).sized(13, 11, 1),
          "filter: nearest");
    }
    use("image_sample_l_o", COLOURS, "min-filter: linear");
    finish("offsets", "A constant offset on both sides of what a host's instruction can hold.");

    use("image_load d16", Texture.of(ImageFormat.R8G8B8A8_SINT));
    use("image_load d16 dmask:0x3", Texture.of(ImageFormat.R32G32_UINT));
    use(
        "image_sample dim=PLANE dmask:0x1",
        new Texture(new Image(0, R32_SFLOAT, ImageType.VOLUME, new Dim3(8, 8, 1), 1, 3), ""),
        "filter: nearest");
    use(
        "image_sample_lz dmask:0x1",
        Texture.of(ImageFormat.R8_UNORM, ImageType.LINE, 1).sized(4093, 1, 1),
        LINEAR + ", address: mirror-clamp-to-edge");
    finish(
        "extremes",
        "Integers too wide for halves, a flat 3D image, and one so wide that each bit of a coordinate counts.");

    for (SamplerDescriptor.Compare compare : SamplerDescriptor.Compare.values()) {
      use(
          "image_sample_c_lz dmask:0x1",
          DEPTHS,
          "compare: " + compare.name().toLowerCase(Locale.ROOT).replace('_', '-'));
    }
    use(
        "image_sample_c_lz",
        Texture.of(R16_UNORM, ImageType.PLANE_ARRAY, 1).sized(6, 5, 3),
        LINEAR + ", compare: less");
    use(
        "image_sample_c_lz dmask:0x1",
        DEPTHS,
        LINEAR + ", compare: greater, address: clamp-to-border, border: opaque-white");
    use("image_sample_c_lz dmask:0x1", Texture.of(R32_SFLOAT, ImageType.CUBE, 1), "compare: less");
    use("image_sample_c_lz", COLOURS, "compare: always");
    finish("comparisons", "Each texel is compared with the reference value before the filter.");
  }

  private void forms() {
    Opcodes.all().stream()
        .filter(opcode -> ImageInstruction.isModelled(opcode) && opcode.has(Role.SAMPLER))
        .filter(opcode -> !opcode.mnemonic().equals("image_get_lod"))
        .forEach(
            opcode ->
                use(
                    opcode.mnemonic() + (opcode.has(Trait.GATHER) ? "" : " dmask:0x1"),
                    DEPTHS.sized(8, 8, 1),
                    opcode.has(Trait.COMPARE) ? "compare: less" : "filter: nearest"));
    finish("forms", "Each form of sample and gather finds its values in the address.");
  }

  private void use(String instruction, Texture texture) {
    use(instruction, texture, "");
  }

  private void use(String instruction, Texture texture, String sampler) {
    uses.add(new Use(instruction, texture, sampler));
  }

  /** Makes cases of the instructions so far; the second of several has waves of 64. */
  private void finish(String name, String about) {
    int count = (uses.size() + MOST_PARTS - 1) / MOST_PARTS;
    for (int index = 0; index < count; index++) {
      ImageCase made = new ImageCase(about, index == 1 ? 64 : 32, name.hashCode() + index);
      uses.subList(index * uses.size() / count, (index + 1) * uses.size() / count)
          .forEach(use -> made.add(use.instruction, use.texture, use.sampler));
      cases.put("images/" + name + (count == 1 ? "" : "-" + (index + 1)), made.text());
    }
    uses.clear();
  }
}
