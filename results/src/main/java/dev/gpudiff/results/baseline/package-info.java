/** Failures and differences that a project has accepted. */
package dev.gpudiff.results.baseline;
