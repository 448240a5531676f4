package io.muster.registry;

import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;
import java.time.Duration;
import java.util.Optional;

/** The registry's settings. Rates are counted by each replica for itself. */
@ConfigMapping(prefix = "muster.registry")
public interface RegistrySettings {

  /** The writes that one publisher may make in a minute. */
  @WithDefault("600")
  int writesPerMinute();

  /** The checks, and also the submissions, that one address may make in a minute. */
  @WithDefault("10")
  int anonymousPerMinute();

  /** The checks, and also the submissions, that one user with a token may make in a minute. */
  @WithDefault("600")
  int authenticatedPerMinute();

  /** Whether checks and submissions need a token. */
  @WithDefault("false")
  boolean submissionsNeedToken();

  /** How often anonymous callers may force a new check of one listing. */
  @WithDefault("5m")
  Duration anonymousRecheckInterval();

  /** The listings that anonymous callers may add to one registrable domain. */
  @WithDefault("100")
  int anonymousListingsPerDomain();

  /** The group or role that makes an admin. */
  @WithDefault("admin")
  String adminRole();

  /** The role needed to aim a fetch at an allowed network. If unset, any token will do. */
  Optional<String> allowedNetworksRole();

  /** How long a publish waits for its definition to be fetched and verified. */
  @WithDefault("10s")
  Duration publishTimeout();

  /** How long a check waits: robots.txt, the card and its key sets are fetched in turn. */
  @WithDefault("20s")
  Duration checkTimeout();

  /** The publishes and checks that may wait at once. More get 503. */
  @WithDefault("512")
  int maxWaitingCalls();

  /** The reads that may be in PostgreSQL or waiting for it. More get 503. */
  @WithDefault("2048")
  int maxWaitingReads();

  /** The transactions that may be in PostgreSQL or waiting for it. More get 503. */
  @WithDefault("512")
  int maxWaitingWrites();

  /**
   * The pending submissions, and also the events in the outbox, at which submissions get 503.
   * Anonymous ones get it at a tenth of this.
   */
  @WithDefault("100000")
  int maxBacklog();

  /** How often each live entry's definition and key are checked again. */
  @WithDefault("24h")
  Duration integrityInterval();

  /** The wait before a failed push's first retry. Each of the next four waits twice as long. */
  @WithDefault("30s")
  Duration pushRetry();

  /** How often the registry looks for overdue and expired work. */
  @WithDefault("5s")
  Duration sweepInterval();

  /** The public OIDC client that {@code muster login} uses. */
  @WithDefault("muster-cli")
  String loginClientId();

  /**
   * The main issuer's URL for {@code muster login}, if users reach it at another than Muster does.
   */
  Optional<String> loginIssuer();
}
