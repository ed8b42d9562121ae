#version 450
layout(local_size_x = 64) in;
layout(constant_id = 0) const int SHIFT = 0;
layout(binding = 0) readonly buffer Keys { uint keys[]; };
layout(binding = 1) writeonly buffer Counts { uint counts[]; };
shared uint digits[16];

void main() {
  uint id = gl_LocalInvocationIndex;
  if (id < 16u) {
    digits[id] = 0u;
  }
  barrier();
  atomicAdd(digits[bitfieldExtract(keys[gl_GlobalInvocationID.x], SHIFT, 4)], 1u);
  barrier();
  if (id < 16u) {
    counts[id * gl_NumWorkGroups.x + gl_WorkGroupID.x] = digits[id];
  }
}
