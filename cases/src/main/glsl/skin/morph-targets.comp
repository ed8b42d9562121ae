#version 450
layout(local_size_x = 64) in;
layout(push_constant) uniform Morph { uint targets; };
layout(binding = 0) uniform Weights { ivec4 weights; };
layout(binding = 1) readonly buffer Deltas { int deltas[]; };
layout(set = 1, binding = 0) buffer Positions { ivec4 positions[]; };

void main() {
  uint id = gl_LocalInvocationIndex;
  ivec3 sum = ivec3(128);
  for (uint target = 0u; target < targets; target++) {
    int delta = deltas[target * 64u + id];
    sum += weights[target] * (ivec3(delta) << ivec3(22, 12, 2) >> 22);
  }
  positions[id].xyz += sum >> 8;
}
