package dev.gpudiff.recompiler.ir;

/** An atomic on host memory. */
public record HostAtomic(Storage storage, Update update) {}
