package forage.core.table;

import static org.assertj.core.api.Assertions.assertThat;

import forage.core.ForageException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Collections;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class SideCacheTest extends TableFixture {
  private record Loaded(int serial, long heapBytes) implements SideCache.Value {}

  private final SideCache cache = new SideCache(2, 100);
  private final AtomicInteger loads = new AtomicInteger();

  private int load(Path path, String settings, long bytes) {
    TableFiles files = TableFiles.local(path.toString());
    return cache
        .get(files, settings, Loaded.class, () -> new Loaded(loads.incrementAndGet(), bytes))
        .serial();
  }

  @Test
  void threadsThatAskAtOnceShareOneLoad() throws Exception {
    Path file = write("t.csv", "a");
    CyclicBarrier start = new CyclicBarrier(8);
    Callable<Integer> ask =
        () -> {
          start.await();
          return load(file, "", 1);
        };
    ExecutorService threads = Executors.newFixedThreadPool(8);
    try {
      for (Future<Integer> serial : threads.invokeAll(Collections.nCopies(8, ask))) {
        assertThat(serial.get()).isEqualTo(1);
      }
    } finally {
      threads.shutdown();
    }
  }

  @Test
  void aFileReplacedByOneOfTheSameSizeAndTimeIsLoadedAgain() throws IOException {
    Path file = write("t.csv", "a");
    Path other = Files.setLastModifiedTime(write("new", "b"), Files.getLastModifiedTime(file));
    load(file, "", 1);
    Files.move(other, file, StandardCopyOption.REPLACE_EXISTING);
    assertThat(load(file, "", 1)).isEqualTo(2);
  }

  @Test
  void aNewPartIsNoticed() throws IOException {
    Path table = write("t/0", "a").getParent();
    load(table, "", 1);
    write("t/1", "b");
    assertThat(load(table, "", 1)).isEqualTo(2);
  }

  @Test
  void theLeastRecentlyUsedGoesFirst() throws IOException {
    Path file = write("t.csv", "a");
    for (String settings : new String[] {"x", "y", "x", "z"}) {
      load(file, settings, 1);
    }
    assertThat(load(file, "x", 1)).isEqualTo(1);
    assertThat(load(file, "y", 1)).isEqualTo(4);
  }

  @Test
  void aValueAboveTheBudgetStaysAlone() throws IOException {
    Path file = write("t.csv", "a");
    load(file, "small", 1);
    load(file, "large", 500);
    assertThat(load(file, "large", 500)).isEqualTo(2);
    assertThat(load(file, "small", 1)).isEqualTo(3);
  }

  @Test
  void aFailureIsNotKept() throws IOException {
    Path file = write("t.csv", "a");
    assertRefused(
        () ->
            cache.get(
                TableFiles.local(file.toString()),
                "",
                Loaded.class,
                () -> {
                  throw new ForageException("broken");
                }),
        "broken");
    assertThat(load(file, "", 1)).isEqualTo(1);
  }
}
