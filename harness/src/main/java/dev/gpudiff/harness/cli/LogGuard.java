package dev.gpudiff.harness.cli;

import java.io.IOException;
import java.io.Writer;

/**
 * Keeps all output from being a command to a CI runner, whoever chose the text. GitHub obeys a line
 * that starts with {@code ::}, even after spaces, and {@code ##[} anywhere; Azure obeys {@code
 * ##vso[}. The last character of each is written as JSON's escape for it, so JSON keeps its value.
 */
final class LogGuard extends Writer {
  private static final String LINE_ENDS = "\n\r\f\u000b\u0085\u2028\u2029";
  private static final int REMEMBERED = "##vso".length();

  private final Writer out;
  private final StringBuilder recent = new StringBuilder();

  /** How many characters the line has after its leading spaces. */
  private long column;

  LogGuard(Writer out) {
    this.out = out;
  }

  @Override
  public void write(char[] text, int offset, int length) throws IOException {
    StringBuilder safe = new StringBuilder(length);
    for (int i = offset; i < offset + length; i++) {
      char next = text[i];
      if (completesCommand(next)) {
        safe.append("\\u%04x".formatted((int) next));
      } else {
        safe.append(next);
      }
      if (LINE_ENDS.indexOf(next) >= 0) {
        column = 0;
      } else if (column > 0 || next > ' ' && !Character.isSpaceChar(next)) {
        column++;
      }
      if (recent.append(next).length() > REMEMBERED) {
        recent.deleteCharAt(0);
      }
    }
    out.write(safe.toString());
  }

  private boolean completesCommand(char next) {
    return next == ':' && column == 1 && recent.toString().endsWith(":")
        || next == '[' && recent.toString().matches("(?is).*##(vso)?");
  }

  @Override
  public void flush() throws IOException {
    out.flush();
  }

  @Override
  public void close() throws IOException {
    out.close();
  }
}
