package forage.acceptance.structure;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;
import static org.assertj.core.api.Assertions.assertThat;

import forage.acceptance.harness.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Rules for the sources of all modules together. */
class StructureIT {
  private static final Pattern IMPORT =
      Pattern.compile("(?m)^import (?:static )?(forage(?:\\.[a-z]\\w*)+)\\.[A-Z]");

  /** Released scripts name both, which makes them public. */
  private static final List<String> KEY_NAME_TWINS =
      List.of("forage.hive.internal.KeyName", "forage.pig.internal.KeyName");

  private record JavaFile(Path path, boolean isMain, String packageName, String simpleName) {}

  @Test
  void noTwoPackagesImportEachOther() throws IOException {
    Set<List<String>> imports = new HashSet<>();
    for (JavaFile file : sources().stream().filter(JavaFile::isMain).toList()) {
      IMPORT
          .matcher(Files.readString(file.path()))
          .results()
          .forEach(imported -> imports.add(List.of(file.packageName(), imported.group(1))));
    }
    assertThat(imports)
        .isNotEmpty()
        .filteredOn(pair -> pair.get(0).compareTo(pair.get(1)) < 0)
        .filteredOn(pair -> imports.contains(List.of(pair.get(1), pair.get(0))))
        .as("Packages that import each other")
        .isEmpty();
  }

  @Test
  void onlyAPigFunctionAndItsHiveTwinShareAName() throws IOException {
    Map<String, List<String>> classes =
        sources().stream()
            .filter(file -> !file.simpleName().equals("package-info"))
            .collect(
                groupingBy(
                    JavaFile::simpleName,
                    mapping(file -> file.packageName() + "." + file.simpleName(), toList())));
    assertThat(classes.entrySet())
        .isNotEmpty()
        .filteredOn(
            named -> named.getValue().size() > 1 && !areTwins(named.getKey(), named.getValue()))
        .as("Classes of one name")
        .isEmpty();
  }

  @Test
  void theTopLevelHasSevenFolders() throws IOException {
    assertThat(folders(Project.home()))
        .extracting(folder -> folder.getFileName().toString())
        .containsExactlyInAnyOrder(
            "core", "pig-udfs", "hive-udfs", "scripts", "launcher", "acceptance", "docs");
  }

  private static boolean areTwins(String name, List<String> classes) {
    List<String> sorted = classes.stream().sorted().toList();
    return sorted.equals(List.of("forage.hive." + name, "forage.pig." + name))
        || sorted.equals(KEY_NAME_TWINS);
  }

  private static List<JavaFile> sources() throws IOException {
    List<JavaFile> found = new ArrayList<>();
    addSources(Project.home(), found);
    return found;
  }

  private static void addSources(Path folder, List<JavaFile> found) throws IOException {
    boolean isMain = folder.endsWith("src/main/java");
    if (isMain || folder.endsWith("src/test/java")) {
      try (Stream<Path> files = Files.walk(folder)) {
        for (Path file : files.filter(path -> path.toString().endsWith(".java")).toList()) {
          String packageName = folder.relativize(file.getParent()).toString().replace('/', '.');
          String simpleName = file.getFileName().toString().replace(".java", "");
          found.add(new JavaFile(file, isMain, packageName, simpleName));
        }
      }
    } else {
      for (Path inner : folders(folder)) {
        addSources(inner, found);
      }
    }
  }

  /** Leaves out hidden folders and what the build made. */
  private static List<Path> folders(Path parent) throws IOException {
    try (Stream<Path> all = Files.list(parent)) {
      return all.filter(Files::isDirectory)
          .filter(folder -> !folder.getFileName().toString().matches("\\..*|target"))
          .toList();
    }
  }
}
