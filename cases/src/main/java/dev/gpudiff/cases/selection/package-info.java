/** Finds the cases that a command line names: files, folders, dumps and the built-in suite. */
package dev.gpudiff.cases.selection;
