package dev.gpudiff.cases.importer;

import dev.gpudiff.cases.InputException;
import dev.gpudiff.cases.importer.ImportReport.LeftOut;
import dev.gpudiff.cases.synthesis.Account;
import dev.gpudiff.cases.synthesis.Coverage;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Makes up the memory of many cases side by side, and stages them in order. */
final class MadeCases {
  private static final int BATCH = 4 * Runtime.getRuntime().availableProcessors();

  private record Order(String name, String place, Supplier<List<MadeCase>> maker) {}

  private final OutputFolder output;
  private final ImportProgress progress;
  private final List<Order> orders = new ArrayList<>();

  MadeCases(OutputFolder output, ImportProgress progress) {
    this.output = output;
    this.progress = progress;
  }

  /** Asks for a program's cases; a maker that throws leaves it out under the name of its place. */
  void add(String name, String place, Supplier<List<MadeCase>> maker) {
    orders.add(new Order(name, place, maker));
  }

  /**
   * Makes and stages all, and adds to what the import has to report so far.
   *
   * @throws InputException if the import has no case at all
   */
  ImportReport stage(List<LeftOut> leftOutBefore, List<String> lastNotes) {
    List<LeftOut> leftOut = new ArrayList<>(leftOutBefore);
    List<String> notes = new ArrayList<>();
    List<Account> accounts = new ArrayList<>();
    List<Coverage> coverages = new ArrayList<>();
    for (int first = 0; first < orders.size(); first += BATCH) {
      List<Order> batch = orders.subList(first, Math.min(orders.size(), first + BATCH));
      List<Supplier<List<MadeCase>>> results = batch.parallelStream().map(MadeCases::make).toList();
      for (int i = 0; i < batch.size(); i++) {
        Order order = batch.get(i);
        try {
          List<MadeCase> sets = results.get(i).get();
          Coverage together = sets.get(sets.size() - 1).soFar();
          for (int set = 0; set < sets.size(); set++) {
            output.addCase(
                set == 0 ? order.name : output.freshName(order.name + ".", "set" + (set + 1)),
                sets.get(set).yaml());
          }
          notes.add(
              order.name
                  + ": "
                  + sets.get(0).summary()
                  + (sets.size() == 1
                      ? ""
                      : "; on all its %d sets of data, %s".formatted(sets.size(), together)));
          accounts.add(sets.get(0).account());
          coverages.add(together);
        } catch (NotImported | InputException e) {
          leftOut.add(new LeftOut(order.place, String.valueOf(e.getMessage())));
        }
      }
      progress.files(first + batch.size(), orders.size());
    }
    if (accounts.size() > 1) {
      notes.add(total(accounts, coverages));
    }
    notes.addAll(lastNotes);
    return ImportReport.of(output.cases(), leftOut, notes);
  }

  /** Returns the case, or its failure, for the thread that stages. */
  private static Supplier<List<MadeCase>> make(Order order) {
    try {
      List<MadeCase> made = order.maker.get();
      return () -> made;
    } catch (NotImported | InputException e) {
      return () -> {
        throw e;
      };
    }
  }

  private static String total(List<Account> accounts, List<Coverage> coverages) {
    return "in all: %s; %s of %s ended, and %s wrote"
        .formatted(
            coverages.stream().reduce(Coverage::plus).orElseThrow(),
            accounts.stream().filter(account -> account.trouble().isEmpty()).count(),
            accounts.size(),
            accounts.stream().filter(account -> account.written() > 0).count());
  }
}
