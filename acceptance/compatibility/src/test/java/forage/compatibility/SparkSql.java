package forage.compatibility;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.spark.sql.SparkSession;

/** Runs scripts on Spark. It takes the same arguments as Hive's command line. */
public final class SparkSql {
  private SparkSql() {}

  public static void main(String[] arguments) throws IOException {
    try (SparkSession spark = SparkSession.builder().enableHiveSupport().getOrCreate()) {
      for (int i = 0; i < arguments.length; i += 2) {
        if (arguments[i].equals("--hivevar")) {
          spark.sql("SET " + arguments[i + 1]);
          continue;
        }
        for (String statement : Files.readString(Path.of(arguments[i + 1])).split(";\n")) {
          spark
              .sql(statement)
              .collectAsList()
              .forEach(row -> System.out.println(row.mkString("\t")));
        }
      }
    }
  }
}
