package dev.gpudiff.harness.device.radv;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The SGPRs that ACO's {@code p_startpgm} defines. It does not say what they hold.
 *
 * @param live for each from {@code s0} upward, whether the code reads it
 * @param readsTriple whether three are defined, and read, as one; only the group counts can be
 * @param addresses how many are widened to an address
 */
record EntryRegisters(List<Boolean> live, boolean readsTriple, int addresses) {
  private static final Pattern SCALAR =
      Pattern.compile("s([123]): (\\(kill\\))?(%\\d+):s\\[(\\d+)(?:-\\d+)?]");
  private static final Pattern LOCAL_IDS = Pattern.compile("v3: (\\(kill\\))?%\\d+:v\\[0-2]");

  /** Reads them from the ACO IR. */
  static EntryRegisters of(String ir) throws RadvException {
    int end = ir.indexOf(" = p_startpgm");
    if (end < 0) {
      throw RadvException.notUnderstood("the ACO IR has no p_startpgm");
    }
    String line = ir.substring(ir.lastIndexOf('\n', end) + 1, end).strip();
    List<String> definitions = List.of(line.split(", +"));
    List<Boolean> live = new ArrayList<>();
    boolean readsTriple = false;
    int addresses = 0;
    for (String definition : definitions.subList(0, definitions.size() - 1)) {
      Matcher scalar = SCALAR.matcher(definition);
      if (!scalar.matches() || !scalar.group(4).equals(Integer.toString(live.size()))) {
        throw RadvException.notUnderstood("the entry register '" + definition + "'");
      }
      int size = Integer.parseInt(scalar.group(1));
      boolean isRead = scalar.group(2) == null;
      live.addAll(Collections.nCopies(size, isRead));
      readsTriple |= size == 3 && isRead;
      addresses += isRead && ir.contains(scalar.group(3) + ", 0xffff8000\n") ? 1 : 0;
    }
    if (!LOCAL_IDS.matcher(definitions.get(definitions.size() - 1)).matches()) {
      throw RadvException.notUnderstood("the local ids are not in v0 to v2: " + line);
    }
    return new EntryRegisters(live, readsTriple, addresses);
  }
}
