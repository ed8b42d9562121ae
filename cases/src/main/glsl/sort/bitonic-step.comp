#version 450
layout(local_size_x = 64) in;
struct Entry {
  float range;
  uint particle;
};
layout(push_constant) uniform Step {
  uint run;
  uint gap;
};
layout(binding = 0) buffer Entries { Entry entries[]; };

void main() {
  uint id = gl_LocalInvocationIndex;
  uint low = 2u * id - (id & (gap - 1u));
  Entry a = entries[low];
  Entry b = entries[low | gap];
  if ((low & run) == 0u ? a.range > b.range : a.range < b.range) {
    entries[low] = b;
    entries[low | gap] = a;
  }
}
