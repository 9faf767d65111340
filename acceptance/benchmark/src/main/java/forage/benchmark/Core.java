package forage.benchmark;

import forage.core.bytes.Bytes;
import forage.core.function.Aggregation;
import forage.core.function.Aggregator;
import forage.core.function.Counter;
import forage.core.function.Definition;
import forage.core.function.Environment;
import forage.core.table.SideFile;
import forage.core.table.TableFiles;
import forage.core.value.DataType;
import forage.core.value.ValueReader;
import java.util.List;

/** Binds functions with no engine. Strings are given as {@link Bytes}, as Hive gives them. */
final class Core implements Environment {
  static final ValueReader TEXT =
      new ValueReader() {
        @Override
        public DataType type() {
          return DataType.STRING;
        }

        @Override
        public Object plain(Object value) {
          return value.toString();
        }

        @Override
        public Bytes asText(Object value) {
          return (Bytes) value;
        }
      };

  private Core() {}

  static <F> F bind(Definition<F> function, List<ValueReader> arguments, String... strings) {
    return function.bind(arguments, List.of(strings), new Core());
  }

  static Aggregator aggregator(
      Definition<Aggregation<?>> function, List<ValueReader> arguments, String... strings) {
    return new Aggregator(function, bind(function, arguments, strings));
  }

  @Override
  public Counter counter(String name) {
    return amount -> {};
  }

  @Override
  public SideFile sideFile(String path) {
    return () -> TableFiles.local(path);
  }
}
