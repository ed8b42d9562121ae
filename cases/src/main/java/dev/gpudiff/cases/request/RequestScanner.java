package dev.gpudiff.cases.request;

import dev.gpudiff.cases.InputFiles;
import dev.gpudiff.cases.Limits;
import java.nio.file.Path;
import java.util.Base64;

/**
 * Finds the requests in a dump or a log. Each is a run of base64 with a known start, which may have
 * been wrapped over several lines. A log may be of any length, and need not be Unicode throughout.
 */
public final class RequestScanner {
  private static final String START = "NVNQQ";
  private static final String MARKER = "RecompileRequest:";
  private static final int LONGEST = (Limits.REQUEST_BYTES / 3 + 1) * 4;

  /** Hears what is found, each with the line where it starts. */
  public interface Listener {
    void found(Request request, int line);

    void refused(String reason, int line);
  }

  private final Listener listener;
  private final StringBuilder pending = new StringBuilder();
  private int firstLineLength;
  private int startLine;
  private int markerLine;
  private int line;

  private RequestScanner(Listener listener) {
    this.listener = listener;
  }

  /**
   * Reads a file to its end.
   *
   * @throws InputException if it cannot be read
   */
  public static void scan(Path file, Listener listener) {
    RequestScanner scanner = new RequestScanner(listener);
    InputFiles.lines(file, 2 * LONGEST, scanner::take);
    scanner.finishRequest();
    scanner.finishMarker();
  }

  private void take(String whole) {
    line++;
    String text = whole.strip();
    if (text.isEmpty()) {
      return;
    }
    if (continues(text)) {
      pending.append(text, 0, Math.min(text.length(), Math.max(0, LONGEST + 1 - pending.length())));
      return;
    }
    finishRequest();
    int start = text.indexOf(START);
    if (start < 0) {
      finishMarker();
      markerLine = text.endsWith(MARKER) ? line : 0;
    }
    for (; start >= 0; start = text.indexOf(START, start + firstLineLength)) {
      finishRequest();
      markerLine = 0;
      startLine = line;
      pending.append(text, start, endOfBase64(text, start));
      firstLineLength = pending.length();
    }
  }

  private boolean continues(String text) {
    return !pending.isEmpty()
        && !text.startsWith(START)
        && endOfBase64(text, 0) == text.length()
        && (pending.charAt(pending.length() - 1) != '=' || text.equals("="));
  }

  private void finishMarker() {
    if (markerLine > 0) {
      listener.refused("no request follows '" + MARKER + "'", markerLine);
    }
    markerLine = 0;
  }

  private void finishRequest() {
    if (pending.isEmpty()) {
      return;
    }
    String base64 = pending.toString();
    pending.setLength(0);
    try {
      listener.found(RequestReader.read(decode(base64)), startLine);
    } catch (RequestException e) {
      listener.refused(String.valueOf(e.getMessage()), startLine);
    }
  }

  /** What is cut short is decoded as far as it goes, so that the reader can say where it ends. */
  private static byte[] decode(String base64) {
    if (base64.length() > LONGEST) {
      throw new RequestException("it is larger than " + (Limits.REQUEST_BYTES >> 20) + " MiB");
    }
    int length = base64.contains("=") ? base64.indexOf('=') : base64.length();
    return Base64.getDecoder().decode(base64.substring(0, length % 4 == 1 ? length - 1 : length));
  }

  private static int endOfBase64(String text, int start) {
    int end = start;
    while (end < text.length() && isDigit(text.charAt(end))) {
      end++;
    }
    while (end < text.length() && text.charAt(end) == '=') {
      end++;
    }
    return end;
  }

  private static boolean isDigit(char character) {
    return character < 0x80
        && (Character.isLetterOrDigit(character) || character == '+' || character == '/');
  }
}
