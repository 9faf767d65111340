package forage.hive.internal;

import forage.core.ForageException;
import forage.core.function.Definition;
import forage.core.function.Environment;
import forage.core.function.Signature;
import forage.core.value.ValueReader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.serde2.objectinspector.ConstantObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.io.Text;

/** Splits Hive's one list of arguments into data and constant strings, and binds them. */
final class HiveCall {
  private HiveCall() {}

  static <F> F bind(Definition<F> definition, ObjectInspector[] arguments, Environment environment)
      throws UDFArgumentException {
    return bind(definition, arguments, strings(definition.signature(), arguments), environment);
  }

  /** Binds with strings read earlier: after a shuffle, an aggregate's are no longer constants. */
  static <F> F bind(
      Definition<F> definition,
      ObjectInspector[] arguments,
      List<String> strings,
      Environment environment)
      throws UDFArgumentException {
    int data = Math.min(arguments.length, definition.signature().arguments().size());
    try {
      List<ValueReader> readers = new ArrayList<>();
      for (int i = 0; i < data; i++) {
        readers.add(reader(definition, arguments[i]));
      }
      return definition.bind(readers, strings, environment);
    } catch (ForageException e) {
      throw refusal(e);
    }
  }

  static UDFArgumentException refusal(ForageException fault) {
    UDFArgumentException refusal = new UDFArgumentException(fault.getMessage());
    refusal.initCause(fault);
    return refusal;
  }

  /** The first arguments of a function that is Hive's alone, which must be constant strings. */
  static List<String> constants(String function, ObjectInspector[] arguments, int count)
      throws UDFArgumentException {
    Signature strings = Signature.of(function, "", "").repeated("string", "").returns("");
    if (arguments.length < count) {
      throw new UDFArgumentException(function + ": it takes at least " + count + " arguments.");
    }
    return strings(strings, Arrays.copyOf(arguments, count));
  }

  /** The arguments that follow those which an adapter takes for itself. */
  static ObjectInspector[] after(int count, String function, ObjectInspector[] arguments)
      throws UDFArgumentException {
    if (arguments.length < count) {
      throw new UDFArgumentException(function + " is only for Forage's job scripts.");
    }
    return Arrays.copyOfRange(arguments, count, arguments.length);
  }

  private static ValueReader reader(Definition<?> definition, ObjectInspector argument) {
    try {
      return HiveReaders.of(argument);
    } catch (ForageException e) {
      throw definition.named(e);
    }
  }

  /** The constants and options: all that follows the data arguments. */
  static List<String> strings(Signature signature, ObjectInspector[] arguments)
      throws UDFArgumentException {
    List<String> strings = new ArrayList<>();
    for (int i = signature.arguments().size(); i < arguments.length; i++) {
      boolean constant = arguments[i] instanceof ConstantObjectInspector;
      Object value =
          constant ? ((ConstantObjectInspector) arguments[i]).getWritableConstantValue() : null;
      if (!(value instanceof Text)) {
        throw new UDFArgumentException(
            signature.name()
                + ": argument "
                + (i + 1)
                + " must be a constant string, not "
                + (constant ? "a constant of type " : "a column of type ")
                + arguments[i].getTypeName()
                + ": "
                + signature.usage()
                + ".");
      }
      strings.add(value.toString());
    }
    return strings;
  }
}
