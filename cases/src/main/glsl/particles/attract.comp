#version 450
layout(local_size_x = 64) in;
layout(push_constant) uniform Field {
  vec2 attractor;
  float strength;
};
layout(binding = 0) readonly buffer Positions { vec2 positions[]; };
layout(binding = 1) writeonly buffer Forces { vec2 forces[]; };

void main() {
  vec2 towards = attractor - positions[gl_LocalInvocationIndex];
  float nearness = inversesqrt(dot(towards, towards));
  forces[gl_LocalInvocationIndex] = towards * (strength * nearness * nearness * nearness);
}
