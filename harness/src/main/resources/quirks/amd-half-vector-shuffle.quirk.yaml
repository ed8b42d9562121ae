format: 1
about: Subgroup shuffles of f16 vectors give wrong sums on RDNA1 and RDNA2.
kind: driver-bug
affects:
  - {driver: amd-proprietary}
reported: [llama.cpp pull request 19921]
workaround:
  about: Widen to 32 bits first. The built-in recompiler emits no f16.
# Invocation n holds (1 + n, 2 + n, 3 + n, 4 + n), and adds its neighbour's: (3, 5, 7, 9).
probe:
  needs: [subgroup-exchange, float16, narrow-shuffles]
  invocations: 64
  pinned: true
  input: [0x3f800000, 0x40000000, 0x40400000, 0x40800000]
  right: [0x45004200, 0x48804700]
  declarations: |
    %half = OpTypeFloat 16
    %v4half = OpTypeVector %half 4
    %v4float = OpTypeVector %float 4
  code: |
    %number = OpConvertUToF %float %index
    %numbers = OpCompositeConstruct %v4float %number %number %number %number
    %starts = OpCompositeConstruct %v4float %float0 %float1 %float2 %float3
    %wide = OpFAdd %v4float %starts %numbers
    %own = OpFConvert %v4half %wide
    %other = OpGroupNonUniformShuffleXor %v4half %uint_3 %own %uint_1
    %sums = OpFAdd %v4half %own %other
    %bits = OpBitcast %v2uint %sums
    %out0 = OpCompositeExtract %uint %bits 0
    %out1 = OpCompositeExtract %uint %bits 1
