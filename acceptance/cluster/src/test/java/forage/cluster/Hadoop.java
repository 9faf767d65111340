package forage.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.ServerSocket;
import java.nio.file.Path;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hdfs.MiniDFSCluster;
import org.apache.hadoop.mapreduce.v2.MiniMRYarnCluster;

/** HDFS, YARN and the job history server. They run in this JVM, and their containers in others. */
final class Hadoop implements AutoCloseable {
  static final Path SETTINGS = Local.WORK.resolve("hadoop-conf");
  static final String JARS = Local.stack("hadoop-2.10") + "/*";

  private final MiniDFSCluster dfs;
  private final MiniMRYarnCluster yarn = new MiniMRYarnCluster("yarn");

  Hadoop() throws IOException {
    try (ServerSocket anywhere = new ServerSocket(0)) {
      assertThat(anywhere.getInetAddress().isLoopbackAddress())
          .as("LoopbackPatch applies")
          .isTrue();
    }
    System.setProperty("test.build.data", Local.WORK.resolve("dfs").toString());
    Configuration settings = Local.settings("hadoop", new Configuration());
    settings.set("hadoop.tmp.dir", Local.WORK.resolve("tmp").toString());
    settings.set("hadoop.proxyuser." + Local.USER + ".hosts", "127.0.0.1");
    settings.set("hadoop.proxyuser." + Local.USER + ".groups", "*");
    settings.setStrings("yarn.application.classpath", SETTINGS.toString(), JARS);
    settings.setStrings("mapreduce.application.classpath", SETTINGS.toString(), JARS);
    settings.set("yarn.nodemanager.env-whitelist", "JAVA_TOOL_OPTIONS");
    settings.set("yarn.nodemanager.admin-env", "JAVA_HOME=" + System.getProperty("java.home"));
    dfs = new MiniDFSCluster.Builder(settings).build();
    yarn.init(settings);
    yarn.start();

    Configuration clients = new Configuration(yarn.getConfig());
    clients.setBoolean("yarn.is.minicluster", false);
    for (String part : new String[] {"core", "mapred", "yarn"}) {
      Local.write(clients, SETTINGS.resolve(part + "-site.xml"));
    }
  }

  Hdfs files() throws IOException {
    return new Hdfs(dfs.getFileSystem());
  }

  String resourceManager() {
    return yarn.getConfig().get("yarn.resourcemanager.address");
  }

  @Override
  public void close() {
    yarn.stop();
    dfs.shutdown();
  }
}
