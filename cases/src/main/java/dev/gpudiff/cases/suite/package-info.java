/** The built-in suite: the case files among this module's resources, and the generated cases. */
package dev.gpudiff.cases.suite;
