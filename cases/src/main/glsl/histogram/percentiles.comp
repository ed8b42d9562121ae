#version 450
#extension GL_EXT_control_flow_attributes : require
layout(local_size_x = 64) in;
layout(binding = 0) readonly buffer Histogram { uint bins[24]; };
layout(binding = 1) writeonly buffer Percentiles { uint percentiles[]; };

void main() {
  uint total = 0u;
  [[dont_unroll]] for (uint bin = 0u; bin < 24u; bin++) {
    total += bins[bin];
  }
  uint wanted = total * gl_LocalInvocationIndex / 64u;
  uint bin = 0u;
  while (bin < 23u && wanted >= bins[bin]) {
    wanted -= bins[bin++];
  }
  percentiles[gl_LocalInvocationIndex] = bin << 8 | (wanted << 8) / max(bins[bin], 1u);
}
