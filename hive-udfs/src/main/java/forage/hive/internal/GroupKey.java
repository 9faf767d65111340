package forage.hive.internal;

import forage.core.function.Definition;
import forage.core.function.ScalarFunction;
import forage.core.group.GroupKeyFunction;
import java.util.regex.Pattern;
import org.apache.hadoop.hive.ql.exec.Description;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF.DeferredObject;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.jspecify.annotations.Nullable;

/**
 * Gives equal keys one form, for the job scripts' GROUP BY. A key with no float or double in it
 * passes untouched, so that a type which the core would widen, such as varchar, stays.
 */
@Description(
    name = "forage_group_key",
    value = Help.FORAGE_GROUP_KEY,
    extended = Help.FORAGE_GROUP_KEY_DETAILS)
public final class GroupKey extends HiveScalarUdf {
  private static final Pattern FLOATING = Pattern.compile("\\b(float|double)\\b(?!:)");

  private transient boolean untouched;

  @Override
  protected Definition<ScalarFunction> definition() {
    return GroupKeyFunction.DEFINITION;
  }

  @Override
  public ObjectInspector initialize(ObjectInspector[] arguments) throws UDFArgumentException {
    untouched = arguments.length == 1 && !FLOATING.matcher(arguments[0].getTypeName()).find();
    return untouched ? arguments[0] : super.initialize(arguments);
  }

  @Override
  public @Nullable Object evaluate(DeferredObject[] arguments) throws HiveException {
    return untouched ? arguments[0].get() : super.evaluate(arguments);
  }
}
