package forage.core;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;

class LayersTest {
  private static final JavaClasses CORE =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("forage.core");

  @Test
  void coreKnowsNeitherEngine() {
    noClasses()
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(
            "org.apache.pig..",
            "org.apache.hive..",
            "org.apache.hadoop.hive.ql.udf..",
            "org.apache.hadoop.hive.serde2.objectinspector..")
        .check(CORE);
  }

  @Test
  void onlyTheTablePackageTouchesHadoop() {
    noClasses()
        .that()
        .resideOutsideOfPackage("forage.core.table..")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("org.apache.hadoop..")
        .check(CORE);
  }

  @Test
  void packagesFormNoCycle() {
    slices().matching("forage.core.(*)..").should().beFreeOfCycles().check(CORE);
  }
}
