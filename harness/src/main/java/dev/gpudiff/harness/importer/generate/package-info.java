/** Steers the generator of random cases with what the recompiler makes of them. */
package dev.gpudiff.harness.importer.generate;
