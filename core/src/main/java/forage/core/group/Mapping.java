package forage.core.group;

import static forage.core.ForageException.quote;

import forage.core.ForageException;
import forage.core.value.DataType;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One output column: {@code age=AVG(pets.age):int}. */
public final class Mapping {
  /** What a mapping looks like, for help and messages. */
  public static final String SYNTAX = "name=FUNCTION(input.column)[:type]";

  private static final Pattern FORM =
      Pattern.compile("([^=]*)=\\s*(\\w+)\\s*\\((.*?)\\)\\s*(?::([^:\"]*))?", Pattern.DOTALL);
  private static final Pattern NAME = Pattern.compile("[A-Za-z][A-Za-z0-9_]*");

  /** The functions of Talend's tPigCoGroup. */
  public enum Function {
    EMPTY,
    AVG,
    COUNT,
    SUM,
    MIN,
    MAX
  }

  private final String name;
  private final Function function;
  private final ColumnRef source;
  private final @Nullable DataType cast;

  /** What the user wrote, for messages. */
  private final String text;

  private Mapping(
      String name, Function function, ColumnRef source, @Nullable DataType cast, String text) {
    this.name = name;
    this.function = function;
    this.source = source;
    this.cast = cast;
    this.text = text;
  }

  public static Mapping parse(String text) {
    try {
      Matcher form = FORM.matcher(text.trim());
      if (!form.matches()) {
        throw new ForageException("write it as " + SYNTAX + ", as in age=AVG(pets.age):int.");
      }
      String name = form.group(1).trim();
      if (!NAME.matcher(name).matches()) {
        throw new ForageException(
            "a column's name starts with a letter, and holds only letters, digits and _.");
      }
      Function function = functionNamed(form.group(2));
      ColumnRef source = ColumnRef.parse(form.group(3));
      if (!source.column().isPresent()
          && function != Function.COUNT
          && function != Function.EMPTY) {
        throw new ForageException(function + " takes a column. Only COUNT and EMPTY take *.");
      }
      DataType cast = form.group(4) == null ? null : DataType.parse(form.group(4));
      return new Mapping(name, function, source, cast, text);
    } catch (ForageException e) {
      throw e.at("mapping " + quote(text));
    }
  }

  private static Function functionNamed(String name) {
    for (Function function : Function.values()) {
      if (function.name().equalsIgnoreCase(name)) {
        return function;
      }
    }
    throw new ForageException(
        "there is no function " + quote(name) + ". Use EMPTY, AVG, COUNT, SUM, MIN or MAX.");
  }

  public String name() {
    return name;
  }

  public Function function() {
    return function;
  }

  public ColumnRef source() {
    return source;
  }

  public Optional<DataType> cast() {
    return Optional.ofNullable(cast);
  }

  /** Whether this is {@code EMPTY(input.*)}, which needs every column of its input. */
  public boolean keepsRecords() {
    return function == Function.EMPTY && !source.column().isPresent();
  }

  /** This mapping over the same column under the name that a script has for it. */
  public Mapping over(ColumnRef renamed) {
    return new Mapping(name, function, renamed, cast, text);
  }

  /** Puts this mapping in front of a fault. */
  public ForageException blame(ForageException fault) {
    return fault.at("mapping " + quote(text));
  }

  /** The text that {@link #parse} reads back. */
  @Override
  public String toString() {
    return name + "=" + function + "(" + source + ")" + (cast == null ? "" : ":" + cast);
  }
}
