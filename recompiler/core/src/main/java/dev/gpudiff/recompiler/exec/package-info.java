/**
 * The protocol of a recompiler in a process of its own, one JSON object to a line: its messages,
 * and this recompiler's server.
 */
package dev.gpudiff.recompiler.exec;
