/**
 * The one path from subjects to results, which every command and the Java API take: it has sides
 * build, dispatches as often as the judge needs, and hands the results to the gate.
 */
package dev.gpudiff.harness.engine;
