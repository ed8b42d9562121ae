package dev.gpudiff.isa;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.charset.CodingErrorAction;
import java.util.Objects;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;

/** Turns the bytes of users' files, and of outside recompilers, into text. */
public final class Unicode {
  private Unicode() {}

  /**
   * Reads UTF-8, or the encoding that a byte order mark names. It waits for the first four bytes.
   *
   * @param onMalformed what becomes of bytes that are not of that encoding
   */
  public static Reader reader(InputStream bytes, CodingErrorAction onMalformed) throws IOException {
    BOMInputStream unmarked =
        BOMInputStream.builder()
            .setInputStream(bytes)
            .setByteOrderMarks(
                ByteOrderMark.UTF_8,
                ByteOrderMark.UTF_16LE,
                ByteOrderMark.UTF_16BE,
                ByteOrderMark.UTF_32LE,
                ByteOrderMark.UTF_32BE)
            .get();
    Charset charset =
        Charset.forName(Objects.requireNonNullElse(unmarked.getBOMCharsetName(), "UTF-8"));
    return new InputStreamReader(unmarked, charset.newDecoder().onMalformedInput(onMalformed));
  }
}
