package io.muster.system.harness;

import static java.util.Objects.requireNonNull;

import io.muster.embedded.Loopback;
import io.muster.embedded.issuer.IssuerKey;
import io.muster.embedded.postgres.Database;
import io.muster.local.DataFolder;
import io.muster.local.processes.RunFile;
import io.muster.testing.FakeWeb;
import io.muster.testing.Scratch;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A whole Muster, started by {@code ./muster up}, whose crawler can reach only the fake web. */
public final class Stack implements AutoCloseable {
  public static final List<String> SERVICES = List.of("registry", "crawler", "verifier", "search");

  private final FakeWeb web = FakeWeb.shared();
  private final Path home = Scratch.folder("stack");
  private final DataFolder data = new DataFolder(home.resolve("data"));
  private final int port = Loopback.freePort();
  private final int tlsPort = Loopback.freePort();
  private final List<String> options;
  private @Nullable Launch launch;

  /** A stack that has not started yet, with further options of {@code up}. */
  public Stack(String... options) {
    this.options = List.of(options);
    Scratch.closeAtExit(this);
  }

  /** The stack that all tests share. A test must not assume that it holds only its own records. */
  public static Stack shared() {
    return Shared.STACK;
  }

  /** Returns at the ready line. */
  public Stack start() {
    return start(upCommand());
  }

  public Stack start(ProcessBuilder command) {
    launch = Launch.start(command, home.resolve("up.log"));
    try {
      launch.awaitOutput("Muster is ready at " + url());
    } catch (RuntimeException e) {
      close();
      // The folder goes when the JVM ends, so this is the last chance to see why.
      SERVICES.forEach(service -> System.err.println(service + ":\n" + log(service)));
      throw e;
    }
    return this;
  }

  public void restart() {
    close();
    start();
  }

  /** Stops the stack. It can start again on the same data and the same public ports. */
  @Override
  public void close() {
    if (launch != null) {
      launch.close();
    }
  }

  /** The arguments of {@code muster} that run this stack, less those that reach the fake web. */
  public List<String> upArguments() {
    var arguments = new ArrayList<>(List.of("up", "--data=" + data.path()));
    arguments.addAll(List.of("--port=" + port, "--tls-port=" + tlsPort));
    arguments.add("--set=muster.crawler.system-dns=false");
    arguments.addAll(options);
    return arguments;
  }

  public ProcessBuilder upCommand() {
    var arguments = new ArrayList<>(upArguments());
    arguments.add("--allow-network=" + Loopback.HOST + "/32");
    arguments.addAll(List.of("--hosts-file=" + web.hostsFile(), "--trust-ca=" + web.caFile()));
    return Checkout.muster(arguments.toArray(String[]::new));
  }

  /**
   * A new anonymous caller, with rate limits of its own. It may not aim fetches at the fake web.
   */
  public Caller anyone() {
    return Caller.fromOwnAddress(url());
  }

  public Caller user(String name, String... groups) {
    return new Caller(url()).withToken(issuerKey().token(name, List.of(groups)));
  }

  public Caller admin() {
    return user("admin", IssuerKey.ADMIN_GROUP);
  }

  /** An agent with a host and a key of its own. */
  public TestAgent agent(String name) {
    return new TestAgent(name, web.site(name));
  }

  public FakeWeb web() {
    return web;
  }

  /** The gateway. */
  public String url() {
    return "http://localhost:" + port;
  }

  public String tlsUrl() {
    return "https://localhost:" + tlsPort;
  }

  /** A service's own port, past the gateway. */
  public String url(String service) {
    return "http://" + Loopback.HOST + ":" + process(service).port();
  }

  public DataFolder data() {
    return data;
  }

  public Launch launch() {
    return requireNonNull(launch, "The stack has not started");
  }

  public RunFile.Run runFile() {
    return read(new RunFile(data.runFile())::read);
  }

  /** One of the services, {@code kafka} or {@code postgres}. */
  public RunFile.Child process(String name) {
    return requireNonNull(runFile().processes().get(name), name);
  }

  /** Sends SIGKILL. The launcher restarts the process. */
  public void kill(String name) {
    ProcessHandle.of(process(name).pid()).orElseThrow().destroyForcibly();
  }

  public String log(String process) {
    var log = data.logOf(process);
    return Files.exists(log) ? read(() -> Files.readString(log)) : "";
  }

  /** The database of {@code registry} or {@code crawler}. */
  public Database database(String service) {
    return read(() -> data.postgres(process("postgres").port()).database(service));
  }

  public Broker kafka() {
    return new Broker(Loopback.HOST + ":" + process("kafka").port());
  }

  /** Signs tokens with any claims, such as expired ones. */
  public IssuerKey issuerKey() {
    return read(data::issuerKey);
  }

  private interface Reading<T> {
    T get() throws IOException;
  }

  private static <T> T read(Reading<T> reading) {
    try {
      return reading.get();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static final class Shared {
    static final Stack STACK = new Stack().start();
  }
}
