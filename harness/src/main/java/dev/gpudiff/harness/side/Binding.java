package dev.gpudiff.harness.side;

import dev.gpudiff.cases.GuestMemory;
import dev.gpudiff.harness.device.Device;
import dev.gpudiff.harness.job.Dwords;
import dev.gpudiff.harness.job.Job;
import dev.gpudiff.harness.job.Resource;
import dev.gpudiff.harness.job.Shader;
import dev.gpudiff.harness.judge.Output;
import dev.gpudiff.isa.image.Image;
import dev.gpudiff.isa.image.ImageFormat;
import dev.gpudiff.protocol.GuestRange;
import dev.gpudiff.protocol.Layout;
import dev.gpudiff.protocol.Recompilation;
import dev.gpudiff.protocol.UnsupportedException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Lays guest memory out in the buffers that a module wants, and gathers it again afterwards. */
public final class Binding {
  private final Recompilation.Compiled compiled;
  private final GuestMemory memory;
  private final Ports ports;
  private final Aliases aliases;

  /** The views of each image that is to be made. */
  private final Collection<List<Layout.BoundImage>> images;

  private final BiFunction<Device, Job, Dispatch> dispatcher;

  /**
   * Follows a layout.
   *
   * @throws IllegalArgumentException if it is wrong
   * @throws UnsupportedException if no device could follow it
   */
  public Binding(
      Recompilation.Compiled compiled,
      GuestMemory memory,
      Ports ports,
      BiFunction<Device, Job, Dispatch> dispatcher) {
    this.dispatcher = dispatcher;
    this.ports = ports;
    this.compiled = compiled;
    this.memory = memory;
    Set<Layout.Slot> slots = new HashSet<>();
    for (Layout.Buffer buffer : layout().buffers()) {
      buffer.slot().ifPresent(slot -> require(slots.add(slot), "two buffers take " + slot));
      check(buffer.content());
      buffer
          .texels()
          .ifPresent(
              texels ->
                  require(
                      !texels.format().isCompressed()
                          && exactSizeOf(buffer.content()) >= texels.format().bytes(),
                      "a texel buffer holds at least one texel, which is not compressed"));
    }
    Stream.concat(
            layout().images().stream().map(Layout.BoundImage::slot),
            layout().samplers().stream().map(Layout.BoundSampler::slot))
        .forEach(slot -> require(slots.add(slot), slot.name() + " is bound twice"));
    layout().images().forEach(this::check);
    images =
        layout().images().stream()
            .collect(
                Collectors.groupingBy(
                    Resource.Image::identity, LinkedHashMap::new, Collectors.toList()))
            .values();
    aliases = new Aliases(layout().buffers().stream().map(Layout.Buffer::content).toList());
    contents()
        .forEach(content -> require(sizeOf(content) < 1L << 31, "a buffer has 2 GiB or more"));
    for (int index = 0; index < layout().buffers().size(); index++) {
      if (aliases.placeOf(index).offset() % Integer.BYTES != 0) {
        throw new UnsupportedException(
            "its buffer %d starts within a dword of another that holds the same guest bytes"
                .formatted(index));
      }
    }
  }

  private void check(Layout.BoundImage bound) {
    Image image = bound.image();
    require(
        image.address() == Layout.BoundImage.BLANK
            || (image.bytes() <= memory.bytes().length
                && memory.spans().stream().anyMatch(span -> holds(span, rangeOf(image)))),
        "the image at %s takes %d bytes from 0x%x, which are not all mapped"
            .formatted(bound.slot().name(), image.bytes(), image.address()));
  }

  private static GuestRange rangeOf(Image image) {
    return new GuestRange(image.address(), (int) image.bytes());
  }

  private static Layout.Content texelsOf(List<Layout.BoundImage> views) {
    Image image = views.get(0).image();
    return image.address() == Layout.BoundImage.BLANK
        ? new Layout.Workspace((int) image.bytes())
        : new Layout.Guest(List.of(rangeOf(image)));
  }

