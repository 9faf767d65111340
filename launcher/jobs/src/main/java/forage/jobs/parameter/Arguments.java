package forage.jobs.parameter;

import forage.core.options.Option;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The values of a job's parameters, or the wish to leave them all open. Immutable. */
public final class Arguments {
  private enum Audience {
    SHIPPED,
    CLUSTER,
    STAGED
  }

  private final Audience audience;
  private final Map<String, String> values;

  private Arguments(Audience audience, Map<String, String> values) {
    this.audience = audience;
    this.values = values;
  }

  /** For a shipped script, which gets its values when it runs. */
  public static Arguments open() {
    return new Arguments(Audience.SHIPPED, Map.of());
  }

  /** For a script on a cluster's tables. Add its values through {@link #with}. */
  public static Arguments none() {
    return new Arguments(Audience.CLUSTER, Map.of());
  }

  /** These values, for tables that the caller has made for this run alone, in the job's shape. */
  public Arguments staged() {
    return new Arguments(Audience.STAGED, values);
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
    return new Arguments(audience, more);
  }

  public boolean isOpen() {
    return audience == Audience.SHIPPED;
  }

  public boolean isStaged() {
    return audience == Audience.STAGED;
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

  /** The {@code name=value} strings of those among these parameters that have a value. */
  public String[] settings(List<? extends Option<?>> parameters) {
    return parameters.stream()
        .filter(this::has)
        .map(parameter -> parameter.name() + "=" + text(parameter))
        .toArray(String[]::new);
  }
}
