/** What goes into a recompiler and what comes out. Plain data, the same for any recompiler. */
package dev.gpudiff.protocol;
