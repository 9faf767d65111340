package forage.pig;

import static java.util.Objects.requireNonNull;

import forage.core.sparse.IndexFile;
import forage.core.table.AllowedPaths;
import forage.core.table.RowCursor;
import forage.core.table.Table;
import forage.core.table.TableFiles;
import forage.core.table.TableOptions;
import forage.core.value.Column;
import forage.core.value.DataType;
import forage.pig.internal.OneSplit;
import forage.pig.internal.PigWriter;
import java.util.Arrays;
import java.util.function.Supplier;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.pig.Expression;
import org.apache.pig.LoadFunc;
import org.apache.pig.LoadMetadata;
import org.apache.pig.ResourceSchema;
import org.apache.pig.ResourceStatistics;
import org.apache.pig.backend.hadoop.executionengine.mapReduceLayer.PigSplit;
import org.apache.pig.data.Tuple;
import org.jspecify.annotations.Nullable;

/**
 * Loads an index as {@code key} and {@code key_id}, from any file that {@code index=} takes. The
 * keys keep the type that the file gives them. The index must exist when the LOAD is parsed.
 *
 * <pre>
 * given = LOAD '/features/index' USING forage.pig.IndexLoader();
 * words = LOAD 'words.csv' USING forage.pig.IndexLoader('word', 'word_id');
 * </pre>
 */
public final class IndexLoader extends LoadFunc implements LoadMetadata {
  private final String keyColumn;
  private final String idColumn;
  private @Nullable Supplier<IndexFile> source;
  private @Nullable RowCursor rows;
  private @Nullable PigWriter writer;

  public IndexLoader() {
    this("key", "key_id");
  }

  public IndexLoader(String keyColumn, String idColumn) {
    this.keyColumn = keyColumn;
    this.idColumn = idColumn;
  }

  private IndexFile open(String location, Job job) {
    TableFiles files = TableFiles.list(location, job.getConfiguration(), AllowedPaths.ANY);
    Table table = Table.open(files, TableOptions.DEFAULTS, Arrays.asList(keyColumn, idColumn));
    return new IndexFile(table, keyColumn, idColumn, DataType.NULL);
  }

  private static PigWriter writerOf(IndexFile index) {
    return PigWriter.of(
        DataType.struct(
            new Column("key", index.columns().get(0).type()),
            new Column("key_id", DataType.BIGINT)));
  }

  @Override
  public ResourceSchema getSchema(String location, Job job) {
    return new ResourceSchema(writerOf(open(location, job)).field(null).schema);
  }

  @Override
  public void setLocation(String location, Job job) {
    source = () -> open(location, job);
  }

  @Override
  public InputFormat<?, ?> getInputFormat() {
    return new OneSplit();
  }

  @Override
  @SuppressWarnings("rawtypes") // As Pig declares it.
  public void prepareToRead(RecordReader reader, PigSplit split) {
    IndexFile index = requireNonNull(source).get();
    writer = writerOf(index);
    rows = index.read();
  }

  @Override
  public @Nullable Tuple getNext() {
    RowCursor cursor = requireNonNull(rows);
    return cursor.next()
        ? (Tuple) requireNonNull(writer).write(Arrays.asList(cursor.get(0), cursor.get(1)))
        : null;
  }

  @Override
  public @Nullable ResourceStatistics getStatistics(String location, Job job) {
    return null;
  }

  @Override
  public String @Nullable [] getPartitionKeys(String location, Job job) {
    return null;
  }

  @Override
  public void setPartitionFilter(Expression filter) {
    throw new IllegalStateException("an index has no partitions");
  }
}
