package forage.runner.hive;

import static java.util.Objects.requireNonNull;

import forage.wire.LineDecoder;
import forage.wire.LineEncoder;
import java.util.Properties;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.serde2.AbstractSerDe;
import org.apache.hadoop.hive.serde2.SerDeException;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorConverters;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorConverters.Converter;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoFactory;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoUtils;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;
import org.jspecify.annotations.Nullable;

/** Reads and writes staged tables. Like Hive's own formats, it hands out reused writables. */
public final class StagedSerDe extends AbstractSerDe {
  private final LineEncoder encoder = new LineEncoder();
  private final Text line = new Text();
  private @Nullable TypeInfo rowType;
  private @Nullable Converter toWritables;

  @Override
  public void initialize(Configuration conf, Properties table, Properties partition)
      throws SerDeException {
    super.initialize(conf, table, partition);
    rowType = TypeInfoFactory.getStructTypeInfo(getColumnNames(), getColumnTypes());
    toWritables =
        ObjectInspectorConverters.getConverter(
            TypeInfoUtils.getStandardJavaObjectInspectorFromTypeInfo(rowType),
            getObjectInspector());
  }

  @Override
  public ObjectInspector getObjectInspector() {
    return TypeInfoUtils.getStandardWritableObjectInspectorFromTypeInfo(rowType);
  }

  @Override
  public Object deserialize(Writable blob) {
    Text text = (Text) blob;
    Object row = LineDecoder.decode(text.getBytes(), text.getLength());
    return requireNonNull(toWritables).convert(HiveValues.toHive(requireNonNull(rowType), row));
  }

  @Override
  public Class<? extends Writable> getSerializedClass() {
    return Text.class;
  }

  @Override
  public Writable serialize(Object row, ObjectInspector inspector) {
    encoder.encode(HiveValues.struct((StructObjectInspector) inspector, row), line);
    return line;
  }
}
