#version 450
layout(local_size_x = 8, local_size_y = 8) in;
layout(binding = 0) uniform sampler2DArray source;
layout(binding = 1, rgba16ui) uniform writeonly uimage2D target;

void main() {
  ivec2 at = ivec2(gl_GlobalInvocationID.xy);
  imageStore(target, at, uvec4(at.x < 4 ? textureSize(source, 0) : textureSize(source, 2), textureQueryLevels(source)));
}
