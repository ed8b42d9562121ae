package dev.gpudiff.harness.cache;

import dev.gpudiff.results.CaseResult;

/**
 * The result of a case on a device, with all else that it depends on.
 *
 * @param build that made the modules, ran the reference and gave the verdict
 */
public record KeptResult(String build, Basis base, Basis head, CaseResult result) {}
