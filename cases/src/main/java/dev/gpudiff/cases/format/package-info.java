/** The case format: what each key means, and how a case's guest memory is laid out. */
package dev.gpudiff.cases.format;
