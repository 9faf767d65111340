package forage.wire;

/** Says where in a script its cause arose, for an engine that sees one statement at a time. */
public final class StatementException extends Exception {
  private static final long serialVersionUID = 1L;

  public StatementException(int line, Throwable cause) {
    super("The statement starts at line " + line + " of the script.", cause);
  }
}
