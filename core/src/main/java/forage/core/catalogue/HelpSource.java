package forage.core.catalogue;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import forage.core.function.Definition;
import forage.core.function.Parameter;
import forage.core.function.Signature;
import forage.core.options.Option;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.Arrays;
import java.util.Locale;

/**
 * Writes the catalogue's help as Java constants, for Hive's {@code @Description}. The build runs
 * it. {@code triple_to_kv} gets {@code Help.TRIPLE_TO_KV} and {@code Help.TRIPLE_TO_KV_DETAILS}.
 */
public final class HelpSource {
  private HelpSource() {}

  /** Takes the file to write. It is left alone if it is up to date, to spare a compilation. */
  public static void main(String[] arguments) throws IOException {
    Path file = Paths.get(arguments[0]);
    byte[] source = source().getBytes(UTF_8);
    if (!Files.exists(file) || !Arrays.equals(Files.readAllBytes(file), source)) {
      Files.createDirectories(file.getParent());
      Files.write(file, source);
    }
  }

  private static String source() {
    StringBuilder source =
        new StringBuilder("package forage.hive.internal;\n\npublic final class Help {\n");
    for (Definition<?> function : Catalogue.functions()) {
      Signature signature = function.signature();
      String name = signature.name().toUpperCase(Locale.ROOT);
      source.append(constant(name, signature.usage() + " - " + signature.summary()));
      source.append(constant(name + "_DETAILS", details(signature)));
    }
    return source.append("  private Help() {}\n}\n").toString();
  }

  private static String details(Signature signature) {
    StringBuilder text = new StringBuilder("Returns: " + signature.returns());
    for (Parameter parameter : signature.parameters()) {
      text.append("\n  ").append(parameter.name()).append(": ").append(parameter.wants());
    }
    Example.of(signature)
        .ifPresent(
            example ->
                text.append("\nExample:\n  > ")
                    .append(example.query())
                    .append("\n  ")
                    .append(example.row()));
    if (!signature.options().isEmpty()) {
      text.append("\nOptions, each a constant 'name=value':");
    }
    for (Option<?> option : signature.options()) {
      String byDefault = option.defaultText().isEmpty() ? "" : "; default " + option.defaultText();
      text.append(
          String.format(
              "\n  %s (%s%s): %s", option.name(), option.accepts(), byDefault, option.help()));
    }
    return text.toString();
  }

  /** JSON's escapes are Java's too. */
  private static String constant(String name, String text) {
    String escaped = new String(JsonStringEncoder.getInstance().quoteAsString(text));
    return "  public static final String " + name + " = \"" + escaped + "\";\n";
  }
}
