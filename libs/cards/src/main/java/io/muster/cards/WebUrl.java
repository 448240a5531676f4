package io.muster.cards;

import java.net.IDN;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * An absolute http(s) URL with a DNS name, normalised by RFC 3986 section 6, so that two spellings
 * of one address are equal. Whether plain HTTP or another port is allowed is the caller's decision.
 */
public final class WebUrl {
  public static final int MAX_LENGTH = 2048;

  // RFC 3986 appendix B. java.net.URI refuses international names and resolves by RFC 2396.
  private static final Pattern REFERENCE =
      Pattern.compile(
          "(?:(?<scheme>[^:/?#]+):)?(?://(?<authority>[^/?#]*))?(?<path>[^?#]*)"
              + "(?:\\?(?<query>[^#]*))?(?:#.*)?",
          Pattern.DOTALL);
  private static final Pattern PORT = Pattern.compile("[0-9]{1,5}");
  private static final int MAX_HOST_LENGTH = 253;

  private final String scheme;
  private final String host;
  private final int port;
  private final String path;
  private final String query;

  private WebUrl(String scheme, String host, int port, String path, String query) {
    this.scheme = scheme;
    this.host = host;
    this.port = port;
    this.path = UrlPaths.withoutDotSegments(UrlPaths.escaped(path));
    this.query = UrlPaths.escaped(query);
    requireShort(toString());
  }

  /**
   * Reads an absolute URL.
   *
   * @throws InvalidUrlException with the cause
   */
  public static WebUrl parse(String url) {
    var parts = split(url);
    var scheme = orEmpty(parts, "scheme").toLowerCase(Locale.ROOT);
    if (!(scheme.equals("https") || scheme.equals("http")) || parts.group("authority") == null) {
      throw new InvalidUrlException("The URL must be absolute and start with https://.");
    }
    var authority = parts.group("authority");
    if (authority.contains("@")) {
      throw new InvalidUrlException("Remove the user name and password from the URL.");
    }
    if (authority.startsWith("[")) {
      throw ipLiteral();
    }
    int colon = authority.indexOf(':');
    return new WebUrl(
        scheme,
        dnsName(colon < 0 ? authority : authority.substring(0, colon)),
        colon < 0 ? defaultPort(scheme) : portNumber(authority.substring(colon + 1)),
        parts.group("path"),
        orEmpty(parts, "query"));
  }

  /**
   * Resolves a reference, such as a Location header, by RFC 3986 section 5.2.
   *
   * @throws InvalidUrlException if the result is not a web URL
   */
  public WebUrl resolve(String reference) {
    var parts = split(reference);
    if (parts.group("scheme") != null) {
      return parse(reference);
    }
    if (parts.group("authority") != null) {
      return parse(scheme + ":" + reference);
    }
    var target = parts.group("path");
    if (target.isEmpty()) {
      return parts.group("query") == null
          ? this
          : new WebUrl(scheme, host, port, path, parts.group("query"));
    }
    var base = target.startsWith("/") ? "" : path.substring(0, path.lastIndexOf('/') + 1);
    return new WebUrl(scheme, host, port, base + target, orEmpty(parts, "query"));
  }

  public String scheme() {
    return scheme;
  }

  /** In ASCII and lower case. */
  public String host() {
    return host;
  }

  /** The port to connect to, whether or not the URL names it. */
  public int port() {
    return port;
  }

  public String origin() {
    return scheme + "://" + host + (hasDefaultPort() ? "" : ":" + port);
  }

  public String pathAndQuery() {
    return query.isEmpty() ? path : path + "?" + query;
  }

  public boolean sameOrigin(WebUrl other) {
    return port == other.port && host.equals(other.host) && scheme.equals(other.scheme);
  }

  public boolean isHttps() {
    return scheme.equals("https");
  }

  public boolean hasDefaultPort() {
    return port == defaultPort(scheme);
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof WebUrl url
        && sameOrigin(url)
        && path.equals(url.path)
        && query.equals(url.query);
  }

  @Override
  public int hashCode() {
    return toString().hashCode();
  }

  @Override
  public String toString() {
    return origin() + pathAndQuery();
  }

  private static Matcher split(String reference) {
    requireShort(reference);
    var parts = REFERENCE.matcher(reference);
    if (reference.chars().anyMatch(Character::isISOControl)
        || !SafeText.isWellFormed(reference)
        || !parts.matches()) {
      throw new InvalidUrlException("Remove the control or broken characters from the URL.");
    }
    return parts;
  }

  private static String orEmpty(Matcher parts, String group) {
    return parts.group(group) == null ? "" : parts.group(group);
  }

  private static void requireShort(String url) {
    if (url.length() > MAX_LENGTH) {
      throw new InvalidUrlException("Shorten the URL to at most " + MAX_LENGTH + " characters.");
    }
  }

  private static String dnsName(String written) {
    String name;
    try {
      name = IDN.toASCII(written, IDN.USE_STD3_ASCII_RULES).toLowerCase(Locale.ROOT);
    } catch (RuntimeException e) {
      // For a label that is or expands to over 1,000 characters, IDN throws the bare class.
      throw notADnsName();
    }
    if (name.endsWith(".")) {
      name = name.substring(0, name.length() - 1);
    }
    if (name.isEmpty() || name.endsWith(".") || name.length() > MAX_HOST_LENGTH) {
      throw notADnsName();
    }
    // No top-level domain starts with a digit, and every spelling of an IPv4 address ends so.
    if (Character.isDigit(name.charAt(name.lastIndexOf('.') + 1))) {
      throw ipLiteral();
    }
    return name;
  }

  private static int portNumber(String written) {
    int port = PORT.matcher(written).matches() ? Integer.parseInt(written) : 0;
    if (port < 1 || port > 65_535) {
      throw new InvalidUrlException("The URL's port must be a number from 1 to 65535.");
    }
    return port;
  }

  private static int defaultPort(String scheme) {
    return scheme.equals("https") ? 443 : 80;
  }

  private static InvalidUrlException notADnsName() {
    return new InvalidUrlException(
        "The URL's host must be a DNS name of letters, digits and hyphens, such as"
            + " agent.example.com.");
  }

  private static InvalidUrlException ipLiteral() {
    return new InvalidUrlException("Use a DNS name in the URL, not an IP address.");
  }
}
