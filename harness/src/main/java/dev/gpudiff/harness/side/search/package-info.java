/**
 * Searches for inputs that reach a pair's code and tell its modules apart, as a fuzzer does. It
 * runs no device and reads no clock, so it finds the same inputs on every machine.
 */
package dev.gpudiff.harness.side.search;
