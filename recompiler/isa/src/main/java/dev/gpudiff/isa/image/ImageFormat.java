package dev.gpudiff.isa.image;

import static dev.gpudiff.isa.image.NumericKind.SFLOAT;
import static dev.gpudiff.isa.image.NumericKind.SINT;
import static dev.gpudiff.isa.image.NumericKind.SNORM;
import static dev.gpudiff.isa.image.NumericKind.SRGB;
import static dev.gpudiff.isa.image.NumericKind.SSCALED;
import static dev.gpudiff.isa.image.NumericKind.UFLOAT;
import static dev.gpudiff.isa.image.NumericKind.UINT;
import static dev.gpudiff.isa.image.NumericKind.UNORM;
import static dev.gpudiff.isa.image.NumericKind.USCALED;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The Vulkan formats that hold the guest's texels, by their names without {@code VK_FORMAT_}. A row
 * gives the {@code VkFormat}, the guest's number for the same bits, and the channels from bit 0.
 */
public enum ImageFormat {
  R8_UNORM(9, 1, UNORM, "R8"),
  R8_SNORM(10, 2, SNORM, "R8"),
  R8_USCALED(11, 3, USCALED, "R8"),
  R8_SSCALED(12, 4, SSCALED, "R8"),
  R8_UINT(13, 5, UINT, "R8"),
  R8_SINT(14, 6, SINT, "R8"),
  R8_SRGB(15, 128, SRGB, "R8"),
  R8G8_UNORM(16, 14, UNORM, "R8 G8"),
  R8G8_SNORM(17, 15, SNORM, "R8 G8"),
  R8G8_USCALED(18, 16, USCALED, "R8 G8"),
  R8G8_SSCALED(19, 17, SSCALED, "R8 G8"),
  R8G8_UINT(20, 18, UINT, "R8 G8"),
  R8G8_SINT(21, 19, SINT, "R8 G8"),
  R8G8_SRGB(22, 129, SRGB, "R8 G8"),
  R8G8B8A8_UNORM(37, 56, UNORM, "R8 G8 B8 A8"),
  R8G8B8A8_SNORM(38, 57, SNORM, "R8 G8 B8 A8"),
  R8G8B8A8_USCALED(39, 58, USCALED, "R8 G8 B8 A8"),
  R8G8B8A8_SSCALED(40, 59, SSCALED, "R8 G8 B8 A8"),
  R8G8B8A8_UINT(41, 60, UINT, "R8 G8 B8 A8"),
  R8G8B8A8_SINT(42, 61, SINT, "R8 G8 B8 A8"),
  R8G8B8A8_SRGB(43, 130, SRGB, "R8 G8 B8 A8"),
  B8G8R8A8_UNORM(44, 56, UNORM, "B8 G8 R8 A8"),
  B8G8R8A8_SNORM(45, 57, SNORM, "B8 G8 R8 A8"),
  B8G8R8A8_USCALED(46, 58, USCALED, "B8 G8 R8 A8"),
  B8G8R8A8_SSCALED(47, 59, SSCALED, "B8 G8 R8 A8"),
  B8G8R8A8_UINT(48, 60, UINT, "B8 G8 R8 A8"),
  B8G8R8A8_SINT(49, 61, SINT, "B8 G8 R8 A8"),
  B8G8R8A8_SRGB(50, 130, SRGB, "B8 G8 R8 A8"),
  A8B8G8R8_UNORM_PACK32(51, 56, UNORM, "R8 G8 B8 A8"),
  A8B8G8R8_SNORM_PACK32(52, 57, SNORM, "R8 G8 B8 A8"),
  A8B8G8R8_USCALED_PACK32(53, 58, USCALED, "R8 G8 B8 A8"),
  A8B8G8R8_SSCALED_PACK32(54, 59, SSCALED, "R8 G8 B8 A8"),
  A8B8G8R8_UINT_PACK32(55, 60, UINT, "R8 G8 B8 A8"),
  A8B8G8R8_SINT_PACK32(56, 61, SINT, "R8 G8 B8 A8"),
  A8B8G8R8_SRGB_PACK32(57, 130, SRGB, "R8 G8 B8 A8"),
  A2B10G10R10_UNORM_PACK32(64, 50, UNORM, "R10 G10 B10 A2"),
  A2B10G10R10_SNORM_PACK32(65, 51, SNORM, "R10 G10 B10 A2"),
  A2B10G10R10_USCALED_PACK32(66, 52, USCALED, "R10 G10 B10 A2"),
  A2B10G10R10_SSCALED_PACK32(67, 53, SSCALED, "R10 G10 B10 A2"),
  A2B10G10R10_UINT_PACK32(68, 54, UINT, "R10 G10 B10 A2"),
  A2B10G10R10_SINT_PACK32(69, 55, SINT, "R10 G10 B10 A2"),
  A2R10G10B10_UNORM_PACK32(58, 50, UNORM, "B10 G10 R10 A2"),
  A2R10G10B10_SNORM_PACK32(59, 51, SNORM, "B10 G10 R10 A2"),
  A2R10G10B10_USCALED_PACK32(60, 52, USCALED, "B10 G10 R10 A2"),
  A2R10G10B10_SSCALED_PACK32(61, 53, SSCALED, "B10 G10 R10 A2"),
  A2R10G10B10_UINT_PACK32(62, 54, UINT, "B10 G10 R10 A2"),
  A2R10G10B10_SINT_PACK32(63, 55, SINT, "B10 G10 R10 A2"),
  R16_UNORM(70, 7, UNORM, "R16"),
  R16_SNORM(71, 8, SNORM, "R16"),
  R16_USCALED(72, 9, USCALED, "R16"),
  R16_SSCALED(73, 10, SSCALED, "R16"),
  R16_UINT(74, 11, UINT, "R16"),
  R16_SINT(75, 12, SINT, "R16"),
  R16_SFLOAT(76, 13, SFLOAT, "R16"),
  R16G16_UNORM(77, 23, UNORM, "R16 G16"),
  R16G16_SNORM(78, 24, SNORM, "R16 G16"),
  R16G16_USCALED(79, 25, USCALED, "R16 G16"),
  R16G16_SSCALED(80, 26, SSCALED, "R16 G16"),
  R16G16_UINT(81, 27, UINT, "R16 G16"),
  R16G16_SINT(82, 28, SINT, "R16 G16"),
  R16G16_SFLOAT(83, 29, SFLOAT, "R16 G16"),
  R16G16B16A16_UNORM(91, 65, UNORM, "R16 G16 B16 A16"),
  R16G16B16A16_SNORM(92, 66, SNORM, "R16 G16 B16 A16"),
  R16G16B16A16_USCALED(93, 67, USCALED, "R16 G16 B16 A16"),
  R16G16B16A16_SSCALED(94, 68, SSCALED, "R16 G16 B16 A16"),
  R16G16B16A16_UINT(95, 69, UINT, "R16 G16 B16 A16"),
  R16G16B16A16_SINT(96, 70, SINT, "R16 G16 B16 A16"),
  R16G16B16A16_SFLOAT(97, 71, SFLOAT, "R16 G16 B16 A16"),
  R32_UINT(98, 20, UINT, "R32"),
  R32_SINT(99, 21, SINT, "R32"),
  R32_SFLOAT(100, 22, SFLOAT, "R32"),
  R32G32_UINT(101, 62, UINT, "R32 G32"),
  R32G32_SINT(102, 63, SINT, "R32 G32"),
  R32G32_SFLOAT(103, 64, SFLOAT, "R32 G32"),
  R32G32B32_UINT(104, 72, UINT, "R32 G32 B32"),
  R32G32B32_SINT(105, 73, SINT, "R32 G32 B32"),
  R32G32B32_SFLOAT(106, 74, SFLOAT, "R32 G32 B32"),
  R32G32B32A32_UINT(107, 75, UINT, "R32 G32 B32 A32"),
  R32G32B32A32_SINT(108, 76, SINT, "R32 G32 B32 A32"),
  R32G32B32A32_SFLOAT(109, 77, SFLOAT, "R32 G32 B32 A32"),
  B10G11R11_UFLOAT_PACK32(122, 36, UFLOAT, "R11 G11 B10"),
  B10G11R11_UINT_PACK32(0, 34, UINT, "R11 G11 B10"),
  E5B9G9R9_UFLOAT_PACK32(123, 132, UFLOAT, "R9 G9 B9 E5"),
  B5G6R5_UNORM_PACK16(5, 133, UNORM, "R5 G6 B5"),
  R5G6B5_UNORM_PACK16(4, 133, UNORM, "B5 G6 R5"),
  A1R5G5B5_UNORM_PACK16(8, 134, UNORM, "B5 G5 R5 A1"),
  R5G5B5A1_UNORM_PACK16(6, 135, UNORM, "A1 B5 G5 R5"),
  B5G5R5A1_UNORM_PACK16(7, 135, UNORM, "A1 R5 G5 B5"),
  B4G4R4A4_UNORM_PACK16(3, 136, UNORM, "A4 R4 G4 B4"),
  R4G4B4A4_UNORM_PACK16(2, 136, UNORM, "A4 B4 G4 R4"),
  R4G4_UNORM_PACK8(1, 137, UNORM, "G4 R4"),
  D16_UNORM(124, 7, UNORM, "D16"),
  D32_SFLOAT(126, 22, SFLOAT, "D32"),
  BC1_RGBA_UNORM_BLOCK(133, 169, UNORM, "RGBA", 8),
  BC1_RGBA_SRGB_BLOCK(134, 170, SRGB, "RGBA", 8),
  BC2_UNORM_BLOCK(135, 171, UNORM, "RGBA", 16),
  BC2_SRGB_BLOCK(136, 172, SRGB, "RGBA", 16),
  BC3_UNORM_BLOCK(137, 173, UNORM, "RGBA", 16),
  BC3_SRGB_BLOCK(138, 174, SRGB, "RGBA", 16),
  BC4_UNORM_BLOCK(139, 175, UNORM, "R", 8),
  BC4_SNORM_BLOCK(140, 176, SNORM, "R", 8),
  BC5_UNORM_BLOCK(141, 177, UNORM, "RG", 16),
  BC5_SNORM_BLOCK(142, 178, SNORM, "RG", 16),
  BC6H_UFLOAT_BLOCK(143, 179, UFLOAT, "RGB", 16),
  BC6H_SFLOAT_BLOCK(144, 180, SFLOAT, "RGB", 16),
  BC7_UNORM_BLOCK(145, 181, UNORM, "RGBA", 16),
  BC7_SRGB_BLOCK(146, 182, SRGB, "RGBA", 16);

