package forage.hive;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoFactory;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoUtils;
import org.apache.hadoop.io.Text;

/**
 * A call of a function on one row, or for an aggregate on two.
 *
 * @param types the data arguments' types, with commas between them
 * @param second an aggregate's second row, by default the first again
 * @param strings the constants and options
 * @param result what Hive prints for it as JSON, with {@code '} for {@code "} and {@code `} for
 *     {@code '}
 */
record SampleCall(
    String types, List<?> values, List<?> second, List<String> strings, String result) {
  SampleCall(String types, Object... values) {
    this(types, Arrays.asList(values), Arrays.asList(values), List.of(), "");
  }

  SampleCall with(String... constants) {
    return new SampleCall(types, values, second, List.of(constants), result);
  }

  SampleCall then(Object... row) {
    return new SampleCall(types, values, Arrays.asList(row), strings, result);
  }

  SampleCall gives(String json) {
    return new SampleCall(
        types, values, second, strings, json.replace('\'', '"').replace('`', '\''));
  }

  ObjectInspector[] inspectors() {
    return Stream.concat(
            TypeInfoUtils.getTypeInfosFromTypeString(types).stream()
                .map(TypeInfoUtils::getStandardJavaObjectInspectorFromTypeInfo),
            strings.stream().map(SampleCall::constant))
        .toArray(ObjectInspector[]::new);
  }

  Object[] row() {
    return row(values);
  }

  Object[] secondRow() {
    return row(second);
  }

  private Object[] row(List<?> data) {
    return Stream.concat(data.stream(), strings.stream().map(Text::new)).toArray();
  }

  private static ObjectInspector constant(String text) {
    return PrimitiveObjectInspectorFactory.getPrimitiveWritableConstantObjectInspector(
        TypeInfoFactory.stringTypeInfo, new Text(text));
  }
}
