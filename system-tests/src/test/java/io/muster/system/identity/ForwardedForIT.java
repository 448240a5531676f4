package io.muster.system.identity;

import static org.assertj.core.api.Assertions.assertThat;

import io.muster.system.harness.Caller;
import io.muster.system.harness.Stack;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** The stack trusts 127.0.0.1 as a proxy. Only Linux has other loopback addresses to call from. */
@EnabledOnOs(OS.LINUX)
class ForwardedForIT {
  private static final int ANONYMOUS_LIMIT = 10;

  private final Stack stack = Stack.shared();

  @Test
  void aCallerCannotEscapeItsLimitByNamingOtherAddresses() {
    for (var caller : List.of(stack.anyone(), stack.anyone().at(stack.url("registry")))) {
      assertThat(checks(n -> caller.withHeader("X-Forwarded-For", "192.0.2." + n))).endsWith(429);
    }
  }

  @Test
  void behindATrustedProxyEachClientHasItsOwnLimit() {
    var proxy = new Caller(stack.url("registry"));

    assertThat(checks(n -> proxy.withHeader("X-Forwarded-For", "198.51.100." + n)))
        .containsOnly(200);
    assertThat(checks(n -> proxy.withHeader("X-Forwarded-For", "192.0.2." + n + ", 203.0.113.7")))
        .startsWith(200)
        .endsWith(429);
  }

  private static int[] checks(IntFunction<Caller> callers) {
    return IntStream.rangeClosed(0, ANONYMOUS_LIMIT)
        .map(n -> callers.apply(n).get("/v1/directory/check?url=ftp://nothing").status())
        .toArray();
  }
}
