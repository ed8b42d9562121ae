package dev.gpudiff.harness.worker.wire;

import java.lang.reflect.RecordComponent;
import java.util.List;
import tools.jackson.core.StreamWriteFeature;
import tools.jackson.dataformat.cbor.CBORFactory;
import tools.jackson.dataformat.cbor.CBORWriteFeature;

/**
 * The format of messages: CBOR, in which a record is an array of its simple name and its
 * components. So a new message or resource needs no code here.
 *
 * <p>Only Jackson's streaming layer is used, because loading its data binding would double the time
 * that a worker takes to start.
 */
public final class Wire {
  /** How many pipelines a worker keeps; the least recently used goes first. */
  public static final int KEPT_PIPELINES = 16;

  /** Goes up with every change to a message. */
  static final int VERSION = 11;

  /** Opens the worker's output. What a Java runtime printed before it is skipped. */
  static final long GREETING = 0x0067_7075_6469_6666L;

  static final CBORFactory CBOR =
      CBORFactory.builder()
          .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
          .enable(CBORWriteFeature.LENIENT_UTF_ENCODING)
          .build();

  static final ClassValue<List<RecordComponent>> COMPONENTS =
      new ClassValue<>() {
        @Override
        protected List<RecordComponent> computeValue(Class<?> type) {
          return List.of(type.getRecordComponents());
        }
      };

  private Wire() {}
}
