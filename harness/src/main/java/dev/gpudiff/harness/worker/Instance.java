package dev.gpudiff.harness.worker;

import dev.gpudiff.harness.host.Installing;
import dev.gpudiff.harness.worker.wire.Adapter;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.EXTDebugUtils;
import org.lwjgl.vulkan.KHRPortabilityEnumeration;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VK11;
import org.lwjgl.vulkan.VK13;
import org.lwjgl.vulkan.VkApplicationInfo;
import org.lwjgl.vulkan.VkInstance;
import org.lwjgl.vulkan.VkInstanceCreateInfo;
import org.lwjgl.vulkan.VkPhysicalDevice;
import org.lwjgl.vulkan.VkPhysicalDeviceDriverProperties;
import org.lwjgl.vulkan.VkPhysicalDeviceProperties;
import org.lwjgl.vulkan.VkPhysicalDeviceProperties2;

/** The Vulkan loader, with the drivers that this process's environment selects. */
final class Instance implements AutoCloseable {
  private static final String VALIDATION_LAYER = "VK_LAYER_KHRONOS_validation";
  private static final int MOST_ADAPTERS = 256;

  private final Handles handles = new Handles();
  private final ValidationLog validationLog = new ValidationLog();
  private final List<VkPhysicalDevice> physicalDevices = new ArrayList<>();
  private final boolean validate;

  private Instance(boolean validate) {
    this.validate = validate;
  }

  /** Returns an instance, which has no adapters when there is no loader or no driver. */
  static Instance create(boolean validate) {
    Instance instance = new Instance(validate);
    if (Loader.load(validate)) {
      instance.start();
    }
    return instance;
  }

  private void start() {
    try (MemoryStack stack = MemoryStack.stackPush()) {
      VkInstanceCreateInfo info = createInfo(stack);
      PointerBuffer handle = stack.callocPointer(1);
      int result = VK10.vkCreateInstance(info, null, handle);
      if (result == VK10.VK_ERROR_INCOMPATIBLE_DRIVER) {
        return;
      }
      if (result == VK10.VK_ERROR_LAYER_NOT_PRESENT) {
        throw new VulkanException(
            "--validate needs the Khronos validation layer: " + Installing.validationLayer());
      }
      VulkanException.check(result, "vkCreateInstance");
      VkInstance instance = new VkInstance(handle.get(0), info);
      handles.own(() -> VK10.vkDestroyInstance(instance, null));
      if (validate) {
        validationLog.listen(instance, handles);
      }
      enumerate(instance, stack);
    }
  }

  private VkInstanceCreateInfo createInfo(MemoryStack stack) {
    var application =
        VkApplicationInfo.calloc(stack)
            .sType$Default()
            .pApplicationName(stack.UTF8("gpudiff"))
            .apiVersion(VK13.VK_API_VERSION_1_3);
    var info = VkInstanceCreateInfo.calloc(stack).sType$Default().pApplicationInfo(application);
    List<String> extensions = new ArrayList<>();
    String portability = KHRPortabilityEnumeration.VK_KHR_PORTABILITY_ENUMERATION_EXTENSION_NAME;
    if (Extensions.ofInstance().contains(portability)) {
      extensions.add(portability);
      info.flags(KHRPortabilityEnumeration.VK_INSTANCE_CREATE_ENUMERATE_PORTABILITY_BIT_KHR);
    }
    if (validate) {
      extensions.add(EXTDebugUtils.VK_EXT_DEBUG_UTILS_EXTENSION_NAME);
      info.ppEnabledLayerNames(stack.pointers(stack.UTF8(VALIDATION_LAYER)));
    }
    return info.ppEnabledExtensionNames(Extensions.names(extensions, stack));
  }

  private void enumerate(VkInstance instance, MemoryStack stack) {
    // With room to spare, a list that is called incomplete is one from which a layer hid a GPU.
    IntBuffer count = stack.ints(MOST_ADAPTERS);
    PointerBuffer found = stack.callocPointer(MOST_ADAPTERS);
    int result = VK10.vkEnumeratePhysicalDevices(instance, count, found);
    // The loader fails in this way when drivers are installed but none has its hardware.
    if (result == VK10.VK_ERROR_INITIALIZATION_FAILED) {
      return;
    }
    if (result == VK10.VK_INCOMPLETE) {
      throw new VulkanException(
          "Vulkan lists only some of the GPUs; if a layer hides them, setting"
              + " VK_LOADER_LAYERS_DISABLE to ~implicit~ switches it off");
    }
    VulkanException.check(result, "vkEnumeratePhysicalDevices");
    for (int i = 0; i < count.get(0); i++) {
      physicalDevices.add(new VkPhysicalDevice(found.get(i), instance));
    }
  }

  List<Adapter> adapters() {
    return physicalDevices.stream().map(Instance::describe).toList();
  }

  private static Adapter describe(VkPhysicalDevice device) {
    try (MemoryStack stack = MemoryStack.stackPush()) {
      var driver = VkPhysicalDeviceDriverProperties.calloc(stack).sType$Default();
      var all = VkPhysicalDeviceProperties2.calloc(stack).sType$Default().pNext(driver);
      VkPhysicalDeviceProperties properties = all.properties();
      VK10.vkGetPhysicalDeviceProperties(device, properties);
      if (Extensions.of(device).contains("VK_KHR_driver_properties")) {
        VK11.vkGetPhysicalDeviceProperties2(device, all);
      }
      byte[] uuid = new byte[VK10.VK_UUID_SIZE];
      properties.pipelineCacheUUID().get(uuid);
      return new Adapter(
          properties.deviceNameString(),
          properties.deviceType(),
          properties.vendorID(),
          properties.deviceID(),
          properties.apiVersion(),
          driver.driverID(),
          properties.driverVersion(),
          driver.driverInfoString(),
          HexFormat.of().formatHex(uuid));
    }
  }

  VkPhysicalDevice physicalDevice(int adapter) {
    return physicalDevices.get(adapter);
  }

  boolean validates() {
    return validate;
  }

  ValidationLog validationLog() {
    return validationLog;
  }

  @Override
  public void close() {
    handles.close();
  }
}
