#version 450
#extension GL_KHR_shader_subgroup_arithmetic : require
layout(local_size_x = 128) in;
layout(binding = 0) buffer Values { uint values[]; };
shared uint totals[32];

void main() {
  uint id = gl_SubgroupID * gl_SubgroupSize + gl_SubgroupInvocationID;
  uint sum = subgroupInclusiveAdd(values[id]);
  if (gl_SubgroupInvocationID == gl_SubgroupSize - 1u) {
    totals[gl_SubgroupID] = sum;
  }
  barrier();
  for (uint earlier = 0u; earlier < gl_SubgroupID; earlier++) {
    sum += totals[earlier];
  }
  values[id] = sum;
}
