package dev.gpudiff.cases.format;

import dev.gpudiff.cases.InputFiles;
import dev.gpudiff.cases.Limits;
import dev.gpudiff.cases.yaml.Node;
import dev.gpudiff.isa.image.Image;
import dev.gpudiff.isa.image.ImageFormat;
import dev.gpudiff.isa.image.NumericKind;
import java.awt.image.BufferedImage;
import java.awt.image.IndexColorModel;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import javax.imageio.IIOException;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.jspecify.annotations.Nullable;

/** A picture file as the texels of an image. Its samples are taken as they are, with no gamma. */
final class Picture {
  private static final String NAMES = "(?is).*\\.(png|jpe?g|bmp|gif|tiff?)";
  private static final int ALPHA = 3;

  private final BufferedImage pixels;

  private Picture(BufferedImage pixels) {
    this.pixels = pixels;
  }

  /**
   * Returns the texels if a value names a picture file for a region that holds an image. The
   * picture has the rows of every slice and layer, from the top down; levels past the first are
   * zero.
   */
  static Optional<byte[]> texels(String key, Node node, Path folder, @Nullable Image image) {
    if (image == null || !key.equals("file") || !node.text().matches(NAMES)) {
      return Optional.empty();
    }
    NumericKind kind = image.format().kind();
    if (image.format().isCompressed()
        || !List.of(NumericKind.UNORM, NumericKind.SRGB, NumericKind.UINT).contains(kind)
        || image.format().channels().stream().anyMatch(channel -> channel.bits() > Short.SIZE)) {
      throw node.error(
          "a picture cannot fill a %s image; use a UNORM, SRGB or UINT format of up to 16 bits a channel, or a file of raw texels"
              .formatted(image.format()));
    }
    if (image.bytes() > Limits.MEMORY_BYTES) {
      throw node.error(AddressSpace.TOO_LARGE);
    }
    return Optional.of(
        read(node, Values.file(node, folder, InputFiles::memory), image).fill(image));
  }

  private static Picture read(Node node, byte[] file, Image image) {
    int height = image.size().y() * image.size().z() * image.layers();
    try (ImageInputStream in = new MemoryCacheImageInputStream(new ByteArrayInputStream(file))) {
      Iterator<ImageReader> readers = ImageIO.getImageReaders(in);
      if (!readers.hasNext()) {
        throw new IIOException("it is no PNG, JPEG, BMP, GIF or TIFF file");
      }
      ImageReader reader = readers.next();
      reader.setInput(in);
      if (reader.getWidth(0) != image.size().x() || reader.getHeight(0) != height) {
        throw node.error(
            "the picture has %d x %d pixels, but the image needs %d x %d"
                .formatted(reader.getWidth(0), reader.getHeight(0), image.size().x(), height));
      }
      return new Picture(reader.read(0));
    } catch (IOException | IllegalArgumentException | IndexOutOfBoundsException e) {
      throw node.error("the picture cannot be read: " + e.getMessage());
    }
  }

  private byte[] fill(Image image) {
    byte[] bytes = new byte[(int) image.bytes()];
    ImageFormat format = image.format();
    int rows = image.size().y();
    int slices = image.size().z();
    for (int row = 0; row < pixels.getHeight(); row++) {
      int at = (int) image.offsetOf(row / rows / slices, 0, 0, row % rows, row / rows % slices);
      for (int x = 0; x < pixels.getWidth(); x++) {
        long texel = 0;
        for (ImageFormat.Channel channel : format.channels()) {
          double value = sample(x, row, Math.max(0, "RGBA".indexOf(channel.name())));
          texel |= Math.round(value * ((1 << channel.bits()) - 1)) << channel.shift();
        }
        for (int index = 0; index < format.bytes(); index++) {
          bytes[at++] = (byte) (texel >>> Byte.SIZE * index);
        }
      }
    }
    return bytes;
  }

  /** Returns red, green, blue or alpha, from 0 to 1. Grey stands for all three colours. */
  private double sample(int x, int y, int colour) {
    if (pixels.getColorModel() instanceof IndexColorModel) {
      return (pixels.getRGB(x, y) >>> (colour == ALPHA ? 24 : 16 - Byte.SIZE * colour) & 0xff)
          / 255.0;
    }
    if (colour == ALPHA && !pixels.getColorModel().hasAlpha()) {
      return 1;
    }
    int colours = pixels.getColorModel().getNumColorComponents();
    int band = colour == ALPHA ? colours : Math.min(colour, colours - 1);
    return pixels.getRaster().getSample(x, y, band)
        / (Math.scalb(1.0, pixels.getColorModel().getComponentSize(band)) - 1);
  }
}
