/** What continuous integration builds and measures beyond the product itself. */
package dev.gpudiff.ci;
