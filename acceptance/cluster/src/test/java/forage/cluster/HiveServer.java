package forage.cluster;

import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.net.ConnectException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.apache.hadoop.conf.Configuration;

/** HiveServer2 in a JVM of its own, and beeline to reach it. */
final class HiveServer implements AutoCloseable {
  private static final String STACK = "hive-2.3";

  private final Path folder = Local.WORK.resolve("hive");
  private final int port;
  private final Process server;

  HiveServer() throws IOException {
    try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      port = free.getLocalPort();
    }
    Configuration settings = Local.settings("hive", new Configuration(false));
    settings.setInt("hive.server2.thrift.port", port);
    Local.write(settings, folder.resolve("hive-site.xml"));
    server =
        Local.java(STACK, folder, "org.apache.hive.service.server.HiveServer2")
            .redirectErrorStream(true)
            .redirectOutput(folder.resolve("server.log").toFile())
            .start();
  }

  /** The JDBC address, once the server answers. */
  String url() {
    await()
        .atMost(Local.PATIENCE)
        .failFast("HiveServer2 ended; see " + folder, () -> !server.isAlive())
        .ignoreException(ConnectException.class)
        .untilAsserted(() -> new Socket(InetAddress.getLoopbackAddress(), port).close());
    return "jdbc:hive2://127.0.0.1:" + port + "/default";
  }

  /** Runs statements in a new session, and returns the rows with tabs between their cells. */
  List<String> beeline(String... statements) throws IOException, InterruptedException {
    Path script = Files.createTempFile(Local.WORK, "statements", ".hql");
    return beeline(Files.write(script, Arrays.asList(statements)));
  }

  List<String> beeline(Path script, String... variables) throws IOException, InterruptedException {
    ProcessBuilder beeline =
        Local.java(STACK, folder, "-Duser.home=" + folder, "org.apache.hive.beeline.BeeLine");
    Collections.addAll(beeline.command(), "-u", url(), "-n", Local.USER, "-f", script.toString());
    Collections.addAll(
        beeline.command(), "--silent=true", "--showHeader=false", "--outputformat=tsv2");
    for (String variable : variables) {
      Collections.addAll(beeline.command(), "--hivevar", variable);
    }
    List<String> rows = Files.readAllLines(Local.run(beeline, ".tsv"));
    rows.removeIf(row -> row.trim().isEmpty());
    return rows;
  }

  @Override
  public void close() {
    server.destroyForcibly();
  }
}
