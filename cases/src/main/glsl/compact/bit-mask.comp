#version 450
layout(local_size_x = 128) in;
layout(binding = 0) readonly buffer Items { uint items[]; };
layout(binding = 1) writeonly buffer Packed {
  uint count;
  uint survivors[];
};
shared uint mask[4];

void main() {
  uint id = gl_LocalInvocationIndex;
  if (id < 4u) {
    mask[id] = 0u;
  }
  barrier();
  uint item = items[id];
  bool keep = (item & 3u) != 0u;
  if (keep) {
    atomicOr(mask[id >> 5], 1u << (id & 31u));
  }
  barrier();
  uint place = bitCount(mask[id >> 5] & ((1u << (id & 31u)) - 1u));
  for (uint word = 0u; word < id >> 5; word++) {
    place += bitCount(mask[word]);
  }
  if (keep) {
    survivors[place] = item;
  }
  if (id == 127u) {
    count = place + uint(keep);
  }
}
