package dev.gpudiff.protocol.json;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads lines of a bounded length: UTF-8, or UTF-16 after a byte order mark. */
public final class LineReader {
  private final InputStream bytes;
  private final int mostCharacters;
  private final char[] buffer = new char[1 << 14];
  private @Nullable Reader text;
  private int next;
  private int end;

  public LineReader(InputStream bytes, int mostCharacters) {
    this.bytes = new BufferedInputStream(bytes);
    this.mostCharacters = mostCharacters;
  }

  /**
   * Returns the next line that is not blank, or nothing at the end of the stream.
   *
   * @throws ProtocolException as soon as a line is too long
   */
  public Optional<String> next() throws IOException {
    StringBuilder line = new StringBuilder();
    int length = 0;
    while (next < end || fill()) {
      char character = buffer[next++];
      if (character == '\n' && !line.isEmpty()) {
        break;
      }
      if (++length > mostCharacters) {
        throw new ProtocolException("a line is longer than " + mostCharacters + " characters");
      }
      if (!line.isEmpty() || !Character.isWhitespace(character) && character != '\ufeff') {
        line.append(character);
      }
    }
    return line.isEmpty() ? Optional.empty() : Optional.of(line.toString().strip());
  }

  private boolean fill() throws IOException {
    if (text == null) {
      bytes.mark(1);
      boolean isWide = bytes.read() >= 0xfe;
      bytes.reset();
      text =
          new InputStreamReader(bytes, isWide ? StandardCharsets.UTF_16 : StandardCharsets.UTF_8);
    }
    next = 0;
    end = text.read(buffer);
    return end > 0;
  }
}
