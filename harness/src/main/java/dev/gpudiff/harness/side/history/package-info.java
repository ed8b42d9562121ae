/**
 * Revisions of a recompiler: finding them, building them apart, and telling what differs between
 * two. Nothing here writes to the user's working tree or to its repository.
 */
package dev.gpudiff.harness.side.history;
