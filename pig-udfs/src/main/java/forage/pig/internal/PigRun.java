package forage.pig.internal;

import static forage.core.ForageException.quote;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toList;

import forage.core.ForageException;
import forage.core.publish.JobTable;
import forage.core.publish.OverlapRule;
import forage.core.publish.Place;
import forage.core.table.publish.Draft;
import forage.core.table.publish.Places;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.WeakHashMap;
import org.apache.commons.logging.Log;
import org.apache.commons.logging.LogFactory;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.util.ShutdownHookManager;
import org.apache.pig.LoadFunc;
import org.apache.pig.backend.hadoop.datastorage.ConfigurationUtil;
import org.apache.pig.impl.PigContext;
import org.apache.pig.tools.pigstats.ScriptState;

/**
 * A script's outputs, from the checks before its first job to their publication after its last. It
 * lives in Pig's client, where all the instances of the script's storer share it.
 */
final class PigRun {
  private static final Log LOG = LogFactory.getLog(PigRun.class);

  /** With these above 0, a job succeeds without having read all of its input. */
  private static final List<String> TOLERATED_FAILURES =
      Arrays.asList(
          "mapreduce.map.failures.maxpercent",
          "mapreduce.reduce.failures.maxpercent",
          "tez.vertex.failures.maxpercent");

  private static final Map<ScriptState, Map<List<String>, PigRun>> RUNS = new WeakHashMap<>();

  private final Properties properties;
  private final Path directory;
  private final Configuration configuration;
  private final List<PigOutput> outputs = new ArrayList<>();
  private final Runnable atExit = this::discard;
  private boolean started;
  private boolean ended;

  private PigRun(List<String> declaration, PigContext pig, Path directory) throws IOException {
    this.properties = pig.getProperties();
    this.directory = directory;
    this.configuration = ConfigurationUtil.toConfiguration(properties, true);
    PigParameters.requireUncut(pig);
    List<JobTable> tables = JobTable.parse(declaration);
    for (JobTable table : tables) {
      if (table.role().isWritten()) {
        outputs.add(new PigOutput(table, directory, configuration));
      } else if (table.role() == JobTable.Role.EXTENDS && !outputs.isEmpty()) {
        outputs.get(outputs.size() - 1).noteExtension(table, directory);
      }
    }
    checkOverlap(tables, directory, configuration);
    for (PigOutput output : outputs) {
      output.checkPlace();
    }
  }

  /** The run of the script that this thread executes. The first call checks its tables. */
  static synchronized PigRun of(List<String> declaration, Path directory) throws IOException {
    ScriptState script = ScriptState.get();
    Map<List<String>, PigRun> runs = RUNS.computeIfAbsent(script, first -> new HashMap<>());
    PigRun run = runs.get(declaration);
    if (run == null) {
      run = new PigRun(declaration, script.getPigContext(), directory);
      runs.put(declaration, run);
    }
    return run;
  }

  /** The run that has been {@linkplain #of made} for this declaration. */
  static synchronized PigRun of(List<String> declaration) {
    return requireNonNull(requireNonNull(RUNS.get(ScriptState.get())).get(declaration));
  }

  static void checkOverlap(List<JobTable> tables, Path directory, Configuration configuration) {
    OverlapRule.check(tables, table -> places(table, directory, configuration));
  }

  private static List<Place> places(JobTable table, Path directory, Configuration configuration) {
    List<Place> places = new ArrayList<>();
    boolean isLoaded = !table.role().isWritten() && !table.role().isOpened();
    try {
      for (String name :
          isLoaded ? LoadFunc.getPathStrings(table.path()) : new String[] {table.path()}) {
        Path path = new Path(directory, name);
        FileSystem files = path.getFileSystem(configuration);
        if (table.role().isWritten()) {
          places.add(Places.of(files, path, name));
        } else {
          places.addAll(Places.matching(files, path, name));
        }
      }
    } catch (IOException e) {
      // A loader may read what is no file system, such as hbase://table.
      if (!isLoaded || !String.valueOf(e.getMessage()).startsWith("No FileSystem for scheme")) {
        throw new ForageException(quote(table.path()) + " cannot be checked: " + e.getMessage(), e);
      }
    }
    return places;
  }

  /** The output that a STORE names, or whose draft Pig has been given in its place. */
  PigOutput output(String location) throws IOException {
    Path path = new Path(directory, location);
    for (PigOutput output : outputs) {
      if (path.equals(output.draft().path())
          || path.equals(new Path(directory, output.table().path()))) {
        return output;
      }
    }
    throw new ForageException(quote(location) + " is not among the tables that the job writes.");
  }

  /** Readies every output, before the first job reads anything. */
  synchronized void start() throws IOException {
    if (ended) {
      throw new ForageException("an earlier step of the job has failed or ended it.");
    } else if (started) {
      return;
    }
    for (PigOutput output : outputs) {
      output.draft().recover();
      output.requireReplaceable();
    }
    started = true;
    TOLERATED_FAILURES.forEach(name -> properties.setProperty(name, "0"));
    // Pig tells a storer nothing of a fault in an earlier job, or in a later statement.
    ShutdownHookManager.get().addShutdownHook(atExit, FileSystem.SHUTDOWN_HOOK_PRIORITY + 1);
    for (PigOutput output : outputs) {
      output.draft().open();
    }
  }

  /** Takes the news that an output's job has succeeded, and publishes all if it was the last. */
  synchronized void succeeded(PigOutput output) throws IOException {
    if (ended) {
      output.draft().discard();
      return;
    }
    boolean isLast = true;
    try {
      output.draft().requireTicket();
      output.complete();

      isLast = outputs.stream().allMatch(PigOutput::isWhole);
      if (isLast) {
        publish();
      }
    } finally {
      if (isLast) {
        discard();
      }
    }
  }

  private void publish() throws IOException {
    for (PigOutput output : outputs) {
      output.requireReplaceable();
      output.warnOfChangedIds();
    }
    Draft.publish(outputs.stream().map(PigOutput::draft).collect(toList()));
    for (PigOutput output : outputs) {

      LOG.info("Published " + output.draft().target());
    }
  }

  /** Ends the run, and removes whatever it has not published. */
  synchronized void discard() {
    ended = true;
    for (int last = outputs.size() - 1; last >= 0; last--) {
      if (!outputs.get(last).draft().discard()) {
        LOG.warn("The next run will remove " + outputs.get(last).draft().path());
      }
    }
    if (!ShutdownHookManager.get().isShutdownInProgress()) {
      ShutdownHookManager.get().removeShutdownHook(atExit);
    }
  }
}
