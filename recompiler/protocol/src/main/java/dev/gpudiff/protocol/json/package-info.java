/** The messages of a recompiler in a process of its own, one JSON object to a line. */
package dev.gpudiff.protocol.json;
