package dev.gpudiff.harness.worker;

import dev.gpudiff.harness.job.Job;
import dev.gpudiff.harness.job.Resource;
import dev.gpudiff.protocol.Layout;
import java.util.Collection;
import java.util.Comparator;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.BinaryOperator;
import java.util.stream.Collectors;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkDescriptorBufferInfo;
import org.lwjgl.vulkan.VkDescriptorImageInfo;
import org.lwjgl.vulkan.VkDescriptorPoolCreateInfo;
import org.lwjgl.vulkan.VkDescriptorPoolSize;
import org.lwjgl.vulkan.VkDescriptorSetAllocateInfo;
import org.lwjgl.vulkan.VkDescriptorSetLayoutBinding;
import org.lwjgl.vulkan.VkDescriptorSetLayoutCreateInfo;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkWriteDescriptorSet;

/** A pipeline's descriptor sets, from set 0 up to the highest that has a slot. */
final class DescriptorSets {
  private final VkDevice device;
  private final Map<Layout.Slot, Resource.Kind> kinds;
  private final long[] layouts;
  private final long[] sets;

  DescriptorSets(VkDevice device, Map<Layout.Slot, Resource.Kind> kinds, Handles owner) {
    this.device = device;
    this.kinds = kinds;
    int count = kinds.keySet().stream().mapToInt(slot -> slot.set() + 1).max().orElse(0);
    layouts = new long[count];
    sets = new long[count];
    int descriptors = 0;
    for (int set = 0; set < count; set++) {
      Collection<Layout.Slot> lastElements = lastElements(set);
      layouts[set] = createLayout(lastElements, owner);
      descriptors += lastElements.stream().mapToInt(slot -> slot.element() + 1).sum();
    }
    if (count > 0) {
      allocate(descriptors, owner);
    }
  }

  /** Returns the last element of each binding of a set. */
  private Collection<Layout.Slot> lastElements(int set) {
    BinaryOperator<Layout.Slot> later =
        BinaryOperator.maxBy(Comparator.comparingInt(Layout.Slot::element));
    return kinds.keySet().stream()
        .filter(slot -> slot.set() == set)
        .collect(Collectors.toMap(Layout.Slot::binding, slot -> slot, later))
        .values();
  }

  private int type(Layout.Slot slot) {
    return Objects.requireNonNull(kinds.get(slot)).ordinal();
  }

  private long createLayout(Collection<Layout.Slot> lastElements, Handles owner) {
    try (MemoryStack stack = MemoryStack.stackPush()) {
      var bindings = VkDescriptorSetLayoutBinding.calloc(lastElements.size(), stack);
      lastElements.forEach(
          last ->
              bindings
                  .get()
                  .binding(last.binding())
                  .descriptorType(type(last))
                  .descriptorCount(last.element() + 1)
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
      var sizes = VkDescriptorPoolSize.calloc(Resource.Kind.values().length, stack);
      kinds.values().stream()
          .distinct()
          .forEach(kind -> sizes.get().set(kind.ordinal(), descriptors));
      var poolInfo =
          VkDescriptorPoolCreateInfo.calloc(stack)
              .sType$Default()
              .maxSets(sets.length)
              .pPoolSizes(sizes.flip());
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

  /** Points each slot at what a job binds there. */
  void update(Job job, JobBuffers buffers) {
    JobImages images = buffers.images();
    for (Resource.Range range : job.ranges()) {
      write(
          range.at(),
          range.format().isPresent()
              ? (write, stack) -> write.pTexelBufferView(stack.longs(images.view(range.at())))
              : (write, stack) ->
                  write.pBufferInfo(
                      VkDescriptorBufferInfo.calloc(1, stack)
                          .buffer(buffers.handle(range.buffer()))
                          .offset(range.offset())
                          .range(range.size())));
    }
    for (Resource.Image image : job.all(Resource.Image.class)) {
      Layout.BoundImage bound = image.bound();
      writeImage(
          bound.slot(),
          images.view(bound.slot()),
          bound.sampler().map(images::sampler).orElse(VK10.VK_NULL_HANDLE));
    }
    for (Resource.Sampler sampler : job.all(Resource.Sampler.class)) {
      writeImage(sampler.at(), VK10.VK_NULL_HANDLE, images.sampler(sampler.state()));
    }
  }

  private void writeImage(Layout.Slot slot, long view, long sampler) {
    write(
        slot,
        (write, stack) ->
            write.pImageInfo(
                VkDescriptorImageInfo.calloc(1, stack)
                    .sampler(sampler)
                    .imageView(view)
                    .imageLayout(VK10.VK_IMAGE_LAYOUT_GENERAL)));
  }

  private void write(Layout.Slot slot, BiConsumer<VkWriteDescriptorSet, MemoryStack> content) {
    try (MemoryStack stack = MemoryStack.stackPush()) {
      var writes = VkWriteDescriptorSet.calloc(1, stack);
      content.accept(
          writes
              .get(0)
              .sType$Default()
              .dstSet(sets[slot.set()])
              .dstBinding(slot.binding())
              .dstArrayElement(slot.element())
              .descriptorType(type(slot))
              .descriptorCount(1),
          stack);
      VK10.vkUpdateDescriptorSets(device, writes, null);
    }
  }

  long[] layouts() {
    return layouts;
  }

  long[] handles() {
    return sets;
  }
}