  private static boolean isOutput(List<Layout.BoundImage> views) {
    return texelsOf(views) instanceof Layout.Guest
        && views.stream().anyMatch(Layout.BoundImage::storage);
  }

  static Resource.Kind kindOf(Layout.Texels texels) {
    return texels.storage() ? Resource.Kind.STORAGE_TEXELS : Resource.Kind.UNIFORM_TEXELS;
  }

  private void check(Layout.Content content) {
    if (content instanceof Layout.Guest guest) {
      for (GuestRange range : guest.ranges()) {
        require(
            memory.spans().stream().anyMatch(span -> holds(span, range)),
            "the %d bytes at 0x%x are not mapped".formatted(range.size(), range.address()));
      }
    } else if (content instanceof Layout.Words words) {
      for (Layout.DeviceAddress address : words.addresses()) {
        require(
            address.word() >= 0
                && address.word() + 1 < words.words().size()
                && address.buffer() >= 0
                && address.buffer() < layout().buffers().size()
                && address.offset() < sizeOf(layout().buffers().get(address.buffer()).content()),
            address + " is out of range");
      }
    }
  }

  private static boolean holds(GuestMemory.Span span, GuestRange range) {
    long offset = range.address() - span.address();
    return range.size() > 0 && offset >= 0 && offset <= span.size() - range.size();
  }

  /** Returns the size of a buffer, in whole dwords and never empty. */
  static long sizeOf(Layout.Content content) {
    return (Math.max(Integer.BYTES, exactSizeOf(content)) + 3) & ~3;
  }

  private static long exactSizeOf(Layout.Content content) {
    long bytes = 0;
    if (content instanceof Layout.Guest guest) {
      bytes = guest.size();
    } else if (content instanceof Layout.Words words) {
      bytes = (long) words.words().size() * Integer.BYTES;
    } else if (content instanceof Layout.Workspace workspace) {
      bytes = workspace.bytes();
    }
    return bytes;
  }

  private static void require(boolean condition, String complaint) {
    if (!condition) {
      throw new IllegalArgumentException(complaint);
    }
  }

  /** Returns the module's layout. */
  public Layout layout() {
    return compiled.layout();
  }

  /** Returns the module; not to be changed. */
  public int[] spirv() {
    return compiled.spirv();
  }

  /** Returns the job that runs the module on the case's memory. */
  public Job job() {
    Layout layout = layout();
    return new Job(
        new Shader(
            compiled.spirv(), layout.specialization(), layout.subgroupSize(), ports.entryPoint()),
        resources(),
        layout.pushConstants(),
        layout.groups());
  }

  /** Runs that job. */
  public Dispatch dispatch(Device device) {
    return dispatcher.apply(device, job());
  }

  /** Returns the job that a run on a device comes to, which may take a dispatch to tell. */
  public Job jobOn(Device device) {
    return dispatcher == Dispatch.DIRECT ? job() : dispatch(device).job();
  }

  /** Returns what each of the job's buffers holds. */
  public List<Layout.Content> contents() {
    return Stream.concat(aliases.contents().stream(), images.stream().map(Binding::texelsOf))
        .toList();
  }

  private List<Resource> resources() {
    List<Resource> resources = new ArrayList<>();
    List<Resource> ranges = new ArrayList<>();
    for (int index = 0; index < layout().buffers().size(); index++) {
      Layout.Buffer wanted = layout().buffers().get(index);
      Aliases.Place place = aliases.placeOf(index);
      boolean isRange = aliases.isShared(index) || wanted.texels().isPresent();
      if (place.buffer() == resources.size()) {
        Layout.Content content = aliases.contents().get(place.buffer());
        boolean output = content instanceof Layout.Guest || content instanceof Layout.Status;
        resources.add(buffer(wanted.slot().filter(slot -> !isRange), content, output));
      }
      wanted
          .slot()
          .filter(slot -> isRange)
          .ifPresent(slot -> ranges.add(range(slot, wanted, place)));
    }
    for (List<Layout.BoundImage> views : images) {
      views.forEach(view -> ranges.add(new Resource.Image(view, resources.size())));
      resources.add(buffer(Optional.empty(), texelsOf(views), isOutput(views)));
    }
    resources.addAll(ranges);
    layout()
        .samplers()
        .forEach(each -> resources.add(new Resource.Sampler(each.slot(), each.sampler())));
    return resources;
  }

