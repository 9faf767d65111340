package forage.benchmark;

import forage.benchmark.Stopwatch.Lap;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Prints a table of each way's median time, in Markdown. */
@Command(name = "benchmark", mixinStandardHelpOptions = true, showDefaultValues = true)
public final class Benchmark implements Callable<Integer> {
  @Option(names = "--runs", description = "How often each way runs.")
  private int runs = 3;

  @Option(names = "--scale", description = "Multiplies the rows of every table.")
  private double scale = 1;

  @Parameters(paramLabel = "JOB", description = "Only these jobs, such as pig-triples.")
  private List<String> chosen = new ArrayList<>();

  public static void main(String[] arguments) {
    System.exit(new CommandLine(new Benchmark()).execute(arguments));
  }

  @Override
  public Integer call() throws IOException, InterruptedException {
    Path home = Path.of(System.getProperty("forage.home"));
    Path work = Files.createTempDirectory("forage-benchmark");
    Jobs jobs = new Jobs(home, work);
    try (Stopwatch stopwatch = new Stopwatch(home, work, jobs.own("tables", "tables.hql"))) {
      Map<String, List<Way>> all = jobs.all();
      if (!all.keySet().containsAll(chosen)) {
        System.err.println("The jobs are " + String.join(", ", all.keySet()) + ".");
        return 2;
      }
      new Data(work.resolve("data"), scale).write();
      System.out.println(
          "| Job | Way | Seconds | Time over Forage's | Peak heap (limit), MB |\n|---|---|---|---|---|");
      for (String job : chosen.isEmpty() ? all.keySet() : chosen) {
        report(job, Objects.requireNonNull(all.get(job)), stopwatch);
      }
      return 0;
    } finally {
      FileUtils.deleteDirectory(work.toFile());
    }
  }

  private void report(String job, List<Way> ways, Stopwatch stopwatch) throws IOException {
    List<List<Lap>> laps = Stream.<List<Lap>>generate(ArrayList::new).limit(ways.size()).toList();
    for (int run = 0; run < runs; run++) {
      for (int way = 0; way < ways.size(); way++) {
        System.err.println(job + ": " + ways.get(way).name());
        Lap lap = stopwatch.time(ways.get(way));
        laps.get(way).add(lap);
        if (ways.get(way).cells() > 0
            && (lap.digest() == 0 || lap.digest() != laps.get(0).get(0).digest())) {
          throw new IllegalStateException(
              job + ": the output of " + ways.get(way).name() + " is empty or differs.");
        }
      }
    }
    for (int way = 0; way < ways.size(); way++) {
      double seconds = median(laps.get(way));
      System.out.printf(
          Locale.ROOT,
          "| %s | %s | %.1f | %.2f | %d (%d) |%n",
          job,
          ways.get(way).name(),
          seconds,
          seconds / median(laps.get(0)),
          laps.get(way).stream().mapToInt(Lap::heapMb).max().orElse(0),
          ways.get(way).heapMb());
    }
  }

  private static double median(List<Lap> laps) {
    double[] sorted = laps.stream().mapToDouble(Lap::seconds).sorted().toArray();
    return (sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2;
  }
}
