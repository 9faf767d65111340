package forage.core.table;

import forage.core.value.Column;
import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.commons.io.IOUtils;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.parquet.ParquetReadOptions;
import org.apache.parquet.column.ColumnReadStore;
import org.apache.parquet.column.ColumnReader;
import org.apache.parquet.column.impl.ColumnReadStoreImpl;
import org.apache.parquet.column.page.PageReadStore;
import org.apache.parquet.conf.PlainParquetConfiguration;
import org.apache.parquet.example.DummyRecordConverter;
import org.apache.parquet.hadoop.ParquetFileReader;
import org.apache.parquet.hadoop.metadata.FileMetaData;
import org.apache.parquet.io.DelegatingSeekableInputStream;
import org.apache.parquet.io.InputFile;
import org.apache.parquet.io.SeekableInputStream;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.Type;
import org.jspecify.annotations.Nullable;

/** Parquet, a row group at a time. Only the wanted columns' bytes are read. */
final class ParquetFormat implements Format {
  @Override
  public List<Column> columns(TableFile file, boolean all) throws IOException {
    try (ParquetFileReader reader = reader(file)) {
      return columnsOf(reader.getFileMetaData());
    }
  }

  @Override
  public FileRows open(TableFile file, List<String> names, Skipped skipped) throws IOException {
    ParquetFileReader reader = reader(file);
    try {
      return new Rows(file, reader, names);
    } catch (RuntimeException e) {
      IOUtils.closeQuietly(reader);
      throw e;
    }
  }

  private static List<Column> columnsOf(FileMetaData footer) {
    return footer.getSchema().getFields().stream()
        .map(field -> new Column(field.getName(), ParquetColumn.of(field, footer).type()))
        .collect(Collectors.toList());
  }

  private static ParquetFileReader reader(TableFile file) throws IOException {
    return ParquetFileReader.open(
        new Input(file),
        ParquetReadOptions.builder(new PlainParquetConfiguration())
            .withCodecFactory(new ParquetCodecs())
            .usePageChecksumVerification(true)
            .build());
  }

  private static final class Rows extends TypedRows {
    private final ParquetFileReader reader;
    private final MessageType schema;
    private final ParquetColumn[] columns;
    private final ColumnReader[] chunks;
    private final @Nullable Object[] cells;
    private long leftInGroup;

    Rows(TableFile file, ParquetFileReader reader, List<String> names) {
      super(file, columnsOf(reader.getFileMetaData()), names);
      FileMetaData footer = reader.getFileMetaData();
      List<Type> fields =
          fields().mapToObj(footer.getSchema()::getType).collect(Collectors.toList());
      this.reader = reader;
      this.schema = new MessageType(footer.getSchema().getName(), fields);
      this.columns =
          fields.stream().map(f -> ParquetColumn.of(f, footer)).toArray(ParquetColumn[]::new);
      this.chunks = new ColumnReader[columns.length];
      this.cells = new Object[columns.length];
      reader.setRequestedSchema(schema);
    }

    @Override
    boolean advance() throws IOException {
      while (leftInGroup == 0) {
        PageReadStore group = reader.readNextRowGroup();
        if (group == null) {
          return false;
        }
        start(group);
      }
      leftInGroup--;
      for (int i = 0; i < cells.length; i++) {
        cells[i] = columns[i].next(chunks[i]);
      }
      return true;
    }

    private void start(PageReadStore group) {
      ColumnReadStore store =
          new ColumnReadStoreImpl(
              group,
              new DummyRecordConverter(schema).getRootConverter(),
              schema,
              reader.getFileMetaData().getCreatedBy());
      for (int i = 0; i < chunks.length; i++) {
        chunks[i] = store.getColumnReader(schema.getColumns().get(i));
      }
      leftInGroup = group.getRowCount();
    }

    @Override
    @Nullable Object value(int field) {
      return cells[field];
    }

    @Override
    public void close() throws IOException {
      reader.close();
    }
  }

  /** Parquet's own Hadoop input calls methods that only Hadoop 3.3 and later have. */
  private static final class Input implements InputFile {
    private final TableFile file;

    Input(TableFile file) {
      this.file = file;
    }

    @Override
    public long getLength() {
      return file.length();
    }

    @Override
    public SeekableInputStream newStream() throws IOException {
      FSDataInputStream in = file.sourceSystem().open(file.source());
      return new DelegatingSeekableInputStream(in) {
        @Override
        public long getPos() throws IOException {
          return in.getPos();
        }

        @Override
        public void seek(long position) throws IOException {
          in.seek(position);
        }
      };
    }

    @Override
    public String toString() {
      return file.name();
    }
  }
}
