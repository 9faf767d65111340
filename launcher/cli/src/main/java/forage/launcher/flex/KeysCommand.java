package forage.launcher.flex;

import forage.core.flex.FlexKeysFunction;
import forage.core.flex.keys.KeysFormat;
import forage.core.flex.record.RecordReader;
import forage.core.options.InMapper;
import forage.launcher.command.Flags;
import forage.launcher.command.Job;
import forage.launcher.command.JobCommand;
import forage.launcher.output.Rows;
import forage.launcher.script.Generator;
import forage.launcher.script.Source;
import picocli.CommandLine.Command;

@Command(
    name = "flex-keys",
    description = "Finds the keys of JSON or CSV records, and types that fit all their values.")
final class KeysCommand extends JobCommand {
  @Override
  protected void declare(Flags flags) {
    flags.source(Source.MAIN, "--input").sink(KeysTables.OUTPUT, "--output");
    flags.option(KeysScripts.RECORD, "--column").options(KeysScripts.OPTIONS);
    flags.option(InMapper.OPTION);
  }

  @Override
  protected Generator generator() {
    return new KeysScripts();
  }

  @Override
  protected void run(Job job) {
    arguments()
        .find(FlexKeysFunction.PREVIOUS_KEYS)
        .ifPresent(path -> KeysInput.stagePrevious(job, path));
    long records = RecordInput.stage(job, arguments(), tableOptions());
    Rows keys = job.expect(KeysTables.OUTPUT, KeysFormat.ROW.fields());
    long skipped = job.run(generator()).getOrDefault(RecordReader.SKIPPED_COUNTER, 0L);
    boolean stored = job.hasFile(KeysTables.OUTPUT);
    job.deliver(KeysTables.OUTPUT, stored ? keys : FillRates.of(keys, records - skipped));
  }
}
