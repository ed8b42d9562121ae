format: 1
about: In a compute shader, a filter at the edge of a cube's face takes stale memory in place of the next face.
kind: driver-bug
affects:
  - {driver: swiftshader, from: 5.0.0, to: 5.0.0}
spoils: cube-filtering
probe:
  image: '{"format": "R8G8B8A8_UNORM", "type": "cube", "size": [1, 1, 1], "sampler": {"magFilter": "linear", "minFilter": "linear"}}'
  texels: [0x21c3a587, 0, 0, 0, 0x9d4be16f, 0]
  input: [0x3f800000, 0, 0x5f87c37b]
  right: [1] # whether the edge between +x and +z has the mean of their colours
  wrong: [0]
  declarations: |
    %v3float = OpTypeVector %float 3
    %v4float = OpTypeVector %float 4
    %Cube = OpTypeImage %float Cube 0 0 0 1 Unknown
    %Sampled = OpTypeSampledImage %Cube
    %Pointer = OpTypePointer UniformConstant %Sampled
    %Image = OpVariable %Pointer UniformConstant
    %nearly = OpConstant %float 0.999
    %near = OpConstant %float 0.02
  code: |
    %image = OpLoad %Sampled %Image
    %edge = OpCompositeConstruct %v3float %float0 %float1 %nearly
    %seen = OpImageSampleExplicitLod %v4float %image %edge Lod %float1
    %mean = OpExtInst %v4float %glsl UnpackUnorm4x8 %in2
    %error = OpExtInst %float %glsl Distance %seen %mean
    %found = OpFOrdLessThan %bool %error %near
    %out0 = OpSelect %uint %found %uint_1 %uint_0
measured:
  - {driver: swiftshader, version: 5.0.0, present: true, file: measured/swiftshader-5.0.0.json}
