#version 450
#extension GL_KHR_shader_subgroup_quad : require
layout(local_size_x = 64) in;
layout(binding = 0) buffer Keys { int keys[]; };

int pick(int own, int other, uint upper) {
  return upper != 0u ? max(own, other) : min(own, other);
}

void main() {
  uint id = gl_SubgroupID * gl_SubgroupSize + gl_SubgroupInvocationID;
  int key = keys[id];
  key = pick(key, subgroupQuadSwapHorizontal(key), id & 1u);
  key = pick(key, subgroupQuadSwapDiagonal(key), id & 2u);
  keys[id] = pick(key, subgroupQuadSwapHorizontal(key), id & 1u);
}
