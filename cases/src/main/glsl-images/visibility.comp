#version 450
layout(local_size_x = 8, local_size_y = 8) in;
layout(binding = 0) uniform usampler2D source;
layout(binding = 1, r32ui) uniform uimage2D target;

void main() {
  ivec2 at = ivec2(gl_GlobalInvocationID.xy);
  uvec4 texel = texelFetch(source, at / 2, 1);
  imageAtomicMax(target, ivec2(texel.xy & 7u), texel.w << 8 | gl_LocalInvocationIndex);
}
