/** Turns ordinary compute shaders into guest programs, through RADV's compiler. */
package dev.gpudiff.harness.importer.glsl;
