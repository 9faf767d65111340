package forage.compatibility;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.CleanupMode;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Gives the same table to every function in each engine's own command line, in launched jobs. */
class EveryFunctionIT {
  private static final Path HOME = Path.of(System.getProperty("forage.home"));
  private static final Path DATA = HOME.resolve("compatibility/src/test/resources");
  private static final String HIVE = "org.apache.hadoop.hive.cli.CliDriver";

  @TempDir(cleanup = CleanupMode.ON_SUCCESS)
  Path work;

  @Test
  void noFunctionIsLeftOut() throws IOException {
    List<String> functions =
        Pattern.compile("CREATE TEMPORARY FUNCTION (?!forage_)(\\w+)")
            .matcher(Files.readString(HOME.resolve("scripts/hive/register.hql")))
            .results()
            .map(name -> ">" + name.group(1))
            .toList();
    assertThat(expected().stream().map(row -> row.split(" ")[0])).hasSameElementsAs(functions);
  }

  @ParameterizedTest
  @CsvSource({
    "pig-0.17 hadoop-2.10, 8, local",
    "pig-0.17 tez-0.10, 17, tez_local",
    "pig, 17, local",
    "pig, 17, tez_local"
  })
  void pig(String stacks, int jdk, String mode) throws IOException, InterruptedException {
    Path out = work.resolve("out");
    run(
        stacks,
        jdk,
        "org.apache.pig.Main",
        "-x",
        mode,
        "-p",
        "forageJar=" + jar("pig"),
        "-p",
        "data=" + DATA,
        "-p",
        "out=" + out,
        "-f",
        DATA.resolve("functions.pig").toString());
    List<String> lines = new ArrayList<>();
    try (Stream<Path> files = Files.walk(out)) {
      for (Path part :
          files.filter(file -> file.getFileName().toString().startsWith("part-")).toList()) {
        lines.addAll(Files.readAllLines(part));
      }
    }
    check(lines);
  }

  @ParameterizedTest
  @CsvSource({
    "hive-2.3 hadoop-2.10, 8, mr",
    "hive-3.1, 8, mr",
    "hive-4.0, 8, tez",
    "hive-4.2, 25, tez"
  })
  void hive(String stacks, int jdk, String execution) throws IOException, InterruptedException {
    check(runSql(stacks, jdk, "-Dhive.execution.engine=" + execution, HIVE));
  }

  @Test
  void spark() throws IOException, InterruptedException {
    check(runSql("spark", 17, SparkSql.class.getName()));
  }

  private static List<String> expected() throws IOException {
    return Files.readAllLines(DATA.resolve("expected.txt"));
  }

  private void check(List<String> lines) throws IOException {
    assertThat(
            lines.stream()
                .filter(line -> line.matches(">\\w.*"))
                .map(line -> line.replace('\t', ' ')))
        .containsExactlyInAnyOrderElementsOf(expected());
  }

  private List<String> runSql(String stacks, int jdk, String... main)
      throws IOException, InterruptedException {
    List<String> arguments = new ArrayList<>(List.of(main));
    arguments.addAll(List.of("--hivevar", "forageJar=" + jar("hive"), "--hivevar", "data=" + DATA));
    arguments.addAll(List.of("-i", HOME.resolve("scripts/hive/register.hql").toString()));
    arguments.addAll(List.of("-f", DATA.resolve("functions.hql").toString()));
    return run(stacks, jdk, arguments.toArray(String[]::new));
  }

  private static Path jar(String engine) {
    return HOME.resolve(engine + "-udfs/target/forage-" + engine + ".jar");
  }

  /** Returns what the JVM printed. */
  private List<String> run(String stacks, int jdk, String... arguments)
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
            .directory(Files.createDirectory(work.resolve("cwd")).toFile())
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
   * A stack is a folder of {@code stacks/}, or the launcher's {@code pig}, or this module's {@code
   * spark}.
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
        entries.add(HOME.resolve("stacks/" + stack + "/target/lib") + "/*");
      }
    }
    return String.join(File.pathSeparator, entries);
  }
}
