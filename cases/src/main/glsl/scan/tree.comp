#version 450
#extension GL_EXT_control_flow_attributes : require
layout(local_size_x = 64) in;
layout(binding = 0) buffer Values { uvec2 pairs[]; };
shared uint tree[128];

void main() {
  uint id = gl_LocalInvocationIndex;
  tree[2u * id] = pairs[id].x;
  tree[2u * id + 1u] = pairs[id].y;
  [[dont_unroll]] for (uint span = 1u; span < 128u; span <<= 1) {
    barrier();
    uint right = (2u * id + 2u) * span - 1u;
    if (right < 128u) {
      tree[right] = span == 64u ? 0u : tree[right] + tree[right - span];
    }
  }
  [[dont_unroll]] for (uint span = 64u; span > 0u; span >>= 1) {
    barrier();
    uint right = (2u * id + 2u) * span - 1u;
    if (right < 128u) {
      uint left = tree[right - span];
      tree[right - span] = tree[right];
      tree[right] += left;
    }
  }
  barrier();
  pairs[id] = uvec2(tree[2u * id], tree[2u * id + 1u]);
}
