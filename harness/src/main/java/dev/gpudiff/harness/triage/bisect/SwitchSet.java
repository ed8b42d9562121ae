package dev.gpudiff.harness.triage.bisect;

import java.util.List;

/**
 * Switches that together make a good side bad. None can be left out, and where there are several,
 * no other switch does it alone.
 *
 * @param goodSide the side without them, as the command line spells it
 * @param badSide the same with them
 */
public record SwitchSet(List<Setting> settings, String goodSide, String badSide) {}
