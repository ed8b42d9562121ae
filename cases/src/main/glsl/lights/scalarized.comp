#version 450
#extension GL_KHR_shader_subgroup_arithmetic : require
layout(local_size_x = 64) in;
layout(binding = 0) readonly buffer Masks { uint masks[]; };
layout(binding = 1) readonly buffer Lights { uint colours[32]; };
layout(binding = 2) writeonly buffer Lit { uint lit[]; };

void main() {
  uint own = masks[gl_LocalInvocationIndex];
  uint sum = 0u;
  for (uint left = subgroupOr(own); left != 0u; left &= left - 1u) {
    int light = findLSB(left);
    if (bitfieldExtract(own, light, 1) != 0u) {
      sum += colours[light] & 0x070707u;
    }
  }
  lit[gl_LocalInvocationIndex] = sum;
}
