package forage.acceptance.launcher;

import static forage.acceptance.harness.TestRows.row;
import static forage.launcher.engine.EngineKind.PIG;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import forage.acceptance.harness.EngineTest;
import forage.acceptance.harness.TestEngine;
import forage.core.script.HiveText;
import forage.core.script.PigText;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** Whatever a literal is given, the engine reads back. */
class QuotingIT {
  private static final List<String> PIECES =
      List.of(
          "'",
          "\"",
          "`",
          ";",
          "$",
          "$x",
          "$0",
          "${x}",
          "${hivevar:x}",
          "\\",
          "\\u0027",
          "\\N",
          "--",
          "/*",
          "*/",
          "%declare",
          " ",
          "\t",
          "\n",
          "\r",
          "\u0001",
          "{",
          "}",
          "(",
          ",",
          "7",
          "é",
          "😀",
          "\u2028",
          " AS ",
          "%",
          "_");

  /** Each piece alone, then seeded mixtures of them. */
  private static List<String> texts() {
    List<String> texts = new ArrayList<>(PIECES);
    Random random = new Random(2);
    for (int i = 0; i < 100; i++) {
      texts.add(random.ints(3, 0, PIECES.size()).mapToObj(PIECES::get).collect(joining()));
    }
    return texts;
  }

  private static String listed(UnaryOperator<String> quoting) {
    return texts().stream().map(quoting).collect(joining(",\n"));
  }

  @EngineTest
  void literalsAndCommentsStayText(TestEngine engine) {
    engine.table("t", "n:int", List.of(row(1)));
    String prose = String.join("", texts());

    assertThat(
            engine
                .query(
                    PigText.comment(prose)
                        + "\nout = FOREACH t GENERATE "
                        + listed(PigText::literal)
                        + ";",
                    HiveText.comment(prose) + "\nSELECT " + listed(HiveText::literal) + " FROM t")
                .rows()
                .get(0))
        .containsExactlyElementsOf(texts());
  }

  @EngineTest(PIG)
  void argumentsStayTextThroughNestedMacros(TestEngine engine) {
    engine.table("t", "n:int", List.of(row(1)));
    List<String> names = IntStream.range(0, texts().size()).mapToObj(i -> "p" + i).toList();
    String macros =
        """
        DEFINE inside(rel, %1$s) RETURNS made { $made = FOREACH $rel GENERATE %2$s; };
        DEFINE outside(rel, %1$s) RETURNS made { $made = inside($rel, %2$s); };
        """
            .formatted(
                String.join(", ", names),
                names.stream().map(name -> "'$" + name + "'").collect(joining(", ")));

    for (int depth : List.of(1, 2)) {
      String call = depth == 1 ? "inside" : "outside";
      String arguments = listed(text -> PigText.macroArgument(text, depth));
      assertThat(engine.query(macros + "out = " + call + "(t, " + arguments + ");").rows().get(0))
          .containsExactlyElementsOf(texts());
    }
  }
}
