#version 450
#extension GL_EXT_control_flow_attributes : require
layout(local_size_x = 64) in;
layout(binding = 0) readonly buffer Blocks { uvec2 blocks[]; };
layout(binding = 1) writeonly buffer Rows { uint rows[]; };

uint decode(uint first, uint second, uint code) {
  if (code < 2u) {
    return code == 0u ? first : second;
  }
  if (first > second) {
    return ((8u - code) * first + (code - 1u) * second) / 7u;
  }
  return code < 6u ? ((6u - code) * first + (code - 1u) * second) / 5u : (code & 1u) * 255u;
}

void main() {
  uint id = gl_LocalInvocationIndex;
  uvec2 block = blocks[id >> 2];
  uint start = 16u + 12u * (id & 3u);
  uint codes = start < 32u ? block.x >> start | block.y << 32u - start : block.y >> start - 32u;
  uint row = 0u;
  [[dont_unroll]] for (int x = 0; x < 4; x++) {
    uint value = decode(block.x & 0xffu, block.x >> 8 & 0xffu, bitfieldExtract(codes, 3 * x, 3));
    row = bitfieldInsert(row, value, 8 * x, 8);
  }
  rows[id] = row;
}
