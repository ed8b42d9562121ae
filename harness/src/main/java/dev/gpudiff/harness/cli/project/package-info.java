/**
 * Turns a project's {@code gpudiff.yaml} into more words of the command line.
 *
 * <p>The file is someone else's input in two ways. A pull request may edit it, so the branch that
 * is merged into has the say. And a folder may come from anywhere, so a setting that can start a
 * program or write outside the folder needs the user's consent.
 */
package dev.gpudiff.harness.cli.project;
