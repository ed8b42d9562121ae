package dev.gpudiff.ci.fault;

/** What became of a fault, from the least that can be seen of one to the most. */
enum Fate {
  UNREACHED("survived: no case reaches it"),
  UNTRIED("survived: it was not tried"),
  ALTERED_NO_MODULE("survived: it altered no module"),
  ALTERED_NO_BYTE("survived: it altered no verdict"),
  DID_NOT_RUN("caught: head threw, refused, hung or was invalid"),
  CHANGED_OPEN_BYTES("caught: open bytes changed"),
  WRONG_BYTES("caught: bytes were wrong");

  private final String words;

  Fate(String words) {
    this.words = words;
  }

  boolean isCaught() {
    return compareTo(DID_NOT_RUN) >= 0;
  }

  @Override
  public String toString() {
    return words;
  }
}
