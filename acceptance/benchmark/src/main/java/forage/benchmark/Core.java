package forage.benchmark;

import forage.core.bytes.Bytes;
import forage.core.function.Aggregation;
import forage.core.function.Aggregator;
import forage.core.function.Definition;
import forage.core.value.DataType;
import forage.core.value.ValueReader;
import forage.launcher.input.UncountedEnvironment;
import java.util.List;

/** Binds functions with no engine. Strings are given as {@link Bytes}, as Hive gives them. */
final class Core {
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
    return function.bind(arguments, List.of(strings), new UncountedEnvironment());
  }

  static Aggregator aggregator(
      Definition<Aggregation<?>> function, List<ValueReader> arguments, String... strings) {
    return new Aggregator(function, bind(function, arguments, strings));
  }
}
