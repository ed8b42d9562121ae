format: 1
about: OpImageFetch reads the wrong level of a view whose base level is not 0.
kind: driver-bug
affects:
  - {driver: swiftshader, from: 5.0.0, to: 5.0.0}
workaround:
  about: Bind all levels and add the base level in the module, as the built-in recompiler always does.
probe:
  image: '{"format": "R32_UINT", "size": [4, 1, 1], "levels": 3, "view": {"baseLevel": 1}}'
  texels: [10, 10, 10, 10, 11, 11, 12]
  input: [0, 1]
  right: [11, 12]
  wrong: [12, 12]
  declarations: |
    %v2int = OpTypeVector %int 2
    %origin = OpConstantNull %v2int
    %Numbers = OpTypeImage %uint 2D 0 0 0 1 Unknown
    %Pointer = OpTypePointer UniformConstant %Numbers
    %Image = OpVariable %Pointer UniformConstant
  code: |
    %image = OpLoad %Numbers %Image
    %first = OpImageFetch %v4uint %image %origin Lod %in0
    %second = OpImageFetch %v4uint %image %origin Lod %in1
    %out0 = OpCompositeExtract %uint %first 0
    %out1 = OpCompositeExtract %uint %second 0
measured:
  - {driver: swiftshader, version: 5.0.0, present: true, file: measured/swiftshader-5.0.0.json}
