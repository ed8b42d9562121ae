/**
 * A wave's registers, with their shadow. Beside the bits that this run computed, every value
 * carries a mask of the bits that another correct machine might compute otherwise, and why.
 */
package dev.gpudiff.cases.reference.state;
