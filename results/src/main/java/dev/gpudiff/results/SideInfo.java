package dev.gpudiff.results;

/**
 * A recompiler under test.
 *
 * @param name as the command line spells it
 * @param thisBuild whether it is the recompiler that came with the harness
 */
public record SideInfo(String name, boolean thisBuild) {}
