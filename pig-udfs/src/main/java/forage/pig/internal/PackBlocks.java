package forage.pig.internal;

import static org.apache.pig.data.DataType.BYTEARRAY;
import static org.apache.pig.data.DataType.INTEGER;

import forage.core.options.InMapper;
import forage.core.options.OnBadValue;
import forage.core.sparse.Block;
import forage.core.sparse.TriplePacker;
import java.util.Arrays;
import java.util.List;
import org.apache.pig.data.Tuple;
import org.apache.pig.data.TupleFactory;
import org.apache.pig.impl.logicalLayer.schema.Schema.FieldSchema;

/**
 * The mappers' half of the block shuffle. It takes (any column, id, key, value). A tuple holds a
 * block of triples or one of keys' counts. Its last three fields are always null, and tell the
 * later functions the types.
 */
public final class PackBlocks extends BufferingUdf<PackBlocks.Blocks> {
  static final int TRIPLES_FIELD = 1;
  static final int COUNTS_FIELD = 2;
  static final int ID_FIELD = 3;
  static final int KEY_FIELD = 4;

  public PackBlocks(String... options) {
    super(
        MacroOptions.only(
            Arrays.asList(InMapper.OPTION, OnBadValue.OPTION, TriplePacker.COUNT_KEYS), options));
  }

  @Override
  protected String name() {
    return TriplePacker.DEFINITION.signature().name();
  }

  @Override
  protected Blocks newBuffer(List<FieldSchema> triple) {
    return new Blocks(bind(TriplePacker.DEFINITION, triple.subList(1, triple.size())), triple);
  }

  /** The triples that a task has seen since its last flush. */
  protected static final class Blocks implements Buffer {
    private final TriplePacker packer;
    private final List<FieldSchema> triple;
    private final PigObjects ids = new PigObjects();
    private final PigObjects forms = new PigObjects();

    Blocks(TriplePacker packer, List<FieldSchema> triple) {
      this.packer = packer;
      this.triple = triple;
    }

    @Override
    public List<FieldSchema> fields() {
      return Arrays.asList(
          PigWriter.field("forage_bucket", INTEGER, null),
          PigWriter.field("forage_triples", BYTEARRAY, null),
          PigWriter.field("forage_counts", BYTEARRAY, null),
          PigWriter.renamed("forage_id_type", triple.get(0)),
          PigWriter.renamed("forage_key_type", triple.get(1)),
          PigWriter.renamed("forage_value_type", triple.get(2)));
    }

    @Override
    public void add(Tuple input) {
      Object id = PigReaders.field(input, 1);
      packer.add(
          ids.write(ShuffleKeys.shared(id)),
          ShuffleKeys.hasForms(id) ? forms.write(id) : null,
          PigReaders.field(input, 2),
          PigReaders.field(input, 3));
    }

    @Override
    public long estimatedBytes() {
      return packer.estimatedBytes();
    }

    @Override
    public void drainTo(List<Tuple> out) {
      for (Block block : packer.drain()) {
        Object triples = BlockBytes.wrap(block.triples());
        Object counts = BlockBytes.wrap(block.counts());
        out.add(
            TupleFactory.getInstance()
                .newTuple(Arrays.asList(block.bucket(), triples, counts, null, null, null)));
      }
    }
  }
}
