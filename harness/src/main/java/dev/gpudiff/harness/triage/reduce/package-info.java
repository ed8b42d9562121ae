/**
 * Shrinks a failing case while the same failure stays.
 *
 * <p>A case of any form is lifted to a {@code Sketch}, which can be edited and prints as a case
 * file. Passes propose smaller sketches, and each is judged as the very text that would be saved.
 */
package dev.gpudiff.harness.triage.reduce;
