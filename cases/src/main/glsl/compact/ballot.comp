#version 450
#extension GL_KHR_shader_subgroup_ballot : require
layout(local_size_x = 128) in;
layout(binding = 0) readonly buffer Items { int items[]; };
layout(binding = 1) writeonly buffer Packed { int survivors[]; };
shared uint counts[32];

void main() {
  int item = items[gl_SubgroupID * gl_SubgroupSize + gl_SubgroupInvocationID];
  uvec4 kept = subgroupBallot(item > 0);
  if (subgroupElect()) {
    counts[gl_SubgroupID] = subgroupBallotBitCount(kept);
  }
  barrier();
  uint place = subgroupBallotExclusiveBitCount(kept);
  for (uint earlier = 0u; earlier < gl_SubgroupID; earlier++) {
    place += counts[earlier];
  }
  if (item > 0) {
    survivors[place] = item;
  }
}
