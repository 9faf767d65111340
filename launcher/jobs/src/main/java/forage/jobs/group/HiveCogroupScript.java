package forage.jobs.group;

import static java.util.stream.Collectors.joining;

import forage.core.ForageException;
import forage.core.group.Mapping;
import forage.core.publish.JobTable;
import forage.core.script.HiveText;
import forage.core.value.DataType;
import forage.jobs.parameter.Sink;
import forage.jobs.script.HiveScript;
import forage.jobs.script.Layout;
import forage.jobs.script.Query;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** The cogroup job in HiveQL: a GROUP BY over a union of the inputs, padded with nulls. */
final class HiveCogroupScript {
  private static final String TAG = "input";

  /** A column of the union, which is null in the rows of every other branch. */
  private record Slot(Branch branch, String column, String alias) {}

  private final CogroupJob job;
  private final HiveScript script;
  private final List<Slot> slots = new ArrayList<>();

  HiveCogroupScript(CogroupJob job, HiveScript script) {
    this.job = job;
    this.script = script;
    Aliases aliases = new Aliases();
    for (Branch branch : job.branches()) {
      Set<String> seen = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
      for (String column : columns(branch)) {
        if (seen.add(column)) {
          slots.add(new Slot(branch, column, aliases.claim(branch.alias() + "_" + column)));
        }
      }
    }
  }

  private static List<String> columns(Branch branch) {
    Optional<Mapping> keeper = branch.keeperOfRecords();
    if (keeper.isEmpty()) {
      return branch.namedColumns();
    }
    if (branch.input().columns().isEmpty()) {
      String advice = "Hive's script must list the columns of %s. Give them with --schema.";
      throw keeper.get().blame(new ForageException(advice.formatted(branch.input().name())));
    }
    return branch.input().tableColumns();
  }

  void write() {
    String union = job.branches().stream().map(this::select).collect(joining("\nUNION ALL\n"));
    String call = Layout.call("cogroup_agg", List.of(TAG, struct()), job.strings(script));
    Query result =
        BuiltInAggregates.suffice(job) ? byBuiltIns(union, call) : byFunction(union, call);
    script.write(
        Sink.MAIN,
        result
            .holding(JobTable.Content.CHOSEN)
            .named(job.columns().stream().map(HiveScript::columnName).toList()));
  }

  private Query byFunction(String union, String call) {
    return Query.of(
        """
        SELECT
          %s
        FROM (
          SELECT %s AS result
          FROM (
            %s
          ) tagged
          %s
        ) grouped
        WHERE result IS NOT NULL
        """,
        job.columns().stream()
            .map(HiveText::identifier)
            .map(name -> "result." + name + " AS " + name)
            .collect(joining(",\n")),
        call,
        union,
        grouping());
  }

  private Query byBuiltIns(String union, String call) {
    script.comment("This reads no row. Planning it checks the tables' own types.");
    script.add("SELECT %s\nFROM (\n  %s\n) tagged LIMIT 0;", call, union);
    Map<String, String> items = new HashMap<>();
    for (Branch branch : job.branches()) {
      for (Mapping mapping : branch.mappings()) {
        items.put(mapping.name(), builtIn(branch, mapping));
      }
    }
    script.comment("Hive's own aggregates are exact for these types, and it vectorizes them.");
    return Query.of(
        "SELECT\n  %s\nFROM (\n  %s\n) tagged\n%s",
        job.columns().stream()
            .map(name -> items.get(name) + " AS " + HiveText.identifier(name))
            .collect(joining(",\n")),
        union,
        grouping());
  }

