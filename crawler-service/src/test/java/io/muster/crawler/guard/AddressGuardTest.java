package io.muster.crawler.guard;

import static io.muster.events.Reach.ALLOWED_NETWORKS;
import static io.muster.events.Reach.PUBLIC;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.muster.cards.WebUrl;
import io.muster.crawler.failure.FetchFailure;
import io.muster.events.Reach;
import io.smallrye.common.net.CidrAddress;
import io.smallrye.common.net.Inet;
import java.net.Inet6Address;
import java.net.InetAddress;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The guard does no I/O, so none of these addresses is ever dialled. */
class AddressGuardTest {

  private static final WebUrl URL = WebUrl.parse("https://agent.example/card");
  private static final List<CidrAddress> TEAM_NETWORKS =
      List.of(Inet.parseCidrAddress("10.1.0.0/16"), Inet.parseCidrAddress("fd00:1::/32"));

  private final AddressGuard guard = new AddressGuard(TEAM_NETWORKS, false);

  @ParameterizedTest
  @ValueSource(
      strings = {
        "0.0.0.0",
        "0.255.255.255",
        "10.0.0.0",
        "10.255.255.255",
        "100.64.0.0",
        "100.127.255.255",
        "127.0.0.1",
        "127.255.255.255",
        "168.63.129.16",
        "169.254.0.0",
        "169.254.255.255",
        "172.16.0.0",
        "172.31.255.255",
        "192.0.0.1",
        "192.0.2.1",
        "192.88.99.1",
        "192.168.0.0",
        "192.168.255.255",
        "198.18.0.0",
        "198.19.255.255",
        "198.51.100.1",
        "203.0.113.1",
        "224.0.0.1",
        "239.255.255.255",
        "240.0.0.1",
        "255.255.255.255",
        "::",
        "::1",
        "::10.0.0.1",
        "::ffff:127.0.0.1",
        "::ffff:0:a00:1",
        "64:ff9b::10.0.0.1",
        "64:ff9b::127.0.0.1",
        "64:ff9b:1::1",
        "100::1",
        "2001::1",
        "2001:1ff::1",
        "2001:db8::1",
        "2002:a00:1::",
        "3fff::1",
        "5f00::1",
        "fc00::1",
        "fdff::1",
        "fe80::1",
        "fec0::1",
        "ff02::1"
      })
  void refusesWhatIsNotPublic(String address) {
    assertThat(verdict(guard, URL, PUBLIC, address)).isEqualTo("address_blocked");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "1.0.0.0",
        "9.255.255.255",
        "11.0.0.0",
        "100.63.255.255",
        "100.128.0.0",
        "126.255.255.255",
        "128.0.0.0",
        "169.253.255.255",
        "169.255.0.0",
        "172.15.255.255",
        "172.32.0.0",
        "192.167.255.255",
        "192.169.0.0",
        "198.17.255.255",
        "198.20.0.0",
        "223.255.255.255",
        "2001:200::1",
        "2003::1",
        "2a00::1",
        "64:ff9b::11.0.0.1"
      })
  void passesTheAddressesJustOutsideThoseRanges(String address) {
    assertThat(verdict(guard, URL, PUBLIC, address)).isEqualTo("PUBLIC");
  }

  @Test
  void refusesAMappedAddressThatWasNeverUnwrapped() throws Exception {
    var bytes = HexFormat.of().parseHex("00000000000000000000ffff7f000001");
    var mapped = Inet6Address.getByAddress(null, bytes, 0);

    assertThatThrownBy(() -> guard.admit(URL, List.of(mapped), PUBLIC))
        .hasMessageContaining("not public");
  }

  @ParameterizedTest
  @CsvSource({
    "https://a.example,      PUBLIC,           10.1.2.3,          address_blocked",
    "https://a.example,      PUBLIC,           11.0.0.1 10.1.2.3, address_blocked",
    "https://a.example,      ALLOWED_NETWORKS, 10.1.2.3,          ALLOWED_NETWORKS",
    "https://a.example,      ALLOWED_NETWORKS, fd00:1::5,         ALLOWED_NETWORKS",
    "https://a.example,      ALLOWED_NETWORKS, 10.2.0.1,          address_blocked",
    "https://a.example,      ALLOWED_NETWORKS, 10.1.2.3 ::1,      address_blocked",
    "https://a.example,      ALLOWED_NETWORKS, 11.0.0.1,          PUBLIC",
    "https://a.example,      ALLOWED_NETWORKS, 10.1.2.3 11.0.0.1, PUBLIC",
    "https://a.example:8443, ALLOWED_NETWORKS, 10.1.2.3,          ALLOWED_NETWORKS",
    "https://a.example:8443, ALLOWED_NETWORKS, 10.1.2.3 11.0.0.1, url_invalid",
    "https://a.example:8443, PUBLIC,           11.0.0.1,          url_invalid",
    "http://a.example,       ALLOWED_NETWORKS, 10.1.2.3,          url_invalid",
  })
  void opensAllowedNetworksOnlyToAGrant(String url, Reach reach, String addresses, String result) {
    assertThat(verdict(guard, WebUrl.parse(url), reach, addresses.split(" "))).isEqualTo(result);
  }

  @Test
  void plainHttpNeedsTheSettingTheGrantAndAnAllowedAddress() {
    var lenient = new AddressGuard(TEAM_NETWORKS, true);
    var url = WebUrl.parse("http://a.example:8080");

    assertThat(verdict(lenient, url, ALLOWED_NETWORKS, "10.1.2.3")).isEqualTo("ALLOWED_NETWORKS");
    assertThat(verdict(lenient, url, ALLOWED_NETWORKS, "11.0.0.1")).isEqualTo("url_invalid");
    assertThat(verdict(lenient, url, PUBLIC, "10.1.2.3")).isEqualTo("url_invalid");
  }

  @Test
  void aRedirectFromAPublicAddressCannotGoInward() throws FetchFailure {
    var first = guard.admit(URL, addresses("11.0.0.1"), ALLOWED_NETWORKS);

    assertThat(verdict(guard, URL, first.reach(), "10.1.2.3")).isEqualTo("address_blocked");
  }

  /** The reach that is left, or the code of the refusal. */
  private static String verdict(AddressGuard guard, WebUrl url, Reach reach, String... addresses) {
    try {
      guard.screen(url, reach);
      return guard.admit(url, addresses(addresses), reach).reach().name();
    } catch (FetchFailure e) {
      assertThat(e.getMessage()).doesNotContain(addresses);
      return e.problem().code();
    }
  }

  private static List<InetAddress> addresses(String... literals) {
    return Stream.of(literals).map(InetAddress::ofLiteral).toList();
  }
}
