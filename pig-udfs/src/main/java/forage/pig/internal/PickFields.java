package forage.pig.internal;

import static java.util.stream.Collectors.toList;
import static org.apache.pig.data.DataType.TUPLE;

import forage.core.options.ColumnList;
import forage.core.options.ColumnSpec;
import forage.core.table.ColumnFinder;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.pig.data.Tuple;
import org.apache.pig.data.TupleFactory;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.apache.pig.impl.logicalLayer.schema.Schema.FieldSchema;

/**
 * The listed fields of a {@link RowLoader}'s row, as a tuple. Pig's own {@code row.(a, b)} searches
 * the row for each name, and gives no tuple for a list of one.
 */
public final class PickFields extends ForageUdf<Tuple, PickFields.Picked> {
  public PickFields(String columns) {
    super(columns);
  }

  @Override
  protected String name() {
    return "PickFields";
  }

  @Override
  protected Picked plan(List<FieldSchema> arguments) {
    List<FieldSchema> row = arguments.get(0).schema.getFields();
    ColumnFinder finder =
        new ColumnFinder(PigReaders.plainNames(row.stream().map(field -> field.alias)));
    List<String> keys =
        ColumnList.parse(strings().get(0)).stream().map(ColumnSpec::key).collect(toList());
    return new Picked(row, finder.indexesOf(keys, "the input"));
  }

  @Override
  protected FieldSchema result(Picked call) {
    return PigWriter.field(null, TUPLE, new Schema(call.fields));
  }

  @Override
  public Tuple exec(Tuple input) throws IOException {
    int[] places = planned().places;
    Tuple row = (Tuple) input.get(0);
    Tuple picked = TupleFactory.getInstance().newTuple(places.length);
    for (int i = 0; i < places.length; i++) {
      picked.set(i, row.get(places[i]));
    }
    return picked;
  }

  /** A planned call. The fields have no names, since one may be listed twice. */
  protected static final class Picked {
    final int[] places;
    final List<FieldSchema> fields = new ArrayList<>();

    Picked(List<FieldSchema> row, int[] places) {
      this.places = places;
      for (int place : places) {
        fields.add(PigWriter.field(null, row.get(place).type, row.get(place).schema));
      }
    }
  }
}
