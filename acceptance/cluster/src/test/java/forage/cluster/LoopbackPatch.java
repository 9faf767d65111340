package forage.cluster;

import java.io.IOException;
import javassist.CannotCompileException;
import javassist.ClassPool;
import javassist.CtClass;
import javassist.CtMethod;
import javassist.NotFoundException;

/**
 * Writes copies of JDK 8's socket classes that listen on 127.0.0.1 when asked for every address.
 * Hadoop 2's shuffle service and application masters have no setting for that.
 */
public final class LoopbackPatch {
  private static final String LOOPBACK = "java.net.InetAddress.getLoopbackAddress()";

  private LoopbackPatch() {}

  /** Takes the folder that JVMs will put at the front of their boot class path. */
  public static void main(String[] arguments)
      throws NotFoundException, CannotCompileException, IOException {
    ClassPool jdk = ClassPool.getDefault();
    String narrow = "if (%1$s.isAnyLocalAddress()) %1$s = " + LOOPBACK + ";";

    CtClass channels = jdk.get("sun.nio.ch.Net");
    for (CtMethod bind : channels.getDeclaredMethods("bind")) {
      bind.insertBefore(String.format(narrow, "$" + (bind.getParameterTypes().length - 1)));
    }
    channels.writeFile(arguments[0]);

    CtClass sockets = jdk.get("java.net.AbstractPlainSocketImpl");
    sockets.getDeclaredMethod("bind").insertBefore(String.format(narrow, "$1"));
    sockets.writeFile(arguments[0]);

    // Services tell each other this address, so it must be the one that they listen on.
    CtClass addresses = jdk.get("java.net.InetAddress");
    addresses.getDeclaredMethod("getLocalHost").setBody("return " + LOOPBACK + ";");
    addresses.writeFile(arguments[0]);
  }
}
