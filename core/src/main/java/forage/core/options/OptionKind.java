package forage.core.options;

/** The sort of value that an {@link Option} takes. */
public enum OptionKind {
  TEXT,
  FLAG,
  INTEGER,
  /** One of its {@link Option#choices}. */
  CHOICE,
  /** Text with a syntax of its own, which {@link Option#accepts} describes. */
  FORMAT
}
