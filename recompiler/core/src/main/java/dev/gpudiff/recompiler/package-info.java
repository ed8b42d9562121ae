/** The recompiler's public face: switches in, a module out. */
package dev.gpudiff.recompiler;
