package forage.jobs.parameter;

import forage.core.options.Option;

/** A concrete script needs a parameter that has no value. */
public final class MissingParameterException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final String name;
  private final String help;

  MissingParameterException(Option<?> parameter) {
    super(parameter.name() + " is required. " + parameter.help());
    this.name = parameter.name();
    this.help = parameter.help();
  }

  public String name() {
    return name;
  }

  public String help() {
    return help;
  }
}
