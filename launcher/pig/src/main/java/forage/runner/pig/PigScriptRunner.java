package forage.runner.pig;

import forage.wire.Runner;
import forage.wire.RunnerLoop;
import forage.wire.Settings;
import java.io.BufferedReader;
import java.io.PrintStream;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.FutureTask;
import org.apache.pig.ExecTypeProvider;
import org.apache.pig.PigServer;
import org.apache.pig.impl.PigContext;
import org.apache.pig.impl.util.PropertiesUtil;
import org.apache.pig.tools.grunt.GruntParser;
import org.apache.pig.tools.pigstats.ScriptState;

/** Runs each script as {@code pig -x local -f} would, on a Pig server of its own. */
public final class PigScriptRunner implements Runner {
  private static final String WARM_UP =
      "numbers = LOAD 'row' AS (n:long);"
          + " counts = FOREACH (GROUP numbers BY n) GENERATE group, COUNT(numbers);"
          + " STORE counts INTO 'counts' USING "
          + StagedStorer.class.getName()
          + "();";

  private PigScriptRunner() {}

  public static void main(String[] args) {
    // Hadoop resolves a side file's relative path against this. The real working directory stays.
    System.setProperty("user.dir", System.getProperty(BASE_DIRECTORY));
    RunnerLoop.serve(PigScriptRunner::new);
  }

  @Override
  public Map<String, Long> run(String script, Map<String, String> parameters, PrintStream out)
      throws Exception {
    return run(script, parameters, out, System.getProperty(BASE_DIRECTORY));
  }

  private static Map<String, Long> run(
      String script, Map<String, String> parameters, PrintStream out, String base)
      throws Exception {
    // Pig keeps a script's state in thread-locals, so a new thread gives a clean slate.
    FutureTask<Map<String, Long>> task = new FutureTask<>(() -> execute(script, parameters, base));
    PrintStream log = System.out;
    System.setOut(out); // Where Grunt prints.
    try {
      new Thread(task, "pig-script").start();
      return task.get();
    } finally {
      System.setOut(log);
    }
  }

  /** Loading Pig's and Hadoop's classes is most of the time that a job on one row takes. */
  @Override
  public void warmUp() throws Exception {
    Path folder = Files.createTempDirectory("warm-up");
    Files.write(folder.resolve("row"), Collections.singleton("1"));
    run(WARM_UP, Collections.emptyMap(), System.err, folder.toString());
  }

  private static Map<String, Long> execute(
      String script, Map<String, String> parameters, String base) throws Exception {
    PigContext context = new PigContext(ExecTypeProvider.fromString("local"), settings(base));
    PigServer server = new PigServer(context);
    try (JobWatcher jobs = new JobWatcher(System.getProperty(COUNTER_GROUP))) {
      ScriptState.get().setPigContext(context);
      ScriptState.get().registerListener(jobs);
      context.getDfs().setActiveContainer(context.getDfs().asContainer(base));
      // Not through Pig's parser of -param, which would run a value in backticks as a command.
      parameters.forEach(context.getPreprocessorContext()::paramval_put);
      String text = context.doParamSubstitution(new BufferedReader(new StringReader(script)));
      GruntParser grunt = new GruntParser(new StringReader(text), server);
      grunt.setInteractive(false);
      try {
        grunt.parseStopOnError();
      } finally {
        jobs.throwFirstFailure(); // It says more than what Grunt throws for a failed job.
      }
      return jobs.counters();
    } finally {
      server.shutdown();
    }
  }

  /** Pig's defaults, without the caller's {@code ~/.pigrc}, under the runner's settings. */
  private static Properties settings(String base) throws Exception {
    Properties settings = new Properties();
    settings.load(PropertiesUtil.class.getResourceAsStream("/pig-default.properties"));
    settings.setProperty("aggregate.warning", "true");
    settings.setProperty("pig.import.search.path", base);
    settings.putAll(Settings.of(PigScriptRunner.class));
    return settings;
  }
}
