package forage.pig.internal;

import static forage.core.ForageException.quote;

import forage.core.ForageException;
import forage.core.options.OnBadValue;
import forage.core.options.Options;
import forage.core.publish.JobTable;
import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.pig.FuncSpec;
import org.apache.pig.ResourceSchema;
import org.apache.pig.ResourceSchema.ResourceFieldSchema;
import org.apache.pig.StoreFuncInterface;
import org.apache.pig.builtin.BinStorage;
import org.apache.pig.builtin.PigStorage;
import org.apache.pig.data.Tuple;
import org.apache.pig.data.TupleFactory;
import org.apache.pig.impl.PigContext;
import org.apache.pig.impl.util.StorageUtil;
import org.jspecify.annotations.Nullable;

/** How one STORE writes its rows. The client makes it, and it travels with the job. */
final class StorePlan implements Serializable {
  private static final long serialVersionUID = 1L;
  private static final FuncSpec PIG_STORAGE = new FuncSpec(PigStorage.class.getName());

  private final FuncSpec storer;
  private final OnBadValue onBadValue;

  /** PigStorage's delimiter, or null for a storer that needs no check of its values. */
  private final @Nullable String delimiter;

  /** For each column to store, its field in the relation or -1; null to store rows as they are. */
  private final int @Nullable [] sources;

  private final ResourceSchema schema;

  StorePlan(PigOutput output, ResourceSchema relation, PigContext pig) throws IOException {
    Options options = output.table().options();
    storer = options.find(JobTable.STORER).map(alias -> storer(alias, pig)).orElse(PIG_STORAGE);
    onBadValue = options.get(OnBadValue.OPTION);
    JobTable.Content content = options.get(JobTable.HOLDS);
    boolean isLines = content == JobTable.Content.LINES || content == JobTable.Content.INDEX;
    Class<?> type = newStorer().getClass();
    String[] arguments = storer.getCtorArgs();
    String spelled = arguments == null || arguments.length == 0 ? "\t" : arguments[0];
    if (type != PigStorage.class) {
      delimiter = null;
    } else {
      delimiter = isLines ? "" : String.valueOf((char) StorageUtil.parseFieldDel(spelled));
    }
    boolean lacksNames = type == PigStorage.class || type == BinStorage.class;
    List<String> names =
        PigReaders.plainNames(Stream.of(relation.fieldNames()).filter(Objects::nonNull));
    int[] asTheyAre = IntStream.range(0, relation.getFields().length).toArray();
    boolean isNamed = new HashSet<>(names).size() == asTheyAre.length;
    if (isNamed && lacksNames && !isLines) {
      int[] order = output.arrange(names);
      sources = Arrays.equals(order, asTheyAre) ? null : order;
      schema = arranged(relation, order, output.columns());
    } else {
      sources = null;
      schema = isNamed ? arranged(relation, asTheyAre, names) : relation;
    }
  }

  private static FuncSpec storer(String alias, PigContext pig) {
    FuncSpec defined = pig.getFuncSpecFromAlias(alias);
    if (defined == null) {
      throw new ForageException("storer names " + quote(alias) + ", which has no DEFINE.");
    }
    return defined;
  }

  private static ResourceSchema arranged(ResourceSchema relation, int[] order, List<String> names)
      throws IOException {
    ResourceFieldSchema[] fields = new ResourceFieldSchema[order.length];
    for (int i = 0; i < order.length; i++) {
      ResourceFieldSchema field = order[i] < 0 ? null : relation.getFields()[order[i]];
      fields[i] = new ResourceFieldSchema().setName(names.get(i));
      if (field == null) {
        fields[i].setType(org.apache.pig.data.DataType.BYTEARRAY);
      } else {
        fields[i].setType(field.getType()).setSchema(field.getSchema());
      }
    }
    return new ResourceSchema().setFields(fields);
  }

  StoreFuncInterface newStorer() {
    Object function = PigContext.instantiateFuncFromSpec(storer);
    if (!(function instanceof StoreFuncInterface)) {
      throw new ForageException(storer + " is no store function.");
    }
    return (StoreFuncInterface) function;
  }

  /** The schema of the rows as they are stored. */
  ResourceSchema schema() {
    return schema;
  }

  /** Turns the relation's rows into those to store. A row may be shared, so none is changed. */
  UnaryOperator<Tuple> rows() {
    int[] order = sources;
    if (order == null && delimiter == null) {
      return UnaryOperator.identity();
    }
    PlainCells cells = delimiter == null ? null : new PlainCells(delimiter, onBadValue);
    return row -> {
      if (order == null && cells != null && cells.fit(row)) {
        return row;
      }
      int width = order == null ? row.size() : order.length;
      List<@Nullable Object> stored = new ArrayList<>(width);
      for (int i = 0; i < width; i++) {
        int field = order == null ? i : order[i];
        Object value = field < 0 ? null : PigReaders.field(row, field);
        stored.add(cells == null ? value : cells.storable(value));
      }
      return TupleFactory.getInstance().newTupleNoCopy(stored);
    };
  }
}
