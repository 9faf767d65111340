package forage.jobs.group;

import static java.util.stream.Collectors.joining;

import forage.core.options.InMapper;
import forage.core.publish.JobTable.Content;
import forage.core.script.PigText;
import forage.core.value.Kind;
import forage.jobs.parameter.Sink;
import forage.jobs.script.PigScript;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** The cogroup job in Pig Latin. */
final class PigCogroupScript {
  private final CogroupJob job;
  private final PigScript script;
  private final boolean inMapper;
  private final Aliases aliases = new Aliases();

  PigCogroupScript(CogroupJob job, PigScript script) {
    this.job = job;
    this.script = script;
    this.inMapper = script.arguments().get(InMapper.OPTION);
  }

  void write() {
    List<String> bags = job.branches().stream().map(b -> aliases.claim(b.alias())).toList();
    List<String> groupings = new ArrayList<>();
    for (Branch branch : job.branches()) {
      String rows = aliases.claim(branch.alias() + "_rows");
      script.load(rows, branch.input().source());
      List<String> key = inMapper ? pack(branch, rows) : project(branch, rows);
      groupings.add(branch.alias() + (key.isEmpty() ? " ALL" : " BY " + oneOrMany("", key)));
    }
    String function = aliases.claim("Aggregate");
    script.define(
        function,
        inMapper ? "forage.pig.internal.CoGroupMerge" : "forage.pig.CoGroupAgg",
        job.strings(script));
    String groups = aliases.claim("groups");
    String result = aliases.claim("result");
    script.add(
        """
        %s = COGROUP %s;
        %s = FOREACH %s GENERATE FLATTEN(%s(group, %s))
            AS (%s);
        """,
        groups,
        String.join(", ", groupings),
        result,
        groups,
        function,
        String.join(", ", bags),
        outputNames());
    script.store(result, Sink.MAIN, Content.CHOSEN);
  }

  /** Leaves only the needed columns to be shuffled, and returns the key's expressions. */
  private List<String> project(Branch branch, String rows) {
    script.add("%s = FOREACH %s GENERATE %s;", branch.alias(), rows, columns(branch));
    return keys(branch);
  }

  /** Aggregates inside the mappers, and returns the key's expressions. */
  private List<String> pack(Branch branch, String rows) {
    String function = aliases.claim("Pack_" + branch.alias());
    List<String> strings = new ArrayList<>(List.of(PigText.literal(branch.alias())));
    strings.addAll(job.strings(script, List.of(branch)));
    script.define(function, "forage.pig.internal.CoGroupPack", strings);

    List<String> keys = keys(branch);
    if (branch.equals(job.branches().get(0))) {
      script.comment(
          "Each mapper aggregates its own rows. Put nothing between that and the COGROUP.");
    }
    script.add(
        """
        %s = FOREACH %s GENERATE
            FLATTEN(%s(%s, %s, TOTUPLE(%s))) AS (key, state, types);
        """,
        branch.alias(),
        rows,
        function,
        identifiers(branch.namedColumns()).stream().findFirst().orElse("$0"),
        keys.isEmpty() ? "'all'" : oneOrMany("TOTUPLE", keys),
        columns(branch));
    // Part by part, for Pig to widen ints to longs and to keep null parts apart.
    return keys.size() == 1
        ? List.of("key")
        : IntStream.range(0, keys.size()).mapToObj(part -> "key.$" + part).toList();
  }

  /** Pig groups 1.0 apart from 1.00, and -0.0 from 0.0. Adding a zero gives equal keys one form. */
  private List<String> keys(Branch branch) {
    List<String> keys = new ArrayList<>();
    for (String key : identifiers(branch.keys())) {
      int part = keys.size();
      int scale =
          job.branches().stream()
              .mapToInt(b -> b.keyType(part).kind() == Kind.DECIMAL ? b.keyType(part).scale() : 0)
              .max()
              .orElse(0);
      keys.add(
          switch (branch.keyType(part).kind()) {
            case FLOAT -> key + " + 0.0F";
            case DOUBLE -> key + " + 0.0";
            case DECIMAL -> key + " + 0." + "0".repeat(Math.max(scale, 1)) + "BD";
            default -> key;
          });
    }
    return keys;
  }

  private static String columns(Branch branch) {
    if (branch.keeperOfRecords().isPresent()) {
      return "*";
    }
    List<String> named = identifiers(branch.namedColumns());
    return named.isEmpty() ? "$0" : String.join(", ", named);
  }

  private String outputNames() {
    Aliases fields = new Aliases();
    job.columns().stream().filter(PigText::isName).forEach(fields::claim);
    return job.columns().stream()
        .map(name -> PigText.isName(name) ? name : fields.claim(name))
        .collect(joining(", "));
  }

  private static List<String> identifiers(List<String> columns) {
    return columns.stream().map(PigText::identifier).toList();
  }

  private static String oneOrMany(String function, List<String> parts) {
    return parts.size() == 1 ? parts.get(0) : function + "(" + String.join(", ", parts) + ")";
  }
}
