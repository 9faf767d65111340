package forage.runner.pig;

import forage.wire.Runner;
import forage.wire.RunnerLoop;
import forage.wire.Settings;
import java.io.BufferedReader;
import java.io.PrintStream;
import java.io.StringReader;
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
  private final String base = System.getProperty(BASE_DIRECTORY);

  private PigScriptRunner() {}

  public static void main(String[] args) {
    // Hadoop resolves a side file's relative path against this. The real working directory stays.
    System.setProperty("user.dir", System.getProperty(BASE_DIRECTORY));
    RunnerLoop.serve(PigScriptRunner::new);
  }

  @Override
  public Map<String, Long> run(String script, Map<String, String> parameters, PrintStream out)
      throws Exception {
    // Pig keeps a script's state in thread-locals, so a new thread gives a clean slate.
    FutureTask<Map<String, Long>> task = new FutureTask<>(() -> execute(script, parameters));
    PrintStream log = System.out;
    System.setOut(out); // Where Grunt prints.
    try {
      new Thread(task, "pig-script").start();
      return task.get();
    } finally {
      System.setOut(log);
    }
  }

  private Map<String, Long> execute(String script, Map<String, String> parameters)
      throws Exception {
    PigContext context = new PigContext(ExecTypeProvider.fromString("local"), settings());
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
  private Properties settings() throws Exception {
    Properties settings = new Properties();
    settings.load(PropertiesUtil.class.getResourceAsStream("/pig-default.properties"));
    settings.setProperty("aggregate.warning", "true");
    settings.setProperty("pig.import.search.path", base);
    settings.putAll(Settings.of(PigScriptRunner.class));
    return settings;
  }
}
