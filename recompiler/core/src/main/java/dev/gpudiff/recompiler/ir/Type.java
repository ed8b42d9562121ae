package dev.gpudiff.recompiler.ir;

/** What a node yields. */
public enum Type {
  NONE,
  BOOL,
  U32,
  F32,
  F64,
  /** Two to four dwords, read with {@link Op#PART}. */
  TUPLE
}