  /** By SPIR-V's {@code Image Format}, from 1. */
  private static final List<ImageFormat> BY_SPIRV =
      Stream.of(
              """
              R32G32B32A32_SFLOAT R16G16B16A16_SFLOAT R32_SFLOAT R8G8B8A8_UNORM R8G8B8A8_SNORM
              R32G32_SFLOAT R16G16_SFLOAT B10G11R11_UFLOAT_PACK32 R16_SFLOAT R16G16B16A16_UNORM
              A2B10G10R10_UNORM_PACK32 R16G16_UNORM R8G8_UNORM R16_UNORM R8_UNORM
              R16G16B16A16_SNORM R16G16_SNORM R8G8_SNORM R16_SNORM R8_SNORM
              R32G32B32A32_SINT R16G16B16A16_SINT R8G8B8A8_SINT R32_SINT R32G32_SINT
              R16G16_SINT R8G8_SINT R16_SINT R8_SINT R32G32B32A32_UINT
              R16G16B16A16_UINT R8G8B8A8_UINT R32_UINT A2B10G10R10_UINT_PACK32 R32G32_UINT
              R16G16_UINT R8G8_UINT R16_UINT R8_UINT
              """
                  .split("\\s+"))
          .map(ImageFormat::valueOf)
          .toList();

