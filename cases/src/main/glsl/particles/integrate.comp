#version 450
layout(local_size_x = 64) in;
struct Particle {
  vec2 position;
  vec2 velocity;
  float age;
  float life;
};
layout(push_constant) uniform Frame {
  vec2 force;
  float seconds;
  float drag;
};
layout(binding = 0) buffer Particles { Particle particles[]; };

void main() {
  Particle particle = particles[gl_LocalInvocationIndex];
  if (particle.age < particle.life) {
    particle.velocity = particle.velocity * drag + force * seconds;
    particle.position += particle.velocity * seconds;
    particle.age += seconds;
    particles[gl_LocalInvocationIndex] = particle;
  }
}
