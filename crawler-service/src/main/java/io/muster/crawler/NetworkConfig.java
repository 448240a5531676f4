package io.muster.crawler;

import io.smallrye.common.net.CidrAddress;
import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;
import java.util.List;
import java.util.Optional;

/** The operator's exceptions to "public HTTPS only". */
@ConfigMapping(prefix = "muster.network")
public interface NetworkConfig {

  /** CIDR ranges that a fetch with the registry's grant may reach, on any port. */
  Optional<List<CidrAddress>> allowed();

  /** Whether the allowed ranges may be reached without TLS. */
  @WithDefault("false")
  boolean plainHttp();
}
