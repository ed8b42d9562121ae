/** Serves the built-in recompiler over the protocol, as any outside recompiler is served. */
package dev.gpudiff.recompiler.exec;
