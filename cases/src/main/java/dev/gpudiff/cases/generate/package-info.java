/**
 * Seeded random programs that end, have no race, and write only determined bytes.
 *
 * <p>A program loads inputs that are rich in edge values, works on them in short chains, and folds
 * each chain's result into checksums, which it stores. Chains start from the inputs and not from
 * the checksums, so a long program neither collapses to constants nor loses its edge values.
 */
package dev.gpudiff.cases.generate;
