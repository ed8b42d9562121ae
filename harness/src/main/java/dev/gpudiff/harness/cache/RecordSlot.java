package dev.gpudiff.harness.cache;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import dev.gpudiff.harness.job.Sha256;
import dev.gpudiff.protocol.Layout;
import java.util.Optional;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.SerializationFeature;
import tools.jackson.dataformat.cbor.CBORMapper;

/** A slot whose value is a record, stored as CBOR, which holds bytes as they are. */
record RecordSlot<T>(Store store, String key, Class<T> type) implements Slot<T> {
  @JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME)
  private interface NamedByType {}

  private static final CBORMapper MAPPER =
      CBORMapper.builder()
          .addMixIn(Layout.Content.class, NamedByType.class)
          .enable(SerializationFeature.ORDER_MAP_ENTRIES_BY_KEYS)
          .build();

  static String digest(Object value) {
    return Sha256.of(MAPPER.writeValueAsBytes(value));
  }

  @Override
  public Optional<T> get() {
    try {
      return store.get(key).map(bytes -> MAPPER.readValue(bytes, type));
    } catch (JacksonException damaged) {
      return Optional.empty();
    }
  }

  @Override
  public void put(T value) {
    store.put(key, MAPPER.writeValueAsBytes(value));
  }

  @Override
  public void clear() {
    store.remove(key);
  }
}
