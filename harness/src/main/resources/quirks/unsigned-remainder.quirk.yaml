format: 1
about: OpSRem reads a negative dividend as unsigned. Vulkan defines no result without VK_KHR_maintenance8.
kind: allowed
affects:
  - {driver: nvidia, from: 580, to: 610}
reported: [wgpu pull request 9674]
workaround:
  about: Compute a - b * (a / b). The built-in recompiler emits no OpSRem.
model: unsigned-remainder
probe:
  input: [0xffffffff, 768]
  right: [0xffffffff]
  wrong: [255]
  code: |
    %dividend = OpBitcast %int %in0
    %divisor = OpBitcast %int %in1
    %remainder = OpSRem %int %dividend %divisor
    %out0 = OpBitcast %uint %remainder
measured:
  - {driver: nvidia, version: 580.178.04, present: true, file: measured/nvidia-580.178.04.json}
