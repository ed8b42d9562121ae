package dev.gpudiff.cases.synthesis;

import java.util.List;

/**
 * A comparison of loaded dwords with a number, on either side of which they might lie.
 *
 * @param places where the lanes' dwords came from
 */
record Hint(List<Long> places, int value) {}
