/** The recompilers under test, and what they make of a case. */
package dev.gpudiff.harness.side;
