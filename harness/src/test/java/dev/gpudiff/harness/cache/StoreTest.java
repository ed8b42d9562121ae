package dev.gpudiff.harness.cache;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gpudiff.harness.host.Threads;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.testng.annotations.BeforeMethod;
import org.testng.annotations.Test;

/** The store under damage, contention and pressure. */
public class StoreTest {
  private static final String KEY = key(0);
  private static final byte[] VALUE = "a value ".repeat(1000).getBytes(StandardCharsets.US_ASCII);

  private Path folder;
  private Store store;

  /** All keys share a subfolder, and so its share of the limit. */
  private static String key(int number) {
    return "%064x".formatted(number);
  }

  private Path file(String key) {
    return folder.resolve("v1/00").resolve(key);
  }

  @BeforeMethod
  void makeStore() throws IOException {
    folder = Files.createTempDirectory(Path.of("target"), "store");
    store = new Store(folder, Store.DEFAULT_BYTES);
  }

  @Test
  public void keepsAValueCompressed() throws IOException {
    assertThat(store.get(KEY)).isEmpty();
    store.put(KEY, VALUE);
    assertThat(new Store(folder, Store.DEFAULT_BYTES).get(KEY)).contains(VALUE);
    assertThat(Files.size(file(KEY))).isLessThan(VALUE.length / 10);
    store.remove(KEY);
    assertThat(store.get(KEY)).isEmpty();
  }

  @Test
  public void noDamageGivesAnotherValue() throws IOException {
    store.put(KEY, VALUE);
    byte[] whole = Files.readAllBytes(file(KEY));
    for (int place = 0; place < whole.length; place++) {
      Files.write(file(KEY), Arrays.copyOf(whole, place));
      assertThat(store.get(KEY)).isEmpty();
      byte[] flipped = whole.clone();
      flipped[place] ^= 0x10;
      Files.write(file(KEY), flipped);
      assertThat(store.get(KEY).orElse(VALUE)).isEqualTo(VALUE);
    }
    Files.write(file(key(1)), whole);
    assertThat(store.get(key(1))).as("an entry under another's name").isEmpty();
  }

  @Test
  public void readersNeverSeeAPartOfAWrite() {
    store.put(KEY, VALUE);
    List<Optional<byte[]>> seen =
        Threads.map(
            IntStream.range(0, 200).boxed().toList(),
            8,
            number -> {
              Store own = new Store(folder, Store.DEFAULT_BYTES);
              own.put(KEY, VALUE);
              return own.get(KEY);
            });
    assertThat(seen).allSatisfy(value -> assertThat(value).contains(VALUE));
    assertThat(file(KEY).getParent().toFile().list()).containsExactly(KEY);
  }

  @Test
  public void dropsTheLeastRecentlyUsedAndNothingOfOthers() throws IOException {
    Store ofFourEntries = new Store(folder, 256 * 4 * 4096);
    for (int number = 0; number < 4; number++) {
      ofFourEntries.put(key(number), VALUE);
      Files.setLastModifiedTime(file(key(number)), FileTime.fromMillis(1000L * number));
    }
    Files.createFile(file("notes.txt"));
    ofFourEntries.get(key(0));
    ofFourEntries.put(key(4), VALUE);
    byte[] tooLarge = new byte[5 * 4096];
    new Random(1).nextBytes(tooLarge);
    ofFourEntries.put(key(5), tooLarge);
    assertThat(file(KEY).getParent().toFile().list())
        .containsExactlyInAnyOrder(key(0), key(2), key(3), key(4), "notes.txt");
  }

  @Test
  public void aFolderThatCannotBeMadeIsOnlyReported() throws IOException {
    Store blocked = new Store(Files.createFile(folder.resolve("a file")), Store.DEFAULT_BYTES);
    blocked.put(KEY, VALUE);
    assertThat(blocked.get(KEY)).isEmpty();
    assertThat(blocked.trouble().orElseThrow()).contains("a file");
  }
}
