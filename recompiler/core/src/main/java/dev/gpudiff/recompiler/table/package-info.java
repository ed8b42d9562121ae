/** Turns the long stretches of a long program into tables of steps, which a short loop runs. */
package dev.gpudiff.recompiler.table;
