package dev.gpudiff.harness.worker;

import dev.gpudiff.recompiler.api.Layout;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkDescriptorBufferInfo;
import org.lwjgl.vulkan.VkDescriptorPoolCreateInfo;
import org.lwjgl.vulkan.VkDescriptorPoolSize;
import org.lwjgl.vulkan.VkDescriptorSetAllocateInfo;
import org.lwjgl.vulkan.VkDescriptorSetLayoutBinding;
import org.lwjgl.vulkan.VkDescriptorSetLayoutCreateInfo;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkWriteDescriptorSet;

/** A pipeline's descriptor sets, from set 0 up to the highest that has a slot. */
final class DescriptorSets {
  private static final int TYPE = VK10.VK_DESCRIPTOR_TYPE_STORAGE_BUFFER;

  private final VkDevice device;
  private final long[] layouts;
  private final long[] sets;

  DescriptorSets(VkDevice device, List<Layout.Slot> slots, Handles owner) {
    this.device = device;
    int count = slots.stream().mapToInt(slot -> slot.set() + 1).max().orElse(0);
    layouts = new long[count];
    sets = new long[count];
    int descriptors = 0;
    for (int set = 0; set < count; set++) {
      Map<Integer, Integer> lengths = arrayLengths(slots, set);
      layouts[set] = createLayout(lengths, owner);
      descriptors += lengths.values().stream().mapToInt(Integer::intValue).sum();
    }
    if (count > 0) {
      allocate(descriptors, owner);
    }
  }

  private static Map<Integer, Integer> arrayLengths(List<Layout.Slot> slots, int set) {
    return slots.stream()
        .filter(slot -> slot.set() == set)
        .collect(Collectors.toMap(Layout.Slot::binding, slot -> slot.element() + 1, Math::max));
  }

  private long createLayout(Map<Integer, Integer> lengths, Handles owner) {
    try (MemoryStack stack = MemoryStack.stackPush()) {
      var bindings = VkDescriptorSetLayoutBinding.calloc(lengths.size(), stack);
      lengths.forEach(
          (binding, length) ->
              bindings
                  .get()
                  .binding(binding)
                  .descriptorType(TYPE)
                  .descriptorCount(length)
                  .stageFlags(VK10.VK_SHADER_STAGE_COMPUTE_BIT));
      var info =
          VkDescriptorSetLayoutCreateInfo.calloc(stack).sType$Default().pBindings(bindings.flip());
      return owner.make(
          "vkCreateDescriptorSetLayout",
          handle -> VK10.vkCreateDescriptorSetLayout(device, info, null, handle),
          handle -> VK10.vkDestroyDescriptorSetLayout(device, handle, null));
    }
  }

  private void allocate(int descriptors, Handles owner) {
    try (MemoryStack stack = MemoryStack.stackPush()) {
      var poolInfo =
          VkDescriptorPoolCreateInfo.calloc(stack)
              .sType$Default()
              .maxSets(sets.length)
              .pPoolSizes(
                  VkDescriptorPoolSize.calloc(1, stack).type(TYPE).descriptorCount(descriptors));
      long pool =
          owner.make(
              "vkCreateDescriptorPool",
              handle -> VK10.vkCreateDescriptorPool(device, poolInfo, null, handle),
              handle -> VK10.vkDestroyDescriptorPool(device, handle, null));
      var info =
          VkDescriptorSetAllocateInfo.calloc(stack)
              .sType$Default()
              .descriptorPool(pool)
              .pSetLayouts(stack.longs(layouts));
      VulkanException.check(
          VK10.vkAllocateDescriptorSets(device, info, sets), "vkAllocateDescriptorSets");
    }
  }

  /** Points each slot at the whole of a buffer. */
  void update(Map<Layout.Slot, Long> buffers) {
    try (MemoryStack stack = MemoryStack.stackPush()) {
      var writes = VkWriteDescriptorSet.calloc(buffers.size(), stack);
      buffers.forEach(
          (slot, buffer) ->
              writes
                  .get()
                  .sType$Default()
                  .dstSet(sets[slot.set()])
                  .dstBinding(slot.binding())
                  .dstArrayElement(slot.element())
                  .descriptorType(TYPE)
                  .descriptorCount(1)
                  .pBufferInfo(
                      VkDescriptorBufferInfo.calloc(1, stack)
                          .buffer(buffer)
                          .range(VK10.VK_WHOLE_SIZE)));
      VK10.vkUpdateDescriptorSets(device, writes.flip(), null);
    }
  }

  long[] layouts() {
    return layouts;
  }

  long[] handles() {
    return sets;
  }
}
