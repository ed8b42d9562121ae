/**
 * The reference interpreter. It shares the decoder with the recompiler and nothing else: shared
 * semantics would be shared mistakes.
 */
package dev.gpudiff.cases.reference;
