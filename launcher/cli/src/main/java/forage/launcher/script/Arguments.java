package forage.launcher.script;

import forage.core.options.Option;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** The values of a script's parameters, or the wish to leave them all open. Immutable. */
public final class Arguments {
  private final boolean open;
  private final Map<String, String> values;

  private Arguments(boolean open, Map<String, String> values) {
    this.open = open;
    this.values = values;
  }

  /** For a shipped script, which gets its values when it runs. */
  public static Arguments open() {
    return new Arguments(true, Map.of());
  }

  /** For a concrete script. Add its values through {@link #with}. */
  public static Arguments none() {
    return new Arguments(false, Map.of());
  }

  /** Checks a value and sets it, in place of any earlier one. An empty value means the default. */
  public Arguments with(Option<?> parameter, String value) {
    Map<String, String> more = new HashMap<>(values);
    if (value.isEmpty()) {
      more.remove(parameter.name());
    } else {
      parameter.parse(value);
      more.put(parameter.name(), value);
    }
    return new Arguments(open, more);
  }

  public boolean isOpen() {
    return open;
  }

  /** Whether the parameter was given a value. */
  public boolean has(Option<?> parameter) {
    return values.containsKey(parameter.name());
  }

  /** The given text, else the default's, else nothing. */
  public String text(Option<?> parameter) {
    return values.getOrDefault(parameter.name(), parameter.defaultText());
  }

  /** The given value or the default, if there is either. */
  public <T> Optional<T> find(Option<T> parameter) {
    return Optional.of(text(parameter)).filter(text -> !text.isEmpty()).map(parameter::parse);
  }

  /** The given value or the default, of which there must be one. */
  public <T> T get(Option<T> parameter) {
    return find(parameter).orElseThrow(() -> new MissingParameterException(parameter));
  }
}
