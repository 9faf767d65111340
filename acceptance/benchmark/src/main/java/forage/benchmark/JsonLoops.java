package forage.benchmark;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import forage.core.bytes.Bytes;
import forage.core.flex.FlexKeysFunction;
import forage.core.flex.FlexTupleFunction;
import forage.core.function.Aggregator;
import forage.core.function.TableFunction;
import java.io.IOException;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.Blackhole;

/** The cost of one JSON record in memory, beside Jackson's and DuckDB's. */
@State(Scope.Thread)
@OperationsPerInvocation(JsonLoops.RECORDS)
public class JsonLoops {
  static final int RECORDS = 20_000;

  @Param({"uniform", "varied"})
  public String shape = "";

  private List<Bytes> records = List.of();
  private final JsonFactory jackson =
      JsonFactory.builder().disable(JsonFactory.Feature.CHARSET_DETECTION).build();
  private final Aggregator keys = Core.aggregator(FlexKeysFunction.DEFINITION, List.of(Core.TEXT));
  private final TableFunction fields =
      Core.bind(
          FlexTupleFunction.DEFINITION, List.of(Core.TEXT), "k0,k2,k4,k6,k8,k10,k12,k14,k16,k17");
  private final Object[] row = new Object[1];

  @Setup
  public void draw() {
    Draws draws = new Draws(2);
    Supplier<String> record = shape.equals("varied") ? draws::variedRecord : draws::record;
    records = Stream.generate(record).limit(RECORDS).map(Bytes::of).toList();
  }

  @Benchmark
  public @Nullable Object keyProfile() {
    Aggregator.Group<?> group = keys.newGroup();
    for (Bytes record : records) {
      row[0] = record;
      group.add(row);
    }
    return group.result();
  }

  @Benchmark
  public void tenFields(Blackhole sink) {
    for (Bytes record : records) {
      row[0] = record;
      fields.process(row, sink::consume);
    }
  }

  /** Reads every token and asks for no text, so strings are passed over undecoded. */
  @Benchmark
  public long jacksonTokens() throws IOException {
    long tokens = 0;
    for (Bytes record : records) {
      try (JsonParser parser = jackson.createParser(record.array())) {
        while (parser.nextToken() != null) {
          tokens++;
        }
      }
    }
    return tokens;
  }

  @Benchmark
  public String duckDbStructure(DuckDb peer) throws SQLException {
    try (Statement query = Objects.requireNonNull(peer.connection).createStatement();
        ResultSet result = query.executeQuery("SELECT json_group_structure(text) FROM records")) {
      result.next();
      return result.getString(1);
    }
  }

  /** The same records in a table in memory, with one thread to read them. */
  @State(Scope.Thread)
  public static class DuckDb {
    private @Nullable Connection connection;

    @Setup
    public void load(JsonLoops loops) throws SQLException {
      connection = DriverManager.getConnection("jdbc:duckdb:");
      try (Statement setUp = connection.createStatement()) {
        setUp.execute("SET threads = 1; SET autoinstall_known_extensions = false");
        setUp.execute("CREATE TABLE records (text JSON)");
      }
      try (PreparedStatement insert =
          connection.prepareStatement("INSERT INTO records SELECT unnest(?)")) {
        Object[] texts = loops.records.stream().map(Bytes::toString).toArray();
        insert.setObject(1, connection.createArrayOf("VARCHAR", texts));
        insert.execute();
      }
    }
  }
}
