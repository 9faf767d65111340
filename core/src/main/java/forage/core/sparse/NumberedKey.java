package forage.core.sparse;

/** A key's {@linkplain KeyNames name} with a number: its id, or its frequency. */
public final class NumberedKey {
  private final byte[] name;
  private final long number;

  public NumberedKey(byte[] name, long number) {
    this.name = name;
    this.number = number;
  }

  public byte[] name() {
    return name;
  }

  public long number() {
    return number;
  }
}
