#version 450
layout(local_size_x = 64) in;
struct Draw {
  uint indexCount;
  uint instanceCount;
  uint firstIndex;
  int vertexOffset;
  uint lastInstance;
};
layout(push_constant) uniform View {
  uvec3 thresholds;
  uint instances;
};
layout(binding = 0) readonly buffer Distances { uint distances[]; };
layout(binding = 1) buffer Draws { Draw draws[]; };
layout(binding = 2) writeonly buffer Levels { uint levels[]; };

void main() {
  uint id = gl_GlobalInvocationID.x;
  if (id < instances) {
    uvec3 beyond = uvec3(greaterThan(uvec3(distances[id]), thresholds));
    uint level = beyond.x + beyond.y + beyond.z;
    levels[id] = level;
    atomicAdd(draws[level].instanceCount, 1u);
    atomicMax(draws[level].lastInstance, id);
  }
}
