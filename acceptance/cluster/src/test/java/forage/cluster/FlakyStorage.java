package forage.cluster;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.pig.builtin.PigStorage;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.util.UDFContext;
import org.jspecify.annotations.Nullable;

/** PigStorage, but the first attempt of a job's first task fails midway and leaves a mark. */
public final class FlakyStorage extends PigStorage {
  private static final int GOOD_ROWS = 10;

  private final String marks;
  private int rows;

  public FlakyStorage(String marks) {
    this.marks = marks;
  }

  @Override
  public @Nullable Tuple getNext() throws IOException {
    count();
    return super.getNext();
  }

  @Override
  public void putNext(Tuple row) throws IOException {
    count();
    super.putNext(row);
  }

  private void count() throws IOException {
    if (rows++ == GOOD_ROWS) {
      Configuration job = UDFContext.getUDFContext().getJobConf();
      String attempt = job.get(MRJobConfig.TASK_ATTEMPT_ID, "");
      if (attempt.endsWith("_000000_0")) {
        FileSystem.get(job).mkdirs(new Path(marks, attempt));
        throw new IOException("This attempt is meant to fail.");
      }
    }
  }
}
