#version 450
#extension GL_EXT_control_flow_attributes : require
layout(local_size_x = 64) in;
struct Particle {
  ivec2 position;
  ivec2 velocity;
};
layout(binding = 0) readonly buffer Terrain { int heights[16]; };
layout(binding = 1) buffer Particles { Particle particles[]; };

void main() {
  Particle particle = particles[gl_LocalInvocationIndex];
  [[dont_unroll]] for (int tick = 0; tick < 24; tick++) {
    particle.velocity.y -= 12;
    particle.position += particle.velocity;
    int ground = heights[particle.position.x >> 7 & 15];
    if (particle.position.y >= ground) {
      continue;
    }
    particle.position.y = ground;
    particle.velocity = ivec2(particle.velocity.x, abs(particle.velocity.y)) * 2 / 5;
    if (particle.velocity.y < 20) {
      break;
    }
  }
  particles[gl_LocalInvocationIndex] = particle;
}
