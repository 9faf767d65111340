/**
 * What the sub-commands share: flags, scratch space, the engine, errors and the summary. Depends on
 * {@code forage.jobs}, and on the launcher's {@code engine}, {@code input}, {@code output} and
 * {@code stage}.
 *
 * <pre>{@code
 * public final class CountCommand extends JobCommand {
 *   public CountCommand() {
 *     super(CountJobs.COUNT);                           // its help, flags, checks and scripts
 *   }
 *
 *   protected void run(LocalRun job) {
 *     String key = arguments().get(KEY);
 *     StagedInput input = job.stage(Source.MAIN, Wanted.none().keys(key));
 *     job.set(KEY, input.name(key));                    // the column's name in the engine
 *     Rows counts = job.expect(Sink.MAIN, List.of(input.column(key), new Column("n", BIGINT)));
 *     job.run();
 *     job.deliver(Sink.MAIN, counts);                   // to its file, or else as a table
 *   }
 * }
 * }</pre>
 *
 * <p>A table's flag names a file in a local run, and a cluster's table with {@code --print-script}.
 * A command that is no job extends {@link forage.launcher.command.LauncherCommand}. Throw {@link
 * forage.launcher.command.UsageException} for a wrong call, and {@code ForageException} for bad
 * data.
 */
package forage.launcher.command;
