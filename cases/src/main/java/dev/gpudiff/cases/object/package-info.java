/**
 * AMDGPU code objects, as LLVM's AMDGPU user guide lays them out: the ELF file, its metadata and
 * kernel descriptors, and the offload bundles that carry them inside host programs.
 */
package dev.gpudiff.cases.object;
