package dev.gpudiff.recompiler.translate.floats;

/** What an {@link Operation} computes: a result's dwords, or one bool. */
@FunctionalInterface
interface Formula {
  Wide apply(Sources in);
}
