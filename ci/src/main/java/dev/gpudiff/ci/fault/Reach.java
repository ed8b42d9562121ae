package dev.gpudiff.ci.fault;

import java.util.BitSet;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Watches the recompiler run with no fault, and notes the faults that could have altered it. */
final class Reach implements Switchboard.Diversion {
  private final Map<Integer, List<Fault>> bySite;
  private final BitSet watched = new BitSet();
  private final int[] visits;
  private final Set<Fault> biting = Collections.newSetFromMap(new IdentityHashMap<>());

  /** Takes the faults that are of interest, by the ids of their sites. */
  Reach(Map<Integer, List<Fault>> bySite) {
    this.bySite = bySite;
    bySite.keySet().forEach(watched::set);
    visits = new int[watched.length()];
  }

  boolean has(Fault fault) {
    return biting.contains(fault);
  }

  /** Returns how often the recompiler passed the site of one of those faults. */
  int visits(Site site) {
    return visits[site.id()];
  }

  @Override
  public boolean takes(int site) {
    if (site < visits.length) {
      visits[site]++;
    }
    return watched.get(site);
  }

  @Override
  public Object run(int site, Object[] operands) {
    List<Fault> faults = bySite.getOrDefault(site, List.of());
    faults.stream().filter(fault -> fault.bites().test(operands)).forEach(biting::add);
    watched.set(site, !biting.containsAll(faults));
    return faults.get(0).site().run(operands);
  }
}
