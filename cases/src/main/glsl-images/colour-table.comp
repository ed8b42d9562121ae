#version 450
layout(local_size_x = 8, local_size_y = 8) in;
layout(binding = 0) uniform sampler2D source;
layout(binding = 1) uniform sampler3D table;
layout(binding = 2, rgba8) uniform writeonly image2D target;

void main() {
  ivec2 at = ivec2(gl_GlobalInvocationID.xy);
  imageStore(target, at, textureLod(table, 0.125 + 0.75 * texelFetch(source, at, 0).rgb, 0));
}
