package io.muster.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClientAddressesTest {

  private final ClientAddresses addresses =
      new ClientAddresses(Optional.of(List.of("10.0.0.0/8", "::1/128")));

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          203.0.113.9     | 198.51.100.1                      | 203.0.113.9
          10.0.0.1        | 198.51.100.1                      | 198.51.100.1
          ::ffff:10.0.0.1 | 198.51.100.1                      | 198.51.100.1
          10.0.0.1        | 192.0.2.1, 198.51.100.1, 10.2.2.2 | 198.51.100.1
          10.0.0.1        | ''                                | 10.0.0.1
          10.0.0.1        | 192.0.2.1, nonsense               | 10.0.0.1
          10.0.0.1        | 192.0.2.*                         | 10.0.0.1
          ::1             | 2001:db8::7                       | 2001:db8::7
          """)
  void onlyTrustedProxiesAreBelieved(String peer, String forwardedFor, String client) {
    assertThat(addresses.behind(peer, List.of(forwardedFor)).toCanonicalString()).isEqualTo(client);
  }

  @Test
  void ipv6IsCountedByItsSlash64() {
    assertThat(ClientAddresses.network("2001:db8::1"))
        .isEqualTo(ClientAddresses.network("2001:db8::ffff:2"))
        .isNotEqualTo(ClientAddresses.network("2001:db8:0:1::1"));
  }
}