  private String builtIn(Branch branch, Mapping mapping) {
    if (mapping.source().column().isEmpty()) {
      return "count(IF(" + TAG + " = " + HiveText.literal(branch.alias()) + ", TRUE, NULL))";
    }
    String column = mapping.source().column().orElseThrow();
    if (mapping.function() == Mapping.Function.EMPTY) {
      return keyPart(branch.keys().indexOf(column));
    }
    Slot slot =
        slots.stream()
            .filter(one -> one.branch().equals(branch) && one.column().equalsIgnoreCase(column))
            .findFirst()
            .orElseThrow();
    return BuiltInAggregates.of(mapping.function(), slot.alias());
  }

  private String select(Branch branch) {
    List<String> items = new ArrayList<>(List.of(HiveText.literal(branch.alias()) + " AS " + TAG));
    for (Slot slot : slots) {
      String value = slot.branch().equals(branch) ? value(slot) : padding(slot);
      items.add(value + " AS " + slot.alias());
    }
    return Layout.fill(
        "SELECT\n  %s\nFROM %s",
        String.join(",\n", items), script.readWhere(branch.input().source()));
  }

  /** A column that is only counted travels as a mark, so that its type does not matter. */
  private static String value(Slot slot) {
    String column = HiveText.identifier(slot.column());
    return slot.branch().onlyCounts(slot.column())
        ? "IF(" + column + " IS NULL, NULL, TRUE)"
        : column;
  }

  /** A union refuses a bare NULL opposite an array, a map or a struct. */
  private static String padding(Slot slot) {
    return slot.branch().input().tableRow().fields().stream()
        .filter(
            column -> column.name().equals(slot.column()) && !column.type().kind().isPrimitive())
        .filter(column -> !slot.branch().onlyCounts(column.name()))
        .findFirst()
        .map(column -> "IF(FALSE, " + sample(column.type()) + ", NULL)")
        .orElse("NULL");
  }

  /** Any expression of this type. Hive before 4 cannot cast to a nested one. */
  private static String sample(DataType type) {
    return switch (type.kind()) {
      case NULL -> "NULL";
      case ARRAY -> "array(" + sample(type.element()) + ")";
      case MAP -> "map(" + sample(type.key()) + ", " + sample(type.element()) + ")";
      case STRUCT ->
          type.fields().stream()
              .map(field -> HiveText.literal(field.name()) + ", " + sample(field.type()))
              .collect(joining(", ", "named_struct(", ")"));
      default -> "CAST(NULL AS " + type + ")";
    };
  }

  private String struct() {
    List<String> fields = new ArrayList<>();
    for (Slot slot : slots) {
      fields.add(field(slot.branch(), slot.column(), slot.alias()));
    }
    for (Branch branch : job.branches()) {
      // The function knows an input by its fields, so one whose rows are only counted needs one.
      if (columns(branch).isEmpty()) {
        fields.add(field(branch, TAG, TAG));
      }
    }
    return Layout.call("named_struct", fields);
  }

  private static String field(Branch branch, String column, String value) {
    return HiveText.literal(branch.alias() + "." + column) + ", " + value;
  }

  private String grouping() {
    List<String> parts = new ArrayList<>();
    for (int part = 0; part < job.branches().get(0).keys().size(); part++) {
      // Hive would part -0.0 from 0.0. Its own aggregates get only keys that have one form.
      parts.add(
          BuiltInAggregates.suffice(job)
              ? keyPart(part)
              : "forage_group_key(" + keyPart(part) + ")");
    }
    if (parts.isEmpty()) {
      return "-- As in Pig, no rows make no group.\nHAVING count(*) > 0";
    }
    return Layout.fill(
        """
        -- As in Pig, a key with a null in it forms one group for each input.
        GROUP BY
          %s,
          IF(%s, %s, NULL)
        """,
        String.join(",\n", parts),
        parts.stream().map(part -> part + " IS NULL").collect(joining("\n    OR ")),
        TAG);
  }

  private String keyPart(int part) {
    return slots.stream()
        .filter(slot -> slot.column().equalsIgnoreCase(slot.branch().keys().get(part)))
        .map(Slot::alias)
        .collect(joining(", ", "COALESCE(", ")"));
  }
}