  private Resource.Range range(Layout.Slot slot, Layout.Buffer wanted, Aliases.Place place) {
    Optional<ImageFormat> format = wanted.texels().map(Layout.Texels::format);
    long size =
        format
            .map(own -> exactSizeOf(wanted.content()) / own.bytes() * own.bytes())
            .orElse(sizeOf(wanted.content()));
    return new Resource.Range(
        slot,
        wanted.texels().map(Binding::kindOf).orElse(ports.kindAt(slot)),
        place.buffer(),
        place.offset(),
        (int) size,
        format);
  }

  private Layout.DeviceAddress placed(Layout.DeviceAddress address) {
    Aliases.Place place = aliases.placeOf(address.buffer());
    return new Layout.DeviceAddress(
        address.word(), place.buffer(), place.offset() + address.offset());
  }

  private Resource.Buffer buffer(
      Optional<Layout.Slot> slot, Layout.Content content, boolean output) {
    byte[] bytes = new byte[0];
    List<Layout.DeviceAddress> addresses = List.of();
    if (content instanceof Layout.Guest guest) {
      bytes = bytesOf(guest);
    } else if (content instanceof Layout.Words words) {
      bytes = Dwords.toBytes(words.words());
      addresses = words.addresses().stream().map(this::placed).toList();
    }
    return new Resource.Buffer(
        slot,
        (int) sizeOf(content),
        bytes,
        addresses,
        output,
        slot.map(ports::kindAt).orElse(Resource.Kind.STORAGE));
  }

  private byte[] bytesOf(Layout.Guest guest) {
    byte[] bytes = new byte[(int) guest.size()];
    for (int index = 0; index < guest.ranges().size(); index++) {
      GuestRange range = guest.ranges().get(index);
      int offset = guest.offsets().get(index).intValue();
      System.arraycopy(
          memory.bytes(), memory.indexOf(range.address()), bytes, offset, range.size());
    }
    return bytes;
  }

  /** Returns the output that a job's output buffers amount to. */
  public Output gather(List<byte[]> outputs) {
    byte[] after = memory.bytes().clone();
    int status = 0;
    Iterator<byte[]> next = outputs.iterator();
    for (Layout.Content content : aliases.contents()) {
      if (content instanceof Layout.Guest guest) {
        status |= gather(guest, next.next(), after);
      } else if (content instanceof Layout.Status) {
        status |= Dwords.fromBytes(next.next())[0];
      }
    }
    images.stream()
        .filter(Binding::isOutput)
        .forEach(views -> gather(views.get(0).image(), next.next(), after));
    return new Output(after, status);
  }

  /** A buffer or another image may hold the same bytes, so only those that changed go back. */
  private void gather(Image image, byte[] texels, byte[] after) {
    int start = memory.indexOf(image.address());
    int size = (int) image.bytes();
    for (int at = 0; at < size; at++) {
      if (texels[at] != memory.bytes()[start + at]) {
        after[start + at] = texels[at];
      }
    }
  }

  /** Copies a buffer back. Padding is no guest memory, so a store to it is returned as a fault. */
  private int gather(Layout.Guest guest, byte[] bytes, byte[] after) {
    boolean strayed = false;
    int end = 0;
    for (int index = 0; index < guest.ranges().size(); index++) {
      GuestRange range = guest.ranges().get(index);
      int offset = guest.offsets().get(index).intValue();
      System.arraycopy(bytes, offset, after, memory.indexOf(range.address()), range.size());
      strayed |= isWritten(bytes, end, offset);
      end = offset + range.size();
    }
    return strayed || isWritten(bytes, end, (int) guest.size()) ? Layout.Status.STORE_FAULT : 0;
  }

  private static boolean isWritten(byte[] padding, int from, int to) {
    return IntStream.range(from, to).anyMatch(at -> padding[at] != 0);
  }
}
