/**
 * The guest's float arithmetic on raw bits, for every width and mode. Values travel as
 * zero-extended {@code long}s, so the host never gets to touch a NaN.
 */
package dev.gpudiff.cases.reference.floats;
