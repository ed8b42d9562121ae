package dev.gpudiff.cases.generate;

/**
 * Adjacent registers of one file. The constants are the plan that every program follows.
 *
 * @param file {@code v} or {@code s}
 */
record Registers(char file, int first, int count) {
  /** The byte offset of the lane's slot in LDS. */
  static final Registers LDS_SLOT = new Registers('v', 1, 1);

  /** The byte offset of the lane's slot in the input and in the output. */
  static final Registers SLOT = new Registers('v', 2, 1);

  static final Registers ADDRESS = new Registers('v', 3, 1);
  static final Registers INPUTS = new Registers('v', 4, 4);
  static final Registers RESULTS = new Registers('v', 8, 4);
  static final Registers CHECKSUMS = new Registers('v', 12, 2);

  /** One for each depth of nesting. */
  static final Registers LANE_COUNTERS = new Registers('v', 16, Scope.DEEPEST);

  static final Registers SCALAR_INPUTS = new Registers('s', 12, 4);
  static final Registers GROUP = new Registers('s', 16, 1);
  static final Registers SCALAR_RESULTS = new Registers('s', 20, 4);
  static final Registers MASK = new Registers('s', 24, 2);
  static final Registers SPARE = new Registers('s', 26, 2);
  static final Registers COUNTERS = new Registers('s', 28, Scope.DEEPEST);
  static final Registers SAVED_MASKS = new Registers('s', 32, 2 * (Scope.DEEPEST + 1));

  static final Registers COORDINATES = new Registers('v', 20, 5);

  /** In a program with images, their table's address takes the place of two scalar inputs. */
  static final Registers IMAGE_TABLE = SCALAR_INPUTS.part(2, 2);

  static final Registers IMAGE = new Registers('s', 40, 8);
  static final Registers SAMPLER = new Registers('s', 48, 4);
  static final Registers WATERFALL_MASKS = new Registers('s', 52, 4);

  Registers part(int offset, int dwords) {
    return new Registers(file, first + offset, dwords);
  }

  Registers at(int offset) {
    return part(offset, 1);
  }

  boolean isVector() {
    return file == 'v';
  }

  boolean covers(Registers other) {
    return file == other.file && first <= other.first && other.first + other.count <= first + count;
  }

  @Override
  public String toString() {
    return count == 1 ? "" + file + first : file + "[" + first + ":" + (first + count - 1) + "]";
  }
}
