package forage.launcher.input;

import forage.core.function.Counter;
import forage.core.function.Environment;
import forage.core.table.SideFile;
import forage.core.table.TableFiles;

/** For a function that looks at an input in the launcher. The job counts the same rows later. */
public final class UncountedEnvironment implements Environment {
  @Override
  public Counter counter(String name) {
    return amount -> {};
  }

  @Override
  public SideFile sideFile(String path) {
    return () -> TableFiles.local(path);
  }
}
