package forage.core.table;

import java.util.function.Supplier;
import org.apache.hadoop.conf.Configuration;

/** A path that a function reads beside its input, such as an index or an external table. */
@FunctionalInterface
public interface SideFile {
  /**
   * The path's files as they are now. It is an error if there are none, or if the site does not
   * allow them. Pass them to {@link SideCache} to load them once for the JVM.
   */
  TableFiles list();

  /**
   * Declares a path. Where the site restricts paths it is checked at once, since only the process
   * that plans a query is sure to have the site's configuration. Otherwise nothing is opened.
   */
  static SideFile of(String path, Supplier<Configuration> conf, AllowedPaths allowed) {
    SideFile file = () -> TableFiles.list(path, conf.get(), allowed);
    if (allowed.restricts()) {
      file.list();
    }
    return file;
  }
}
