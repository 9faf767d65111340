package forage.pig.internal;

import static java.util.Objects.requireNonNull;
import static org.apache.pig.data.DataType.CHARARRAY;

import forage.core.sparse.IdRules;
import forage.core.sparse.RowPrinter;
import forage.core.state.BufferBudget;
import java.util.Arrays;
import java.util.List;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.InternalCachedBag;
import org.apache.pig.data.Tuple;
import org.apache.pig.data.TupleFactory;
import org.apache.pig.impl.logicalLayer.schema.Schema.FieldSchema;
import org.jspecify.annotations.Nullable;

/**
 * The reducers' half of the block shuffle. It takes the bag of one bucket's tuples from {@link
 * PackBlocks}, and maybe an index from {@link PackIndex}. It gives the bag of that bucket's rows.
 */
public final class PrintBlocks extends ForageUdf<DataBag, PrintBlocks.Plan> {
  /** Pig's memory for bags is shared by this many: the blocks, and the rows. */
  private static final int BAGS = 2;

  private @Nullable BufferBudget budget;
  private @Nullable Tuple current;

  public PrintBlocks(String... options) {
    super(MacroOptions.withoutInMapper(options));
  }

  @Override
  protected String name() {
    return RowPrinter.DEFINITION.signature().name();
  }

  @Override
  protected Plan plan(List<FieldSchema> arguments) {
    List<FieldSchema> fields = bagFields(arguments.subList(0, 1));
    List<FieldSchema> pair = fields.subList(PackBlocks.KEY_FIELD, fields.size());
    RowPrinter printer;
    if (arguments.size() == 1) {
      printer = bind(RowPrinter.DEFINITION, pair);
    } else {
      // The macro has one list of options, and those that choose keys were for the index.
      List<String> options =
          Arrays.asList(MacroOptions.without(IdRules.OPTIONS, strings().toArray(new String[0])));
      printer =
          RowPrinter.byIndex(() -> BlockBytes.unwrap(requireNonNull(current), 1))
              .bind(named(() -> PigReaders.of(pair)), options, environment());
    }
    return new Plan(printer, fields.get(PackBlocks.ID_FIELD));
  }

  @Override
  protected FieldSchema result(Plan plan) {
    return PigWriter.bagField(
        Arrays.asList(
            PigWriter.renamed("forage_id", plan.id),
            PigWriter.field("key_value", CHARARRAY, null)));
  }

  @Override
  public DataBag exec(Tuple input) {
    current = input;
    if (budget == null) {
      budget = PigEnvironment.openBudget();
    }
    BufferBudget share = budget;
    RowPrinter printer = planned().printer;
    DataBag blocks = (DataBag) requireNonNull(PigReaders.field(input, 0));
    BlockBytes.forEach(blocks, PackBlocks.TRIPLES_FIELD, block -> printer.add(block, share));
    DataBag rows = new InternalCachedBag(BAGS);
    while (printer.nextRow()) {
      Object id =
          ShuffleKeys.written(
              PigObjects.read(printer.id().copy()),
              printer.forms().stream().map(PigObjects::read).iterator());
      rows.add(TupleFactory.getInstance().newTuple(Arrays.asList(id, printer.text().toString())));
    }
    return rows;
  }

  @Override
  public void finish() {
    super.finish();
    if (budget != null) {
      budget.close();
    }
  }

  /** A planned call. */
  protected static final class Plan {
    final RowPrinter printer;
    final FieldSchema id;

    Plan(RowPrinter printer, FieldSchema id) {
      this.printer = printer;
      this.id = id;
    }
  }
}
