package forage.acceptance.group;

import static org.assertj.core.api.Assertions.assertThat;

import forage.acceptance.harness.EngineTest;
import forage.acceptance.harness.Outcome;
import forage.acceptance.harness.Project;
import forage.acceptance.harness.TestEngine;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Talend's scenario in every form that the guide shows, and real data. */
class CogroupExamplesIT {
  private static final Path EXAMPLES = Project.file("scripts/examples/cogroup");

  @EngineTest
  void theExampleScriptGivesTalendsSixRows(TestEngine engine) {
    Path script = EXAMPLES.resolve(engine.pick("pets.pig", "pets.hql"));

    Outcome run = Outcome.forage("run", script, "--param", "data=" + EXAMPLES).succeeded();

    String pig =
        """
        (Alice,17,3,{(cat),(goldfish),(turtle)},{(Cindy),(Mark)})
        (Bill,20,1,{(dog)},{(William)})
        (Bob,18,2,{(cat),(dog)},{(Paul)})
        (Jane,,0,{},{(Paul)})
        (John,19,1,{(dog)},{})
        (Mary,16,1,{(goldfish)},{(John)})
        """;
    String hive =
        """
        Alice\t17\t3\t["cat","goldfish","turtle"]\t["Cindy","Mark"]
        Bill\t20\t1\t["dog"]\t["William"]
        Bob\t18\t2\t["cat","dog"]\t["Paul"]
        Jane\tNULL\t0\t[]\t["Paul"]
        John\t19\t1\t["dog"]\t[]
        Mary\t16\t1\t["goldfish"]\t["John"]
        """;
    assertThat(run.out().lines().sorted().toList())
        .isEqualTo(engine.pick(pig, hive).lines().toList());
  }

  @Test
  void theGuideQuotesTheExampleScripts() {
    List<String> blocks =
        Stream.of(Project.read("docs/cogroup.md").split("```"))
            .filter(block -> block.startsWith("pig\n") || block.startsWith("sql\n"))
            .map(block -> block.substring("pig\n".length()))
            .toList();
    String scripts =
        Project.read("scripts/examples/cogroup/pets.pig")
            + Project.read("scripts/examples/cogroup/pets.hql");

    assertThat(blocks).isNotEmpty();
    blocks.forEach(block -> assertThat(scripts).containsSubsequence(block.lines().toList()));
  }

  @EngineTest
  void theLauncherGivesTalendsSixRows(TestEngine engine) throws IOException {
    Path out = engine.path("people.jsonl");

    engine
        .forage(
            "cogroup",
            "--input=pets=" + EXAMPLES.resolve("pets.csv"),
            "--input=friends=" + EXAMPLES.resolve("friends.csv"),
            "--by=pets.owner",
            "--by=friends.friend",
            "--select=owner_friend=EMPTY(pets.owner)",
            "--select=age=AVG(pets.age):int",
            "--select=pet_number=COUNT(pets.pet)",
            "--select=pet=EMPTY(pets.pet)",
            "--select=student=EMPTY(friends.student)",
            "--output=" + out)
        .succeeded();

    String row = "{'owner_friend':'%s','age':%s,'pet_number':%s,'pet':[%s],'student':[%s]}";
    assertThat(Files.readString(out).replace('"', '\'').lines())
        .containsExactlyInAnyOrder(
            row.formatted("Alice", 17, 3, "'cat','goldfish','turtle'", "'Cindy','Mark'"),
            row.formatted("Bill", 20, 1, "'dog'", "'William'"),
            row.formatted("Bob", 18, 2, "'cat','dog'", "'Paul'"),
            row.formatted("Jane", "null", 0, "", "'Paul'"),
            row.formatted("John", 19, 1, "'dog'", ""),
            row.formatted("Mary", 16, 1, "'goldfish'", "'John'"));
  }

  @EngineTest
  void airportsWithFlightsEqualAnIndependentResult(TestEngine engine) throws IOException {
    Path out = engine.path("airports.csv");

    engine
        .forage(
            "cogroup",
            "--input=airports=" + Project.shared("data/airports.csv"),
            "--input=flights=" + Project.shared("data/flights-airport.csv"),
            "--by=airports.iata,flights.origin",
            "--select",
            "airport=EMPTY(airports.iata)",
            "routes=COUNT(flights.destination)",
            "flights=SUM(flights.count)",
            "mean_flights=AVG(flights.count)",
            "--output=" + out)
        .succeeded();

    List<String> expected = Files.readAllLines(Project.shared("expected/airports-cogroup.csv"));
    assertThat(Files.readAllLines(out).stream().sorted().toList())
        .isEqualTo(expected.stream().sorted().toList());
  }
}
