package forage.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Properties;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** An application that was assembled from an earlier release, and then given today's jars. */
@ExtendWith(Cluster.class)
class ReleasedWorkflowIT {
  private static final Path KEPT = Local.HOME.resolve("acceptance/releases/0.1.0/scripts");

  @Test
  void encodesTriplesWithItsOwnScripts(Oozie oozie, Hdfs files) throws Exception {
    Path folder = Files.createTempDirectory(Local.WORK, "released").resolve("application");
    FileUtils.copyDirectory(KEPT.resolve("oozie/triple-to-kv").toFile(), folder.toFile());
    for (String engine : new String[] {"pig", "hive"}) {
      FileUtils.copyDirectoryToDirectory(KEPT.resolve(engine).toFile(), folder.toFile());
      FileUtils.copyFileToDirectory(Local.jar(engine).toFile(), folder.resolve("lib").toFile());
    }
    Properties job = oozie.upload(folder);
    job.replaceAll((name, value) -> value.toString().replaceFirst("^/data/", "/released/"));
    files.write(
        "/released/clicks/" + Examples.DAY_1 + "/part-0", "1\tcow\t3", "2\tcow\t5", "1\tant\t2");

    oozie.awaitSuccess(oozie.start(job));

    assertThat(files.lines("/released/clicks_kv/" + Examples.DAY_1))
        .containsExactlyInAnyOrder("1\t1:2,2:3", "2\t2:5");
    assertThat(files.lines("/released/items"))
        .containsExactly("{\"key\":\"ant\",\"key_id\":1}", "{\"key\":\"cow\",\"key_id\":2}");
  }
}
