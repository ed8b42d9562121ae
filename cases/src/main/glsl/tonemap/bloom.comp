#version 450
layout(local_size_x = 8, local_size_y = 8) in;
layout(binding = 0) readonly buffer Source { uvec2 pairs[]; };
layout(binding = 1) writeonly buffer Bloom { uint bloom[]; };

vec2 sum(uvec2 pair) {
  return unpackHalf2x16(pair.x) + unpackHalf2x16(pair.y);
}

void main() {
  uint first = gl_LocalInvocationID.y * 16u + gl_LocalInvocationID.x;
  vec2 mean = 0.25 * (sum(pairs[first]) + sum(pairs[first + 8u]));
  bloom[gl_LocalInvocationIndex] = packHalf2x16(max(mean - 1.0, 0.0));
}
