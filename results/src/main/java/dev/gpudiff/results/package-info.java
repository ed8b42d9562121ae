/** What happened in a run and what it means: plain data, and the rules that judge it. */
package dev.gpudiff.results;
