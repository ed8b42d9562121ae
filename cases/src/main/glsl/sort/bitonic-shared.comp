#version 450
#extension GL_EXT_control_flow_attributes : require
layout(local_size_x = 64) in;
layout(binding = 0) buffer Keys { uint keys[]; };
shared uint sorted[128];

void main() {
  uint id = gl_LocalInvocationIndex;
  sorted[id] = keys[id];
  sorted[id + 64u] = keys[id + 64u];
  [[dont_unroll]] for (uint run = 2u; run <= 128u; run <<= 1) {
    [[dont_unroll]] for (uint gap = run >> 1; gap > 0u; gap >>= 1) {
      barrier();
      uint low = 2u * id - (id & (gap - 1u));
      uint a = sorted[low];
      uint b = sorted[low + gap];
      if ((a > b) == ((low & run) == 0u)) {
        sorted[low] = b;
        sorted[low + gap] = a;
      }
    }
  }
  barrier();
  keys[id] = sorted[id];
  keys[id + 64u] = sorted[id + 64u];
}
