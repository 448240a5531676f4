package io.muster.crawler.guard;

import io.smallrye.common.net.CidrAddress;
import io.smallrye.common.net.Inet;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Which addresses are on the public internet, after IANA's special-purpose registries. */
final class PublicAddresses {

  private static final List<CidrAddress> SPECIAL_V4 =
      ranges(
          "0.0.0.0/8", // this network, RFC 791
          "10.0.0.0/8", // private, RFC 1918
          "100.64.0.0/10", // carrier-grade NAT, RFC 6598
          "127.0.0.0/8", // loopback, RFC 1122
          "168.63.129.16/32", // Azure's host agent, which every Azure node can reach
          "169.254.0.0/16", // link-local, RFC 3927
          "172.16.0.0/12", // private
          "192.0.0.0/24", // protocol assignments, RFC 6890
          "192.0.2.0/24", // documentation, RFC 5737
          "192.88.99.0/24", // 6to4 relays, RFC 7526
          "192.168.0.0/16", // private
          "198.18.0.0/15", // benchmarking, RFC 2544
          "198.51.100.0/24", // documentation
          "203.0.113.0/24", // documentation
          "224.0.0.0/4", // multicast, RFC 5771
          "240.0.0.0/4"); // reserved and broadcast, RFC 1112

  // Loopback, unique-local, link-local, site-local, multicast and IPv4-mapped all lie outside it.
  private static final List<CidrAddress> GLOBAL_V6 = ranges("2000::/3");

  private static final List<CidrAddress> SPECIAL_V6 =
      ranges(
          "2001::/23", // protocol assignments with Teredo, RFC 2928
          "2001:db8::/32", // documentation, RFC 3849
          "2002::/16", // 6to4, RFC 3056
          "3fff::/20"); // documentation, RFC 9637

  // An IPv6-only cluster reaches every IPv4 host this way (RFC 6052), so the address inside
  // decides.
  private static final List<CidrAddress> NAT64 = ranges("64:ff9b::/96");

  private PublicAddresses() {}

  static boolean include(InetAddress address) {
    if (address instanceof Inet4Address) {
      return !within(SPECIAL_V4, address);
    }
    if (within(NAT64, address)) {
      var inside = Arrays.copyOfRange(address.getAddress(), 12, 16);
      return SPECIAL_V4.stream().noneMatch(range -> range.matches(inside));
    }
    return within(GLOBAL_V6, address) && !within(SPECIAL_V6, address);
  }

  static boolean within(List<CidrAddress> ranges, InetAddress address) {
    return ranges.stream().anyMatch(range -> range.matches(address));
  }

  private static List<CidrAddress> ranges(String... blocks) {
    return Stream.of(blocks).map(Inet::parseCidrAddress).toList();
  }
}
