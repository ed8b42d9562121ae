/** A case: a guest program, the memory that it runs on, and what it is expected to write. */
package dev.gpudiff.cases;
