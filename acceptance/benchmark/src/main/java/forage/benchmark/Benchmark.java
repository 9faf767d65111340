package forage.benchmark;

import forage.benchmark.Stopwatch.Lap;
import forage.launcher.engine.EngineSettings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Prints a table of each way's median time, in Markdown. */
@Command(
    name = "benchmark",
    description =
        "Times jobs in the engines. `benchmark core [JMH's options]` times the core alone.",
    showDefaultValues = true)
public final class Benchmark implements Callable<Integer> {
  @Option(names = "--help", usageHelp = true, description = "Shows this text.")
  boolean help;

  @Option(names = "--runs", description = "How often each way runs.")
  private int runs = 3;

  @Option(names = "--scale", description = "Multiplies the rows of every table.")
  private double scale = 1;

  @Option(names = "--way", paramLabel = "START", description = "Only ways whose name starts so.")
  private String wayStart = "";

  @Option(names = "--heap", paramLabel = "MB", description = "One heap for all scripts, if not 0.")
  private int heapMb;

  @Option(names = "--jvm", description = "An option for the engines' JVMs, such as a profiler.")
  private List<String> jvmOptions = new ArrayList<>();

  @Parameters(
      paramLabel = "START",
      description = "Only jobs whose name starts so: pig, hive, start-up, growth, width, shape.")
  private List<String> starts = new ArrayList<>(List.of(""));

  public static void main(String[] arguments) {
    System.exit(new CommandLine(new Benchmark()).execute(arguments));
  }

  @Override
  public Integer call() throws IOException, InterruptedException {
    Map<String, Jobs.Job> all = Jobs.all();
    List<String> chosen = new ArrayList<>();
    for (String start : starts) {
      if (!chosen.addAll(all.keySet().stream().filter(job -> job.startsWith(start)).toList())) {
        System.err.println("The jobs are " + String.join(", ", all.keySet()) + ".");
        return 2;
      }
    }
    Path work = Files.createTempDirectory("forage-benchmark");
    Path home = Path.of(System.getProperty(EngineSettings.HOME_PROPERTY));
    Ways make = new Ways(home, work, new Data(work.resolve("data"), scale));
    try (Stopwatch stopwatch = new Stopwatch(make, jvmOptions)) {
      System.out.println(
          "| Job | Way | Seconds | Range | Time over the first way's | Peak heap (limit), MB |");
      System.out.println("|---|---|---|---|---|---|");
      for (String job : chosen) {
        List<Way> ways =
            Objects.requireNonNull(all.get(job)).ways(make).stream()
                .filter(way -> way.name().startsWith(wayStart))
                .map(this::inChosenHeap)
                .toList();
        print(job, ways, measure(job, ways, stopwatch, make.out()));
      }
      return 0;
    } finally {
      FileUtils.deleteDirectory(work.toFile());
    }
  }

  private Way inChosenHeap(Way way) {
    return heapMb > 0 && way instanceof ScriptWay script ? script.inHeap(heapMb) : way;
  }

  private List<List<Lap>> measure(String job, List<Way> ways, Stopwatch stopwatch, Path out)
      throws IOException, InterruptedException {
    List<List<Lap>> laps = Stream.<List<Lap>>generate(ArrayList::new).limit(ways.size()).toList();
    Set<Long> digests = new HashSet<>();
    for (int run = 0; run < runs; run++) {
      for (int i = 0; i < ways.size(); i++) {
        Way way = ways.get(i);
        System.err.println(job + ": " + way.name());
        laps.get(i).add(stopwatch.time(way));
        if (way.cells() > 0) {
          digests.add(Digest.of(out, way.cells()));
        }
        if (digests.size() > 1 || digests.contains(0L)) {
          throw new IllegalStateException(
              job + ": the output of " + way.name() + " is empty or differs.");
        }
      }
    }
    return laps;
  }

  private static void print(String job, List<Way> ways, List<List<Lap>> laps) {
    for (int i = 0; i < ways.size(); i++) {
      double[] seconds = sortedSeconds(laps.get(i));
      int peak = laps.get(i).stream().mapToInt(Lap::heapMb).max().orElse(0);
      System.out.printf(
          Locale.ROOT,
          "| %s | %s | %.1f | %.1f-%.1f | %.2f | %s |%n",
          job,
          ways.get(i).name(),
          median(seconds),
          seconds[0],
          seconds[seconds.length - 1],
          median(seconds) / median(sortedSeconds(laps.get(0))),
          ways.get(i) instanceof ScriptWay script ? peak + " (" + script.heapMb() + ")" : "");
    }
    if (ways.size() == 3 && ways.get(2).name().equals(Way.START_UP)) {
      double[] medians = laps.stream().mapToDouble(way -> median(sortedSeconds(way))).toArray();
      System.out.printf(
          Locale.ROOT,
          "| %s | %s over %s, less start-up | | | %.2f | |%n",
          job,
          ways.get(0).name(),
          ways.get(1).name(),
          (medians[0] - medians[2]) / (medians[1] - medians[2]));
    }
  }

  private static double[] sortedSeconds(List<Lap> laps) {
    return laps.stream().mapToDouble(Lap::seconds).sorted().toArray();
  }

  private static double median(double[] sorted) {
    return (sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2;
  }
}
