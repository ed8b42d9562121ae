#version 450
#extension GL_EXT_control_flow_attributes : require
layout(local_size_x = 64) in;
struct Vertex {
  vec3 position;
  uint skin;
};
layout(binding = 0) uniform Bones { mat3x4 bones[4]; };
layout(binding = 1) readonly buffer Vertices { Vertex vertices[]; };
layout(binding = 2) writeonly buffer Skinned { float skinned[]; };

void main() {
  uint id = gl_LocalInvocationIndex;
  Vertex vertex = vertices[id];
  vec2 weights = unpackUnorm4x8(vertex.skin).xy;
  vec3 sum = vec3(0.0);
  [[dont_unroll]] for (int i = 0; i < 2; i++) {
    sum += weights[i] * (vec4(vertex.position, 1.0) * bones[vertex.skin >> 16 + 2 * i & 3u]);
  }
  skinned[3u * id] = sum.x;
  skinned[3u * id + 1u] = sum.y;
  skinned[3u * id + 2u] = sum.z;
}
