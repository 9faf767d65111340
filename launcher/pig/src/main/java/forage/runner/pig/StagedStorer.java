package forage.runner.pig;

import static java.util.Objects.requireNonNull;

import forage.wire.LineEncoder;
import java.io.IOException;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.OutputFormat;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.lib.output.TextOutputFormat;
import org.apache.pig.StoreFunc;
import org.apache.pig.data.Tuple;
import org.jspecify.annotations.Nullable;

/** Stores a relation as a staged table. */
public final class StagedStorer extends StoreFunc {
  private final LineEncoder encoder = new LineEncoder();
  private final Text line = new Text();
  private @Nullable RecordWriter<NullWritable, Text> writer;

  @Override
  public void putNext(Tuple row) throws IOException {
    encoder.encode(PigValues.struct(row), line);
    try {
      requireNonNull(writer).write(NullWritable.get(), line);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IOException(e);
    }
  }

  @Override
  @SuppressWarnings({"rawtypes", "unchecked"}) // Pig's signature. The writer is the format's below.
  public void prepareToWrite(RecordWriter writer) {
    this.writer = writer;
  }

  @Override
  public OutputFormat<NullWritable, Text> getOutputFormat() {
    return new TextOutputFormat<>();
  }

  @Override
  public void setStoreLocation(String location, Job job) {
    FileOutputFormat.setOutputPath(job, new Path(location));
  }
}
