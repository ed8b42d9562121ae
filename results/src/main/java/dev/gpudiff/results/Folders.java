package dev.gpudiff.results;

import java.io.File;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Cuts the folders from the absolute paths in text, since any may be named after its owner. Only a
 * file's own name stays: {@code /srv/my work/rc.py} becomes {@code .../rc.py}.
 *
 * <p>Text does not say where a path with spaces ends. Words that lead up to another slash are taken
 * for a folder's name, because cutting too much does less harm than cutting too little.
 *
 * @param isFolder settles what the text leaves open, for the paths of one machine
 */
public record Folders(Predicate<String> isFolder) {
  /** Goes by the text alone, and so in the same way on every machine. */
  public static final Folders ANYWHERE = new Folders(path -> false);

  /** Asks the file system too, but not about a network's shares, which can take minutes. */
  public static final Folders HERE =
      new Folders(path -> !path.matches("(?s)[/\\\\]{2}.*") && new File(path).isDirectory());

  private static final int LONGEST_NAME = 255;

  /** A path starts where no word goes on, or after an option, a colour's code or an escape. */
  private static final Pattern ROOT =
      Pattern.compile(
          """
          (?: (?<![\\p{L}\\p{N}_.)\\]}*%/\\\\]) (?<!http:|https:)
            | (?<=(?<![\\w:-])-[A-Za-z]{1,12}) | (?<=\\[[\\d;]{0,12}m) | (?<=\\\\[nt]) )
          (?: (?:[A-Za-z]:|~[\\w.-]*|\\.{3}) [/\\\\]+ | /+ | \\\\{2,}(?:[?.]\\\\[A-Za-z]:\\\\)? )
          | (?<=[A-Za-z]:) \\\\+ | (?<=\\.\\.) [/\\\\](?i:home|users)[/\\\\]
          """,
          Pattern.COMMENTS);

  private static final String WORD = "(?:[^\\s\"',;:<>|/\\\\]|(?<=\\p{L})'(?=\\p{L}))++";
  private static final String FILE_TYPES =
      "py|sh|jar|exe|dll|so|json|yaml|yml|spv|req|comp|c|cc|cpp|h|cs|rs|txt|log|md";

  /** The words of a folder's name do not go on past a file's name, or into an option. */
  private static final Pattern NAME =
      Pattern.compile(
          WORD + "(?:(?<!\\.(?:" + FILE_TYPES + ")) ++(?!--?\\w|[.~]++\\z)" + WORD + "){0,7}");

  private static final Pattern ONE_WORD = Pattern.compile(WORD);
  private static final Pattern PERSON = Pattern.compile(WORD + "(?: \\p{Lu}[\\p{L}.]*)*+");
  private static final Pattern BEFORE_PERSON =
      Pattern.compile("(?is).*[/\\\\](home|users)[/\\\\]+");
  private static final Pattern BEFORE_FOLDER = Pattern.compile("(?s).*-(I|L|isystem|iquote)");
  private static final Pattern END_OF_NAME = Pattern.compile("[/\\\\]+|[\\r\\n]|\\z");

  /** Returns text without the folders. */
  public String cutFrom(String text) {
    if (text.indexOf('/') < 0 && text.indexOf('\\') < 0) {
      return text;
    }
    StringBuilder clean = new StringBuilder();
    int done = 0;
    for (Matcher root = ROOT.matcher(text); root.find(done); ) {
      int start = root.start();
      int last = afterFolders(text, start, root.end());
      int end = afterLastFolder(text, start, last);
      clean.append(text, done, start);
      if (end > last) {
        clean.append("...");
      } else if (last > start + 1) {
        clean.append("...").append(text.charAt(last - 1));
      } else {
        clean.append(text, start, last);
      }
      done = end;
    }
    return clean.append(text, done, text.length()).toString();
  }

  /** Returns where the last part of a path starts. */
  private int afterFolders(String text, int start, int afterRoot) {
    int at = afterRoot;
    for (Matcher end = END_OF_NAME.matcher(text); end.find(at); at = end.end()) {
      boolean goesOn =
          end.group().matches("[/\\\\]+")
              && end.start() - at <= LONGEST_NAME
              && (NAME.matcher(text.substring(at, end.start())).matches()
                  || isFolder.test(text.substring(start, end.start())));
      if (!goesOn) {
        break;
      }
    }
    return at;
  }

  /** Returns where the last part ends if that is a folder too, and else where it starts. */
  private int afterLastFolder(String text, int start, int last) {
    Matcher limit = END_OF_NAME.matcher(text);
    int most = Math.min(last + LONGEST_NAME, limit.find(last) ? limit.start() : last);
    for (int end = most; end > last; end--) {
      boolean endsWord = end == text.length() || " \t\r\n\"',;:)]".indexOf(text.charAt(end)) >= 0;
      if (endsWord && isFolder.test(text.substring(start, end))) {
        return end;
      }
    }
    boolean isPerson = BEFORE_PERSON.matcher(text.substring(start, last)).matches();
    Matcher name = (isPerson ? PERSON : ONE_WORD).matcher(text).region(last, text.length());
    boolean named =
        isPerson || BEFORE_FOLDER.matcher(text.substring(Math.max(0, start - 8), start)).matches();
    return named && name.lookingAt() ? name.end() : last;
  }
}
