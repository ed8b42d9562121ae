package dev.gpudiff.cases.generate;

/**
 * Where in the control flow a piece of a program stands.
 *
 * @param wavesAgree whether all waves of a workgroup get here equally often, as a barrier needs
 */
record Scope(int depth, boolean inLoop, boolean wavesAgree) {
  static final int DEEPEST = 3;
  static final Scope OUTERMOST = new Scope(0, false, true);

  Scope nested() {
    return new Scope(depth + 1, inLoop, wavesAgree);
  }

  Scope looping() {
    return new Scope(depth, true, wavesAgree);
  }

  Scope perWave() {
    return new Scope(depth, inLoop, false);
  }
}