  /** The side of a compressed block, in texels. */
  private static final int BLOCK = 4;

  /**
   * Some bits of a texel.
   *
   * @param name R, G, B or A; D for depth; E for an exponent that the others share
   * @param shift its lowest bit in the texel; 0, like {@code bits}, in a compressed format
   */
  public record Channel(char name, int shift, int bits) {}

  private final int vulkanNumber;
  private final int guestNumber;
  private final NumericKind kind;

  @SuppressWarnings("ImmutableEnumChecker") // The list is unmodifiable.
  private final List<Channel> channels;

  private final int bytes;

  ImageFormat(int vulkanNumber, int guestNumber, NumericKind kind, String layout) {
    List<Channel> parsed = new ArrayList<>();
    int shift = 0;
    for (String channel : layout.split(" ", -1)) {
      int bits = Integer.parseInt(channel.substring(1));
      parsed.add(new Channel(channel.charAt(0), shift, bits));
      shift += bits;
    }
    this.vulkanNumber = vulkanNumber;
    this.guestNumber = guestNumber;
    this.kind = kind;
    channels = List.copyOf(parsed);
    bytes = shift / Byte.SIZE;
  }

  ImageFormat(int vulkanNumber, int guestNumber, NumericKind kind, String names, int blockBytes) {
    this.vulkanNumber = vulkanNumber;
    this.guestNumber = guestNumber;
    this.kind = kind;
    channels = names.chars().mapToObj(name -> new Channel((char) name, 0, 0)).toList();
    bytes = blockBytes;
  }

