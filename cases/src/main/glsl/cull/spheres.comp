#version 450
#extension GL_EXT_control_flow_attributes : require
layout(local_size_x = 64) in;
struct Sphere {
  vec3 centre;
  float radius;
};
layout(binding = 0) uniform Frustum { vec4 planes[4]; };
layout(binding = 1) readonly buffer Spheres { Sphere spheres[]; };
layout(binding = 2) buffer Visible { uint visible[]; };

// The inputs have so few bits that every sum is exact, so no driver can decide otherwise.
void main() {
  uint id = gl_GlobalInvocationID.x;
  Sphere sphere = spheres[id];
  [[dont_unroll]] for (int i = 0; i < 4; i++) {
    if (dot(planes[i].xyz, sphere.centre) + planes[i].w < -sphere.radius) {
      return;
    }
  }
  atomicOr(visible[id >> 5], 1u << (id & 31u));
}
