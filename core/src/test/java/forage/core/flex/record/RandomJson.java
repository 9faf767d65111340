package forage.core.flex.record;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.StringJoiner;
import java.util.stream.Stream;

/** Records whose names recur, options that name them, and damage to do to them. */
final class RandomJson {
  /** They differ only at an end, in the middle or by an escape, or look like other JSON. */
  private static final List<String> NAMES =
      List.of(
          "a",
          "b",
          "c",
          "a.b",
          "0",
          "1",
          "",
          "é",
          "😀",
          "a\\",
          "a\":1,\"b",
          "\n",
          "\\n",
          "\0",
          "a\0",
          "seven77",
          "eight888",
          "eight889",
          "thirteen_1313",
          "thirteen_1314",
          "fourteen_14141",
          "a long name, with 1 in the middle of it",
          "a long name, with 2 in the middle of it");

  private static final List<String> KEYS = List.of("a", "b", "a.b", "a.0", "b.c", "0", "é", "c.1");
  private static final int[] EDGES =
      ("\"\\/\b\f\n\r\t\0\u001f !#[]\u007f\u0080\u07ff\u0800\ud7ff\ue000\uffff"
              + "\ud800\udc00\udbff\udfff")
          .codePoints()
          .toArray();

  private static final List<byte[]> SPLINTERS =
      Stream.concat(
              Stream.of(
                      ("{ } [ ] , : \" \\ \\u \\u12 \\ud800 \\udc00 \\x - + . e E 0 00 1 true false"
                              + " null NaN /**/ ' {} [] \"a\": \"a\":1,")
                          .split(" "))
                  .map(text -> text.getBytes(UTF_8)),
              Stream.of(
                      "00 0a 0c 1f 20 7f 80 c3 c0af e080af eda080 efbbbf f08f8080 f4908080 ff"
                          .split(" "))
                  .map(HexFormat.of()::parseHex))
          .toList();

  private final Random random;
  private List<String> names = NAMES;
  private boolean spaced;

  RandomJson(Random random) {
    this.random = random;
  }

  /** Settings for a run of records, which also gets its own few names and its own layout. */
  List<String> options() {
    names = Stream.generate(() -> any(oneIn(2) ? KEYS : NAMES)).limit(between(2, 12)).toList();
    spaced = oneIn(3);
    List<String> options = new ArrayList<>();
    for (String option :
        List.of(
            "keySeparator=" + any(List.of("_", "::", "é", "0")),
            "flattenMaps=false",
            "flattenArrays=true",
            "keepWhole=" + any(KEYS),
            "startPoint=" + (oneIn(4) ? any(List.of("properties", "sender")) : any(KEYS)),
            "rejectOnDuplicate=true",
            "maxDepth=" + between(1, 5),
            "maxRecordBytes=" + between(20, 600))) {
      if (oneIn(option.startsWith("flatten") ? 3 : 6)) {
        options.add(option);
      }
    }
    return options;
  }

  List<String> keys() {
    return List.of(any(KEYS), any(KEYS), any(names), "properties.mag", "sender.login");
  }

  /** A well-formed object. */
  byte[] record() {
    return (space() + nested(true, between(0, 4)) + space()).getBytes(UTF_8);
  }

  /** Cuts a record short, or replaces a few bytes of it, perhaps by none. */
  byte[] damage(byte[] record) {
    int from = between(0, record.length);
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    out.write(record, 0, from);
    if (!oneIn(6)) {
      if (oneIn(4)) {
        out.write(random.nextInt(256));
      } else if (!oneIn(4)) {
        out.writeBytes(any(SPLINTERS));
      }
      int to = Math.min(record.length, from + between(0, 2));
      out.write(record, to, record.length - to);
    }
    return oneIn(4) ? damage(out.toByteArray()) : out.toByteArray();
  }

  private String nested(boolean object, int depth) {
    StringJoiner members =
        new StringJoiner(",", object ? "{" : "[", space() + (object ? "}" : "]"));
    int name = oneIn(2) ? 0 : random.nextInt(names.size());
    for (int left = between(0, oneIn(10) ? 12 : 4); left > 0; left--) {
      name = (name + (oneIn(5) ? between(0, 3) : 1)) % names.size();
      String key = object ? space() + quoted(names.get(name)) + space() + ":" : "";
      members.add(key + space() + value(depth) + space());
    }
    return members.toString();
  }

  private String value(int depth) {
    return switch (random.nextInt(depth > 0 ? 8 : 5)) {
      case 0 -> any(List.of("true", "false", "null", "\"2024-02-29\"", "\"2024-02-29T01:02\""));
      case 1, 2 -> number();
      case 3, 4 -> quoted(text());
      default -> nested(oneIn(2), depth - 1);
    };
  }

  private String number() {
    return (oneIn(3) ? "-" : "")
        + (oneIn(4) ? "0" : between(1, 9) + digits(0))
        + (oneIn(3) ? "." + digits(1) : "")
        + (oneIn(6) ? any(List.of("e", "E", "e+", "E-")) + digits(1) : "");
  }

  private String digits(int least) {
    StringBuilder digits = new StringBuilder();
    random.ints(between(least, oneIn(4) ? 20 : 3), 0, 10).forEach(digits::append);
    return digits.toString();
  }

  private String text() {
    StringBuilder text = new StringBuilder();
    boolean plain = oneIn(2);
    for (int left = between(0, 20); left > 0; left--) {
      if (plain || !oneIn(4)) {
        text.appendCodePoint(between(' ', '~'));
      } else {
        text.appendCodePoint(
            oneIn(4) ? between(0xe000, 0x10ffff) : EDGES[random.nextInt(EDGES.length)]);
      }
    }
    return text.toString();
  }

  private String quoted(String text) {
    StringBuilder json = new StringBuilder("\"");
    for (int point : text.codePoints().toArray()) {
      int letter = "\"\\/\b\f\n\r\t".indexOf(point);
      if (point >= ' ' && letter < 0 && !oneIn(point < 0x80 ? 40 : 4)) {
        json.appendCodePoint(point);
      } else if (letter >= 0 && !oneIn(4)) {
        json.append('\\').append("\"\\/bfnrt".charAt(letter));
      } else {
        HexFormat hex = oneIn(2) ? HexFormat.of() : HexFormat.of().withUpperCase();
        for (char unit : Character.toChars(point)) {
          json.append("\\u").append(hex.toHexDigits(unit));
        }
      }
    }
    return json.append('"').toString();
  }

  private String space() {
    return spaced && oneIn(3) ? any(List.of(" ", " ", "\t", "\r\n", "\n    ")) : "";
  }

  <T> T any(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  boolean oneIn(int cases) {
    return random.nextInt(cases) == 0;
  }

  int between(int least, int most) {
    return random.nextInt(least, most + 1);
  }
}
