package dev.gpudiff.isa;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One pass over a source's labels, directives and instructions. */
final class AssemblyPass {
  private static final Pattern LABEL = Pattern.compile("([\\w.$]+)\\s*:");
  private static final Pattern ASSIGNMENT = Pattern.compile("([A-Za-z_.$][\\w.$]*)\\s*=(?!=)");

  /** Directives that only describe an object file. */
  private static final Set<String> IGNORED =
      Set.of(
          ".text",
          ".section",
          ".rodata",
          ".globl",
          ".global",
          ".local",
          ".weak",
          ".hidden",
          ".protected",
          ".type",
          ".size",
          ".file",
          ".loc",
          ".ident",
          ".addrsig",
          ".addrsig_sym",
          ".amdgcn_target",
          ".amdhsa_code_object_version");

  /** Blocks that only describe an object file, each with the directive that ends it. */
  private static final Map<String, String> IGNORED_BLOCKS =
      Map.of(
          ".amdhsa_kernel", ".end_amdhsa_kernel",
          ".amdgpu_metadata", ".end_amdgpu_metadata",
          ".amdgpu_pal_metadata", ".end_amdgpu_pal_metadata",
          ".amd_kernel_code_t", ".end_amd_kernel_code_t");

  private static final int MOST_REPEATS = 1 << 20;
  private static final int DEEPEST_REPEAT = 32;

  /** A longer line counts as several towards {@link #MOST_REPEATS}. */
  private static final int USUAL_LINE = 128;

  private final Arch arch;
  private final int waveSize;
  private final Symbols symbols;
  private final Output output = new Output();
  private long repeats;

  AssemblyPass(Arch arch, int waveSize, Symbols symbols) {
    this.arch = arch;
    this.waveSize = waveSize;
    this.symbols = symbols;
  }

  int[] run(List<Statement> statements) {
    block(statements, 0);
    return output.words();
  }

  private void block(List<Statement> statements, int depth) {
    for (int index = 0; index < statements.size(); index++) {
      Cursor cursor = new Cursor(statements.get(index), symbols);
      symbols.moveTo(output.size());
      for (Matcher label = cursor.match(LABEL); label != null; label = cursor.match(LABEL)) {
        symbols.label(label.group(1), cursor);
      }
      Matcher assignment = cursor.match(ASSIGNMENT);
      if (assignment != null) {
        assign(assignment.group(1), cursor);
      } else if (cursor.peek() == '.') {
        index += directive(cursor, statements.subList(index + 1, statements.size()), depth);
      } else if (!cursor.atEnd()) {
        int[] words = Mnemonic.read(cursor, arch).assemble(cursor, arch, waveSize);
        output.instruction(
            Listing.faithful(words, statements.get(index), new Decoder(arch, waveSize)), cursor);
      }
    }
  }

  /** Carries out a directive, and returns how many of the following statements belong to it. */
  private int directive(Cursor cursor, List<Statement> following, int depth) {
    String name = cursor.keyword();
    String end = IGNORED_BLOCKS.get(name);
    if (end != null) {
      return length(name, end, cursor, following) + 1;
    } else if (name.equals(".rept")) {
      List<Statement> body = following.subList(0, length(name, ".endr", cursor, following));
      repeat(cursor, body, depth + 1);
      return body.size() + 1;
    } else if (name.equals(".set") || name.equals(".equ")) {
      String symbol = cursor.name();
      if (symbol.isEmpty()) {
        throw cursor.expected("a name");
      }
      cursor.expect(",");
      assign(symbol, cursor);
    } else if (!IGNORED.contains(name) && !name.startsWith(".cfi_")) {
      output.directive(name, cursor);
    }
    return 0;
  }

  private void assign(String name, Cursor cursor) {
    symbols.set(name, Expression.read(cursor));
    cursor.expectEnd();
  }

  private void repeat(Cursor cursor, List<Statement> body, int depth) {
    int count = cursor.integer("the count", 0, MOST_REPEATS);
    cursor.expectEnd();
    int lines = body.stream().mapToInt(line -> 1 + line.whole().length() / USUAL_LINE).sum();
    repeats += (long) Math.max(count, 1) * (1 + lines);
    if (repeats > MOST_REPEATS || depth > DEEPEST_REPEAT) {
      throw cursor.error("this .rept expands to too many lines");
    }
    for (int turn = 0; turn < count; turn++) {
      block(body, depth);
    }
  }

  /** Returns how many statements come before the one that ends a block. */
  private int length(String start, String end, Cursor opening, List<Statement> following) {
    int open = 1;
    for (int index = 0; index < following.size(); index++) {
      String first = new Cursor(following.get(index), symbols).keyword();
      open += first.equals(start) ? 1 : first.equals(end) ? -1 : 0;
      if (open == 0) {
        return index;
      }
    }
    throw opening.error(start + " has no " + end);
  }
}
