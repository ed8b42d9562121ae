#version 450
#extension GL_EXT_control_flow_attributes : require
layout(local_size_x = 64) in;
struct Item {
  uint size;
  uint kind;
};
layout(binding = 0) readonly buffer Items { Item items[]; };
layout(binding = 1) writeonly buffer Offsets { uint offsets[]; };
shared uint partial[2][64];

const uint START = 0x80000000u;

void main() {
  uint id = gl_LocalInvocationIndex;
  Item item = items[id];
  uint sum = item.size | (item.kind == 0u ? START : 0u);
  [[dont_unroll]] for (uint turn = 0u; turn < 6u; turn++) {
    partial[turn & 1u][id] = sum;
    barrier();
    if (id >= 1u << turn && sum < START) {
      sum += partial[turn & 1u][id - (1u << turn)];
    }
  }
  offsets[id] = (sum & ~START) - item.size;
}
