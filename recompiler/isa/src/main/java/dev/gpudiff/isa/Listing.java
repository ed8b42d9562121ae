package dev.gpudiff.isa;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Turns what llvm-objdump prints around instructions into assembly. Other lines pass through. */
final class Listing {
  private static final Pattern HEADING =
      Pattern.compile("\\s*(\\S+:\\s+file format \\S+|Disassembly of section \\S+:)\\s*");
  private static final Pattern LABEL =
      Pattern.compile("\\s*(?:(\\p{XDigit}{1,16}) )?<([^>]+)>:\\s*");
  private static final Pattern ADDRESS =
      Pattern.compile("// (\\p{XDigit}{1,16}):((?: \\p{XDigit}{8}){1,5})");

  private Listing() {}

  /** Returns a line for each line. */
  static List<String> rewrite(List<String> listing) {
    List<String> lines = new ArrayList<>(listing.size());
    for (int index = 0; index < listing.size(); index++) {
      String line = listing.get(index);
      Matcher label = LABEL.matcher(line);
      if (label.matches()) {
        lines.add(label.group(2) + ":");
      } else if (line.strip().equals("...") && index > 0) {
        lines.add(".zero " + gap(listing.get(index - 1), listing.subList(index, listing.size())));
      } else {
        lines.add(HEADING.matcher(line).matches() ? "" : line);
      }
    }
    return lines;
  }

  /**
   * Returns the words in a listing's comment in place of the assembled ones, if the text is still
   * theirs. A literal -1 is printed like the inline constant, and dropping its dword would move
   * every branch target after it.
   */
  static int[] faithful(int[] assembled, Statement statement, Decoder decoder) {
    Matcher comment = ADDRESS.matcher(statement.whole());
    if (!comment.find()) {
      return assembled;
    }
    int[] listed =
        Arrays.stream(comment.group(2).strip().split(" ", -1))
            .mapToInt(word -> Integer.parseUnsignedInt(word, 16))
            .toArray();
    try {
      Instruction instruction = decoder.decode(listed, 0);
      return instruction.size() == 4 * listed.length
              && Printer.print(instruction).equals(statement.text())
          ? listed
          : assembled;
    } catch (DecodeException e) {
      return assembled;
    }
  }

  /** Returns how many zero bytes an ellipsis stands for, by the addresses around it. */
  private static long gap(String before, List<String> after) {
    Matcher last = ADDRESS.matcher(before);
    if (last.find()) {
      long end = Long.parseUnsignedLong(last.group(1), 16) + last.group(2).length() / 9 * 4L;
      for (String line : after) {
        Matcher next = ADDRESS.matcher(line);
        if (next.find()) {
          return Long.parseUnsignedLong(next.group(1), 16) - end;
        }
      }
    }
    return 0;
  }
}
