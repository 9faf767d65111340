package forage.core.function;

import forage.core.table.SideFile;
import forage.core.table.TableFiles;
import forage.core.value.DataType;
import forage.core.value.PlainReader;
import forage.core.value.ValueReader;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Stands in for an engine: binds calls over plain values, and keeps their counters. */
public final class TestEnvironment implements Environment {
  private final Map<String, Long> counts = new TreeMap<>();

  public <F> F bind(Definition<F> definition, List<DataType> types, String... strings) {
    List<ValueReader> readers = types.stream().<ValueReader>map(PlainReader::new).toList();
    return definition.bind(readers, List.of(strings), this);
  }

  @Override
  public Counter counter(String name) {
    return amount -> counts.merge(name, amount, Long::sum);
  }

  @Override
  public SideFile sideFile(String path) {
    return () -> TableFiles.local(path);
  }

  public long count(String name) {
    return counts.getOrDefault(name, 0L);
  }
}
