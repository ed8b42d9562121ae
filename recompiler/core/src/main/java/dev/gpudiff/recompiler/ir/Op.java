package dev.gpudiff.recompiler.ir;

/**
 * The operations. None has an undefined result for the inputs that {@link Builder} lets through:
 * shift counts are below 32, fields end within the dword, and divisors are not zero.
 */
public enum Op {
  /** The immediate; 0 or 1 for a bool. Constants belong to no block. */
  CONSTANT(Kind.PURE),
  /** A routine's argument, numbered by the immediate. */
  ARGUMENT(Kind.PURE),
  /** One input for each predecessor of the block. */
  PHI(Kind.PURE),
  COPY(Kind.PURE),

  ADD(Kind.COMMUTATIVE),
  SUB(Kind.PURE),
  MUL(Kind.COMMUTATIVE),
  MUL_HIGH_U(Kind.COMMUTATIVE),
  MUL_HIGH_S(Kind.COMMUTATIVE),
  DIV_U(Kind.PURE),
  AND(Kind.COMMUTATIVE),
  OR(Kind.COMMUTATIVE),
  XOR(Kind.COMMUTATIVE),
  NOT(Kind.PURE),
  SHL(Kind.PURE),
  SHR(Kind.PURE),
  SAR(Kind.PURE),
  /** Value, constant offset, constant width. */
  EXTRACT_U(Kind.PURE),
  EXTRACT_S(Kind.PURE),
  BIT_COUNT(Kind.PURE),
  BIT_REVERSE(Kind.PURE),
  /** The index of the lowest set bit, or -1. */
  LOWEST_BIT(Kind.PURE),
  /** The index of the highest set bit, or -1. */
  HIGHEST_BIT(Kind.PURE),
  MIN_U(Kind.COMMUTATIVE),
  MAX_U(Kind.COMMUTATIVE),
  MIN_S(Kind.COMMUTATIVE),
  MAX_S(Kind.COMMUTATIVE),
  EQ(Kind.COMMUTATIVE),
  NE(Kind.COMMUTATIVE),
  LT_U(Kind.PURE),
  LE_U(Kind.PURE),
  LT_S(Kind.PURE),
  LE_S(Kind.PURE),
  BOOL_AND(Kind.COMMUTATIVE),
  BOOL_OR(Kind.COMMUTATIVE),
  BOOL_XOR(Kind.COMMUTATIVE),
  BOOL_NOT(Kind.PURE),
  SELECT(Kind.PURE),

  /** The same bits as an f32. */
  AS_FLOAT(Kind.PURE),
  /** The bits of an f32. */
  AS_BITS(Kind.PURE),
  /** The {@link HostFloat} operation in the detail. */
  HOST_FLOAT(Kind.PURE),

  /** Calls the {@link Routine} in the detail, and has the effects of its body. */
  CALL(Kind.PURE),
  /** The dword of a tuple that the immediate numbers. All parts directly follow their tuple. */
  PART(Kind.PURE),
  /** Runs the {@link Table} in the detail, once for the wave. */
  RUN_TABLE(Kind.EFFECT),
  /**
   * Puts a value into the cell of a table that the immediate numbers, for each slot if per-lane.
   */
  SET_CELL(Kind.EFFECT),
  /** The uniform value that a table left in a cell. */
  CELL(Kind.READ),
  /** The per-lane value that a table left in the cells from one on. */
  LANE_CELL(Kind.READ),

  /** The dword of the parameter buffer that the immediate numbers; the user data comes first. */
  PARAMETER(Kind.PURE),
  /** A descriptor's dword, read only for the bits in the immediate, which give a buffer's shape. */
  SHAPE(Kind.PURE),
  /** The shape bits of the user data that the immediate numbers, as a specialization constant. */
  SPECIALIZED(Kind.PURE),
  /** The workgroup's id along the axis in the immediate. */
  GROUP_ID(Kind.PURE),
  /** The wave's index in its workgroup. */
  WAVE_ID(Kind.PURE),
  LANE_ID(Kind.PURE),
  /** This lane's bit of a mask, given as one dword or two. */
  LANE_BIT(Kind.PURE),
  /** The dword, numbered by the immediate, of the mask of lanes in which a bool holds. */
  BALLOT(Kind.PURE),
  /** A value as one lane has it; the lane is uniform and within the wave. */
  READ_LANE(Kind.PURE),
  /** A value as another lane has it; each lane names its own source, within the wave. */
  SHUFFLE(Kind.PURE),

  /** A guest load, described by an {@link Access}: address low, address high, enabled. */
  LOAD(Kind.EFFECT),
  /** As {@link #LOAD}, then the value. */
  STORE(Kind.EFFECT),
  /** As {@link #LOAD}, then the operands of the access's {@link Update}. Yields the old value. */
  ATOMIC(Kind.EFFECT),
  /** All lanes' earlier accesses come before any lane's later ones. */
  FENCE(Kind.EFFECT),

  /** Reads a dword of the {@link Storage} in the detail: place low, place high. */
  HOST_LOAD(Kind.READ),
  /** As {@link #HOST_LOAD}, then enabled and the value. */
  HOST_STORE(Kind.EFFECT),
  /** As {@link #HOST_LOAD}, then enabled and operands; the detail is a {@link HostAtomic}. */
  HOST_ATOMIC(Kind.EFFECT),
  /** Stands for an image instruction while its descriptors, the inputs, are looked for. */
  DESCRIPTORS(Kind.EFFECT),
  /** The {@link ImageCall} in the detail, which yields four dwords. */
  IMAGE_READ(Kind.READ),
  /** The store or atomic {@link ImageCall} in the detail. */
  IMAGE_WRITE(Kind.EFFECT),
  /** Sets bits of the dispatch's status word. */
  RAISE(Kind.EFFECT);

  private enum Kind {
    PURE,
    COMMUTATIVE,
    READ,
    EFFECT
  }

  private final Kind kind;

  Op(Kind kind) {
    this.kind = kind;
  }

  /** Returns whether the two inputs may change places. */
  public boolean isCommutative() {
    return kind == Kind.COMMUTATIVE;
  }

  /** Returns whether it is cheaper to compute where it is used than to keep. */
  public boolean isLeaf() {
    return switch (this) {
      case CONSTANT, PARAMETER, SPECIALIZED, LANE_ID, WAVE_ID, GROUP_ID -> true;
      default -> false;
    };
  }

  boolean isPure() {
    return kind == Kind.PURE || kind == Kind.COMMUTATIVE;
  }

  boolean hasEffect() {
    return kind == Kind.EFFECT;
  }
}
