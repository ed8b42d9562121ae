package dev.gpudiff.protocol;

/**
 * One application of a rule.
 *
 * @param rule a change's name, or {@code change/rule}
 * @param guestOffset the byte offset of the guest instruction, or -1 for the module as a whole
 */
public record Rewrite(String rule, int guestOffset) {}
