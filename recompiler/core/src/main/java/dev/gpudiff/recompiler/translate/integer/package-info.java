/** Integer arithmetic that scalar, vector and memory instructions have in common. */
package dev.gpudiff.recompiler.translate.integer;
