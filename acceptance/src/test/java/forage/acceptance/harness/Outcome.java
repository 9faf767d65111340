package forage.acceptance.harness;

import static org.assertj.core.api.Assertions.assertThat;

import forage.launcher.Main;
import forage.launcher.command.Host;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.stream.Stream;

/** The exit status, standard output and standard error of a call of the launcher. */
public record Outcome(int status, String out, String err) {
  /** Calls the launcher in this JVM, on the shared engines. Arguments are taken as their text. */
  public static Outcome forage(Object... arguments) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    Host host =
        Host.of(new PrintWriter(out), new PrintWriter(err))
            .withEngines(SharedEngines::get)
            .withTemp(Project.newFolder("call"));
    int status = Main.run(host, Stream.of(arguments).map(String::valueOf).toArray(String[]::new));
    return new Outcome(status, out.toString(), err.toString());
  }

  /** Fails the test, and shows standard error, unless the status is this one. */
  public Outcome expect(int wanted) {
    assertThat(status).as("The exit status, after%n%s", err).isEqualTo(wanted);
    return this;
  }

  public Outcome succeeded() {
    return expect(0);
  }
}
