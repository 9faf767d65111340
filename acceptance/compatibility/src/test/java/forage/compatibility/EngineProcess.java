package forage.compatibility;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/**
 * Runs an engine's own command line, on the libraries and the JDK of one of its releases.
 *
 * @param overrides settings that win over {@code local.properties}
 */
record EngineProcess(Path work, Map<String, String> overrides) {
  static final Path HOME = Path.of(System.getProperty("forage.home"));
  static final Path DATA = HOME.resolve("acceptance/compatibility/src/test/resources");
  static final String HIVE = "org.apache.hadoop.hive.cli.CliDriver";

  static Path jar(String engine) {
    return HOME.resolve(engine + "-udfs/target/forage-" + engine + ".jar");
  }

  /** Returns what the JVM printed. */
  List<String> run(String stacks, int jdk, String... arguments)
      throws IOException, InterruptedException {
    String home =
        jdk == 17 ? System.getProperty("java.home") : System.getenv("JAVA" + jdk + "_HOME");
    assertThat(home).as("JAVA%d_HOME", jdk).isNotNull();
    List<String> command =
        new ArrayList<>(List.of(home + "/bin/java", "-Xmx2g", "-XX:TieredStopAtLevel=1"));
    if (jdk > 8) {
      Stream.of(
              "io",
              "lang",
              "lang.reflect",
              "net",
              "nio",
              "text",
              "time",
              "util",
              "util.concurrent",
              "util.concurrent.atomic")
          .forEach(name -> command.add("--add-opens=java.base/java." + name + "=ALL-UNNAMED"));
      command.add("--add-opens=java.base/sun.nio.ch=ALL-UNNAMED");
    }
    Properties settings = new Properties();
    try (Reader in = Files.newBufferedReader(DATA.resolve("local.properties"))) {
      settings.load(in);
    }
    settings.putAll(overrides);
    StringBuilder site = new StringBuilder("<configuration>");
    settings.forEach(
        (name, text) -> {
          String value = text.toString().replace("@work@", work.toString());
          command.add("-D" + name + "=" + value);
          site.append(
              "<property><name>%s</name><value>%s</value></property>".formatted(name, value));
        });
    Files.writeString(work.resolve("hive-site.xml"), site + "</configuration>");
    command.addAll(
        List.of("-Duser.timezone=UTC", "-Djava.io.tmpdir=" + work, "-cp", classPath(stacks)));
    command.addAll(List.of(arguments));

    Path out = work.resolve("out.txt");
    Process engine =
        new ProcessBuilder(command)
            .directory(Files.createDirectories(work.resolve("cwd")).toFile())
            .redirectOutput(out.toFile())
            .redirectError(work.resolve("err.txt").toFile())
            .start();
    try {
      assertThat(engine.waitFor(10, TimeUnit.MINUTES)).as("ended; see %s", work).isTrue();
    } finally {
      engine.destroyForcibly();
    }
    assertThat(engine.exitValue()).as("exit status; see %s", work).isZero();
    return Files.readAllLines(out);
  }

  /**
   * A stack is a folder of {@code acceptance/stacks/}, or the launcher's {@code pig}, or this
   * module's {@code spark}.
   */
  private String classPath(String stacks) throws IOException {
    List<String> entries = new ArrayList<>(List.of(work.toString()));
    for (String stack : stacks.split(" ")) {
      if (stack.equals("pig")) {
        entries.add(HOME.resolve("launcher/pig/target/forage-runner-pig.jar").toString());
        entries.add(Files.readString(HOME.resolve("launcher/pig/target/classpath.txt")));
      } else if (stack.equals("spark")) {
        entries.add(System.getProperty("java.class.path"));
      } else {
        entries.add(HOME.resolve("acceptance/stacks/" + stack + "/target/lib") + "/*");
      }
    }
    return String.join(File.pathSeparator, entries);
  }
}
