package forage.jobs.group;

import forage.core.group.Cogroup;
import forage.core.group.CogroupSpec;
import forage.core.group.ColumnRef;
import forage.core.group.Mapping;
import forage.core.options.ColumnList;
import forage.core.options.ColumnSpec;
import forage.core.options.OnBadValue;
import forage.core.value.Column;
import forage.core.value.DataType;
import forage.jobs.model.Job;
import forage.jobs.script.Generator;
import forage.jobs.script.HiveScript;
import forage.jobs.script.PigScript;
import forage.jobs.script.Script;
import forage.jobs.script.Value;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Writes the cogroup job. The script's shape follows from its inputs and mappings, so it has no
 * form with the parameters left open.
 *
 * <p>Types that are known are checked here, but need not be known. Each input's key columns reach
 * the function unconverted, and the function checks their kinds while the engine plans the script.
 */
public final class CogroupJob implements Generator {
  private final CogroupSpec spec;
  private final List<Branch> branches = new ArrayList<>();
  private final List<Column> result;

  public CogroupJob(CogroupSpec spec, List<JobInput> inputs) {
    spec.checkInputs(inputs.stream().map(JobInput::name).toList());
    this.spec = spec;
    Aliases aliases = new Aliases();
    inputs.forEach(input -> branches.add(Branch.of(input, aliases.claim(input.name()), spec)));
    result =
        new Cogroup(spec, branches.stream().map(Branch::planned).toList(), name -> amount -> {})
            .resultType()
            .fields();
  }

  /** The job that these inputs and mappings make. */
  public Job job() {
    return GroupJobs.reading(
        branches.stream().map(branch -> branch.input().source()).toList(), this);
  }

  @Override
  public void pig(PigScript script) {
    new PigCogroupScript(this, script).write();
  }

  @Override
  public void hive(HiveScript script) {
    new HiveCogroupScript(this, script).write();
  }

  boolean hasInnerInput() {
    return branches.stream().anyMatch(branch -> spec.isInner(branch.input().name()));
  }

  List<Branch> branches() {
    return branches;
  }

  /** The output's columns. Their types hold only if the inputs' are known. */
  public List<Column> result() {
    return result;
  }

  /** The result as the script writes it, whose whole records have their table's column names. */
  public List<Column> written() {
    Map<String, DataType> records = new HashMap<>();
    for (Branch branch : branches) {
      branch.mappings().stream()
          .filter(Mapping::keepsRecords)
          .forEach(
              mapping -> records.put(mapping.name(), DataType.array(branch.input().tableRow())));
    }
    return result.stream()
        .map(
            column -> new Column(column.name(), records.getOrDefault(column.name(), column.type())))
        .toList();
  }

  /** The names of the output's columns. */
  List<String> columns() {
    return result.stream().map(Column::name).toList();
  }

  @Override
  public String purpose() {
    List<String> names = branches.stream().map(branch -> branch.input().name()).toList();
    return "Cogroups %s and %s, and writes one row for each group."
        .formatted(
            String.join(", ", names.subList(0, names.size() - 1)), names.get(names.size() - 1));
  }

  /** The function's mappings and options, as literals. */
  List<String> strings(Script script) {
    List<String> strings = strings(script, branches);
    List<String> inner =
        branches.stream().filter(b -> spec.isInner(b.input().name())).map(Branch::alias).toList();
    if (!inner.isEmpty()) {
      strings.add(literal(script, CogroupSpec.INNER.name() + "=" + String.join(",", inner)));
    }
    strings.addAll(script.options(OnBadValue.OPTION));
    return strings;
  }

  /** What it takes to aggregate some of the inputs, short of computing a result. */
  List<String> strings(Script script, List<Branch> some) {
    List<String> strings = new ArrayList<>();
    List<ColumnSpec> keys = some.stream().flatMap(CogroupJob::keyItems).toList();
    if (!keys.isEmpty()) {
      strings.add(literal(script, CogroupSpec.BY.name() + "=" + ColumnList.format(keys)));
    }
    some.stream()
        .flatMap(branch -> branch.mappings().stream())
        .sorted(Comparator.comparingInt(mapping -> columns().indexOf(mapping.name())))
        .forEach(mapping -> strings.add(literal(script, mapping.toString())));
    strings.addAll(script.options(CogroupSpec.MAX_MEMORY_MB));
    return strings;
  }

  private static Stream<ColumnSpec> keyItems(Branch branch) {
    return branch.keys().stream()
        .map(key -> new ColumnSpec(new ColumnRef(branch.alias(), key).toString(), null, null));
  }

  static String literal(Script script, String text) {
    return script.literal(Value.of(text));
  }
}
