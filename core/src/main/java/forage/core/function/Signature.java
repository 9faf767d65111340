package forage.core.function;

import forage.core.ForageException;
import forage.core.options.Option;
import forage.core.value.DataType;
import forage.core.value.ValueReader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * What a function takes and gives. Plan-time checks, help and the reference all come from it.
 *
 * <p>A call has data arguments, then constants, then options. Hive takes them all as arguments; Pig
 * takes the constants and the options in the constructor.
 */
public final class Signature {
  private final String name;
  private final String className;
  private final String summary;
  private final String returns;
  private final List<Parameter> arguments;
  private final List<Parameter> constants;
  private final @Nullable Parameter repeated;
  private final List<Option<?>> options;

  private Signature(Builder builder) {
    name = builder.name;
    className = builder.className;
    summary = builder.summary;
    returns = builder.returns;
    arguments = Collections.unmodifiableList(new ArrayList<>(builder.arguments));
    constants = Collections.unmodifiableList(new ArrayList<>(builder.constants));
    repeated = builder.repeated;
    options = Collections.unmodifiableList(new ArrayList<>(builder.options));
  }

  /**
   * Starts a declaration.
   *
   * @param name the name in HiveQL and in messages
   * @param className the class below {@code forage.pig} and {@code forage.hive}
   */
  public static Builder of(String name, String className, String summary) {
    return new Builder(name, className, summary);
  }

  public String name() {
    return name;
  }

  public String className() {
    return className;
  }

  public String summary() {
    return summary;
  }

  public String returns() {
    return returns;
  }

  public List<Parameter> arguments() {
    return arguments;
  }

  public List<Parameter> constants() {
    return constants;
  }

  /** The constant that may come any number of times among the options, if there is one. */
  public Optional<Parameter> repeated() {
    return Optional.ofNullable(repeated);
  }

  public List<Option<?>> options() {
    return options;
  }

  /** The data arguments and the constants, in the order of the call. */
  public List<Parameter> parameters() {
    List<Parameter> all = new ArrayList<>(arguments);
    all.addAll(constants);
    repeated().ifPresent(all::add);
    return all;
  }

  /** The call as HiveQL writes it: {@code flex_tuple(record, columns, option...)}. */
  public String usage() {
    List<String> parts = new ArrayList<>();
    arguments.forEach(argument -> parts.add(argument.name()));
    constants.forEach(constant -> parts.add(constant.name()));
    repeated().ifPresent(parameter -> parts.add(parameter.name() + "..."));
    if (!options.isEmpty()) {
      parts.add("option...");
    }
    return name + "(" + String.join(", ", parts) + ")";
  }

  /** Refuses a wrong count or type of data arguments. */
  public void checkArguments(List<ValueReader> readers) {
    if (readers.size() != arguments.size()) {
      throw new ForageException(
          "it takes "
              + arguments.size()
              + (arguments.size() == 1 ? " data argument, not " : " data arguments, not ")
              + readers.size()
              + ": "
              + usage()
              + ".");
    }
    for (int i = 0; i < arguments.size(); i++) {
      Parameter parameter = arguments.get(i);
      DataType given = readers.get(i).type();
      if (!parameter.accepts(given)) {
        throw new ForageException(
            "argument "
                + (i + 1)
                + " ("
                + parameter.name()
                + ") must be "
                + parameter.wants()
                + ", not "
                + given
                + ". Cast it, or declare its type.");
      }
    }
  }

  /** Collects a signature's parts, in the order of the call. */
  public static final class Builder {
    private final String name;
    private final String className;
    private final String summary;
    private final List<Parameter> arguments = new ArrayList<>();
    private final List<Parameter> constants = new ArrayList<>();
    private final List<Option<?>> options = new ArrayList<>();
    private @Nullable Parameter repeated;
    private String returns = "";

    private Builder(String name, String className, String summary) {
      this.name = name;
      this.className = className;
      this.summary = summary;
    }

    /** A data argument; {@code wants} completes "must be ...". A bare NULL always passes. */
    public Builder argument(String argumentName, String wants, Predicate<DataType> accepts) {
      arguments.add(new Parameter(argumentName, wants, accepts));
      return this;
    }

    /** A constant string in a fixed place, such as a path or a list of columns. */
    public Builder constant(String constantName, String wants) {
      constants.add(Parameter.constant(constantName, wants));
      return this;
    }

    /** Takes every string after the constants that does not set a declared option. */
    public Builder repeated(String constantName, String wants) {
      repeated = Parameter.constant(constantName, wants);
      return this;
    }

    public Builder options(Option<?>... declared) {
      return options(Arrays.asList(declared));
    }

    public Builder options(List<Option<?>> declared) {
      options.addAll(declared);
      return this;
    }

    /** Ends the declaration with a sentence on the result. */
    public Signature returns(String description) {
      returns = description;
      return new Signature(this);
    }
  }
}
