/** The command line. */
package dev.gpudiff.harness.cli;
