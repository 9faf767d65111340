package forage.pig.internal;

import java.util.Collections;
import java.util.List;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;

/** Gives one task to a loader that reads its files by itself. */
public final class OneSplit extends InputFormat<Void, Void> {
  @Override
  public List<InputSplit> getSplits(JobContext job) {
    // Not of length 0, or Pig would leave the split out.
    return Collections.singletonList(new FileSplit(new Path("whole"), 0, 1, new String[0]));
  }

  @Override
  public RecordReader<Void, Void> createRecordReader(InputSplit split, TaskAttemptContext task) {
    return new NoRecords();
  }

  private static final class NoRecords extends RecordReader<Void, Void> {
    @Override
    public void initialize(InputSplit split, TaskAttemptContext task) {}

    @Override
    public boolean nextKeyValue() {
      return false;
    }

    @Override
    public Void getCurrentKey() {
      throw new IllegalStateException("there is no record");
    }

    @Override
    public Void getCurrentValue() {
      return getCurrentKey();
    }

    @Override
    public float getProgress() {
      return 0;
    }

    @Override
    public void close() {}
  }
}
