#version 450
layout(local_size_x = 8, local_size_y = 8) in;
layout(binding = 0) uniform samplerCube sky;
layout(binding = 1, rgba8) uniform writeonly image2D target;

void main() {
  ivec2 at = ivec2(gl_GlobalInvocationID.xy);
  vec2 turn = (vec2(at) + 0.3) * vec2(0.785, 0.392);
  vec3 direction = vec3(cos(turn.x) * sin(turn.y), cos(turn.y), sin(turn.x) * sin(turn.y));
  imageStore(target, at, textureLod(sky, direction, 0));
}
