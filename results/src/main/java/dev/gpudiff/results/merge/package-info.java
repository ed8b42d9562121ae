/**
 * Joins the results of shards, machines and people into one matrix.
 *
 * <p>Every input is cut into pieces, one for each run and device. The pieces that are of the
 * current sides are sorted into columns, and the worst result in each cell wins. The output lists
 * its pieces, so merging it again is the same as merging them.
 */
package dev.gpudiff.results.merge;
