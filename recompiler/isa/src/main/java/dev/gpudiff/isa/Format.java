package dev.gpudiff.isa;

/** A microcode format, as the ISA names it. */
public enum Format {
  SOP1,
  SOP2,
  SOPC,
  SOPK,
  SOPP,
  SMEM,
  VOP1,
  VOP2,
  VOPC,
  VOP3,
  VOP3P,
  VINTRP,
  DS,
  MUBUF,
  MTBUF,
  MIMG,
  FLAT,
  GLOBAL,
  SCRATCH,
  EXP
}
