#version 450
layout(local_size_x = 64) in;
struct Light {
  ivec2 centre;
  int radius;
  uint colour;
};
layout(binding = 0) readonly buffer Lights { Light lights[]; };
layout(binding = 1) writeonly buffer Masks { uint masks[]; };
shared uint touching[2];

void main() {
  uint id = gl_LocalInvocationIndex;
  if (id < 2u) {
    touching[id] = 0u;
  }
  barrier();
  Light light = lights[id];
  ivec2 corner = ivec2(gl_WorkGroupID.xy) * 16;
  ivec2 gap = light.centre - clamp(light.centre, corner, corner + 15);
  if (gap.x * gap.x + gap.y * gap.y <= light.radius * light.radius) {
    atomicOr(touching[id >> 5], 1u << (id & 31u));
  }
  barrier();
  if (id < 2u) {
    masks[2u * (gl_WorkGroupID.y * gl_NumWorkGroups.x + gl_WorkGroupID.x) + id] = touching[id];
  }
}
