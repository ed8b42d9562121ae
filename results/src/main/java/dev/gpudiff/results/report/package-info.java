/** A run's results as files and as terminal text. */
package dev.gpudiff.results.report;
