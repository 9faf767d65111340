package forage.launcher.engine;

/** A script failed, or its engine did. The message is the root cause, in a few lines. */
public final class ScriptException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final String trace;

  ScriptException(String message, String trace) {
    super(message);
    this.trace = trace;
  }

  /** The engine's whole account of the failure. The log has it too. */
  public String trace() {
    return trace;
  }
}
