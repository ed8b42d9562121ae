#version 450
#extension GL_EXT_control_flow_attributes : require
layout(local_size_x = 64) in;
layout(binding = 0) buffer Keys { uint keys[]; };
shared uint counters[64];
shared uint moved[64];

void main() {
  uint id = gl_LocalInvocationIndex;
  uint key = keys[id];
  [[dont_unroll]] for (int shift = 0; shift < 8; shift += 2) {
    uint field = 8u * bitfieldExtract(key, shift, 2);
    uint seen = 1u << field;
    counters[id] = seen;
    [[dont_unroll]] for (uint reach = 1u; reach < 64u; reach <<= 1) {
      barrier();
      seen += id >= reach ? counters[id - reach] : 0u;
      barrier();
      counters[id] = seen;
    }
    barrier();
    uint starts = counters[63] * 0x01010100u;
    moved[((starts + seen) >> field & 0xffu) - 1u] = key;
    barrier();
    key = moved[id];
  }
  keys[id] = key;
}
