package forage.pig.internal;

import static org.apache.pig.data.DataType.BYTEARRAY;
import static org.apache.pig.data.DataType.TUPLE;

import forage.core.ForageException;
import forage.core.table.ColumnFinder;
import java.io.IOException;
import java.io.Serializable;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.pig.FuncSpec;
import org.apache.pig.LoadFunc;
import org.apache.pig.LoadPushDown;
import org.apache.pig.LoadPushDown.RequiredField;
import org.apache.pig.LoadPushDown.RequiredFieldList;
import org.apache.pig.LoadPushDown.RequiredFieldResponse;
import org.apache.pig.ResourceSchema;
import org.apache.pig.ResourceSchema.ResourceFieldSchema;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.POStatus;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.PhysicalOperator;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.Result;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.expressionOperators.POCast;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.expressionOperators.POProject;
import org.apache.pig.data.Tuple;
import org.apache.pig.data.TupleFactory;
import org.apache.pig.impl.logicalLayer.FrontendException;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.apache.pig.impl.plan.OperatorKey;
import org.apache.pig.newplan.logical.Util;
import org.apache.pig.newplan.logical.relational.LogicalSchema;
import org.apache.pig.newplan.logical.relational.LogicalSchema.LogicalFieldSchema;
import org.apache.pig.newplan.logical.relational.LogicalSchema.MergeMode;
import org.jspecify.annotations.Nullable;

/**
 * How a {@link RowLoader} types its rows. The client makes it, and it travels with the job. The
 * rules and the operators are those of Pig's own LOAD, and so are the values and the warnings.
 */
final class LoadPlan implements Serializable {
  private static final long serialVersionUID = 1L;

  private final FuncSpec loader;
  private final ResourceSchema row;

  /** For each field, the type in which the loader gives it. */
  private final byte[] loadedTypes;

  private final boolean[] needsCast;

  /** The fields to fill, ascending. */
  private int[] kept;

  /** Whether the loader gives only those. */
  private boolean isPruned;

  /**
   * Plans a LOAD.
   *
   * @param declared the script's fields
   * @param found the loader's own
   */
  LoadPlan(FuncSpec loader, @Nullable Schema declared, @Nullable ResourceSchema found)
      throws IOException {
    LogicalSchema script = Util.translateSchema(declared);
    LogicalSchema loaded = Util.translateSchema(Schema.getPigSchema(found));
    LogicalSchema merged =
        loaded == null
            ? script
            : script == null ? loaded : LogicalSchema.merge(script, loaded, MergeMode.LoadForEach);
    if (merged == null) {
      throw new ForageException(
          loader.getClassName() + " does not know the input's fields. Give them in inputSchema.");
    }
    this.loader = loader;
    this.row = new ResourceSchema(merged);
    this.loadedTypes = new byte[merged.size()];
    this.needsCast = new boolean[merged.size()];
    this.kept = IntStream.range(0, merged.size()).toArray();
    for (int i = 0; i < merged.size(); i++) {
      LogicalFieldSchema field = merged.getField(i);
      loadedTypes[i] = loaded == null ? BYTEARRAY : loaded.getField(i).type;
      needsCast[i] =
          field.type != BYTEARRAY && (loaded == null || !field.isEqual(loaded.getField(i)));
    }
  }

  /** Leaves the other fields null, and lets the loader skip them if it can. */
  void keepOnly(List<String> wanted, LoadFunc function) {
    List<String> names = PigReaders.plainNames(Stream.of(row.fieldNames()));
    int[] places = new ColumnFinder(names).indexesOf(wanted, "the input");
    kept = IntStream.of(places).sorted().distinct().toArray();
    isPruned =
        kept.length < names.size()
            && function instanceof LoadPushDown
            && prunes((LoadPushDown) function);
  }

  private boolean prunes(LoadPushDown function) {
    RequiredFieldList required = new RequiredFieldList();
    for (int place : kept) {
      String name = row.getFields()[place].getName();
      required.add(new RequiredField(name, place, null, loadedTypes[place]));
    }
    try {
      RequiredFieldResponse response = function.pushProjection(required);
      return response != null && response.getRequiredFieldResponse();
    } catch (FrontendException refusal) {
      return false; // Pig too reads every field then.
    }
  }

  FuncSpec loader() {
    return loader;
  }

  /** That of the relation, whose one field is the row. */
  ResourceSchema schema() throws IOException {
    ResourceFieldSchema field =
        new ResourceFieldSchema().setName("row").setType(TUPLE).setSchema(row);
    return new ResourceSchema().setFields(new ResourceFieldSchema[] {field});
  }

  Casts casts() throws IOException {
    return new Casts();
  }

  /** One task's operators, for each field that is kept. */
  final class Casts {
    private final POProject[] sources = new POProject[kept.length];
    private final PhysicalOperator[] results = new PhysicalOperator[kept.length];

    private Casts() throws IOException {
      for (int i = 0; i < kept.length; i++) {
        int place = kept[i];
        sources[i] = new POProject(new OperatorKey("forage", i), -1, isPruned ? i : place);
        sources[i].setResultType(loadedTypes[place]);
        results[i] = needsCast[place] ? cast(sources[i], row.getFields()[place]) : sources[i];
      }
    }

    private POCast cast(POProject source, ResourceFieldSchema field) throws IOException {
      POCast cast = new POCast(source.getOperatorKey());
      cast.setInputs(Collections.singletonList(source));
      cast.setResultType(field.getType());
      cast.setFieldSchema(field);
      cast.setFuncSpec(loader);
      return cast;
    }

    /** Types one of the loader's rows. */
    Tuple of(Tuple loaded) throws IOException {
      Tuple typed = TupleFactory.getInstance().newTuple(loadedTypes.length);
      for (int i = 0; i < kept.length; i++) {
        sources[i].attachInput(loaded);
        Result cell = results[i].getNext(results[i].getResultType());
        if (cell.returnStatus == POStatus.STATUS_ERR) {
          throw new ForageException("Pig cannot cast the input to " + row.getFields()[kept[i]]);
        }
        typed.set(kept[i], cell.result);
      }
      return typed;
    }
  }
}
