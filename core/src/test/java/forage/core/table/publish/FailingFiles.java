package forage.core.table.publish;

import java.io.IOException;
import java.nio.file.Files;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.hadoop.fs.permission.FsPermission;

/** Local files on which the Nth change fails: once, or from then on, as for a run that died. */
final class FailingFiles extends RawLocalFileSystem {
  private final int failingStep;
  private final boolean dies;
  private final boolean renamesFileByFile;
  private int steps;

  /** An object store renames file by file, with a copy and a delete for each. */
  FailingFiles(int failingStep, boolean dies, boolean renamesFileByFile) throws IOException {
    this.failingStep = failingStep;
    this.dies = dies;
    this.renamesFileByFile = renamesFileByFile;
    initialize(getUri(), new Configuration(false));
  }

  boolean hasFailed() {
    return steps > failingStep;
  }

  private void step() throws IOException {
    int step = steps++;
    if (step == failingStep || (dies && step > failingStep)) {
      throw new IOException("step " + step + " failed");
    }
  }

  @Override
  public FSDataOutputStream create(Path file) throws IOException {
    step();
    FSDataOutputStream out = super.create(file);
    step(); // The file is there, and empty.
    return out;
  }

  @Override
  public boolean delete(Path path, boolean recursive) throws IOException {
    if (recursive) {
      for (FileStatus part : Draft.contents(this, path)) {
        delete(part.getPath(), true);
      }
    }
    step();
    return super.delete(path, recursive);
  }

  @Override
  public boolean rename(Path source, Path target) throws IOException {
    step();
    if (!renamesFileByFile) {
      return super.rename(source, target);
    }
    Files.copy(pathToFile(source).toPath(), pathToFile(target).toPath());
    for (FileStatus part : Draft.contents(this, source)) {
      rename(part.getPath(), new Path(target, part.getPath().getName()));
    }
    return delete(source, false);
  }

  /** Hadoop would start chmod for each file. */
  @Override
  public void setPermission(Path path, FsPermission mode) {}
}
