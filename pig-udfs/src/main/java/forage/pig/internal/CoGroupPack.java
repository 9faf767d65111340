package forage.pig.internal;

import forage.core.group.OneInput;

/**
 * The mapper's half of the cogroup job. It takes (any column, key, record) of the input that its
 * first string names. The other strings are those of {@link CoGroupMerge}.
 */
public final class CoGroupPack extends PackingUdf {
  public CoGroupPack(String... strings) {
    super(OneInput.DEFINITION, strings);
  }
}
