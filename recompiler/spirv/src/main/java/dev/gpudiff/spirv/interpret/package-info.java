/**
 * Runs a compute module in Java, to learn what some inputs reach and whether they are sound. It
 * gives the same answer on every machine. No verdict rests on the bytes that it computes.
 */
package dev.gpudiff.spirv.interpret;
