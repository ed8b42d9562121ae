/** Turns outside material into case files: piglit's OpenCL tests, and compiled code objects. */
package dev.gpudiff.cases.importer;
