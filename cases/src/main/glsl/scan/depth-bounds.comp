#version 450
#extension GL_KHR_shader_subgroup_arithmetic : require
layout(local_size_x = 8, local_size_y = 8) in;
layout(binding = 0) readonly buffer Depth { uint depths[]; };
layout(binding = 1) writeonly buffer Bounds { uvec2 bounds[]; };
shared uint nearest;
shared uint farthest;

void main() {
  if (gl_LocalInvocationIndex == 0u) {
    nearest = ~0u;
    farthest = 0u;
  }
  barrier();
  uint depth = depths[gl_GlobalInvocationID.y * 8u * gl_NumWorkGroups.x + gl_GlobalInvocationID.x];
  uint least = subgroupMin(depth);
  uint most = subgroupMax(depth);
  if (subgroupElect()) {
    atomicMin(nearest, least);
    atomicMax(farthest, most);
  }
  barrier();
  if (gl_LocalInvocationIndex == 0u) {
    bounds[gl_WorkGroupID.x] = uvec2(nearest, farthest);
  }
}
