package dev.gpudiff.protocol.json;

import dev.gpudiff.isa.Unicode;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.charset.CodingErrorAction;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads lines of a bounded length: UTF-8, or the encoding that a byte order mark names. */
public final class LineReader {
  private final InputStream bytes;
  private final int mostCharacters;
  private final char[] buffer = new char[1 << 14];
  private @Nullable Reader text;
  private int next;
  private int end;

  public LineReader(InputStream bytes, int mostCharacters) {
    this.bytes = bytes;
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
      text = Unicode.reader(bytes, CodingErrorAction.REPLACE);
    }
    next = 0;
    end = text.read(buffer);
    return end > 0;
  }
}
