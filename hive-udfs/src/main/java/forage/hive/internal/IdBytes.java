package forage.hive.internal;

import forage.core.bytes.Bytes;
import forage.core.value.ValueReader;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF.DeferredJavaObject;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF.DeferredObject;
import org.apache.hadoop.hive.serde2.ByteStream;
import org.apache.hadoop.hive.serde2.SerDeException;
import org.apache.hadoop.hive.serde2.lazy.ByteArrayRef;
import org.apache.hadoop.hive.serde2.lazybinary.LazyBinaryFactory;
import org.apache.hadoop.hive.serde2.lazybinary.LazyBinaryObject;
import org.apache.hadoop.hive.serde2.lazybinary.LazyBinarySerDe;
import org.apache.hadoop.hive.serde2.lazybinary.LazyBinaryUtils;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoUtils;
import org.jspecify.annotations.Nullable;

/** Carries a row's id through the block shuffle in Hive's own binary form, which keeps any type. */
final class IdBytes {
  private IdBytes() {}

  /** Gives equal ids equal bytes. */
  static final class Writer {
    private final ValueReader ids;
    private final GroupKey sharedForm = new GroupKey();
    private final ObjectInspector inspector;
    private final ByteStream.Output out = new ByteStream.Output();
    private final LazyBinarySerDe.BooleanRef warned = new LazyBinarySerDe.BooleanRef(false);
    private final Bytes window = new Bytes();

    Writer(ObjectInspector given) throws UDFArgumentException {
      inspector = sharedForm.initialize(new ObjectInspector[] {given});
      ids = HiveReaders.of(given);
    }

    /** Describes ids of the type that the bytes hold. */
    ObjectInspector sample() {
      return TypeInfoUtils.getStandardWritableObjectInspectorFromTypeInfo(
          TypeInfoUtils.getTypeInfoFromObjectInspector(inspector));
    }

    /** Valid until the next call; null for null. */
    @Nullable Bytes write(@Nullable Object id) throws HiveException {
      if (ids.isNull(id)) {
        return null;
      }
      Object shared = sharedForm.evaluate(new DeferredObject[] {new DeferredJavaObject(id)});
      try {
        out.reset();
        LazyBinarySerDe.serialize(out, shared, inspector, false, warned);
      } catch (SerDeException e) {
        throw new HiveException(e);
      }
      return window.set(out.getData(), 0, out.getLength());
    }
  }

  /** Reads what a {@link Writer} wrote. */
  static final class Reader {
    private final ObjectInspector inspector;
    private final LazyBinaryObject<?> id;
    private final LazyBinaryUtils.RecordInfo place = new LazyBinaryUtils.RecordInfo();
    private final LazyBinaryUtils.VInt scratch = new LazyBinaryUtils.VInt();

    Reader(ObjectInspector sample) {
      inspector =
          LazyBinaryUtils.getLazyBinaryObjectInspectorFromTypeInfo(
              TypeInfoUtils.getTypeInfoFromObjectInspector(sample));
      id = LazyBinaryFactory.createLazyBinaryObject(inspector);
    }

    ObjectInspector inspector() {
      return inspector;
    }

    /** Valid until the next call. */
    Object read(Bytes bytes) {
      ByteArrayRef array = new ByteArrayRef();
      array.setData(bytes.array());
      LazyBinaryUtils.checkObjectByteInfo(inspector, bytes.array(), bytes.offset(), place, scratch);
      id.init(array, bytes.offset() + place.elementOffset, place.elementSize);
      return id.getObject();
    }
  }
}
