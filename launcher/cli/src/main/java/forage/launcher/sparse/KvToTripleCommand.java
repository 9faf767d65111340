package forage.launcher.sparse;

import forage.core.bytes.Bytes;
import forage.core.options.OnBadRecord;
import forage.core.sparse.KvToTripleFunction;
import forage.core.sparse.KvValues;
import forage.core.value.Column;
import forage.core.value.DataType;
import forage.launcher.command.Flags;
import forage.launcher.command.Job;
import forage.launcher.command.JobCommand;
import forage.launcher.input.StagedInput;
import forage.launcher.output.Rows;
import forage.launcher.script.Arguments;
import forage.launcher.script.Generator;
import forage.launcher.script.PerRowScripts;
import forage.launcher.script.Sink;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import picocli.CommandLine.Command;

/** {@code forage kv-to-triple}. */
@Command(
    name = "kv-to-triple",
    description = "Reads sparse rows back into (id, key, value) triples.")
final class KvToTripleCommand extends JobCommand {
  static final Generator SCRIPTS =
      new PerRowScripts(
          "Turns rows of KV text into (id, key, value) triples. With an index, ids become keys again.",
          KvToTripleFunction.DEFINITION.signature(),
          Optional.of(SparseParameters.ID),
          SparseParameters.KV,
          List.of("key", "value"),
          script -> script.options(KvToTripleFunction.DEFINITION.signature().options()));

  @Override
  protected void declare(Flags flags) {
    KvInput.declare(flags);
    flags.option(SparseParameters.KV, "--kv").option(OnBadRecord.OPTION);
    flags.option(KvToTripleFunction.KEY_TYPE).option(KvToTripleFunction.VALUE_TYPE);
  }

  @Override
  protected Generator generator() {
    return SCRIPTS;
  }

  @Override
  protected void run(Job job) {
    Arguments given = arguments();
    String id = given.get(SparseParameters.ID);
    String kv = given.get(SparseParameters.KV);
    StagedInput rows = KvInput.stage(job, given);
    DataType keyType = given.get(KvToTripleFunction.KEY_TYPE);
    KvInput.stageIndex(job, given, keyType);
    DataType valueType = given.get(KvToTripleFunction.VALUE_TYPE);
    if (!given.has(KvToTripleFunction.VALUE_TYPE) && holdsOnlyIntegers(rows, kv)) {
      valueType = DataType.BIGINT;
      job.set(KvToTripleFunction.VALUE_TYPE, valueType.toString());
    }
    Rows triples =
        job.expect(
            Sink.MAIN,
            List.of(rows.column(id), new Column("key", keyType), new Column("value", valueType)));
    job.run(generator());
    job.deliver(Sink.MAIN, triples);
  }

  /** A local file can be read ahead, so that 10 comes back as 10 and not as 10.0. */
  private boolean holdsOnlyIntegers(StagedInput rows, String kv) {

    int column = rows.columns().indexOf(rows.column(kv));
    KvValues values = new KvValues(SparseParameters.delimiters(arguments()));
    rows.table().forEachRow(row -> values.add(Bytes.of(Objects.toString(row.get(column), ""))));
    return values.areIntegers();
  }
}