  /** Returns the format with this name, which lacks {@code VK_FORMAT_}. */
  public static Optional<ImageFormat> named(String name) {
    return Arrays.stream(values()).filter(format -> format.name().equals(name)).findFirst();
  }

  /** Returns the first format that holds the bits of a descriptor's format. */
  public static Optional<ImageFormat> ofGuest(int number) {
    return Arrays.stream(values()).filter(format -> format.guestNumber == number).findFirst();
  }

  /** Returns the format that a SPIR-V {@code Image Format} names. */
  public static Optional<ImageFormat> ofSpirv(int number) {
    return BY_SPIRV.stream().filter(format -> format.spirvNumber() == number).findFirst();
  }

  /** Returns its SPIR-V {@code Image Format}, which is 0 if a storage image cannot declare it. */
  public int spirvNumber() {
    return BY_SPIRV.indexOf(this) + 1;
  }

  /** Returns its {@code VkFormat}. */
  public int vulkanNumber() {
    return vulkanNumber;
  }

  /** Returns false for one that games use and Vulkan lacks, whose texels are bound as bits. */
  public boolean isInVulkan() {
    return vulkanNumber != 0;
  }

  /** Returns the FORMAT of a descriptor, whose x, y, z and w are {@link #channels} in order. */
  public int guestNumber() {
    return guestNumber;
  }

  public NumericKind kind() {
    return kind;
  }

  /** Returns the channels, from the lowest bits up. */
  public List<Channel> channels() {
    return channels;
  }

  /** Returns the size of a texel, or of a compressed block. */
  public int bytes() {
    return bytes;
  }

  public boolean isCompressed() {
    return channels.get(0).bits == 0;
  }

  public boolean isDepth() {
    return channels.get(0).name == 'D';
  }

  public boolean hasSharedExponent() {
    return this == E5B9G9R9_UFLOAT_PACK32;
  }

  /** Returns whether the guest ignores a store that would convert to it. */
  public boolean dropsStores() {
    return this == R4G4_UNORM_PACK8;
  }

  /** Returns whether the guest has images of it; texels of 12 bytes are only for buffers. */
  public boolean isForImages() {
    return Integer.bitCount(bytes) == 1;
  }

  /** Returns the width and height of a block in texels, which is 1 unless it is compressed. */
  public int blockSide() {
    return isCompressed() ? BLOCK : 1;
  }

  /** Returns the place among {@link #channels} of R, G, B or A (0 to 3), or -1. Depth is R. */
  public int placeOf(int colour) {
    for (int place = 0; place < channels.size(); place++) {
      char name = channels.get(place).name;
      if ((name == 'D' ? 'R' : name) == "RGBA".charAt(colour)) {
        return place;
      }
    }
    return -1;
  }
}
