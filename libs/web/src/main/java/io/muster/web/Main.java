package io.muster.web;

import io.quarkus.runtime.Quarkus;
import io.quarkus.runtime.annotations.QuarkusMain;

/** Starts a public service. */
@QuarkusMain
public final class Main {

  private Main() {}

  public static void main(String[] arguments) {
    // Quarkus's own check answers with an empty 400. FrontDoor makes it, and says what is wrong.
    System.setProperty("vertx.disableURIValidation", "true");
    Quarkus.run(arguments);
  }
}
