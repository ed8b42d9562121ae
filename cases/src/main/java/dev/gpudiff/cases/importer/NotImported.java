package dev.gpudiff.cases.importer;

/** One file, test or kernel gives no case, and the import goes on. The message is the reason. */
final class NotImported extends RuntimeException {
  NotImported(String reason) {
    super(reason);
  }
}
