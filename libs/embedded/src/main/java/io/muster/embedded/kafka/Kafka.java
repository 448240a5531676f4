package io.muster.embedded.kafka;

import io.muster.embedded.Folders;
import io.muster.embedded.Jvm;
import io.muster.embedded.Loopback;
import io.muster.embedded.Server;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** One KRaft node, both broker and controller. */
public final class Kafka implements Server {
  private final String classPath;
  private final Path folder;
  private final Path log;
  private final int port = Loopback.freePort();
  private final int controllerPort = Loopback.freePort();

  /**
   * @param classPath holds the broker, this library and an SLF4J provider
   */
  public Kafka(String classPath, Path folder, Path log) {
    this.classPath = classPath;
    this.folder = folder;
    this.log = log;
  }

  public String bootstrapServers() {
    return Loopback.HOST + ":" + port;
  }

  @Override
  public int port() {
    return port;
  }

  @Override
  public Path log() {
    return log;
  }

  @Override
  public ProcessBuilder prepare() throws IOException {
    var settings = Folders.replace(folder.resolve("server.properties"), settings());
    var command =
        Jvm.quickToWarmUp(
            folder,
            List.of(
                "-Xmx512m",
                "-Dorg.slf4j.simpleLogger.defaultLogLevel=warn",
                "-Dorg.slf4j.simpleLogger.showDateTime=true",
                "-Dorg.slf4j.simpleLogger.dateTimeFormat=yyyy-MM-dd HH:mm:ss,SSS",
                "io.muster.embedded.kafka.KafkaMain",
                settings.toString()));
    command.environment().put("CLASSPATH", classPath);
    return command;
  }

  /** The broker opens its port only once it has joined the cluster. */
  @Override
  public boolean isReady() {
    return Loopback.accepts(port);
  }

  private String settings() {
    return """
    process.roles=broker,controller
    node.id=1
    listeners=PLAINTEXT://%1$s,CONTROLLER://%2$s
    advertised.listeners=PLAINTEXT://%1$s
    controller.listener.names=CONTROLLER
    controller.quorum.voters=1@%2$s
    log.dirs=data
    auto.create.topics.enable=false
    offsets.topic.replication.factor=1
    offsets.topic.num.partitions=1
    transaction.state.log.replication.factor=1
    transaction.state.log.min.isr=1
    transaction.state.log.num.partitions=1
    group.initial.rebalance.delay.ms=0
    broker.heartbeat.interval.ms=500
    broker.session.timeout.ms=6000
    num.network.threads=1
    num.io.threads=2
    background.threads=2
    log.cleaner.dedupe.buffer.size=16777216
    log.retention.check.interval.ms=60000
    """
        .formatted(bootstrapServers(), Loopback.HOST + ":" + controllerPort);
  }
}
