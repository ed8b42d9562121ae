package dev.gpudiff.cases.importer;

/** Hears how far an import has come, on the thread that started it. */
@FunctionalInterface
public interface ImportProgress {
  ImportProgress NONE = (done, total) -> {};

  /** Tells that so many of the files have been dealt with. */
  void files(int done, int total);
}
