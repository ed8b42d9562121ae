#version 450
layout(local_size_x = 8, local_size_y = 8) in;
layout(binding = 0, rgba16f) uniform readonly image2D source;
layout(binding = 1, rgba8) uniform writeonly image2D target;

void main() {
  ivec2 at = ivec2(gl_GlobalInvocationID.xy);
  vec3 colour = abs(imageLoad(source, at).rgb);
  imageStore(target, at, vec4(sqrt(colour / (1.0 + colour)), 1));
}
