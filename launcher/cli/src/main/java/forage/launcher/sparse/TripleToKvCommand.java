package forage.launcher.sparse;

import forage.core.options.InMapper;
import forage.core.options.OnBadValue;
import forage.core.sparse.SparseOptions;
import forage.launcher.command.Flags;
import forage.launcher.command.Job;
import forage.launcher.command.JobCommand;
import forage.launcher.input.StagedInput;
import forage.launcher.input.Wanted;
import forage.launcher.output.Rows;
import forage.launcher.script.Arguments;
import forage.launcher.script.Generator;
import forage.launcher.script.Sink;
import forage.launcher.script.Source;
import java.util.List;
import picocli.CommandLine.Command;

/** {@code forage triple-to-kv}. */
@Command(
    name = "triple-to-kv",
    description = "Turns (id, key, value) triples into sparse rows and a key index.")
final class TripleToKvCommand extends JobCommand {
  @Override
  protected void declare(Flags flags) {
    flags.source(Source.MAIN, "--input").sink(Sink.MAIN, "--output");
    flags
        .option(SparseParameters.ID, "--id")
        .option(SparseParameters.KEY, "--key")
        .option(SparseParameters.VALUE, "--value");
    flags.option(SparseOptions.KV_DELIMITER).option(SparseOptions.PAIR_DELIMITER);
    flags.option(SparseOptions.ON_DUPLICATE).option(OnBadValue.OPTION).option(InMapper.OPTION);
    IndexFlags.declare(flags);
    Labels.declare(flags);
    flags.paiSpelling();
  }

  @Override
  protected void check() {
    new IndexFlags(arguments()).check();
    SparseParameters.delimiters(arguments());
    Labels.check(arguments());
  }

  @Override
  protected Generator generator() {
    IndexFlags index = new IndexFlags(arguments());
    return new TripleScripts(
        index.mode(),
        index.joins(engine(), printsScript()),
        Labels.of(arguments(), printsScript()));
  }

  @Override
  protected void run(Job job) {
    Arguments given = arguments();
    String id = given.get(SparseParameters.ID);
    String key = given.get(SparseParameters.KEY);
    String value = given.get(SparseParameters.VALUE);
    Wanted wanted =
        Wanted.none().keys(id, key).longsOrDoubles(value).onBadValue(given.get(OnBadValue.OPTION));
    StagedInput triples = job.stage(Source.MAIN, wanted);
    job.set(SparseParameters.ID, triples.name(id));
    job.set(SparseParameters.KEY, triples.name(key));
    job.set(SparseParameters.VALUE, triples.name(value));
    Rows rows =
        given.has(Labels.SOURCE.table())
            ? Labels.stage(job, given, triples.column(id))
            : job.expect(Sink.MAIN, List.of(triples.column(id), KvRows.KEY_VALUE));
    new IndexFlags(given).run(job, generator(), triples.column(key).type(), rows);
  }
}
