package forage.core.group;

import forage.core.bytes.ByteReader;
import forage.core.bytes.ByteWriter;
import forage.core.function.Aggregation;
import forage.core.function.TestEnvironment;
import forage.core.options.ColumnList;
import forage.core.state.MergeableState;
import forage.core.value.Column;
import forage.core.value.DataType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** One group of a tagged union, with which to call {@code cogroup_agg} as Hive does. */
final class Union {
  final TestEnvironment environment = new TestEnvironment();
  private final List<Column> columns;
  private final List<Object[]> rows = new ArrayList<>();

  /** Takes columns such as {@code "a.k:int, a.v:double, b.k:int"}. */
  Union(String columns) {
    this(
        ColumnList.parse(columns).stream()
            .map(column -> new Column(column.key(), column.type().orElse(DataType.NULL)))
            .toList());
  }

  Union(List<Column> columns) {
    this.columns = columns;
  }

  /** A union of one input, {@code a}, whose one column, {@code v}, has these values. */
  static Union of(String type, Object... values) {
    Union union = new Union("a.v:" + type);
    Arrays.stream(values).forEach(value -> union.row("a", value));
    return union;
  }

  /** Adds a row with the input's own values, and nulls for the other inputs' columns. */
  Union row(String input, Object... values) {
    List<Object> padded = new ArrayList<>();
    int next = 0;
    for (Column column : columns) {
      boolean own = column.name().regionMatches(true, 0, input + ".", 0, input.length() + 1);
      padded.add(own ? values[next++] : null);
    }
    rows.add(new Object[] {input, padded});
    return this;
  }

  Aggregation<?> bind(String... strings) {
    return environment.bind(
        GroupFunctions.COGROUP_AGG, List.of(DataType.STRING, DataType.struct(columns)), strings);
  }

  /** The result from one state that takes the rows in order. */
  List<Object> result(String... strings) {
    return inOrder(bind(strings));
  }

  /** The result from shuffled rows, spread over states that are packed and merged at random. */
  List<Object> scattered(Random random, String... strings) {
    return scatter(bind(strings), random);
  }

  Object value(String mapping) {
    return result(mapping).get(0);
  }

  private <S extends MergeableState> List<Object> inOrder(Aggregation<S> function) {
    S state = function.newState();
    rows.forEach(row -> function.add(state, row));
    return fields(function.result(state));
  }

  private <S extends MergeableState> List<Object> scatter(Aggregation<S> function, Random random) {
    List<S> states = new ArrayList<>();
    for (int count = 1 + random.nextInt(6); count > 0; count--) {
      states.add(function.newState());
    }
    List<Object[]> shuffled = new ArrayList<>(rows);
    Collections.shuffle(shuffled, random);
    shuffled.forEach(row -> function.add(states.get(random.nextInt(states.size())), row));
    while (states.size() > 1) {
      ByteWriter packed = new ByteWriter();
      states.remove(random.nextInt(states.size())).writeTo(packed);
      states.get(random.nextInt(states.size())).mergeFrom(new ByteReader().reset(packed.toArray()));
    }
    return fields(function.result(states.get(0)));
  }

  private static List<Object> fields(Object struct) {
    return struct == null ? null : new ArrayList<>((List<?>) struct);
  }
}
